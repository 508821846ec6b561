"""Convolutions: each filter's weights are as large as lets no sum overflow, whatever the input."""

from dataclasses import asdict
from functools import partial
from math import ceil, log2

import numpy as np

from stationkit.export.ops.conv import Conv
from stationkit.export.quantise.dense import round_compensated
from stationkit.export.quantise.formats import DEEP, SHALLOW, Format, Precision, integers
from stationkit.export.quantise.rules import Signal, Site, input_format, quantise, second_format
from stationkit.export.quantise.scaled import (
    add_scaled,
    largest_of,
    levelled,
    reach,
    result_sizes,
    spare_bits,
)
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.ops import conv

SKIP_SHARE = 2.0**29  # of a sum's range
PATCH_CELLS = 1 << 17  # that the rounding of the weights is fitted to


@input_format.register
def _by_channel(op: Conv, precision: Precision) -> Format:
    # A long sum leaves the weights few bits, so the inputs give up some of theirs.
    balanced = round((precision.sum_bits + 3 - log2(op.window.n_terms)) / 2) + 2
    depth = SHALLOW if op.bias.any() else DEEP
    bits = min(precision.value_bits, balanced)
    return Format("free", bits, period=op.window.n_channels, depth=depth)


@second_format.register
def _by_filter(op: Conv, precision: Precision) -> Format:
    return Format("free", precision.value_bits, period=op.window.n_filters)


@quantise.register
def _conv(op: Conv, site: Site, x: Signal, skip: Signal | None = None) -> Signal:
    window, precision = op.window, site.precision
    weights = op.weights * _under_filters(op, x.step)
    bias = op.bias + (op.weights * _under_filters(op, x.zero)).sum(axis=1)
    gains = np.zeros(0)
    if skip is not None and op.gains is not None:
        gains = op.gains * skip.step[: window.n_filters]
        bias = bias + op.gains * skip.zero[: window.n_filters]
    unit = _units(op, site, x, weights, bias)
    largest = (1 << precision.detail - 1) - 1
    weights = weights / unit[:, None]
    shift = spare_bits(weights, largest, 30) if precision.is_wide else 0
    table = weights * 2.0**shift if precision.is_wide else _rounded(op, site, x, weights, largest)
    skipping = _skipping(gains / unit, skip, precision) if skip else (0, 0, gains)
    pool_shift = 0 if op.takes_max else (window.n_pooled - 1).bit_length()

    make = partial(
        conv.Conv,
        **asdict(window),
        shift=shift,
        skip_shift=skipping[0],
        skip_offset=skipping[1],
        relu=int(op.relu),
        takes_max=int(op.takes_max),
        pool_shift=pool_shift,
        weights=integers(table),
        bias=integers(bias / unit),
        gains=integers(skipping[2]),
    )

    units = np.tile(unit * 2.0**pool_shift, window.out_height * window.out_width)
    return add_scaled(site, make, units, x, skip or x)


def _under_filters(op: Conv, by_input: Array) -> Array:
    """[filters, terms], of something that all pixels share."""
    window = op.window
    by_group = by_input[: window.n_channels].reshape(window.groups, -1)
    return np.tile(by_group, window.n_taps).repeat(window.group_filters, axis=0)


def _units(op: Conv, site: Site, x: Signal, weights: Floats, bias: Floats) -> Floats:
    window, precision = op.window, site.precision
    low = _under_filters(op, x.bounds.low[:-1].reshape(-1, window.n_channels).min(axis=0))
    high = _under_filters(op, x.bounds.high[:-1].reshape(-1, window.n_channels).max(axis=0))
    # Rounding may move each weight by about 1, which a long sum has to leave room for.
    rounding = 0 if precision.is_wide else min(window.n_terms * largest_of(x) / 2, 2.0**30)
    room = 0.99 * 2.0**31 - rounding - (0 if op.gains is None else SKIP_SHARE)
    least = (reach(weights, low, high) + np.abs(bias)) / room
    if not precision.is_wide:
        least = np.maximum(least, np.abs(weights).max(axis=1) / ((1 << precision.detail - 1) - 1))
    return site.wanted.step(levelled(least, result_sizes(site, window.n_filters)))


def _rounded(op: Conv, site: Site, x: Signal, weights: Floats, largest: int) -> Floats:
    """To suit patches of both sets of rows; and their means, whose errors no pool shrinks."""
    window, calibration = op.window, site.calibration
    n_rows = max(PATCH_CELLS // (window.n_positions * window.n_terms * window.groups), 1)
    sets = calibration.values[x.origin], calibration.whole_range_values[x.origin]
    patches = (window.patches((rows[:n_rows] - x.zero) / x.step) for rows in sets)
    tables = []
    for filters, *samples in zip(np.split(weights, window.groups), *patches, strict=True):
        means = [rows.mean(axis=0, keepdims=True) for rows in samples]
        tables.append(round_compensated(filters, [*samples, *means], largest))
    return np.vstack(tables)


def _skipping(gains: Floats, skip: Signal, precision: Precision) -> tuple[int, int, Floats]:
    """The shift, the offset of its exponent, and the gains, which then fill its share of a sum."""
    shift = largest_of(skip).bit_length() - 1 if precision.is_wide else 0
    largest = 0.99 * SKIP_SHARE / largest_of(skip)
    offset = ceil(log2(np.abs(gains).max() / largest)) if gains.any() else 0
    return shift, offset, gains * 2.0 ** (shift - offset)
