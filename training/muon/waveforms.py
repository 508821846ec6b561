"""Stations with their PMTs' traces, for networks that read those, and lone muons among them."""

from collections.abc import Iterator

import numpy as np

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.training.muon import simulate, tank

TRACES, IS_SHOWER = "traces", "shower"
USUAL_BINS = traces.TOT_WINDOW  # what the station's own trigger looks at
LEAD_BINS = 8  # before the signal, so that a filter sees the whole of its rise
NO_PRIMARY = "none"


def chunks(
    n_rows: int,
    seed: int,
    hadronic_model: str = "qgsjet",
    n_bins: int = USUAL_BINS,
    lone_muon_share: float = 0.0,
) -> Iterator[dict[str, Array]]:
    """The simulator's usual rows, of which lone muons replace a share at random."""
    if not LEAD_BINS < n_bins <= traces.N_BINS:
        raise StationkitError(f"a trace has {LEAD_BINS + 1} to {traces.N_BINS} bins, not {n_bins}")
    if not 0 <= lone_muon_share <= 1:
        raise StationkitError(f"the share of lone muons is from 0 to 1, not {lone_muon_share}")
    rng = np.random.default_rng([seed, 0, 1])  # no block of showers has this seed

    def parts() -> Iterator[dict[str, Array]]:
        n_lone = 0
        for block in simulate.blocks(seed, hadronic_model):
            is_lone = rng.random(len(block)) < lone_muon_share
            columns = _with_lone_muons(block, is_lone, rng)
            # An id of its own, so that a split by shower shares the lone muons out too.
            columns[simulate.SHOWER][is_lone] = -n_lone - np.cumsum(is_lone)[is_lone]
            n_lone += int(is_lone.sum())
            is_shower = (~is_lone).astype(np.int32)
            yield columns | {TRACES: windows(block.adc, n_bins), IS_SHOWER: is_shower}

    return simulate.in_chunks(parts(), n_rows)


def _with_lone_muons(
    block: simulate.Block, is_lone: Bools, rng: np.random.Generator
) -> dict[str, Array]:
    """Put them into the block, and give its columns. What describes a shower is missing."""
    if is_lone.any():
        adc = simulate.lone_muons(int(is_lone.sum()), rng)
        block.adc[is_lone] = adc
        block.features[is_lone] = traces.as_floats(traces.read_out(adc).features)
    columns = block.columns()
    for name in (*traces.GEOMETRY, simulate.LABEL):
        columns[name][is_lone] = np.nan
    columns[simulate.PRIMARY][is_lone] = NO_PRIMARY
    return columns


def windows(adc: Ints, n_bins: int) -> Floats:
    """[stations, PMTs, bins] in VEM peak, without the baseline, from just before the signal.

    A record is timed by the shower's front, which a station does not know. Cut at a fixed bin, it
    would tell a network the class: a lone muon is never late.
    """
    signals = traces.pmt_signals(adc)
    above = signals.sum(axis=1) > traces.SIGNAL_LEVEL
    # A muon that only clips the tank stays below the level.
    start = np.where(above.any(axis=1), above.argmax(axis=1), tank.TRIGGER_BIN)
    first = np.clip(start - LEAD_BINS, 0, traces.N_BINS - n_bins)
    window = np.take_along_axis(signals, first[:, None, None] + np.arange(n_bins), axis=2)
    return window.astype(np.float32) / (traces.VEM_PEAK // traces.N_PMTS)
