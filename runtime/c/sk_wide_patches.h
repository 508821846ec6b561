/* The fast form of a convolution whose sums have 64 bits. What two positions read is copied side by
 * side into a patch of words, so that each filter is one straight run of products. */
#ifndef SK_WIDE_PATCHES_H
#define SK_WIDE_PATCHES_H

#include "sk_conv.h"
#include "sk_shorts.h"

/* Into every second word. */
SK_INLINE void sk_copy_words(const sk_conv_op *op, const sk_position *at, sk_values x, int32_t *patch)
{
    const uint32_t count = (uint32_t)op->group_inputs;
    uint32_t down, across, i;
    SK_ROLLED
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        const uint32_t row = sk_row_under(op, at, down);
        SK_UNROLL_FEW
        for (across = 0; across < (uint32_t)op->kernel_width; across++, patch += 2u * count) {
            const uint32_t column = sk_column_under(op, at, across);
            if (sk_in_image(op, row, column)) {
                const sk_values pixel = sk_from(x, sk_pixel(op, row, column) * sk_n_channels(op));
                SK_UNROLL_FOUR
                for (i = 0; i < count; i++) patch[2u * i] = sk_value(pixel, i);
            } else {
                for (i = 0; i < count; i++) patch[2u * i] = 0;
            }
        }
    }
}

SK_INLINE void sk_filter_words(const sk_conv_op *op, const int32_t *patch, uint32_t filter,
                               sk_sum *sums)
{
    const sk_quad *at = (const sk_quad *)(const void *)patch;
    uint32_t i;
    sk_start_sum(sums, 0);
    sk_start_sum(sums + 1, 0);
    SK_PUBLISH(patch);
    SK_IN_REGISTER(filter);
    SK_UNROLL_FEW
    for (i = 0; i < sk_n_terms(op); i++) {
        const sk_quad inputs = sk_next_quad(&at);
        const int32_t weight = sk_get(&op->weights, filter * sk_n_terms(op) + i);
        sk_add_product(sums, inputs.word[0], weight, 1);
        sk_add_product(sums + 1, inputs.word[1], weight, 1);
    }
    SK_PUBLISH(patch);
}

/* The patch lies behind the sums. */
SK_INLINE sk_totals sk_wide_patches_sums(const sk_conv_op *op, sk_values x, sk_values skip,
                                         int32_t *sums)
{
    const sk_alignment aligned = sk_align(op, x, skip, 1);
    const uint32_t count = sk_conv_results(op);
    sk_position at[2];
    for (at[0] = sk_first_position(); at[0].result < count; at[0] = at[1], sk_move_on(op, at)) {
        uint32_t group, i, filter = 0;
        at[1] = at[0];
        sk_move_on(op, at + 1);
        SK_ROLLED
        for (group = 0; group < (uint32_t)op->groups; group++) {
            const sk_values channels = sk_from(x, group * (uint32_t)op->group_inputs);
            sk_copy_words(op, at, channels, sums + count);
            sk_copy_words(op, at + 1, channels, sums + count + 1);
            SK_ROLLED
            for (i = 0; i < (uint32_t)op->group_filters; i++, filter++) {
                sk_sum both[2];
                sk_filter_words(op, sums + count, filter, both);
                sk_finish(op, &aligned, at, filter, sk_total(both, op->shift, 1), skip, sums, 1);
                if (sk_n_positions(op) % 2u && at[1].result >= count) continue;
                sk_finish(op, &aligned, at + 1, filter, sk_total(both + 1, op->shift, 1), skip, sums, 1);
            }
        }
    }
    return sk_totals_of(sums, count, aligned.exponent);
}

#endif
