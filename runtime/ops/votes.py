"""The votes of a classifier that has a score for each pair of classes."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, isqrt
from typing import Annotated, Self

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Ints
from stationkit.runtime.limits import MAX_CLASSES, VOTE_BITS
from stationkit.runtime.ops.base import Bounds, Layer, size_bits
from stationkit.runtime.records import Field, require


def sides(n_classes: int) -> Ints:
    """[pairs, classes]: 1 for a pair's first class and -1 for its second. 0-1, 0-2, ..., 1-2."""
    first, second = np.triu_indices(n_classes, 1)
    classes = np.eye(n_classes, dtype=np.int64)
    return np.asarray(classes[first] - classes[second])


def count_votes(first_wins: Bools, n_classes: int) -> Array:
    # The class at position i has i votes if every pair goes to its second class.
    return np.asarray(np.arange(n_classes) + first_wins @ sides(n_classes))


@dataclass(frozen=True, eq=False)
class Votes(Layer):
    """Each class's votes plus c / (3 (|c| + 1)), where c sums the scores in its favour.

    The first inputs are the pairs' scores. One that is not negative votes for its first class.
    """

    KIND = 14

    n_out: Annotated[int, Field(low=2, high=MAX_CLASSES)]
    shift: Annotated[int, Field(low=0, high=30)]  # the scores' fractional bits

    @property
    def n_pairs(self) -> int:
        return comb(self.n_out, 2)

    def apply(self, x: Ints) -> Ints:
        scores = x[:, : self.n_pairs]
        confidence = scores @ sides(self.n_out)
        size = np.abs(confidence)
        fraction = (size << VOTE_BITS) // (3 * (size + (1 << self.shift)))
        votes = count_votes(scores >= 0, self.n_out)
        return np.asarray((votes << VOTE_BITS) + np.sign(confidence) * fraction)

    def bounds(self, x: Bounds) -> Bounds:
        require(self.n_pairs <= x.size, "the number of pairs")
        third = np.full(self.n_out, (1 << VOTE_BITS) // 3)
        return Bounds.fitting(-third, (self.n_out - 1 << VOTE_BITS) + third, sum_bits=64)

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        n_classes = (1 + isqrt(1 + 8 * x.shape[1])) // 2
        for shift in (max(size_bits(x) - 3, 0), 0):
            yield cls(n_classes, shift)
