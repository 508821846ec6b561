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
            sum[r] += (uint32_t)y[i + r] >> op.extra_bits;
        }
    }
    EACH_LANE(r, b) sum[r] = sk_reciprocal(sum[r]);
    for (size_t i = 0; i < end; i += b.stride)
        EACH_LANE(r, b) y[i + r] = sk_share(&op, y[i + r], sum[r]);
}
