"""Activations, as tables of straight segments."""

from collections.abc import Callable
from math import ceil, floor, log2

import numpy as np

from stationkit.export.ops.activation import Activation
from stationkit.export.quantise.formats import Format, Precision, integers
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.ops.lookup import Lookup

Curve = Callable[[Floats | Ints], Floats]  # of the input's integers

MOST_SEGMENTS = 1 << 13
STEPS_OF_LEAST_PROBABILITY = 512
END_IN_IDENTITY = ("softplus", "elu", "gelu", "silu")
BOUNDED = ("sigmoid", "tanh", "step", "platt", "fast_tanh", "gaussian")


@input_format.register
def _one_step(op: Activation, precision: Precision) -> Format:
    return Format("common", 30, 2.0**-precision.value_bits)


@quantise.register
def _activation(op: Activation, site: Site, x: Signal) -> Signal:
    def function(q: Floats | Ints) -> Floats:
        return op.apply(q * x.step[0])

    if op.kind in ("sigmoid", "platt") and site.gives_outputs:
        return _add_probability(function, site, x)
    return _add_curve(op, function, site, x)


def _add_curve(activation: Activation, function: Curve, site: Site, x: Signal) -> Signal:
    precision, wanted = site.precision, site.wanted
    low, high = int(x.bounds.low.min()), int(x.bounds.high.max())
    size = 1.0 if activation.kind in BOUNDED else np.abs(function(np.linspace(low, high, 99))).max()
    # A last layer needs few bits beyond its curve's own error.
    bits = min(wanted.bits - 1, precision.detail + (0 if activation.kind in BOUNDED else 14))
    if activation.kind in END_IN_IDENTITY:  # whose slope of 1 is exact only between powers of two
        wanted = wanted.meeting(Format("separate", wanted.bits))
    step = wanted.step(np.array([size * 1.02 / 2.0**bits]))
    if activation.kind == "step":
        op = Lookup(x.value.size, -1, 0, integers(np.array([0, 0, 1, 1]) / step))
        return site.add(op, x, step=step)
    # A power is scaled to its extremes, and matters far below them.
    error = precision.error**1.5 if activation.kind == "power" else precision.error
    low, high = _bending_part(function, low, high, min(float(step[0]), error) / 2)
    # The terms of a polynomial cancel, and votes may hang on what is left.
    most = MOST_SEGMENTS * (2 if activation.kind == "power" and site.calibration.graph.jumps else 1)
    shift = _segment_shift(function, low, high, lambda _y: max(2 * error, float(step[0]) / 2), most)
    points = _points(low, high, shift)
    values = balanced_values(function, points)
    # One more segment on either side, with the slope that the function keeps from there on.
    outer = points[[0, -1]] + np.array([-1, 1]) * 2.0**40
    slopes = (function(outer) - function(points[[0, -1]])) * 2.0 ** (shift - 40)
    if activation.kind in (*BOUNDED, "power"):
        slopes = np.zeros(2)
    values = np.r_[values[0] + slopes[0], values, values[-1] + slopes[1]]
    op = Lookup(x.value.size, int(points[0]) - (1 << shift), shift, integers(values / step))
    return site.add(op, x, step=step)


def _add_probability(function: Curve, site: Site, x: Signal) -> Signal:
    """A last sigmoid, whose small values and their complements are right to their own size."""
    precision, rules = site.precision, site.calibration.rules
    least, size_tolerance = float(rules.least_sizes.min()), rules.size_tolerance

    def allowed(y: Floats) -> Floats:
        size = np.maximum(np.minimum(y, 1 - y), least)
        # Balancing takes a third off a chord's error. The scores get most of the tolerance.
        return np.minimum(2 * precision.error, 0.4 * size_tolerance * size)

    low, high = int(x.bounds.low.min()), int(x.bounds.high.max())
    low, high = _bending_part(function, low, high, least * size_tolerance / 2)
    # libsvm's curve jumps, so it takes all the segments that it is given.
    most = MOST_SEGMENTS * (4 if precision.detail > 16 else 1)
    shift = _segment_shift(function, low, high, allowed, most)
    points = _points(low, high, shift)
    one = 1 << min(max(probability_bits(least), precision.detail - 1), 30)
    # Never 0 or 1, which would make a likelihood infinite. The ends are flat.
    values = integers(balanced_values(function, points) * one).clip(1, one - 1)
    values = np.pad(values, 1, "edge")
    op = Lookup(x.value.size, int(points[0]) - (1 << shift), shift, values)
    return site.add(op, x, step=1 / one)


def probability_bits(least: float) -> int:
    """Fractional bits: 29 for a least probability of 1e-6."""
    return ceil(log2(STEPS_OF_LEAST_PROBABILITY / least))


def _points(low: int, high: int, shift: int) -> Ints:
    return np.arange(floor(low / 2**shift), ceil(high / 2**shift) + 1) << shift


def _bending_part(function: Curve, low: int, high: int, error: float) -> tuple[int, int]:
    """The part of the range outside which the function stays within `error` of a straight line."""
    distances = np.exp2(np.arange(0, 31, 0.125))
    ends = []
    for sign, limit in ((-1, low), (1, high)):
        y = function(sign * np.r_[distances, 2.0**33, 2.0**34])
        line = y[-2] + (y[-1] - y[-2]) * (distances / 2.0**33 - 1)
        bending = np.flatnonzero(np.abs(y[:-2] - line) > error)
        reach = distances[min(bending[-1] + 1, len(distances) - 1)] if len(bending) else 0
        ends.append(sign * ceil(min(reach, max(sign * limit, 0))))
    return ends[0], ends[1]


def _segment_shift(
    function: Curve,
    low: int,
    high: int,
    allowed: Callable[[Floats], Floats | float],
    most_segments: int = MOST_SEGMENTS,
) -> int:
    """The longest segments whose chords stay within the error allowed at each value."""
    if low == high:
        return 20  # a corner between two lines, whose slopes want some bits
    shortest = max(0, ceil(log2((high - low) / most_segments)))
    for shift in range(min((high - low).bit_length(), 28), shortest, -1):
        points = _points(low, high, shift).astype(np.float64)
        between = np.linspace(points[0], points[-1], 4 * len(points) - 3)
        chords = np.interp(between, points, function(points))
        exact = function(between)
        if (np.abs(chords - exact) <= allowed(exact)).all():
            return shift
    return shortest


def balanced_values(function: Curve, points: Ints) -> Floats:
    """Values moved so that each chord crosses the curve, rather than lying on one side of it."""
    values = function(points.astype(np.float64))
    if len(points) == 1:
        return values
    sag = function((points[:-1] + points[1:]) / 2) - (values[:-1] + values[1:]) / 2
    moved = values + np.r_[0, sag[:-1] + sag[1:], 0] / 3
    return np.asarray(moved.clip(values.min(), values.max()))
