"""The events that a run gives a station: simulated octants or traces, or rows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from stationkit.firmware_sim.events import Events
from stationkit.firmware_sim.images import trace_sources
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


def choose(
    bundle: Bundle, rows: Array | None, n_events: int | None, signal_share: float, seed: int
) -> Stream:
    """A user's rows, or else the bundle's own kind of event."""
    names, task = bundle.manifest.feature_names, bundle.manifest.task
    if (
        rows is None
        and jobs.is_castor(names)
        and len(names) in castor.PAPER_LAYOUTS
        and task.is_binary
    ):
        n_events = n_events or 20_000
        calorimeter = castor.Calorimeter((castor.PAPER_LAYOUTS[len(names)],) * len(names))
        chunks = castor.chunks(n_events, SEED_OFFSET + seed, calorimeter, signal_share=signal_share)
        octants = (Events(to_float32(counts), is_signal=is_signal) for counts, is_signal in chunks)
        return Stream(
            f"simulated CASTOR octants, {signal_share:g} with a strangelet",
            n_events,
            50_000,
            octants,
        )
    if rows is None and jobs.is_muon(names) and trace_sources(bundle):
        n_events = n_events or 1000
        return Stream(
            "simulated three-PMT traces of showers and lone muons",
            n_events,
            20,
            _traces(n_events, seed),
            True,
        )
    description = "the bundle's held-out rows" if rows is None else "your rows"
    rows = bundle.golden.held_out if rows is None else to_float32(rows)
    return Stream(
        f"{description}, in random order",
        n_events or len(rows),
        1000,
        _rows(rows, n_events or len(rows), seed),
    )


def _rows(rows: Array, n_events: int, seed: int) -> Iterator[Events]:
    """Shuffled, since a sorted file would look like a drifting detector."""
    order, size = (
        np.random.default_rng(seed).permutation(len(rows)),
        int(np.clip(BLOCK_CELLS // rows.shape[1], 8, 1024)),
    )
    for first in range(0, n_events, size):
        picked = order[np.arange(first, min(first + size, n_events)) % len(rows)]
        yield Events(rows[picked], source_rows=picked)


def _traces(n_events: int, seed: int) -> Iterator[Events]:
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
        yield Events(showers.geometry, adc, truth=truth)
        if not (n_events := n_events - len(showers)):
            return
