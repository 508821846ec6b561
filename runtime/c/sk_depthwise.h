/* The fast form of a convolution with a filter for each channel. Each four channels have a quad of
 * weights for each tap. */
#ifndef SK_DEPTHWISE_H
#define SK_DEPTHWISE_H

#include "sk_conv.h"
#include "sk_shorts.h"

SK_INLINE void sk_add_pair(int32_t inputs, int32_t weights, int32_t *sums)
{
#ifdef SK_HAS_SMLAD /* or compilers load all taps first, and run out of registers */
    __asm__ volatile("smlabb %0, %2, %3, %0\n\tsmlatt %1, %2, %3, %1"
                     : "+&r"(sums[0]), "+r"(sums[1])
                     : "r"(inputs), "r"(weights));
#else
    sums[0] = sk_add(sums[0], (int16_t)inputs * (int16_t)weights);
    sums[1] = sk_add(sums[1], (inputs >> 16) * (weights >> 16));
    SK_IN_ORDER(sums[1]);
#endif
}

/* A bit for each of up to 32 taps, which is set if it lies in the image. */
SK_INLINE uint32_t sk_taps_inside(const sk_conv_op *op, const sk_position *at)
{
    const uint32_t width = (uint32_t)op->kernel_width;
    uint32_t i, in_row = 0, taps = 0;
    SK_UNROLL_FEW
    for (i = 0; i < width; i++) {
        if (sk_column_under(op, at, i) < (uint32_t)op->width) in_row |= 1u << i;
    }
    SK_UNROLL_FEW
    for (i = 0; i < (uint32_t)op->kernel_height; i++) {
        if (sk_row_under(op, at, i) < (uint32_t)op->height) taps |= in_row << i * width;
    }
    return taps;
}

/* `corner` is the address that the first tap's channels have, or would have outside the image.
 * Returns the weights that follow. */
SK_INLINE const sk_quad *sk_four_channels(const sk_conv_op *op, const sk_quad *weights,
                                          uintptr_t corner, uint32_t taps, int32_t *sums)
{
    uint32_t down, across, bit = 1;
    SK_UNROLL_FEW
    for (down = 0; down < (uint32_t)op->kernel_height; down++) {
        SK_UNROLL_FEW
        for (across = 0; across < (uint32_t)op->kernel_width; across++, bit <<= 1) {
            const uint32_t pixel = sk_pixel(op, down * (uint32_t)op->dilation_down,
                                            across * (uint32_t)op->dilation_across);
            const sk_quad own = sk_next_quad(&weights);
            if (SK_LIKELY(taps & bit)) {
                const sk_short *x = (const sk_short *)(corner + 2u * pixel * sk_n_channels(op));
                const sk_quad inputs = sk_four_at(x);
                sk_add_pair(inputs.word[0], own.word[0], sums);
                sk_add_pair(inputs.word[1], own.word[1], sums + 2);
            }
        }
    }
    return weights;
}

SK_INLINE sk_totals sk_depthwise_sums(const sk_conv_op *op, const sk_quad *weights,
                                      const sk_short *x, const sk_short *skip, int32_t *sums)
{
    const sk_alignment aligned = sk_align(op, sk_shorts(x), sk_shorts(skip), 0);
    sk_position at = sk_first_position();
    const uint32_t all_taps = UINT32_MAX >> (32u - sk_n_taps(op));
    sk_totals totals = {aligned.exponent, 0};
    SK_PUBLISH(x);
    for (; at.result < sk_conv_results(op); sk_move_on(op, &at)) {
        const uint32_t pixel = sk_pixel(op, sk_row_under(op, &at, 0), sk_column_under(op, &at, 0));
        uint32_t taps = sk_taps_inside(op, &at);
        uintptr_t corner = (uintptr_t)x + (uintptr_t)(int32_t)(2u * pixel * sk_n_channels(op));
        const sk_quad *own = weights;
        uint32_t first, i;
        SK_IN_REGISTER(own);
        SK_ROLLED
        for (first = 0; first < (uint32_t)op->groups; first += 4u, corner += sizeof(sk_quad)) {
            int32_t four[4];
            four[0] = four[1] = four[2] = four[3] = 0;
            SK_IN_ORDER(first);
            SK_IN_REGISTER(corner);
            SK_IN_REGISTER(taps);
            if (SK_IF_PAIRED(taps == all_taps, 0))
                own = sk_four_channels(op, own, corner, all_taps, four);
            else own = sk_four_channels(op, own, corner, taps, four);
            SK_UNROLL
            for (i = 0; i < 4u; i++) {
                const int32_t sum =
                    sk_finish(op, &aligned, &at, first + i, four[i], sk_shorts(skip), sums, 0);
                totals.sizes |= op->relu ? sum : sk_size(sum);
            }
        }
    }
    SK_PUBLISH(x);
    return sk_n_pooled(op) > 1u ? sk_totals_of(sums, sk_conv_results(op), totals.exponent) : totals;
}

#endif
