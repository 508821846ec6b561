"""Kernel machines: fewer vectors by a reduced-set fit, and their sum in fixed point."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from math import ceil, floor, log2, sqrt

import numpy as np
from scipy import linalg

from stationkit.export.fidelity import ReferenceOutputs
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.passes.neurons import Range
from stationkit.export.quantise import rules
from stationkit.export.quantise.formats import Format, Precision, integers, shift_of, trailing_zeros
from stationkit.export.quantise.rules import Calibration, Form, Signal, Site
from stationkit.runtime.arrays import Floats, in_blocks
from stationkit.runtime.curves import exp2_table
from stationkit.runtime.limits import EXP_BITS, MOST_FINE_BITS
from stationkit.runtime.ops import kernel_sum
from stationkit.runtime.ops.lookup import Lookup
from stationkit.runtime.program import Node, Program
from stationkit.runtime.records import empty_table

MOST_CANDIDATES = 3000
VECTOR_BITS = 8  # fractional bits of an RBF vector; the refit makes up for the rounding
RIDGE = 1e-13
REDUCED_SET_ERRORS = (0.55, 0.3, 0.1)  # of the tolerance
VOTING_ERROR = 1e-6  # of the spread, for scores whose signs are counted
# Fitted again, a Gaussian has a term in every sum, and no longer in those of its class alone.
MOST_REDUCED_SUMS = 6

Quadratic = tuple[Floats, Floats, Floats]  # A, b and c of each output's error w.A.w - 2 b.w + c


@rules.forms.register
def _forms(op: KernelSum, node: Node[KernelSum], calibration: Calibration) -> Iterator[Form]:
    x = calibration.graph.evaluate(calibration.rows.both, node.input)
    sampled, whole_range = np.split(x, [calibration.n_sampled])
    x_range = calibration.ranges.get(node.input, (x.min(axis=0), x.max(axis=0)))
    errors = _errors_to_try(op, calibration)
    reduced = _reduced_sets(op, sampled, whole_range, errors) if errors else []
    for each in chain(reduced, [op]):
        yield Form([each] if op.kernel == "rbf" else _as_network(each, x_range), each is op)


def _errors_to_try(op: KernelSum, calibration: Calibration) -> list[float]:
    if calibration.graph.jumps:  # a polynomial has few enough terms to be matched that closely
        return [VOTING_ERROR] if op.kernel == "poly" else []
    if op.kernel == "rbf" and len(op.biases) > MOST_REDUCED_SUMS:
        return []
    return [calibration.rules.tolerance * share for share in REDUCED_SET_ERRORS]


@rules.note.register
def _note(op: KernelSum, graph: FloatGraph, program: Program) -> str:
    machines = [node.op for node in graph.find(KernelSum)]
    kept = [node.op.n_vectors for node in program.find(kernel_sum.KernelSum)]
    # The other kernels have become the widest curves.
    widths = sorted((node.output.size for node in program.find(Lookup)), reverse=True)
    n_kept = sum((kept + widths)[: len(machines)])
    n_vectors = sum(len(machine.vectors) for machine in machines)
    return f"The program uses {n_kept:,} of the {n_vectors:,} support vectors."


def _reduced_sets(
    layer: KernelSum, sampled: Floats, whole_range: Floats, errors: list[float]
) -> Iterator[KernelSum]:
    """For each relative error that can be met, a sum over as few of the vectors as meet it.

    Vectors are added one at a time, always the one that most lowers the squared error on the
    rows, with all coefficients fitted again: a Cholesky factorisation with greedy pivots.
    """
    vectors = layer.vectors
    if layer.kernel == "rbf":
        vectors = np.ldexp(np.rint(np.ldexp(vectors, VECTOR_BITS)), -VECTOR_BITS)
    vectors = _candidates(np.unique(vectors, axis=0))
    gram, gains, left = _sampled_error(layer, vectors, sampled, whole_range)
    if layer.kernel == "rbf":
        for total, part in zip((gram, gains, left), _error_everywhere(layer, vectors), strict=True):
            total += part
    ridge = RIDGE * np.diag(gram).max() if layer.kernel == "rbf" else RIDGE * np.diag(gram)
    free = np.diag(gram) + ridge + 1e-300
    factor = np.empty((len(vectors), len(vectors)))
    chosen: list[int] = []
    projections = []
    for error in errors:
        while left.max() > error**2 or not chosen:
            if len(chosen) == len(vectors):
                return
            pick, n = int(np.argmax(np.square(gains).sum(axis=1) / free)), len(chosen)
            pivot = np.sqrt(free[pick])
            factor[n] = (gram[pick] - factor[:n, pick] @ factor[:n]) / pivot
            factor[n, chosen], factor[n, pick] = 0, pivot
            projections.append(gains[pick] / pivot)
            gains -= np.outer(factor[n], projections[-1])
            free = np.maximum(free - factor[n] ** 2, ridge + 1e-300)
            free[pick], left = np.inf, left - projections[-1] ** 2
            chosen.append(pick)
        coefficients = linalg.solve_triangular(factor[: len(chosen), chosen], projections)
        yield replace(layer, vectors=vectors[chosen], coefficients=coefficients)


def _candidates(vectors: Floats) -> Floats:
    """Of too many vectors, a sample that is spread out: each is the farthest from those before."""
    if len(vectors) <= MOST_CANDIDATES:
        return vectors
    chosen = (
        np.random.default_rng(0).choice(len(vectors), MOST_CANDIDATES // 4, replace=False).tolist()
    )
    squares, distance = np.square(vectors).sum(axis=1), np.full(len(vectors), np.inf)
    for n in range(MOST_CANDIDATES):
        if n == len(chosen):
            chosen.append(int(distance.argmax()))
        distance = np.minimum(
            distance, squares - 2 * vectors @ vectors[chosen[n]] + squares[chosen[n]]
        )
    return vectors[sorted(set(chosen))]


def _sampled_error(
    layer: KernelSum, vectors: Floats, sampled: Floats, whole_range: Floats
) -> Quadratic:
    """The squares of the relative errors on both sets of rows, added. The least spread counts."""
    values = [layer.apply(rows) for rows in (sampled, whole_range)]
    on_sampled = ReferenceOutputs.of_layer(sampled, values[0])
    spreads = on_sampled.spread, on_sampled.on_whole_range(whole_range, values[1]).spread
    weights = np.concatenate(
        [
            np.full(len(y), 1 / (s.min() * sqrt(len(y))))
            for y, s in zip(values, spreads, strict=True)
        ]
    )[:, None]
    design = in_blocks(
        lambda rows: layer.kernel_matrix(rows, vectors), np.r_[sampled, whole_range], len(vectors)
    )
    design *= weights
    target = (np.concatenate(values) - layer.biases) * weights
    return design.T @ design, design.T @ target, np.square(target).sum(axis=0)


def _error_everywhere(layer: KernelSum, vectors: Floats) -> Quadratic:
    """The squared relative error integrated over all space, which no sample of rows can cover.

    The integral of a product of two Gaussians is a Gaussian of their distance, half as steep.
    """
    overlap = replace(layer, gamma=layer.gamma / 2, bias=0 * layer.biases)
    squares = (layer.matrix * overlap.apply(layer.vectors)).sum(axis=0).clip(min=1e-300)
    norm = squares.min()
    return (
        overlap.kernel_matrix(vectors, vectors) / norm,
        overlap.apply(vectors) / norm,
        squares / norm,
    )


def _as_network(layer: KernelSum, inputs: Range) -> list[FloatOp]:
    """A polynomial or sigmoid kernel sum is a network with one neuron for each vector."""
    weights = layer.gamma * layer.vectors
    bias = np.full(len(weights), layer.coef0)
    size = np.ones(len(weights))
    activation = Activation("tanh")
    if layer.kernel == "poly":
        # Each neuron is scaled to reach 1 at most, so that all use the whole table.
        low, high = inputs
        size = np.abs(weights @ (low + high) / 2 + bias) + np.abs(weights) @ (high - low) / 2
        size[size == 0] = 1
        activation = Activation("power", layer.degree)
    return [
        Dense(weights / size[:, None], bias / size),
        activation,
        Dense(layer.matrix.T * size**layer.degree, layer.biases),
    ]


@rules.input_format.register
def _input_format(op: KernelSum, precision: Precision) -> Format:
    """The finest inputs whose squared distances fit the sum."""
    assert op.largest_input is not None
    farthest = np.square(np.abs(op.vectors) + op.largest_input).sum(axis=1).max()
    bits = floor((min(precision.sum_bits, 61) - log2(farthest)) / 2)
    return Format("common", 30, 2.0 ** -int(np.clip(bits, EXP_BITS // 2, precision.value_bits - 2)))


@rules.quantise.register
def _kernel_sum(layer: KernelSum, site: Site, x: Signal) -> Signal:
    precision = site.precision
    points = integers(layer.vectors / x.step[0])
    vector_shift = trailing_zeros(points)
    segment_bits = int(np.clip(precision.detail // 2, 5, 10))
    # Kernels and coefficients share the sum's bits, and more terms leave fewer to share.
    one_bits = min(30, 11 + 2 * segment_bits, 34 - len(points).bit_length() // 2)
    exp2_shift, exp2 = exp2_table(segment_bits, one_bits)
    size = np.abs(layer.matrix)
    least_unit = max(
        size.max() / 2.0 ** min(precision.detail + 6, 30),
        size.sum(axis=0).max() / 2.0 ** (61 - one_bits),
        1e-30,
    )
    unit = 2.0 ** ceil(log2(least_unit))
    wanted = replace(site.wanted, steps="separate")
    # A kernel is never negative, so the sum is at most that of the coefficients of one sign.
    largest = (size.sum(axis=0) + np.abs(layer.matrix.sum(axis=0))) / 2 + np.abs(layer.biases)
    step = float(wanted.step(np.array([max(largest.max() / 2.0**30.9, unit / 2**one_bits)]))[0])
    spare_bits = 2 * shift_of(x.step[0]) - EXP_BITS
    fine_bits = min(spare_bits, MOST_FINE_BITS) if len(largest) > 1 and precision.is_wide else 0
    op = kernel_sum.KernelSum(
        n_in=len(x.step),
        vector_shift=vector_shift,
        distance_shift=spare_bits - fine_bits,
        exp2_shift=exp2_shift,
        shift=one_bits + shift_of(unit) - shift_of(step),
        bias=0,
        fine_bits=fine_bits,
        vectors=points >> vector_shift,
        coefficients=empty_table(),
        exp2=exp2,
    )
    coefficients = integers(layer.matrix / unit).reshape(size.shape)
    return site.add(op.with_sums(coefficients, integers(layer.biases / step + 0.5)), x, step=step)
