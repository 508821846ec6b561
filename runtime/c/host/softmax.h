/* Softmax for a block of rows. */
#include "lanes.h"
#include "sk_softmax.h"

static void *prepare_softmax(workspace *space, const sk_layer *read, int promised)
{
    sk_softmax_op *op = allocate(&space->memory, 1, sizeof *op);
    if (!op) return NULL;
    *op = read->op.softmax;
    unpack(&space->memory, &op->exp2);
    return op;
}

/* sk_reciprocal by a division of doubles, which may have rounded up to the next integer. */
SK_INLINE uint32_t reciprocal(uint32_t sum)
{
    const uint32_t rounded = (uint32_t)(int32_t)(0x1p52 / (int32_t)sum);
    return rounded - ((uint64_t)rounded * sum > 1ull << 52);
}

static void run_softmax(const void *prepared, block b, const int32_t *restrict x,
                        int32_t *restrict y, int32_t *spare)
{
    const sk_softmax_op *shared = prepared;
    const sk_softmax_op op = {shared->n_out, shared->shift, shared->exp2_shift, shared->extra_bits,
                              unpacked(shared->exp2)};
    const size_t end = (size_t)op.n_out * b.stride;
    int32_t largest[MOST_ROWS];
    uint32_t sum[MOST_ROWS];
    EACH_LANE(r, b) largest[r] = INT32_MIN, sum[r] = 0;
    for (size_t i = 0; i < end; i += b.stride) {
        EACH_LANE(r, b) largest[r] = x[i + r] > largest[r] ? x[i + r] : largest[r];
    }
    for (size_t i = 0; i < end; i += b.stride) {
        EACH_LANE(r, b) {
            y[i + r] = sk_softmax_power(&op, largest[r], x[i + r]);
            sum[r] += sk_softmax_term(&op, y[i + r]);
        }
    }
    EACH_LANE(r, b) sum[r] = reciprocal(sum[r]);
    for (size_t i = 0; i < end; i += b.stride)
        EACH_LANE(r, b) y[i + r] = sk_share(&op, y[i + r], sum[r]);
}
