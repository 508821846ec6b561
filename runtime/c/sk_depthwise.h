/* The fast form of a convolution with a filter for each channel. Each four channels have a quad of
 * weights for each tap. */
#ifndef SK_DEPTHWISE_H
#define SK_DEPTHWISE_H

#include "sk_conv.h"
#include "sk_shorts.h"

SK_INLINE void sk_add_pair(int32_t inputs, int32_t weights, int32_t *sums)
{
    sums[0] = sk_add(sums[0], (int16_t)inputs * (int16_t)weights);
    sums[1] = sk_add(sums[1], (inputs >> 16) * (weights >> 16));
    SK_IN_ORDER(sums[1]);
}

/* `x` leads to the first of the four channels. */
SK_INLINE void sk_four_channels(const sk_conv_op *op, const sk_position *at, const sk_quad *weights,
                                const sk_short *x, int32_t *sums)
{
    uint32_t down, across;
    SK_UNROLL_FEW
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        const uint32_t row = sk_row_under(op, at, down);
        SK_UNROLL_FEW
        for (across = 0; across < (uint32_t)op->kernel_width; across++, weights++) {
            const uint32_t column = sk_column_under(op, at, across);
            if (sk_in_image(op, row, column)) {
                const sk_short *const pixel = x + sk_pixel(op, row, column) * sk_n_channels(op);
                sk_add_pair(sk_pair_at(pixel), weights->word[0], sums);
                sk_add_pair(sk_pair_at(pixel + 2), weights->word[1], sums + 2);
            }
        }
    }
}

SK_INLINE sk_totals sk_depthwise_sums(const sk_conv_op *op, const sk_quad *weights,
                                      const sk_short *x, const sk_short *skip, int32_t *sums)
{
    const sk_alignment aligned = sk_align(op, sk_shorts(x), sk_shorts(skip), 0);
    sk_position at = sk_first_position();
    for (; at.result < sk_conv_results(op); sk_move_on(op, &at)) {
        const sk_quad *own = weights;
        uint32_t first, i;
        SK_ROLLED
        for (first = 0; first < (uint32_t)op->groups; first += 4u, own += sk_n_taps(op)) {
            int32_t four[4];
            four[0] = four[1] = four[2] = four[3] = 0;
            sk_four_channels(op, &at, own, x + first, four);
            SK_UNROLL
            for (i = 0; i < 4u; i++) {
                sk_finish(op, &aligned, &at, first + i, four[i], sk_shorts(skip), sums, 0);
            }
        }
    }
    return sk_totals_of(sums, sk_conv_results(op), aligned.exponent);
}

#endif
