"""The input conversion: a slot for each feature, in fixed point or ordered for trees."""

from dataclasses import replace
from math import floor, log, log2

import numpy as np

from stationkit.export.ops.features import Feature, Features
from stationkit.export.quantise.cuts import ordered_input
from stationkit.export.quantise.rules import Signal, Site, quantise
from stationkit.export.quantise.slots import Slot, assemble, new_slot
from stationkit.export.quantise.take import for_takes
from stationkit.runtime.bits import (
    FLOAT_MAX,
    INT32_MAX,
    INT32_MIN,
    float_bits,
    order_keys,
    to_float32,
)
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import HIGHEST_SHIFT, LOG_BITS
from stationkit.runtime.ops.input import Encoding


@quantise.register
def _features(op: Features, site: Site) -> Signal:
    calibration, bits = site.calibration, site.wanted.bits
    if calibration.graph.forest_on_columns:
        (forest,) = calibration.graph.users(site.node.output)
        ordered, _ = calibration.once(ordered_input, forest)
        return site.start(ordered, np.ones(ordered.n_out), np.zeros(ordered.n_out))
    if any(feature.stays_missing for feature in op.features):
        raise StationkitError("only a forest that alone reads the columns can take missing values")
    limits = zip(op.features, calibration.domain.low, calibration.domain.high, strict=True)
    slots = [_fixed_point_slot(feature, low, high, bits) for feature, low, high in limits]
    if calibration.graph.is_network:
        slots = for_takes(slots, site)
    fixed = assemble(slots, fine_log=bits > 16)
    step = np.ldexp(np.where(fixed.encoding == Encoding.LOG, log(2), 1.0), -fixed.shift)
    slots = fixed.value_slots
    return site.start(fixed, step[slots], step[slots] * fixed.centre[slots].astype(np.float64))


def _fixed_point_slot(feature: Feature, low: float, high: float, bits: int) -> Slot:
    takes_log = feature.log_offset is not None

    def converted(x: float) -> float:
        x = float(to_float32(np.clip(x, *feature.clip)))
        return log2(to_float32(x) + to_float32(feature.log_offset or 0)) if takes_log else x

    if feature.accepts is None:  # nothing lies beyond a clip, so that side takes any finite value
        low = -FLOAT_MAX if low <= feature.clip[0] else low
        high = FLOAT_MAX if high >= feature.clip[1] else high
    values = [converted(x) for x in (low, high, low if feature.fill is None else feature.fill)]
    span, size = max(values) - min(values), max(map(abs, values))
    shift = floor(min(log2((2**bits - 8) / span), log2(2**29.9 / size))) if span else 0
    shift = min(shift, LOG_BITS - 1 if takes_log else HIGHEST_SHIFT)
    centre = round((max(values) + min(values)) / 2 * 2.0**shift)
    clip = np.where(np.isinf(feature.clip), (INT32_MIN, INT32_MAX), order_keys(feature.clip))
    return replace(
        new_slot(feature, Encoding.LOG if takes_log else Encoding.LINEAR, low, high),
        clip_low=int(clip[0]),
        clip_high=int(clip[1]),
        fill=0 if feature.fill is None else round(values[2] * 2.0**shift) - centre,
        shift=shift,
        centre=centre,
        log_offset=int(float_bits(feature.log_offset or 0.0)),
    )
