"""The readout loop: events through a station, each checked against the reference and queued.

It knows no detector. An `EventSource` brings the events, and the observers that judge them.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from stationkit.firmware_sim.events import Events, Fault, FaultChannels, Prepared
from stationkit.firmware_sim.meaning import kept_class
from stationkit.firmware_sim.queueing import Histogram, Passage, Queue
from stationkit.firmware_sim.station import Answers, Station, Stop, never
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bundle import Bundle

Summary = Mapping[str, Any]  # a run's figures, as --json prints them


@dataclass(frozen=True, eq=False)
class Outcome:
    """What became of a block of events."""

    numbers: Ints  # of the events, in the run
    events: Events
    inputs: Floats  # the model's columns
    answers: Answers
    passage: Passage
    wrong: Bools  # where the reference disagrees with the station

    @property
    def served(self) -> Bools:
        """Neither the link nor the queue lost these."""
        return ~np.isnan(self.passage.latency_us)

    @property
    def kept(self) -> Bools:
        return self.answers.kept & self.served


class Observer(ABC):
    """Sees every block of a run, and adds to its summary."""

    @abstractmethod
    def observe(self, outcome: Outcome) -> None: ...

    @abstractmethod
    def figures(self, run: "Run") -> Summary: ...

    def lines(self, summary: Summary) -> Mapping[str, str]:
        """Rows for the run's table: titles, and templates that the summary fills."""
        return {}

    def remarks(self, summary: Summary) -> Iterable[str]:
        return ()


@dataclass(frozen=True)
class EventSource:
    description: str
    n_events: int
    blocks: Iterable[Events]
    usual_rate_hz: float = 1000
    observers: Sequence[Observer] = ()
    fault_channels: FaultChannels | None = None  # by default, the model's columns
    is_raw: bool = False  # whether the station must work out the model's columns


@dataclass(frozen=True)
class Settings:
    rate_hz: float | None = None  # by default the source's usual rate, or that of `load` if lower
    load: float = 0.25
    depth: int = 16
    deadline_us: float | None = None  # by default the mean time between two events
    faults: Sequence[Fault] = ()
    seed: int = 0


@dataclass
class Counts:
    offered: int = 0
    processed: int = 0
    dropped_by_queue: int = 0
    dropped_by_link: int = 0
    mismatches: int = 0
    first_mismatch: int | None = None
    flagged: int = 0
    kept: int = 0
    deadline_misses: int = 0
    queue_high_water: int = 0

    @property
    def answered(self) -> int:
        return self.processed + self.dropped_by_queue

    def add(self, outcome: Outcome, deadline_us: float) -> None:
        answered = outcome.answers.answered
        if outcome.wrong.any() and self.first_mismatch is None:
            self.first_mismatch = int(outcome.numbers[outcome.wrong][0])
        self.offered += len(answered)
        self.processed += int(outcome.served.sum())
        self.dropped_by_queue += int((answered & ~outcome.served).sum())
        self.dropped_by_link += int((~answered).sum())
        self.mismatches += int(outcome.wrong.sum())
        self.flagged += int((outcome.answers.result.status[outcome.served] != 0).sum())
        self.kept += int(outcome.kept.sum())
        self.deadline_misses += int((outcome.passage.latency_us > deadline_us).sum())
        self.queue_high_water = int(outcome.passage.waiting.max(initial=self.queue_high_water))


class Run:
    """Takes blocks of events, and keeps only sums and histograms of them."""

    def __init__(self, station: Station, bundle: Bundle, source: EventSource, settings: Settings):
        self.station = station
        self.bundle = bundle
        self.source = source
        self.settings = settings
        self.counts = Counts()
        self.service_us = Histogram()
        self.latency_us = Histogram()
        self.instructions = Histogram()
        self.waiting = Counter[int]()  # arrivals, by the queue's length
        self._queue = Queue(settings.depth, settings.seed)
        self._rate_hz = settings.rate_hz

    @property
    def rate_hz(self) -> float:
        return self._rate_hz or self.source.usual_rate_hz

    @property
    def deadline_us(self) -> float:
        return self.settings.deadline_us or 1e6 / self.rate_hz

    @property
    def is_timed(self) -> bool:
        """Not without events, nor on a board whose cycle counter stands still."""
        return self.service_us.highest > 0

    def records(self, stop: Stop = never) -> Iterator[dict[str, Array]]:
        """Run, a block at a time. `stop` or a dead link ends it with the events already sent."""

        def is_over() -> bool:
            return stop() or self.station.failure is not None

        self.station.expect(self.bundle)
        for events in self.source.blocks:
            yield self._record(self.take(events, is_over))
            if is_over():
                break

    def finish(self) -> None:
        for _ in self.records():
            pass

    def take(self, events: Events, stop: Stop = never) -> Outcome:
        """Run a block, or its first events if told to stop."""
        manifest = self.bundle.manifest
        numbers = self.counts.offered + np.arange(len(events.rows))
        for fault in self.settings.faults:
            strength = fault.strength(numbers / self.source.n_events)
            events = events.with_fault(fault, strength, manifest)
        answers = events.send(self.station, stop)
        n_sent = len(answers.answered)
        events = events.first(n_sent)
        prepared = events.prepared(manifest)
        wrong = self._mismatches(prepared, answers)
        passage = self._through_queue(answers)
        outcome = Outcome(numbers[:n_sent], events, prepared.inputs, answers, passage, wrong)
        self._count(outcome)
        for observer in self.source.observers:
            observer.observe(outcome)
        return outcome

    def _mismatches(self, prepared: Prepared, answers: Answers) -> Bools:
        expected = reference.run(self.bundle.program, prepared.inputs)
        kept = prepared.reaches_model & expected.kept(self.bundle.program.score)
        wrong: Bools = (
            (answers.readout != prepared.readout).any(axis=1)
            | (answers.estimated != prepared.reaches_model)
            | (answers.kept != kept)
            | (prepared.reaches_model & answers.result.differs_from(expected))
        )
        return wrong & answers.answered

    def _through_queue(self, answers: Answers) -> Passage:
        clock_hz = self.station.greeting.clock_hz
        service_us = answers.cycles * (1e6 / clock_hz if clock_hz else 0.0)
        measured_us = service_us[answers.answered]
        if not self._rate_hz and measured_us.any():
            rate_at_load_hz = float(f"{self.settings.load * 1e6 / measured_us.mean():.2g}")
            self._rate_hz = min(self.source.usual_rate_hz, rate_at_load_hz)
        return self._queue.offer(service_us, answers.answered, self.rate_hz)

    def _count(self, outcome: Outcome) -> None:
        self.counts.add(outcome, self.deadline_us)
        self.service_us.add(outcome.passage.service_us[outcome.served])
        self.latency_us.add(outcome.passage.latency_us[outcome.served])
        self.instructions.add(outcome.answers.instructions[outcome.served].astype(float))
        self.waiting.update(outcome.passage.waiting[outcome.answers.answered].tolist())

    def _record(self, outcome: Outcome) -> dict[str, Array]:
        answers = outcome.answers
        source_rows = outcome.events.source_rows
        names = [output.name for output in self.bundle.manifest.outputs]
        outputs = np.where(answers.answered[:, None], answers.result.outputs, np.float32(np.nan))
        return {
            "event": outcome.numbers,
            **({} if source_rows is None else {"row": source_rows}),
            "fate": np.select([outcome.served, answers.answered], ["processed", "queue"], "link"),
            **vars(outcome.passage),
            "instructions": answers.instructions,
            "estimated": answers.estimated.astype(np.int8),
            "status": answers.result.status,
            "score": answers.result.score,
            "kept": outcome.kept.astype(np.int8),
            "mismatch": outcome.wrong.astype(np.int8),
            **dict(zip(names, outputs.T, strict=True)),
        }

    def observed(self) -> dict[str, Any]:
        """The observers' figures so far."""
        parts = (observer.figures(self) for observer in self.source.observers)
        return {key: figure for part in parts for key, figure in part.items()}

    def summary(self) -> dict[str, Any]:
        counts = self.counts
        station = self.station
        greeting = station.greet() or station.greeting  # a new one tells how deep the stack went
        return asdict(counts) | {
            "events": self.source.description,
            "dropped": counts.dropped_by_queue + counts.dropped_by_link,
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
            "link": {"retries": station.link.retries, "failure": station.link.failure},
            "failure": station.failure,
            "interrupted": counts.offered < self.source.n_events and not station.failure,
            "signal": kept_class(self.bundle),
            **self.observed(),
        }

    def _timing(self) -> dict[str, Any]:
        """The figures that rest on service times."""
        if not self.is_timed:
            figures = ("dead_time", "sustained_rate_hz", "deadline_misses", "queue_high_water")
            times = dict.fromkeys(("service_us", "latency_us"), Histogram().summary())
            return dict.fromkeys(figures) | times
        return {
            "dead_time": self.counts.dropped_by_queue / self.counts.answered,
            "sustained_rate_hz": self._queue.sustained_rate_hz(),
            "service_us": self.service_us.summary(),
            "latency_us": self.latency_us.summary(),
        }
