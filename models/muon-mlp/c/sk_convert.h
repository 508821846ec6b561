/* The two ends of a program: floats to integers, and integers to floats. */
#ifndef SK_CONVERT_H
#define SK_CONVERT_H

#include "sk_math.h"

enum { SK_LINEAR, SK_LOG, SK_KEY, SK_NEGATIVE_KEY, SK_RANK };
enum { SK_NAN_IS_MISSING = 1, SK_HAS_SENTINEL = 2 };
enum { SK_OUTPUT_OVERFLOW = -1 };

/* A set of encodings. Kernels that are told which ones occur leave the others out. */
#define SK_USES(encoding) (1u << (encoding))
#define SK_ANY_ENCODING 31u

/* Each table but `cuts` and `log2` has one entry for each slot. Limits and cuts are order keys. */
typedef struct {
    int32_t log2_shift;
    sk_table column, encoding, low, high, clip_low, clip_high, missing, sentinel, fill;
    sk_table shift, centre, log_offset, first_cut, n_cuts, cuts, log2;
} sk_input_op;

typedef struct {
    int32_t n_out, one, exp2_shift;
    sk_table shift, offset, exp2;
} sk_output_op;

SK_INLINE int sk_between(int32_t value, int32_t low, int32_t high)
{
    return (uint32_t)value - (uint32_t)low <= (uint32_t)high - (uint32_t)low;
}

/* Rounds a value that has one fractional bit too many, and takes the centre off. */
SK_INLINE int32_t sk_centred(int32_t doubled, int32_t centre)
{
    return sk_add(doubled, sk_sub(1, sk_shl(centre, 1))) >> 1;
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
    if (sk_encodes_as(op, slot, used, SK_RANK)) {
        const uint32_t first = sk_index(&op->first_cut, slot);
        return sk_rank(&op->cuts, first, sk_index(&op->n_cuts, slot), sk_key(bits));
    }
    if (sk_encodes_as(op, slot, used, SK_NEGATIVE_KEY)) {
        return (int32_t)(SK_INFINITY - (bits >> 31 ? bits & 0x7FFFFFFFu : 0u));
    }
    if (!(used & (SK_USES(SK_LINEAR) | SK_USES(SK_LOG))) || sk_encodes_as(op, slot, used, SK_KEY)) {
        return bits >> 31 ? 0 : (int32_t)bits;
    }
    if (sk_encodes_as(op, slot, used, SK_LOG)) {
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
    if (!(sk_get(&op->missing, slot) & SK_HAS_SENTINEL)) return 0;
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
        if (!(sk_get(&op->missing, slot) & SK_NAN_IS_MISSING)) return 0;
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

/* The status for a slot whose value is not accepted: its column, counted from 1. */
SK_INLINE int sk_rejected(const sk_input_op *op, uint32_t slot)
{
    return (int)sk_get(&op->column, slot) + 1;
}

/* The integer behind output i. */
SK_INLINE int32_t sk_output_value(const sk_output_op *op, const int32_t *x, uint32_t i)
{
    if (!op->one) return x[i];
    return i ? x[0] : sk_sub(op->one, x[0]);
}

/* Sets the bits of output i from its integer, or returns 0 if that is beyond a float. */
SK_INLINE int sk_decode(const sk_output_op *op, uint32_t i, int32_t q, int exact, uint32_t *bits)
{
    const int32_t shift = sk_get(&op->shift, i);
    if (op->exp2.count) {
        const int32_t top = sk_shl(126, shift);
        const uint32_t u = (uint32_t)(top - sk_clamp(q, sk_shl(-100, shift), top))
                           << (SK_EXP_BITS - shift);
        const int32_t mantissa = sk_curve(&op->exp2, op->exp2_shift, u & SK_EXP_MASK);
        const uint32_t power = sk_to_float(mantissa, (int32_t)(u >> SK_EXP_BITS) - 126 + 24, 1);
        *bits = sk_float_add(power, sk_index(&op->offset, i));
        return q <= top;
    }
    *bits = sk_to_float(q, shift, exact);
    return 1;
}

/* Turns the last layer's integers into the outputs, unless `status` already says otherwise. */
SK_INLINE int sk_output(const sk_output_op *op, int status, const int32_t *x, int exact, float *y)
{
    uint32_t i, bits;
    if (SK_LIKELY(!status)) {
        SK_UNROLL
        for (i = 0; i < (uint32_t)op->n_out; i++) {
            if (!sk_decode(op, i, sk_output_value(op, x, i), exact, &bits)) {
                status = SK_OUTPUT_OVERFLOW;
            }
            sk_store(y + i, bits);
        }
    }
    for (i = 0; status && i < (uint32_t)op->n_out; i++) sk_store(y + i, SK_NAN);
    return status;
}

/* sk_output in fixed point: y[i] * 2^-shifts[i] is the float output. An exponential is rounded to
 * that format, and flagged if it does not fit. The outputs of a flagged row are 0. */
SK_INLINE int sk_output_fixed(const sk_output_op *op, int status, const int32_t *x, int exact,
                              const int8_t *shifts, int32_t *y)
{
    uint32_t i, bits;
    for (i = 0; !status && i < (uint32_t)op->n_out; i++) {
        y[i] = sk_output_value(op, x, i);
        if (exact && !op->exp2.count) continue;
        if (!sk_decode(op, i, y[i], exact, &bits) || sk_exponent(bits) + shifts[i] > 157) {
            status = SK_OUTPUT_OVERFLOW;
        } else if (sk_exponent(bits) + shifts[i] > 150) {
            y[i] = sk_floor(bits, shifts[i]);
        } else {
            y[i] = sk_centred(sk_floor(bits, shifts[i] + 1), 0);
        }
    }
    for (i = 0; status && i < (uint32_t)op->n_out; i++) {
        y[i] = 0;
        SK_FLUSH();
    }
    return status;
}

#endif
