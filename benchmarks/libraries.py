"""LightGBM, CatBoost and TMVA models on the host, beside each library's own prediction.

Usage: python -m benchmarks.libraries

Each side has one thread. TMVA's rows need `root` on the PATH.
"""

import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from catboost import CatBoostClassifier, CatBoostRegressor
from lightgbm import LGBMClassifier, LGBMRegressor

import stationkit
from benchmarks.peers import best_seconds
from benchmarks.wide import problem
from benchmarks.workloads import N_TEST
from stationkit.export.fidelity import pooled_error
from stationkit.export.frontends.base import quietly
from stationkit.runtime.arrays import Floats
from stationkit.training.castor import simulate as castor
from stationkit.training.muon import recipes as muon_recipes
from stationkit.training.muon import simulate as muon

N_TRAIN = 10_000
LIGHTGBM: dict[str, Any] = {"verbose": -1, "n_jobs": 1}
CATBOOST: dict[str, Any] = {"verbose": False, "allow_writing_files": False}
GRAD = "BoostType=Grad:Shrinkage=0.1:NTrees=300:MaxDepth=4"


@dataclass(frozen=True, eq=False)
class Data:
    X: Floats  # to train, and then to time
    y: Floats


@dataclass(frozen=True)
class Timing:
    """Seconds for a row."""

    in_batch: float
    alone: float


def data_sets() -> dict[str, Data]:
    n_rows = N_TRAIN + N_TEST
    stations = muon.sample(n_rows, 0)
    X, y = problem(n_rows, 20)
    sets = {
        "muon": (muon_recipes.matrix(stations, muon_recipes.BY_XGBOOST), stations[muon.LABEL]),
        "castor": castor.sample(n_rows, 0),
        "5 classes": (X, y.argsort().argsort() * 5 // n_rows),
        "100 columns": problem(n_rows, 100),
    }
    return {name: Data(np.array(X, np.float32, order="C"), 1 * y) for name, (X, y) in sets.items()}


def boosters() -> Iterator[tuple[str, str, Any]]:
    """Each with its data set. What is not named is the library's default."""
    yield "LightGBM", "muon", LGBMRegressor(**LIGHTGBM)
    yield "LightGBM", "castor", LGBMClassifier(**LIGHTGBM)
    yield "LightGBM", "5 classes", LGBMClassifier(**LIGHTGBM)
    deep = LGBMRegressor(n_estimators=300, num_leaves=255, **LIGHTGBM)
    yield "LightGBM, 300 trees of 255 leaves", "100 columns", deep
    yield "CatBoost", "muon", CatBoostRegressor(**CATBOOST)
    yield "CatBoost", "castor", CatBoostClassifier(**CATBOOST)
    yield "CatBoost, 200 trees", "5 classes", CatBoostClassifier(200, **CATBOOST)
    yield "CatBoost", "100 columns", CatBoostRegressor(**CATBOOST)
    yield "CatBoost, 500 trees of depth 8", "muon", CatBoostRegressor(500, depth=8, **CATBOOST)
    lopsided = CatBoostRegressor(200, grow_policy="Lossguide", **CATBOOST)
    yield "CatBoost, 200 Lossguide trees", "muon", lopsided


def tmva_methods() -> Iterator[tuple[str, str, str, str]]:
    """Each with its data set, its method and its options."""
    yield "TMVA AdaBoost", "castor", "BDT", ""
    yield "TMVA Grad, 300 trees", "muon", "BDT", GRAD
    yield "TMVA AdaBoostR2", "muon", "BDT", ""
    yield "TMVA MLP", "castor", "MLP", "VarTransform=N:NCycles=30"


def timings(X: Floats, *calls: Callable[[Floats], object]) -> list[Timing]:
    batch, alone = (best_seconds([partial(call, rows) for call in calls]) for rows in (X, X[:1]))
    return [Timing(a / len(X), b) for a, b in zip(batch, alone, strict=True)]


def exported(original: Any, data: Data) -> tuple[stationkit.Model, float]:
    """With the seconds that it took. No row that is timed is out of range."""
    start = time.perf_counter()
    return stationkit.compile(original, data.X), time.perf_counter() - start


def print_row(name: str, error: float, seconds: float, ours: Timing, theirs: Timing) -> Floats:
    """Returns the two gains."""
    gains = np.array([theirs.in_batch / ours.in_batch, theirs.alone / ours.alone])
    print(
        f"| {name} | {error:.0e} | {seconds:.1f} | {ours.in_batch * 1e9:,.0f} | {gains[0]:.1f} | "
        f"{ours.alone * 1e6:.1f} | {gains[1]:.1f} |",
        flush=True,
    )
    return gains


@quietly()
def beside_booster(name: str, data: Data, booster: Any) -> Floats:
    booster.fit(data.X[:N_TRAIN], data.y[:N_TRAIN])
    model, seconds = exported(booster, data)
    X = data.X[N_TRAIN:]
    threads = {"thread_count": 1} if name.startswith("CatBoost") else {}
    expected = getattr(booster, "predict_proba", booster.predict)(X).reshape(len(X), -1)
    ours, theirs = timings(X, model.predict, partial(booster.predict, **threads))
    return print_row(name, pooled_error(model.run(X)[0], expected), seconds, ours, theirs)


def beside_reader(name: str, data: Data, method: str, options: str, folder: Path) -> Floats:
    """The Reader is called from C++, one row at a time, and we from Python."""
    np.column_stack([data.X, data.y]).astype(np.float32).tofile(folder / "rows.f32")
    regresses = int(len(np.unique(data.y)) > 2)
    arguments = f'"rows.f32",{data.X.shape[1]},{N_TRAIN},{regresses},"{method}","{options}"'
    macro = f"{Path(__file__).with_name('tmva.C')}({arguments})"
    subprocess.run(["root", "-l", "-b", "-q", macro], cwd=folder, check=True, capture_output=True)
    model, seconds = exported(folder / "dataset/weights/job_model.weights.xml", data)
    X = data.X[N_TRAIN:]
    expected = np.fromfile(folder / "outputs.f32", np.float32)[:, None]
    per_row = float((folder / "seconds.txt").read_text())
    (ours,) = timings(X, model.predict)
    error = pooled_error(model.run(X)[0], expected)
    return print_row(name, error, seconds, ours, Timing(per_row, per_row))


def main() -> None:
    os.environ["OMP_NUM_THREADS"] = "1"
    sets = data_sets()
    print("| Model | Error | Export, s | 10,000 rows, ns a row | Gain | One row, µs | Gain |")
    print("|---|" + "--:|" * 6)
    gains = [beside_booster(f"{name}; {on}", sets[on], each) for name, on, each in boosters()]
    for name, on, *method in tmva_methods() if shutil.which("root") else ():
        with tempfile.TemporaryDirectory() as folder:
            gains.append(
                beside_reader(f"{name}; {on}", sets[on], method[0], method[1], Path(folder))
            )
    batch, alone = np.exp(np.log(gains).mean(axis=0))
    print(f"| Geometric mean | | | | {batch:.1f} | | {alone:.1f} |")


if __name__ == "__main__":
    main()
