"""A simple RNN, a GRU or an LSTM over a fixed number of steps. No state outlives the row."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Self, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Ints, exact_product
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.limits import FIXED_LIMIT, MAX_WIDTH, SHORT_BITS
from stationkit.runtime.ops.base import Bounds, Layer, random_table, size_bits
from stationkit.runtime.ops.scaled import (
    ExponentOffset,
    Scaled,
    dot_products,
    fixed,
    scaled_bounds,
    split,
)
from stationkit.runtime.records import Field, Flag, SumShift, Width, require, within

Bits: TypeAlias = Annotated[int, Field(low=1, high=30)]


class Cell(IntEnum):
    SIMPLE = 0
    GRU = 1  # gates: update, reset, candidate. The reset scales the candidate's weighted state.
    GRU_RESET_FIRST = 2  # or the state, before its weights
    LSTM = 3  # gates: input, output, forget, candidate

    @property
    def n_gates(self) -> int:
        return (1, 3, 3, 4)[self]

    @property
    def n_states(self) -> int:
        return 2 if self == Cell.LSTM else 1


@dataclass(frozen=True, eq=False)
class Recurrent(Scaled, Layer):
    """Its sums are the output of each step, if it `gives_steps`; the last output; and an LSTM's
    memory. The first `n_out` of them are its result.

    Every gate is a tanh: a sigmoid is (1 + tanh) / 2 of halved weights. The second input is the
    first state, in fixed point, and is read only if it `has_start`.
    """

    KIND = 12
    N_INPUTS = 2
    READS_SCALED = True

    n_out: Width
    cell: Annotated[int, Field(codes=Cell)]
    n_steps: Width
    n_in: Width
    n_units: Width
    backwards: Flag
    gives_steps: Flag
    has_start: Flag
    # Fractional bits: of the state, of its rounded copy that weights multiply, of a gate's
    # argument, and of a tanh.
    state_bits: Bits
    copy_bits: Bits
    gate_bits: Bits
    tanh_bits: Bits
    tanh_shift: Annotated[int, Field(low=1, high=20)]
    input_shift: SumShift
    input_offset: ExponentOffset  # the exponent at which the inputs' sums are a gate's argument
    state_shift: SumShift
    input_weights: Annotated[Ints, Field("Weights of the inputs, by unit and gate")]
    state_weights: Annotated[Ints, Field("Weights of the last outputs, by unit and gate")]
    bias: Annotated[Ints, Field("Biases by unit and gate, with {op.gate_bits} fractional bits")]
    reset_bias: Annotated[Ints, Field("The biases that a GRU's reset scales")]
    tanh: Annotated[Ints, Field("tanh at every 2^{op.tanh_shift}th argument on both sides of 0")]

    @property
    def kind(self) -> Cell:
        return Cell(self.cell)

    @property
    def n_sums(self) -> int:
        return (self.gives_steps * self.n_steps + self.kind.n_states) * self.n_units

    @property
    def spare(self) -> int:
        """The other sums, and two copies of the state."""
        return self.n_sums + 2 * self.n_units - self.n_out - 1

    @property
    def reach(self) -> int:
        """The argument from which tanh is flat."""
        return len(self.tanh) - 1 << self.tanh_shift - 1

    def sums(self, x: Ints, start: Ints) -> tuple[Ints, Ints]:
        q, exponent = split(x)
        steps = q.reshape(len(x), self.n_steps, self.n_in)
        weights = self.input_weights.reshape(-1, self.n_in).T
        shape = len(x), self.kind.n_states * self.n_units
        state = start if self.has_start else np.zeros(shape, np.int64)
        outputs = np.zeros((self.n_steps, len(x), self.n_units), np.int64)
        for step in range(self.n_steps)[:: -1 if self.backwards else 1]:
            weighted = exact_product(steps[:, step], weights) >> self.input_shift
            fed = fixed(weighted, exponent - self.input_offset) + self.bias
            state = self._next(self._by_gate(fed), state)
            outputs[step] = state[:, : self.n_units]
        sums = np.hstack([*(outputs if self.gives_steps else []), state])
        return sums[:, : self.n_out], 0 * exponent

    def _next(self, fed: Ints, state: Ints) -> Ints:
        spare_bits, gate_bits = self.state_bits - self.copy_bits, self.tanh_bits + 1
        copy = (state[:, : self.n_units] >> spare_bits - 1) + 1 >> 1
        back = self._fed_back(copy)
        if self.kind == Cell.SIMPLE:
            return self._tanh(fed[0] + back[0]) << self.state_bits - self.tanh_bits
        if self.kind == Cell.LSTM:
            return self._next_of_lstm(fed + back, state[:, self.n_units :])
        update, reset = self._sigmoid(fed[:2] + back[:2])
        if self.kind == Cell.GRU:
            kept = reset * (back[2] + self.reset_bias) >> gate_bits
        else:
            kept = self._fed_back(reset * copy + (1 << self.tanh_bits) >> gate_bits)[2]
        candidate = self._tanh(fed[2] + kept) >> self.tanh_bits - self.copy_bits
        # The state keeps the low bits of each change, or a slow unit would never move.
        change = ((1 << gate_bits) - update) * (candidate - copy)
        return np.asarray(state + (change >> gate_bits - spare_bits))

    def _next_of_lstm(self, arguments: Ints, memory: Ints) -> Ints:
        admitted, shown, kept = self._sigmoid(arguments[:3])
        to_state = 2 * self.tanh_bits + 1 - self.state_bits
        fresh = admitted * self._tanh(arguments[3]) >> to_state
        memory = (kept * memory >> self.tanh_bits + 1) + fresh
        output = shown * self._tanh(memory >> self.state_bits - self.gate_bits) >> to_state
        return np.hstack([output, memory])

    def _fed_back(self, copy: Ints) -> Ints:
        weights = self.state_weights.reshape(-1, self.n_units).T
        return self._by_gate(exact_product(copy, weights) >> self.state_shift)

    def _by_gate(self, sums: Ints) -> Ints:
        """[gates, rows, units]"""
        return np.moveaxis(sums.reshape(len(sums), self.n_units, self.kind.n_gates), 2, 0)

    def _tanh(self, argument: Ints) -> Ints:
        inside = argument.clip(-self.reach, self.reach - 1) + self.reach
        segment, along = np.divmod(inside, 1 << self.tanh_shift)
        rise = np.diff(self.tanh)[segment] * along + (1 << self.tanh_shift - 1)
        return np.asarray(self.tanh[segment] + (rise >> self.tanh_shift))

    def _sigmoid(self, argument: Ints) -> Ints:
        """With one more fractional bit than a tanh."""
        return self._tanh(argument) + (1 << self.tanh_bits)

    def sum_bounds(self, x: Bounds, start: Bounds) -> tuple[Bounds, int]:
        self._check_tables()
        q, _ = scaled_bounds(x, self.n_steps * self.n_in)
        output, memory = self._state_limits(start)
        steps = Bounds(q.low.min(keepdims=True), q.high.max(keepdims=True))
        fed = dot_products(self.input_weights.reshape(-1, self.n_in), steps, self.input_shift)
        back = self._fed_back_bounds(start)
        biases = sum(int(abs(b * 1.0).max(initial=0)) for b in (self.bias, self.reset_bias))
        # So the inputs' share may stop at FIXED_LIMIT: the gate is flat there, whatever is added.
        rest = max(int(back.high.max()), -int(back.low.min())) + biases + self.reach
        require(rest < FIXED_LIMIT and fed.value_bits <= 32, "the gates of a recurrent layer")
        require(max(output, memory) <= 1 << 30, "the state of a recurrent layer")
        bits = max(fed.sum_bits, self.state_sum_bits(start))
        n_outputs = (self.gives_steps * self.n_steps + 1) * self.n_units
        high = np.where(np.arange(self.n_out) < n_outputs, output, memory)
        return Bounds(-high, high, bits), 0

    def state_sum_bits(self, start: Bounds) -> int:
        """Of the largest product or sum that the state takes part in."""
        apart = self.largest_copy(start) + (1 << self.copy_bits)
        change = max(apart, 1 << self.tanh_bits) << self.tanh_bits + 1
        return max(self._fed_back_bounds(start).sum_bits, signed_bits(-change, change))

    def _fed_back_bounds(self, start: Bounds) -> Bounds:
        copy = np.array([self.largest_copy(start)])
        weights = self.state_weights.reshape(-1, self.n_units)
        return dot_products(weights, Bounds(-copy, copy), self.state_shift)

    def largest_copy(self, start: Bounds) -> int:
        return (self._state_limits(start)[0] >> self.state_bits - self.copy_bits) + 1

    def _state_limits(self, start: Bounds) -> tuple[int, int]:
        """An output stays between 1 and where it began, but for rounding. Memory gains 1 a step."""
        sizes = np.zeros(self.kind.n_states * self.n_units, np.int64)
        if self.has_start:
            require(start.size == len(sizes), "the first state of a recurrent layer")
            sizes = np.maximum(-start.low, start.high)
        one, rounding = 1 << self.state_bits, 1 << self.state_bits - self.copy_bits
        output = max(int(sizes[: self.n_units].max()), one) + rounding
        if self.kind != Cell.LSTM:
            return output, 0
        return output, int(sizes[self.n_units :].max()) + self.n_steps * one

    def _check_tables(self) -> None:
        n_rows = self.kind.n_gates * self.n_units
        tables = self.input_weights, self.state_weights, self.bias, self.reset_bias
        n_resets = self.n_units * (self.kind == Cell.GRU)
        lengths = [n_rows * self.n_in, n_rows * self.n_units, n_rows, n_resets]
        require([len(table) for table in tables] == lengths, "the tables of a recurrent layer")
        require(self.n_out <= self.n_sums <= MAX_WIDTH - 2 * self.n_units, "a recurrent layer")
        spare_bits = self.state_bits - self.copy_bits
        in_order = self.copy_bits <= self.tanh_bits <= self.state_bits >= self.gate_bits
        require(in_order and 0 < spare_bits <= self.tanh_bits + 1 <= 29, "a state's format")
        require(1 < len(self.tanh) <= (FIXED_LIMIT >> self.tanh_shift), "a tanh's length")
        require(within(self.tanh, -1 << self.tanh_bits, 1 << self.tanh_bits), "a tanh's values")
        require(int(abs(np.diff(self.tanh)).max()) << self.tanh_shift < 1 << 30, "a tanh's slope")

    @classmethod
    def examples(cls, rng: np.random.Generator, x: Ints) -> Iterator[Self]:
        size, shift = x.shape[1] - 1, max(size_bits(x) - 15, 0)
        n_in = 3 if size % 3 == 0 else 1
        tanh = np.rint(np.tanh(np.linspace(-4, 4, 33)) * 2**14).astype(np.int64)
        for cell, n_units in zip(Cell, (2, 5, 4, 6), strict=True):
            gives_steps, n_rows = cell % 2, cell.n_gates * n_units
            yield cls(
                bits=SHORT_BITS,
                least=4,
                n_out=(gives_steps * size // n_in + cell.n_states) * n_units,
                cell=int(cell),
                n_steps=size // n_in,
                n_in=n_in,
                n_units=n_units,
                backwards=cell // 2,
                gives_steps=gives_steps,
                has_start=0,
                state_bits=20,
                copy_bits=14,
                gate_bits=16,
                tanh_bits=14,
                tanh_shift=14,
                input_shift=shift,
                input_offset=int(np.median(x[:, -1])) % 64 + 9,
                state_shift=10,
                input_weights=random_table(rng, 12, n_rows * n_in),
                state_weights=random_table(rng, 12, n_rows * n_units),
                bias=random_table(rng, 16, n_rows),
                reset_bias=random_table(rng, 16, n_units * (cell == Cell.GRU)),
                tanh=tanh,
            )
