"""The integer program as ONNX: float32 rows in; `outputs` and `status` out, bit for bit.

Each function mirrors its twin in the reference. After the inputs are read, everything is int64.
"""

from pathlib import Path
from typing import assert_never

import numpy as np
import onnx
from onnx import TensorProto, helper

from stationkit.export.emit.onnx_builder import Builder, Value
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.bits import INFINITY_BITS, from_bits, from_keys
from stationkit.runtime.proof import levels

OPSET, IR_VERSION = 17, 8
LARGEST_EMBEDDED_BYTES = 1 << 30  # protobuf stops at twice this
POWERS_OF_TWO = 1 << np.arange(32)


def write(program: p.Program, path: Path) -> None:
    b = Builder()
    values, status = _encode(b, program.input, Value(b, "input"))
    names = program.step_names
    values.named("step_input")
    for layer, name in zip(program.layers, names[1:], strict=False):
        values = _apply(b, layer, values).named(f"step_{name}")
    outputs, overflow = _decode(b, program.output, values)
    status = b.where(status.equals(0), overflow * p.STATUS_OUTPUT_OVERFLOW, status)
    b.where(status.equals(0), outputs, np.float32(np.nan)).named("outputs")
    b.op("Reshape", status.cast(TensorProto.INT32), [-1]).named("status")
    info = helper.make_tensor_value_info
    graph = b.graph(
        [info("input", TensorProto.FLOAT, ["rows", program.n_columns])],
        [
            info("outputs", TensorProto.FLOAT, ["rows", program.output.n_out]),
            info("status", TensorProto.INT32, ["rows"]),
        ],
    )
    opsets = [helper.make_opsetid("", OPSET)]
    model = helper.make_model(
        graph, opset_imports=opsets, ir_version=IR_VERSION, producer_name="stationkit"
    )
    external = b.table_bytes > LARGEST_EMBEDDED_BYTES
    onnx.save(model, path, save_as_external_data=external, location=f"{path.name}.data")


def _encode(b: Builder, op: p.Input, rows: Value) -> tuple[Value, Value]:
    x = rows.columns(op.column)
    low, high = from_keys(op.low), from_keys(op.high)
    accepted = b.op("And", b.op("GreaterOrEqual", x, low), b.op("LessOrEqual", x, high))
    is_nan = b.op("And", b.op("IsNaN", x), op.missing & p.Missing.NAN != 0)
    sentinels = np.where(
        op.missing & p.Missing.SENTINEL, from_bits(op.sentinel), np.float32(np.nan)
    )
    missing = b.op("Or", is_nan, x.equals(sentinels))
    rejected = b.op("Not", b.op("Or", accepted, missing)).cast()
    first = b.op("ArgMax", rejected.cast(TensorProto.INT32), axis=1, keepdims=1)
    status = b.op("GatherElements", rejected * (op.column + 1), first, axis=1)

    limits = (
        from_keys(keys.clip(-INFINITY_BITS - 1, INFINITY_BITS))
        for keys in (op.clip_low, op.clip_high)
    )
    x = b.where(accepted, x, low).clamp(*limits)
    groups = [np.flatnonzero(op.encoding == encoding) for encoding in np.unique(op.encoding)]
    encoded = b.op(
        "Concat", *(_encode_slots(b, op, slots, x.columns(slots)) for slots in groups), axis=1
    )
    return b.where(missing, op.fill, encoded.columns(np.argsort(np.concatenate(groups)))), status


def _encode_slots(b: Builder, op: p.Input, slots: Ints, x: Value) -> Value:
    zero, shift = np.float32(0), op.shift[slots]
    match p.Encoding(op.encoding[slots[0]]):
        case p.Encoding.KEY:
            return _float_bits(b, b.where(x < zero, zero, x))
        case p.Encoding.NEGATIVE_KEY:
            return b.op(
                "Sub", INFINITY_BITS, _float_bits(b, b.where(x < zero, b.op("Neg", x), zero))
            )
        case p.Encoding.RANK:
            return _rank(b, x, from_keys(op.cuts), op.first_cut[slots], op.n_cuts[slots], "Less")
        case p.Encoding.LINEAR:
            doubled = b.op("Floor", x.cast(TensorProto.DOUBLE) * np.exp2(shift + 1.0)).cast()
        case p.Encoding.LOG:
            bits = _float_bits(b, x + from_bits(op.log_offset[slots]))
            fraction = bits % (1 << 23)
            log2 = bits - fraction - (127 << 23) + _curve(b, op.log2, op.log2_shift, fraction)
            doubled = log2 >> p.LOG_BITS - 1 - shift
    return (doubled + 1 >> 1) - op.centre[slots]


def _rank(b: Builder, x: Value, cuts: Array, first: Ints, count: Ints, comparison: str) -> Value:
    """For each column, how many of its rising cuts compare true with x."""
    table = b.constant(np.r_[cuts, cuts.dtype.type(0)])
    rank = b.op("IsNaN", x).cast()  # zeros of the right shape
    for bit in reversed(range(int(count.max()).bit_length())):
        trial = rank + (1 << bit)
        inside = trial < count + 1
        cut = b.op("Gather", table, b.where(inside, trial + (first - 1), 0))
        rank = b.where(b.op("And", inside, b.op(comparison, cut, x)), trial, rank)
    return rank


def _float_bits(b: Builder, x: Value) -> Value:
    """The bits of floats that are not negative. This opset has no bit cast."""
    powers = np.exp2(np.arange(-125, 128)).astype(np.float32)
    exponent = _rank(b, x, powers, np.array([0]), np.array([len(powers)]), "LessOrEqual")
    units = b.op("Gather", np.exp2(149.0 - np.arange(254)), exponent)
    return (x.cast(TensorProto.DOUBLE) * units).cast() + exponent * (1 << 23)


def _apply(b: Builder, layer: p.Layer, x: Value) -> Value:
    match layer:
        case p.Dense():
            return ((x @ layer.matrix.T >> layer.shift) + layer.bias).clamp(layer.low, layer.high)
        case p.Lookup():
            return _curve(b, layer.values, layer.shift, x - layer.start)
        case p.Trees():
            return _trees(b, layer, x)
        case p.KernelSum():
            points = layer.points
            squares = (x * x).total(layer.n_in) + (points * points).sum(axis=1) - x @ (2 * points.T)
            kernels = _exp2(b, layer.exp2, layer.exp2_shift, squares >> layer.distance_shift)
            return (kernels @ layer.coefficients[:, None] >> layer.shift) + layer.bias
        case p.Softmax():
            return _softmax(b, layer, x)
        case p.Sort():
            return b.op("TopK", x, [layer.n_out], axis=1, largest=0, n_outputs=2)
        case _:
            assert_never(layer)


def _curve(b: Builder, values: Ints, shift: int, u: Value) -> Value:
    segment = (u >> shift).clamp(0, len(values) - 2)
    rise = b.take(values[1:].astype(np.int64) - values[:-1], segment)
    return b.take(values, segment) + (rise * (u - segment * (1 << shift)) >> shift)


def _exp2(b: Builder, values: Ints, shift: int, u: Value, extra_bits: int = 0) -> Value:
    u = u.clamp(0, p.EXP_LIMIT)
    mantissa = _curve(b, values, shift, u % (1 << p.EXP_BITS)) * (1 << extra_bits)
    return b.op("Div", mantissa, b.take(POWERS_OF_TWO, u >> p.EXP_BITS))


def _softmax(b: Builder, op: p.Softmax, x: Value) -> Value:
    largest = b.op("GatherElements", x, b.op("ArgMax", x, axis=1, keepdims=1), axis=1)
    gap = (largest - x) * (1 << p.EXP_BITS - op.shift)
    powers = _exp2(b, op.exp2, op.exp2_shift, gap, op.extra_bits)
    total = (powers >> op.extra_bits).total(op.n_out)
    shares = powers * b.op("Div", 1 << 52, total) >> 52 - p.PROBABILITY_BITS
    return shares.clamp(min(op.extra_bits, 1), p.INT32_MAX)


def _trees(b: Builder, op: p.Trees, x: Value) -> Value:
    """Every row steps down every tree at once. A finished walk has no splits left, and stands."""
    zeros = x.columns(np.zeros(len(op.sizes), int)) * 0
    start = [zeros + op.first_split, zeros + op.sizes, zeros + op.first_leaf]
    depth = sum(1 for _ in levels(op))

    def step(b: Builder, split: Value, size: Value, leaf: Value) -> list[Value]:
        walking = b.op("Less", 0, size)
        at = b.where(walking, split, 0)
        value, cut, test = (
            b.op("GatherElements", x, b.take(op.slot, at), axis=1),
            b.take(op.cut, at),
            b.take(op.test, at),
        )
        modulus = 1 << 32
        right = b.where(
            test.equals(0), (cut % modulus < value % modulus).cast(), (cut < value).cast()
        )
        if len(op.sets):
            in_set = test.equals(int(p.Test.SET))
            flag = b.take(op.sets, b.where(in_set, cut + value + 1, 0))
            right = b.where(in_set, flag.equals(0).cast(), right)
        left_size = b.take(op.left_size, at) * walking.cast()
        skipped = right * (left_size + 1) * walking.cast()
        return [
            split + skipped - right + 1,
            b.where(skipped.equals(0), left_size, size - skipped),
            leaf + skipped,
        ]

    leaves = b.loop(depth, step, start)[2] if depth else start[2]
    values = b.take(op.leaf_rows, leaves)  # [rows, trees, width]
    if op.leaf_width == op.n_out:
        sums = b.op("MatMul", np.ones((1, len(op.sizes)), int), values)
        return b.op("Reshape", sums, [0, op.n_out]) + op.bias
    outputs = (op.first_output[:, None] + np.arange(op.leaf_width)).ravel()
    routes: Ints = np.eye(op.n_out, dtype=int)[outputs]
    return b.op("Reshape", values, [0, len(outputs)]) @ routes + op.bias


def _decode(b: Builder, op: p.Output, x: Value) -> tuple[Value, Value]:
    """The outputs, and 1 for each row with one beyond its format."""
    if op.one:
        x = b.op("Concat", b.op("Sub", op.one, x), x, axis=1)
    if not len(op.exp2):
        return x.cast(TensorProto.FLOAT) * np.exp2(-op.shift).astype(np.float32), x.columns([0]) * 0
    power, top = x * (1 << p.EXP_BITS - op.shift.astype(int)), p.HIGHEST_POWER << p.EXP_BITS
    below_top = b.op("Sub", top, power.clamp(p.LOWEST_POWER << p.EXP_BITS, top))
    mantissa = _curve(b, op.exp2, op.exp2_shift, below_top % (1 << p.EXP_BITS))
    exponents = np.arange(p.HIGHEST_POWER, p.LOWEST_POWER - 1, -1) - p.MANTISSA_BITS
    unit = b.op("Gather", np.exp2(exponents).astype(np.float32), below_top >> p.EXP_BITS)
    beyond = b.op("Less", top, power).cast().total(op.n_out)
    return mantissa.cast(TensorProto.FLOAT) * unit + from_bits(op.offset), beyond.clamp(0, 1)
