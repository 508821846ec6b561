/* Some of the input's channels become a scaled value, in which a sample's channels stand together.
 */
#ifndef SK_TAKE_H
#define SK_TAKE_H

#include "sk_scaled.h"

SK_INLINE sk_totals sk_take_sums(const sk_take_op *op, sk_values x, sk_word *sums, int wide)
{
    const uint32_t n_channels = (uint32_t)op->n_channels, n_samples = (uint32_t)op->n_samples;
    uint32_t channel, sample, at = (uint32_t)op->start;
    (void)wide;
    for (channel = 0; channel < n_channels; channel++) {
        for (sample = 0; sample < n_samples; sample++) {
            sums[sample * n_channels + channel] = sk_value(x, at++);
            SK_FLUSH();
        }
    }
    return sk_totals_of(sums, n_channels * n_samples, 0);
}

SK_INLINE void sk_take(const sk_take_op *op, const sk_word *x, sk_word *y, int wide)
{
    const sk_totals totals = sk_take_sums(op, sk_words(x), y, wide);
    sk_rescale(y, (uint32_t)(op->n_channels * op->n_samples), totals, op->bits, op->least, y);
}

SK_INLINE uint32_t sk_take_size(const sk_take_op *op, uint32_t n_in)
{
    const uint32_t count = sk_area((uint32_t)op->n_channels, (uint32_t)op->n_samples);
    return (uint32_t)op->start + count <= n_in ? count + 1u : 0;
}

#endif
