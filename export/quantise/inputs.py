"""The input conversion: a slot for each feature, in fixed point or ordered for trees."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from math import floor, log, log2

import numpy as np

from stationkit.export.domain import Domain
from stationkit.export.graph import Feature
from stationkit.export.quantise.curves import log2_curve
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import FLOAT_MAX, float_bits, order_keys, to_float32
from stationkit.runtime.proof import SHIFT_RANGE


@dataclass(frozen=True, eq=False)
class Slot:
    """One entry of each of `Input`'s tables."""

    column: int
    encoding: int
    low: int
    high: int
    missing: int
    sentinel: int
    clip_low: int = p.INT32_MIN
    clip_high: int = p.INT32_MAX
    fill: int = 0
    shift: int = 0
    centre: int = 0
    log_offset: int = 0
    cuts: Ints = field(default_factory=p.empty_table)


def new_slot(feature: Feature, encoding: p.Encoding, low: float, high: float) -> Slot:
    has_sentinel = feature.sentinel is not None
    missing = p.Missing.NAN * feature.nan_is_missing | p.Missing.SENTINEL * has_sentinel
    # Both zeros are inside any range that ends on one.
    low_key, high_key = order_keys([low or -0.0, high or 0.0]).tolist()
    return Slot(
        feature.column, encoding, low_key, high_key, missing, int(float_bits(feature.sentinel or 0))
    )


def assemble(slots: Sequence[Slot], fine_log: bool = False) -> p.Input:
    names = [each.name for each in fields(Slot) if each.name != "cuts"]
    tables = {name: np.array([getattr(slot, name) for slot in slots], np.int32) for name in names}
    n_cuts = np.array([len(slot.cuts) for slot in slots], np.int32)
    uses_log = p.Encoding.LOG in tables["encoding"]
    log_shift, log_table = log2_curve(11 if fine_log else 8) if uses_log else (0, p.empty_table())
    return p.Input(
        log2_shift=log_shift,
        first_cut=np.cumsum(n_cuts, dtype=np.int32) - n_cuts,
        n_cuts=n_cuts,
        cuts=np.concatenate([slot.cuts for slot in slots]).astype(np.int32),
        log2=log_table,
        **tables,
    )


def fixed_point_input(
    features: Sequence[Feature], domain: Domain, bits: int
) -> tuple[p.Input, Floats, Floats]:
    """The conversion to `bits` bits, with each slot's step and zero."""
    limits = zip(features, domain.low, domain.high, strict=True)
    slots = [_fixed_point_slot(feature, low, high, bits) for feature, low, high in limits]
    op = assemble(slots, fine_log=bits > 16)
    step = np.ldexp(np.where(op.encoding == p.Encoding.LOG, log(2), 1.0), -op.shift)
    return op, step, step * op.centre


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
    shift = min(shift, p.LOG_BITS - 1 if takes_log else SHIFT_RANGE[-1])
    centre = round((max(values) + min(values)) / 2 * 2.0**shift)
    clip = np.where(np.isinf(feature.clip), (p.INT32_MIN, p.INT32_MAX), order_keys(feature.clip))
    return replace(
        new_slot(feature, p.Encoding.LOG if takes_log else p.Encoding.LINEAR, low, high),
        clip_low=int(clip[0]),
        clip_high=int(clip[1]),
        fill=0 if feature.fill is None else round(values[2] * 2.0**shift) - centre,
        shift=shift,
        centre=centre,
        log_offset=int(float_bits(feature.log_offset or 0.0)),
    )
