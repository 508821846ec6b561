/* The host's back end: one library that runs any .skm file on many rows. */
#include "convert.h"
#include "dense.h"
#include "kernel.h"
#include "trees.h"

#define STACK_WORDS 8192 /* scratch that a small job takes from the stack */

typedef struct {
    sk_layer read;
    int narrow;
    host_dense dense;
    host_trees trees;
    host_kernel kernel;
} host_layer;

typedef struct {
    pool memory;
    sk_model model;
    host_layer *layers;
    size_t spare_words;
    int block_rows;
} host;

static int has_byte_ranks(const sk_input_op *op)
{
    for (uint32_t slot = 0; slot < op->column.count; slot++) {
        const int fill_is_missing = !sk_get(&op->missing, slot) || sk_get(&op->fill, slot) == -1;
        if (sk_get(&op->encoding, slot) != SK_RANK || sk_get(&op->n_cuts, slot) > 255 ||
            !fill_is_missing)
            return 0;
    }
    return 1;
}

static void prepare_layer(host *h, host_layer *layer)
{
    const int first = layer == h->layers;
    switch (layer->read.kind) {
    case SK_DENSE:
        layer->dense.op = layer->read.op.dense;
        prepare_dense(&h->memory, &layer->dense, layer->narrow);
        if (!first && layer->dense.pairs && layer[-1].dense.pairs) {
            layer->dense.pairs_in = layer[-1].dense.pairs_out = 1;
        }
        break;
    case SK_LOOKUP: unpack(&h->memory, &layer->read.op.lookup.values); break;
    case SK_TREES:
        layer->trees.op = layer->read.op.trees;
        prepare_trees(&h->memory, &layer->trees, (size_t)layer->read.n_in,
                      first && has_byte_ranks(&h->model.input));
        if (trees_spare(&layer->trees) > h->spare_words)
            h->spare_words = trees_spare(&layer->trees);
        h->block_rows = MOST_ROWS;
        break;
    case SK_KERNEL_SUM:
        layer->kernel.op = layer->read.op.kernel_sum;
        prepare_kernel(&h->memory, &layer->kernel, layer->narrow);
        break;
    case SK_SOFTMAX: unpack(&h->memory, &layer->read.op.softmax.exp2); break;
    }
}

void sk_host_close(host *h)
{
    while (h->memory.first) {
        allocation *done = h->memory.first;
        h->memory.first = done->next;
        free(done);
    }
    free(h);
}

/* `narrow` has a flag for each layer that is proved to need no wide arithmetic. The words must
 * outlive the model. Returns NULL for a file that does not open, or without memory. */
host *sk_host_open(const uint32_t *words, uint32_t n_words, const uint8_t *narrow)
{
    host *h = calloc(1, sizeof *h);
    if (!h) return NULL;
    const int opened = sk_open(&h->model, words, n_words) == SK_OPENED;
    if (opened) {
        sk_cursor cursor = h->model.layers;
        int32_t n_in = (int32_t)h->model.input.column.count;
        /* A block's values should stay in the first-level cache. */
        h->block_rows = h->model.widest > 24 ? TILE * LANES : MOST_ROWS;
        prepare_input(&h->memory, &h->model.input);
        unpack(&h->memory, &h->model.output.exp2);
        h->layers = allocate(&h->memory, (size_t)h->model.n_layers, sizeof *h->layers);
        for (int32_t i = 0; !h->memory.exhausted && i < h->model.n_layers; i++) {
            sk_read_layer(&cursor, n_in, &h->layers[i].read);
            h->layers[i].narrow = narrow[i];
            prepare_layer(h, h->layers + i);
            n_in = h->layers[i].read.n_out;
        }
    }
    if (opened && !h->memory.exhausted) return h;
    sk_host_close(h);
    return NULL;
}

static void run_layer(const host_layer *layer, block b, int32_t *x, int32_t *y, int32_t *spare)
{
    switch (layer->read.kind) {
    case SK_DENSE: run_dense(&layer->dense, b, x, y); break;
    case SK_LOOKUP: run_lookup(&layer->read.op.lookup, layer->narrow, b, x, y); break;
    case SK_TREES: run_trees(&layer->trees, b, x, y, spare); break;
    case SK_KERNEL_SUM: run_kernel(&layer->kernel, b, x, y); break;
    case SK_SOFTMAX: run_softmax(&layer->read.op.softmax, b, x, y); break;
    default:
        for (int r = 0; r < b.padded; r++)
            sk_sort(&layer->read.op.sort, x + r, y + r, (uint32_t)b.stride);
    }
}

/* Appends the first row's values to the trace. */
static int32_t *record(int32_t *trace, const int32_t *values, int32_t count, int paired,
                       size_t stride)
{
    for (int32_t i = 0; i < count; i++) {
        *trace++ = paired ? (int16_t)(values[i / 2 * stride] >> i % 2 * 16) : values[i * stride];
    }
    return trace;
}

static void run_block(const host *h, block b, const void *x, int is_double, float *y,
                      int32_t *status, int32_t *score, int32_t *scratch, int32_t *trace)
{
    const sk_model *model = &h->model;
    int32_t *values = scratch + h->spare_words, *next = values + model->widest * b.stride;
    encode_block(&model->input, b, x, is_double, (size_t)model->n_columns, values, status);
    if (trace) trace = record(trace, values, (int32_t)model->input.column.count, 0, b.stride);
    for (int32_t i = 0; i < model->n_layers; i++) {
        const host_layer *layer = h->layers + i;
        int32_t *const results = next;
        run_layer(layer, b, values, results, scratch);
        next = values;
        values = results;
        for (int r = 0; score && i + 1 == model->score_layers && r < b.rows; r++) {
            record(score + r, values + r, 1, layer->dense.pairs_out, 0);
        }
        if (trace)
            trace = record(trace, values, layer->read.n_out, layer->dense.pairs_out, b.stride);
    }
    decode_block(&model->output, b, values, y, status);
}

/* Runs rows of floats or doubles. `status`, `score` and `trace` may be NULL; a trace takes one row,
 * and gets its integers after each step. Returns the number of flagged rows, or -1 without memory.
 */
int64_t sk_host_run(const host *h, const void *x, int is_double, int64_t n_rows, float *y,
                    int32_t *status, int32_t *score, int32_t *trace)
{
    const size_t n_out = (size_t)h->model.output.n_out;
    const size_t row_bytes = (size_t)h->model.n_columns * (is_double ? 8 : 4);
    const int most =
        n_rows < h->block_rows ? ((int)n_rows + LANES - 1) / LANES * LANES : h->block_rows;
    const size_t words = h->spare_words + 2 * (size_t)h->model.widest * (size_t)most;
    int32_t on_stack[STACK_WORDS] __attribute__((aligned(64))), flags[MOST_ROWS];
    char *heap = words > STACK_WORDS ? malloc(4 * words + 64) : NULL;
    int32_t *scratch = heap ? (int32_t *)(heap + 64 - (uintptr_t)heap % 64) : on_stack;
    int64_t flagged = 0;
    if (words > STACK_WORDS && !heap) return -1;
    for (int64_t first = 0; first < n_rows; first += most, y += most * n_out) {
        const int rows = n_rows - first < most ? (int)(n_rows - first) : most;
        const block b = {rows, (rows + LANES - 1) / LANES * LANES, (size_t)most};
        int32_t any = 0;
        run_block(h, b, (const char *)x + first * row_bytes, is_double, y, flags,
                  score ? score + first : NULL, scratch, trace);
        EACH_LANE(r, b) any |= flags[r];
        for (int r = 0; any && r < rows; r++) {
            if (!flags[r]) continue;
            flagged++;
            sk_output(&h->model.output, flags[r], NULL, 0, y + r * n_out);
            if (score) score[first + r] = 0;
        }
        if (status) memcpy(status + first, flags, 4 * (size_t)rows);
    }
    free(heap);
    return flagged;
}
