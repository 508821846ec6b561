"""Kernel machines: fewer vectors by a reduced-set fit, and their sum in fixed point."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil, floor, log2

import numpy as np
from scipy import linalg

from stationkit.export.evaluate import apply, kernel_matrix
from stationkit.export.fidelity import Yardstick
from stationkit.export.graph import Activation, Dense, KernelSum, Layer
from stationkit.export.quantise.curves import exp2_curve
from stationkit.export.quantise.ranges import Range
from stationkit.export.quantise.signal import (
    Format,
    Precision,
    Signal,
    integers,
    shift_of,
    trailing_zeros,
)
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Floats, in_blocks

MOST_CANDIDATES = 3000
VECTOR_BITS = 8  # fractional bits of an RBF vector; the refit makes up for the rounding
NEAR_ROWS, FAR_ROWS = 7000, 3000
RIDGE = 1e-13


def reduced_sets(layer: KernelSum, near: Floats, far: Floats, errors: list[float]) -> Iterator[KernelSum]:
    """For each relative error that can be met, a sum over as few of the vectors as meet it.

    Vectors are added one at a time, always the one that most lowers the squared error on the
    rows, with all coefficients fitted again: a Cholesky factorisation with greedy pivots.
    """
    rng = np.random.default_rng(0)
    vectors = layer.vectors
    if layer.kernel == "rbf":
        vectors = np.ldexp(np.rint(np.ldexp(vectors, VECTOR_BITS)), -VECTOR_BITS)
    vectors = _candidates(np.unique(vectors, axis=0), rng)
    rows, weights = _fitting_rows(layer, vectors, near, far, rng)
    design = in_blocks(lambda block: kernel_matrix(layer, block, vectors), rows, len(vectors))
    target = apply(layer, rows)[:, 0]
    # Taking the means off fits the bias too.
    means, mean = weights @ design / weights.sum(), weights @ target / weights.sum()
    design -= means
    design *= np.sqrt(weights)[:, None]
    target = (target - mean) * np.sqrt(weights)
    gram, gains, left = design.T @ design, design.T @ target, target @ target
    del design
    floor_ = RIDGE * np.diag(gram).max() if layer.kernel == "rbf" else RIDGE * np.diag(gram)
    free = np.diag(gram) + floor_ + 1e-300
    factor = np.empty((len(vectors), len(vectors)))
    chosen: list[int] = []
    projections = []
    for error in errors:
        while left > error**2 or not chosen:
            if len(chosen) == len(vectors):
                return
            pick, n = int(np.argmax(gains**2 / free)), len(chosen)
            pivot = np.sqrt(free[pick])
            factor[n] = (gram[pick] - factor[:n, pick] @ factor[:n]) / pivot
            factor[n, chosen], factor[n, pick] = 0, pivot
            projections.append(gains[pick] / pivot)
            gains -= factor[n] * projections[-1]
            free = np.maximum(free - factor[n] ** 2, floor_ + 1e-300)
            free[pick], left = np.inf, left - projections[-1] ** 2
            chosen.append(pick)
        coefficients = linalg.solve_triangular(factor[: len(chosen), chosen], projections)
        bias = float(mean - means[chosen] @ coefficients)
        yield replace(layer, vectors=vectors[chosen], coefficients=coefficients, bias=bias)


def _candidates(vectors: Floats, rng: np.random.Generator) -> Floats:
    """Of too many vectors, a sample that is spread out: each is the farthest from those before."""
    if len(vectors) <= MOST_CANDIDATES:
        return vectors
    chosen = rng.choice(len(vectors), MOST_CANDIDATES // 4, replace=False).tolist()
    squares, distance = np.square(vectors).sum(axis=1), np.full(len(vectors), np.inf)
    for n in range(MOST_CANDIDATES):
        if n == len(chosen):
            chosen.append(int(distance.argmax()))
        distance = np.minimum(distance, squares - 2 * vectors @ vectors[chosen[n]] + squares[chosen[n]])
    return vectors[np.unique(chosen)]


def _fitting_rows(
    layer: KernelSum, vectors: Floats, near: Floats, far: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Rows, and weights that make their squared errors add up to the two relative errors' squares."""
    far_values = apply(layer, far)
    near_spread, far_spread = Yardstick(apply(layer, near), far_values, pooled=False).spreads
    # Rows about the vectors keep the fit from bending between sparse calibration rows.
    about = vectors[rng.integers(len(vectors), size=NEAR_ROWS - len(near))]
    about = about + rng.normal(0, 0.25, about.shape) * layer.vectors.std(axis=0)
    # Most far rows see no vector at all. Sample those that do more often, and weigh them less.
    interest = np.abs(far_values[:, 0] - np.median(far_values)) / far_spread + 1e-3
    chance = np.minimum(1, FAR_ROWS * np.sqrt(interest) / np.sqrt(interest).sum())
    kept = rng.random(len(far)) < chance
    weights = np.r_[
        np.full(NEAR_ROWS, 1 / (NEAR_ROWS * near_spread[0] ** 2)),
        1 / (len(far) * chance[kept] * far_spread[0] ** 2),
    ]
    return np.concatenate([near, about, far[kept]]), weights


def as_network(layer: KernelSum, inputs: Range) -> list[Layer]:
    """A polynomial or sigmoid kernel sum is a network with one neuron for each vector."""
    weights, bias = layer.gamma * layer.vectors, np.full(len(layer.vectors), layer.coef0)
    coefficients, activation = layer.coefficients, Activation("tanh")
    if layer.kernel == "poly":
        # Each neuron is scaled to reach 1 at most, so that all use the whole table.
        size = np.abs(weights @ np.add(*inputs) / 2 + bias) - np.abs(weights) @ np.subtract(*inputs) / 2
        size[size == 0] = 1
        weights, bias = weights / size[:, None], bias / size
        coefficients, activation = coefficients * size**layer.degree, Activation("power", layer.degree)
    return [Dense(weights, bias), activation, Dense(coefficients[None], np.array([layer.bias]))]


def input_format(layer: KernelSum, precision: Precision, reach: float) -> Format:
    """The finest inputs whose squared distances fit the sum. `reach` is the largest input."""
    farthest = np.square(np.abs(layer.vectors) + reach).sum(axis=1).max()
    bits = floor((min(precision.sum_bits, 61) - log2(farthest)) / 2)
    return Format("common", 30, 2.0 ** -int(np.clip(bits, p.EXP_BITS // 2, precision.value_bits - 2)))


def kernel_sum(
    layer: KernelSum, x: Signal, precision: Precision, wanted: Format
) -> tuple[p.KernelSum, Signal]:
    points = integers(layer.vectors / x.step[0])
    vector_shift = trailing_zeros(points)
    segment_bits = int(np.clip(precision.detail // 2, 5, 10))
    one_bits = min(30, 11 + 2 * segment_bits)
    exp2_shift, exp2 = exp2_curve(segment_bits, one_bits)
    size = np.abs(layer.coefficients)
    least_unit = max(size.max() / 2.0 ** min(precision.detail + 6, 30), size.sum() / 2.0 ** (61 - one_bits), 1e-30)
    unit = 2.0 ** ceil(log2(least_unit))
    wanted = replace(wanted, steps="own")
    step = wanted.step(np.array([max((size.sum() + abs(layer.bias)) / 2.0**30.9, unit / 2**one_bits)]))
    op = p.KernelSum(
        n_in=len(x.step),
        vector_shift=vector_shift,
        distance_shift=2 * shift_of(x.step[0]) - p.EXP_BITS,
        exp2_shift=exp2_shift,
        shift=one_bits + shift_of(unit) - shift_of(step[0]),
        bias=int(integers(layer.bias / step + 0.5)[0]),
        vectors=points >> vector_shift,
        coefficients=integers(layer.coefficients / unit),
        exp2=exp2,
    )
    return op, x.through(op, step)
