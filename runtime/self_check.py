"""Holds a newly built host library to the reference: python -m ...self_check LIBRARY.

It runs as a process of its own, so that a library that crashes takes nobody's work with it.
The programs are random, and between them use every operation in each of its fast forms.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from stationkit.runtime import program as p
from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import float_bits, order_keys
from stationkit.runtime.native import UncheckedEngine

N_COLUMNS = 5
LARGEST_INPUT = 100.0
SENTINEL = -999.0
EXP2_SHIFT = p.EXP_BITS - 8
# The library has ways of its own for one row, a few, part of a block, and several blocks.
BATCHES = (1, 3, 9, 40, 300)


def first_failure(library: Path) -> str | None:
    rng = np.random.default_rng(0)
    X = _rows(rng)
    for name, program in programs(rng):
        engine = UncheckedEngine(program, library)
        for rows in (X[-count:] for count in BATCHES):
            expected = reference.run(program, rows)
            for dtype in (np.float32, np.float64):
                if engine.run(rows.astype(dtype)).differs_from(expected).any():
                    return f"it is wrong for {name}"
    return None


def programs(rng: np.random.Generator) -> Iterator[tuple[str, p.Program]]:
    narrow = _input([p.Encoding.LINEAR] * 4 + [p.Encoding.LOG], shift=4)
    wide = _input([p.Encoding.LINEAR] * N_COLUMNS, shift=16)
    keys = _input([p.Encoding.KEY] * 3 + [p.Encoding.NEGATIVE_KEY] * 2)
    few_ranks, many_ranks = (_ranks(n_cuts) for n_cuts in (20, 250))
    hidden = _dense(rng, N_COLUMNS, 7, weight_bits=10, shift=9)
    second = _dense(rng, 7, 3, weight_bits=10, shift=11)
    wide_dense = _dense(rng, N_COLUMNS, 6, weight_bits=22, shift=32)
    softmax = p.Softmax(3, 8, EXP2_SHIFT, 0, _exp2(p.SOFTMAX_ONE_BITS))
    chains: dict[str, tuple[p.Input, tuple[p.Layer, ...]]] = {
        "16-bit dense layers": (narrow, (hidden, second)),
        "a wide dense layer and a sort": (wide, (wide_dense, p.Sort(6))),
        "a narrow lookup": (narrow, (hidden, _lookup(rng, 7, value_bits=14))),
        "a wide lookup": (narrow, (hidden, _lookup(rng, 7, value_bits=26))),
        "a softmax": (narrow, (hidden, second, softmax)),
        "a fine softmax": (narrow, (hidden, second, replace(softmax, extra_bits=6))),
        "a narrow kernel sum": (narrow, (_kernel_sum(rng, vector_shift=0),)),
        "a wide kernel sum": (wide, (_kernel_sum(rng, vector_shift=12),)),
        "trees on keys": (keys, (_trees(rng, order_keys(rng.uniform(0, 50, 64))),)),
        "trees on few ranks": (few_ranks, (_trees(rng, np.arange(20)),)),
        "trees on many ranks": (many_ranks, (_trees(rng, np.arange(250)),)),
        "trees with sets": (few_ranks, (_trees(rng, np.arange(20), with_sets=True),)),
    }
    for name, (first, layers) in chains.items():
        yield name, p.Program(N_COLUMNS, first, layers, _output(layers[-1].n_out))
    single = (hidden, _dense(rng, 7, 1, weight_bits=10, shift=11))
    pair = replace(_output(2), one=1 << 15)
    yield "a score", p.Program(N_COLUMNS, narrow, single, pair, p.Score(layers=2))
    power = replace(_output(3), exp2_shift=EXP2_SHIFT, exp2=_exp2(p.MANTISSA_BITS))
    yield "an exponential output", p.Program(N_COLUMNS, narrow, (hidden, second), power)


def _rows(rng: np.random.Generator) -> Floats:
    """The last few are ordinary. Of the others, some are missing a value or flagged."""
    X = rng.normal(0, LARGEST_INPUT / 4, (max(BATCHES), N_COLUMNS))
    is_special = rng.random(X.shape) < 0.05
    is_special[-3:] = False
    special = [np.nan, SENTINEL, np.inf, 2 * LARGEST_INPUT, 0.0, -0.0, 1e-45]
    X[is_special] = rng.choice(special, is_special.sum())
    return X.astype(np.float32)


def _each_slot(value: int | Ints) -> Ints:
    return np.full(N_COLUMNS, value, np.int32)


def _input(encodings: list[p.Encoding], shift: int = 0) -> p.Input:
    low, high = order_keys([-LARGEST_INPUT, LARGEST_INPUT])
    log2 = np.log2(np.linspace(1, 2, 257)) * (1 << p.LOG_BITS)
    return p.Input(
        log2_shift=p.LOG_BITS - 8,
        column=np.arange(N_COLUMNS),
        encoding=np.array(encodings),
        low=_each_slot(low),
        high=_each_slot(high),
        clip_low=_each_slot(p.INT32_MIN),
        clip_high=_each_slot(p.INT32_MAX),
        missing=np.arange(N_COLUMNS) % 4,
        sentinel=_each_slot(float_bits(SENTINEL)),
        fill=_each_slot(p.MISSING),
        shift=_each_slot(shift),
        centre=_each_slot(3),
        log_offset=_each_slot(float_bits(LARGEST_INPUT + 1)),
        first_cut=_each_slot(0),
        n_cuts=_each_slot(0),
        cuts=p.empty_table(),
        log2=np.rint(log2).astype(np.int32),
    )


def _ranks(n_cuts: int) -> p.Input:
    cuts = order_keys(np.linspace(-50, 50, n_cuts))
    return replace(_input([p.Encoding.RANK] * N_COLUMNS), n_cuts=_each_slot(n_cuts), cuts=cuts)


def _signed(rng: np.random.Generator, bits: int, count: int) -> Ints:
    return rng.integers(-(1 << bits), 1 << bits, count)


def _exp2(one_bits: int) -> Ints:
    """2^-u in 256 segments."""
    return np.rint(2.0 ** (one_bits - np.linspace(0, 1, 257))).astype(np.int32)


def _dense(
    rng: np.random.Generator, n_in: int, n_out: int, weight_bits: int, shift: int
) -> p.Dense:
    weights = _signed(rng, weight_bits, n_in * n_out)
    return p.Dense(n_in, n_out, shift, -2000, 2000, weights, _signed(rng, 8, n_out))


def _lookup(rng: np.random.Generator, n_out: int, value_bits: int) -> p.Lookup:
    return p.Lookup(n_out, -1536, 8, _signed(rng, value_bits, 13))


def _kernel_sum(rng: np.random.Generator, vector_shift: int) -> p.KernelSum:
    n_vectors = 270  # more than the library takes in one pass
    return p.KernelSum(
        n_in=N_COLUMNS,
        vector_shift=vector_shift,
        distance_shift=2 * vector_shift,
        exp2_shift=EXP2_SHIFT,
        shift=22,
        bias=5,
        vectors=_signed(rng, 10, n_vectors * N_COLUMNS),
        coefficients=_signed(rng, 14, n_vectors),
        exp2=_exp2(22),
    )


def _trees(rng: np.random.Generator, cuts: Ints, with_sets: bool = False) -> p.Trees:
    sizes = np.array([0, 1, 2, 3, 7, 7, 15, 30, 60, 300])
    n_splits, leaf_width = int(sizes.sum()), 2
    tests = list(p.Test) if with_sets else [p.Test.UNSIGNED, p.Test.SIGNED]
    return p.Trees(
        n_out=3,
        leaf_width=leaf_width,
        sizes=sizes,
        first_output=np.arange(len(sizes)) % 2,
        slot=rng.integers(N_COLUMNS, size=n_splits),
        test=rng.choice(tests, n_splits),
        cut=rng.choice(cuts, n_splits).astype(np.int32),
        left_size=np.array([left for size in sizes for left in _left_sizes(rng, size)]),
        sets=rng.integers(2, size=2 * len(cuts) + 2) if with_sets else p.empty_table(),
        leaves=_signed(rng, 16, (n_splits + len(sizes)) * leaf_width),
        bias=_signed(rng, 16, 3),
    )


def _left_sizes(rng: np.random.Generator, n_splits: int) -> list[int]:
    """A tree of random shape, in preorder."""
    if not n_splits:
        return []
    left = int(rng.integers(n_splits))
    return [left, *_left_sizes(rng, left), *_left_sizes(rng, n_splits - left - 1)]


def _output(n_out: int) -> p.Output:
    zeros = np.zeros(n_out, np.int32)
    return p.Output(n_out, 0, 0, shift=zeros + 8, offset=zeros, exp2=p.empty_table())


if __name__ == "__main__":
    sys.exit(first_failure(Path(sys.argv[1])))
