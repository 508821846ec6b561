"""Any sparse linear map of two scaled values, or the largest of its terms.

So it adds branches, pools, takes means, joins, slices and transposes. Its terms stand in runs,
so that a longer waveform needs no more of them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, NamedTuple, Self

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MIN, signed_bits
from stationkit.runtime.limits import MAX_EXPONENT, MAX_TERMS, MAX_WIDTH, SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.ops.scaled import Scaled, down, products, scaled_bounds, split
from stationkit.runtime.records import Field, Flag, Width, require, within


def _index(meaning: str) -> Field:
    return Field(meaning, -MAX_WIDTH, MAX_WIDTH)


class Terms(NamedTuple):
    """Each adds weight * input[read] to sums[write]. They stand in the order of `write`."""

    source: Ints
    weight: Ints
    read: Ints
    write: Ints


@dataclass(frozen=True, eq=False)
class Mix(Scaled, Layer):
    """A run has `length` terms a step apart, and is repeated a jump apart."""

    KIND = 10
    N_INPUTS = 2
    READS_SCALED = True

    n_first: Width  # integers of its inputs
    n_second: Width
    n_out: Width
    takes_max: Flag  # of the terms, without a bias
    relu: Flag
    shifts: Annotated[
        Ints, Field("Bits that each input's terms lose, before one is rounded off", 0, 62)
    ]
    offsets: Annotated[Ints, Field("Added to each input's exponent", -MAX_EXPONENT, MAX_EXPONENT)]
    bias: Annotated[Ints, Field("Biases at an exponent of 0, over and over")]
    source: Annotated[Ints, Field("The input that each run reads", 0, 1)]
    weight: Annotated[Ints, Field("Each run's weight")]
    length: Annotated[Ints, Field("How many terms each run has", 1, MAX_WIDTH)]
    repeats: Annotated[Ints, Field("How often each run occurs", 1, MAX_WIDTH)]
    read: Annotated[Ints, _index("The integer that each run reads first")]
    read_step: Annotated[Ints, _index("From the integer of one term to that of the next")]
    read_jump: Annotated[Ints, _index("From the first integer of one repeat to that of the next")]
    write: Annotated[Ints, _index("The sum that each run adds to first")]
    write_step: Annotated[Ints, _index("From the sum of one term to that of the next")]
    write_jump: Annotated[Ints, _index("From the first sum of one repeat to that of the next")]

    @cached_property
    def terms(self) -> Terms:
        counts = self.length.astype(np.int64) * self.repeats
        run = np.repeat(np.arange(len(counts)), counts)
        number = np.arange(len(run)) - np.searchsorted(run, run)
        repeat, along = number // self.length[run], number % self.length[run]
        read = self.read[run] + along * self.read_step[run] + repeat * self.read_jump[run]
        write = self.write[run] + along * self.write_step[run] + repeat * self.write_jump[run]
        order = np.argsort(write, kind="stable")
        return Terms(
            self.source[run[order]],
            self.weight[run[order]],
            *np.array([read, write], np.int64)[:, order],
        )

    @property
    def each_bias(self) -> Ints:
        return np.resize(self.bias, self.n_out).astype(np.int64)

    def sums(self, a: Ints, b: Ints) -> tuple[Ints, Ints]:
        exponents = np.hstack([split(a)[1], split(b)[1]]) + self.offsets
        exponent = exponents.max(axis=1, keepdims=True, initial=0)
        shifts = self.shifts + exponent - exponents
        source, weight, read, _ = self.terms
        terms = np.hstack([a, b])[:, read + source * a.shape[1]] * weight
        y = self._gathered(down(terms, shifts[:, source]) + 1 >> 1, down(self.each_bias, exponent))
        return np.maximum(y, 0) if self.relu else y, exponent

    def _gathered(self, terms: Ints, bias: Ints) -> Ints:
        written, starts = np.unique(self.terms.write, return_index=True)
        if self.takes_max:
            y = np.full_like(bias, INT32_MIN)
            y[:, written] = np.maximum.reduceat(terms, starts, axis=1)
            return y
        bias[:, written] += np.add.reduceat(terms, starts, axis=1)
        return bias

    def sum_bounds(self, a: Bounds, b: Bounds) -> tuple[Bounds, int]:
        self._check_runs()
        exponents = scaled_bounds(a, self.n_first)[1], scaled_bounds(b, self.n_second)[1]
        source, weight, read, _ = self.terms
        at = read + source * a.size
        q = Bounds(np.r_[a.low, b.low][at].clip(max=0), np.r_[a.high, b.high][at].clip(min=0))
        terms = products(weight, q)
        ends = (np.array([terms.low, terms.high]) >> self.shifts[source]) + 1
        require(signed_bits(ends.min(), ends.max()) <= 32, "the terms of a mix")
        low, high = self._gathered(ends >> 1, np.sort([0 * self.each_bias, self.each_bias], axis=0))
        require(signed_bits(low.min(), high.max()) <= 32, "the sums of a mix")
        low = 0 * low if self.relu else low
        return Bounds(low, high, terms.sum_bits), int((exponents + self.offsets).max(initial=0))

    def _check_runs(self) -> None:
        _, _, _, *per_run = (table for field, table in self.contents() if field.is_table)
        require(all(len(table) == len(self.source) > 0 for table in per_run), "the runs of a mix")
        require(len(self.shifts) == len(self.offsets) == 2 and len(self.bias) > 0, "a mix")
        require(
            float(self.length.astype(np.float64) @ self.repeats) <= MAX_TERMS, "the size of a mix"
        )
        source, _, read, write = self.terms
        require(within(write, 0, self.n_out - 1), "the sums that a mix writes")
        sizes = np.where(source, self.n_second, self.n_first)
        require(((read >= 0) & (read < sizes)).all(), "the integers that a mix reads")

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        size, shift = x.shape[1] - 1, max(size_bits(x) - 15, 0)
        # The input three times over, as it is and backwards; and its first integer everywhere.
        runs = np.array(
            [
                [0, 9000, size, 3, 0, 1, 0, 0, 3, 1],
                [1, -5000, size, 3, size - 1, -1, 0, 0, 1, size],
                [0, 700, 3 * size, 1, 0, 0, 0, 0, 1, 0],
            ]
        )
        for takes_max, relu in ((0, 0), (0, 1), (1, 0)):
            inputs = np.array([shift, shift + 1]), rng.integers(-3, 4, 2)
            bias = random_table(rng, 26, 3)
            yield cls(SHORT_BITS, 12, size, size, 3 * size, takes_max, relu, *inputs, bias, *runs.T)
