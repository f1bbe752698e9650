// Dense layers in bfloat16. Every product goes through one 8 x 32 tile, which uses AVX-512 BF16
// where the processor has it and plain loops elsewhere.
#pragma once
#include <stdint.h>
#include <string.h>
#ifdef __AVX512BF16__
#include <immintrin.h>
#endif

typedef uint16_t Half;  // bfloat16
typedef uint32_t Pair;  // two Halves that are neighbours along the summed dimension

enum { TILE_ROWS = 8, TILE_COLUMNS = 32, PANEL = 16, CHUNK_ROWS = 192, WIDEST = 448 };

typedef struct { Half *data; int stride; } Matrix;
typedef float Tile[TILE_ROWS][TILE_COLUMNS];

typedef struct {
    int inputs, outputs;
    int offset;  // into the flat parameters: `inputs` rows of weights, then the row of biases
    Pair *weights, *transposed;
    float *biases;
} Layer;

static inline Matrix at(Matrix m, int row, int column) {
    return (Matrix){m.data + (long)row * m.stride + column, m.stride};
}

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

// `right` is two panels, each `pairs` rows of PANEL columns.
static inline void multiply_tile(const Pair *left, long row_step, long pair_step,
                                 const Pair *right, int pairs, Tile out) {
    const Pair *second = right + pairs * PANEL;
#ifdef __AVX512BF16__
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
#else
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

static void load_layer(Layer *layer, const float *parameters) {
    int inputs = layer->inputs, outputs = layer->outputs;
    const float *w = parameters + layer->offset;
    for (int k = 0; k < inputs; k += 2)
        for (int panel = 0; panel < outputs; panel += PANEL)
            for (int j = 0; j < PANEL; j++)
                layer->weights[(panel * inputs + k * PANEL) / 2 + j] =
                    narrow(w[k * outputs + panel + j]) |
                    (Pair)narrow(w[(k + 1) * outputs + panel + j]) << 16;
    for (int k = 0; k < inputs; k++)
        for (int j = 0; j < outputs; j += 2)
            layer->transposed[(k / PANEL * outputs + j) * PANEL / 2 + k % PANEL] =
                narrow(w[k * outputs + j]) | (Pair)narrow(w[k * outputs + j + 1]) << 16;
    memcpy(layer->biases, w + inputs * outputs, outputs * sizeof(float));
}

// All of these work on whole tiles, so a matrix needs TILE_ROWS spare rows at its end.

// out = relu(in * weights + biases + extra[row]); `extra` may be null.
static void forward_relu(const Layer *layer, Matrix in, int rows, const float *const *extra,
                         Matrix out) {
    int pairs = layer->inputs / 2;
    for (int column = 0; column < layer->outputs; column += TILE_COLUMNS)
        for (int row = 0; row < rows; row += TILE_ROWS) {
            Tile tile;
            multiply_tile((Pair *)at(in, row, 0).data, in.stride / 2, 1,
                          layer->weights + column * pairs, pairs, tile);
            for (int i = 0; i < TILE_ROWS; i++) {
                if (extra && row + i < rows)
                    for (int j = 0; j < TILE_COLUMNS; j++) tile[i][j] += extra[row + i][column + j];
                for (int j = 0; j < TILE_COLUMNS; j++) {
                    float sum = tile[i][j] + layer->biases[column + j];
                    tile[i][j] = sum > 0 ? sum : 0;
                }
                narrow_tile_row(tile[i], at(out, row + i, column).data);
            }
        }
}

static void forward_linear(const Layer *layer, Matrix in, int rows, float *out) {
    int pairs = layer->inputs / 2;
    for (int column = 0; column < layer->outputs; column += TILE_COLUMNS)
        for (int row = 0; row < rows; row += TILE_ROWS) {
            Tile tile;
            multiply_tile((Pair *)at(in, row, 0).data, in.stride / 2, 1,
                          layer->weights + column * pairs, pairs, tile);
            for (int i = 0; i < TILE_ROWS; i++)
                for (int j = 0; j < TILE_COLUMNS; j++)
                    out[(row + i) * layer->outputs + column + j] =
                        tile[i][j] + layer->biases[column + j];
        }
}

// The slopes of the first `width` inputs, which came out of a ReLU.
static void backward_inputs(const Layer *layer, Matrix in, Matrix out_slopes, int rows, int width,
                            Matrix in_slopes) {
    int pairs = layer->outputs / 2;
    for (int column = 0; column < width; column += TILE_COLUMNS)
        for (int row = 0; row < rows; row += TILE_ROWS) {
            Tile tile;
            multiply_tile((Pair *)at(out_slopes, row, 0).data, out_slopes.stride / 2, 1,
                          layer->transposed + column * pairs, pairs, tile);
            for (int i = 0; i < TILE_ROWS; i++) {
                Half slopes[TILE_COLUMNS];
                const Half *restrict active = at(in, row + i, column).data;
                Half *restrict result = at(in_slopes, row + i, column).data;
                narrow_tile_row(tile[i], slopes);
                for (int j = 0; j < TILE_COLUMNS; j++) result[j] = active[j] ? slopes[j] : 0;
            }
        }
}

static void pair_rows(Matrix m, int rows, int width, Pair *restrict panels) {
    static const Half zeros[WIDEST];
    int pairs = (rows + 1) / 2;
    for (int k = 0; k < pairs; k++) {
        const Half *even = at(m, 2 * k, 0).data;
        const Half *odd = 2 * k + 1 < rows ? even + m.stride : zeros;
        for (int panel = 0; panel < width; panel += PANEL)
            for (int j = 0; j < PANEL; j++)
                panels[panel * pairs + k * PANEL + j] = even[panel + j] | (Pair)odd[panel + j] << 16;
    }
}

typedef struct { _Alignas(64) Pair left[CHUNK_ROWS / 2 * WIDEST], right[CHUNK_ROWS / 2 * WIDEST]; } Panels;

static void backward_weights(const Layer *layer, Matrix in, Matrix out_slopes, int rows,
                             Panels *panels, float *gradient) {
    float *restrict sums = gradient + layer->offset;
    int inputs = layer->inputs, outputs = layer->outputs;
    for (int first = 0; first < rows; first += CHUNK_ROWS) {
        int count = rows - first < CHUNK_ROWS ? rows - first : CHUNK_ROWS, pairs = (count + 1) / 2;
        pair_rows(at(in, first, 0), count, inputs, panels->left);
        pair_rows(at(out_slopes, first, 0), count, outputs, panels->right);
        for (int column = 0; column < outputs; column += TILE_COLUMNS)
            for (int k = 0; k < inputs; k += TILE_ROWS) {
                Tile tile;
                multiply_tile(panels->left + k / PANEL * PANEL * pairs + k % PANEL, 1, PANEL,
                              panels->right + column * pairs, pairs, tile);
                for (int i = 0; i < TILE_ROWS; i++)
                    for (int j = 0; j < TILE_COLUMNS; j++)
                        sums[(k + i) * outputs + column + j] += tile[i][j];
            }
        for (int row = first; row < first + count; row++) {
            const Half *slopes = at(out_slopes, row, 0).data;
            for (int j = 0; j < outputs; j++) sums[inputs * outputs + j] += widen(slopes[j]);
        }
    }
}
