"""The ranges of inputs that lead to the deepest leaves of a program's trees.

A deep leaf is costly, and often too narrow for a random search to fall into.
"""

from dataclasses import dataclass

import numpy as np

from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, from_keys
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.trees import Test, Trees
from stationkit.runtime.program import Program


@dataclass(frozen=True)
class Boxes:
    """[leaves, columns]"""

    low: Floats
    high: Floats


def deep_leaves(program: Program, count: int) -> Boxes:
    """About `count`, shared among the trees. Without branches, one box that holds everything."""
    trees = program.trees_on_columns
    if not isinstance(trees, Trees) or not len(trees.slot):
        return _everything(1, program.n_columns)
    parent, depth = _ancestry(trees)
    split = np.repeat(_deepest_splits(trees, depth, count // 2), 2)
    goes_right = np.arange(len(split)) % 2 == 1
    boxes, leaf = _everything(len(split), program.n_columns), np.arange(len(split))
    steps = []
    while len(split):
        steps.append(np.array([leaf, split, goes_right]))
        has_parent = parent[split] >= 0
        leaf, child = leaf[has_parent], split[has_parent]
        split = parent[child]
        goes_right = child == split + 1 + trees.left_size[split]
    _narrow(boxes, program.input, trees, np.hstack(steps))
    return boxes


def _everything(n_boxes: int, n_columns: int) -> Boxes:
    high = np.full((n_boxes, n_columns), FLOAT_MAX, np.float32)
    return Boxes(-high, high)


def _ancestry(trees: Trees) -> tuple[Ints, Ints]:
    """Each split's parent, or -1 for a root, and its depth."""
    parent, depth = np.full((2, len(trees.slot)), -1)
    for level, (split, size) in enumerate(trees.levels()):
        depth[split] = level
        left = trees.left_size[split]
        has_left, has_right = left > 0, left < size - 1
        parent[(split + 1)[has_left]] = split[has_left]
        parent[(split + 1 + left)[has_right]] = split[has_right]
    return parent, depth


def _deepest_splits(trees: Trees, depth: Ints, count: int) -> Ints:
    """The deepest of each tree, then the second deepest of each, and so on."""
    tree = np.repeat(np.arange(len(trees.sizes)), trees.sizes)
    by_depth = np.lexsort((-depth, tree))
    place_in_tree = np.arange(len(tree)) - trees.first_split[tree]
    return np.asarray(by_depth[np.argsort(place_in_tree, kind="stable")[:count]])


def _narrow(boxes: Boxes, op: Input, trees: Trees, steps: Ints) -> None:
    """Each step is a leaf, a split above it, and whether the way goes right there."""
    steps = steps[:, trees.test[steps[1]] != Test.SET]  # a set of categories is no range
    slots = trees.slot[steps[1]]
    for slot in np.unique(slots):
        leaf, split, goes_right = steps[:, slots == slot]
        last_left = _last_key_within(op, slot, trees.cut[split])
        right, column = goes_right == 1, op.column[slot]
        np.maximum.at(boxes.low[:, column], leaf[right], from_keys(last_left[right] + 1))
        np.minimum.at(boxes.high[:, column], leaf[~right], from_keys(last_left[~right]))


def _last_key_within(op: Input, slot: int, cuts: Ints) -> Ints:
    """For each cut, the largest accepted value that is encoded as no more, by bisection."""
    low = np.full(len(cuts), int(op.low[slot]))
    high = np.full(len(cuts), int(op.high[slot]))
    while (low < high).any():
        middle = (low + high + 1) // 2
        is_within = op.encode_keys(slot, middle) <= cuts
        low = np.where(is_within, middle, low)
        high = np.where(is_within, high, middle - 1)
    return low
