/* Any sparse linear map of two scaled values, or the largest of its terms. */
#ifndef SK_MIX_H
#define SK_MIX_H

#include "sk_scaled.h"

SK_BULKY void sk_mix_run(const sk_mix_op *op, uint32_t run, sk_values x, sk_word shift,
                         sk_word *sums, int wide)
{
    const int32_t weight = sk_get(&op->weight, run);
    const uint32_t length = sk_index(&op->length, run), repeats = sk_index(&op->repeats, run);
    const uint32_t read_step = sk_index(&op->read_step, run);
    const uint32_t write_step = sk_index(&op->write_step, run);
    uint32_t repeat, i;
    for (repeat = 0; repeat < repeats; repeat++) {
        uint32_t read = sk_index(&op->read, run) + repeat * sk_index(&op->read_jump, run);
        uint32_t write = sk_index(&op->write, run) + repeat * sk_index(&op->write_jump, run);
        for (i = 0; i < length; i++, read += read_step, write += write_step) {
            const sk_word term = sk_rounded(sk_term(sk_value(x, read), weight, shift, wide), 1);
            sums[write] = op->takes_max ? sk_max(sums[write], term) : sk_plus(sums[write], term);
        }
    }
}

SK_INLINE sk_totals sk_mix_sums(const sk_mix_op *op, sk_values a, sk_values b, sk_word *sums,
                                int wide)
{
    const uint32_t count = (uint32_t)op->n_out;
    const sk_word of_a = sk_exponent_of(a, (uint32_t)op->n_first) + sk_get(&op->offsets, 0);
    const sk_word of_b = sk_exponent_of(b, (uint32_t)op->n_second) + sk_get(&op->offsets, 1);
    const sk_word exponent = sk_max(sk_max(of_a, of_b), 0);
    const sk_word shift_a = sk_capped(sk_get(&op->shifts, 0) + exponent - of_a, wide);
    const sk_word shift_b = sk_capped(sk_get(&op->shifts, 1) + exponent - of_b, wide);
    uint32_t i, at = 0;
    for (i = 0; i < count; i++) {
        sums[i] = (sk_word)sk_get(&op->bias, at) >> sk_capped(exponent, 0);
        if (op->takes_max) sums[i] = INT32_MIN;
        if (++at == op->bias.count) at = 0;
        SK_FLUSH();
    }
    for (i = 0; i < op->source.count; i++) {
        if (sk_get(&op->source, i)) sk_mix_run(op, i, b, shift_b, sums, wide);
        else sk_mix_run(op, i, a, shift_a, sums, wide);
    }
    for (i = 0; op->relu && i < count; i++) sums[i] = sk_max(sums[i], 0);
    return sk_totals_of(sums, count, exponent);
}

SK_INLINE void sk_mix(const sk_mix_op *op, const sk_word *a, const sk_word *b, sk_word *y, int wide)
{
    const sk_totals totals = sk_mix_sums(op, sk_words(a), sk_words(b), y, wide);
    sk_rescale(y, (uint32_t)op->n_out, totals, op->bits, op->least, y);
}

/* Whether the reads or the writes of a run stay below `size`. */
SK_BULKY int sk_run_fits(const sk_mix_op *op, uint32_t run, const sk_table *first,
                         const sk_table *step, const sk_table *jump, int32_t size)
{
    const int64_t along = sk_product(sk_get(step, run), sk_get(&op->length, run) - 1);
    const int64_t across = sk_product(sk_get(jump, run), sk_get(&op->repeats, run) - 1);
    const int64_t low = sk_get(first, run) + (along < 0 ? along : 0) + (across < 0 ? across : 0);
    const int64_t high = sk_get(first, run) + (along > 0 ? along : 0) + (across > 0 ? across : 0);
    return low >= 0 && high < size;
}

SK_INLINE uint32_t sk_mix_size(const sk_mix_op *op, uint32_t n_a, uint32_t n_b)
{
    const sk_table *const per_run[] = {
        &op->weight,    &op->length, &op->repeats,    &op->read,       &op->read_step,
        &op->read_jump, &op->write,  &op->write_step, &op->write_jump,
    };
    uint32_t i, n_terms = 0;
    if ((uint32_t)op->n_first + 1u != n_a || (uint32_t)op->n_second + 1u != n_b) return 0;
    if (op->shifts.count != 2u || op->offsets.count != 2u || !op->bias.count) return 0;
    for (i = 0; i < sizeof per_run / sizeof *per_run; i++) {
        if (per_run[i]->count != op->source.count) return 0;
    }
    for (i = 0; i < op->source.count; i++) {
        const int32_t n_in = sk_get(&op->source, i) ? op->n_second : op->n_first;
        n_terms += sk_area(sk_index(&op->length, i), sk_index(&op->repeats, i));
        if (n_terms > SK_MAX_TERMS) return 0;
        if (!sk_run_fits(op, i, &op->read, &op->read_step, &op->read_jump, n_in)) return 0;
        if (!sk_run_fits(op, i, &op->write, &op->write_step, &op->write_jump, op->n_out)) return 0;
    }
    return (uint32_t)op->n_out + 1u;
}

#endif
