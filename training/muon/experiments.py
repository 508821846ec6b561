"""The muon study's tasks. Each depends on its arguments alone, so any worker can run it."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import joblib
import numpy as np
from sklearn.decomposition import FastICA
from sklearn.feature_selection import mutual_info_regression
from xgboost import XGBRegressor

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.training import metrics
from stationkit.training.muon import recipes, simulate, tank
from stationkit.training.recipes import fit_quietly

# Exports a fitted model with calibration rows. Gives its outputs on the test rows, and its cost.
CostMeter = Callable[[Any, Array, Array], Mapping[str, Any]]
INFORMATION_ROWS = 5000
# An ensemble holds those with smaller values of these settings, so one fit serves them all.
NESTED = {"rf": ("max_depth", "n_estimators"), "xgb": ("n_estimators",)}


def rank_features(X: Floats, y: Floats, shower: Array) -> dict[str, Any]:
    """By minimum redundancy and maximum relevance, and by the number of XGBoost's splits."""
    # One station of each shower: shared energies and zeniths would look like information.
    shuffled = np.random.default_rng(0).permutation(len(X))
    rows = shuffled[np.unique(shower[shuffled], return_index=True)[1]][:INFORMATION_ROWS]
    relevance, *shared = (
        mutual_info_regression(X[rows], target[rows], random_state=0) for target in (y, *X.T)
    )
    order: list[int] = []
    scores = []
    while len(order) < X.shape[1]:
        merit = relevance - (np.mean([shared[i] for i in order], axis=0) if order else 0)
        merit[order] = -np.inf
        order.append(int(merit.argmax()))
        scores.append(float(merit.max()))
    boosted = XGBRegressor(n_estimators=100, max_depth=3, learning_rate=0.1, n_jobs=1).fit(X, y)
    splits = boosted.get_booster().get_score(importance_type="weight")
    return {
        "mrmr_order": order,
        "mrmr_scores": scores,
        "splits": [splits.get(f"f{i}", 0) for i in range(X.shape[1])],
    }


def separate_sources(n_events: int) -> dict[str, Any]:
    found: dict[str, list[float]] = {"estimate": [], "truth": [], "total": []}
    blocks = simulate.blocks(5)
    while len(found["truth"]) < n_events:
        block = next(blocks)
        found["estimate"] += map(_muon_component, block.adc, block.muon_arrivals)
        found["truth"].extend(block.muon_vem)
        found["total"].extend(block.features[:, 0])
    return found


def _muon_component(adc: Array, muon_arrivals: Floats) -> float:
    """In VEM, by FastICA on a station's three PMTs. The truth helps in picking the component."""
    pmts = adc[0, :, tank.TRIGGER_BIN :].T - adc[0, :, : traces.BASELINE_BINS].mean(axis=1)
    pulse = np.exp(-np.arange(30) * traces.BIN_NS / tank.DECAY_NS)
    muons = np.convolve(muon_arrivals, pulse)[: len(pmts)]
    ica = fit_quietly(FastICA(2, random_state=0), pmts, None)
    parts = pmts @ ica.components_.T * ica.mixing_.mean(axis=0)
    likeness = [np.corrcoef(part, muons)[0, 1] if muons.any() else 0.0 for part in parts.T]
    counts = parts[:, np.argmax(likeness)].sum()
    return float(counts / (traces.PEAK_COUNTS * traces.CHARGE_OVER_PEAK))


def _fit(family: str, settings: recipes.Settings, X: Floats, y: Floats, kernel_rows: int) -> Any:
    model = recipes.regressor(family, settings)
    if family != "svr":
        return fit_quietly(model, X, y)
    rows = np.random.default_rng(0).permutation(len(X))[:kernel_rows]
    return fit_quietly(model, X[rows], y[rows])


def validate(
    family: str, settings: recipes.Settings, X: Floats, y: Floats, held_out: Bools, kernel_rows: int
) -> dict[str, float]:
    model = _fit(family, settings, X[~held_out], y[~held_out], kernel_rows)
    return metrics.regression(y[held_out], model.predict(X[held_out]))


def grow_part(
    settings: recipes.Settings, X: Floats, y: Floats, held_out: Bools, seed: int
) -> dict[str, Floats]:
    """What some of a forest's trees predict for the rows that they were not shown."""
    trees = recipes.regressor("rf", settings, seed).fit(X[~held_out], y[~held_out])
    return {"predicted": trees.predict(X[held_out])}


def try_settings(
    family: str,
    points: Sequence[recipes.Settings],
    X: Floats,
    y: Floats,
    held_out: Bools,
    kernel_rows: int,
) -> dict[str, Floats]:
    """The error at each of some points of a grid, which differ only in NESTED settings."""
    largest = {name: max(point[name] for point in points) for name in NESTED.get(family, ())}
    model = _fit(family, {**points[0], **largest}, X[~held_out], y[~held_out], kernel_rows)
    rows = X[held_out]
    match family:
        case "rf":
            predicted = _pruned_forests(model, points, rows)
        case "xgb":
            rounds = [(0, point["n_estimators"]) for point in points]
            predicted = np.array([model.predict(rows, iteration_range=each) for each in rounds])
        case _:
            predicted = np.tile(model.predict(rows), (len(points), 1))
    return {"MAE": np.abs(predicted - y[held_out]).mean(axis=1, dtype=np.float64)}


def _pruned_forests(forest: Any, points: Sequence[recipes.Settings], X: Floats) -> Floats:
    """Each point's predictions, from the forest's first trees cut off at the point's depth."""
    depths, which = np.unique([point["max_depth"] for point in points], return_inverse=True)
    counts = np.array([point["n_estimators"] for point in points])
    sums = np.zeros((len(depths), len(X)))
    predicted = np.empty((len(points), len(X)))
    for count, tree in enumerate(forest.estimators_, 1):
        paths = tree.decision_path(X)
        ends = np.minimum(paths.indptr[:-1] + depths[:, None], paths.indptr[1:] - 1)
        sums += tree.tree_.value.ravel()[paths.indices[ends]]
        predicted[counts == count] = sums[which[counts == count]] / count
    return predicted


def finish(
    family: str,
    settings: recipes.Settings,
    X: Floats,
    y: Floats,
    X_test: Floats,
    X_other: Floats,
    kernel_rows: int,
    cost: CostMeter,
) -> dict[str, Any]:
    """Fit on all training rows, predict both test sets, and see what a station would make of it."""
    model = _fit(family, settings, X, y, kernel_rows)
    with tempfile.TemporaryFile() as serialised:  # the paper's forests take gigabytes
        joblib.dump(model, serialised)
        serialised_bytes = serialised.tell()
    return {
        "test": model.predict(X_test),
        "other": model.predict(X_other) if len(X_other) else np.zeros(0),
        "serialised_bytes": serialised_bytes,
        **cost(model, X, X_test),
    }
