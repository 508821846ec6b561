"""Forests: their shape in preorder, exact cuts on ordered inputs, and leaves in fixed point."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, log2, sqrt

import numpy as np

from stationkit.export.fidelity import Rules
from stationkit.export.graph import Feature, Forest
from stationkit.export.outliers import FEW
from stationkit.export.quantise.curves import probability_bits
from stationkit.export.quantise.inputs import Slot, assemble, new_slot
from stationkit.export.quantise.signal import Format, Precision, Signal, integers, trailing_zeros
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, order_keys

FLOAT32_STEP = 2.0**-24  # just below 1
THREE_DECADES = 1000


@dataclass(frozen=True, eq=False)
class Shape:
    """Where each of a forest's splits and leaves stands in the program's tables."""

    sizes: Ints
    splits: Ints  # the forest's number for each split, in preorder
    left_size: Ints
    leaves: Ints
    mean_depth: float  # of a leaf, weighted as if each split halved the rows


def preorder(forest: Forest) -> Shape:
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
    node, at = forest.roots, np.cumsum(sizes) - sizes
    first_leaf = at + np.arange(len(sizes))
    while len(node):
        leaves[first_leaf[node < 0]] = ~node[node < 0]
        node, at, first_leaf = (part[node >= 0] for part in (node, at, first_leaf))
        splits[at] = node
        left = left_size[at] = size[forest.left[node].clip(-1)]
        node = np.r_[forest.left[node], forest.right[node]]
        at, first_leaf = np.r_[at + 1, at + 1 + left], np.r_[first_leaf, first_leaf + left + 1]
    depth = sum(len(level) * 0.5**d for d, level in enumerate(levels)) / len(sizes)
    return Shape(sizes, splits, left_size, leaves, depth)


def bare_trees(forest: Forest, shape: Shape) -> p.Trees:
    """The forest's shape. Cuts and leaves are still to come."""
    empty = p.empty_table()
    return p.Trees(
        n_out=len(forest.bias),
        leaf_width=forest.leaves.shape[1],
        sizes=shape.sizes,
        first_output=forest.first_output.astype(np.int32),
        slot=forest.feature[shape.splits].astype(np.int32),
        test=forest.missing_left[shape.splits].astype(np.int32),
        cut=empty,
        left_size=shape.left_size,
        sets=empty,
        leaves=empty,
        bias=empty,
    )


def ordered_input(
    features: Sequence[Feature], forest: Forest, shape: Shape, small: bool
) -> tuple[p.Input, p.Trees]:
    """The conversion for a forest that reads the columns, and the forest with its exact cuts."""
    trees = bare_trees(forest, shape)
    keys = order_keys(forest.threshold[shape.splits] + 0.0)
    by_feature = np.argsort(trees.slot, kind="stable")
    members = np.split(by_feature, np.searchsorted(trees.slot[by_feature], range(1, len(features))))
    distinct = [np.unique(keys[own]) for own in members]
    ranked = _ranks_pay([len(cuts) for cuts in distinct], shape, small)
    slots: list[Slot] = []
    sets: list[Ints] = []
    n_flags = 0
    slot, test, cut = trees.slot.copy(), trees.test.copy(), np.empty_like(keys)
    for index, (feature, own) in enumerate(zip(features, members, strict=True)):
        slot[own] = len(slots)
        if index in forest.edges:
            slots.append(_ordered_slot(feature, p.Encoding.RANK, order_keys(forest.edges[index])))
            n_pieces = len(forest.edges[index]) + 2
            test[own], cut[own] = p.Test.SET, n_flags + n_pieces * np.arange(len(own))
            n_flags += n_pieces * len(own)
            sets += [
                np.r_[forest.missing_left[s], forest.left_pieces[s]] for s in shape.splits[own]
            ]
        elif ranked:
            slots.append(_ordered_slot(feature, p.Encoding.RANK, distinct[index]))
            cut[own] = np.searchsorted(distinct[index], keys[own])
        else:
            # A key has 31 bits, so cuts on both sides of zero take a slot each.
            negative = keys[own] < 0
            if not negative.all() or not len(own):
                slots.append(_ordered_slot(feature, p.Encoding.KEY))
            if negative.any():
                slot[own[negative]] = len(slots)
                slots.append(_ordered_slot(feature, p.Encoding.NEGATIVE_KEY))
            cut[own] = np.where(negative, keys[own].astype(np.int64) + 1 + 0x7F800000, keys[own])
    if not any(each.missing for each in slots):
        test[test == p.Test.UNSIGNED] = p.Test.SIGNED  # a constant table takes no room
    flags = np.concatenate([p.empty_table(), *sets], dtype=np.int32)
    return assemble(slots), replace(trees, slot=slot, test=test, cut=cut, sets=flags)


def _ordered_slot(feature: Feature, encoding: p.Encoding, cuts: Ints | None = None) -> Slot:
    low, high = feature.accepts or (max(feature.lowest, -FLOAT_MAX), FLOAT_MAX)
    slot = new_slot(feature, encoding, low, high)
    return replace(slot, fill=p.MISSING, cuts=slot.cuts if cuts is None else cuts)


def _ranks_pay(n_cuts: list[int], shape: Shape, small: bool) -> bool:
    """Whether to search each feature's cuts once, so that splits hold short ranks for long keys."""
    if small:
        key_bits, search_code_bits = 28, 1000
        saved = len(shape.splits) * (key_bits - max(n_cuts).bit_length())
        return saved > key_bits * sum(n_cuts) + search_code_bits
    # A rank that fits a byte is compared without a load. A step of the search takes about five.
    steps = sum(count.bit_length() for count in n_cuts)
    return max(n_cuts) <= 255 and len(shape.sizes) * shape.mean_depth > 5 * steps


def cut_signal(forest: Forest, shape: Shape, x: Signal) -> p.Trees:
    """The forest behind a dense layer, whose results it compares as they are."""
    trees = bare_trees(forest, shape)
    real = (forest.threshold[shape.splits] - x.zero[trees.slot]) / x.step[trees.slot]
    cut = integers(np.floor(real).clip(-p.INT32_MAX, p.INT32_MAX))
    return replace(trees, cut=cut, test=np.full_like(cut, p.Test.SIGNED))


def with_leaves(
    trees: p.Trees,
    forest: Forest,
    shape: Shape,
    scale: Floats,
    precision: Precision,
    wanted: Format,
    rules: Rules | None,
) -> tuple[p.Trees, Floats]:
    """Round the leaves so that their sum is off by `precision.error` of `scale`; and the step.

    `rules` are given where the sums are the model's outputs.
    """
    values = forest.leaves[shape.leaves] * forest.scale
    outputs = trees.first_output[:, None] + np.arange(trees.leaf_width)
    size = np.abs(forest.bias)
    np.add.at(size, outputs, np.maximum.reduceat(np.abs(values), trees.first_leaf))
    ideal = precision.error * scale * sqrt(12 * trees.n_out / outputs.size) / 2
    if rules is not None:
        ideal = np.minimum(ideal, _step_for_sizes(trees, values, forest.bias, rules))
    if wanted.steps == "common":
        ideal = np.full_like(ideal, ideal.min())
    step = Format("own" if wanted.steps == "free" else wanted.steps, 32, wanted.finest).step(
        np.maximum(ideal, size / 2.0**29.9)
    )
    leaves = integers(values / np.repeat(step[outputs], trees.sizes + 1, axis=0))
    return _from_lowest_leaf(trees, leaves, integers(forest.bias / step)), step


def keeping_small_values(rules: Rules, values: Floats) -> Rules:
    """Boosting may overshoot to below zero on values of many decades. Small ones still count."""
    low, high = np.quantile(np.abs(values), [FEW, 1 - FEW], axis=0)
    is_wide = (low > 0) & (high > THREE_DECADES * low)
    return replace(rules, least_sizes=np.minimum(rules.least_sizes, np.where(is_wide, low, np.inf)))


def _step_for_sizes(trees: p.Trees, values: Floats, bias: Floats, rules: Rules) -> Floats:
    """The step that keeps even the smallest output right to its size, whichever leaves give it."""
    outputs = trees.first_output[:, None] + np.arange(trees.leaf_width)
    lowest = bias.copy()
    np.add.at(lowest, outputs, np.minimum.reduceat(values, trees.first_leaf))
    is_held = np.isfinite(rules.least_sizes)
    least = np.where(
        is_held & (lowest > 0), np.minimum(lowest, rules.least_sizes), rules.least_sizes
    )
    # Each term is off by half a step at most. Many add up to six deviations of their sum at most.
    n_terms = outputs.size / trees.n_out + 1
    steps_off = min(n_terms / 2, 6 * sqrt(n_terms / 12))
    # Half of the tolerance is left to the original's own rounding, and a step may yet double.
    return np.asarray(least * rules.size_tolerance / 4 / steps_off)


def _from_lowest_leaf(trees: p.Trees, leaves: Ints, bias: Ints) -> p.Trees:
    """Move each tree's lowest leaf into the bias: what is left takes fewer bits."""
    rows = leaves.reshape(-1, trees.leaf_width)
    lowest = np.minimum.reduceat(rows, trees.first_leaf)
    np.add.at(bias, trees.first_output[:, None] + np.arange(trees.leaf_width), lowest)
    rows = rows - np.repeat(lowest, trees.sizes + 1, axis=0)
    return replace(trees, leaves=rows.ravel(), bias=bias)


def holds_shares(forest: Forest) -> bool:
    """Whether the forest averages class shares."""
    within = forest.leaves.min() >= 0 and forest.leaves.max() <= 1 and not forest.bias.any()
    return bool(within and forest.scale == 1 / len(forest.roots))


def with_shares(
    trees: p.Trees, forest: Forest, shape: Shape, scale: Floats, precision: Precision, rules: Rules
) -> tuple[list[p.Layer], Floats]:
    """Sum the shares, then divide: equal votes stay equal, and a unanimous one gives exactly 1."""
    n_trees = len(trees.sizes)
    shares = forest.leaves[shape.leaves]
    # If every leaf is right to its own size, in either column, so is their mean.
    rarer = np.minimum(shares, 1 - shares)
    least = max(
        float(rarer[rarer > 2 * FLOAT32_STEP].min(initial=1.0)), float(rules.least_sizes.min())
    )
    allowed = least * rules.size_tolerance
    ideal = min(precision.error * float(scale.min()) * sqrt(12 * n_trees), allowed)
    bits = int(np.clip(ceil(-log2(ideal)), 1, 30 - n_trees.bit_length()))
    leaves = integers(np.ldexp(shares, bits))
    spare = min(trailing_zeros(leaves), bits)
    total = n_trees << bits - spare
    summed = replace(trees, leaves=leaves >> spare, bias=np.zeros(trees.n_out, np.int32))
    if total & total - 1 == 0:
        return [summed], np.full(trees.n_out, 1 / total)
    # The division is off by two steps at most. Up to 24 bits become a float without rounding.
    one_bits = p.PROBABILITY_BITS
    if allowed / n_trees < 8 * FLOAT32_STEP:
        one_bits = max(one_bits, probability_bits(rules.least_sizes.min()))
    shift = total.bit_length()
    gain = -(-(1 << one_bits + shift) // total)
    weights, count = integers(gain * np.eye(trees.n_out)), trees.n_out
    divide = p.Dense(count, count, shift, 0, 1 << one_bits, weights, summed.bias)
    return [summed, divide], np.full(count, 2.0**-one_bits)
