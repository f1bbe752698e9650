// Dense layers on matrices of bfloat16, forwards and backwards.
#pragma once
#include "tile.h"

enum { CHUNK_ROWS = 192 };
_Static_assert(CHUNK_ROWS <= (int)WIDEST, "a sum could overflow");

typedef struct { Half *data; int stride; } Matrix;

typedef struct {
    int inputs, outputs;
    int offset;  // into the flat parameters: `inputs` rows of weights, then the row of biases
    Pair *weights, *transposed;
    float *biases;
    float unit;  // of `weights` and `transposed`
} Layer;

static inline Matrix at(Matrix m, int row, int column) {
    return (Matrix){m.data + (long)row * m.stride + column, m.stride};
}

typedef struct { _Alignas(64) Pair pairs[TILE_ROWS][WIDEST / 2]; } Strip;

// The first TILE_ROWS rows of `m`. Each has its own unit, so that no row affects another.
static inline Rows prepare_rows(Matrix m, int pairs, const Layer *layer, Strip *strip) {
    Rows rows = {strip->pairs[0], WIDEST / 2, 1, {0}};
    for (int i = 0; i < TILE_ROWS; i++)
        rows.units[i] = layer->unit * prepare_factor((Pair *)at(m, i, 0).data, pairs, LEFT_LIMIT, strip->pairs[i]);
    return rows;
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
    layer->unit = prepare_factor(layer->weights, inputs * outputs / 2, RIGHT_LIMIT, layer->weights);
    prepare_factor(layer->transposed, inputs * outputs / 2, RIGHT_LIMIT, layer->transposed);
    memcpy(layer->biases, w + inputs * outputs, outputs * sizeof(float));
}

// All of these work on whole tiles, so a matrix needs TILE_ROWS spare rows at its end.

// out = relu(in * weights + biases + extra[row]); `extra` may be null.
static void forward_relu(const Layer *layer, Matrix in, int rows, const float *const *extra,
                         Matrix out) {
    int pairs = layer->inputs / 2;
    for (int row = 0; row < rows; row += TILE_ROWS) {
        Strip strip;
        Rows left = prepare_rows(at(in, row, 0), pairs, layer, &strip);
        for (int column = 0; column < layer->outputs; column += TILE_COLUMNS) {
            Tile tile;
            multiply_tile(&left, layer->weights + column * pairs, pairs, tile);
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
}

static void forward_linear(const Layer *layer, Matrix in, int rows, float *out) {
    int pairs = layer->inputs / 2;
    for (int row = 0; row < rows; row += TILE_ROWS) {
        Strip strip;
        Rows left = prepare_rows(at(in, row, 0), pairs, layer, &strip);
        for (int column = 0; column < layer->outputs; column += TILE_COLUMNS) {
            Tile tile;
            multiply_tile(&left, layer->weights + column * pairs, pairs, tile);
            for (int i = 0; i < TILE_ROWS; i++)
                for (int j = 0; j < TILE_COLUMNS; j++)
                    out[(row + i) * layer->outputs + column + j] =
                        tile[i][j] + layer->biases[column + j];
        }
    }
}

// The slopes of the first `width` inputs, which came out of a ReLU.
static void backward_inputs(const Layer *layer, Matrix in, Matrix out_slopes, int rows, int width,
                            Matrix in_slopes) {
    int pairs = layer->outputs / 2;
    for (int row = 0; row < rows; row += TILE_ROWS) {
        Strip strip;
        Rows left = prepare_rows(at(out_slopes, row, 0), pairs, layer, &strip);
        for (int column = 0; column < width; column += TILE_COLUMNS) {
            Tile tile;
            multiply_tile(&left, layer->transposed + column * pairs, pairs, tile);
            for (int i = 0; i < TILE_ROWS; i++) {
                Half slopes[TILE_COLUMNS];
                const Half *restrict active = at(in, row + i, column).data;
                Half *restrict result = at(in_slopes, row + i, column).data;
                narrow_tile_row(tile[i], slopes);
                for (int j = 0; j < TILE_COLUMNS; j++) result[j] = active[j] ? slopes[j] : 0;
            }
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
        float unit = prepare_factor(panels->left, pairs * inputs, LEFT_LIMIT, panels->left) *
                     prepare_factor(panels->right, pairs * outputs, RIGHT_LIMIT, panels->right);
        Rows left = {NULL, 1, PANEL, {0}};
        for (int i = 0; i < TILE_ROWS; i++) left.units[i] = unit;
        for (int column = 0; column < outputs; column += TILE_COLUMNS)
            for (int k = 0; k < inputs; k += TILE_ROWS) {
                Tile tile;
                left.pairs = panels->left + k / PANEL * PANEL * pairs + k % PANEL;
                multiply_tile(&left, panels->right + column * pairs, pairs, tile);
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
