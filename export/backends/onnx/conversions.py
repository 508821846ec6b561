"""The two float conversions in ONNX. Each function mirrors its twin in `runtime/ops/`."""

import numpy as np
from onnx_ir import DataType

from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.export.backends.onnx.layers import curve
from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.bits import INFINITY_BITS, from_bits, from_keys
from stationkit.runtime.limits import (
    EXP_BITS,
    HIGHEST_OUTPUT_EXPONENT,
    HIGHEST_POWER,
    HIGHEST_SHIFT,
    LOG_BITS,
    LOWEST_POWER,
    MANTISSA_BITS,
)
from stationkit.runtime.ops.input import Encoding, Input, Missing
from stationkit.runtime.ops.output import Output


def encode(b: Builder, op: Input, rows: Tensor) -> tuple[Tensor, Tensor]:
    if op.has_channels:
        lengths = np.flatnonzero(np.diff(op.n_samples)) + 1
        alike = np.split(np.arange(op.n_slots), lengths)
        parts = zip(*(_encode_channels(b, op, slots, rows) for slots in alike), strict=True)
        values, rejected = (b.op("Concat", *each, axis=1) for each in parts)
    else:
        values, rejected = _encode_cells(b, op, np.arange(op.n_slots), rows.columns(op.column))
        rejected = rejected * (op.column + 1)
    first = b.op("ArgMax", b.op("Less", 0, rejected).cast(DataType.INT32), axis=1, keepdims=1)
    return values, b.op("GatherElements", rejected, first, axis=1)


def _encode_channels(b: Builder, op: Input, slots: Ints, rows: Tensor) -> list[Tensor]:
    """For slots of one length: their integers, and the status that each would give."""
    columns = b.counting(op.n_samples[slots[0]], -1, 1) * op.stride[slots] + op.column[slots]
    values, rejected = _encode_cells(b, op, slots, rows.columns(columns))
    return [each.transposed(0, 2, 1).flat() for each in (values, rejected * (columns + 1))]


def _encode_cells(b: Builder, op: Input, slots: Ints, x: Tensor) -> tuple[Tensor, Tensor]:
    """With the slots along the last axis: their integers, and 1 for each that is rejected."""
    low, high, rules = from_keys(op.low[slots]), from_keys(op.high[slots]), op.missing[slots]
    accepted = x.between(low, high)
    is_nan = b.op("And", b.op("IsNaN", x), rules & Missing.NAN != 0)
    missing = b.op("Or", is_nan, x.between(*op.sentinel_ranges(slots)))
    rejected = b.op("Not", b.op("Or", accepted, missing)).cast()

    limits = (
        from_keys(keys[slots].clip(-INFINITY_BITS - 1, INFINITY_BITS))
        for keys in (op.clip_low, op.clip_high)
    )
    x = b.where(accepted, x, low).clamp(*limits)
    encodings = op.encoding[slots]
    groups = [np.flatnonzero(encodings == encoding) for encoding in np.unique(encodings)]
    parts = (_encode_slots(b, op, slots[group], x.columns(group)) for group in groups)
    encoded = b.op("Concat", *parts, axis=-1).columns(np.argsort(np.concatenate(groups)))
    return b.where(missing, op.fill[slots], encoded), rejected


def _encode_slots(b: Builder, op: Input, slots: Ints, x: Tensor) -> Tensor:
    zero, shift = np.float32(0), op.shift[slots]
    match Encoding(op.encoding[slots[0]]):
        case Encoding.KEY:
            return _float_bits(b, b.where(x < zero, zero, x))
        case Encoding.NEGATIVE_KEY:
            return b.op(
                "Sub", INFINITY_BITS, _float_bits(b, b.where(x < zero, b.op("Neg", x), zero))
            )
        case Encoding.RANK:
            return _rank(b, x, from_keys(op.cuts), op.first_cut[slots], op.n_cuts[slots], "Less")
        case Encoding.LINEAR:
            doubled = b.op("Floor", x.cast(DataType.DOUBLE) * np.exp2(shift + 1.0)).cast()
        case Encoding.LOG:
            bits = _float_bits(b, x + from_bits(op.log_offset[slots]))
            fraction = bits % (1 << 23)
            log2 = bits - fraction - (127 << 23) + curve(b, op.log2, op.log2_shift, fraction)
            doubled = log2 >> LOG_BITS - 1 - shift
    return (doubled + 1 >> 1) - op.centre[slots]


def _rank(b: Builder, x: Tensor, cuts: Array, first: Ints, count: Ints, comparison: str) -> Tensor:
    """For each column, how many of its rising cuts compare true with x."""
    table = b.constant(np.r_[cuts, cuts.dtype.type(0)])
    rank = b.op("IsNaN", x).cast()  # zeros of the right shape
    for bit in reversed(range(int(count.max()).bit_length())):
        trial = rank + (1 << bit)
        inside = trial < count + 1
        cut = b.op("Gather", table, b.where(inside, trial + (first - 1), 0))
        rank = b.where(b.op("And", inside, b.op(comparison, cut, x)), trial, rank)
    return rank


def _float_bits(b: Builder, x: Tensor) -> Tensor:
    """The bits of floats that are not negative. This opset has no bit cast."""
    powers = np.exp2(np.arange(-125, 128)).astype(np.float32)
    exponent = _rank(b, x, powers, np.array([0]), np.array([len(powers)]), "LessOrEqual")
    units = b.op("Gather", np.exp2(149.0 - np.arange(254)), exponent)
    return (x.cast(DataType.DOUBLE) * units).cast() + exponent * (1 << 23)


def decode(b: Builder, op: Output, x: Tensor) -> tuple[Tensor, Tensor]:
    """The outputs, and 1 for each row with one beyond its format."""
    if op.scaled:
        power = x.columns([-1]) - op.shift
        exponents = np.arange(-HIGHEST_SHIFT, HIGHEST_OUTPUT_EXPONENT + 1)
        at = power.clamp(exponents[0], exponents[-1]) + HIGHEST_SHIFT
        unit = b.op("Gather", np.exp2(exponents).astype(np.float32), at)
        beyond = b.op("Less", HIGHEST_OUTPUT_EXPONENT, power).cast().total(op.n_out)
        return x.columns(np.arange(op.n_out)).cast(DataType.FLOAT) * unit, beyond.clamp(0, 1)
    if op.one:
        x = b.op("Concat", b.op("Sub", op.one, x), x, axis=1)
    if not op.is_exponential:
        return x.cast(DataType.FLOAT) * np.exp2(-op.shift).astype(np.float32), x.columns([0]) * 0
    power, top = x * (1 << EXP_BITS - op.shift.astype(int)), HIGHEST_POWER << EXP_BITS
    below_top = b.op("Sub", top, power.clamp(LOWEST_POWER << EXP_BITS, top))
    mantissa = curve(b, op.exp2, op.exp2_shift, below_top % (1 << EXP_BITS))
    exponents = np.arange(HIGHEST_POWER, LOWEST_POWER - 1, -1) - MANTISSA_BITS
    unit = b.op("Gather", np.exp2(exponents).astype(np.float32), below_top >> EXP_BITS)
    beyond = b.op("Less", top, power).cast().total(op.n_out)
    return mantissa.cast(DataType.FLOAT) * unit + from_bits(op.offset), beyond.clamp(0, 1)
