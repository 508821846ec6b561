"""Dense layers: a scale for each neuron, one shift for all, and rounding that cancels itself."""

from math import ceil, floor

import numpy as np
from scipy import linalg

from stationkit.export.graph import Activation, Dense
from stationkit.export.quantise.ranges import Range
from stationkit.export.quantise.signal import Format, Precision, Signal, integers
from stationkit.runtime import program as p
from stationkit.runtime import reference
from stationkit.runtime.arrays import Floats

HEADROOM = 1.02  # rounding moves weights and values a little past their real limits
WIDEST_COMPENSATED = 1024  # inputs; the work grows with their cube
DAMPING = 1e-3


def dense(
    layer: Dense,
    clamp: Activation | None,
    x: Signal,
    target: Floats,
    proved: Range | None,
    precision: Precision,
    wanted: Format,
) -> tuple[p.Dense, Signal]:
    """`target` is the float layer's output on the signal's rows, and `proved` its range."""
    weights, bias = layer.weights * x.step, layer.bias + layer.weights @ x.zero
    ends = weights * np.minimum(x.bounds.low, 0), weights * np.maximum(x.bounds.high, 0)
    sum_low, sum_high = np.minimum(*ends).sum(axis=1), np.maximum(*ends).sum(axis=1)
    limits = (-np.inf, np.inf) if clamp is None else clamp.limits
    if clamp is not None and clamp.kind == "relu":
        limits = (0.0, np.inf)
    elif clamp is not None:
        wanted = Format("common", wanted.bits, wanted.finest)
    low, high = np.clip(proved or (sum_low + bias, sum_high + bias), *limits)
    zero = (low + high) / 2 * (wanted.steps == "free" and clamp is None)

    largest_sum = np.maximum(-sum_low, sum_high)
    if clamp is not None:  # leaves room to start the sum from the bias, which is cheaper
        largest_sum = np.maximum(largest_sum, np.maximum(-sum_low - bias, sum_high + bias))
    largest_weight = (1 << precision.detail - 1) - 1
    least_unit = np.maximum(
        np.abs(weights).max(axis=1) / largest_weight,
        HEADROOM * largest_sum / 2.0 ** (precision.sum_bits - 1),
    )
    least_step = HEADROOM * np.maximum(zero - low, high - zero) / wanted.largest
    # The bias has 32 bits, even where a clamp keeps the result small.
    least_step = np.maximum(least_step, (np.abs(bias - zero) + largest_sum) / 2.0**30.9)
    step, shift = _choose_scale(least_unit, least_step, precision, wanted)

    table = round_compensated(weights * (2.0**shift / step)[:, None], x, largest_weight)
    sums = reference.matmul(x.q[: x.n_near], table.T) >> shift
    # The bias also takes up the mean of every error so far, and of flooring the sum.
    offsets = ((target[: x.n_near] - zero) / step - sums).mean(axis=0)
    saturates = wanted.steps == "free" or clamp is not None
    top = wanted.largest if saturates else p.INT32_MAX
    lowest, highest = np.rint(np.divide(limits, step[0]).clip(-top - 1, top)).astype(int).tolist()
    n_out, n_in = weights.shape
    op = p.Dense(n_in, n_out, shift, lowest, highest, integers(table), integers(offsets))
    return op, x.through(op, step, zero)


def _choose_scale(
    least_unit: Floats, least_step: Floats, precision: Precision, wanted: Format
) -> tuple[Floats, int]:
    """Each neuron's step, and the shift that takes a sum's unit to it."""
    step = wanted.step(np.maximum(least_step, least_unit))
    if not (alive := least_unit > 0).any():
        return step, 0
    room = np.log2(step[alive] / least_unit[alive])
    if wanted.steps == "common":
        shift = floor(room.min())
    elif wanted.steps == "own":
        shift = floor(np.median(room))
    else:
        # A neuron with more room than the shift gives up bits of its weights, and one with less
        # bits of its result. Short weights have none to give.
        shift = round(np.median(room)) if precision.detail > 13 else ceil(np.quantile(room, 0.9))
    shift = min(shift, precision.sum_bits - 2)
    return wanted.step(np.maximum(step, least_unit * 2.0**shift)), shift


def round_compensated(weights: Floats, x: Signal, largest: int) -> Floats:
    """Round one input's weights at a time, and let those of correlated inputs undo the error."""
    n_in = weights.shape[1]
    if n_in > WIDEST_COMPENSATED:
        return np.rint(weights).clip(-largest, largest)
    moments = np.zeros((n_in, n_in))
    for rows in np.split(x.q - x.q[: x.n_near].mean(axis=0), [x.n_near]):
        own = rows.T @ rows
        moments += own / max(np.trace(own), 1e-30)
    diagonal = np.diag(moments)
    moments += np.diag(DAMPING * (diagonal + 0.01 * diagonal.mean()) + 1e-20)
    order = np.argsort(-np.diag(moments), kind="stable")
    factor = linalg.cholesky(linalg.inv(moments[np.ix_(order, order)], assume_a="pos"))
    columns = weights.T[order]
    for i in range(n_in):
        rounded = np.rint(columns[i]).clip(-largest, largest)
        columns[i + 1 :] -= np.outer(factor[i, i + 1 :] / factor[i, i], columns[i] - rounded)
        columns[i] = rounded
    return np.asarray(columns[np.argsort(order)].T)
