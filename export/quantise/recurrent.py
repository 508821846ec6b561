"""Recurrent layers, whose state is bounded and so needs no exponent."""

from functools import partial
from math import floor, log2
from typing import NamedTuple

import numpy as np

from stationkit.export.ops.recurrent import Recurrent
from stationkit.export.quantise.activation import balanced_values
from stationkit.export.quantise.formats import Format, Precision, integers, shift_of
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise, second_format
from stationkit.export.quantise.scaled import add_scaled, largest_of
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.limits import FIXED_LIMIT, MOST_SCALED_BITS, SHORT_BITS
from stationkit.runtime.ops import recurrent
from stationkit.runtime.ops.recurrent import Cell
from stationkit.runtime.ops.unscale import Unscale

TANH_REACH = 8  # where it is within 3e-7 of 1
SHORT_WEIGHTS = 16  # bits
SUM_ROOM = 0.98 * 2.0**31


class FractionBits(NamedTuple):
    state: int
    copy: int  # of the output, which the state weights multiply
    gate: int  # of a gate's sum
    tanh: int  # of the table's values
    segment: int  # of the table's arguments


@input_format.register
def _by_channel(op: Recurrent, precision: Precision) -> Format:
    return Format("free", precision.value_bits, period=op.n_in)


@second_format.register
def _one_step(op: Recurrent, precision: Precision) -> Format:
    return Format("common", MOST_SCALED_BITS + 2)


@quantise.register
def _recurrent(op: Recurrent, site: Site, x: Signal, start: Signal | None = None) -> Signal:
    # Long inputs alone do not make the state long.
    precision = site.precision
    if precision.detail <= SHORT_WEIGHTS:
        precision = Precision(SHORT_BITS + 2, precision.detail, 32)
    # A sigmoid is a tanh of half the argument. Each table is by unit, then by gate.
    halves = np.where(np.arange(op.cell.n_gates) < op.cell.n_gates - 1, 0.5, 1.0)[:, None, None]
    fed = (op.input_weights * halves).swapaxes(0, 1).reshape(-1, op.n_in)
    back = (op.state_weights * halves).swapaxes(0, 1).reshape(-1, op.n_units)
    bias = (op.bias * halves[:, 0]).T.ravel() + fed @ x.zero[: op.n_in]

    first = _largest_start(start)
    output = max(first, 1.0) * 1.001
    largest_state = first + op.n_steps if op.cell == Cell.LSTM else output
    largest_bias = np.abs(np.r_[bias, op.reset_bias]).max()
    largest_gate = np.abs(back).sum(axis=1).max() * output + largest_bias
    bits = _fraction_bits(precision, largest_state, output, largest_gate)

    fed = fed * x.step[: op.n_in] * 2.0**bits.gate
    input_bits, input_shift = _room(fed, largest_of(x), site.precision)
    back = back * 2.0 ** (bits.gate - bits.copy)
    back_bits = max(sum(_room(back, output * 2.0**bits.copy, precision)), 0)
    if start:
        unscale = Unscale(len(start.step), shift_of(start.step[0]) - bits.state, 0)
        start = site.add(unscale, start, step=2.0**-bits.state, origin=start.origin)

    make = partial(
        recurrent.Recurrent,
        n_out=op.n_out,
        cell=int(op.cell),
        n_steps=op.n_steps,
        n_in=op.n_in,
        n_units=op.n_units,
        backwards=int(op.backwards),
        gives_steps=int(op.gives_steps),
        has_start=int(start is not None),
        state_bits=bits.state,
        copy_bits=bits.copy,
        gate_bits=bits.gate,
        tanh_bits=bits.tanh,
        tanh_shift=bits.gate - bits.segment,
        input_shift=input_shift,
        input_offset=input_bits,
        state_shift=back_bits,
        input_weights=integers(fed * 2.0 ** (input_bits + input_shift)),
        state_weights=integers(back * 2.0**back_bits),
        bias=integers(bias * 2.0**bits.gate),
        reset_bias=integers(op.reset_bias * 2.0**bits.gate),
        tanh=_tanh_table(bits.segment, bits.tanh),
    )
    return add_scaled(site, make, 2.0**-bits.state, x, start or x)


def _fraction_bits(
    precision: Precision, largest_state: float, largest_output: float, largest_gate: float
) -> FractionBits:
    """As many as the precision asks for, and as the kernel's 32-bit values have room for."""
    state = floor(log2(FIXED_LIMIT / largest_state / 1.001))
    gate = min(20 if precision.is_wide else 16, floor(log2(2.0**27 / (largest_gate + 8))), state)
    segment = max(min(precision.detail // 2 - 3, 9, gate - 1), 1)
    tanh = min(precision.value_bits - 2, 29 - gate + 2 * segment, state - 1, 26)
    copy = min(tanh, max(precision.value_bits - 2, SHORT_BITS) - floor(log2(largest_output * 1.9)))
    return FractionBits(min(state, copy + tanh + 1), copy, gate, tanh, segment)


def _largest_start(start: Signal | None) -> float:
    if start is None:
        return 0.0
    return largest_of(start) * float(start.step[0]) * 2.0 ** min(int(start.bounds.high[-1]), 200)


def _room(weights: Floats, largest_input: float, precision: Precision) -> tuple[int, int]:
    """The bits that the weights can gain within a 32-bit sum, and those that a wide one adds."""
    if not weights.any():
        return 0, 0
    in_sum = floor(log2(SUM_ROOM / (np.abs(weights).sum(axis=1).max() * largest_input)))
    in_weight = floor(log2(((1 << precision.detail - 1) - 1) / np.abs(weights).max()))
    bits = min(in_sum, in_weight)
    return bits, min(in_weight - bits, 30) if precision.is_wide else 0


def _tanh_table(segment_bits: int, bits: int) -> Ints:
    n_segments = TANH_REACH << segment_bits
    points = np.arange(-n_segments, n_segments + 1)
    return integers(balanced_values(lambda at: np.tanh(at / 2**segment_bits), points) * 2**bits)
