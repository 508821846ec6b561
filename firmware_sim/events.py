"""A block of events for a station, and faults to inject into it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Literal, Self

import numpy as np

from stationkit.firmware_sim.station import Answers, Station, Stop
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.input_arrays import as_slice
from stationkit.runtime.manifest import Column, Manifest

FaultKind = Literal["dead", "gain", "baseline", "range"]
FaultChannels = Mapping[FaultKind, Sequence[str]]  # where each kind can be; the first by default
DEFAULT_SIZES: dict[FaultKind, float] = {"dead": 0.0, "gain": 1.4, "baseline": 1.0, "range": 1.5}
MOST_NAMED = 24


@dataclass(frozen=True)
class Fault:
    kind: FaultKind
    channel: str
    size: float

    @staticmethod
    def parse(text: str, manifest: Manifest, channels: FaultChannels | None = None) -> "Fault":
        """From KIND[:CHANNEL[:SIZE]]."""
        features = [feature.name for feature in manifest.features]
        channels = channels or dict.fromkeys(DEFAULT_SIZES, features)
        name, channel, size = [*text.split(":", 2), "", ""][:3]
        kind = next((each for each in channels if each == name), None)
        if kind is None:
            raise StationkitError(f"there is no fault {name!r}; choose from {', '.join(channels)}")
        channel = _channel(channel, kind, channels[kind])
        if size and kind == "dead":
            raise StationkitError("a dead channel has no size; for a weak one, give a gain fault")
        try:
            amount = float(size or DEFAULT_SIZES[kind])
        except ValueError:
            amount = np.nan
        if not np.isfinite(amount):
            raise StationkitError(f"a fault's size is a number, not {size!r}")
        return Fault(kind, channel, amount)

    def strength(self, progress: Floats) -> Floats:
        """From 0 to 1. A fault starts 30% into the run, and a drift is at its full size at 50%."""
        if self.kind in ("gain", "baseline"):
            return np.clip((progress - 0.3) / 0.2, 0, 1)
        return np.where(progress >= 0.3, 1.0, 0.0)

    def in_column(self, rows: Floats, at: int | slice, column: Column, strength: Floats) -> Floats:
        """`at` is one column, or all the samples of a channel."""
        spoilt = rows.copy()
        match self.kind:
            case "dead" | "gain":
                spoilt.T[at] *= 1 + strength * (self.size - 1)
            case "baseline":
                spoilt.T[at] += strength * self.size * column.deviation
            case "range":
                spoilt.T[at] += strength * self.size * (column.high - column.low)
        return spoilt


def _channel(given: str, kind: FaultKind, names: Sequence[str]) -> str:
    """adc[1] will do for adc[1][0]..adc[1][119]."""
    if not given or given in names:
        return given or names[0]
    meant = [name for name in names if all(end.startswith(f"{given}[") for end in name.split(".."))]
    if len(meant) == 1:
        return meant[0]
    raise StationkitError(
        f"a {kind} fault cannot be in {given!r}; choose from {listed(names, str, MOST_NAMED)}"
    )


@dataclass(frozen=True, eq=False)
class Prepared:
    """What a station should make of events before its model runs."""

    inputs: Floats  # the model's columns
    reaches_model: Bools
    readout: Ints  # as in `Answers`


@dataclass(frozen=True, eq=False)
class Events:
    """Rows of the model's columns. A detector that sends raw data overrides the methods."""

    rows: Floats
    truth: Array | None = None  # whether each is signal, or a regressor's target
    source_rows: Ints | None = None  # where each stands in a user's file

    def send(self, station: Station, stop: Stop) -> Answers:
        return station.run_rows(self.rows, stop)

    def prepared(self, manifest: Manifest) -> Prepared:
        count = len(self.rows)
        return Prepared(self.rows, np.ones(count, bool), np.zeros((count, 0), np.int32))

    def with_fault(self, fault: Fault, strength: Floats, manifest: Manifest) -> Self:
        index = [feature.name for feature in manifest.features].index(fault.channel)
        at = as_slice(manifest.feature_columns[index])
        return replace(
            self, rows=fault.in_column(self.rows, at, manifest.features[index], strength)
        )

    def first(self, count: int) -> Self:
        arrays = {each.name: getattr(self, each.name) for each in fields(self)}
        cut = {name: array[:count] for name, array in arrays.items() if array is not None}
        return replace(self, **cut)
