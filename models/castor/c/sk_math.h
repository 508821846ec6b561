/* Integer primitives of stationkit's kernels: tables, curves, and floats handled as bits.
 *
 * Sums wrap, as unsigned numbers do. The exporter proves that they never need to, and a damaged
 * model then gives a wrong number rather than undefined behaviour.
 *
 * Each layer has a header sk_NAME.h with two functions:
 * - sk_NAME(op, inputs..., results, wide) is its plain kernel. `wide` asks for 64-bit sums.
 * - sk_NAME_size(op, input sizes...) gives the number of its results, or 0 if the kernel could
 *   read or write out of bounds. The limits of single fields have been checked before.
 */
#ifndef SK_MATH_H
#define SK_MATH_H

#include <limits.h>
#include <stdint.h>

#include "sk_ops.h"

#define SK_RUNTIME_VERSION 2

#if INT_MAX < 2147483647
#error "stationkit's kernels need an int of at least 32 bits"
#endif
typedef char sk_needs_arithmetic_shifts[(-3 >> 1) == -2 && (int32_t)0xFFFFFFFFu == -1 ? 1 : -1];

/* SK_INLINE functions take constant descriptors, so inlining specialises them to the model.
 * Under SK_OPTIMIZE_SIZE the layers share one copy of each SK_KERNEL instead. */
#if defined(__GNUC__) && defined(__OPTIMIZE__) /* unoptimised, inlining adds up stack frames */
#define SK_INLINE static inline __attribute__((always_inline, unused))
#else
#define SK_INLINE static inline
#endif

#ifdef __GNUC__
#define SK_SHARED static __attribute__((noinline, unused))
#define SK_LIKELY(condition) __builtin_expect(!!(condition), 1)
/* Has values stored at once. It also keeps a loop from becoming memcpy, which bare metal lacks. */
#define SK_FLUSH() __asm__("" ::: "memory")
#else
#define SK_SHARED static inline
#define SK_LIKELY(condition) (condition)
#define SK_FLUSH() ((void)0)
#endif

/* Keeps what a value was made of from spreading into each of its uses. */
#ifdef __GNUC__
#define SK_IN_REGISTER(value) __asm__("" : "+r"(value))
#else
#define SK_IN_REGISTER(value) ((void)0)
#endif

/* Keeps a sum from being regrouped, and its inputs in memory, where registers are few. */
#if defined(__GNUC__) && defined(__thumb__) && !defined(__thumb2__)
#define SK_IN_ORDER(value) __asm__ volatile("" : "+l"(value) : : "memory")
#else
#define SK_IN_ORDER(value) ((void)0)
#endif

#if defined(SK_OPTIMIZE_SIZE) && defined(__GNUC__)
#define SK_KERNEL static __attribute__((unused))
#define SK_HELPER SK_SHARED
#else
#define SK_KERNEL SK_INLINE
#define SK_HELPER SK_INLINE
#endif

#if !defined(SK_OPTIMIZE_SIZE) && defined(__OPTIMIZE__) && __GNUC__ >= 8
#define SK_UNROLL _Pragma("GCC unroll 32")
#else
#define SK_UNROLL /* clang unrolls short loops by itself */
#endif

/* For loops over neurons, which SK_OPTIMIZE_BALANCED keeps rolled up. */
#if defined(SK_OPTIMIZE_BALANCED) && defined(__clang__)
#define SK_UNROLL_FEW _Pragma("nounroll")
#elif defined(SK_OPTIMIZE_BALANCED) && __GNUC__ >= 8
#define SK_UNROLL_FEW _Pragma("GCC unroll 1")
#elif !defined(SK_OPTIMIZE_SIZE) && defined(__OPTIMIZE__) && __GNUC__ >= 8
#define SK_UNROLL_FEW _Pragma("GCC unroll 8")
#else
#define SK_UNROLL_FEW
#endif

#define SK_INFINITY 0x7F800000u
#define SK_NAN 0x7FC00000u
#define SK_EXP_MASK ((1u << SK_EXP_BITS) - 1u)

/* Values of `bits` for a table that is a plain array. */
enum { SK_INT8 = -8, SK_INT16 = -16, SK_INT32 = -32 };

SK_INLINE int32_t sk_add(int32_t a, int32_t b) { return (int32_t)((uint32_t)a + (uint32_t)b); }
SK_INLINE int32_t sk_sub(int32_t a, int32_t b) { return (int32_t)((uint32_t)a - (uint32_t)b); }
SK_INLINE int32_t sk_mul(int32_t a, int32_t b) { return (int32_t)((uint32_t)a * (uint32_t)b); }
SK_INLINE int32_t sk_shl(int32_t a, int32_t n) { return (int32_t)((uint32_t)a << n); }
SK_INLINE int64_t sk_add64(int64_t a, int64_t b) { return (int64_t)((uint64_t)a + (uint64_t)b); }
SK_INLINE uint32_t sk_least(uint32_t a, uint32_t b) { return a < b ? a : b; }

/* Thumb-1 multiplies only to 32 bits. Four products of halves cost half of the library's routine.
 */
SK_INLINE int64_t sk_product(int32_t a, int32_t b)
{
#if defined(__thumb__) && !defined(__thumb2__)
    const int32_t a_low = (uint16_t)a, a_high = a >> 16, b_low = (uint16_t)b, b_high = b >> 16;
    const uint32_t low = (uint32_t)a_low * (uint32_t)b_low;
    const int32_t cross = a_high * b_low + (int32_t)(low >> 16);
    const int32_t middle = a_low * b_high + (int32_t)(uint16_t)cross;
    const int32_t high = a_high * b_high + (cross >> 16) + (middle >> 16);
    return (int64_t)((uint64_t)(uint32_t)high << 32 | (uint32_t)sk_mul(a, b));
#else
    return (int64_t)a * b;
#endif
}

SK_INLINE int32_t sk_clamp(int32_t value, int32_t low, int32_t high)
{
    value = value < low ? low : value;
    return value > high ? high : value;
}

/* 1 <= bits <= 32. */
SK_HELPER uint32_t sk_unpack(const uint32_t *words, uint32_t bits, uint32_t index)
{
    const uint32_t at = index * bits, skip = at & 31u;
    uint32_t field = words[at >> 5] >> skip;
    if (skip + bits > 32u) field |= words[(at >> 5) + 1u] << (32u - skip);
    return field << (32u - bits) >> (32u - bits);
}

SK_INLINE int32_t sk_get(const sk_table *table, uint32_t index)
{
    if (table->bits == 0) return table->base;
#ifndef SK_OPTIMIZE_SIZE
    if (table->bits == SK_INT8) return ((const int8_t *)table->data)[index];
    if (table->bits == SK_INT16) return ((const int16_t *)table->data)[index];
    if (table->bits == SK_INT32) return ((const int32_t *)table->data)[index];
#endif
    return (int32_t)((uint32_t)table->base +
                     sk_unpack((const uint32_t *)table->data, (uint32_t)table->bits, index));
}

SK_INLINE uint32_t sk_index(const sk_table *table, uint32_t index)
{
    return (uint32_t)sk_get(table, index);
}

SK_INLINE int sk_has_shape(const sk_table *table, uint32_t rows, uint32_t columns)
{
    return table->count == (uint64_t)rows * columns;
}

SK_INLINE int sk_all_within(const sk_table *table, int32_t low, int32_t high)
{
    uint32_t i;
    for (i = 0; i < table->count; i++) {
        const int32_t entry = sk_get(table, i);
        if (entry < low || entry > high) return 0;
    }
    return 1;
}

/* Whether a curve has a point at every 2^shift from 0 to 2^domain_bits. */
SK_INLINE int sk_covers(const sk_table *curve, int32_t shift, int32_t domain_bits)
{
    return curve->count == (1u << (domain_bits - shift)) + 1u;
}

/* The line from entry `segment` to the next, which lies 2^shift further, at `along`. */
SK_INLINE int32_t sk_line(const sk_table *values, uint32_t segment, int32_t along, int32_t shift,
                          int wide)
{
    const int32_t from = sk_get(values, segment);
    const int32_t rise = sk_sub(sk_get(values, segment + 1u), from);
    if (wide) return sk_add(from, (int32_t)(sk_product(rise, along) >> shift));
    return sk_add(from, sk_mul(rise, along) >> shift);
}

/* A curve at a point inside its table. */
SK_INLINE int32_t sk_curve(const sk_table *values, int32_t shift, uint32_t u)
{
    return sk_line(values, u >> shift, (int32_t)(u & ((1u << shift) - 1u)), shift, 0);
}

/* 2^-u, for u <= SK_EXP_LIMIT with 20 fractional bits, in the format of the table. */
SK_INLINE int32_t sk_exp2(const sk_table *values, int32_t shift, uint32_t u)
{
    return sk_curve(values, shift, u & SK_EXP_MASK) >> (u >> SK_EXP_BITS);
}

/* ---- Floats, by their bits ---- */

#ifdef __GNUC__
typedef uint32_t __attribute__((may_alias)) sk_any_word;
SK_INLINE uint32_t sk_load(const float *x) { return *(const sk_any_word *)x; }
SK_INLINE void sk_store(float *y, uint32_t bits) { *(sk_any_word *)y = bits; }
#else
typedef union {
    float value;
    uint32_t bits;
} sk_float;
SK_INLINE uint32_t sk_load(const float *x) { return ((const sk_float *)x)->bits; }
SK_INLINE void sk_store(float *y, uint32_t bits) { ((sk_float *)y)->bits = bits; }
#endif

/* An integer in the order of the floats. The same function turns a key back into bits. */
SK_INLINE int32_t sk_key(uint32_t bits)
{
    return (int32_t)(bits ^ (uint32_t)((int32_t)bits >> 31) >> 1);
}

SK_INLINE int32_t sk_exponent(uint32_t bits) { return (int32_t)(bits << 1 >> 24); }

/* The signed mantissa, with its leading one at bit 30. Zero and subnormals get that one too:
 * every caller shifts them away. */
SK_INLINE int32_t sk_mantissa(uint32_t bits)
{
    const uint32_t sign = (uint32_t)((int32_t)bits >> 31);
    return (int32_t)((((bits << 8 | 0x80000000u) >> 1) ^ sign) - sign);
}

/* value >> count, for a count up to 255. Arm's shifts take these as they are. */
SK_INLINE int32_t sk_shift_far(int32_t value, int32_t count)
{
#if defined(__GNUC__) && defined(__thumb__)
    if (!__builtin_constant_p(count)) {
        __asm__(".syntax unified\n\tasrs %0, %0, %1" : "+l"(value) : "l"(count) : "cc");
        return value;
    }
#endif
    return value >> sk_least((uint32_t)count, 31u);
}

/* floor(x * 2^shift), for |x| * 2^shift < 2^31. Minus zero gives -1. */
SK_INLINE int32_t sk_floor(uint32_t bits, int32_t shift)
{
    return sk_shift_far(sk_mantissa(bits), 157 - shift - sk_exponent(bits));
}

/* Shifts a value that is not zero left until its top bit is set, and returns the count. */
SK_INLINE uint32_t sk_normalise(uint32_t *value)
{
#if defined(__GNUC__) && (defined(__ARM_FEATURE_CLZ) || !(defined(__arm__) || defined(__riscv)))
    const uint32_t count = (uint32_t)__builtin_clz(*value);
    *value <<= count;
#else
    uint32_t count = 0, step;
    SK_UNROLL
    for (step = 16; step; step >>= 1) {
        if (!(*value >> (32u - step))) {
            *value <<= step;
            count += step;
        }
    }
#endif
    return count;
}

/* Rounds a value that has one fractional bit too many, and takes the centre off. */
SK_INLINE int32_t sk_centred(int32_t doubled, int32_t centre)
{
    return sk_add(doubled, sk_sub(1, sk_shl(centre, 1))) >> 1;
}

/* The bits of q * 2^-shift, which must be zero or a normal float. Ties round to even; `exact`
 * promises |q| <= 2^24, where nothing needs rounding. */
SK_INLINE uint32_t sk_to_float(int32_t q, int32_t shift, int exact)
{
    uint32_t size = q < 0 ? 0u - (uint32_t)q : (uint32_t)q, bits;
    if (!SK_LIKELY(size)) return 0;
    bits = ((uint32_t)(157 - shift) - sk_normalise(&size)) << 23;
    bits += size >> 8;
    if (!exact) bits += ((size & 0xFFu) + 0x7Fu + (bits & 1u)) >> 8;
    return bits | ((uint32_t)q & 0x80000000u);
}

/* a + b as IEEE 754 rounds it. b is zero or at least 2^-90, and the sum is zero or normal. */
SK_INLINE uint32_t sk_float_add(uint32_t a, uint32_t b)
{
    const uint32_t large = a << 1 > b << 1 ? a : b, small = a ^ b ^ large;
    const int32_t apart = sk_clamp(sk_exponent(large) - sk_exponent(small), 0, 31);
    const int32_t addend = sk_mantissa(small) >> 1;
    /* The lowest bit remembers whether the shift lost any, which decides a near tie. */
    const int32_t aligned = addend >> apart | (((uint32_t)addend & ((1u << apart) - 1u)) != 0u);
    if (!b) return a;
    return sk_to_float((sk_mantissa(large) >> 1) + aligned, 156 - sk_exponent(large), 0);
}

#endif
