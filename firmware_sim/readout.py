"""The readout loop: events through a station, each checked against the reference and queued."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

import numpy as np

from stationkit.firmware_sim.events import PMT_NAMES, Events, Fault
from stationkit.firmware_sim.images import trace_sources
from stationkit.firmware_sim.monitor import Channel, Monitor
from stationkit.firmware_sim.queueing import Fifo, Histogram, sustained_rate
from stationkit.firmware_sim.station import Answers, Station, Stop, never
from stationkit.runtime import reference, traces
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.bundle import Bundle

OCTANTS = 8  # in one collision
SERVICE_SAMPLE = 20_000
PMT_UNITS_PER_VEM = traces.VEM_PEAK * traces.CHARGE_OVER_PEAK / traces.N_PMTS
RADIO_BITS_PER_S = 1200
RAW_EVENT_BITS = traces.N_GAINS * traces.N_PMTS * traces.N_BINS * 10
ESTIMATE_BITS = 56  # a 32-bit time stamp, a 16-bit estimate and 8 bits of flags


@dataclass(frozen=True)
class Settings:
    n_events: int
    rate_hz: float | None = None  # by default the usual rate, or that of `load` if lower
    usual_rate_hz: float = 1000.0
    load: float = 0.25
    depth: int = 16
    deadline_us: float | None = None  # by default the mean time between two events
    faults: Sequence[Fault] = ()
    seed: int = 0


@dataclass
class Tally:
    """Counts of signal and background, and of those that the trigger kept."""

    signal: int = 0
    signal_kept: int = 0
    background: int = 0
    background_kept: int = 0

    def add(self, is_signal: Bools, kept: Bools) -> None:
        self.signal += int(is_signal.sum())
        self.signal_kept += int((is_signal & kept).sum())
        self.background += int((~is_signal).sum())
        self.background_kept += int((~is_signal & kept).sum())


@dataclass
class Counts:
    offered: int = 0
    processed: int = 0
    dropped_by_queue: int = 0
    dropped_by_link: int = 0
    mismatches: int = 0
    flagged: int = 0
    kept: int = 0
    deadline_misses: int = 0
    queue_high_water: int = 0

    @property
    def answered(self) -> int:
        return self.processed + self.dropped_by_queue


@dataclass
class Run:
    """Takes blocks of events, and keeps only sums and histograms of them."""

    station: Station
    bundle: Bundle
    settings: Settings
    counts: Counts = field(default_factory=Counts)
    service_us: Histogram = field(default_factory=Histogram)
    latency_us: Histogram = field(default_factory=Histogram)
    instructions: Histogram = field(default_factory=Histogram)
    errors: Histogram = field(default_factory=Histogram)  # absolute, of a regressor
    waiting: dict[int, int] = field(default_factory=dict)  # arrivals, by the queue's length
    per_event: Tally = field(default_factory=Tally)
    per_collision: Tally = field(default_factory=Tally)
    triggers: dict[str, int] = field(default_factory=dict)
    first_mismatch: int | None = None
    monitor: Monitor | None = None

    def __post_init__(self) -> None:
        self._rate_hz = self.settings.rate_hz
        self._rng, self._fifo = (
            np.random.default_rng([self.settings.seed, 1]),
            Fifo(self.settings.depth),
        )
        self._clock_us, self._services = 0.0, np.zeros(0)

    @property
    def rate_hz(self) -> float:
        return self._rate_hz or self.settings.usual_rate_hz

    @property
    def deadline_us(self) -> float:
        return self.settings.deadline_us or 1e6 / self.rate_hz

    @property
    def is_timed(self) -> bool:
        """Not without events, nor on a board whose cycle counter stands still."""
        return self.service_us.highest > 0

    def take(self, events: Events, stop: Stop = never) -> dict[str, Array]:
        """Run a block, or its first events if told to stop, and give their records."""
        numbers = self.counts.offered + np.arange(len(events.rows))
        for fault in self.settings.faults:
            events = fault.inject(events, numbers / self.settings.n_events, self.bundle.manifest)
        answers = self._ask(events, stop)
        events, numbers = events.first(len(answers.answered)), numbers[: len(answers.answered)]
        rows, wrong = self._check(events, answers)
        clock_hz = self.station.greeting.clock_hz
        service_us = answers.cycles * (1e6 / clock_hz if clock_hz else 0.0)
        arrival_us, latency_us, waiting = self._queue(service_us, answers.answered)
        served = ~np.isnan(latency_us)
        self._count(answers, served, wrong, latency_us, waiting)
        self.service_us.add(service_us[served])
        self._judge(events, answers, served)
        self._watch(events, answers, rows, numbers)
        names = [output.name for output in self.bundle.manifest.outputs]
        outputs = np.where(answers.answered[:, None], answers.result.outputs, np.float32(np.nan))
        return {
            "event": numbers,
            **({} if events.source_rows is None else {"row": events.source_rows}),
            "fate": np.array(["link", "queue", "processed"])[answers.answered * 1 + served],
            "arrival_us": arrival_us,
            "service_us": service_us,
            "latency_us": latency_us,
            "waiting": waiting,
            "instructions": answers.instructions,
            "estimated": answers.estimated.astype(np.int8),
            "status": answers.result.status,
            "score": answers.result.score,
            "kept": (answers.kept & served).astype(np.int8),
            "mismatch": wrong.astype(np.int8),
            **dict(zip(names, outputs.T, strict=True)),
        }

    def _ask(self, events: Events, stop: Stop) -> Answers:
        if events.adc is None:
            return self.station.run_rows(events.rows, stop)
        return self.station.run_traces(events.rows, events.adc, stop)

    def _check(self, events: Events, answers: Answers) -> tuple[Floats, Bools]:
        """The model's rows, and where the reference disagrees with the station."""
        rows, runs = events.rows, np.ones(len(events.rows), bool)
        if events.adc is None:
            wrong = ~runs
        else:
            own = traces.read_out(events.adc)
            rows = np.column_stack([rows, traces.as_floats(own.features)])[
                :, trace_sources(self.bundle)
            ]
            runs = own.triggers & traces.SHOWER != 0
            wrong = (
                answers.readout
                != np.column_stack([own.triggers, own.baselines, own.charges, own.features])
            ).any(axis=1)
        expected, score = reference.run(self.bundle.program, rows), self.bundle.program.score
        kept = runs & expected.kept(score)
        wrong |= (
            (answers.estimated != runs)
            | (answers.kept != kept)
            | (runs & answers.result.differs_from(expected))
        )
        return rows, wrong & answers.answered

    def _queue(self, service_us: Floats, answered: Bools) -> tuple[Floats, Floats, Array]:
        if len(self._services) < SERVICE_SAMPLE:
            self._services = np.r_[self._services, service_us[answered]]
        if not self._rate_hz and self._services.any():
            self._rate_hz = min(
                self.settings.usual_rate_hz,
                float(f"{self.settings.load * 1e6 / self._services.mean():.2g}"),
            )
        gaps = self._rng.exponential(1e6 / self.rate_hz, len(answered))
        # An event that the link lost takes no time, or it would give the queue a rest.
        gaps[~answered] = 0
        arrival_us = self._clock_us + np.cumsum(gaps)
        self._clock_us = float(arrival_us.max(initial=self._clock_us))
        latency_us, waiting = np.full(len(answered), np.nan), np.zeros(len(answered), int)
        latency_us[answered], waiting[answered] = self._fifo.serve(
            arrival_us[answered], service_us[answered]
        )
        return arrival_us, latency_us, waiting

    def _count(
        self, answers: Answers, served: Bools, wrong: Bools, latency_us: Floats, waiting: Array
    ) -> None:
        counts = self.counts
        if wrong.any() and self.first_mismatch is None:
            self.first_mismatch = counts.offered + int(wrong.argmax())
        counts.offered += len(served)
        counts.processed += int(served.sum())
        counts.dropped_by_queue += int((answers.answered & ~served).sum())
        counts.dropped_by_link += int((~answers.answered).sum())
        counts.mismatches += int(wrong.sum())
        counts.flagged += int((served & (answers.result.status != 0)).sum())
        counts.kept += int((served & answers.kept).sum())
        counts.deadline_misses += int((latency_us[served] > self.deadline_us).sum())
        counts.queue_high_water = int(waiting.max(initial=counts.queue_high_water))
        self.latency_us.add(latency_us[served])
        self.instructions.add(answers.instructions[served].astype(float))
        for length, count in np.transpose(
            np.unique(waiting[answers.answered], return_counts=True)
        ).tolist():
            self.waiting[length] = self.waiting.get(length, 0) + count

    def _judge(self, events: Events, answers: Answers, served: Bools) -> None:
        """The physics as triggered: an event lost to dead time is not kept.

        One that the link lost says nothing of the trigger. Collisions are eight events of a block.
        """
        if events.is_signal is not None:
            kept, seen = answers.kept & served, answers.answered
            self.per_event.add(events.is_signal[seen], kept[seen])
            octants = np.array([events.is_signal, kept, ~seen])[:, : len(seen) // OCTANTS * OCTANTS]
            is_signal, kept, cut = np.asarray(
                octants.reshape(3, len(seen) // OCTANTS, OCTANTS).any(axis=2)
            )
            self.per_collision.add(is_signal[~cut], kept[~cut])
        if events.truth is not None:
            errors = np.abs(answers.result.outputs[:, 0] - events.truth)[served]
            self.errors.add(errors[np.isfinite(errors)])
        for trigger in traces.Triggers if events.adc is not None else ():
            name = str(trigger.name)
            self.triggers[name] = self.triggers.get(name, 0) + int(
                (answers.readout[served, 0] & trigger != 0).sum()
            )

    def _watch(self, events: Events, answers: Answers, rows: Floats, numbers: Array) -> None:
        values, with_traces = rows.astype(np.float64), events.adc is not None
        if with_traces:
            baselines, charges = np.split(answers.readout[:, 1 : 1 + 2 * traces.N_PMTS], 2, axis=1)
            values[~answers.estimated] = np.nan
            values = np.column_stack([values, baselines / 16, charges / PMT_UNITS_PER_VEM])
        if self.monitor is None:
            window = Monitor.window_for(self.settings.n_events)
            self.monitor = Monitor(
                _channels(self.bundle, with_traces), window, self.bundle.manifest.calibration_rows
            )
        self.monitor.watch(values[answers.answered], numbers[answers.answered])

    def summary(self) -> dict[str, Any]:
        counts = self.counts
        greeting = (
            None if self.station.link.failure else self.station.greet()
        ) or self.station.greeting
        summary = asdict(counts) | {
            "dropped": counts.dropped_by_queue + counts.dropped_by_link,
            "first_mismatch": self.first_mismatch,
            "rate_hz": self.rate_hz,
            "queue": self.settings.depth,
            "deadline_us": self.deadline_us,
            **self._timing(),
            "instructions": self.instructions.summary() if self.instructions.highest else None,
            "clock_hz": greeting.clock_hz,
            "flash_bytes": greeting.flash_bytes,
            "ram_bytes": greeting.ram_bytes,
            "stack_bytes": greeting.stack_bytes,
            "slot_bytes": greeting.slot_bytes,
            "link": {"retries": self.station.link.retries, "failure": self.station.link.failure},
            "failure": self.station.failure,
            "monitored": self.monitor.n_judged if self.monitor else 0,
            "alarms": [asdict(alarm) for alarm in self.monitor.alarms] if self.monitor else [],
        }
        if self.errors.count:
            summary["mean_absolute_error"] = self.errors.summary()["mean"]
        if self.triggers:
            summary |= {"triggers": self.triggers, "radio": self._radio()}
        return summary

    def _timing(self) -> dict[str, Any]:
        """The figures that rest on service times."""
        if not self.is_timed:
            figures = ("dead_time", "sustained_rate_hz", "deadline_misses", "queue_high_water")
            times = dict.fromkeys(("service_us", "latency_us"), Histogram().summary())
            return dict.fromkeys(figures) | times
        return {
            "dead_time": self.counts.dropped_by_queue / self.counts.answered,
            "sustained_rate_hz": sustained_rate(self._services / 1e6, self.settings.depth),
            "service_us": self.service_us.summary(),
            "latency_us": self.latency_us.summary(),
        }

    def _radio(self) -> dict[str, float | None]:
        load = None
        if self.counts.answered:
            estimates_per_s = self.rate_hz * self.counts.kept / self.counts.answered
            load = ESTIMATE_BITS * estimates_per_s / RADIO_BITS_PER_S
        return {
            "bits_per_s": RADIO_BITS_PER_S,
            "load": load,
            "most_estimates_per_s": RADIO_BITS_PER_S / ESTIMATE_BITS,
            "seconds_per_raw_event": RAW_EVENT_BITS / RADIO_BITS_PER_S,
        }


def _channels(bundle: Bundle, with_traces: bool) -> list[Channel]:
    channels = []
    for column, sample in zip(bundle.manifest.features, bundle.golden.held_out.T, strict=True):
        stuck_share = (np.unique(sample, return_counts=True)[1].max() + 3) / (len(sample) + 3)
        if column.accepts is None:  # never read
            channels.append(Channel(column.name, drifts=False))
        else:
            # The root allows for a run whose mix of classes is not the calibration's.
            channels.append(
                Channel(
                    column.name,
                    "input",
                    stuck_share**0.25,
                    (column.low, column.high),
                    not with_traces,
                )
            )
    if with_traces:
        channels += [Channel(name, "baseline") for name in PMT_NAMES] + [
            Channel(name, "charge") for name in PMT_NAMES
        ]
    return channels
