/* Kernel sums, with the vectors across the lanes: one row is then as cheap as one of many. */
#include "lanes.h"
#include "sk_kernel_sum.h"

typedef struct {
    sk_kernel_sum_op op;
    int32_t *columns; /* [input][vector], already shifted */
    size_t n_vectors;
    int narrow;
} host_kernel;

static void *prepare_kernel_sum(workspace *space, const sk_layer *read, int promised)
{
    pool *memory = &space->memory;
    host_kernel *layer = allocate(memory, 1, sizeof *layer);
    if (!layer) return NULL;
    layer->op = read->op.kernel_sum;
    sk_kernel_sum_op *op = &layer->op;
    const size_t n_in = (size_t)op->n_in;
    unpack(memory, &op->coefficients);
    unpack(memory, &op->exp2);
    unpack(memory, &op->n_terms);
    unpack(memory, &op->outputs);
    ask_for_spare(space, 2 * (size_t)op->biases.count, 0);
    layer->n_vectors = op->vectors.count / n_in;
    layer->narrow = promised & NARROW;
    layer->columns = allocate(memory, op->vectors.count, sizeof(int32_t));
    for (uint32_t at = 0; layer->columns && at < op->vectors.count; at++) {
        const int32_t value = sk_shl(sk_get(&op->vectors, at), op->vector_shift);
        layer->columns[at % n_in * layer->n_vectors + at / n_in] = value;
    }
    return layer;
}

SK_INLINE void chunk_exponents(const host_kernel *layer, const int32_t *x, size_t stride,
                               size_t first, size_t count, uint32_t *restrict u)
{
    const sk_kernel_sum_op *op = &layer->op;
    const int32_t *column = layer->columns + first, shift = op->distance_shift;
    const uint32_t limit = (uint32_t)SK_EXP_LIMIT << op->fine_bits;
    uint64_t wide[CHUNK];
    if (layer->narrow) memset(u, 0, count * sizeof *u);
    else memset(wide, 0, count * sizeof *wide);
    for (int32_t i = 0; i < op->n_in; i++, column += layer->n_vectors) {
        const int32_t value = x[i * stride];
#define APART sk_sub(value, column[v])
        if (layer->narrow)
            for (size_t v = 0; v < count; v++) u[v] += (uint32_t)sk_mul(APART, APART);
        else
            for (size_t v = 0; v < count; v++) wide[v] += (uint64_t)((int64_t)APART * APART);
#undef APART
    }
    for (size_t v = 0; v < count; v++) {
        const uint64_t exponent = layer->narrow ? u[v] >> shift : wide[v] >> shift;
        u[v] = exponent < limit ? (uint32_t)exponent : limit;
    }
}

static void run_several_sums(const host_kernel *layer, block b, const int32_t *x, int32_t *y,
                             int32_t *sums)
{
    sk_kernel_sum_op op = layer->op;
    op.coefficients = unpacked(op.coefficients);
    op.exp2 = unpacked(op.exp2);
    op.n_terms = unpacked(op.n_terms);
    op.outputs = unpacked(op.outputs);
    for (int r = 0; r < b.rows; r++) {
        sk_kernel_state state;
        sk_start_kernels(&op, &state, sums, 1);
        for (size_t first = 0; first < layer->n_vectors; first += CHUNK) {
            const size_t count =
                layer->n_vectors - first < CHUNK ? layer->n_vectors - first : CHUNK;
            uint32_t u[CHUNK];
            chunk_exponents(layer, x + r, b.stride, first, count, u);
            for (size_t v = 0; v < count; v++)
                sk_add_terms(&op, &state, (uint32_t)(first + v), u[v], sums);
        }
        sk_end_kernels(&op, &state, sums, 1);
        for (size_t i = 0; i < op.biases.count; i++) y[i * b.stride + r] = sums[i];
    }
    for (size_t i = 0; i < op.biases.count; i++) {
        for (int r = b.rows; r < b.padded; r++) y[i * b.stride + r] = sums[i];
    }
}

static void run_kernel_sum(const void *prepared, block b, const int32_t *x, int32_t *y,
                           int32_t *spare)
{
    const host_kernel *layer = prepared;
    const sk_table exp2 = unpacked(layer->op.exp2);
    const int32_t *coefficients = layer->op.coefficients.data, exp2_shift = layer->op.exp2_shift;
    const size_t n_vectors = layer->n_vectors;
    if (layer->op.biases.count) return run_several_sums(layer, b, x, y, spare);
    for (int r = 0; r < b.rows; r++) {
        int64_t sum = 0;
        for (size_t first = 0; first < n_vectors; first += CHUNK) {
            const size_t count = n_vectors - first < CHUNK ? n_vectors - first : CHUNK;
            uint32_t u[CHUNK];
            chunk_exponents(layer, x + r, b.stride, first, count, u);
            int32_t segments[CHUNK], ends[2 * CHUNK];
            for (size_t v = 0; v < count; v++)
                segments[v] = (int32_t)((u[v] & SK_EXP_MASK) >> exp2_shift);
            fetch_segments(&exp2, segments, count, ends);
            for (size_t v = 0; v < count; v++) { /* sk_exp2, on the ends just fetched */
                const int32_t along = (int32_t)(u[v] & ((1u << exp2_shift) - 1u));
                const int32_t kernel =
                    on_segment(ends, v, along, exp2_shift, 0) >> (u[v] >> SK_EXP_BITS);
                sum = sk_add64(sum, (int64_t)kernel * coefficients[first + v]);
            }
        }
        y[r] = sk_kernel_result(&layer->op, sum, layer->op.bias);
    }
    for (int r = b.rows; r < b.padded; r++) y[r] = y[0];
}
