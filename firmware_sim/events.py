"""A block of events for a station, and faults to inject into it."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from stationkit.runtime import traces
from stationkit.runtime.arrays import Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import Manifest

FaultKind = Literal["dead", "gain", "baseline", "range"]
PMT_NAMES = [f"pmt{n + 1}" for n in range(traces.N_PMTS)]
DEFAULT_SIZE = {"dead": 0.0, "gain": 1.4, "baseline": 1.0, "range": 1.5}
PEDESTAL_COUNTS_PER_UNIT = 5  # a baseline fault of size 1, in a PMT


@dataclass(frozen=True, eq=False)
class Events:
    rows: Floats  # the model's columns or, with traces, the geometry
    adc: Ints | None = None  # [events, gains, PMTs, bins]
    is_signal: Bools | None = None
    truth: Floats | None = None  # of a regressor's target
    source_rows: Ints | None = None  # where each stands in a user's file

    def first(self, count: int) -> "Events":
        return Events(*(None if own is None else own[:count] for own in vars(self).values()))  # type: ignore[arg-type]


@dataclass(frozen=True)
class Fault:
    """It starts 30% into the run. A drift reaches its full size at 50%."""

    kind: FaultKind
    channel: str
    size: float

    @staticmethod
    def parse(text: str, manifest: Manifest, with_traces: bool) -> "Fault":
        """From KIND[:CHANNEL[:SIZE]]."""
        kind, channel, size = [*text.split(":", 2), "", ""][:3]
        if kind not in get_args(FaultKind):
            raise StationkitError(
                f"there is no fault {kind!r}; choose from {', '.join(get_args(FaultKind))}"
            )
        channels = manifest.feature_names
        if with_traces:
            channels = (
                [name for name in channels if name in traces.GEOMETRY] + ["signal"]
                if kind == "range"
                else PMT_NAMES
            )
        if channel and channel not in channels:
            raise StationkitError(
                f"a {kind} fault cannot be in {channel!r}; choose from {', '.join(channels)}"
            )
        if size and kind == "dead":
            raise StationkitError("a dead channel has no size; for a weak one, give a gain fault")
        try:
            amount = float(size or DEFAULT_SIZE[kind])
        except ValueError:
            amount = np.nan
        if not np.isfinite(amount):
            raise StationkitError(f"a fault's size is a number, not {size!r}")
        return Fault(kind, channel or channels[0], amount)  # type: ignore[arg-type]

    def inject(self, events: Events, progress: Floats, manifest: Manifest) -> Events:
        """`progress` is each event's place in the run, from 0 to 1."""
        strength = (
            np.clip((progress - 0.3) / 0.2, 0, 1)
            if self.kind in ("gain", "baseline")
            else 1.0 * (progress >= 0.3)
        )
        if events.adc is not None and self.channel not in traces.GEOMETRY:
            return replace(events, adc=self._in_traces(events.adc, strength))
        column = manifest.features[manifest.feature_names.index(self.channel)]
        index = (list(traces.GEOMETRY) if events.adc is not None else manifest.feature_names).index(
            self.channel
        )
        unit = {"baseline": column.deviation, "range": column.high - column.low}.get(self.kind, 0.0)
        gain = 1 + strength * (self.size - 1) if self.kind in ("dead", "gain") else 1
        rows = events.rows.copy()
        rows[:, index] = rows[:, index] * gain + strength * self.size * unit
        return replace(events, rows=rows)

    def _in_traces(self, adc: Ints, strength: Floats) -> Ints:
        pmts = (
            [PMT_NAMES.index(self.channel)]
            if self.channel in PMT_NAMES
            else list(range(traces.N_PMTS))
        )
        counts, strength = adc[:, :, pmts].astype(np.float32), strength[:, None, None, None]
        pedestal = counts[..., : traces.BASELINE_BINS].mean(axis=-1, keepdims=True)
        if self.kind == "baseline":
            counts += strength * self.size * PEDESTAL_COUNTS_PER_UNIT
        else:
            # All three PMTs at twenty times their gain stand for showers far beyond the training.
            gain = 20 * self.size if self.kind == "range" else self.size
            counts = pedestal + (counts - pedestal) * (1 + strength * (gain - 1))
        spoilt = adc.copy()
        spoilt[:, :, pmts] = np.rint(counts).clip(0, traces.ADC_TOP)
        return spoilt
