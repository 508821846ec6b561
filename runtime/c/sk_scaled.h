/* Scaled values: integers that share an exponent, which stands behind the last of them.
 *
 * A layer that gives one has a third function, sk_NAME_sums, which leaves 32-bit sums and returns
 * their sk_totals. sk_rescale rounds them.
 *
 * These kernels compute in sk_word. That is one integer, except on the host, which defines it and
 * the few functions below as a vector with a lane for each row.
 */
#ifndef SK_SCALED_H
#define SK_SCALED_H

#include "sk_math.h"

/* The interpreter has no constants to specialise these to, so it keeps one copy of each. */
#ifdef SK_FIELD
#define SK_BULKY SK_SHARED
#else
#define SK_BULKY SK_INLINE
#endif

#ifndef SK_WORDS_ARE_LANES
typedef int32_t sk_word;
typedef uint32_t sk_bits;
typedef int64_t sk_long;
typedef uint64_t sk_long_bits;

SK_INLINE sk_long sk_long_product(sk_word a, sk_word b) { return sk_product(a, b); }
SK_BULKY sk_word sk_long_down(sk_long value, sk_word shift) { return (sk_word)(value >> shift); }
SK_BULKY sk_word sk_pick(const sk_table *table, sk_word at) { return sk_get(table, (uint32_t)at); }

/* Entry `at`, and the rise from there to the next. */
SK_INLINE sk_word sk_pick_segment(const sk_table *table, sk_word at, sk_word *rise)
{
    const sk_word from = sk_pick(table, at);
    *rise = sk_sub(sk_pick(table, at + 1), from);
    return from;
}

SK_INLINE sk_word sk_bit_length(sk_word size)
{
    uint32_t bits = (uint32_t)size;
    return size ? 32 - (sk_word)sk_normalise(&bits) : 0;
}
#endif

SK_INLINE sk_word sk_plus(sk_word a, sk_word b) { return (sk_word)((sk_bits)a + (sk_bits)b); }
SK_INLINE sk_word sk_minus(sk_word a, sk_word b) { return (sk_word)((sk_bits)a - (sk_bits)b); }
SK_INLINE sk_word sk_times(sk_word a, sk_word b) { return (sk_word)((sk_bits)a * (sk_bits)b); }
SK_INLINE sk_word sk_up(sk_word a, sk_word n) { return (sk_word)((sk_bits)a << (sk_bits)n); }
SK_INLINE sk_word sk_max(sk_word a, sk_word b) { return a > b ? a : b; }
SK_INLINE sk_word sk_min(sk_word a, sk_word b) { return a < b ? a : b; }
SK_INLINE sk_word sk_size(sk_word a) { return a ^ a >> 31; } /* one short for a negative number */

SK_INLINE sk_long sk_long_plus(sk_long a, sk_long b)
{
    return (sk_long)((sk_long_bits)a + (sk_long_bits)b);
}

/* A shift that does the same as any longer one. */
SK_INLINE sk_word sk_capped(sk_word shift, int wide) { return sk_min(shift, wide ? 63 : 31); }

/* a * b >> shift, for a shift that is capped. */
SK_BULKY sk_word sk_term(sk_word a, sk_word b, sk_word shift, int wide)
{
    return wide ? sk_long_down(sk_long_product(a, b), shift) : sk_times(a, b) >> shift;
}

/* value / 2^shift to the nearest integer, for a shift from 1 to 31. */
SK_INLINE sk_word sk_rounded(sk_word value, sk_word shift)
{
    return sk_plus(value >> (shift - 1), 1) >> 1;
}

/* value * 2^exponent, rounded down, and no further out than SK_FIXED_LIMIT. */
SK_BULKY sk_word sk_fixed(sk_word value, sk_word exponent)
{
    const sk_word up = sk_min(sk_max(exponent, 0), 29), limit = (sk_word)SK_FIXED_LIMIT >> up;
    value >>= sk_capped(sk_max(-exponent, 0), 0);
    return sk_up(sk_min(sk_max(value, -limit), limit), up);
}

/* ---- Values in memory ---- */

#ifdef __GNUC__
typedef int16_t __attribute__((may_alias)) sk_short; /* it shares an arena with whole words */
#else
typedef int16_t sk_short;
#endif

typedef struct {
    const void *start;
    int are_short;
} sk_values;

SK_INLINE sk_values sk_words(const sk_word *start)
{
    const sk_values values = {start, 0};
    return values;
}

SK_INLINE sk_values sk_shorts(const sk_short *start)
{
    const sk_values values = {start, 1};
    return values;
}

SK_INLINE sk_values sk_from(sk_values x, uint32_t i)
{
    if (x.are_short) return sk_shorts((const sk_short *)x.start + i);
    return sk_words((const sk_word *)x.start + i);
}

SK_INLINE sk_word sk_value(sk_values x, uint32_t i)
{
    if (x.are_short) return ((const sk_short *)x.start)[i];
    return ((const sk_word *)x.start)[i];
}

/* The mask keeps a damaged model's shifts defined. */
SK_INLINE sk_word sk_exponent_of(sk_values x, uint32_t count)
{
    return sk_value(x, count) & SK_MAX_EXPONENT;
}

/* A sum of products. Only the member that suits `wide` is used. */
typedef struct {
    sk_word narrow;
    sk_long wide;
} sk_sum;

SK_INLINE void sk_start_sum(sk_sum *sum, int32_t start)
{
    sum->narrow = start;
    sum->wide = start;
}

SK_INLINE void sk_add_product(sk_sum *sum, sk_word a, sk_word b, int wide)
{
    if (wide) sum->wide = sk_long_plus(sum->wide, sk_long_product(a, b));
    else sum->narrow = sk_plus(sum->narrow, sk_times(a, b));
}

SK_INLINE sk_word sk_total(const sk_sum *sum, int32_t shift, int wide)
{
    return wide ? sk_long_down(sum->wide, shift) : sum->narrow >> shift;
}

/* ---- From sums to a scaled value ---- */

typedef struct {
    sk_word exponent;
    sk_word sizes; /* of all the sums, ORed together */
} sk_totals;

SK_BULKY sk_totals sk_totals_of(const sk_word *sums, uint32_t count, sk_word exponent)
{
    sk_totals totals;
    uint32_t i;
    totals.exponent = exponent;
    totals.sizes = 0;
    for (i = 0; i < count; i++) totals.sizes |= sk_size(sums[i]);
    return totals;
}

/* How far the sums are shifted down. It also makes the exponent that of the result. */
SK_INLINE sk_word sk_rescale_shift(sk_totals *totals, int32_t bits, int32_t least)
{
    const int32_t least_size = bits > SK_SHORT_BITS ? 0 : 1 << (bits + SK_LEAST_RESCALE - 1);
    const sk_word needed = sk_bit_length(totals->sizes | least_size) - bits;
    const sk_word shift = sk_max(needed, least - totals->exponent);
    totals->exponent += shift - least;
    return least < 32 ? shift : sk_capped(shift, 0);
}

/* `y` may be the sums. */
SK_BULKY void sk_rescale(const sk_word *sums, uint32_t count, sk_totals totals, int32_t bits,
                         int32_t least, sk_word *y)
{
    const sk_word shift = sk_rescale_shift(&totals, bits, least);
    const sk_word down = sk_max(shift, SK_LEAST_RESCALE);
    uint32_t i;
    for (i = 0; i < count; i++) y[i] = sk_rounded(sk_up(sums[i], down - shift), down);
    y[count] = totals.exponent;
}

/* a * b, or a number beyond every limit if that is larger. */
SK_BULKY uint32_t sk_area(uint32_t a, uint32_t b)
{
    const uint64_t area = (uint64_t)a * b;
    return area < 1u << 30 ? (uint32_t)area : 1u << 30;
}

#endif
