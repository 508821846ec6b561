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
#define SK_DEEPEST_SYMMETRIC 16
#define SK_MAX_TERMS 67108864
#define SK_MAX_EXPONENT 32767
#define SK_MOST_SCALED_BITS 28
#define SK_SHORT_BITS 14
#define SK_LEAST_RESCALE 2
#define SK_FIXED_LIMIT 536870912
#define SK_HIGHEST_OUTPUT_EXPONENT 98
#define SK_LOWEST_SHIFT (-90)
#define SK_HIGHEST_SHIFT 120
#define SK_EXP_BITS 20
#define SK_EXP_LIMIT 32505856
#define SK_LOG_BITS 23
#define SK_SOFTMAX_ONE_BITS 22
#define SK_PROBABILITY_BITS 24
#define SK_MOST_EXTRA_BITS 6
#define SK_MOST_FINE_BITS 6
#define SK_VOTE_BITS 22
#define SK_WEIGHT_BITS 30
#define SK_MANTISSA_BITS 24
#define SK_LOWEST_POWER (-100)
#define SK_HIGHEST_POWER 126
#define SK_MISSING (-1)
#define SK_TINY_BITS 89435438
#define SK_OUTPUT_OVERFLOW (-1)

enum { SK_ENCODING_LINEAR = 0, SK_ENCODING_LOG = 1, SK_ENCODING_KEY = 2,
       SK_ENCODING_NEGATIVE_KEY = 3, SK_ENCODING_RANK = 4 };
enum { SK_MISSING_NAN = 1, SK_MISSING_SENTINEL = 2, SK_MISSING_TINY = 4 };
enum { SK_TEST_UNSIGNED = 0, SK_TEST_SIGNED = 1, SK_TEST_SET = 2 };
enum { SK_CELL_SIMPLE = 0, SK_CELL_GRU = 1, SK_CELL_GRU_RESET_FIRST = 2, SK_CELL_LSTM = 3 };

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
    int32_t n_in, vector_shift, distance_shift, exp2_shift, shift, bias, fine_bits;
    sk_table vectors, coefficients, exp2, n_terms, outputs, biases;
} sk_kernel_sum_op;

typedef struct {
    int32_t n_out, shift, exp2_shift, extra_bits;
    sk_table exp2;
} sk_softmax_op;

typedef struct {
    int32_t n_out;
} sk_sort_op;

typedef struct {
    int32_t bits, least, start, n_channels, n_samples;
} sk_take_op;

typedef struct {
    int32_t n_out, shift, from_largest;
} sk_unscale_op;

typedef struct {
    int32_t bits, least, n_out, shift;
} sk_multiply_op;

typedef struct {
    int32_t bits, least, groups, group_inputs, group_filters, height, width, kernel_height;
    int32_t kernel_width, stride_down, stride_across, dilation_down, dilation_across;
    int32_t pad_top, pad_left, out_height, out_width, pool_height, pool_width, shift;
    int32_t skip_shift, skip_offset, relu, takes_max, pool_shift;
    sk_table weights, bias, gains;
} sk_conv_op;

typedef struct {
    int32_t bits, least, n_first, n_second, n_out, takes_max, relu;
    sk_table shifts, offsets, bias, source, weight, length, repeats, read, read_step;
    sk_table read_jump, write, write_step, write_jump;
} sk_mix_op;

typedef struct {
    int32_t bits, least, n_out, start, n_octaves, along_bits, shift;
    sk_table growth, first, detail, power, values;
} sk_octaves_op;

typedef struct {
    int32_t bits, least, n_out, cell, n_steps, n_in, n_units, backwards, gives_steps;
    int32_t has_start, state_bits, copy_bits, gate_bits, tanh_bits, tanh_shift, input_shift;
    int32_t input_offset, state_shift;
    sk_table input_weights, state_weights, bias, reset_bias, tanh;
} sk_recurrent_op;

typedef struct {
    int32_t n_out;
    sk_table depths, slot, test, cut, leaves, bias;
} sk_symmetric_trees_op;

typedef struct {
    int32_t n_out, shift;
} sk_votes_op;

typedef struct {
    int32_t n_out, first_weight, second_weight;
} sk_average_op;

typedef struct {
    int32_t reach;
    sk_table high_weights, low_weights;
} sk_median_window_op;

typedef struct {
    int32_t n_out, one, exp2_shift, scaled;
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
#define SK_MOST_INPUTS 2

/* DO(its name, its kind in a file, the number of its inputs) */
#define SK_EACH_LAYER(DO) \
    DO(dense, 0, 1) \
    DO(lookup, 1, 1) \
    DO(trees, 2, 1) \
    DO(kernel_sum, 3, 1) \
    DO(softmax, 4, 1) \
    DO(sort, 5, 1) \
    DO(take, 6, 1) \
    DO(unscale, 7, 1) \
    DO(multiply, 8, 2) \
    DO(conv, 9, 2) \
    DO(mix, 10, 2) \
    DO(octaves, 11, 1) \
    DO(recurrent, 12, 2) \
    DO(symmetric_trees, 13, 1) \
    DO(votes, 14, 1) \
    DO(average, 15, 2) \
    DO(median_window, 16, 1)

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
#include "sk_take.h"
#include "sk_unscale.h"
#include "sk_multiply.h"
#include "sk_conv.h"
#include "sk_mix.h"
#include "sk_octaves.h"
#include "sk_recurrent.h"
#include "sk_symmetric_trees.h"
#include "sk_votes.h"
#include "sk_average.h"
#include "sk_median_window.h"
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
    SK_FIELD(sk_input_op, missing, 1, 1, 0, 7),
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
    SK_FIELD(sk_kernel_sum_op, fine_bits, 0, 2, 0, 6),
    SK_FIELD(sk_kernel_sum_op, vectors, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, coefficients, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, exp2, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, n_terms, 1, 2, 0, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, outputs, 1, 2, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_kernel_sum_op, biases, 1, 2, INT32_MIN, INT32_MAX),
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
static const sk_field sk_take_fields[] = {
    SK_FIELD(sk_take_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_take_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_take_op, start, 0, 1, 0, 2097152),
    SK_FIELD(sk_take_op, n_channels, 0, 1, 1, 2097152),
    SK_FIELD(sk_take_op, n_samples, 0, 1, 1, 2097152),
};
static const sk_field sk_unscale_fields[] = {
    SK_FIELD(sk_unscale_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_unscale_op, shift, 0, 1, -32767, 32767),
    SK_FIELD(sk_unscale_op, from_largest, 0, 1, 0, 1),
};
static const sk_field sk_multiply_fields[] = {
    SK_FIELD(sk_multiply_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_multiply_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_multiply_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_multiply_op, shift, 0, 1, 0, 62),
};
static const sk_field sk_conv_fields[] = {
    SK_FIELD(sk_conv_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_conv_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_conv_op, groups, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, group_inputs, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, group_filters, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, height, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, width, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, kernel_height, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, kernel_width, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, stride_down, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, stride_across, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, dilation_down, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, dilation_across, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, pad_top, 0, 1, 0, 2097152),
    SK_FIELD(sk_conv_op, pad_left, 0, 1, 0, 2097152),
    SK_FIELD(sk_conv_op, out_height, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, out_width, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, pool_height, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, pool_width, 0, 1, 1, 2097152),
    SK_FIELD(sk_conv_op, shift, 0, 1, 0, 62),
    SK_FIELD(sk_conv_op, skip_shift, 0, 1, 0, 62),
    SK_FIELD(sk_conv_op, skip_offset, 0, 1, -32767, 32767),
    SK_FIELD(sk_conv_op, relu, 0, 1, 0, 1),
    SK_FIELD(sk_conv_op, takes_max, 0, 1, 0, 1),
    SK_FIELD(sk_conv_op, pool_shift, 0, 1, 0, 31),
    SK_FIELD(sk_conv_op, weights, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_conv_op, bias, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_conv_op, gains, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_mix_fields[] = {
    SK_FIELD(sk_mix_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_mix_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_mix_op, n_first, 0, 1, 1, 2097152),
    SK_FIELD(sk_mix_op, n_second, 0, 1, 1, 2097152),
    SK_FIELD(sk_mix_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_mix_op, takes_max, 0, 1, 0, 1),
    SK_FIELD(sk_mix_op, relu, 0, 1, 0, 1),
    SK_FIELD(sk_mix_op, shifts, 1, 1, 0, 62),
    SK_FIELD(sk_mix_op, offsets, 1, 1, -32767, 32767),
    SK_FIELD(sk_mix_op, bias, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_mix_op, source, 1, 1, 0, 1),
    SK_FIELD(sk_mix_op, weight, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_mix_op, length, 1, 1, 1, 2097152),
    SK_FIELD(sk_mix_op, repeats, 1, 1, 1, 2097152),
    SK_FIELD(sk_mix_op, read, 1, 1, -2097152, 2097152),
    SK_FIELD(sk_mix_op, read_step, 1, 1, -2097152, 2097152),
    SK_FIELD(sk_mix_op, read_jump, 1, 1, -2097152, 2097152),
    SK_FIELD(sk_mix_op, write, 1, 1, -2097152, 2097152),
    SK_FIELD(sk_mix_op, write_step, 1, 1, -2097152, 2097152),
    SK_FIELD(sk_mix_op, write_jump, 1, 1, -2097152, 2097152),
};
static const sk_field sk_octaves_fields[] = {
    SK_FIELD(sk_octaves_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_octaves_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_octaves_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_octaves_op, start, 0, 1, 0, 32767),
    SK_FIELD(sk_octaves_op, n_octaves, 0, 1, 2, 512),
    SK_FIELD(sk_octaves_op, along_bits, 0, 1, 0, 30),
    SK_FIELD(sk_octaves_op, shift, 0, 1, 0, 62),
    SK_FIELD(sk_octaves_op, growth, 1, 1, 0, 3),
    SK_FIELD(sk_octaves_op, first, 1, 1, 0, 134217727),
    SK_FIELD(sk_octaves_op, detail, 1, 1, 0, 14),
    SK_FIELD(sk_octaves_op, power, 1, 1, 0, 32767),
    SK_FIELD(sk_octaves_op, values, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_recurrent_fields[] = {
    SK_FIELD(sk_recurrent_op, bits, 0, 1, 1, 28),
    SK_FIELD(sk_recurrent_op, least, 0, 1, -32767, 32767),
    SK_FIELD(sk_recurrent_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_recurrent_op, cell, 0, 1, 0, 3),
    SK_FIELD(sk_recurrent_op, n_steps, 0, 1, 1, 2097152),
    SK_FIELD(sk_recurrent_op, n_in, 0, 1, 1, 2097152),
    SK_FIELD(sk_recurrent_op, n_units, 0, 1, 1, 2097152),
    SK_FIELD(sk_recurrent_op, backwards, 0, 1, 0, 1),
    SK_FIELD(sk_recurrent_op, gives_steps, 0, 1, 0, 1),
    SK_FIELD(sk_recurrent_op, has_start, 0, 1, 0, 1),
    SK_FIELD(sk_recurrent_op, state_bits, 0, 1, 1, 30),
    SK_FIELD(sk_recurrent_op, copy_bits, 0, 1, 1, 30),
    SK_FIELD(sk_recurrent_op, gate_bits, 0, 1, 1, 30),
    SK_FIELD(sk_recurrent_op, tanh_bits, 0, 1, 1, 30),
    SK_FIELD(sk_recurrent_op, tanh_shift, 0, 1, 1, 20),
    SK_FIELD(sk_recurrent_op, input_shift, 0, 1, 0, 62),
    SK_FIELD(sk_recurrent_op, input_offset, 0, 1, -32767, 32767),
    SK_FIELD(sk_recurrent_op, state_shift, 0, 1, 0, 62),
    SK_FIELD(sk_recurrent_op, input_weights, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_recurrent_op, state_weights, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_recurrent_op, bias, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_recurrent_op, reset_bias, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_recurrent_op, tanh, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_symmetric_trees_fields[] = {
    SK_FIELD(sk_symmetric_trees_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_symmetric_trees_op, depths, 1, 1, 0, 16),
    SK_FIELD(sk_symmetric_trees_op, slot, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_symmetric_trees_op, test, 1, 1, 0, 1),
    SK_FIELD(sk_symmetric_trees_op, cut, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_symmetric_trees_op, leaves, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_symmetric_trees_op, bias, 1, 1, INT32_MIN, INT32_MAX),
};
static const sk_field sk_votes_fields[] = {
    SK_FIELD(sk_votes_op, n_out, 0, 1, 2, 500),
    SK_FIELD(sk_votes_op, shift, 0, 1, 0, 30),
};
static const sk_field sk_average_fields[] = {
    SK_FIELD(sk_average_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_average_op, first_weight, 0, 1, 0, 1073741824),
    SK_FIELD(sk_average_op, second_weight, 0, 1, 0, 1073741824),
};
static const sk_field sk_median_window_fields[] = {
    SK_FIELD(sk_median_window_op, reach, 0, 1, 0, 2097152),
    SK_FIELD(sk_median_window_op, high_weights, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_median_window_op, low_weights, 1, 1, 0, INT32_MAX),
};
static const sk_field sk_output_fields[] = {
    SK_FIELD(sk_output_op, n_out, 0, 1, 1, 2097152),
    SK_FIELD(sk_output_op, one, 0, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_output_op, exp2_shift, 0, 1, 0, 20),
    SK_FIELD(sk_output_op, scaled, 0, 2, 0, 1),
    SK_FIELD(sk_output_op, shift, 1, 1, -90, 120),
    SK_FIELD(sk_output_op, offset, 1, 1, INT32_MIN, INT32_MAX),
    SK_FIELD(sk_output_op, exp2, 1, 1, INT32_MIN, INT32_MAX),
};
#undef SK_FIELD
#endif
