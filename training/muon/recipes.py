"""Muon-count regressors: the paper's families, and networks on richer features of the trace."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LinearRegression
from sklearn.neural_network import MLPRegressor
from sklearn.svm import SVR
from sklearn.tree import DecisionTreeRegressor
from xgboost import XGBRegressor

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.training import recipes
from stationkit.training.muon import simulate
from stationkit.training.units import record_units

DEFAULT_ROWS = 80_000
# The paper's two selections of six features.
BY_MRMR = ("total_signal", "risetime", "falltime", "log10_energy", "distance", "area_over_peak")
BY_XGBOOST = ("log10_energy", "zenith", "distance", "total_signal", "risetime", "area_over_peak")
# What our networks read: the trace alone, or that and the shower's geometry.
NETWORK_COLUMNS = {"trace": traces.FEATURE_NAMES, "event": traces.COLUMNS}

Settings = Mapping[str, Any]
# The paper's families, shrunk where need be to fit 128 kB of flash.
STATION_SETTINGS: dict[str, Settings] = {
    "lr": {},
    "dt": {"max_depth": 10, "min_samples_leaf": 20},
    "rf": {"n_estimators": 12, "max_depth": 8, "min_samples_leaf": 20},
    "xgb": {"n_estimators": 80, "max_depth": 5, "learning_rate": 0.1},
    "svr": {"C": 10, "epsilon": 0.1},
    "mlp": {"hidden_layer_sizes": (250,), "alpha": 0.001, "max_iter": 60},
    "trace": {"hidden_layer_sizes": (32, 16), "solver": "lbfgs", "max_iter": 500, "alpha": 3.0},
    "event": {
        "hidden_layer_sizes": (32, 16),
        "activation": "tanh",  # better than ReLU here, in fewer iterations
        "solver": "lbfgs",
        "max_iter": 1000,
        "alpha": 1.0,
    },
}


def regressor(family: str, settings: Settings, seed: int = 0) -> Any:
    """Z-scores are a step of the model, so they are only ever fitted to its training rows."""
    match family:
        case "lr":
            return recipes.scaled(LinearRegression())
        case "dt":
            return DecisionTreeRegressor(random_state=seed, **settings)
        case "rf":
            return RandomForestRegressor(random_state=seed, **settings)
        case "xgb":
            return XGBRegressor(random_state=seed, n_jobs=1, **settings)
        case "svr":
            return recipes.scaled(SVR(**settings))
        case "mlp":
            network = MLPRegressor(random_state=seed, learning_rate="adaptive", **settings)
            return recipes.scaled(network)
        case "trace" | "event":
            return recipes.scaled_both_ways(MLPRegressor(random_state=seed, **settings))
    raise ValueError(f"there is no family {family!r}")


def matrix(table: Mapping[str, Array], columns: Sequence[str]) -> Floats:
    return np.column_stack([table[name] for name in columns]).astype(np.float32)


def folds(shower_id: Array, n_folds: int, seed: int = 0) -> Array:
    """Each row's fold. A shower's stations stay together, since they share its fluctuations."""
    distinct, which = np.unique(shower_id, return_inverse=True)
    return np.asarray(np.random.default_rng(seed).permutation(len(distinct))[which] % n_folds)


def test_rows(shower_id: Array) -> Bools:
    return np.asarray(folds(shower_id, 5) == 0)


def train(family: str = "mlp", n_rows: int = DEFAULT_ROWS, seed: int = 0) -> recipes.Trained:
    if family not in STATION_SETTINGS:
        raise StationkitError(
            f"there is no model {family!r}; choose from {', '.join(STATION_SETTINGS)}"
        )
    table = simulate.sample(n_rows, seed)
    columns = NETWORK_COLUMNS.get(family, BY_XGBOOST)
    X = matrix(table, columns).astype(np.float64)
    y = table[simulate.LABEL].astype(np.float64)
    estimator = regressor(family, STATION_SETTINGS[family], seed)
    trained = recipes.fit(estimator, X, y, columns, test_rows(table[simulate.SHOWER]), False)
    record_units(estimator, {name: traces.UNITS[name] for name in columns})
    return trained
