"""A forest's splits: their preorder, and their exact cuts on keys or ranks of the columns."""

from dataclasses import dataclass, replace

import numpy as np

from stationkit.export.ops.features import Feature
from stationkit.export.ops.forest import Forest
from stationkit.export.quantise.formats import integers
from stationkit.export.quantise.rules import Calibration, Signal
from stationkit.export.quantise.slots import Slot, assemble, new_slot
from stationkit.export.quantise.symmetric import level_splits
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import FLOAT_MAX, INFINITY_BITS, INT32_MAX, order_keys
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MISSING
from stationkit.runtime.ops.input import Encoding, Input
from stationkit.runtime.ops.trees import Test, Trees
from stationkit.runtime.program import Node
from stationkit.runtime.records import empty_table


@dataclass(frozen=True, eq=False)
class Preorder:
    """Where each of a forest's splits and leaves stands in the program's tables."""

    sizes: Ints
    splits: Ints  # the forest's number for each split, in preorder
    left_size: Ints
    leaves: Ints
    mean_depth: float  # of a leaf, weighted as if each split halved the rows


def preorder(_calibration: Calibration, node: Node[Forest]) -> Preorder:
    forest = node.op
    levels = [forest.roots[forest.roots >= 0]]
    while len(levels[-1]):
        children = np.r_[forest.left[levels[-1]], forest.right[levels[-1]]]
        levels.append(children[children >= 0])
    size = np.zeros(len(forest.left) + 1, np.int32)  # the last entry stands for every leaf
    for level in reversed(levels):
        size[level] = 1 + size[forest.left[level].clip(-1)] + size[forest.right[level].clip(-1)]
    sizes = size[forest.roots.clip(-1)]
    splits, left_size = np.empty((2, sizes.sum()), np.int32)
    leaves = np.empty(len(splits) + len(sizes), np.int32)
    reference, at = forest.roots, np.cumsum(sizes) - sizes
    first_leaf = at + np.arange(len(sizes))
    while len(reference):
        is_leaf = reference < 0
        leaves[first_leaf[is_leaf]] = ~reference[is_leaf]
        split, at, first_leaf = reference[~is_leaf], at[~is_leaf], first_leaf[~is_leaf]
        splits[at] = split
        left = left_size[at] = size[forest.left[split].clip(-1)]
        reference = np.r_[forest.left[split], forest.right[split]]
        at = np.r_[at + 1, at + 1 + left]
        first_leaf = np.r_[first_leaf, first_leaf + left + 1]
    depth = sum(len(level) * 0.5**d for d, level in enumerate(levels)) / len(sizes)
    return Preorder(sizes, splits, left_size, leaves, depth)


def _bare_trees(forest: Forest, order: Preorder) -> Trees:
    """The forest's shape. Cuts and leaves are still to come."""
    empty = empty_table()
    return Trees(
        n_out=len(forest.bias),
        leaf_width=forest.leaves.shape[1],
        sizes=order.sizes,
        first_output=forest.first_output.astype(np.int32),
        slot=forest.feature[order.splits].astype(np.int32),
        test=forest.missing_left[order.splits].astype(np.int32),
        cut=empty,
        left_size=order.left_size,
        sets=empty,
        leaves=empty,
        bias=empty,
    )


def ordered_input(calibration: Calibration, node: Node[Forest]) -> tuple[Input, Trees]:
    """The conversion for a forest that reads the columns, and the forest with its exact cuts."""
    forest, features = node.op, calibration.graph.features
    order = calibration.once(preorder, node)
    trees = _bare_trees(forest, order)
    keys = order_keys(forest.threshold[order.splits] + 0.0)
    by_feature = np.argsort(trees.slot, kind="stable")
    members = np.split(by_feature, np.searchsorted(trees.slot[by_feature], range(1, len(features))))
    distinct = [np.unique(keys[splits]) for splits in members]
    levels = None if forest.edges else level_splits(replace(trees, cut=keys))
    n_stored = len(keys if levels is None else levels)
    ranked = _ranks_pay([len(cuts) for cuts in distinct], n_stored, order, calibration.small)
    slots: list[Slot] = []
    sets: list[Ints] = []
    n_flags = 0
    slot, test, cut = trees.slot.copy(), trees.test.copy(), np.empty_like(keys)
    for index, (feature, splits) in enumerate(zip(features, members, strict=True)):
        slot[splits] = len(slots)
        if index in forest.edges:
            slots.append(_ordered_slot(feature, Encoding.RANK, order_keys(forest.edges[index])))
            n_pieces = len(forest.edges[index]) + 2
            test[splits], cut[splits] = Test.SET, n_flags + n_pieces * np.arange(len(splits))
            n_flags += n_pieces * len(splits)
            sets += [
                np.r_[forest.missing_left[s], forest.left_pieces[s]] for s in order.splits[splits]
            ]
        elif ranked:
            slots.append(_ordered_slot(feature, Encoding.RANK, distinct[index]))
            cut[splits] = np.searchsorted(distinct[index], keys[splits])
        else:
            # A key has 31 bits, so cuts on both sides of zero take a slot each.
            negative = keys[splits] < 0
            if not negative.all() or not len(splits):
                slots.append(_ordered_slot(feature, Encoding.KEY))
            if negative.any():
                slot[splits[negative]] = len(slots)
                slots.append(_ordered_slot(feature, Encoding.NEGATIVE_KEY))
            cut[splits] = keys[splits]
            cut[splits[negative]] += 1 + INFINITY_BITS
    if not any(each.missing for each in slots):
        test[test == Test.UNSIGNED] = Test.SIGNED  # a constant table takes no room
    flags = np.concatenate([empty_table(), *sets], dtype=np.int32)
    return assemble(slots), replace(trees, slot=slot, test=test, cut=cut, sets=flags)


def _ordered_slot(feature: Feature, encoding: Encoding, cuts: Ints | None = None) -> Slot:
    low, high = feature.accepts or (max(feature.lowest, -FLOAT_MAX), FLOAT_MAX)
    slot = new_slot(feature, encoding, low, high)
    return replace(slot, fill=MISSING, cuts=slot.cuts if cuts is None else cuts)


def _ranks_pay(n_cuts: list[int], n_stored: int, order: Preorder, small: bool) -> bool:
    """Whether to search each feature's cuts once, so that splits hold short ranks for long keys."""
    if small:
        key_bits, search_code_bits = 28, 1000
        saved = n_stored * (key_bits - max(n_cuts).bit_length())
        return saved > key_bits * sum(n_cuts) + search_code_bits
    # A rank that fits a byte is compared without a load. A step of the search takes about five.
    steps = sum(count.bit_length() for count in n_cuts)
    return max(n_cuts) <= 255 and len(order.sizes) * order.mean_depth > 5 * steps


def cuts_on_sums(forest: Forest, order: Preorder, x: Signal) -> Trees:
    """The forest behind a dense layer, whose results it compares as they are."""
    if forest.edges:
        raise StationkitError("only a forest that alone reads the columns can take categories")
    trees = _bare_trees(forest, order)
    real = (forest.threshold[order.splits] - x.zero[trees.slot]) / x.step[trees.slot]
    cut = integers(np.floor(real).clip(-INT32_MAX, INT32_MAX))
    return replace(trees, cut=cut, test=np.full_like(cut, Test.SIGNED))
