/* A convolution, with its skip connection, its ReLU and its pooling.
 *
 * Every faster form walks the positions and finishes its sums with the functions here.
 */
#ifndef SK_CONV_H
#define SK_CONV_H

#include "sk_scaled.h"

SK_INLINE uint32_t sk_n_channels(const sk_conv_op *op)
{
    return sk_area((uint32_t)op->groups, (uint32_t)op->group_inputs);
}

SK_BULKY uint32_t sk_n_filters(const sk_conv_op *op)
{
    return sk_area((uint32_t)op->groups, (uint32_t)op->group_filters);
}

SK_INLINE uint32_t sk_n_taps(const sk_conv_op *op)
{
    return sk_area((uint32_t)op->kernel_height, (uint32_t)op->kernel_width);
}

SK_BULKY uint32_t sk_n_terms(const sk_conv_op *op)
{
    return sk_area(sk_n_taps(op), (uint32_t)op->group_inputs);
}

SK_INLINE uint32_t sk_n_pooled(const sk_conv_op *op)
{
    return sk_area((uint32_t)op->pool_height, (uint32_t)op->pool_width);
}

SK_INLINE uint32_t sk_n_pools(const sk_conv_op *op)
{
    return sk_area((uint32_t)op->out_height, (uint32_t)op->out_width);
}

SK_BULKY uint32_t sk_n_positions(const sk_conv_op *op)
{
    return sk_area(sk_n_pools(op), sk_n_pooled(op));
}

SK_BULKY uint32_t sk_conv_inputs(const sk_conv_op *op)
{
    return sk_area(sk_area((uint32_t)op->height, (uint32_t)op->width), sk_n_channels(op));
}

SK_BULKY uint32_t sk_conv_results(const sk_conv_op *op)
{
    return sk_area(sk_n_pools(op), sk_n_filters(op));
}

/* ---- Positions, pool by pool ---- */

typedef struct {
    uint32_t row, column; /* among the positions */
    uint32_t down, across; /* within its pool */
    uint32_t result; /* the first of its pool's */
} sk_position;

SK_INLINE sk_position sk_first_position(void)
{
    sk_position at;
    at.row = at.column = at.down = at.across = at.result = 0;
    return at;
}

SK_INLINE void sk_move_on(const sk_conv_op *op, sk_position *at)
{
    const uint32_t pool_width = (uint32_t)op->pool_width, pool_height = (uint32_t)op->pool_height;
    at->column++;
    if (pool_width > 1u && ++at->across < pool_width) return;
    at->across = 0;
    if (pool_height > 1u) {
        if (++at->down < pool_height) {
            at->column -= pool_width;
            at->row++;
            return;
        }
        at->down = 0;
        at->row -= pool_height - 1u;
    }
    at->result += sk_n_filters(op);
    if (op->out_height > 1 && at->column == (uint32_t)op->out_width * pool_width) {
        at->column = 0;
        at->row += pool_height;
    }
}

/* The image's row and column under a tap. Those in the padding wrap, or lie beyond the image. */
SK_INLINE uint32_t sk_row_under(const sk_conv_op *op, const sk_position *at, uint32_t tap)
{
    const uint32_t top = at->row * (uint32_t)op->stride_down - (uint32_t)op->pad_top;
    return top + tap * (uint32_t)op->dilation_down;
}

SK_INLINE uint32_t sk_column_under(const sk_conv_op *op, const sk_position *at, uint32_t tap)
{
    const uint32_t left = at->column * (uint32_t)op->stride_across - (uint32_t)op->pad_left;
    return left + tap * (uint32_t)op->dilation_across;
}

SK_INLINE int sk_in_image(const sk_conv_op *op, uint32_t row, uint32_t column)
{
    return row < (uint32_t)op->height && column < (uint32_t)op->width;
}

SK_INLINE uint32_t sk_pixel(const sk_conv_op *op, uint32_t row, uint32_t column)
{
    return row * (uint32_t)op->width + column;
}

/* The first integer of the skip connection at a position. */
SK_INLINE uint32_t sk_skip_at(const sk_conv_op *op, const sk_position *at)
{
    if (sk_n_pooled(op) == 1u) return at->result;
    return (at->row * (uint32_t)(op->out_width * op->pool_width) + at->column) * sk_n_filters(op);
}

/* ---- From a filter's products to its result ---- */

/* The shifts that bring the bias, the filters' sums and the skip connection to one exponent. */
typedef struct {
    sk_word exponent, of_bias, of_sums, of_skip;
} sk_alignment;

SK_INLINE sk_alignment sk_align(const sk_conv_op *op, sk_values x, sk_values skip, int wide)
{
    const sk_word own = sk_exponent_of(x, sk_conv_inputs(op));
    sk_alignment aligned;
    aligned.exponent = own;
    aligned.of_bias = sk_capped(own, 0);
    aligned.of_sums = aligned.of_skip = 0;
    if (op->gains.count) {
        const uint32_t count = sk_n_positions(op) * sk_n_filters(op);
        const sk_word theirs = sk_exponent_of(skip, count) + op->skip_offset;
        aligned.exponent = sk_max(own, theirs);
        aligned.of_sums = sk_capped(aligned.exponent - own, 0);
        aligned.of_skip = sk_capped(op->skip_shift + aligned.exponent - theirs, wide);
    }
    return aligned;
}

SK_INLINE sk_word sk_with_skip(const sk_alignment *aligned, sk_word sum, sk_word skip, int32_t gain,
                               int wide)
{
    return sk_plus(sum >> aligned->of_sums, sk_term(skip, gain, aligned->of_skip, wide));
}

SK_INLINE sk_word sk_activated(const sk_conv_op *op, sk_word sum)
{
    const int32_t half = (int32_t)(1u << op->pool_shift >> 1);
    return sk_plus(op->relu ? sk_max(sum, 0) : sum, half) >> op->pool_shift;
}

SK_INLINE sk_word sk_pooled(const sk_conv_op *op, sk_word a, sk_word b)
{
    return op->takes_max ? sk_max(a, b) : sk_plus(a, b);
}

/* Takes a filter's products through all of that, and into its pool, which it returns. */
SK_INLINE sk_word sk_finish(const sk_conv_op *op, const sk_alignment *aligned,
                            const sk_position *at, uint32_t filter, sk_word sum, sk_values skip,
                            sk_word *sums, int wide)
{
    sk_word *const result = sums + at->result + filter;
    sum = sk_plus(sum, (sk_word)sk_get(&op->bias, filter) >> aligned->of_bias);
    if (op->gains.count) {
        const sk_word skipped = sk_value(skip, sk_skip_at(op, at) + filter);
        sum = sk_with_skip(aligned, sum, skipped, sk_get(&op->gains, filter), wide);
    }
    sum = sk_activated(op, sum);
    if (at->down | at->across) sum = sk_pooled(op, *result, sum);
    return *result = sum;
}

/* ---- The plain kernel ---- */

SK_INLINE sk_word sk_filter_sum(const sk_conv_op *op, const sk_position *at, sk_values group,
                                uint32_t filter, int wide)
{
    const uint32_t n_inputs = (uint32_t)op->group_inputs;
    uint32_t down, across, i, weight = filter * sk_n_terms(op);
    sk_sum sum;
    sk_start_sum(&sum, 0);
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        for (across = 0; across < (uint32_t)op->kernel_width; across++, weight += n_inputs) {
            const uint32_t row = sk_row_under(op, at, down);
            const uint32_t column = sk_column_under(op, at, across);
            sk_values pixel;
            if (!sk_in_image(op, row, column)) continue;
            pixel = sk_from(group, sk_pixel(op, row, column) * sk_n_channels(op));
            SK_UNROLL_FEW
            for (i = 0; i < n_inputs; i++) {
                sk_add_product(&sum, sk_value(pixel, i), sk_get(&op->weights, weight + i), wide);
            }
        }
    }
    return sk_total(&sum, op->shift, wide);
}

SK_INLINE sk_totals sk_conv_sums(const sk_conv_op *op, sk_values x, sk_values skip, sk_word *sums,
                                 int wide)
{
    const sk_alignment aligned = sk_align(op, x, skip, wide);
    sk_position at = sk_first_position();
    for (; at.result < sk_conv_results(op); sk_move_on(op, &at)) {
        uint32_t group, i, filter = 0;
        for (group = 0; group < (uint32_t)op->groups; group++) {
            const sk_values channels = sk_from(x, group * (uint32_t)op->group_inputs);
            for (i = 0; i < (uint32_t)op->group_filters; i++, filter++) {
                const sk_word sum = sk_filter_sum(op, &at, channels, filter, wide);
                sk_finish(op, &aligned, &at, filter, sum, skip, sums, wide);
            }
        }
    }
    return sk_totals_of(sums, sk_conv_results(op), aligned.exponent);
}

SK_INLINE void sk_conv(const sk_conv_op *op, const sk_word *x, const sk_word *skip, sk_word *y,
                       int wide)
{
    const sk_totals totals = sk_conv_sums(op, sk_words(x), sk_words(skip), y, wide);
    sk_rescale(y, sk_conv_results(op), totals, op->bits, op->least, y);
}

SK_INLINE uint32_t sk_conv_size(const sk_conv_op *op, uint32_t n_in, uint32_t n_skipped)
{
    const uint32_t n_filters = sk_n_filters(op), n_positions = sk_n_positions(op);
    if (sk_conv_inputs(op) + 1u != n_in || op->bias.count != n_filters) return 0;
    if (sk_area(n_positions, sk_n_taps(op)) > SK_MAX_TERMS) return 0;
    if (!sk_has_shape(&op->weights, n_filters, sk_n_terms(op))) return 0;
    if (op->gains.count && op->gains.count != n_filters) return 0;
    if (op->gains.count && sk_area(n_positions, n_filters) + 1u != n_skipped) return 0;
    return sk_conv_results(op) + 1u;
}

#endif
