/* Dense layers for a block of rows. */
#include "lanes.h"
#include "sk_dense.h"

#define TILE 4 /* vectors of rows; with two neurons, eight sums stay in registers */

/* A layer whose inputs and weights fit 16 bits reads its inputs two to a lane. */
typedef struct {
    sk_dense_op op;
    int32_t *pairs; /* of weights, for an even number of neurons; NULL for a wide layer */
    int pairs_in, pairs_out;
} host_dense;

static void *prepare_dense(workspace *space, const sk_layer *read, int promised)
{
    pool *memory = &space->memory;
    host_dense *layer = allocate(memory, 1, sizeof *layer);
    if (!layer) return NULL;
    *layer = (host_dense){read->op.dense, NULL, promised & PAIRS_IN, promised & PAIRS_OUT};
    sk_dense_op *op = &layer->op;
    const size_t n_in = (size_t)op->n_in, n_pairs = (n_in + 1) / 2;
    unpack(memory, &op->weights);
    unpack(memory, &op->bias);
    if (!(promised & NARROW)) return layer;
    if (!layer->pairs_in) ask_for_spare(space, 0, n_pairs);
    uint16_t *halves = allocate(memory, ((size_t)op->n_out + 1) * n_pairs, sizeof(int32_t));
    for (uint32_t at = 0; halves && at < op->weights.count; at++) {
        halves[at / n_in * 2 * n_pairs + at % n_in] = (uint16_t)sk_get(&op->weights, at);
    }
    layer->pairs = (int32_t *)halves;
    return layer;
}

static void pair_inputs(const int32_t *x, size_t n_in, block b, int32_t *pairs)
{
    for (size_t i = 0; i < n_in; i += 2) {
        const lanes *first = (lanes *)(x + i * b.stride);
        const lanes *second = (lanes *)(x + (i + 1 < n_in ? i + 1 : i) * b.stride);
        lanes *paired = (lanes *)(pairs + i / 2 * b.stride);
        for (int v = 0; v < b.padded / LANES; v++) paired[v] = pair_up(first[v], second[v]);
    }
}

SK_INLINE lanes narrow_result(const sk_dense_op *op, lanes sum, int32_t bias)
{
    const lanes value = (lanes)((unsigned_lanes)(sum >> op->shift) + (uint32_t)bias);
    const lanes low = (lanes){0} + op->low, high = (lanes){0} + op->high;
    return __builtin_elementwise_min(__builtin_elementwise_max(value, low), high);
}

/* One or two neurons from `neuron` on, for `tile` vectors of rows. `stride` counts vectors. */
SK_INLINE void narrow_tile(const host_dense *layer, size_t neuron, int neurons, int tile,
                           const lanes *restrict x, lanes *restrict y, size_t stride)
{
    const size_t n_pairs = ((size_t)layer->op.n_in + 1) / 2;
    const int32_t *weights = layer->pairs + neuron * n_pairs, *bias = layer->op.bias.data;
    lanes sums[2][TILE] = {0};
    for (size_t i = 0; i < n_pairs; i++) {
        for (int n = 0; n < neurons; n++) {
            for (int v = 0; v < tile; v++) {
                sums[n][v] =
                    add_pair_products(sums[n][v], x[i * stride + v], weights[n * n_pairs + i]);
            }
        }
    }
    for (int v = 0; v < tile; v++) {
        for (int n = 0; n < neurons; n++)
            sums[n][v] = narrow_result(&layer->op, sums[n][v], bias[neuron + n]);
        if (layer->pairs_out) y[neuron / 2 * stride + v] = pair_up(sums[0][v], sums[1][v]);
        else
            for (int n = 0; n < neurons; n++) y[(neuron + n) * stride + v] = sums[n][v];
    }
}

SK_INLINE void narrow_rows(const host_dense *shared, int tile, const lanes *x, lanes *y,
                           size_t stride)
{
    const host_dense layer = *shared;
    size_t neuron = 0;
    for (; neuron + 2 <= (size_t)layer.op.n_out; neuron += 2)
        narrow_tile(&layer, neuron, 2, tile, x, y, stride);
    if (layer.op.n_out % 2) narrow_tile(&layer, neuron, 1, tile, x, y, stride);
}

/* `neurons` neurons from `neuron` on, for one vector of rows. They share each load of the inputs.
 */
SK_INLINE void wide_tile(const sk_dense_op *op, size_t neuron, int neurons, size_t stride,
                         const int32_t *restrict x, int32_t *restrict y)
{
    typedef int64_t wide_lanes __attribute__((vector_size(4 * LANES)));
    typedef uint64_t unsigned_wide_lanes __attribute__((vector_size(4 * LANES)));
    const size_t n_in = (size_t)op->n_in;
    const int32_t *weights = (const int32_t *)op->weights.data + neuron * n_in,
                  *bias = op->bias.data;
    wide_lanes sums[TILE][2] = {0}; /* of the even and of the odd rows, which need no shuffle */
    for (size_t i = 0; i < n_in; i++) {
        const wide_lanes both = (wide_lanes)((const lanes *)(x + i * stride))[0];
        const wide_lanes even = (wide_lanes)((unsigned_wide_lanes)both << 32) >> 32,
                         odd = both >> 32;
        for (int n = 0; n < neurons; n++) {
            const wide_lanes pair = (wide_lanes)((lanes){0} + weights[n * n_in + i]);
            const wide_lanes weight = (wide_lanes)((unsigned_wide_lanes)pair << 32) >> 32;
            sums[n][0] += even * weight;
            sums[n][1] += odd * weight;
        }
    }
    for (int n = 0; n < neurons; n++) {
        for (int r = 0; r < LANES; r++) {
            y[(neuron + n) * stride + r] =
                sk_dense_wide_result(op, sums[n][r % 2][r / 2], bias[neuron + n]);
        }
    }
}

static void wide_rows(const sk_dense_op *shared, block b, const int32_t *x, int32_t *y)
{
    const sk_dense_op op = *shared;
    for (int r = 0; r < b.padded; r += LANES) {
        size_t neuron = 0;
        for (; neuron + TILE <= (size_t)op.n_out; neuron += TILE)
            wide_tile(&op, neuron, TILE, b.stride, x + r, y + r);
        for (; neuron < (size_t)op.n_out; neuron++)
            wide_tile(&op, neuron, 1, b.stride, x + r, y + r);
    }
}

static void run_dense(const void *prepared, block b, const int32_t *x, int32_t *y, int32_t *spare)
{
    const host_dense *layer = prepared;
    const int vectors = b.padded / LANES;
    int v = 0;
    if (!layer->pairs) return wide_rows(&layer->op, b, x, y);
    if (!layer->pairs_in) {
        pair_inputs(x, (size_t)layer->op.n_in, b, spare);
        x = spare;
    }
    for (; v + TILE <= vectors; v += TILE)
        narrow_rows(layer, TILE, (lanes *)x + v, (lanes *)y + v, b.stride / LANES);
    for (; v < vectors; v++)
        narrow_rows(layer, 1, (lanes *)x + v, (lanes *)y + v, b.stride / LANES);
}
