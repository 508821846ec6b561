/* Runs a .skm file that is loaded at run time. It reads the file in place, and needs no heap. */
#ifndef SK_MODEL_H
#define SK_MODEL_H

#include "sk_math.h"

enum { SK_OPENED, SK_NOT_SKM, SK_WRONG_LENGTH, SK_WRONG_CHECKSUM, SK_WRONG_VERSION, SK_MALFORMED };

#define SK_KIND(name, kind, n_inputs) SK_KIND_##name = kind,
enum { SK_EACH_LAYER(SK_KIND) SK_N_KINDS };

typedef struct {
    const uint32_t *at, *end;
    uint32_t version;
    int is_opening; /* only then is anything checked */
    int ok; /* cleared for good by the first word that is missing or impossible */
    sk_span last; /* the result of the last layer that was read */
    int32_t half; /* version 1 has no spans: its values take turns in two halves of the arena */
} sk_cursor;

#define SK_MEMBER(name, kind, n_inputs) sk_##name##_op name;
typedef struct {
    int32_t kind, n_inputs;
    sk_span inputs[SK_MOST_INPUTS], result;
    union {
        SK_EACH_LAYER(SK_MEMBER)
    } op;
} sk_layer;

typedef struct {
    uint32_t checksum, schema;
    int32_t n_columns, n_layers, score_layer, triggers, threshold;
    int32_t arena_words;
    sk_input_op input; /* its results start the arena */
    uint32_t version;
    const uint32_t *layers;
    int32_t output_start; /* of the value in the arena that becomes the outputs */
    sk_output_op output;
    sk_golden golden;
} sk_model;

/* Continues a CRC-32, as zlib computes it, over the low `n_bytes` bytes of a word. Start from 0. */
uint32_t sk_crc(uint32_t crc, uint32_t word, int n_bytes);

/* Checks a file, given as words in the machine's byte order. After SK_OPENED, no input can make the
 * model read or write out of bounds. */
int sk_open(sk_model *model, const uint32_t *words, uint32_t n_words);

/* Sets a cursor before the first layer of an opened model, and reads each in turn. */
void sk_rewind(sk_cursor *cursor, const sk_model *model);
void sk_read_layer(sk_cursor *cursor, sk_layer *layer);

/* The number of a layer's results, or 0 if it is malformed. */
uint32_t sk_layer_size(const sk_layer *layer);

/* Runs a layer's plain kernel on the values in its spans. */
void sk_run_layer(const sk_layer *layer, int32_t *arena);

/* The scratch that sk_run and sk_self_test need, in words. */
uint32_t sk_scratch_words(const sk_model *model);

/* Runs one row, and returns the status. */
int sk_run(const sk_model *model, const float *x, float *y, int32_t *score, int32_t *scratch);

/* Runs the file's golden rows, and returns how many differ. */
int sk_self_test(const sk_model *model, int32_t *scratch);

#endif
