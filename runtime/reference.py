"""What each operation computes, in NumPy. Every other back end must give these bits."""

from dataclasses import dataclass
from typing import assert_never

import numpy as np

from stationkit.runtime import program as p
from stationkit.runtime.arrays import Array, Bools, Floats, Ints, in_blocks
from stationkit.runtime.bits import INFINITY_BITS, float_bits, from_bits, from_keys, order_keys
from stationkit.runtime.bits import to_float32 as as_float32


@dataclass(frozen=True, eq=False)
class Result:
    """A flagged row has NaN outputs and a score of 0."""

    outputs: Floats
    status: Ints
    score: Ints

    def __getitem__(self, rows: slice | Array) -> "Result":
        return Result(self.outputs[rows], self.status[rows], self.score[rows])

    def kept(self, trigger: p.Score) -> Bools:
        """A trigger never drops an event that it could not judge. Without one, all are kept."""
        beyond = trigger.triggers * (self.score.astype(np.int64) - trigger.threshold)
        return np.asarray((beyond >= 0) | (self.status != 0))

    def differs_from(self, other: "Result") -> Bools:
        outputs = (float_bits(self.outputs) != float_bits(other.outputs)).any(axis=1)
        return np.asarray(outputs | (self.status != other.status) | (self.score != other.score))


def run(program: p.Program, X: Array) -> Result:
    def block(rows: Array) -> Ints:
        values, status = trace(program, rows)
        outputs, overflow = decode(program.output, values[-1])
        status[overflow & (status == 0)] = p.STATUS_OUTPUT_OVERFLOW
        outputs[status != 0] = np.nan
        score = values[program.score.layers][:, 0] * (status == 0) * (program.score.layers > 0)
        return np.column_stack([float_bits(outputs), status, score]).astype(np.int32)

    widest = max(operation.n_out for operation in program.operations)
    table = in_blocks(block, X, widest)
    return Result(from_bits(table[:, :-2]), table[:, -2], table[:, -1])


def run_fixed(
    program: p.Program, q: Ints, input_shifts: Ints, output_shifts: Ints
) -> tuple[Ints, Ints]:
    """The outputs and the status of NAME_predict_fixed, where q stands for q * 2^-shift."""
    result = run(program, np.ldexp(q.astype(np.float32), -input_shifts))
    outputs = np.ldexp(np.nan_to_num(result.outputs).astype(np.float64), output_shifts)
    overflows = (np.abs(outputs) >= 2.0**31).any(axis=1)
    status = np.where(overflows, p.STATUS_OUTPUT_OVERFLOW, result.status)
    return np.where(status[:, None], 0, np.floor(outputs + 0.5)).astype(np.int32), status


def trace(program: p.Program, X: Array) -> tuple[list[Ints], Ints]:
    """The integers after the input conversion and after each layer, and the inputs' status."""
    x, status = encode(program.input, X)
    values = [x]
    for layer in program.layers:
        values.append(apply(layer, values[-1]))
    return values, status


def encode(op: p.Input, X: Array) -> tuple[Ints, Ints]:
    values = np.empty((len(X), op.n_out), np.int64, order="F")
    status = np.zeros(len(X), np.int32)
    for slot in reversed(range(op.n_out)):
        x = as_float32(X[:, op.column[slot]])
        missing = np.isnan(x) & bool(op.missing[slot] & p.Missing.NAN)
        if op.missing[slot] & p.Missing.SENTINEL:
            missing |= x == from_bits(op.sentinel[slot])
        keys = order_keys(x)
        accepted = keys.clip(op.low[slot], op.high[slot])
        status[(accepted != keys) & ~missing] = op.column[slot] + 1
        values[:, slot] = np.where(missing, op.fill[slot], encode_keys(op, slot, accepted))
    return values, status


def encode_keys(op: p.Input, slot: int, keys: Ints) -> Ints:
    """One slot's integers for accepted values, given as order keys. They never fall."""
    keys = keys.astype(np.int64).clip(op.clip_low[slot], op.clip_high[slot])
    shift = int(op.shift[slot])
    match p.Encoding(op.encoding[slot]):
        case p.Encoding.KEY:
            return np.maximum(keys, 0)
        case p.Encoding.NEGATIVE_KEY:
            return np.minimum(keys + 1, 0) + INFINITY_BITS
        case p.Encoding.RANK:
            return np.searchsorted(op.cuts_of(slot), keys)
        case p.Encoding.LINEAR:
            doubled = np.floor(np.ldexp(from_keys(keys).astype(np.float64), shift + 1))
        case p.Encoding.LOG:
            bits = float_bits(from_keys(keys) + from_bits(op.log_offset[slot])).astype(np.int64)
            fraction = curve(op.log2, op.log2_shift, bits & 0x7FFFFF)
            doubled = (((bits >> 23) - 127 << p.LOG_BITS) + fraction) >> (p.LOG_BITS - 1 - shift)
    return (doubled.astype(np.int64) + 1 >> 1) - int(op.centre[slot])


def apply(layer: p.Layer, x: Ints) -> Ints:
    y: Ints
    match layer:
        case p.Dense():
            y = (matmul(x, layer.matrix.T) >> layer.shift) + layer.bias
            y = y.clip(layer.low, layer.high)
        case p.Lookup():
            y = curve(layer.values, layer.shift, x - layer.start)
        case p.Trees():
            cells = len(layer.sizes) * layer.leaf_width
            y = in_blocks(lambda rows: _trees(layer, rows), x, cells)
        case p.KernelSum():
            y = in_blocks(lambda rows: _kernel_sum(layer, rows), x, len(layer.coefficients))
        case p.Softmax():
            y = _softmax(layer, x)
        case p.Sort():
            y = np.sort(x, axis=1)
        case _:
            assert_never(layer)
    return y


def decode(op: p.Output, x: Ints) -> tuple[Floats, Bools]:
    """The float outputs, and the rows with one beyond its format."""
    if op.one:
        x = np.hstack([op.one - x, x])
    if not len(op.exp2):
        return np.ldexp(x.astype(np.float32), -op.shift), np.zeros(len(x), bool)
    power = x << p.EXP_BITS - op.shift
    top = p.HIGHEST_POWER << p.EXP_BITS
    below_top = top - power.clip(p.LOWEST_POWER << p.EXP_BITS, top)
    mantissa = curve(op.exp2, op.exp2_shift, below_top & (1 << p.EXP_BITS) - 1)
    exponent = p.HIGHEST_POWER - p.MANTISSA_BITS - (below_top >> p.EXP_BITS)
    y = np.ldexp(mantissa.astype(np.float32), exponent) + from_bits(op.offset)
    return y, np.asarray((power > top).any(axis=1))


def curve(values: Ints, shift: int, u: Ints) -> Ints:
    segment = (u >> shift).clip(0, len(values) - 2)
    rise = np.diff(values.astype(np.int64))[segment]
    return np.asarray(values[segment] + (rise * (u - (segment << shift)) >> shift))


def exp2(values: Ints, shift: int, u: Ints, extra_bits: int = 0) -> Ints:
    """2^-u, for u >= 0 with 20 fractional bits, in the table's format with these bits more."""
    u = np.minimum(u, p.EXP_LIMIT)
    return curve(values, shift, u & (1 << p.EXP_BITS) - 1) << extra_bits >> (u >> p.EXP_BITS)


def matmul(a: Ints, b: Ints | Floats) -> Ints:
    """The exact product. BLAS makes it where float64 holds every sum."""
    left, right = a.astype(np.float64), b.astype(np.float64)
    if np.abs(left).max(initial=0) * np.abs(right).sum(axis=0).max(initial=0) < 2.0**53:
        return (left @ right).astype(np.int64)
    return a.astype(np.int64) @ b.astype(np.int64)


def _softmax(op: p.Softmax, x: Ints) -> Ints:
    gap = np.minimum(x.max(axis=1, keepdims=True) - x << p.EXP_BITS - op.shift, 1 << 30)
    powers = exp2(op.exp2, op.exp2_shift, gap, op.extra_bits)
    total = (powers >> op.extra_bits).sum(axis=1, keepdims=True)
    shares = powers * ((1 << 52) // total) >> 52 - p.PROBABILITY_BITS
    return np.asarray(np.maximum(shares, min(op.extra_bits, 1)))


def _kernel_sum(op: p.KernelSum, x: Ints) -> Ints:
    points = op.points
    squares = (x * x).sum(axis=1)[:, None] + (points * points).sum(axis=1) - 2 * matmul(x, points.T)
    kernels = exp2(op.exp2, op.exp2_shift, squares >> op.distance_shift)
    return (kernels @ op.coefficients[:, None].astype(np.int64) >> op.shift) + op.bias


def _trees(op: p.Trees, x: Ints) -> Ints:
    leaves = op.leaf_rows[find_leaves(op, x)]
    total = np.tile(op.bias.astype(np.int64), (len(x), 1))
    for first in np.unique(op.first_output):
        total[:, first : first + op.leaf_width] += leaves[op.first_output == first].sum(axis=0)
    return total


def find_leaves(op: p.Trees, x: Ints) -> Ints:
    """The leaf that each row reaches: [trees, rows]."""
    leaves = np.repeat(op.first_leaf, len(x))
    walker = np.flatnonzero(np.repeat(op.sizes, len(x)))
    tree, row = np.divmod(walker, max(len(x), 1))
    split, size = op.first_split[tree], op.sizes[tree]
    flat, row = x.astype(np.int32).ravel(), row * x.shape[1]
    while len(walker):
        value, cut, test = flat[row + op.slot[split]], op.cut[split], op.test[split]
        right = np.where(test, value > cut, value.view(np.uint32) > cut.view(np.uint32))
        if len(op.sets):
            in_set = test == p.Test.SET
            right[in_set] = op.sets[cut[in_set] + 1 + value[in_set]] == 0
        left_size = op.left_size[split]
        leaves[walker] += right * (left_size + 1)
        split += 1 + right * left_size
        size = np.where(right, size - left_size - 1, left_size)
        if not size.all():
            on = np.flatnonzero(size)
            walker, row, split, size = walker[on], row[on], split[on], size[on]
    return leaves.reshape(len(op.sizes), len(x))
