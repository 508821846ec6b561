"""The slots of the input conversion, one at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace

import numpy as np

from stationkit.export.ops.features import Feature
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, float_bits, order_keys
from stationkit.runtime.curves import log2_table
from stationkit.runtime.ops.input import Encoding, Input, Missing
from stationkit.runtime.records import empty_table


@dataclass(frozen=True, eq=False)
class Slot:
    """One entry of each of `Input`'s tables."""

    column: int
    encoding: int
    low: int
    high: int
    missing: int
    sentinel: int
    clip_low: int = INT32_MIN
    clip_high: int = INT32_MAX
    fill: int = 0
    shift: int = 0
    centre: int = 0
    log_offset: int = 0
    n_samples: int = 1
    stride: int = 1
    cuts: Ints = field(default_factory=empty_table)


def new_slot(feature: Feature, encoding: Encoding, low: float, high: float) -> Slot:
    missing = Missing.NAN if feature.nan_is_missing else Missing(0)
    if feature.sentinel is not None:
        missing |= Missing.SENTINEL
    if feature.tiny_is_missing:
        missing |= Missing.TINY
    # Both zeros are inside any range that ends on one.
    low_key, high_key = order_keys([low or -0.0, high or 0.0]).tolist()
    sentinel = int(float_bits(feature.sentinel or 0))
    slot = Slot(feature.column, encoding, low_key, high_key, missing, sentinel)
    return replace(slot, n_samples=feature.n_samples, stride=feature.stride)


def assemble(slots: Sequence[Slot], fine_log: bool = False) -> Input:
    names = [each.name for each in fields(Slot) if each.name != "cuts"]
    tables = {name: np.array([getattr(slot, name) for slot in slots], np.int32) for name in names}
    if tables["n_samples"].max() == 1:
        del tables["n_samples"], tables["stride"]
    n_cuts = np.array([len(slot.cuts) for slot in slots], np.int32)
    uses_log = Encoding.LOG in tables["encoding"]
    log_shift, log_table = log2_table(11 if fine_log else 8) if uses_log else (0, empty_table())
    return Input(
        log2_shift=log_shift,
        first_cut=np.cumsum(n_cuts, dtype=np.int32) - n_cuts,
        n_cuts=n_cuts,
        cuts=np.concatenate([slot.cuts for slot in slots]).astype(np.int32),
        log2=log_table,
        **tables,
    )
