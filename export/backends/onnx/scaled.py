"""Layers on scaled values in ONNX, in int64. Each function mirrors its twin in `runtime/ops/`."""

from collections.abc import Callable
from functools import partial

import numpy as np
from onnx_ir import DataType

from stationkit.export.backends.onnx.builder import Builder, Operand, Tensor
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MIN
from stationkit.runtime.limits import FIXED_LIMIT, LEAST_RESCALE, SHORT_BITS
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.conv import Conv
from stationkit.runtime.ops.mix import Mix
from stationkit.runtime.ops.multiply import Multiply
from stationkit.runtime.ops.octaves import FRACTION_BITS, Octaves
from stationkit.runtime.ops.recurrent import Cell, Recurrent
from stationkit.runtime.ops.scaled import Scaled
from stationkit.runtime.ops.take import Take
from stationkit.runtime.ops.unscale import Unscale

Sums = tuple[Tensor, Tensor]  # with their exponents


def _part(x: Tensor, start: int, end: int = 1 << 31, axis: int = 1) -> Tensor:
    return x.builder.op("Slice", x, [start], [end], [axis])


def _entry(table: Ints, index: Tensor) -> Tensor:
    """The file is the same whatever type of integer the table has."""
    return index.builder.take(table.astype(np.int32), index)


def _split(x: Tensor) -> Sums:
    return _part(x, 0, -1), _part(x, -1)


def _larger(a: Tensor, b: Operand) -> Tensor:
    return a.builder.where(a < b, b, a)


def _largest(x: Tensor, axis: int = 1, keepdims: int = 1) -> Tensor:
    """For integers of 32 bits."""
    return x.builder.op("ReduceMax", x.cast(DataType.INT32), axes=[axis], keepdims=keepdims).cast()


def _power(exponent: Tensor) -> Tensor:
    """2^exponent, but at least 1; and at most 2^62, which is beyond every sum."""
    return exponent.builder.take(1 << np.arange(63), exponent.clamp(0, 62))


def _down(x: Tensor, shift: Tensor) -> Tensor:
    divisor = _power(shift)
    return x.builder.op("Div", x - x % divisor, divisor)


def _bit_length(x: Tensor) -> Tensor:
    """Of integers from 0 to 2^31."""
    length = x * 0
    for step in (16, 8, 4, 2, 1):
        length = x.builder.where(x < _power(length + (step - 1)), length, length + step)
    return length


def _fixed(x: Tensor, exponent: Tensor) -> Tensor:
    b, factor = x.builder, _power(exponent.clamp(0, FIXED_LIMIT.bit_length() - 1))
    return (_down(x, b.op("Neg", exponent)) * factor).clamp(-FIXED_LIMIT, FIXED_LIMIT)


def _rescaled(make_sums: Callable[..., Sums], b: Builder, op: Scaled, *x: Tensor) -> Tensor:
    sums, exponent = make_sums(b, op, *x)
    sizes = _largest(_larger(sums, b.op("Sub", -1, sums)))
    shift = _larger(_bit_length(sizes) - op.bits, b.op("Sub", op.least, exponent))
    if op.bits <= SHORT_BITS:
        shift = _larger(shift, LEAST_RESCALE)
    raised = sums * _power(b.op("Sub", LEAST_RESCALE, shift))
    rounded = _down(raised, shift.clamp(LEAST_RESCALE, 31) - 1) + 1 >> 1
    return b.op("Concat", rounded, exponent + shift - op.least, axis=1)


def _take(b: Builder, op: Take, x: Tensor) -> Sums:
    channels = _part(x, op.start, op.start + op.n_out).reshaped(op.n_channels, op.n_samples)
    return channels.transposed(0, 2, 1).flat(), _part(x, 0, 1) * 0


def _unscale(b: Builder, op: Unscale, x: Tensor) -> Tensor:
    q, exponent = _split(x)
    return _fixed(q - _largest(q) if op.from_largest else q, exponent - op.shift)


def _multiply(b: Builder, op: Multiply, first: Tensor, second: Tensor) -> Sums:
    (p, e), (q, f) = _split(first), _split(second)
    return p * q >> op.shift, e + f


def _conv(b: Builder, op: Conv, x: Tensor, skip: Tensor) -> Sums:
    q, exponent = _split(x)
    image = q.reshaped(op.height * op.width, op.groups, op.group_inputs).transposed(0, 2, 1, 3)
    padded = b.op("Pad", image, [0, 0, 0, 0, 0, 0, 1, 0])
    patches = b.op("Gather", padded, b.constant(op.pixels.astype(np.int32), widen=False), axis=2)
    by_group = patches.reshaped(op.groups, op.n_positions, op.n_terms) @ op.filters.swapaxes(1, 2)
    y = by_group.transposed(0, 2, 1, 3).reshaped(op.n_positions, op.n_filters) >> op.shift
    exponent = exponent.reshaped(1, 1)
    y = y + _down(b.constant(op.bias), exponent)
    if len(op.gains):
        q, theirs = _split(skip)
        theirs, own = theirs.reshaped(1, 1) + op.skip_offset, exponent
        exponent = _larger(own, theirs)
        added = q.reshaped(op.n_positions, op.n_filters) * op.gains
        y = _down(y, exponent - own) + _down(added, exponent - theirs + op.skip_shift)
    y = (_larger(y, 0) if op.relu else y) + op.half >> op.pool_shift
    pools = y.reshaped(op.out_height, op.pool_height, op.out_width, op.pool_width, op.n_filters)
    pools = pools.transposed(0, 1, 3, 5, 2, 4).reshaped(op.n_out, op.n_pooled)
    pooled = _largest(pools, 2) if op.takes_max else pools.total(op.n_pooled)
    return pooled.flat(), exponent.flat()


def _mix(b: Builder, op: Mix, first: Tensor, second: Tensor) -> Sums:
    exponents = b.op("Concat", _split(first)[1], _split(second)[1], axis=1) + op.offsets
    exponent = _larger(_largest(exponents), 0)
    source, weight, read, write = op.terms
    inputs = b.op("Concat", first, second, axis=1).columns(read + source * (op.n_first + 1))
    terms = _down(inputs * weight, (exponent - exponents + op.shifts).columns(source)) + 1 >> 1
    ends = np.searchsorted(write, np.arange(op.n_out + 1))
    if op.takes_max:
        members = ends[:-1, None] + np.arange(np.diff(ends).max())
        padded = b.op("Pad", terms, [0, 0, 0, 1], INT32_MIN)
        y = _largest(padded.columns(np.where(members < ends[1:, None], members, -1)), 2, 0)
    else:
        running = b.op("CumSum", b.op("Pad", terms, [0, 1, 0, 0]), 1)
        bias = _down(b.constant(op.each_bias), exponent)
        y = running.columns(ends[1:]) - running.columns(ends[:-1]) + bias
    return _larger(y, 0) if op.relu else y, exponent


def _octaves(b: Builder, op: Octaves, x: Tensor) -> Sums:
    q, exponent = _split(x)
    side, one = (q < 0).cast(), 1 << FRACTION_BITS
    size = q * (side * -2 + 1)
    length = _bit_length(size)
    level = b.where(q.equals(0), 0, length + exponent - op.start)
    mantissa = size * _power(b.op("Sub", FRACTION_BITS, length))
    place = b.where(level < 1, _down(mantissa, b.op("Neg", level)), mantissa * 2 - one)
    octave = level.clamp(0, op.n_octaves - 1)
    entry = side * op.n_octaves + octave
    power = _entry(op.power, entry) + _entry(op.growth, side) * _larger(level - octave, 0)
    highest = _largest(power)
    place = place * _power(_entry(op.detail, entry))
    at = _entry(op.first, entry) + (place >> FRACTION_BITS)
    along = place % one >> FRACTION_BITS - op.along_bits
    rise = _entry(op.values[1:] - op.values[:-1], at)
    y = _entry(op.values, at) * (1 << op.along_bits) + rise * along
    return _down(y, highest - power + op.shift), highest


def _recurrent(b: Builder, op: Recurrent, x: Tensor, start: Tensor) -> Sums:
    q, exponent = _split(x)
    steps = q.reshaped(op.n_steps, op.n_in)
    weighted = steps @ op.input_weights.reshape(-1, op.n_in).T >> op.input_shift
    fed = _fixed(weighted, exponent.reshaped(1, 1) - op.input_offset) + op.bias
    if not op.has_start:
        start = exponent * np.zeros(op.kind.n_states * op.n_units, int)

    def step(body: Builder, turn: Tensor, state: Tensor, outputs: Tensor) -> list[Tensor]:
        at = body.op("Sub", op.n_steps - 1, turn) if op.backwards else turn
        state = _next_state(op, body.op("Gather", fed, at, axis=1), state)
        if op.gives_steps:
            both = [outputs, _part(state, 0, op.n_units)]
            return [turn + 1, state, body.op("Concat", *both[:: -1 if op.backwards else 1], axis=1)]
        return [turn + 1, state, outputs + 0]

    _, state, outputs = b.loop(op.n_steps, step, [b.constant(0), start, _part(q, 0, 0)])
    return _part(b.op("Concat", outputs, state, axis=1), 0, op.n_out), exponent * 0


def _next_state(op: Recurrent, fed: Tensor, state: Tensor) -> Tensor:
    b, n_gates = state.builder, op.kind.n_gates
    spare_bits, gate_bits, one = op.state_bits - op.copy_bits, op.tanh_bits + 1, 1 << op.tanh_bits

    def by_gate(sums: Tensor) -> list[Tensor]:
        return [sums.reshaped(op.n_units, n_gates).columns(gate) for gate in range(n_gates)]

    def fed_back(copy: Tensor) -> list[Tensor]:
        return by_gate(copy @ op.state_weights.reshape(-1, op.n_units).T >> op.state_shift)

    def tanh(argument: Tensor) -> Tensor:
        inside = argument.clamp(-op.reach, op.reach - 1) + op.reach
        segment = inside >> op.tanh_shift
        rise = _entry(np.diff(op.tanh), segment) * (inside % (1 << op.tanh_shift))
        return _entry(op.tanh, segment) + (rise + (1 << op.tanh_shift - 1) >> op.tanh_shift)

    copy = (_part(state, 0, op.n_units) >> spare_bits - 1) + 1 >> 1
    inputs, back = by_gate(fed), fed_back(copy)
    gates = [tanh(a + c) + one for a, c in zip(inputs[:-1], back, strict=False)]
    if op.kind == Cell.SIMPLE:
        return tanh(inputs[0] + back[0]) * (1 << op.state_bits - op.tanh_bits)
    if op.kind == Cell.LSTM:
        (admitted, shown, kept), to_state = gates, 2 * op.tanh_bits + 1 - op.state_bits
        fresh = admitted * tanh(inputs[3] + back[3]) >> to_state
        memory = (kept * _part(state, op.n_units) >> gate_bits) + fresh
        output = shown * tanh(memory >> op.state_bits - op.gate_bits) >> to_state
        return b.op("Concat", output, memory, axis=1)
    update, reset = gates
    if op.kind == Cell.GRU:
        kept = reset * (back[2] + op.reset_bias) >> gate_bits
    else:
        kept = fed_back(reset * copy + one >> gate_bits)[2]
    candidate = tanh(inputs[2] + kept) >> op.tanh_bits - op.copy_bits
    return state + (b.op("Sub", 2 * one, update) * (candidate - copy) >> gate_bits - spare_bits)


_SUMS: dict[type[Layer], Callable[..., Sums]] = {
    Take: _take,
    Multiply: _multiply,
    Conv: _conv,
    Mix: _mix,
    Octaves: _octaves,
    Recurrent: _recurrent,
}
EMITTERS: dict[type[Layer], Callable[..., Tensor]] = {
    Unscale: _unscale,
    **{kind: partial(_rescaled, make_sums) for kind, make_sums in _SUMS.items()},
}
