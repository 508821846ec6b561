"""The eight models of the benchmark, trained on the built-in simulators or read from a folder."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import joblib
import numpy as np

from stationkit.export.fidelity import pooled_error
from stationkit.runtime.arrays import Floats
from stationkit.training.castor import recipes as castor_recipes
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import recipes as muon_recipes
from stationkit.training.muon import simulate as muon
from stationkit.training.recipes import fit_quietly

N_TRAIN, N_TEST, N_KERNEL = 40_000, 10_000, 3000
MUON_MODELS: dict[str, tuple[str, dict[str, Any]]] = {
    "muon_lr": ("lr", {}),
    "muon_dt12": ("dt", {"max_depth": 12}),
    "muon_rf30x8": ("rf", {"n_estimators": 30, "max_depth": 8}),
    "muon_xgb100x6": ("xgb", {"n_estimators": 100, "max_depth": 6, "learning_rate": 0.1}),
    "muon_svr": ("svr", {"C": 60, "epsilon": 0.1}),
    "muon_mlp250": ("mlp", {"hidden_layer_sizes": (250,), "max_iter": 40}),
    "muon_mlp50x3": ("mlp", {"hidden_layer_sizes": (50, 50, 50), "max_iter": 30}),
}
NAMES = (*MUON_MODELS, "castor_mlp11x6")


@dataclass(frozen=True, eq=False)
class Workload:
    name: str
    model: Any
    X: Floats
    y: Floats
    X_test: Floats
    y_test: Floats

    def outputs(self, X: Floats) -> Floats:
        predict = getattr(self.model, "predict_proba", self.model.predict)
        return np.reshape(predict(X), (len(X), -1))

    def error(self, outputs: Floats) -> float:
        """Of outputs on the first test rows: the RMS over the spread."""
        expected = self.outputs(self.X_test)[:, -1:].astype(np.float64)
        return pooled_error(np.reshape(outputs, (len(outputs), -1))[:, -1:], expected)


def workloads(folder: Path | None) -> Iterator[Workload]:
    """A trusted folder holds NAME.joblib, and muon.npz and castor.npz with X, y, Xt and yt."""
    if folder is not None:
        for name in NAMES:
            with np.load(folder / f"{name.split('_')[0]}.npz") as data:
                yield Workload(
                    name,
                    joblib.load(folder / f"{name}.joblib"),
                    *(data[key] for key in ("X", "y", "Xt", "yt")),
                )
        return
    table = muon.sample(N_TRAIN + N_TEST, 0)
    (X, X_test), (y, y_test) = (
        np.split(each, [N_TRAIN])
        for each in (muon_recipes.matrix(table, muon_recipes.BY_XGBOOST), table[muon.LABEL])
    )
    for name, (family, settings) in MUON_MODELS.items():
        rows = slice(N_KERNEL if family == "svr" else None)
        yield Workload(
            name,
            fit_quietly(muon_recipes.regressor(family, settings), X[rows], y[rows]),
            X,
            y,
            X_test,
            y_test,
        )
    counts, is_signal = castor.sample(castor_recipes.PAPER_ROWS + N_TEST, 0)
    (X, X_test), (y, y_test) = (
        np.split(each.astype(np.float32), [-N_TEST]) for each in (counts, is_signal)
    )
    yield Workload(
        NAMES[-1], fit_quietly(castor_recipes.network(), X, y.astype(int)), X, y, X_test, y_test
    )
