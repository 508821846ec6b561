/* Layers on scaled values, for one vector of rows. All but narrow convolutions run their plain
 * kernels. */
#include "conv.h" /* first, since it makes sk_word a vector */

#include "sk_mix.h"
#include "sk_multiply.h"
#include "sk_octaves.h"
#include "sk_recurrent.h"
#include "sk_take.h"
#include "sk_unscale.h"

typedef struct {
    sk_layer read;
    int wide;
    int32_t *pairs; /* of a narrow convolution's weights */
} scaled_layer;

/* A record's tables stand at its end. */
#define UNPACK_FROM(first, op)                                                                     \
    for (sk_table *table = &(op)->first; table < (sk_table *)((op) + 1); table++)                  \
    unpack(&space->memory, table)

static void *prepare_scaled(workspace *space, const sk_layer *read, int promised)
{
    scaled_layer *layer = allocate(&space->memory, 1, sizeof *layer);
    if (!layer) return NULL;
    *layer = (scaled_layer){*read, !(promised & NARROW), NULL};
    space->block_rows = LANES;
    switch (read->kind) {
    case SK_KIND_mix: UNPACK_FROM(shifts, &layer->read.op.mix); break;
    case SK_KIND_octaves: UNPACK_FROM(growth, &layer->read.op.octaves); break;
    case SK_KIND_recurrent: UNPACK_FROM(input_weights, &layer->read.op.recurrent); break;
    case SK_KIND_conv:
        UNPACK_FROM(weights, &layer->read.op.conv);
        if (!layer->wide) layer->pairs = paired_filters(space, &layer->read.op.conv);
    }
    return layer;
}

/* ---- Each kind, with tables that the compiler knows to be unpacked ---- */

static void run_conv(const scaled_layer *layer, const sk_word *x, const sk_word *skip, sk_word *y,
                     int32_t *spare)
{
    sk_conv_op op = layer->read.op.conv;
    op.weights = unpacked(op.weights);
    if (layer->wide) sk_conv(&op, x, skip, y, 1);
    else run_narrow_conv(&op, layer->pairs, x, skip, y, spare);
}

static void run_recurrent(const scaled_layer *layer, const sk_word *x, const sk_word *start,
                          sk_word *y)
{
    sk_recurrent_op op = layer->read.op.recurrent;
    op.input_weights = unpacked(op.input_weights);
    op.state_weights = unpacked(op.state_weights);
    op.bias = unpacked(op.bias);
    if (layer->wide) sk_recurrent(&op, x, start, y, 1);
    else sk_recurrent(&op, x, start, y, 0);
}

static void run_scaled(const void *prepared, block b, const int32_t *first, int32_t *result,
                       int32_t *spare)
{
    const scaled_layer *layer = prepared;
    const sk_layer read = layer->read;
    const sk_word *x = (const sk_word *)first;
    const sk_word *other = x + (read.inputs[read.n_inputs - 1].start - read.inputs[0].start);
    sk_word *y = (sk_word *)result;
    (void)b;
    switch (read.kind) {
    case SK_KIND_take: return sk_take(&read.op.take, x, y, 0);
    case SK_KIND_unscale: return sk_unscale(&read.op.unscale, x, y, 0);
    case SK_KIND_multiply: return sk_multiply(&read.op.multiply, x, other, y, layer->wide);
    case SK_KIND_mix: return sk_mix(&read.op.mix, x, other, y, layer->wide);
    case SK_KIND_octaves: return sk_octaves(&read.op.octaves, x, y, layer->wide);
    case SK_KIND_conv: return run_conv(layer, x, other, y, spare);
    case SK_KIND_recurrent: return run_recurrent(layer, x, other, y);
    }
}
