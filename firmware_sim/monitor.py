"""Watches a run for a dead channel, a drifting gain or baseline, and inputs out of range.

Drift is judged against the run's own first window of events, by a test that assumes no shape.
"""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Protocol

import numpy as np
from scipy import stats

from stationkit.firmware_sim.events import FaultKind
from stationkit.firmware_sim.readout import Observer, Outcome, Run, Summary
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.input_arrays import as_slice
from stationkit.runtime.manifest import NOT_MEASURED, Column

FALSE_ALARM = 1e-9  # for one channel and one window
FEWEST_EVENTS, MOST_EVENTS = 50, 5000  # in a window
OUTSIDE_SHARE = 0.02


@dataclass(frozen=True)
class Alarm:
    kind: FaultKind
    channel: str
    detail: str
    event: int = 0  # by which it was seen


class HealthCheck(Protocol):
    def values(self, outcome: Outcome) -> Floats:
        """What to watch: [events, channels]."""

    def alarms(self, before: Floats, now: Floats) -> Iterator[Alarm]:
        """From the values in the first window, and those in the latest."""


class Monitor(Observer):
    def __init__(self, checks: Sequence[HealthCheck], n_events: int) -> None:
        self._checks = checks
        self._window = int(np.clip(n_events // 5, FEWEST_EVENTS, MOST_EVENTS))
        self._n_judged = 0  # events in whole windows
        self._alarms: dict[tuple[HealthCheck, str, bool], Alarm] = {}
        self._first_window: dict[HealthCheck, Floats] = {}
        self._pending: list[list[Array]] = []  # by block: events' numbers, and each check's values

    def observe(self, outcome: Outcome) -> None:
        arrays: list[Array] = [outcome.numbers, *(check.values(outcome) for check in self._checks)]
        self._pending.append([array[outcome.answers.answered] for array in arrays])
        if sum(len(block[0]) for block in self._pending) < self._window:
            return
        arrays = [np.concatenate(blocks) for blocks in zip(*self._pending, strict=True)]
        while len(arrays[0]) >= self._window:
            numbers, *windows = (array[: self._window] for array in arrays)
            for check, window in zip(self._checks, windows, strict=True):
                self._judge(check, window, int(numbers[-1]))
            self._n_judged += self._window
            arrays = [array[self._window :] for array in arrays]
        self._pending = [arrays]

    def _judge(self, check: HealthCheck, window: Floats, event: int) -> None:
        """A fault that sets in during a window can look like another, so later ones correct it."""
        for alarm in check.alarms(self._first_window.setdefault(check, window), window):
            key = (check, alarm.channel, alarm.kind == "range")
            earlier = self._alarms.get(key)
            self._alarms[key] = replace(alarm, event=earlier.event if earlier else event)

    def figures(self, run: Run) -> Summary:
        return {"monitored": self._n_judged, "alarms": list(map(asdict, self._alarms.values()))}

    def remarks(self, summary: Summary) -> Iterator[str]:
        if not summary["monitored"]:
            yield f"The detector's health is {NOT_MEASURED}: the monitor needs more events."
        for alarm in summary["alarms"]:
            yield "ALARM, {kind}: {channel}, by event {event:,}: {detail}".format_map(alarm)


class InputCheck:
    """The features that a model reads. Without `drifts`, other checks must find a drift's cause.

    The samples of a waveform are not independent, so a channel is judged by each event's mean, and
    its range by each event's extremes.
    """

    def __init__(self, bundle: Bundle, *, drifts: bool = True) -> None:
        self._manifest = manifest = bundle.manifest
        self._firsts = np.array([columns.start for columns in manifest.feature_columns])
        self._channels = {
            index: as_slice(columns)
            for index, columns in enumerate(manifest.feature_columns)
            if len(columns) > 1
        }
        means = self._summaries(bundle.golden.held_out)[:, : len(self._firsts)]
        self._stuck_shares = [_stuck_share(sample) for sample in means.T]
        self._drifts = drifts

    def values(self, outcome: Outcome) -> Floats:
        return np.where(outcome.answers.estimated[:, None], self._summaries(outcome.inputs), np.nan)

    def _summaries(self, rows: Floats) -> Floats:
        """Each feature's mean, and then each channel's least and greatest sample."""
        means, extremes = rows[:, self._firsts].astype(np.float64), []
        for index, columns in self._channels.items():
            samples = rows[:, columns]
            with np.errstate(invalid="ignore"):  # infinities of both signs
                means[:, index] = samples.mean(axis=1, dtype=np.float64)
            extremes += [samples.min(axis=1), samples.max(axis=1)]
        return np.column_stack([means, *extremes])

    def alarms(self, before: Floats, now: Floats) -> Iterator[Alarm]:
        n_features = len(self._firsts)
        pairs = now[:, n_features:].T.reshape(len(self._channels), 2, len(now))
        extremes = dict(zip(self._channels, pairs, strict=True))
        for index, column in enumerate(self._manifest.features):
            present = np.isfinite(now[:, index])
            values = now[present, index]
            if column.accepts is None or len(values) < FEWEST_EVENTS // 2:
                continue
            ends = extremes[index][:, present] if index in extremes else values[None]
            yield from self._outside(column, ends)
            if not np.ptp(ends) and self._stuck_shares[index] ** len(values) < FALSE_ALARM:
                yield Alarm("dead", column.name, f"it reads {values[0]:g} in every event")
            elif self._drifts:
                yield from _drift(column.name, _finite(before[:, index]), values)

    def _outside(self, column: Column, ends: Floats) -> Iterator[Alarm]:
        outside = (ends[0] < np.float32(column.low)) | (ends[-1] > np.float32(column.high))
        # Few calibration rows leave much of a healthy distribution outside their range.
        allowed = min(0.5, max(OUTSIDE_SHARE, 12 / self._manifest.calibration_rows))
        if stats.binom.sf(outside.sum() - 1, len(outside), allowed) <= FALSE_ALARM:
            span = f"{column.low:.5g} to {column.high:.5g}"
            detail = f"{outside.mean():.0%} of events lie outside the calibrated {span}"
            yield Alarm("range", column.name, detail)


def _stuck_share(sample: Floats) -> float:
    """How often a healthy channel has its commonest value."""
    commonest = np.unique(sample, return_counts=True)[1].max()
    # The root allows for a run whose mix of classes is not the calibration's.
    return float(((commonest + 3) / (len(sample) + 3)) ** 0.25)


def _finite(values: Floats) -> Floats:
    return values[np.isfinite(values)]


def _distance(before: Floats, now: Floats) -> float:
    return float(stats.ks_2samp(before, now, method="asymp").statistic)


def differ(before: Floats, now: Floats) -> bool:
    """By the Kolmogorov-Smirnov test."""
    if min(len(before), len(now)) < FEWEST_EVENTS // 2:
        return False
    least = np.log(2 / FALSE_ALARM) / 2 * (1 / len(before) + 1 / len(now))
    return bool(_distance(before, now) ** 2 >= least)


def _drift(channel: str, before: Floats, now: Floats) -> Iterator[Alarm]:
    if differ(before, now):
        old = before.mean()
        new = now.mean()
        scales = old and _distance(before * new / old, now) < _distance(before + new - old, now)
        yield Alarm("gain" if scales else "baseline", channel, shift(before, now))


def shift(before: Floats, now: Floats) -> str:
    """In words."""
    return f"its mean moved from {before.mean():.5g} to {now.mean():.5g}"
