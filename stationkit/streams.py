"""Which events a run gives a station: a detector's simulated ones, or rows."""

from collections.abc import Iterator

import numpy as np

from stationkit.detectors import auger, castor
from stationkit.firmware_sim.events import Events
from stationkit.firmware_sim.monitor import InputCheck, Monitor
from stationkit.firmware_sim.readout import EventSource
from stationkit.runtime.arrays import Array
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle
from stationkit.training import jobs

BLOCK_CELLS = 1 << 15


def choose(
    bundle: Bundle,
    n_events: int | None = None,
    rows: Array | None = None,
    signal_share: float = 0.01,
    seed: int = 0,
) -> EventSource:
    """A user's rows; or the simulation that the bundle was calibrated on; or its held-out rows."""
    if rows is not None:
        return _of_rows(bundle, "your rows, in random order", to_float32(rows), n_events, seed)
    if octants := jobs.match_castor(bundle):
        return castor.source(bundle, octants, n_events, signal_share, seed)
    if stations := jobs.match_muon(bundle):
        return auger.source(bundle, stations, n_events, seed)
    description = "the bundle's held-out rows, in random order"
    names = bundle.manifest.feature_names
    if jobs.is_castor(names) or jobs.is_muon(names):
        description += ", since they do not show that it was calibrated on the default simulation"
    return _of_rows(bundle, description, bundle.golden.held_out, n_events, seed)


def _of_rows(
    bundle: Bundle, description: str, rows: Array, n_events: int | None, seed: int
) -> EventSource:
    n_events = n_events or len(rows)
    blocks = _shuffled(rows, n_events, seed)
    observers = [Monitor([InputCheck(bundle)], n_events)]
    return EventSource(description, n_events, blocks, observers=observers)


def _shuffled(rows: Array, n_events: int, seed: int) -> Iterator[Events]:
    """A sorted file would look like a drifting detector."""
    order = np.random.default_rng(seed).permutation(len(rows))
    size = int(np.clip(BLOCK_CELLS // rows.shape[1], 8, 1024))
    for first in range(0, n_events, size):
        picked = order[np.arange(first, min(first + size, n_events)) % len(rows)]
        yield Events(rows[picked], source_rows=picked)
