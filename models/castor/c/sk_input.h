/* The start of a program: floats to integers. */
#ifndef SK_INPUT_H
#define SK_INPUT_H

#include "sk_math.h"

/* A set of encodings. Kernels that are told which ones occur leave the others out. */
#define SK_USES(encoding) (1u << (encoding))
#define SK_ANY_ENCODING 31u

SK_INLINE int sk_between(int32_t value, int32_t low, int32_t high)
{
    return (uint32_t)value - (uint32_t)low <= (uint32_t)high - (uint32_t)low;
}

/* log2 of a positive normal float, with 23 fractional bits. */
SK_INLINE int32_t sk_log2(const sk_input_op *op, uint32_t bits)
{
    const int32_t whole = (int32_t)((bits & SK_INFINITY) - (127u << 23));
    return sk_add(whole, sk_curve(&op->log2, op->log2_shift, bits & 0x7FFFFFu));
}

/* How many of `count` rising cuts, from entry `first` on, lie below the key. */
SK_INLINE int32_t sk_rank(const sk_table *cuts, uint32_t first, uint32_t count, int32_t key)
{
    uint32_t at = first;
    if (!count) return 0;
    SK_UNROLL
    for (; count > 1u; count -= count / 2u) {
        if (sk_get(cuts, at + count / 2u) < key) at += count / 2u;
    }
    return (int32_t)(at - first) + (sk_get(cuts, at) < key);
}

SK_INLINE int sk_encodes_as(const sk_input_op *op, uint32_t slot, unsigned used, int encoding)
{
    if (used == SK_USES(encoding)) return 1;
    return (used & SK_USES(encoding)) && sk_get(&op->encoding, slot) == encoding;
}

/* One slot's integer for a value that is accepted and not missing. */
SK_INLINE int32_t sk_encode_accepted(const sk_input_op *op, uint32_t slot, unsigned used,
                                     uint32_t bits)
{
    const int32_t low = sk_get(&op->clip_low, slot), high = sk_get(&op->clip_high, slot);
    int32_t doubled;
    if (low != INT32_MIN || high != INT32_MAX) {
        bits = (uint32_t)sk_key((uint32_t)sk_clamp(sk_key(bits), low, high));
    }
    if (sk_encodes_as(op, slot, used, SK_ENCODING_RANK)) {
        const uint32_t first = sk_index(&op->first_cut, slot);
        return sk_rank(&op->cuts, first, sk_index(&op->n_cuts, slot), sk_key(bits));
    }
    if (sk_encodes_as(op, slot, used, SK_ENCODING_NEGATIVE_KEY)) {
        return (int32_t)(SK_INFINITY - (bits >> 31 ? bits & 0x7FFFFFFFu : 0u));
    }
    if (!(used & (SK_USES(SK_ENCODING_LINEAR) | SK_USES(SK_ENCODING_LOG))) || sk_encodes_as(op, slot, used, SK_ENCODING_KEY)) {
        return bits >> 31 ? 0 : (int32_t)bits;
    }
    if (sk_encodes_as(op, slot, used, SK_ENCODING_LOG)) {
        bits = sk_float_add(bits, sk_index(&op->log_offset, slot));
        doubled = sk_log2(op, bits) >> (22 - sk_get(&op->shift, slot));
    } else {
        doubled = sk_floor(bits, sk_get(&op->shift, slot) + 1);
    }
    return sk_centred(doubled, sk_get(&op->centre, slot));
}

SK_INLINE int sk_is_sentinel(const sk_input_op *op, uint32_t slot, uint32_t bits)
{
    const uint32_t sentinel = sk_index(&op->sentinel, slot);
    const int32_t rules = sk_get(&op->missing, slot);
    if (!(rules & SK_MISSING_SENTINEL)) return 0;
    if (rules & SK_MISSING_TINY) return bits << 1 <= (uint32_t)SK_TINY_BITS << 1;
    return bits == sentinel || !((bits | sentinel) << 1);
}

/* Sets one slot's integer, or returns 0 if the value is not accepted. */
SK_INLINE int sk_encode(const sk_input_op *op, uint32_t slot, unsigned used, uint32_t bits,
                        int32_t *value)
{
    if (!sk_is_sentinel(op, slot, bits)) {
        const int32_t low = sk_get(&op->low, slot), high = sk_get(&op->high, slot);
#if !defined(SK_OPTIMIZE_SIZE) && !defined(SK_OPTIMIZE_BALANCED)
        /* A positive value is its own key, and needs no care for its sign. */
        if (high >= 0 && SK_LIKELY(sk_between((int32_t)bits, low < 0 ? 0 : low, high))) {
            *value = sk_encode_accepted(op, slot, used, bits & 0x7FFFFFFFu);
            return 1;
        }
#endif
        if (SK_LIKELY(sk_between(sk_key(bits), low, high))) {
            *value = sk_encode_accepted(op, slot, used, bits);
            return 1;
        }
        if (!(sk_get(&op->missing, slot) & SK_MISSING_NAN)) return 0;
        if (bits << 1 <= SK_INFINITY << 1) return 0;
    }
    *value = sk_get(&op->fill, slot);
    return 1;
}

/* sk_encode for the value q * 2^-shift. `direct` promises a linear slot without clip or sentinel,
 * whose limits lie within 2^24 steps of q; it then needs no float in between. */
SK_INLINE int sk_encode_fixed(const sk_input_op *op, uint32_t slot, unsigned used, int32_t q,
                              int32_t shift, int direct, int32_t *value)
{
    if (direct) {
        const uint32_t minus_low = (uint32_t)sk_key(sk_index(&op->low, slot)) ^ 0x80000000u;
        const uint32_t high = (uint32_t)sk_key(sk_index(&op->high, slot));
        const int32_t up = sk_get(&op->shift, slot) + 1 - shift;
        const int32_t doubled = up < 0 ? sk_shift_far(q, -up) : sk_shl(q, up & 31);
        *value = sk_centred(doubled, sk_get(&op->centre, slot));
        return sk_between(q, -sk_floor(minus_low, shift), sk_floor(high, shift));
    }
    return sk_encode(op, slot, used, sk_to_float(q, shift, 0), value);
}

SK_INLINE uint32_t sk_n_samples(const sk_input_op *op, uint32_t slot)
{
    return op->n_samples.count ? sk_index(&op->n_samples, slot) : 1u;
}

SK_INLINE uint32_t sk_column(const sk_input_op *op, uint32_t slot, uint32_t sample)
{
    const uint32_t first = sk_index(&op->column, slot);
    return op->stride.count ? first + sample * sk_index(&op->stride, slot) : first;
}

SK_INLINE uint32_t sk_input_size(const sk_input_op *op, uint32_t n_columns)
{
    const sk_table *const per_slot[] = {
        &op->encoding,   &op->low,       &op->high,   &op->clip_low, &op->clip_high,
        &op->missing,    &op->sentinel,  &op->fill,   &op->shift,    &op->centre,
        &op->log_offset, &op->first_cut, &op->n_cuts,
    };
    const uint32_t n_slots = op->column.count;
    uint32_t i, n_out = 0;
    if (op->n_samples.count != op->stride.count) return 0;
    if (op->n_samples.count && op->n_samples.count != n_slots) return 0;
    for (i = 0; i < sizeof per_slot / sizeof *per_slot; i++) {
        if (per_slot[i]->count != n_slots) return 0;
    }
    for (i = 0; i < n_slots; i++) {
        if (sk_index(&op->column, i) >= n_columns) return 0;
        if (sk_column(op, i, sk_n_samples(op, i) - 1u) >= n_columns) return 0;
        if ((n_out += sk_n_samples(op, i)) > SK_MAX_WIDTH) return 0;
        if (sk_index(&op->first_cut, i) + sk_index(&op->n_cuts, i) > op->cuts.count) return 0;
        if (sk_get(&op->encoding, i) != SK_ENCODING_LOG) continue;
        if (!sk_covers(&op->log2, op->log2_shift, SK_LOG_BITS)) return 0;
        if (sk_index(&op->shift, i) >= SK_LOG_BITS) return 0;
    }
    return n_out;
}

#endif
