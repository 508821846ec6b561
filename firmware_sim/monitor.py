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
LEAST_BASELINE_SHIFT = 0.5  # counts; a change of noise or rounding alone moves it by less
SHOWER_VEM = 3.0  # in the mean PMT; shares of a smaller charge are mostly noise
SILENT_VEM, SILENT_SHARE = 0.5, 0.05  # a PMT below both has missed a shower
MISSED_SHOWERS = 0.1  # the share that a healthy PMT may miss


@dataclass(frozen=True)
class Alarm:
    kind: Literal["dead", "gain", "baseline", "range"]
    channel: str
    event: int  # by which it was seen
    detail: str


@dataclass(frozen=True)
class Channel:
    name: str
    measures: Literal["input", "charge", "baseline"] = "input"  # a PMT's, in VEM and counts
    stuck_share: float = 1.0  # how often a healthy one has its commonest value
    calibrated: tuple[float, float] = (-np.inf, np.inf)
    drifts: bool = True  # whether a drift here points to a fault of its own


@dataclass
class Monitor:
    channels: list[Channel]
    window: int
    calibration_rows: int
    n_judged: int = 0  # events in whole windows
    _alarms: dict[tuple[Channel, bool], Alarm] = field(default_factory=dict)
    _reference: Floats | None = None
    _pending: list[Floats] = field(default_factory=list)

    @property
    def alarms(self) -> list[Alarm]:
        return list(self._alarms.values())

    @staticmethod
    def window_for(n_events: int) -> int:
        return int(np.clip(n_events // 5, FEWEST_EVENTS, MOST_EVENTS))

    def watch(self, values: Floats, events: Floats) -> None:
        """Take in one row of channel values for each of these event numbers."""
        rows = np.concatenate([*self._pending, np.column_stack([events, values])])
        while len(rows) >= self.window:
            self._judge(rows[: self.window, 1:], int(rows[self.window - 1, 0]))
            self.n_judged += self.window
            rows = rows[self.window :]
        self._pending = [rows]

    def _judge(self, window: Floats, event: int) -> None:
        reference = self._reference = window if self._reference is None else self._reference
        pmts = [index for index, own in enumerate(self.channels) if own.measures == "charge"]
        for index, channel in enumerate(self.channels):
            before, values = _finite(reference[:, index]), _finite(window[:, index])
            if index not in pmts and len(values) >= FEWEST_EVENTS // 2:
                self._report(channel, event, self._outside(channel, values))
                self._report(
                    channel, event, _dead(channel, values) or _drift(channel, before, values)
                )
        if pmts:
            before, now = _showers(reference[:, pmts]), _showers(window[:, pmts])
            for pmt, finding in (_dead_pmts(now) or _drifting_pmt(before, now)).items():
                self._report(self.channels[pmts[pmt]], event, finding)

    def _report(self, channel: Channel, event: int, finding: "Finding") -> None:
        """A fault that sets in during a window can look like another, so later ones correct it."""
        if finding is None:
            return
        kind, detail = finding
        key = (channel, kind == "range")
        first = self._alarms.get(key)
        self._alarms[key] = Alarm(kind, channel.name, first.event if first else event, detail)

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


def _finite(values: Floats) -> Floats:
    return values[np.isfinite(values)]


def _distance(before: Floats, now: Floats) -> float:
    return float(stats.ks_2samp(before, now, method="asymp").statistic)


def _differ(before: Floats, now: Floats) -> bool:
    if min(len(before), len(now)) < FEWEST_EVENTS // 2:
        return False
    least = np.log(2 / FALSE_ALARM) / 2 * (1 / len(before) + 1 / len(now))
    return bool(_distance(before, now) ** 2 >= least)


def _dead(channel: Channel, values: Floats) -> Finding:
    if (
        channel.measures == "input"
        and not np.ptp(values)
        and channel.stuck_share ** len(values) < FALSE_ALARM
    ):
        return "dead", f"it reads {values[0]:g} in every event"
    return None


def _drift(channel: Channel, before: Floats, now: Floats) -> Finding:
    if not channel.drifts or not _differ(before, now):
        return None
    old, new = before.mean(), now.mean()
    if channel.measures == "baseline" and abs(new - old) < LEAST_BASELINE_SHIFT:
        return None
    scales = (
        channel.measures == "input"
        and old != 0
        and _distance(before * new / old, now) < _distance(before + new - old, now)
    )
    return "gain" if scales else "baseline", f"its mean moved from {old:.5g} to {new:.5g}"


def _showers(charges: Floats) -> Floats:
    """Chosen by charge, since the triggers need PMTs that may be dead."""
    return np.asarray(charges[charges.mean(axis=1) > SHOWER_VEM])


def _shares(charges: Floats) -> Floats:
    return np.asarray(charges / charges.sum(axis=1, keepdims=True))


def _dead_pmts(charges: Floats) -> dict[int, Finding]:
    missed = ((charges < SILENT_VEM) & (_shares(charges) < SILENT_SHARE)).sum(axis=0)
    chances = stats.binom.sf(missed - 1, len(charges), MISSED_SHOWERS)
    return {
        pmt: ("dead", f"it gives no charge in {missed[pmt] / len(charges):.0%} of showers")
        for pmt in np.flatnonzero(chances < FALSE_ALARM).tolist()
    }


def _drifting_pmt(before: Floats, now: Floats) -> dict[int, Finding]:
    """Shares add up to 1, so a drift moves them all: its own twice as far as each other."""
    before, now = _shares(before), _shares(now)
    if not any(map(_differ, before.T, now.T)):
        return {}
    old, new = before.mean(axis=0), now.mean(axis=0)
    pmt = int(np.abs(new - old).argmax())
    return {pmt: ("gain", f"its share of the charge moved from {old[pmt]:.1%} to {new[pmt]:.1%}")}
