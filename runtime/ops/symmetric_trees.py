"""Trees that make one test for each level, as CatBoost's do. They need no branches."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Ints, in_blocks
from stationkit.runtime.limits import DEEPEST_SYMMETRIC
from stationkit.runtime.ops.base import Bounds, Layer, random_table
from stationkit.runtime.ops.trees import Test, are_byte_ranks, is_above, sum_bounds
from stationkit.runtime.records import Field, Width, require, within

_TESTS = Field("0 missing counts as above, 1 as below", Test.UNSIGNED, Test.SIGNED)


@dataclass(frozen=True, eq=False)
class SymmetricTrees(Layer):
    """y = bias + one leaf of each tree. The tests are the bits of its number, the highest first."""

    KIND = 13

    n_out: Width  # and the numbers in each leaf
    depths: Annotated[Ints, Field("The number of levels in each tree", 0, DEEPEST_SYMMETRIC)]
    slot: Annotated[Ints, Field("The slot that each level reads")]
    test: Annotated[Ints, _TESTS]
    cut: Annotated[Ints, Field("A level's bit is 1 above this")]
    leaves: Annotated[Ints, Field("Each tree's leaves by their numbers, in steps of {result}")]
    bias: Annotated[Ints, Field("Biases, in steps of {result}")]

    @cached_property
    def first_level(self) -> Ints:
        return np.cumsum(self.depths, dtype=np.int64) - self.depths

    @cached_property
    def first_leaf(self) -> Ints:
        n_leaves = 1 << self.depths.astype(np.int64)
        return np.asarray(np.cumsum(n_leaves) - n_leaves)

    @property
    def leaf_rows(self) -> Ints:
        return self.leaves.reshape(-1, self.n_out)

    def bit_places(self) -> Iterator[tuple[int, Ints, Ints]]:
        """For each bit of a leaf's number: its worth, the trees that have it, and their levels."""
        for bit in range(int(self.depths.max())):
            trees = np.flatnonzero(self.depths > bit)
            yield 1 << bit, trees, (self.first_level + self.depths)[trees] - 1 - bit

    def apply(self, x: Ints) -> Ints:
        return in_blocks(self._sum_leaves, x, len(self.depths) * self.n_out)

    def _sum_leaves(self, x: Ints) -> Ints:
        by_slot = np.ascontiguousarray(x.T, np.int32)
        leaves = np.repeat(self.first_leaf[:, None], len(x), axis=1)
        for worth, trees, levels in self.bit_places():
            test, cut = self.test[levels, None], self.cut[levels, None]
            leaves[trees] += worth * is_above(by_slot[self.slot[levels]], test, cut)
        return np.asarray(self.bias + self.leaf_rows[leaves].sum(axis=0, dtype=np.int64))

    def bounds(self, x: Bounds) -> Bounds:
        require(len(self.depths) > 0 and len(self.bias) == self.n_out, "the trees")
        n_levels, n_leaves = self.depths.sum(), (1 << self.depths.astype(np.int64)).sum()
        require(len(self.slot) == len(self.test) == len(self.cut) == n_levels, "the levels")
        require(len(self.leaves) == n_leaves * self.n_out, "the trees' leaves")
        require(within(self.slot, 0, x.size - 1), "a level's slot")
        outputs = np.tile(np.arange(self.n_out), (len(self.depths), 1))
        return sum_bounds(self.bias, self.leaf_rows, self.first_leaf, outputs)

    def is_narrow(self, result: Bounds, x: Bounds) -> bool:
        return are_byte_ranks(x)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        for n_out, leaf_bits, depths in (
            (1, 6, np.r_[0:9, [2] * 130]),
            (1, 25, np.r_[6, 8]),
            (2, 14, np.r_[3, 5]),
            (1, 14, np.r_[9, 2]),
            (9, 14, np.r_[1, 4, 6]),
        ):
            slot = rng.integers(x.shape[1], size=depths.sum())
            yield cls(
                n_out=n_out,
                depths=depths,
                slot=slot,
                test=rng.integers(Test.SET, size=len(slot)),
                cut=np.abs(x[rng.integers(len(x), size=len(slot)), slot]).astype(np.int32),
                leaves=random_table(rng, leaf_bits, (1 << depths).sum() * n_out),
                bias=random_table(rng, 16, n_out),
            )
