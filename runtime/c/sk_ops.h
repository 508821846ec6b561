/* Written by `make generate` from sk_ops.h.jinja. Do not edit. */
/* The limits, codes and structures of the operations. */
#ifndef SK_OPS_H
#define SK_OPS_H

#include <stdint.h>

#define SK_MAX_COLUMNS 65536
#define SK_MAX_WIDTH 2097152
#define SK_MAX_ARENA 268435456
#define SK_MAX_LAYERS 4095
#define SK_MAX_TABLE 134217727
#define SK_LONGEST_CONSTANT 4096
#define SK_MAX_CLASSES 500
#define SK_LOWEST_SHIFT (-90)
#define SK_HIGHEST_SHIFT 120
#define SK_EXP_BITS 20
#define SK_EXP_LIMIT 32505856
#define SK_LOG_BITS 23
#define SK_SOFTMAX_ONE_BITS 22
#define SK_PROBABILITY_BITS 24
#define SK_MOST_EXTRA_BITS 6
#define SK_MANTISSA_BITS 24
#define SK_LOWEST_POWER (-100)
#define SK_HIGHEST_POWER 126
#define SK_MISSING (-1)
#define SK_OUTPUT_OVERFLOW (-1)

enum { SK_ENCODING_LINEAR = 0, SK_ENCODING_LOG = 1, SK_ENCODING_KEY = 2,
       SK_ENCODING_NEGATIVE_KEY = 3, SK_ENCODING_RANK = 4 };
enum { SK_MISSING_NAN = 1, SK_MISSING_SENTINEL = 2 };
enum { SK_TEST_UNSIGNED = 0, SK_TEST_SIGNED = 1, SK_TEST_SET = 2 };

/* Entry i is `base` plus the `bits` bits from bit i * bits of the 32-bit words at `data`. */
typedef struct {
    const void *data;
    uint32_t count;
    int32_t bits;
    int32_t base;
} sk_table;

typedef struct {
    int32_t log2_shift;
    sk_table column, encoding, low, high, clip_low, clip_high, missing, sentinel, fill;
    sk_table shift, centre, log_offset, first_cut, n_cuts, cuts, log2, n_samples, stride;
} sk_input_op;

typedef struct {
    int32_t n_in, n_out, shift, low, high;
    sk_table weights, bias;
} sk_dense_op;

typedef struct {
    int32_t n_out, start, shift;
    sk_table values;
} sk_lookup_op;

typedef struct {
    int32_t n_out, leaf_width;
    sk_table sizes, first_output, slot, test, cut, left_size, sets, leaves, bias;
} sk_trees_op;

typedef struct {
    int32_t n_in, vector_shift, distance_shift, exp2_shift, shift, bias;
    sk_table vectors, coefficients, exp2;
} sk_kernel_sum_op;

typedef struct {
    int32_t n_out, shift, exp2_shift, extra_bits;
    sk_table exp2;
} sk_softmax_op;

typedef struct {
    int32_t n_out;
} sk_sort_op;

typedef struct {
    int32_t n_out, one, exp2_shift;
    sk_table shift, offset, exp2;
} sk_output_op;

typedef struct {
    int32_t start, size;
} sk_span;

typedef struct {
    sk_table inputs, outputs, status;
} sk_golden;

#define SK_FILE_MAGIC 0x004D4B53u
#define SK_FILE_VERSION 2u
#define SK_MOST_INPUTS 1

/* DO(its name, its kind in a file, the number of its inputs) */
#define SK_EACH_LAYER(DO) \
    DO(dense, 0, 1) \
    DO(lookup, 1, 1) \
    DO(trees, 2, 1) \
    DO(kernel_sum, 3, 1) \
    DO(softmax, 4, 1) \
    DO(sort, 5, 1)

#endif

/* The rest is for sk_model.c: every kernel, and the layout of a .skm file. */
#ifdef SK_FIELD
#include "sk_input.h"
#include "sk_dense.h"
#include "sk_lookup.h"
#include "sk_trees.h"
#include "sk_kernel_sum.h"
#include "sk_softmax.h"
#include "sk_sort.h"
#include "sk_output.h"

static const sk_field sk_header_fields[] = {
    SK_FIELD(sk_model, n_columns, 0, 1, 1, 65536),
    SK_FIELD(sk_model, schema, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_model, n_layers, 0, 1, 0, 4095),
    SK_FIELD(sk_model, score_layer, 0, 1, 0, 4095),
    SK_FIELD(sk_model, triggers, 0, 1, -1, 1),
    SK_FIELD(sk_model, threshold, 0, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_span_fields[] = {
    SK_FIELD(sk_span, start, 0, 2, 0, 268435456),
    SK_FIELD(sk_span, size, 0, 2, 1, 2097152),
};
static const sk_field sk_golden_fields[] = {
    SK_FIELD(sk_golden, inputs, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_golden, outputs, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_golden, status, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_input_fields[] = {
    SK_FIELD(sk_input_op, log2_shift, 0, 1, 0, 23),
    SK_FIELD(sk_input_op, column, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, encoding, 1, 1, 0, 4),
    SK_FIELD(sk_input_op, low, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, high, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, clip_low, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, clip_high, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, missing, 1, 1, 0, 3),
    SK_FIELD(sk_input_op, sentinel, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, fill, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, shift, 1, 1, -90, 120),
    SK_FIELD(sk_input_op, centre, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, log_offset, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, first_cut, 1, 1, 0, 134217727),
    SK_FIELD(sk_input_op, n_cuts, 1, 1, 0, 134217727),
    SK_FIELD(sk_input_op, cuts, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, log2, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_input_op, n_samples, 1, 2, 1, 65536),
    SK_FIELD(sk_input_op, stride, 1, 2, 1, 65536),
};
static const sk_field sk_dense_fields[] = {
    SK_FIELD(sk_dense_op, n_in, 0, 1, 1, 2097152),
    SK_FIELD(sk_dense_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_dense_op, shift, 0, 1, 0, 62),
    SK_FIELD(sk_dense_op, low, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_dense_op, high, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_dense_op, weights, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_dense_op, bias, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_lookup_fields[] = {
    SK_FIELD(sk_lookup_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_lookup_op, start, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_lookup_op, shift, 0, 1, 0, 30),
    SK_FIELD(sk_lookup_op, values, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_trees_fields[] = {
    SK_FIELD(sk_trees_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_trees_op, leaf_width, 0, 1, 1, 2097152),
    SK_FIELD(sk_trees_op, sizes, 1, 1, 0, INT32_MAX),
    SK_FIELD(sk_trees_op, first_output, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, slot, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, test, 1, 1, 0, 2),
    SK_FIELD(sk_trees_op, cut, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, left_size, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, sets, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, leaves, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_trees_op, bias, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_kernel_sum_fields[] = {
    SK_FIELD(sk_kernel_sum_op, n_in, 0, 1, 1, 2097152),
    SK_FIELD(sk_kernel_sum_op, vector_shift, 0, 1, 0, 30),
    SK_FIELD(sk_kernel_sum_op, distance_shift, 0, 1, 0, 62),
    SK_FIELD(sk_kernel_sum_op, exp2_shift, 0, 1, 0, 20),
    SK_FIELD(sk_kernel_sum_op, shift, 0, 1, 0, 62),
    SK_FIELD(sk_kernel_sum_op, bias, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, vectors, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, coefficients, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, exp2, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_softmax_fields[] = {
    SK_FIELD(sk_softmax_op, n_out, 0, 1, 1, 500),
    SK_FIELD(sk_softmax_op, shift, 0, 1, 0, 20),
    SK_FIELD(sk_softmax_op, exp2_shift, 0, 1, 0, 20),
    SK_FIELD(sk_softmax_op, extra_bits, 0, 2, 0, 6),
    SK_FIELD(sk_softmax_op, exp2, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_sort_fields[] = {
    SK_FIELD(sk_sort_op, n_out, 0, 1, 1, 2097152),
};
static const sk_field sk_output_fields[] = {
    SK_FIELD(sk_output_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_output_op, one, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_output_op, exp2_shift, 0, 1, 0, 20),
    SK_FIELD(sk_output_op, shift, 1, 1, -90, 120),
    SK_FIELD(sk_output_op, offset, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_output_op, exp2, 1, 1, INT32_MIN, INT32_MAX),
};
#undef SK_FIELD
#endif
