"""Interval analysis: a program is well formed, and no sum in it overflows for any input."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import assert_never

import numpy as np

from stationkit.runtime import program as p
from stationkit.runtime import reference
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INFINITY_BITS, from_bits, from_keys, signed_bits
from stationkit.runtime.errors import StationkitError

SHIFT_RANGE = range(-90, 121)  # of a float conversion: keeps clear of subnormals and infinity


class UnsoundError(StationkitError):
    """The program could overflow or read outside a table."""


@dataclass(frozen=True, eq=False)
class Bounds:
    """Limits of each of an operation's results, and the width of its largest intermediate."""

    low: Ints
    high: Ints
    sum_bits: int = 0

    @property
    def value_bits(self) -> int:
        return signed_bits(self.low.min(), self.high.max())

    @property
    def wide(self) -> bool:
        return self.sum_bits > 32


def prove(program: p.Program) -> list[Bounds]:
    """The bounds after the input conversion and after each layer."""
    _require(0 < program.n_columns <= p.MAX_COLUMNS, "the number of columns")
    _require(len(program.layers) <= p.MAX_LAYERS, "the number of layers")
    bounds = [input_bounds(program.input, program.n_columns)]
    for layer in program.layers:
        bounds.append(layer_bounds(layer, bounds[-1]))
    _check_output(program.output, bounds[-1])
    score, golden = program.score, program.golden
    _require(0 <= score.layers <= len(program.layers), "the score's layer")
    _require(not score.layers or len(bounds[score.layers].low) == 1, "the score's width")
    _require(abs(score.triggers) in (0, min(score.layers, 1)), "the trigger")
    _require(len(golden.inputs) == len(golden.status) * program.n_columns, "the golden inputs")
    _require(len(golden.outputs) == len(golden.status) * program.output.n_out, "the golden outputs")
    return bounds


def is_narrow(layer: p.Layer, x: Bounds, y: Bounds) -> bool:
    """Whether 32-bit sums will do, and for a dense layer also 16-bit inputs and weights."""
    if isinstance(layer, p.Dense):
        weight_bits = signed_bits(layer.weights.min(), layer.weights.max())
        return not y.wide and max(x.value_bits, weight_bits) <= 16
    return not y.wide


def input_bounds(op: p.Input, n_columns: int) -> Bounds:
    per_slot = [table for name, table in vars(op).items() if name not in _SHARED_INPUT_FIELDS]
    _require(0 < op.n_out <= p.MAX_WIDTH, "the number of slots")
    _require(all(len(table) == op.n_out for table in per_slot), "the slots' tables")
    _require(_within(op.column, 0, n_columns - 1) and _rises(op.column), "a slot's column")
    _require(_within(op.encoding, 0, max(p.Encoding)) and _within(op.missing, 0, 3), "an encoding")
    _require(_within(np.r_[op.low, op.high], -INFINITY_BITS, INFINITY_BITS - 1), "a slot's range")
    _require((op.low <= op.high).all() and (op.clip_low <= op.clip_high).all(), "a slot's range")
    _require(np.isfinite(from_bits(op.sentinel)).all(), "a sentinel")
    _require(_within(np.r_[op.first_cut, op.n_cuts], 0, len(op.cuts)), "a slot's cuts")
    _require(_within(op.first_cut + op.n_cuts, 0, len(op.cuts)), "a slot's cuts")
    _require(0 <= op.log2_shift <= p.LOG_BITS, "a curve's format")
    if (op.encoding == p.Encoding.LOG).any():
        _check_curve(op.log2, op.log2_shift, p.LOG_BITS, 1 << p.LOG_BITS)
        _require(_rises(op.log2), "the logarithm's table")
    ends = np.array([_slot_ends(op, slot) for slot in range(op.n_out)])
    fill = np.where(op.missing, op.fill, ends[:, 0])
    return _fitting(np.minimum(ends[:, 0], fill), np.maximum(ends[:, 1], fill))


_SHARED_INPUT_FIELDS = ("log2_shift", "cuts", "log2")


def _slot_ends(op: p.Input, slot: int) -> Ints:
    keys = np.array([op.low[slot], op.high[slot]])
    x = from_keys(keys.clip(op.clip_low[slot], op.clip_high[slot])).astype(np.float64)
    shift = int(op.shift[slot])
    _require(shift in SHIFT_RANGE and np.isfinite(x).all(), "a slot's format")
    if op.encoding[slot] == p.Encoding.LINEAR:
        _require(np.abs(x).max() < 2.0 ** (30 - shift), "a slot's format")
    if op.encoding[slot] == p.Encoding.LOG:
        _check_offset(op.log_offset[slot : slot + 1])
        x += from_bits(op.log_offset[slot])
        _require(x[0] >= 2.0**-124 and x[1] < 2.0**127, "a logarithm's range")
        _require(0 <= shift < p.LOG_BITS, "a logarithm's format")
    _require(_rises(op.cuts_of(slot)), "the order of cuts")
    ends = reference.encode_keys(op, slot, keys)
    _require(np.abs(ends).max() < 1 << 30 or op.encoding[slot] > p.Encoding.LOG, "a slot's centre")
    return ends


def layer_bounds(layer: p.Layer, x: Bounds) -> Bounds:
    _require(0 < layer.n_out <= p.MAX_WIDTH, "a layer's width")
    if isinstance(layer, p.Lookup | p.Softmax | p.Sort):
        _require(layer.n_out == len(x.low), "a layer's width")
    match layer:
        case p.Dense():
            return _dense(layer, x)
        case p.Lookup():
            return _lookup(layer, x)
        case p.Trees():
            return _trees(layer, x)
        case p.KernelSum():
            return _kernel_sum(layer, x)
        case p.Softmax():
            _require(layer.n_out <= p.MAX_CLASSES and 0 <= layer.shift <= p.EXP_BITS, "a softmax")
            _check_curve(layer.exp2, layer.exp2_shift, p.EXP_BITS, 1 << p.SOFTMAX_ONE_BITS)
            _require(layer.exp2[0] == 1 << p.SOFTMAX_ONE_BITS, "a softmax")
            _require(0 <= layer.extra_bits <= p.MOST_EXTRA_BITS, "a softmax")
            return Bounds(0 * x.low, 0 * x.low + (1 << p.PROBABILITY_BITS + layer.extra_bits))
        case p.Sort():
            return Bounds(np.sort(x.low), np.sort(x.high))
        case _:
            assert_never(layer)


def dense_sums(op: p.Dense, x: Bounds) -> tuple[Ints, Ints]:
    """Limits of each neuron's sum of products, which also hold for every partial sum."""
    low, high = np.minimum(x.low, 0), np.maximum(x.high, 0)
    largest = np.abs(op.matrix.astype(np.float64)) @ np.maximum(-low, high)
    _require(largest.max() < 2.0**62, "a dense layer's sum")
    up, down = np.maximum(op.matrix, 0), np.minimum(op.matrix, 0)
    return up @ low + down @ high, up @ high + down @ low


def _dense(op: p.Dense, x: Bounds) -> Bounds:
    _require(op.n_in == len(x.low) and 0 <= op.shift < 63 and op.low <= op.high, "a dense layer")
    _require((len(op.weights), len(op.bias)) == (op.n_in * op.n_out, op.n_out), "a dense layer")
    sums = np.array(dense_sums(op, x))
    results = (sums >> op.shift) + op.bias
    bits = signed_bits(min(sums.min(), results.min()), max(sums.max(), results.max()))
    low, high = results.clip(op.low, op.high)
    return _fitting(low, high, max(bits, op.shift + 1))


def _lookup(op: p.Lookup, x: Bounds) -> Bounds:
    _require(len(op.values) > 1 and 0 <= op.shift <= 30, "a lookup table")
    end = len(op.values) - 1 << op.shift
    ends = _fitting(x.low - op.start, x.high - op.start)
    first, last = int(ends.low.min()), int(ends.high.max())
    rises = np.abs(np.diff(op.values.astype(np.int64)))
    _require(rises.max() <= p.INT32_MAX >= end - min(first, 0), "a lookup table")
    beyond = max(int(rises[0]) * -first, int(rises[-1]) * (last - end + (1 << op.shift)))
    product = max(int(rises.max()) << op.shift, beyond)
    _require(product >> op.shift <= p.INT32_MAX, "a lookup's end segment")
    reached = op.values[max(0, -(-first >> op.shift)) : max(0, (last >> op.shift) + 1)]
    values = np.r_[reference.curve(op.values, op.shift, np.array([first, last])), reached]
    zeros = np.zeros(op.n_out, np.int64)
    return _fitting(zeros + values.min(), zeros + values.max(), signed_bits(0, product))


def _trees(op: p.Trees, x: Bounds) -> Bounds:
    n_splits, n_trees = len(op.slot), len(op.sizes)
    _require(0 < n_trees == len(op.first_output) and len(op.bias) == op.n_out, "the trees")
    _require(op.sizes.min() >= 0 and op.sizes.sum() == n_splits, "the trees' sizes")
    _require(len(op.test) == len(op.cut) == len(op.left_size) == n_splits, "the trees' splits")
    _require(0 < len(op.leaves) == (n_splits + n_trees) * op.leaf_width, "the trees' leaves")
    _require(_within(op.first_output, 0, op.n_out - op.leaf_width), "the trees' outputs")
    _require(_within(op.slot, 0, len(x.low) - 1) and _within(op.test, 0, max(p.Test)), "a split")
    in_set = op.test == p.Test.SET
    for limit in (x.low, x.high):
        flags = limit[op.slot[in_set]] + op.cut[in_set] + 1
        _require(_within(flags, 0, len(op.sets) - 1), "a split's set")
    for _ in levels(op):
        pass
    sums = np.tile(op.bias.astype(np.int64), (2, 1))
    outputs = op.first_output[:, None] + np.arange(op.leaf_width)
    np.add.at(sums[0], outputs, np.minimum.reduceat(op.leaf_rows, op.first_leaf).clip(max=0))
    np.add.at(sums[1], outputs, np.maximum.reduceat(op.leaf_rows, op.first_leaf).clip(min=0))
    return _fitting(sums[0], sums[1], signed_bits(sums.min(), sums.max()))


def levels(op: p.Trees) -> Iterator[tuple[Ints, Ints]]:
    """The splits at each depth, with the number of splits in their subtrees."""
    split, size = op.first_split, op.sizes
    while size.any():
        split, size = split[size > 0], size[size > 0]
        left = op.left_size[split]
        _require(((left >= 0) & (left < size)).all(), "a tree's shape")
        yield split, size
        split, size = np.r_[split + 1, split + 1 + left], np.r_[left, size - left - 1]


def _kernel_sum(op: p.KernelSum, x: Bounds) -> Bounds:
    _require(op.n_in == len(x.low) and 0 <= op.vector_shift <= 30, "a kernel sum")
    _require(0 < len(op.vectors) == len(op.coefficients) * op.n_in, "a kernel sum's vectors")
    _require(0 <= op.shift < 63 and 0 <= op.distance_shift < 63, "a kernel sum's shifts")
    _check_curve(op.exp2, op.exp2_shift, p.EXP_BITS, 1 << 30)
    points = op.points
    _require(max(np.abs(points).max(), -x.low.min(), x.high.max()) < 1 << 30, "a kernel's input")
    reach = np.maximum(x.high - points, points - x.low).astype(np.float64)
    squares = np.square(reach).sum(axis=1).max()
    terms = op.coefficients.astype(np.int64) * int(op.exp2.max())
    _require(max(squares, np.abs(terms).sum(dtype=np.float64)) < 2.0**62, "a kernel's sum")
    sums = np.array([[terms.clip(max=0).sum()], [terms.clip(min=0).sum()]])
    low, high = (sums >> op.shift) + op.bias
    # The squares are summed unsigned; the terms always have 64 bits.
    return _fitting(low, high, max(int(squares).bit_length(), op.distance_shift + 1))


def _check_output(op: p.Output, x: Bounds) -> None:
    _require(op.n_out == len(x.low) + bool(op.one) == len(op.shift) == len(op.offset), "the output")
    if op.one:
        _require(op.n_out == 2, "a complement")
        _fitting(op.one - x.high, op.one - x.low)
    _require(_within(op.shift, SHIFT_RANGE[0], SHIFT_RANGE[-1]), "an output's format")
    _require(0 <= op.exp2_shift <= p.EXP_BITS, "a curve's format")
    if len(op.exp2):
        _check_curve(op.exp2, op.exp2_shift, p.EXP_BITS, 1 << p.MANTISSA_BITS)
        _require(_within(op.shift, 0, p.EXP_BITS), "an output's format")
        _require(op.exp2.min() >= 1 << p.MANTISSA_BITS - 1, "an exponential's table")
        _check_offset(op.offset)


def _check_offset(bits: Ints) -> None:
    """Sums with such an offset are zero or normal floats, which is all that the C adds."""
    size = np.abs(from_bits(bits))
    _require(((bits == 0) | (size >= 2.0**-90) & (size <= 2.0**126)).all(), "an offset")


def _check_curve(values: Ints, shift: int, domain_bits: int, top: int) -> None:
    """A curve of fixed domain, which the C interpolates with 32-bit products."""
    _require(0 <= shift <= domain_bits and _within(values, 0, top), "a curve's format")
    _require(len(values) == (1 << domain_bits - shift) + 1, "a curve's length")
    _require(int(np.abs(np.diff(values)).max()) << shift <= p.INT32_MAX, "a curve's product")


def _fitting(low: Ints, high: Ints, sum_bits: int = 0) -> Bounds:
    bounds = Bounds(low.astype(np.int64), high.astype(np.int64), sum_bits)
    _require(bounds.value_bits <= 32, "a value's 32 bits")
    return bounds


def _within(table: Ints, low: int, high: int) -> bool:
    return not len(table) or (low <= int(table.min()) and int(table.max()) <= high)


def _rises(table: Ints) -> bool:
    return bool((table[1:] >= table[:-1]).all())


def _require(holds: bool | np.bool_, what: str) -> None:
    if not holds:
        raise UnsoundError(f"the program fails the check of {what}")
