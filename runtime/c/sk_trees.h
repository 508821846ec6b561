/* Decision trees. Splits stand in preorder, so the sizes of left subtrees fix a tree's shape. */
#ifndef SK_TREES_H
#define SK_TREES_H

#include "sk_leaves.h"

SK_INLINE int sk_in_set(const sk_table *sets, int32_t cut, int32_t value)
{
    const uint32_t flag = (uint32_t)cut + 1u + (uint32_t)value;
    return flag < sets->count && sk_get(sets, flag);
}

SK_INLINE int sk_goes_left(const sk_trees_op *op, uint32_t split, const int32_t *x)
{
    const int32_t value = x[sk_get(&op->slot, split)];
    const int32_t test = sk_get(&op->test, split), cut = sk_get(&op->cut, split);
    if (op->sets.count && test == SK_TEST_SET) return sk_in_set(&op->sets, cut, value);
    return !sk_is_above(value, test, cut);
}

/* Limited to the subtree, so that no file can lead a walk out of its tables. */
SK_INLINE uint32_t sk_left_size(const sk_trees_op *op, uint32_t split, uint32_t size)
{
    return sk_least(sk_index(&op->left_size, split), size - 1u);
}

/* y = bias + one leaf of each tree */
SK_INLINE void sk_trees(const sk_trees_op *op, const int32_t *x, int32_t *y, int wide)
{
    uint32_t tree, root = 0;
    (void)wide;
    sk_start_sums(&op->bias, y);
    for (tree = 0; tree < op->sizes.count; tree++) {
        uint32_t split = root, leaf = root + tree, size = sk_index(&op->sizes, tree);
        root += size;
        while (size) {
            const uint32_t left_size = sk_left_size(op, split, size);
            if (sk_goes_left(op, split++, x)) {
                size = left_size;
            } else {
                split += left_size;
                leaf += left_size + 1u;
                size -= left_size + 1u;
            }
        }
        sk_add_leaf(&op->leaves, op->leaf_width, leaf, y + sk_get(&op->first_output, tree));
    }
}

SK_INLINE uint32_t sk_trees_size(const sk_trees_op *op, uint32_t n_in)
{
    const uint32_t n_trees = op->sizes.count, n_splits = op->slot.count;
    uint64_t in_trees = 0;
    uint32_t tree;
    for (tree = 0; tree < n_trees; tree++) in_trees += sk_index(&op->sizes, tree);
    if (!n_trees || op->first_output.count != n_trees || in_trees != n_splits) return 0;
    if (op->test.count != n_splits || op->cut.count != n_splits) return 0;
    if (op->left_size.count != n_splits) return 0;
    if (!sk_has_shape(&op->leaves, n_splits + n_trees, (uint32_t)op->leaf_width)) return 0;
    if (!sk_all_within(&op->first_output, 0, op->n_out - op->leaf_width)) return 0;
    if (!sk_all_within(&op->slot, 0, (int32_t)n_in - 1)) return 0;
    if (!op->sets.count && !sk_all_within(&op->test, SK_TEST_UNSIGNED, SK_TEST_SIGNED)) return 0;
    return op->bias.count == (uint32_t)op->n_out ? op->bias.count : 0;
}

#endif
