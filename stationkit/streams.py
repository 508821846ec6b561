"""The events that a run gives a station: simulated octants or traces, or rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from stationkit.firmware_sim.events import Events
from stationkit.runtime.arrays import Array
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle
from stationkit.training import jobs
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import simulate as muon

BLOCK_CELLS = 1 << 15
LONE_MUON_SHARE = 0.2
DEFAULT_SIGNAL_SHARE = 0.01
SEED_OFFSET = 1_000_003  # keeps a run clear of the events that a model was trained on


@dataclass(frozen=True)
class Stream:
    description: str
    n_events: int
    usual_rate_hz: float
    blocks: Iterator[Events]
    has_traces: bool = False
    judges_trigger: bool = False  # whether its signal events are of the class that is kept


def choose(
    bundle: Bundle, rows: Array | None, n_events: int | None, signal_share: float, seed: int
) -> Stream:
    """A user's rows; or the simulation that the bundle was calibrated on; or its held-out rows."""
    if rows is not None:
        return _row_stream("your rows, in random order", to_float32(rows), n_events, seed)
    if octants := jobs.match_castor(bundle):
        return _octant_stream(bundle, octants, n_events or 20_000, signal_share, seed)
    if stations := jobs.match_muon(bundle):
        n_events = n_events or 1000
        blocks = _traces(n_events, seed, with_truth=stations.estimates_muon_signal)
        description = "simulated three-PMT traces of showers and lone muons"
        return Stream(description, n_events, 20, blocks, has_traces=True)
    description = "the bundle's held-out rows, in random order"
    names = bundle.manifest.feature_names
    if jobs.is_castor(names) or jobs.is_muon(names):
        description += ", since they do not show that it was calibrated on the default simulation"
    return _row_stream(description, bundle.golden.held_out, n_events, seed)


def _octant_stream(
    bundle: Bundle, match: jobs.CastorMatch, n_events: int, signal_share: float, seed: int
) -> Stream:
    chunks = castor.chunks(
        n_events, SEED_OFFSET + seed, match.calorimeter, signal_share=signal_share
    )
    octants = (Events(to_float32(counts), is_signal=is_signal) for counts, is_signal in chunks)
    kept_position = {1: 1, -1: 0}.get(bundle.program.score.triggers)
    return Stream(
        f"simulated CASTOR octants, {signal_share:g} with a strangelet",
        n_events,
        50_000,
        octants,
        judges_trigger=kept_position is not None and kept_position == match.strangelet_class,
    )


def _row_stream(description: str, rows: Array, n_events: int | None, seed: int) -> Stream:
    n_events = n_events or len(rows)
    return Stream(description, n_events, 1000, _rows(rows, n_events, seed))


def _rows(rows: Array, n_events: int, seed: int) -> Iterator[Events]:
    """Shuffled, since a sorted file would look like a drifting detector."""
    order, size = (
        np.random.default_rng(seed).permutation(len(rows)),
        int(np.clip(BLOCK_CELLS // rows.shape[1], 8, 1024)),
    )
    for first in range(0, n_events, size):
        picked = order[np.arange(first, min(first + size, n_events)) % len(rows)]
        yield Events(rows[picked], source_rows=picked)


def _traces(n_events: int, seed: int, with_truth: bool) -> Iterator[Events]:
    rng = np.random.default_rng([seed, 2])
    for block in muon.blocks(SEED_OFFSET + seed):
        # One station of each shower, which keeps events independent, as a station sees them.
        order = rng.permutation(len(block))
        showers = block[
            order[np.unique(block.stations.shower[order], return_index=True)[1]][:n_events]
        ]
        adc, truth, is_lone = (
            showers.adc.copy(),
            showers.muon_vem.copy(),
            rng.random(len(showers)) < LONE_MUON_SHARE,
        )
        if is_lone.any():
            adc[is_lone], truth[is_lone] = muon.lone_muons(int(is_lone.sum()), rng), np.nan
        yield Events(showers.geometry, adc, truth=truth if with_truth else None)
        if not (n_events := n_events - len(showers)):
            return
