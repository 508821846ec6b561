"""Holds a newly built host library to the reference: python -m ...self_check LIBRARY.

It runs as a process of its own, so that a library that crashes takes nobody's work with it.
The programs are random, and between them use every operation in each of its fast forms.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, float_bits, order_keys
from stationkit.runtime.curves import exp2_table, log2_table
from stationkit.runtime.limits import MANTISSA_BITS, MISSING, SHORT_BITS
from stationkit.runtime.native import UncheckedEngine
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.conv import Conv
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.input import Encoding, Input
from stationkit.runtime.ops.output import Output
from stationkit.runtime.ops.scaled import Scaled
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.take import Take
from stationkit.runtime.ops.trees import Trees
from stationkit.runtime.program import Program, ProgramBuilder, Score
from stationkit.runtime.records import empty_table

N_COLUMNS = 5
IMAGE = 90  # integers
LARGEST_INPUT = 100.0
SENTINEL = -999.0
# The library has ways of its own for one row, a few, part of a block, and several blocks.
BATCHES = (1, 3, 9, 40, 300)


def first_failure(library: Path) -> str | None:
    rng = np.random.default_rng(0)
    X = example_rows(rng)
    for name, program in example_programs(rng, X):
        engine = UncheckedEngine(program, library)
        for rows in (X[-count:] for count in BATCHES):
            expected = reference.run(program, rows)
            for dtype in (np.float32, np.float64):
                if engine.run(rows.astype(dtype)).differs_from(expected).any():
                    return f"it is wrong for {name}"
    return None


def example_programs(rng: np.random.Generator, X: Floats) -> Iterator[tuple[str, Program]]:
    narrow = _input([Encoding.LINEAR] * 4 + [Encoding.LOG], shift=4)
    wide = _input([Encoding.LINEAR] * N_COLUMNS, shift=16)
    hidden = next(Dense.examples(rng, narrow.encode(X)[0]))
    for kind in layer_kinds().values():
        name = kind.kind_name()
        if kind.READS_SCALED:
            yield from _scaled_examples(kind, rng, wide, X)
            continue
        for op in kind.examples(rng, hidden.apply(narrow.encode(X)[0])):
            yield f"{name} behind a dense layer", _program(narrow, [hidden, op])
        for op in kind.examples(rng, wide.encode(X)[0]):
            yield f"{name} on wide inputs", _program(wide, [op])

    keys = _input([Encoding.KEY] * 3 + [Encoding.NEGATIVE_KEY] * 2)
    ranks = {f"{count} ranks": _ranks(count) for count in (20, 250, 1100)}
    for name, ordered in {"keys": keys, **ranks}.items():
        for kind in (Trees, SymmetricTrees):
            for op in kind.examples(rng, ordered.encode(X)[0]):
                yield f"{kind.kind_name()} on {name}", _program(ordered, [op])

    single = replace(hidden, n_out=1, weights=hidden.matrix[0], bias=hidden.bias[:1])
    pair = Output.plain(np.full(2, 8), one=1 << 15)
    yield "a score", _program(narrow, [hidden, single], pair)
    exp2_shift, exp2 = exp2_table(8, MANTISSA_BITS)
    power = replace(Output.plain(_each_slot(8)), exp2_shift=exp2_shift, exp2=exp2)
    yield "an exponential output", _program(narrow, [hidden], power)


def _scaled_examples(
    kind: type[Layer], rng: np.random.Generator, first: Input, X: Floats
) -> Iterator[tuple[str, Program]]:
    """Behind layers that spread the columns over a small image."""
    take = Take(SHORT_BITS, 6, 0, N_COLUMNS, 1)
    dense = list(Conv.examples(rng, take.apply(first.encode(X)[0])))[-1]
    weights, bias = np.resize(dense.weights, IMAGE * N_COLUMNS), np.resize(dense.bias, IMAGE)
    dense = replace(dense, group_filters=IMAGE, weights=weights, bias=bias)
    for bits in (SHORT_BITS, 22):
        spread = replace(dense, bits=bits, least=28 - bits)
        x = reference.trace(_program(first, [take, spread]), X)[0]["conv2"]
        for op in kind.examples(rng, x):
            yield f"{kind.kind_name()} on {bits} bits", _program(first, [take, spread, op])


def _program(first: Input, layers: list[Layer], last: Output | None = None) -> Program:
    """A chain. A layer with further inputs skips back to the start for them, unless scaled."""
    builder = ProgramBuilder(N_COLUMNS, first)
    value = builder.input
    for op in layers:
        other = value if op.READS_SCALED else builder.input
        value = builder.add(op, value, *[other] * (op.N_INPUTS - 1))
    score = Score(value.name if value.size == 1 else "")
    is_scaled = isinstance(layers[-1], Scaled)
    plain = Output.plain(np.full(value.size - is_scaled, 8), scaled=is_scaled)
    return builder.finish(last or plain, value, score)


def example_rows(rng: np.random.Generator) -> Floats:
    """The last few are ordinary. Of the others, some are missing a value or flagged."""
    X = rng.normal(0, LARGEST_INPUT / 4, (max(BATCHES), N_COLUMNS))
    is_special = rng.random(X.shape) < 0.05
    is_special[-3:] = False
    special = [np.nan, SENTINEL, np.inf, 2 * LARGEST_INPUT, 0.0, -0.0, 1e-45, -1e-35, 2e-35]
    X[is_special] = rng.choice(special, is_special.sum())
    return X.astype(np.float32)


def _each_slot(value: int | Ints) -> Ints:
    return np.full(N_COLUMNS, value, np.int32)


def _input(encodings: list[Encoding], shift: int = 0) -> Input:
    low, high = order_keys([-LARGEST_INPUT, LARGEST_INPUT])
    log2_shift, log2 = log2_table(8)
    return Input(
        log2_shift=log2_shift,
        column=np.arange(N_COLUMNS),
        encoding=np.array(encodings),
        low=_each_slot(low),
        high=_each_slot(high),
        clip_low=_each_slot(INT32_MIN),
        clip_high=_each_slot(INT32_MAX),
        missing=np.array([0, 1, 2, 3, 7]),
        sentinel=float_bits([SENTINEL] * 4 + [0]),
        fill=_each_slot(MISSING),
        shift=_each_slot(shift),
        centre=_each_slot(3),
        log_offset=_each_slot(float_bits(LARGEST_INPUT + 1)),
        first_cut=_each_slot(0),
        n_cuts=_each_slot(0),
        cuts=empty_table(),
        log2=log2,
    )


def _ranks(n_cuts: int) -> Input:
    cuts = order_keys(np.linspace(-50, 50, n_cuts))
    return replace(_input([Encoding.RANK] * N_COLUMNS), n_cuts=_each_slot(n_cuts), cuts=cuts)


if __name__ == "__main__":
    sys.exit(first_failure(Path(sys.argv[1])))
