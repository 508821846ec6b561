"""An ensemble of decision trees, as one operation however many they are."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints, in_blocks
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import MISSING
from stationkit.runtime.ops.base import Bounds, Layer, random_table
from stationkit.runtime.records import Field, Width, empty_table, require, within


class Test(IntEnum):
    """When a split goes left. Keys and ranks are never negative, and a missing value is -1."""

    UNSIGNED = 0  # x <= cut, and missing goes right
    SIGNED = 1  # x <= cut, and missing goes left
    SET = 2  # sets[cut + 1 + x]


_TESTS = Field("0 missing goes right, 1 missing goes left, 2 a set of categories", codes=Test)


@dataclass(frozen=True, eq=False)
class Trees(Layer):
    """y = bias + one leaf of each tree. The sizes of the left subtrees fix a tree's shape."""

    KIND = 2

    n_out: Width
    leaf_width: Width
    sizes: Annotated[Ints, Field("The number of splits in each tree", low=0)]
    first_output: Annotated[Ints, Field("The first output that each tree adds to")]
    slot: Annotated[Ints, Field("The slot that each split reads, in preorder")]
    test: Annotated[Ints, _TESTS]
    cut: Annotated[Ints, Field("A split goes left at or below this")]
    left_size: Annotated[Ints, Field("The number of splits in each split's left subtree")]
    sets: Annotated[Ints, Field("For each categorical split, 1 where a rank goes left")]
    leaves: Annotated[Ints, Field("Leaves from left to right, in steps of {result}")]
    bias: Annotated[Ints, Field("Biases, in steps of {result}")]

    @cached_property
    def first_split(self) -> Ints:
        return np.cumsum(self.sizes, dtype=np.int64) - self.sizes

    @cached_property
    def first_leaf(self) -> Ints:
        return self.first_split + np.arange(len(self.sizes))

    @property
    def leaf_rows(self) -> Ints:
        return self.leaves.reshape(-1, self.leaf_width)

    @property
    def outputs(self) -> Ints:
        """Those that each tree adds to: [trees, leaf_width]."""
        return self.first_output[:, None] + np.arange(self.leaf_width)

    @cached_property
    def depth(self) -> int:
        """Raises UnsoundError unless the splits make trees."""
        return sum(1 for _ in self.levels())

    def levels(self) -> Iterator[tuple[Ints, Ints]]:
        """The splits at each depth, with the number of splits in their subtrees."""
        split, size = self.first_split, self.sizes
        while size.any():
            split, size = split[size > 0], size[size > 0]
            left = self.left_size[split]
            require(((left >= 0) & (left < size)).all(), "a tree's shape")
            yield split, size
            split = np.r_[split + 1, split + 1 + left]
            size = np.r_[left, size - left - 1]

    def apply(self, x: Ints) -> Ints:
        return in_blocks(self._sum_leaves, x, len(self.sizes) * self.leaf_width)

    def _sum_leaves(self, x: Ints) -> Ints:
        leaves = self.leaf_rows[self._find_leaves(x)]
        total = np.tile(self.bias.astype(np.int64), (len(x), 1))
        for first in np.unique(self.first_output):
            outputs = slice(first, first + self.leaf_width)
            total[:, outputs] += leaves[self.first_output == first].sum(axis=0)
        return total

    def _find_leaves(self, x: Ints) -> Ints:
        """The leaf that each row reaches: [trees, rows]. Each pair of them has a walker."""
        leaves = np.repeat(self.first_leaf, len(x))
        walker = np.flatnonzero(np.repeat(self.sizes, len(x)))
        tree, row = np.divmod(walker, max(len(x), 1))
        split, size = self.first_split[tree], self.sizes[tree]
        cells = x.astype(np.int32).ravel()
        row_start = row * x.shape[1]
        while len(walker):
            right = self._goes_right(split, cells[row_start + self.slot[split]])
            left_size = self.left_size[split]
            leaves[walker] += right * (left_size + 1)
            split += 1 + right * left_size
            size = np.where(right, size - left_size - 1, left_size)
            if not size.all():
                on = np.flatnonzero(size)
                walker, row_start, split, size = walker[on], row_start[on], split[on], size[on]
        return leaves.reshape(len(self.sizes), len(x))

    def _goes_right(self, split: Ints, value: Ints) -> Ints:
        cut, test = self.cut[split], self.test[split]
        right = is_above(value, test, cut)
        if len(self.sets):
            in_set = test == Test.SET
            right[in_set] = self.sets[cut[in_set] + 1 + value[in_set]] == 0
        return right

    def bounds(self, x: Bounds) -> Bounds:
        n_splits, n_trees = len(self.slot), len(self.sizes)
        require(0 < n_trees == len(self.first_output) and len(self.bias) == self.n_out, "the trees")
        require(self.sizes.sum() == n_splits, "the trees' sizes")
        require(len(self.test) == len(self.cut) == len(self.left_size) == n_splits, "the splits")
        require(len(self.leaves) == (n_splits + n_trees) * self.leaf_width, "the trees' leaves")
        require(within(self.first_output, 0, self.n_out - self.leaf_width), "the trees' outputs")
        require(within(self.slot, 0, x.size - 1), "a split's slot")
        _ = self.depth  # finding it checks each tree's shape
        in_set = self.test == Test.SET
        for limit in (x.low, x.high):
            flags = limit[self.slot[in_set]] + self.cut[in_set] + 1
            require(within(flags, 0, len(self.sets) - 1), "a split's set")
        return sum_bounds(self.bias, self.leaf_rows, self.first_leaf, self.outputs)

    def is_narrow(self, result: Bounds, x: Bounds) -> bool:
        return are_byte_ranks(x)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        sizes = np.array([0, 1, 2, 3, 7, 7, 15, 30, 60, 300])
        n_splits, leaf_width = int(sizes.sum()), 2
        are_ranks = within(x.ravel(), MISSING, 255)
        for with_sets in (False, True) if are_ranks else (False,):
            slot = rng.integers(x.shape[1], size=n_splits)
            yield cls(
                n_out=3,
                leaf_width=leaf_width,
                sizes=sizes,
                first_output=np.arange(len(sizes)) % 2,
                slot=slot,
                test=rng.integers(len(Test) if with_sets else Test.SET, size=n_splits),
                cut=np.abs(x[rng.integers(len(x), size=n_splits), slot]).astype(np.int32),
                left_size=np.array([left for size in sizes for left in _left_sizes(rng, size)]),
                sets=rng.integers(2, size=512) if with_sets else empty_table(),
                leaves=random_table(rng, 16, (n_splits + len(sizes)) * leaf_width),
                bias=random_table(rng, 16, 3),
            )


def is_above(value: Ints, test: Ints, cut: Ints) -> Ints:
    """For int32 values, by the signed or the unsigned test."""
    return np.where(test, value > cut, value.view(np.uint32) > cut.view(np.uint32))


def sum_bounds(bias: Ints, leaf_rows: Ints, first_leaf: Ints, outputs: Ints) -> Bounds:
    """A partial sum may lack any tree's leaf, so each counts only where it widens the range."""
    low, high = sums = np.tile(bias.astype(np.int64), (2, 1))
    np.add.at(low, outputs, np.minimum.reduceat(leaf_rows, first_leaf).clip(max=0))
    np.add.at(high, outputs, np.maximum.reduceat(leaf_rows, first_leaf).clip(min=0))
    return Bounds.fitting(low, high, signed_bits(sums.min(), sums.max()))


def are_byte_ranks(x: Bounds) -> bool:
    """They let the host test many rows at once."""
    return within(np.r_[x.low, x.high], MISSING, 255)


def _left_sizes(rng: np.random.Generator, n_splits: int) -> list[int]:
    """A tree of random shape, in preorder."""
    if not n_splits:
        return []
    left = int(rng.integers(n_splits))
    return [left, *_left_sizes(rng, left), *_left_sizes(rng, n_splits - left - 1)]
