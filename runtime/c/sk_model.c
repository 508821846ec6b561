/* The .skm reader and interpreter. docs/formats.md fixes the bytes. */
#define SK_OPTIMIZE_SIZE
#include "sk_model.h"

#include <stddef.h>

/* One integer or table of a record, with the limits of the integer or of each entry. */
typedef struct {
    uint16_t offset;
    uint8_t is_table, since;
    int32_t low, high;
} sk_field;

#define SK_FIELD(type, name, is_table, since, low, high)                                           \
    {offsetof(type, name), is_table, since, low, high}
#include "sk_ops.h"

#define READ_RECORD(cursor, name, record)                                                          \
    read_record(cursor, sk_##name##_fields, sizeof sk_##name##_fields / sizeof(sk_field), record)

/* A kernel's arguments for each of its inputs. */
#define EACH_OF_1(argument) argument(0)
#define EACH_OF_2(argument) EACH_OF_1(argument), argument(1)
#define EACH_OF_3(argument) EACH_OF_2(argument), argument(2)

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
    if (!cursor->is_opening) return (int32_t)*cursor->at++;
    if (!require(cursor, cursor->at < cursor->end)) return low;
    value = (int32_t)*cursor->at++;
    return require(cursor, low <= value && value <= high) ? value : low;
}

static void read_table(sk_cursor *cursor, sk_table *table)
{
    uint32_t n_words;
    table->count = (uint32_t)read_integer(cursor, 0, SK_MAX_TABLE);
    table->bits = read_integer(cursor, 0, 32);
    table->base = read_integer(cursor, INT32_MIN, INT32_MAX);
    table->data = cursor->at;
    n_words = (table->count * (uint32_t)table->bits + 31u) / 32u;
    if (cursor->is_opening) {
        require(cursor, table->bits || table->count <= SK_LONGEST_CONSTANT);
        if (!require(cursor, n_words <= (uint32_t)(cursor->end - cursor->at))) {
            table->count = n_words = 0;
        }
    }
    cursor->at += n_words;
}

static void read_record(sk_cursor *cursor, const sk_field *field, size_t n_fields, void *record)
{
    for (; n_fields--; field++) {
        void *const member = (char *)record + field->offset;
        if (field->since > cursor->version) {
            if (field->is_table) ((sk_table *)member)->count = 0;
            else *(int32_t *)member = 0;
        } else if (field->is_table) {
            const int is_limited = field->low > INT32_MIN || field->high < INT32_MAX;
            read_table(cursor, (sk_table *)member);
            if (cursor->is_opening && is_limited) {
                require(cursor, sk_all_within((sk_table *)member, field->low, field->high));
            }
        } else {
            *(int32_t *)member = read_integer(cursor, field->low, field->high);
        }
    }
}

static void read_operand(sk_cursor *cursor, sk_span *span)
{
    if (cursor->version > 1u) READ_RECORD(cursor, span, span);
    else *span = cursor->last;
}

void sk_rewind(sk_cursor *cursor, const sk_model *model)
{
    cursor->at = cursor->end = model->layers; /* the end counts only while opening */
    cursor->ok = 1;
    cursor->version = model->version;
    cursor->is_opening = cursor->last.start = cursor->last.size = 0;
    cursor->half = model->arena_words / 2;
}

void sk_read_layer(sk_cursor *cursor, sk_layer *layer)
{
#define N_INPUTS(name, kind, n_inputs) [kind] = n_inputs,
    static const uint8_t n_inputs[] = {SK_EACH_LAYER(N_INPUTS)};
    int32_t i;
    layer->kind = read_integer(cursor, 0, SK_N_KINDS - 1);
    layer->n_inputs = n_inputs[layer->kind];
    for (i = 0; i < layer->n_inputs; i++) read_operand(cursor, layer->inputs + i);
    read_operand(cursor, &layer->result);
    if (cursor->version == 1u) layer->result.start = cursor->half - cursor->last.start;
    switch (layer->kind) {
#define READ(name, kind, n_inputs)                                                                 \
    case kind: READ_RECORD(cursor, name, &layer->op); break;
        SK_EACH_LAYER(READ)
    default: require(cursor, 0);
    }
    cursor->last = layer->result;
}

uint32_t sk_layer_size(const sk_layer *layer)
{
    switch (layer->kind) {
#define INPUT_SIZE(i) (uint32_t) layer->inputs[i].size
#define SIZE(name, kind, n_inputs)                                                                 \
    case kind: return sk_##name##_size(&layer->op.name, EACH_OF_##n_inputs(INPUT_SIZE));
        SK_EACH_LAYER(SIZE)
    }
    return 0;
}

void sk_run_layer(const sk_layer *layer, int32_t *arena)
{
    int32_t *const y = arena + layer->result.start;
    switch (layer->kind) {
#define INPUT(i) arena + layer->inputs[i].start
#define RUN(name, kind, n_inputs)                                                                  \
    case kind: sk_##name(&layer->op.name, EACH_OF_##n_inputs(INPUT), y, 1); break;
        SK_EACH_LAYER(RUN)
    }
}

static int32_t end_of(const sk_span *span) { return span->start + span->size; }

/* The size of a result, which must be one that a value may have. */
static int32_t checked_size(sk_cursor *cursor, uint32_t size)
{
    return require(cursor, size - 1u < SK_MAX_WIDTH) ? (int32_t)size : 0;
}

static void open_layer(sk_cursor *cursor, sk_model *model)
{
    sk_layer layer;
    int32_t i;
    sk_read_layer(cursor, &layer);
    if (!cursor->ok) return;
    cursor->last.size = checked_size(cursor, sk_layer_size(&layer));
    for (i = 0; cursor->version > 1u && i < layer.n_inputs; i++) {
        const sk_span *x = layer.inputs + i, *y = &layer.result;
        require(cursor, y->size == cursor->last.size && end_of(x) <= model->arena_words);
        require(cursor, end_of(x) <= y->start || end_of(y) <= x->start);
    }
    if (end_of(&cursor->last) > model->arena_words) model->arena_words = end_of(&cursor->last);
}

static void open_output(sk_cursor *cursor, sk_model *model)
{
    const sk_golden *golden = &model->golden;
    uint32_t n_rows;
    sk_span values;
    read_operand(cursor, &values);
    require(cursor, end_of(&values) <= model->arena_words);
    model->output_start = values.start;
    READ_RECORD(cursor, output, &model->output);
    READ_RECORD(cursor, golden, &model->golden);
    if (!require(cursor, cursor->at == cursor->end)) return;
    checked_size(cursor, sk_output_size(&model->output, (uint32_t)values.size));
    n_rows = golden->status.count;
    require(cursor, sk_has_shape(&golden->inputs, n_rows, (uint32_t)model->n_columns));
    require(cursor, sk_has_shape(&golden->outputs, n_rows, (uint32_t)model->output.n_out));
}

static void open_model(sk_cursor *cursor, sk_model *model)
{
    uint32_t n_values;
    int32_t i;
    READ_RECORD(cursor, header, model);
    require(cursor, model->score_layer <= model->n_layers);
    require(cursor, model->score_layer || !model->triggers);
    READ_RECORD(cursor, input, &model->input);
    if (!cursor->ok) return;
    n_values = sk_input_size(&model->input, (uint32_t)model->n_columns);
    model->arena_words = cursor->last.size = checked_size(cursor, n_values);
    model->version = cursor->version;
    model->layers = cursor->at;
    for (i = 0; cursor->ok && i < model->n_layers; i++) open_layer(cursor, model);
    open_output(cursor, model);
    if (cursor->version == 1u) {
        model->output_start = model->n_layers % 2 * model->arena_words;
        model->arena_words *= 2;
    }
}

int sk_open(sk_model *model, const uint32_t *words, uint32_t n_words)
{
    sk_cursor cursor;
    uint32_t i;
    if (n_words < 4u || words[0] != SK_FILE_MAGIC) return SK_NOT_SKM;
    if (words[2] != n_words) return SK_WRONG_LENGTH;
    model->checksum = 0;
    for (i = 0; i + 1u < n_words; i++) model->checksum = sk_crc(model->checksum, words[i], 4);
    if (model->checksum != words[n_words - 1u]) return SK_WRONG_CHECKSUM;
    if (words[1] < 1u || words[1] > SK_FILE_VERSION) return SK_WRONG_VERSION;
    cursor.at = words + 3;
    cursor.end = words + n_words - 1;
    cursor.version = words[1];
    cursor.is_opening = cursor.ok = 1;
    cursor.last.start = cursor.last.size = cursor.half = 0;
    open_model(&cursor, model);
    return cursor.ok ? SK_OPENED : SK_MALFORMED;
}

uint32_t sk_scratch_words(const sk_model *model)
{
    return (uint32_t)(model->arena_words + model->n_columns + model->output.n_out);
}

int sk_run(const sk_model *model, const float *x, float *y, int32_t *score, int32_t *scratch)
{
    const sk_input_op *input = &model->input;
    sk_cursor cursor;
    sk_layer layer;
    uint32_t slot, sample;
    int32_t i, *value = scratch;
    int status = 0;
    for (slot = 0; !status && slot < input->column.count; slot++) {
        for (sample = 0; !status && sample < sk_n_samples(input, slot); sample++) {
            const uint32_t column = sk_column(input, slot, sample);
            if (!sk_encode(input, slot, SK_ANY_ENCODING, sk_load(x + column), value++)) {
                status = (int)column + 1;
            }
        }
    }
    *score = 0;
    sk_rewind(&cursor, model);
    for (i = 1; !status && i <= model->n_layers; i++) {
        sk_read_layer(&cursor, &layer);
        sk_run_layer(&layer, scratch);
        if (i == model->score_layer) *score = scratch[layer.result.start];
    }
    status = sk_output(&model->output, status, scratch + model->output_start, 0, y);
    if (status) *score = 0;
    return status;
}

int sk_self_test(const sk_model *model, int32_t *scratch)
{
    const uint32_t n_columns = (uint32_t)model->n_columns, n_out = (uint32_t)model->output.n_out;
    float *const x = (float *)(void *)(scratch + model->arena_words), *const y = x + n_columns;
    uint32_t row, i;
    int failures = 0;
    for (row = 0; row < model->golden.status.count; row++) {
        int32_t score;
        int same;
        for (i = 0; i < n_columns; i++) {
            sk_store(x + i, sk_index(&model->golden.inputs, row * n_columns + i));
        }
        same = sk_run(model, x, y, &score, scratch) == sk_get(&model->golden.status, row);
        for (i = 0; i < n_out; i++) {
            same &= sk_load(y + i) == sk_index(&model->golden.outputs, row * n_out + i);
        }
        failures += !same;
    }
    return failures;
}
