"""Recognising the two built-in jobs: by their columns, and by the rows that a bundle stores.

Names alone do not say which calorimeter, strangelet or hadronic model a bundle was made for. Its
held-out rows must also pass for a sample of the simulator that a run would use. The model
has no part in that test, since it may answer otherwise on rows that it was trained on.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import stats

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bundle import Bundle
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import simulate as muon

Fit = Callable[[Array], Floats]

RUN_SEED = 1_000_003  # added to a run's, to keep it clear of the events that a model learned from
SAMPLE_SEED = 2_000_003  # that no model or run uses
SAMPLE_OCTANTS, SAMPLE_STATIONS = 6144, 3000
FEWEST_ROWS = 150  # of each class; fewer would pass for many a simulation
FALSE_ALARM = 2e-5  # for each of some 60 tests, which go together in part


def is_castor(names: Sequence[str]) -> bool:
    return bool(names) and list(names) == castor.channel_names(len(names))


def is_muon(names: Sequence[str]) -> bool:
    return "total_signal" in names and set(names) <= set(traces.COLUMNS)


@dataclass(frozen=True)
class CastorMatch:
    calorimeter: castor.Calorimeter
    strangelet_class: int | None  # its position among the classes, if labels show it


def match_castor(bundle: Bundle) -> CastorMatch | None:
    """If it was calibrated on one of the paper's calorimeters, with the default strangelet."""
    manifest = bundle.manifest
    golden = bundle.golden
    n_channels = len(manifest.feature_names)
    if not (is_castor(manifest.feature_names) and n_channels in castor.PAPER_LAYOUTS):
        return None
    if not manifest.task.is_binary:
        return None
    calorimeter = castor.Calorimeter((castor.PAPER_LAYOUTS[n_channels],) * n_channels)
    counts, is_signal = _octants(calorimeter)
    signal_likeness = _fitted(counts, is_signal)
    stored = _octant_measures(golden.held_out, signal_likeness)
    simulated = _octant_measures(counts, signal_likeness)
    if not len(golden.labels):
        is_mixture = _is_mixture(stored, simulated[is_signal], simulated[~is_signal])
        return CastorMatch(calorimeter, None) if is_mixture else None
    for position in (1, 0):
        in_class = golden.labels[:, 0] == position
        pairs = ((in_class, is_signal), (~in_class, ~is_signal))
        if all(_alike(stored[ours], simulated[theirs]) for ours, theirs in pairs):
            return CastorMatch(calorimeter, position)
    return None


@dataclass(frozen=True)
class MuonMatch:
    estimates_muon_signal: bool  # whether labels show that


def match_muon(bundle: Bundle) -> MuonMatch | None:
    """If it was calibrated on the default simulation of Auger's stations."""
    manifest = bundle.manifest
    golden = bundle.golden
    if not is_muon(manifest.feature_names):
        return None
    table = _stations()
    stored = golden.held_out
    simulated = np.column_stack([table[name] for name in manifest.feature_names]).astype(np.float32)
    has_truth = len(golden.labels) > 0 and manifest.task.outputs == "value"
    if has_truth:
        usual_muons = _fitted(simulated, _compressed(table[muon.LABEL]))
        stored = _station_measures(stored, golden.labels[:, 0], usual_muons)
        simulated = _station_measures(simulated, table[muon.LABEL], usual_muons)
    return MuonMatch(has_truth) if _alike(stored, simulated, table[muon.SHOWER]) else None


@cache
def _octants(calorimeter: castor.Calorimeter) -> tuple[Ints, Bools]:
    return castor.sample(SAMPLE_OCTANTS, SAMPLE_SEED, calorimeter)


@cache
def _stations() -> dict[str, Array]:
    return muon.sample(SAMPLE_STATIONS, SAMPLE_SEED)


def _compressed(values: Array) -> Floats:
    """A logarithm that also takes zero and negative values."""
    return np.arcsinh(values, dtype=np.float64)


def _fitted(X: Array, y: Array) -> Fit:
    """A least-squares estimate of y, which sums up in one number what the columns say of it."""

    def terms(rows: Array) -> Floats:
        return np.column_stack([np.ones(len(rows)), rows, _compressed(rows)])

    weights = np.linalg.lstsq(terms(X), y.astype(np.float64))[0]
    return lambda rows: terms(rows) @ weights


def _octant_measures(counts: Array, signal_likeness: Fit) -> Floats:
    total = counts.sum(axis=1)
    depth = counts @ np.arange(counts.shape[1]) / np.maximum(total, 1)
    return np.column_stack([counts, total, depth, signal_likeness(counts)])


def _station_measures(X: Array, muon_vem: Array, usual_muons: Fit) -> Floats:
    return np.column_stack([X, muon_vem, _compressed(muon_vem) - usual_muons(X)])


def _is_mixture(stored: Floats, signal: Floats, background: Floats) -> bool:
    """Of the two, in the share that the last measure suggests."""
    cut = np.median(np.r_[signal[:, -1], background[:, -1]])
    seen, pure, none = ((rows[:, -1] > cut).mean() for rows in (stored, signal, background))
    share = (seen - none) / (pure - none) if pure != none else 0.5
    if min(share, 1 - share) * len(stored) < FEWEST_ROWS:
        return False
    n_rows = min(len(signal) / share, len(background) / (1 - share))
    mixture = np.r_[signal[: int(share * n_rows)], background[: int((1 - share) * n_rows)]]
    return _alike(stored, mixture)


def _alike(stored: Floats, simulated: Floats, groups: Array | None = None) -> bool:
    """Whether there are rows enough, and no measure differs in its shape or its middle."""
    if len(stored) < FEWEST_ROWS or not np.isfinite(stored).all():
        return False
    shape = stats.ks_2samp(stored, simulated, method="asymp").pvalue
    middle = stats.mannwhitneyu(stored, simulated, method="asymptotic").pvalue
    # With rows that come in groups, chance differences are larger, and their tails longer.
    least = FALSE_ALARM ** (1 if groups is None else _design_effects(simulated, groups))
    return not (np.fmin(shape, middle) < least).any()


def _design_effects(rows: Floats, groups: Array) -> Floats:
    """For each measure, how many of these rows tell as much as one independent row."""
    ranks = stats.rankdata(rows, axis=0) - (len(rows) + 1) / 2
    sums = np.array([ranks[groups == group].sum(axis=0) for group in np.unique(groups)])
    return np.asarray(np.fmax(np.square(sums).sum(axis=0) / np.square(ranks).sum(axis=0), 1))
