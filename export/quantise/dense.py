"""Dense layers: a scale for each neuron, one shift for all, and rounding that cancels itself."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

import numpy as np
from scipy import linalg

from stationkit.export.ops.dense import RELU_LIMITS, Dense
from stationkit.export.quantise.formats import Format, Precision, integers
from stationkit.export.quantise.rules import Calibration, Signal, Site, input_format, quantise
from stationkit.runtime.arrays import Floats, exact_product
from stationkit.runtime.bits import INT32_MAX
from stationkit.runtime.ops import dense
from stationkit.runtime.program import Node

HEADROOM = 1.02  # rounding moves weights and values a little past their real limits
WIDEST_COMPENSATED = 1024  # inputs; the work grows with their cube
DAMPING = 1e-3


@input_format.register
def _any_format(op: Dense, precision: Precision) -> Format:
    return Format("free", precision.value_bits)


@quantise.register
def _dense(op: Dense, site: Site, x: Signal) -> Signal:
    calibration, precision, wanted = site.calibration, site.precision, site.wanted
    if op.clamp not in (None, RELU_LIMITS):  # the neurons share the integers that they clamp to
        wanted = replace(wanted, steps="common")
    limits = op.clamp or (-np.inf, np.inf)
    weights = op.weights * x.step
    bias = op.bias + op.weights @ x.zero
    ends = weights * np.minimum(x.bounds.low, 0), weights * np.maximum(x.bounds.high, 0)
    sum_low = np.minimum(*ends).sum(axis=1)
    sum_high = np.maximum(*ends).sum(axis=1)
    proved = calibration.ranges.get(site.node.output, (sum_low + bias, sum_high + bias))
    low, high = np.clip(proved, *limits)
    is_centred = wanted.steps == "free" and op.clamp is None
    zero = (low + high) / 2 if is_centred else np.zeros(len(bias))

    largest_sum = np.maximum(-sum_low, sum_high)
    if op.clamp is not None:  # leaves room to start the sum from the bias, which is cheaper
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

    scaled = weights * (2.0**shift / step)[:, None]
    centred = x.q - x.q[: calibration.n_sampled].mean(axis=0)
    table = round_compensated(scaled, np.split(centred, [calibration.n_sampled]), largest_weight)
    sums = exact_product(x.q[: calibration.n_sampled], table.T) >> shift
    # The bias also takes up the mean of every error so far, and of flooring the sum.
    offsets = ((calibration.once(_real_sums, site.node) - zero) / step - sums).mean(axis=0)
    saturates = wanted.steps == "free" or op.clamp is not None
    top = wanted.largest if saturates else INT32_MAX
    lowest, highest = np.rint(np.divide(limits, step[0]).clip(-top - 1, top)).astype(int).tolist()
    n_out, n_in = weights.shape
    layer = dense.Dense(n_in, n_out, shift, lowest, highest, integers(table), integers(offsets))
    return site.add(layer, x, step=step, zero=zero)


def _real_sums(calibration: Calibration, node: Node[Dense]) -> Floats:
    return node.op.sums(calibration.values[node.input])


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
    elif wanted.steps == "separate":
        shift = floor(np.median(room))
    else:
        # A neuron with more room than the shift gives up bits of its weights, and one with less
        # bits of its result. Weights of 13 bits or fewer have no spare bits to drop.
        shift = round(np.median(room)) if precision.detail > 13 else ceil(np.quantile(room, 0.9))
    shift = min(shift, precision.sum_bits - 2)
    return wanted.step(np.maximum(step, least_unit * 2.0**shift)), shift


def round_compensated(weights: Floats, samples: Sequence[Floats], largest: int) -> Floats:
    """Round one input's weights at a time, and let those of correlated inputs undo the error.

    Each sample of input rows counts alike.
    """
    n_in = weights.shape[1]
    if n_in > WIDEST_COMPENSATED:
        return np.rint(weights).clip(-largest, largest)
    moments = np.zeros((n_in, n_in))
    for rows in samples:
        products = rows.T @ rows
        moments += products / max(np.trace(products), 1e-30)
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
