"""The readout in virtual time: Poisson arrivals, a FIFO, and one processor."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from stationkit.runtime.arrays import Floats

SUSTAINED_LOSS = 0.001  # the dead time up to which a rate counts as sustained


@dataclass
class Fifo:
    """`depth` events can wait, besides the one being served. Any more are lost."""

    depth: int
    departures: deque[float] = field(default_factory=deque)

    def serve(self, arrivals: Floats, services: Floats) -> tuple[Floats, Floats]:
        """Each event's latency, NaN if it is lost, and how many wait once it has arrived."""
        departures, depth = self.departures, self.depth
        latencies, waiting = [], []
        for arrival, service in zip(arrivals.tolist(), services.tolist(), strict=True):
            while departures and departures[0] <= arrival:
                departures.popleft()
            if len(departures) > depth:
                latencies.append(np.nan)
            else:
                delay = departures[-1] - arrival if departures else 0.0
                departures.append(arrival + delay + service)
                latencies.append(delay + service)
            waiting.append(len(departures) - 1)
        return np.array(latencies), np.array(waiting)


def sustained_rate(services: Floats, depth: int, n_events: int = 30_000) -> float | None:
    """The highest rate that loses at most SUSTAINED_LOSS of events with these service times."""
    if not services.any():
        return None
    rng = np.random.default_rng(0)
    services, unit_arrivals = (
        rng.choice(services, n_events),
        np.cumsum(rng.exponential(size=n_events)),
    )
    low, high = np.log(SUSTAINED_LOSS / 4), 0.0  # logarithms of the load
    for _ in range(11):
        middle = (low + high) / 2
        latencies, _ = Fifo(depth).serve(unit_arrivals * services.mean() / np.exp(middle), services)
        low, high = (low, middle) if np.isnan(latencies).mean() > SUSTAINED_LOSS else (middle, high)
    return float(np.exp(low) / services.mean())


@dataclass
class Histogram:
    """Percentiles of any number of times in fixed memory, each at most 0.2% too high."""

    counts: dict[int, int] = field(default_factory=dict)
    total: float = 0.0
    highest: float = 0.0
    STEP = np.log(1.002)

    @property
    def count(self) -> int:
        return sum(self.counts.values())

    def add(self, values: Floats) -> None:
        bins = np.ceil(np.log(np.maximum(values, 1e-9)) / self.STEP).astype(int)
        for index, count in np.transpose(np.unique(bins, return_counts=True)).tolist():
            self.counts[index] = self.counts.get(index, 0) + count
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
