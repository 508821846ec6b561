/* The kernels of scaled values compute in sk_word, which here has a lane for each row of a block.
 */
#ifndef WORDS_H
#define WORDS_H

#include "lanes.h"

#define SK_WORDS_ARE_LANES

/* Unlike `lanes`, these take a plain number wherever one of them is due. */
typedef int32_t sk_word __attribute__((ext_vector_type(LANES), may_alias));
typedef uint32_t sk_bits __attribute__((ext_vector_type(LANES)));
typedef int64_t sk_long __attribute__((ext_vector_type(LANES)));
typedef uint64_t sk_long_bits __attribute__((ext_vector_type(LANES)));

SK_INLINE sk_long widened(sk_word a) { return __builtin_convertvector(a, sk_long); }
SK_INLINE sk_long sk_long_product(sk_word a, sk_word b) { return widened(a) * widened(b); }

SK_INLINE sk_word sk_long_down(sk_long value, sk_word shift)
{
    return __builtin_convertvector(value >> widened(shift), sk_word);
}

/* These two read unpacked tables. */
SK_INLINE sk_word sk_pick(const sk_table *table, sk_word at)
{
    sk_word picked = 0;
    for (int r = 0; r < LANES; r++) picked[r] = ((const int32_t *)table->data)[at[r]];
    return picked;
}

SK_INLINE sk_word sk_pick_segment(const sk_table *table, sk_word at, sk_word *rise)
{
    sk_long ends = 0; /* one load fetches both */
    for (int r = 0; r < LANES; r++) {
        int64_t both;
        memcpy(&both, (const int32_t *)table->data + at[r], sizeof both);
        ends[r] = both;
    }
    const sk_word from = sk_long_down(ends, 0);
    *rise = (sk_word)((sk_bits)sk_long_down(ends, 32) - (sk_bits)from);
    return from;
}

/* From the exponent of a float, which rounding cannot raise once the top bit stands alone. */
SK_INLINE sk_word sk_bit_length(sk_word size)
{
    typedef float floats __attribute__((ext_vector_type(LANES)));
    const sk_word bits = (sk_word) __builtin_convertvector(size & ~(size >> 1), floats);
    return size == 0 ? (sk_word)0 : (bits >> 23) - 126;
}

#endif
