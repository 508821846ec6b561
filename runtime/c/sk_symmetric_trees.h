/* Trees with one test for each level. The tests are the bits of a leaf's number. */
#ifndef SK_SYMMETRIC_TREES_H
#define SK_SYMMETRIC_TREES_H

#include "sk_leaves.h"

/* 2 * leaf + (x >= least). Arm adds a comparison's carry, which compilers do not find.
 * Unless it is volatile, they keep tests that trees share, at more cost than repeating them. */
SK_INLINE uint32_t sk_next_bit(uint32_t leaf, uint32_t x, uint32_t least)
{
#if defined(__GNUC__) && defined(__thumb__) && !defined(__thumb2__)
    __asm__ volatile(".syntax unified\n\tcmp %1, %2\n\tadcs %0, %0"
                     : "+l"(leaf)
                     : "l"(x), "lI"(least)
                     : "cc");
#elif defined(__GNUC__) && defined(__arm__)
    __asm__ volatile("cmp %1, %2\n\tadcs %0, %0, %0" : "+r"(leaf) : "r"(x), "rI"(least) : "cc");
#else
    leaf += leaf + (x >= least);
#endif
    return leaf;
}

/* Adds at once, or compilers hold many leaves back on the stack. */
SK_INLINE int32_t sk_plus_leaf(int32_t sum, const sk_table *leaves, uint32_t leaf)
{
    sum += sk_get(leaves, leaf);
#ifdef __GNUC__
    __asm__ volatile("" : "+r"(sum));
#endif
    return sum;
}

/* y = bias + one leaf of each tree */
SK_INLINE void sk_symmetric_trees(const sk_symmetric_trees_op *op, const int32_t *x, int32_t *y,
                                  int wide)
{
    uint32_t tree, level = 0, first_leaf = 0;
    (void)wide;
    sk_start_sums(&op->bias, y);
    for (tree = 0; tree < op->depths.count; tree++) {
        const uint32_t depth = sk_index(&op->depths, tree), end = level + depth;
        uint32_t leaf = 0;
        for (; level < end; level++) {
            const int32_t value = x[sk_get(&op->slot, level)];
            leaf += leaf + sk_is_above(value, sk_get(&op->test, level), sk_get(&op->cut, level));
        }
        sk_add_leaf(&op->leaves, op->n_out, first_leaf + leaf, y);
        first_leaf += 1u << depth;
    }
}

SK_INLINE uint32_t sk_symmetric_trees_size(const sk_symmetric_trees_op *op, uint32_t n_in)
{
    uint64_t n_levels = 0, n_leaves = 0;
    uint32_t tree;
    for (tree = 0; tree < op->depths.count; tree++) {
        n_levels += sk_index(&op->depths, tree);
        n_leaves += 1u << sk_index(&op->depths, tree);
    }
    if (!n_leaves || n_leaves > SK_MAX_TABLE || op->slot.count != n_levels) return 0;
    if (op->test.count != n_levels || op->cut.count != n_levels) return 0;
    if (!sk_has_shape(&op->leaves, (uint32_t)n_leaves, (uint32_t)op->n_out)) return 0;
    if (!sk_all_within(&op->slot, 0, (int32_t)n_in - 1)) return 0;
    return op->bias.count == (uint32_t)op->n_out ? op->bias.count : 0;
}

#endif
