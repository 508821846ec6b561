/* Runs a .skm file that is loaded at run time. It reads the file in place, and needs no heap. */
#ifndef SK_MODEL_H
#define SK_MODEL_H

#include "sk_convert.h"
#include "sk_layers.h"

enum { SK_DENSE, SK_LOOKUP, SK_TREES, SK_KERNEL_SUM, SK_SOFTMAX, SK_SORT };
enum { SK_OPENED, SK_NOT_SKM, SK_WRONG_LENGTH, SK_WRONG_CHECKSUM, SK_WRONG_VERSION, SK_MALFORMED };

typedef struct {
    const uint32_t *at, *end;
    uint32_t version;
    int ok; /* cleared for good by the first word that is missing or impossible */
} sk_cursor;

typedef struct {
    int32_t kind, n_in, n_out;
    union {
        sk_dense_op dense;
        sk_lookup_op lookup;
        sk_trees_op trees;
        sk_kernel_sum_op kernel_sum;
        sk_softmax_op softmax;
        sk_sort_op sort;
    } op;
} sk_layer;

typedef struct {
    uint32_t checksum, schema;
    int32_t n_columns, n_layers, widest;
    int32_t score_layers, triggers, threshold;
    sk_input_op input;
    sk_cursor layers;
    sk_output_op output;
    sk_table golden_inputs, golden_outputs, golden_status;
} sk_model;

/* Continues a CRC-32, as zlib computes it, over the low `n_bytes` bytes of a word. Start from 0. */
uint32_t sk_crc(uint32_t crc, uint32_t word, int n_bytes);

/* Checks a file, given as words in the machine's byte order. After SK_OPENED, no input can make the
 * model read or write out of bounds. */
int sk_open(sk_model *model, const uint32_t *words, uint32_t n_words);

/* Reads the layer at the cursor, which takes `n_in` values. */
void sk_read_layer(sk_cursor *cursor, int32_t n_in, sk_layer *layer);

/* The scratch that sk_run and sk_self_test need, in words. */
uint32_t sk_scratch_words(const sk_model *model);

/* Runs one row, and returns the status. */
int sk_run(const sk_model *model, const float *x, float *y, int32_t *score, int32_t *scratch);

/* Runs the file's golden rows, and returns how many differ. */
int sk_self_test(const sk_model *model, int32_t *scratch);

#endif
