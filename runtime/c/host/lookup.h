/* Lookups for a block of rows. */
#include "lanes.h"
#include "sk_lookup.h"

typedef struct {
    sk_lookup_op op;
    int narrow;
} host_lookup;

static void *prepare_lookup(workspace *space, const sk_layer *read, int promised)
{
    host_lookup *layer = allocate(&space->memory, 1, sizeof *layer);
    if (!layer) return NULL;
    *layer = (host_lookup){read->op.lookup, promised & NARROW};
    unpack(&space->memory, &layer->op.values);
    return layer;
}

static void run_lookup(const void *prepared, block b, const int32_t *restrict x,
                       int32_t *restrict y, int32_t *spare)
{
    const sk_lookup_op *shared = &((const host_lookup *)prepared)->op;
    const int narrow = ((const host_lookup *)prepared)->narrow;
    const sk_lookup_op op = {shared->n_out, shared->start, shared->shift, unpacked(shared->values)};
    /* All neurons share the curve, so their rows are one long run. */
    for (size_t left = (size_t)op.n_out * b.stride, count; left;
         left -= count, x += count, y += count) {
        int32_t ends[2 * CHUNK];
        count = left < CHUNK ? left : CHUNK;
        for (size_t i = 0; i < count; i++) y[i] = sk_segment(&op, x[i]);
        fetch_segments(&op.values, y, count, ends);
#define INTERPOLATE(wide)                                                                          \
    for (size_t i = 0; i < count; i++)                                                             \
    y[i] = on_segment(ends, i, sk_along(&op, x[i], y[i]), op.shift, wide)
        if (narrow) INTERPOLATE(0);
        else INTERPOLATE(1);
#undef INTERPOLATE
    }
}
