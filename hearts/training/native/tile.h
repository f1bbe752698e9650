// The one product that every layer is made of: an 8 x 32 tile. It is computed in bfloat16 with
// AVX-512 BF16, in 16-bit fixed point with AVX2, and by plain loops elsewhere.
#pragma once
#include <stdint.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#ifndef __AVX512BF16__
#define FIXED_POINT
#endif
#endif

typedef uint16_t Half;  // bfloat16
typedef uint32_t Pair;  // two numbers that are neighbours along the summed dimension

enum { TILE_ROWS = 8, TILE_COLUMNS = 32, PANEL = 16, WIDEST = 512 };
enum { LEFT_LIMIT = 1023, RIGHT_LIMIT = 4095 };  // of the two factors, in fixed point
_Static_assert((int64_t)WIDEST * LEFT_LIMIT * RIGHT_LIMIT <= INT32_MAX, "a sum could overflow");

typedef float Tile[TILE_ROWS][TILE_COLUMNS];

// A tile's left factor. `units` is what a product of 1 is worth in each row.
typedef struct {
    const Pair *pairs;
    long row_step, pair_step;
    float units[TILE_ROWS];
} Rows;

static inline float from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline float widen(Half half) { return from_bits((uint32_t)half << 16); }

static inline Half narrow(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

static inline void narrow_tile_row(const float *values, Half *out) {
#ifdef __AVX512BF16__
    __m512bh halves = _mm512_cvtne2ps_pbh(_mm512_loadu_ps(values + PANEL), _mm512_loadu_ps(values));
    _mm512_storeu_si512(out, (__m512i)halves);
#else
    for (int j = 0; j < TILE_COLUMNS; j++) out[j] = narrow(values[j]);
#endif
}

// Turns pairs of Halves, a multiple of 8 of them, into the form that `multiply_tile` takes.
// Returns what 1 is then worth. `in` may be `out`.
static inline float prepare_factor(const Pair *in, int count, int limit, Pair *out) {
#ifdef FIXED_POINT
    // Without their signs, Halves sort as integers do.
    __m256i tops = _mm256_set1_epi16(narrow(1e-15f));
    for (int i = 0; i < count; i += 8) {
        __m256i halves = _mm256_loadu_si256((const __m256i *)(in + i));
        tops = _mm256_max_epu16(tops, _mm256_and_si256(halves, _mm256_set1_epi16(0x7fff)));
    }
    __m128i top = _mm_max_epu16(_mm256_castsi256_si128(tops), _mm256_extracti128_si256(tops, 1));
    float largest = widen(~_mm_extract_epi16(_mm_minpos_epu16(_mm_xor_si128(top, _mm_set1_epi16(-1))), 0));
    __m256 scale = _mm256_set1_ps(limit / largest);
    for (int i = 0; i < count; i += 8) {
        __m256i halves = _mm256_loadu_si256((const __m256i *)(in + i));
        __m256 even = _mm256_castsi256_ps(_mm256_slli_epi32(halves, 16));
        __m256 odd = _mm256_castsi256_ps(_mm256_and_si256(halves, _mm256_set1_epi32(-0x10000)));
        __m256i low = _mm256_cvtps_epi32(_mm256_mul_ps(even, scale));
        __m256i high = _mm256_slli_epi32(_mm256_cvtps_epi32(_mm256_mul_ps(odd, scale)), 16);
        _mm256_storeu_si256((__m256i *)(out + i), _mm256_blend_epi16(low, high, 0xaa));
    }
    return largest / limit;
#else
    (void)limit;
    if (in != out) memcpy(out, in, count * sizeof(Pair));
    return 1;
#endif
}

// `right` is two panels, each `pairs` rows of PANEL columns.
static inline void multiply_tile(const Rows *rows, const Pair *right, int pairs, Tile out) {
    const Pair *left = rows->pairs;
    long row_step = rows->row_step, pair_step = rows->pair_step;
#if defined(__AVX512BF16__)
    const Pair *second = right + pairs * PANEL;
    __m512 sums[TILE_ROWS][2];
    for (int i = 0; i < TILE_ROWS; i++) sums[i][0] = sums[i][1] = _mm512_setzero_ps();
    for (int k = 0; k < pairs; k++) {
        __m512bh low = (__m512bh)_mm512_loadu_si512(right + k * PANEL);
        __m512bh high = (__m512bh)_mm512_loadu_si512(second + k * PANEL);
#pragma GCC unroll 8
        for (int i = 0; i < TILE_ROWS; i++) {
            __m512bh factor = (__m512bh)_mm512_set1_epi32(left[i * row_step + k * pair_step]);
            sums[i][0] = _mm512_dpbf16_ps(sums[i][0], factor, low);
            sums[i][1] = _mm512_dpbf16_ps(sums[i][1], factor, high);
        }
    }
    for (int i = 0; i < TILE_ROWS; i++) {
        _mm512_storeu_ps(out[i], sums[i][0]);
        _mm512_storeu_ps(out[i] + PANEL, sums[i][1]);
    }
#elif defined(FIXED_POINT)
    // A quarter of the tile fills the registers.
    typedef int32_t Sums __attribute__((vector_size(32)));
    for (int column = 0; column < TILE_COLUMNS; column += PANEL)
        for (int row = 0; row < TILE_ROWS; row += 4) {
            const Pair *panel = right + column * pairs, *factors = left + row * row_step;
            Sums sums[4][2] = {{{0}}};
#pragma GCC unroll 2
            for (int k = 0; k < pairs; k++) {
                __m256i low = _mm256_loadu_si256((const __m256i *)(panel + k * PANEL));
                __m256i high = _mm256_loadu_si256((const __m256i *)(panel + k * PANEL + 8));
#pragma GCC unroll 4
                for (int i = 0; i < 4; i++) {
                    __m256i factor = _mm256_set1_epi32(factors[i * row_step + k * pair_step]);
                    sums[i][0] += (Sums)_mm256_madd_epi16(factor, low);
                    sums[i][1] += (Sums)_mm256_madd_epi16(factor, high);
                }
            }
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++) {
                __m256 sum = _mm256_cvtepi32_ps((__m256i)sums[i / 2][i % 2]);
                _mm256_storeu_ps(out[row + i / 2] + column + i % 2 * 8,
                                 _mm256_mul_ps(sum, _mm256_set1_ps(rows->units[row + i / 2])));
            }
        }
#else
    const Pair *second = right + pairs * PANEL;
    for (int i = 0; i < TILE_ROWS; i++) {
        float sums[TILE_COLUMNS] = {0};
        for (int k = 0; k < pairs; k++) {
            Pair factor = left[i * row_step + k * pair_step];
            float even = from_bits(factor << 16), odd = from_bits(factor & 0xffff0000);
#pragma GCC unroll 1
            for (int j = 0; j < PANEL; j++) {
                Pair low = right[k * PANEL + j], high = second[k * PANEL + j];
                sums[j] += even * from_bits(low << 16) + odd * from_bits(low & 0xffff0000);
                sums[PANEL + j] += even * from_bits(high << 16) + odd * from_bits(high & 0xffff0000);
            }
        }
        memcpy(out[i], sums, sizeof sums);
    }
#endif
}
