/* The host's back end: one library that runs any .skm file on many rows. */
#include "convert.h"
#include "dense.h"
#include "kernel_sum.h"
#include "lookup.h"
#include "scaled.h"
#include "softmax.h"
#include "symmetric_trees.h"
#include "trees.h"

#define STACK_WORDS 8192 /* scratch that a small job takes from the stack */

/* A layer that is not here runs its plain kernel, one row at a time. */
#define FAST(name) [SK_KIND_##name] = {prepare_##name, run_##name}
#define SCALED(name) [SK_KIND_##name] = {prepare_scaled, run_scaled}
static const fast_kernel fast_kernels[SK_N_KINDS] = {
    FAST(dense), FAST(kernel_sum), FAST(lookup), FAST(softmax), FAST(symmetric_trees), FAST(trees),
    SCALED(take), SCALED(unscale), SCALED(multiply), SCALED(conv), SCALED(mix), SCALED(octaves),
    SCALED(recurrent),
};

typedef struct {
    sk_layer read;
    int promised;
    void *prepared; /* by its fast kernel */
} host_layer;

typedef struct {
    workspace space;
    host_layer *layers;
} host;

void sk_host_close(host *h)
{
    while (h->space.memory.first) {
        allocation *done = h->space.memory.first;
        h->space.memory.first = done->next;
        free(done);
    }
    free(h);
}

static void prepare_layers(host *h, const uint8_t *promises)
{
    workspace *space = &h->space;
    sk_cursor cursor;
    sk_rewind(&cursor, &space->model);
    h->layers = allocate(&space->memory, (size_t)space->model.n_layers, sizeof *h->layers);
    for (int32_t i = 0; !space->memory.exhausted && i < space->model.n_layers; i++) {
        host_layer *layer = h->layers + i;
        sk_read_layer(&cursor, &layer->read);
        const fast_kernel *fast = fast_kernels + layer->read.kind;
        layer->promised = promises[i];
        if (fast->prepare) layer->prepared = fast->prepare(space, &layer->read, layer->promised);
        else ask_for_spare(space, (size_t)space->model.arena_words, 0);
    }
}

/* The file has the newest version, and `promises` a byte for each layer. Blocks are `small` where
 * more rows would not stay in the first-level cache. The words must outlive the model.
 * Returns NULL for a file that does not open, or without memory. */
host *sk_host_open(const uint32_t *words, uint32_t n_words, const uint8_t *promises, int small)
{
    host *h = calloc(1, sizeof *h);
    if (!h) return NULL;
    workspace *space = &h->space;
    if (sk_open(&space->model, words, n_words) == SK_OPENED) {
        space->block_rows = small ? TILE * LANES : MOST_ROWS;
        prepare_input(&space->memory, &space->model.input);
        unpack(&space->memory, &space->model.output.exp2);
        prepare_layers(h, promises);
        if (!space->memory.exhausted) return h;
    }
    sk_host_close(h);
    return NULL;
}

/* Gathers each row's inputs in `row`, which stands for a one-row arena. */
static void run_plainly(const sk_layer *layer, block b, int32_t *arena, int32_t *row)
{
    const sk_span y = layer->result;
    for (int r = 0; r < b.rows; r++) {
        for (int32_t n = 0; n < layer->n_inputs; n++) {
            const sk_span x = layer->inputs[n];
            for (int32_t i = x.start; i < x.start + x.size; i++) row[i] = arena[i * b.stride + r];
        }
        sk_run_layer(layer, row);
        for (int32_t i = y.start; i < y.start + y.size; i++) arena[i * b.stride + r] = row[i];
    }
    for (int32_t i = y.start; i < y.start + y.size; i++) {
        for (int r = b.rows; r < b.padded; r++) arena[i * b.stride + r] = row[i];
    }
}

static void run_layer(const host_layer *layer, block b, int32_t *arena, int32_t *spare)
{
    const sk_layer *read = &layer->read;
    if (!layer->prepared) return run_plainly(read, b, arena, spare);
    fast_kernels[read->kind].run(layer->prepared, b, arena + read->inputs[0].start * b.stride,
                                 arena + read->result.start * b.stride, spare);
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
    const sk_model *model = &h->space.model;
    int32_t *arena = scratch + h->space.spare_words + h->space.spare_words_per_row * b.stride;
    encode_block(&model->input, b, x, is_double, (size_t)model->n_columns, arena, status);
    if (trace) {
        const uint32_t count = sk_input_size(&model->input, (uint32_t)model->n_columns);
        trace = record(trace, arena, (int32_t)count, 0, b.stride);
    }
    for (int32_t i = 0; i < model->n_layers; i++) {
        const host_layer *layer = h->layers + i;
        const int32_t *values = arena + layer->read.result.start * b.stride;
        const int paired = layer->promised & PAIRS_OUT;
        run_layer(layer, b, arena, scratch);
        for (int r = 0; score && i + 1 == model->score_layer && r < b.rows; r++) {
            record(score + r, values + r, 1, paired, 0);
        }
        if (trace) trace = record(trace, values, layer->read.result.size, paired, b.stride);
    }
    decode_block(&model->output, b, arena + model->output_start * b.stride, y, status);
}

/* Runs rows of floats or doubles. `status`, `score` and `trace` may be NULL; a trace takes one row,
 * and gets its integers after each step. Returns the number of flagged rows, or -1 without memory.
 */
int64_t sk_host_run(const host *h, const void *x, int is_double, int64_t n_rows, float *y,
                    int32_t *status, int32_t *score, int32_t *trace)
{
    const sk_model *model = &h->space.model;
    const size_t n_out = (size_t)model->output.n_out;
    const size_t row_bytes = (size_t)model->n_columns * (is_double ? 8 : 4);
    const int block_rows = h->space.block_rows;
    const int most = n_rows < block_rows ? ((int)n_rows + LANES - 1) / LANES * LANES : block_rows;
    const size_t words_per_row = h->space.spare_words_per_row + (size_t)model->arena_words;
    const size_t words = h->space.spare_words + words_per_row * (size_t)most;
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
            sk_flag_outputs(&model->output, flags[r], y + r * n_out);
            if (score) score[first + r] = 0;
        }
        if (status) memcpy(status + first, flags, 4 * (size_t)rows);
    }
    free(heap);
    return flagged;
}
