"""The readout in virtual time: Poisson arrivals, a FIFO, and one processor."""

from collections import Counter, deque
from dataclasses import dataclass, field

import numpy as np

from stationkit.runtime.arrays import Bools, Floats, Ints

SUSTAINED_LOSS = 0.001  # the dead time up to which a rate counts as sustained
SERVICE_SAMPLE = 20_000  # service times, from which that rate is found


@dataclass
class Fifo:
    """`depth` events can wait, besides the one being served. Any more are lost."""

    depth: int
    departures: deque[float] = field(default_factory=deque)

    def serve(self, arrivals: Floats, services: Floats) -> tuple[Floats, Floats]:
        """Each event's latency, NaN if it is lost, and how many wait once it has arrived."""
        departures = self.departures
        latencies = []
        waiting = []
        for arrival, service in zip(arrivals.tolist(), services.tolist(), strict=True):
            while departures and departures[0] <= arrival:
                departures.popleft()
            if len(departures) > self.depth:
                latencies.append(np.nan)
            else:
                delay = departures[-1] - arrival if departures else 0.0
                departures.append(arrival + delay + service)
                latencies.append(delay + service)
            waiting.append(len(departures) - 1)
        return np.array(latencies), np.array(waiting)


@dataclass(frozen=True, eq=False)
class Passage:
    """Of a block of events through the queue. The fields are columns of a run's records."""

    arrival_us: Floats
    service_us: Floats
    latency_us: Floats  # NaN where the event is lost
    waiting: Ints


class Queue:
    """A FIFO, and the clock of its arrivals."""

    def __init__(self, depth: int, seed: int) -> None:
        self._fifo = Fifo(depth)
        self._rng = np.random.default_rng([seed, 1])
        self._clock_us = 0.0
        self._services_us = np.zeros(0)

    def offer(self, service_us: Floats, arrives: Bools, rate_hz: float) -> Passage:
        if len(self._services_us) < SERVICE_SAMPLE:
            self._services_us = np.r_[self._services_us, service_us[arrives]]
        gaps = self._rng.exponential(1e6 / rate_hz, len(arrives))
        # An event that the link lost takes no time, or it would give the queue a rest.
        gaps[~arrives] = 0
        arrival_us = self._clock_us + np.cumsum(gaps)
        self._clock_us = float(arrival_us.max(initial=self._clock_us))
        latency_us = np.full(len(arrives), np.nan)
        waiting = np.zeros(len(arrives), int)
        served = self._fifo.serve(arrival_us[arrives], service_us[arrives])
        latency_us[arrives], waiting[arrives] = served
        return Passage(arrival_us, service_us, latency_us, waiting)

    def sustained_rate_hz(self) -> float | None:
        return sustained_rate(self._services_us / 1e6, self._fifo.depth)


def sustained_rate(services: Floats, depth: int, n_events: int = 30_000) -> float | None:
    """The highest rate that loses at most SUSTAINED_LOSS of events with these service times."""
    if not services.any():
        return None
    rng = np.random.default_rng(0)
    services = rng.choice(services, n_events)
    unit_arrivals = np.cumsum(rng.exponential(size=n_events))
    low = np.log(SUSTAINED_LOSS / 4)  # logarithms of the load
    high = 0.0
    for _ in range(11):
        middle = (low + high) / 2
        latencies, _ = Fifo(depth).serve(unit_arrivals * services.mean() / np.exp(middle), services)
        if np.isnan(latencies).mean() > SUSTAINED_LOSS:
            high = middle
        else:
            low = middle
    return float(np.exp(low) / services.mean())


@dataclass
class Histogram:
    """Percentiles of any number of times in fixed memory, each at most 0.2% too high."""

    counts: Counter[int] = field(default_factory=Counter)
    total: float = 0.0
    highest: float = 0.0
    STEP = np.log(1.002)

    @property
    def count(self) -> int:
        return self.counts.total()

    def add(self, values: Floats) -> None:
        bins = np.ceil(np.log(np.maximum(values, 1e-9)) / self.STEP).astype(int)
        self.counts.update(bins.tolist())
        self.total += float(values.sum())
        self.highest = float(values.max(initial=self.highest))

    def table(self) -> tuple[Floats, Floats]:
        """The upper edge of each bin that holds something, and its count."""
        bins, counts = np.array(sorted(self.counts.items()), float).reshape(-1, 2).T
        return np.minimum(np.exp(bins * self.STEP), self.highest), counts

    def percentile(self, percent: float) -> float | None:
        edges, counts = self.table()
        if not len(edges):
            return None
        return float(edges[np.searchsorted(np.cumsum(counts), counts.sum() * percent / 100)])

    def summary(self) -> dict[str, float | None]:
        percentiles = {f"p{percent}": self.percentile(percent) for percent in (50, 90, 99)}
        if not self.count:
            return {"mean": None, **percentiles, "max": None}
        return {"mean": self.total / self.count, **percentiles, "max": self.highest}
