"""What the rules of a network's layers share, and the two simplest of those rules.

A rule picks a `unit` for each sum: what 1 stands for at an exponent of 0. The finer it is, the
more bits the weights have. But the sums share an exponent, so they should come out about as large
as each other.
"""

from collections.abc import Callable
from functools import partial
from math import floor, log2

import numpy as np

from stationkit.export.ops.elementwise import Product
from stationkit.export.ops.scaled import Unscale
from stationkit.export.quantise.formats import Format, Precision, shift_of
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.limits import MOST_SCALED_BITS
from stationkit.runtime.ops import unscale
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.multiply import Multiply

TINY = 2.0**-80  # a unit for sums that are always 0
FINEST_LINK = 2.0**-22  # a sigmoid's input then stops at 128, where it has long been flat


def add_scaled(
    site: Site,
    make: Callable[..., Layer],
    unit: Floats | float,
    *x: Signal,
    zero: Floats | float = 0.0,
) -> Signal:
    """`make` gives the layer for its `bits` and its `least`."""
    bits = min(site.wanted.bits - 2, MOST_SCALED_BITS)
    usual = usual_size((site.calibration.values[site.node.output] - zero) / unit)
    least = floor(log2(usual)) + 1 - bits - site.wanted.depth
    return site.add(make(bits=bits, least=least), *x, step=unit * 2.0**least, zero=zero)


def usual_size(values: Floats) -> float:
    """The largest value of a usual row."""
    largest = np.abs(values).max(axis=1)
    largest = largest[np.isfinite(largest) & (largest > 0)]
    return float(np.median(largest)) if len(largest) else 1.0


def usual_power(site: Site, x: Signal) -> float:
    """2 to the exponent of a usual row."""
    values = (site.calibration.values[x.origin] - x.zero) / x.step
    return max(usual_size(values) / largest_of(x), 1.0)


def largest_of(x: Signal) -> int:
    return max(int(np.abs([x.bounds.low[:-1], x.bounds.high[:-1]]).max()), 1)


def spare_bits(weights: Floats, largest: float, most: int) -> int:
    """How far they can be shifted up and stay within `largest`."""
    size = np.abs(weights).max(initial=0)
    return int(np.clip(floor(log2(largest / size)), 0, most)) if size else 0


def reach(weights: Floats, low: Ints, high: Ints) -> Floats:
    """The largest size of each sum along the last axis, for inputs within these bounds."""
    ends = weights * low, weights * high
    return np.asarray(np.maximum(-np.minimum(*ends).sum(axis=-1), np.maximum(*ends).sum(axis=-1)))


def result_sizes(site: Site, n_channels: int) -> Floats:
    """How high each channel peaks beside the others, on whichever set of rows it peaks higher."""
    sizes = []
    for values in (site.calibration.values, site.calibration.whole_range_values):
        y = np.abs(values[site.node.output])
        peaks = np.sqrt(np.square(y.reshape(len(y), -1, n_channels).max(axis=1)).mean(axis=0))
        sizes.append(peaks / (np.sqrt(np.square(peaks).mean()) or 1))
    return np.asarray(np.nan_to_num(np.maximum(*sizes)))


def levelled(least_units: Floats, sizes: Floats) -> Floats:
    """Coarser units for the sums that would tower over the others."""
    alive = (least_units > 0) & (sizes > 0)
    usual = np.median(sizes[alive] / least_units[alive]) if alive.any() else np.inf
    units = np.maximum(least_units, sizes / usual)
    return np.where(units > 0, units, units.max() or TINY)


@input_format.register
def _factors(op: Product, precision: Precision) -> Format:
    return Format("free", precision.value_bits)


@quantise.register
def _product(op: Product, site: Site, a: Signal, b: Signal) -> Signal:
    shift = max((largest_of(a) * largest_of(b)).bit_length() - 31, 0)
    unit = a.step * b.step * 2.0**shift
    return add_scaled(site, partial(Multiply, n_out=len(unit), shift=shift), unit, a, b)


@input_format.register
def _one_step(op: Unscale, precision: Precision) -> Format:
    return Format("common", MOST_SCALED_BITS + 2)


@quantise.register
def _unscale(op: Unscale, site: Site, x: Signal) -> Signal:
    step = max(site.wanted.finest, FINEST_LINK)
    layer = unscale.Unscale(len(x.step), shift_of(x.step[0] / step), int(op.from_largest))
    return site.add(layer, x, step=step)
