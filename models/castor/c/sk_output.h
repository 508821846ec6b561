/* The end of a program: integers to floats. */
#ifndef SK_OUTPUT_H
#define SK_OUTPUT_H

#include "sk_math.h"

/* The integer behind output i. */
SK_INLINE int32_t sk_output_value(const sk_output_op *op, const int32_t *x, uint32_t i)
{
    if (!op->one) return x[i];
    return i ? x[0] : sk_sub(op->one, x[0]);
}

SK_INLINE int32_t sk_output_exponent(const sk_output_op *op, const int32_t *x)
{
    return op->scaled ? x[op->n_out] & SK_MAX_EXPONENT : 0;
}

/* Sets the bits of output i from its integer, or returns 0 if that is beyond a float. */
SK_INLINE int sk_decode(const sk_output_op *op, uint32_t i, int32_t q, int32_t exponent, int exact,
                        uint32_t *bits)
{
    const int32_t shift = sk_get(&op->shift, i);
    if (op->exp2.count) {
        const int32_t top = sk_shl(SK_HIGHEST_POWER, shift);
        const uint32_t u = (uint32_t)(top - sk_clamp(q, sk_shl(SK_LOWEST_POWER, shift), top))
                           << (SK_EXP_BITS - shift);
        const int32_t mantissa = sk_curve(&op->exp2, op->exp2_shift, u & SK_EXP_MASK);
        const int32_t minus_power = (int32_t)(u >> SK_EXP_BITS) - SK_HIGHEST_POWER;
        const uint32_t power = sk_to_float(mantissa, minus_power + SK_MANTISSA_BITS, 1);
        *bits = sk_float_add(power, sk_index(&op->offset, i));
        return q <= top;
    }
    *bits = sk_to_float(q, shift - exponent, exact);
    return !op->scaled || exponent - shift <= SK_HIGHEST_OUTPUT_EXPONENT;
}

SK_INLINE int sk_flag_outputs(const sk_output_op *op, int status, float *y)
{
    uint32_t i;
    for (i = 0; status && i < (uint32_t)op->n_out; i++) sk_store(y + i, SK_NAN);
    return status;
}

SK_INLINE int sk_flag_fixed_outputs(const sk_output_op *op, int status, int32_t *y)
{
    uint32_t i;
    for (i = 0; status && i < (uint32_t)op->n_out; i++) {
        y[i] = 0;
        SK_FLUSH();
    }
    return status;
}

/* Turns the last layer's integers into the outputs, unless `status` already says otherwise. */
SK_INLINE int sk_output(const sk_output_op *op, int status, const int32_t *x, int exact, float *y)
{
    uint32_t i, bits;
    if (SK_LIKELY(!status)) {
        SK_UNROLL
        for (i = 0; i < (uint32_t)op->n_out; i++) {
            const int32_t q = sk_output_value(op, x, i);
            if (!sk_decode(op, i, q, sk_output_exponent(op, x), exact, &bits)) {
                status = SK_OUTPUT_OVERFLOW;
            }
            sk_store(y + i, bits);
        }
    }
    return sk_flag_outputs(op, status, y);
}

/* sk_output in fixed point: y[i] * 2^-shifts[i] is the float output. An exponential or a
 * scaled value is rounded to that format, and flagged if it does not fit. The outputs of a flagged
 * row are 0. */
SK_INLINE int sk_output_fixed(const sk_output_op *op, const int32_t *x, int exact,
                              const int8_t *shifts, int32_t *y)
{
    uint32_t i, bits;
    int status = 0;
    for (i = 0; !status && i < (uint32_t)op->n_out; i++) {
        y[i] = sk_output_value(op, x, i);
        if (exact && !op->exp2.count && !op->scaled) continue;
        if (!sk_decode(op, i, y[i], sk_output_exponent(op, x), exact, &bits) ||
            sk_exponent(bits) + shifts[i] > 157) {
            status = SK_OUTPUT_OVERFLOW;
        } else if (sk_exponent(bits) + shifts[i] > 150) {
            y[i] = sk_floor(bits, shifts[i]);
        } else {
            y[i] = sk_centred(sk_floor(bits, shifts[i] + 1), 0);
        }
    }
    return sk_flag_fixed_outputs(op, status, y);
}

SK_INLINE uint32_t sk_output_size(const sk_output_op *op, uint32_t n_in)
{
    const uint32_t n_out = (uint32_t)op->n_out;
    if (op->one ? n_in != 1u || n_out != 2u : n_in != n_out + (uint32_t)op->scaled) return 0;
    if (op->one && op->scaled) return 0;
    if (op->shift.count != n_out || op->offset.count != n_out) return 0;
    if (!op->exp2.count) return n_out;
    if (!sk_covers(&op->exp2, op->exp2_shift, SK_EXP_BITS)) return 0;
    return sk_all_within(&op->shift, 0, SK_EXP_BITS) ? n_out : 0;
}

#endif
