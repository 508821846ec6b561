"""Watches a run for a dead channel, a drifting gain or baseline, and inputs out of range.

Drift is judged against the run's own first window of events, by a test that assumes no shape.
"""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from scipy import stats

from stationkit.runtime.arrays import Bools, Floats

FALSE_ALARM = 1e-9  # for one channel and one window
FEWEST_EVENTS, MOST_EVENTS = 50, 5000  # in a window
OUTSIDE_SHARE = 0.02


@dataclass(frozen=True)
class Alarm:
    kind: Literal["dead", "gain", "baseline", "range"]
    channel: str
    event: int  # by which it was seen
    detail: str


@dataclass(frozen=True)
class Channel:
    name: str
    measures: Literal["input", "gain", "baseline"] = "input"
    stuck_share: float = 1.0  # how often a healthy one has its commonest value
    calibrated: tuple[float, float] = (-np.inf, np.inf)
    drifts: bool = True  # whether a drift here points to a fault of its own


@dataclass
class Monitor:
    channels: list[Channel]
    window: int
    calibration_rows: int
    alarms: list[Alarm] = field(default_factory=list)
    _reference: Floats | None = None
    _pending: list[Floats] = field(default_factory=list)

    @staticmethod
    def window_for(n_events: int) -> int:
        return int(np.clip(n_events // 5, FEWEST_EVENTS, MOST_EVENTS))

    def watch(self, values: Floats, events: Floats) -> None:
        """Take in one row of channel values for each of these event numbers."""
        rows = np.concatenate([*self._pending, np.column_stack([events, values])])
        while len(rows) >= self.window:
            self._judge(rows[: self.window, 1:], int(rows[self.window - 1, 0]))
            rows = rows[self.window :]
        self._pending = [rows]

    def _judge(self, window: Floats, event: int) -> None:
        for index, channel in enumerate(self.channels):
            values = window[:, index][np.isfinite(window[:, index])]
            before = None if self._reference is None else self._reference[:, index]
            if len(values) < FEWEST_EVENTS // 2:
                continue
            for finding in (
                self._outside(channel, values),
                _dead(channel, values) or _drift(channel, before, values),
            ):
                if finding and (finding[0], channel.name) not in {
                    (a.kind, a.channel) for a in self.alarms
                }:
                    self.alarms.append(Alarm(finding[0], channel.name, event, finding[1]))
        self._reference = window if self._reference is None else self._reference

    def _outside(self, channel: Channel, values: Floats) -> "Finding":
        low, high = channel.calibrated
        outside: Bools = (values < np.float32(low)) | (values > np.float32(high))
        # Few calibration rows leave much of a healthy distribution outside their range.
        allowed = min(0.5, max(OUTSIDE_SHARE, 12 / self.calibration_rows))
        if stats.binom.sf(outside.sum() - 1, len(values), allowed) > FALSE_ALARM:
            return None
        return (
            "range",
            f"{outside.mean():.0%} of events lie outside the calibrated {low:.5g} to {high:.5g}",
        )


Finding = tuple[Literal["dead", "gain", "baseline", "range"], str] | None


def _dead(channel: Channel, values: Floats) -> Finding:
    if channel.measures == "gain" and np.median(values) < 0.05:
        return "dead", f"it gives {max(np.median(values), 0):.1%} of the charge"
    if (
        channel.measures == "input"
        and not np.ptp(values)
        and channel.stuck_share ** len(values) < FALSE_ALARM
    ):
        return "dead", f"it reads {values[0]:g} in every event"
    return None


def _drift(channel: Channel, before: Floats | None, now: Floats) -> Finding:
    if (
        before is None
        or not channel.drifts
        or len(before := before[np.isfinite(before)]) < FEWEST_EVENTS // 2
    ):
        return None

    def distance(shifted: Floats) -> float:
        return float(stats.ks_2samp(shifted, now, method="asymp").statistic)

    if distance(before) ** 2 < np.log(2 / FALSE_ALARM) / 2 * (1 / len(before) + 1 / len(now)):
        return None
    old, new = before.mean(), now.mean()
    scales = channel.measures == "gain" or (
        channel.measures == "input"
        and old != 0
        and distance(before * new / old) < distance(before + new - old)
    )
    return "gain" if scales else "baseline", f"its mean moved from {old:.5g} to {new:.5g}"
