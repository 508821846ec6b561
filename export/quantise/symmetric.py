"""Forests whose trees make one test for each level, and so need neither branches nor a shape."""

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.limits import DEEPEST_SYMMETRIC
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.trees import Test, Trees

FEWEST_LEVELS = 2  # in the deepest tree: a stump is cheaper as a branch


def level_splits(trees: Trees) -> Ints | None:
    """The first split of each level of each tree, if it stands for all of that level."""
    if trees.leaf_width < trees.n_out or (trees.test == Test.SET).any():
        return None
    first_of_tree = np.repeat(trees.first_split, trees.sizes)
    firsts = []
    for depth, (splits, sizes) in enumerate(trees.levels()):
        first = first_of_tree[splits] + depth  # in preorder, the leftmost path comes first
        are_even = (2 * trees.left_size[splits] + 1 == sizes).all()
        tables = trees.slot, trees.test, trees.cut
        if not (are_even and all((table[splits] == table[first]).all() for table in tables)):
            return None
        firsts.append(first)
    suits = FEWEST_LEVELS <= len(firsts) <= DEEPEST_SYMMETRIC
    return np.unique(np.concatenate(firsts)) if suits else None


def cheapest_form(trees: Trees) -> Trees | SymmetricTrees:
    if (splits := level_splits(trees)) is None:
        return trees
    depths = np.log2(trees.sizes + 1).astype(np.int32)
    tests = trees.slot[splits], trees.test[splits], trees.cut[splits]
    # The leaves start at 0. About 0, they fill a table of signed numbers.
    middle = (np.maximum.reduceat(trees.leaf_rows, trees.first_leaf) + 1) // 2
    leaves = trees.leaf_rows - np.repeat(middle, trees.sizes + 1, axis=0)
    bias = trees.bias + middle.sum(axis=0)
    return SymmetricTrees(trees.n_out, depths, *tests, leaves.ravel(), bias)
