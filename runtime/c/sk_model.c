/* The .skm reader and interpreter. docs/formats.md fixes the bytes. */
#define SK_OPTIMIZE_SIZE
#include "sk_model.h"

#define MAGIC 0x004D4B53u
#define VERSION 2u
#define MAX_COLUMNS 4096
#define MAX_WIDTH (1 << 17)
#define MAX_LAYERS 255
#define MAX_TABLE ((1 << 27) - 1)
#define LONGEST_CONSTANT 4096

uint32_t sk_crc(uint32_t crc, uint32_t word, int n_bytes)
{
    static const uint32_t nibbles[16] = {
        0x00000000u, 0x1DB71064u, 0x3B6E20C8u, 0x26D930ACu, 0x76DC4190u, 0x6B6B51F4u,
        0x4DB26158u, 0x5005713Cu, 0xEDB88320u, 0xF00F9344u, 0xD6D6A3E8u, 0xCB61B38Cu,
        0x9B64C2B0u, 0x86D3D2D4u, 0xA00AE278u, 0xBDBDF21Cu,
    };
    int i;
    crc = ~crc ^ word;
    for (i = 0; i < 2 * n_bytes; i++) crc = crc >> 4 ^ nibbles[crc & 15u];
    return ~crc;
}

static int require(sk_cursor *cursor, int holds)
{
    if (!holds) cursor->ok = 0;
    return cursor->ok;
}

static int32_t read_integer(sk_cursor *cursor, int32_t low, int32_t high)
{
    int32_t value;
    if (!require(cursor, cursor->at < cursor->end)) return low;
    value = (int32_t)*cursor->at++;
    return require(cursor, low <= value && value <= high) ? value : low;
}

static int32_t read_any(sk_cursor *cursor) { return read_integer(cursor, INT32_MIN, INT32_MAX); }

static void read_table(sk_cursor *cursor, sk_table *table)
{
    uint32_t n_words;
    table->count = (uint32_t)read_integer(cursor, 0, MAX_TABLE);
    table->bits = read_integer(cursor, 0, 32);
    table->base = read_any(cursor);
    table->data = cursor->at;
    n_words = (table->count * (uint32_t)table->bits + 31u) / 32u;
    require(cursor, table->bits || table->count <= LONGEST_CONSTANT);
    if (require(cursor, n_words <= (uint32_t)(cursor->end - cursor->at))) cursor->at += n_words;
    else table->count = 0;
}

/* Reads a table of `rows` times `columns` entries. */
static void read_sized(sk_cursor *cursor, sk_table *table, uint32_t rows, int32_t columns)
{
    read_table(cursor, table);
    require(cursor, table->count == (uint64_t)rows * (uint32_t)columns);
}

static int covers(const sk_table *curve, int32_t shift, int32_t domain_bits)
{
    return shift <= domain_bits && curve->count == (1u << (domain_bits - shift)) + 1u;
}

static void require_within(sk_cursor *cursor, const sk_table *table, int32_t low, int32_t high)
{
    uint32_t i;
    for (i = 0; cursor->ok && i < table->count; i++) {
        const int32_t value = sk_get(table, i);
        require(cursor, low <= value && value <= high);
    }
}

static void read_input(sk_cursor *cursor, int32_t n_columns, sk_input_op *op)
{
    sk_table *const per_slot[] = {
        &op->encoding,   &op->low,       &op->high,   &op->clip_low, &op->clip_high,
        &op->missing,    &op->sentinel,  &op->fill,   &op->shift,    &op->centre,
        &op->log_offset, &op->first_cut, &op->n_cuts,
    };
    uint32_t i;
    op->log2_shift = read_integer(cursor, 0, 23);
    read_table(cursor, &op->column);
    require(cursor, op->column.count - 1u < MAX_WIDTH);
    for (i = 0; i < sizeof per_slot / sizeof *per_slot; i++) {
        read_sized(cursor, per_slot[i], op->column.count, 1);
    }
    read_table(cursor, &op->cuts);
    read_table(cursor, &op->log2);
    require_within(cursor, &op->column, 0, n_columns - 1);
    require_within(cursor, &op->encoding, SK_LINEAR, SK_RANK);
    require_within(cursor, &op->shift, -90, 120);
    require_within(cursor, &op->first_cut, 0, MAX_TABLE);
    require_within(cursor, &op->n_cuts, 0, MAX_TABLE);
    for (i = 0; cursor->ok && i < op->column.count; i++) {
        require(cursor, sk_index(&op->first_cut, i) + sk_index(&op->n_cuts, i) <= op->cuts.count);
        if (sk_get(&op->encoding, i) == SK_LOG) {
            require(cursor, covers(&op->log2, op->log2_shift, 23) && sk_index(&op->shift, i) < 23u);
        }
    }
}

static void read_dense(sk_cursor *cursor, int32_t n_in, sk_dense_op *op)
{
    op->n_in = read_integer(cursor, n_in, n_in);
    op->n_out = read_integer(cursor, 1, MAX_WIDTH);
    op->shift = read_integer(cursor, 0, 62);
    op->low = read_any(cursor);
    op->high = read_integer(cursor, op->low, INT32_MAX);
    read_sized(cursor, &op->weights, (uint32_t)op->n_out, n_in);
    read_sized(cursor, &op->bias, (uint32_t)op->n_out, 1);
}

static void read_lookup(sk_cursor *cursor, int32_t n_in, sk_lookup_op *op)
{
    op->n_out = read_integer(cursor, n_in, n_in);
    op->start = read_any(cursor);
    op->shift = read_integer(cursor, 0, 30);
    read_table(cursor, &op->values);
    require(cursor, op->values.count > 1u);
}

static void read_trees(sk_cursor *cursor, sk_trees_op *op)
{
    op->n_out = read_integer(cursor, 1, MAX_WIDTH);
    op->leaf_width = read_integer(cursor, 1, op->n_out);
    read_table(cursor, &op->sizes);
    require(cursor, op->sizes.count > 0u);
    read_sized(cursor, &op->first_output, op->sizes.count, 1);
    read_table(cursor, &op->slot);
    read_sized(cursor, &op->test, op->slot.count, 1);
    read_sized(cursor, &op->cut, op->slot.count, 1);
    read_sized(cursor, &op->left_size, op->slot.count, 1);
    read_table(cursor, &op->sets);
    read_sized(cursor, &op->leaves, op->slot.count + op->sizes.count, op->leaf_width);
    read_sized(cursor, &op->bias, (uint32_t)op->n_out, 1);
}

/* The checks that take a pass over the trees, and so are made only when the file is opened. */
static void check_trees(sk_cursor *cursor, int32_t n_in, const sk_trees_op *op)
{
    uint64_t n_splits = 0;
    uint32_t tree;
    require_within(cursor, &op->first_output, 0, op->n_out - op->leaf_width);
    require_within(cursor, &op->slot, 0, n_in - 1);
    require_within(cursor, &op->test, SK_UNSIGNED, op->sets.count ? SK_SET : SK_SIGNED);
    for (tree = 0; cursor->ok && tree < op->sizes.count; tree++) {
        n_splits += sk_index(&op->sizes, tree);
    }
    require(cursor, n_splits == op->slot.count);
}

static void read_kernel_sum(sk_cursor *cursor, int32_t n_in, sk_kernel_sum_op *op)
{
    op->n_in = read_integer(cursor, n_in, n_in);
    op->vector_shift = read_integer(cursor, 0, 30);
    op->distance_shift = read_integer(cursor, 0, 62);
    op->exp2_shift = read_integer(cursor, 0, SK_EXP_BITS);
    op->shift = read_integer(cursor, 0, 62);
    op->bias = read_any(cursor);
    read_table(cursor, &op->vectors);
    read_table(cursor, &op->coefficients);
    read_table(cursor, &op->exp2);
    require(cursor, op->vectors.count == (uint64_t)op->coefficients.count * (uint32_t)n_in);
    require(cursor, op->coefficients.count && covers(&op->exp2, op->exp2_shift, SK_EXP_BITS));
}

static void read_softmax(sk_cursor *cursor, int32_t n_in, sk_softmax_op *op)
{
    op->n_out = read_integer(cursor, n_in, n_in);
    op->shift = read_integer(cursor, 0, SK_EXP_BITS);
    op->exp2_shift = read_integer(cursor, 0, SK_EXP_BITS);
    op->extra_bits = cursor->version > 1u ? read_integer(cursor, 0, 6) : 0;
    read_table(cursor, &op->exp2);
    require(cursor, covers(&op->exp2, op->exp2_shift, SK_EXP_BITS));
}

void sk_read_layer(sk_cursor *cursor, int32_t n_in, sk_layer *layer)
{
    layer->kind = read_integer(cursor, SK_DENSE, SK_SORT);
    layer->n_in = layer->n_out = n_in;
    switch (layer->kind) {
    case SK_DENSE:
        read_dense(cursor, n_in, &layer->op.dense);
        layer->n_out = layer->op.dense.n_out;
        break;
    case SK_LOOKUP: read_lookup(cursor, n_in, &layer->op.lookup); break;
    case SK_TREES:
        read_trees(cursor, &layer->op.trees);
        layer->n_out = layer->op.trees.n_out;
        break;
    case SK_KERNEL_SUM:
        read_kernel_sum(cursor, n_in, &layer->op.kernel_sum);
        layer->n_out = 1;
        break;
    case SK_SOFTMAX: read_softmax(cursor, n_in, &layer->op.softmax); break;
    default: layer->op.sort.n_out = read_integer(cursor, n_in, n_in);
    }
}

static void read_output(sk_cursor *cursor, int32_t n_in, sk_output_op *op)
{
    op->n_out = read_integer(cursor, 1, MAX_WIDTH);
    op->one = read_any(cursor);
    op->exp2_shift = read_integer(cursor, 0, SK_EXP_BITS);
    require(cursor, op->one ? n_in == 1 && op->n_out == 2 : op->n_out == n_in);
    read_sized(cursor, &op->shift, (uint32_t)op->n_out, 1);
    read_sized(cursor, &op->offset, (uint32_t)op->n_out, 1);
    read_table(cursor, &op->exp2);
    require_within(cursor, &op->shift, -90, 120);
    if (op->exp2.count) {
        require(cursor, covers(&op->exp2, op->exp2_shift, SK_EXP_BITS));
        require_within(cursor, &op->shift, 0, SK_EXP_BITS);
    }
}

static void read_model(sk_cursor *cursor, sk_model *model)
{
    sk_layer layer;
    int32_t i;
    model->n_columns = read_integer(cursor, 1, MAX_COLUMNS);
    model->schema = (uint32_t)read_any(cursor);
    model->n_layers = read_integer(cursor, 0, MAX_LAYERS);
    model->score_layers = read_integer(cursor, 0, model->n_layers);
    model->triggers = read_integer(cursor, -(model->score_layers > 0), model->score_layers > 0);
    model->threshold = read_any(cursor);
    read_input(cursor, model->n_columns, &model->input);
    model->layers = *cursor;
    model->widest = layer.n_out = (int32_t)model->input.column.count;
    for (i = 0; cursor->ok && i < model->n_layers; i++) {
        sk_read_layer(cursor, layer.n_out, &layer);
        if (layer.kind == SK_TREES) check_trees(cursor, layer.n_in, &layer.op.trees);
        if (layer.n_out > model->widest) model->widest = layer.n_out;
    }
    read_output(cursor, layer.n_out, &model->output);
    read_table(cursor, &model->golden_inputs);
    read_table(cursor, &model->golden_outputs);
    read_table(cursor, &model->golden_status);
    require(cursor, model->golden_inputs.count ==
                        (uint64_t)model->golden_status.count * (uint32_t)model->n_columns);
    require(cursor, model->golden_outputs.count ==
                        (uint64_t)model->golden_status.count * (uint32_t)model->output.n_out);
    require(cursor, cursor->at == cursor->end);
}

int sk_open(sk_model *model, const uint32_t *words, uint32_t n_words)
{
    sk_cursor cursor;
    uint32_t i;
    if (n_words < 4u || words[0] != MAGIC) return SK_NOT_SKM;
    if (words[2] != n_words) return SK_WRONG_LENGTH;
    model->checksum = 0;
    for (i = 0; i + 1u < n_words; i++) model->checksum = sk_crc(model->checksum, words[i], 4);
    if (model->checksum != words[n_words - 1u]) return SK_WRONG_CHECKSUM;
    if (words[1] < 1u || words[1] > VERSION) return SK_WRONG_VERSION;
    cursor.at = words + 3;
    cursor.end = words + n_words - 1;
    cursor.version = words[1];
    cursor.ok = 1;
    read_model(&cursor, model);
    return cursor.ok ? SK_OPENED : SK_MALFORMED;
}

uint32_t sk_scratch_words(const sk_model *model)
{
    return (uint32_t)(2 * model->widest + model->n_columns + model->output.n_out);
}

static void run_layer(const sk_layer *layer, const int32_t *x, int32_t *y)
{
    int32_t i;
    switch (layer->kind) {
    case SK_DENSE: sk_dense(&layer->op.dense, x, y, 1); break;
    case SK_LOOKUP:
        for (i = 0; i < layer->n_out; i++) y[i] = sk_lookup(&layer->op.lookup, x[i], 1);
        break;
    case SK_TREES: sk_trees(&layer->op.trees, x, y); break;
    case SK_KERNEL_SUM: sk_kernel_sum(&layer->op.kernel_sum, x, y, 1); break;
    case SK_SOFTMAX: sk_softmax(&layer->op.softmax, x, y); break;
    default: sk_sort(&layer->op.sort, x, y, 1);
    }
}

int sk_run(const sk_model *model, const float *x, float *y, int32_t *score, int32_t *scratch)
{
    const sk_input_op *input = &model->input;
    int32_t *values = scratch, *next = scratch + model->widest, i;
    sk_cursor cursor = model->layers;
    sk_layer layer;
    uint32_t slot;
    int status = 0;
    for (slot = 0; !status && slot < input->column.count; slot++) {
        const uint32_t bits = sk_load(x + sk_get(&input->column, slot));
        if (!sk_encode(input, slot, SK_ANY_ENCODING, bits, values + slot)) {
            status = sk_rejected(input, slot);
        }
    }
    *score = 0;
    layer.n_out = (int32_t)input->column.count;
    for (i = 1; !status && i <= model->n_layers; i++) {
        int32_t *const results = next;
        sk_read_layer(&cursor, layer.n_out, &layer);
        run_layer(&layer, values, results);
        next = values;
        values = results;
        if (i == model->score_layers) *score = values[0];
    }
    status = sk_output(&model->output, status, values, 0, y);
    if (status) *score = 0;
    return status;
}

int sk_self_test(const sk_model *model, int32_t *scratch)
{
    const uint32_t n_columns = (uint32_t)model->n_columns, n_out = (uint32_t)model->output.n_out;
    float *const x = (float *)(void *)(scratch + 2 * model->widest), *const y = x + n_columns;
    uint32_t row, i;
    int failures = 0;
    for (row = 0; row < model->golden_status.count; row++) {
        int32_t score;
        int same;
        for (i = 0; i < n_columns; i++) {
            sk_store(x + i, sk_index(&model->golden_inputs, row * n_columns + i));
        }
        same = sk_run(model, x, y, &score, scratch) == sk_get(&model->golden_status, row);
        for (i = 0; i < n_out; i++) {
            same &= sk_load(y + i) == sk_index(&model->golden_outputs, row * n_out + i);
        }
        failures += !same;
    }
    return failures;
}
