"""Speed and memory on shapes and sizes that nothing was tuned for.

Usage: python -m benchmarks.wide [shapes|forests|files|readout]...
"""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import xgboost
from sklearn import ensemble, neural_network, svm, tree
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from threadpoolctl import threadpool_limits

import stationkit
from benchmarks.peers import best_seconds
from stationkit.export.sessions import session
from stationkit.runtime.arrays import Floats
from stationkit.training.recipes import fit_quietly, scaled


def problem(n_rows: int, n_columns: int) -> tuple[Floats, Floats]:
    rng = np.random.default_rng(0)
    X = rng.normal(size=(n_rows, n_columns)).astype(np.float32)
    return X, np.sin(X @ rng.normal(size=n_columns) / np.sqrt(n_columns)) + X[:, 0] * X[
        :, 1
    ] + rng.normal(0, 0.3, n_rows)


def odd_models() -> Iterator[tuple[str, Any, int, int]]:
    """Each with its columns and classes."""
    network: Any = partial(neural_network.MLPClassifier, max_iter=8, random_state=0)
    yield "MLP 7-33-17-1", scaled(network((33, 17))), 7, 2
    yield "MLP 300-101-10", scaled(network((101,))), 300, 10
    yield "MLP 13-65-65-3, tanh", scaled(network((65, 65), "tanh")), 13, 3
    yield (
        "XGBoost, 300 features, 10 classes",
        xgboost.XGBClassifier(n_estimators=10, max_depth=5),
        300,
        10,
    )
    yield "Unpruned tree", tree.DecisionTreeRegressor(random_state=0), 5, 0
    yield "Unpruned forest, 10 classes", ensemble.RandomForestClassifier(20, random_state=0), 9, 10
    yield "Histogram boosting", ensemble.HistGradientBoostingRegressor(random_state=0), 21, 0
    yield "PCA, then boosting", make_pipeline(PCA(5), ensemble.GradientBoostingRegressor()), 9, 0
    yield "SVC, 11 features", scaled(svm.SVC()), 11, 2
    yield "SVR, cubic", scaled(svm.SVR(kernel="poly")), 5, 0


def shapes() -> None:
    print(
        "| Model | Export, s | 10,000 rows, ns a row | Gain | One row, µs | Gain "
        "|\n|---|--:|--:|--:|--:|--:|"
    )
    for name, estimator, n_columns, n_classes in odd_models():
        X, y = problem(10_000, n_columns)
        y = y.argsort().argsort() * n_classes // len(y) if n_classes else y
        rows = slice(2500 if "SV" in name else None)
        fit_quietly(estimator, X[rows], y[rows])
        start = time.perf_counter()
        model = stationkit.compile(estimator, X)
        cells = [f"{time.perf_counter() - start:.1f}"]
        calls: list[Callable[[Floats], object]] = [model.predict, estimator.predict]
        if model.bundle.float_onnx:
            runner = session(model.bundle.float_onnx, threads=1, optimised=True)
            calls.append(partial(_run_onnx, runner))
        for part, unit in ((X, 1e9 / len(X)), (X[:1], 1e6)):
            with threadpool_limits(1):
                ours, *peers = best_seconds([partial(call, part) for call in calls])
            cells += [f"{ours * unit:,.{0 if len(part) > 1 else 1}f}", f"{min(peers) / ours:.1f}"]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def _run_onnx(runner: Any, rows: Floats) -> object:
    return runner.run(None, {"input": rows})


# A child's peak memory starts at its parent's, so a small process stands between.
LAUNCHER = (
    "import resource as r, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"
)


def command(*arguments: object) -> tuple[str, str]:
    """A command's output; and its time and peak memory, as cells of a table."""
    start, program = time.perf_counter(), Path(sys.executable).with_name("stationkit")
    done = subprocess.run(
        [sys.executable, "-c", LAUNCHER, program, *map(str, arguments)],
        capture_output=True,
        text=True,
        check=True,
    )
    return done.stdout, f"{time.perf_counter() - start:.1f} s | {int(done.stderr) / 1024:,.0f} MB"


def _grow(folder: Path, n_trees: int) -> int:
    X, y = problem(50_000, 6)
    forest = (
        ensemble.ExtraTreesRegressor(n_trees, n_jobs=-1, random_state=0)
        .fit(X, y)
        .set_params(n_jobs=None)
    )
    joblib.dump(forest, folder / "forest.joblib")
    np.save(folder / "rows.npy", X)
    return sum(member.tree_.node_count for member in forest)


def forests() -> None:
    for n_trees in (10, 100):
        with tempfile.TemporaryDirectory() as scratch:
            n_nodes = _grow(Path(scratch), n_trees)
            options = ["--trust-pickle", "--data", f"{scratch}/rows.npy", "-o", f"{scratch}/bundle"]
            print(
                f"| `export`, a forest of {n_nodes:,} nodes | "
                f"{command('export', f'{scratch}/forest.joblib', *options)[1]} |"
            )
            print(
                "| `predict` with it, 50,000 rows | "
                f"{command('predict', f'{scratch}/bundle', f'{scratch}/rows.npy')[1]} |",
                flush=True,
            )


def files() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        command("simulate", "castor", "-n", 10_000, "-o", source := Path(scratch, "rows.csv"))
        header, *lines = source.read_text().splitlines(keepends=True)
        for n_rows in (1, 10_000, 1_000_000, 10_000_000):
            with source.open("w") as file:
                file.writelines([header, *["".join(lines[:n_rows])] * max(1, n_rows // len(lines))])
            print(
                f"| `predict castor`, CSV to CSV, {n_rows:,} rows | "
                f"{command('predict', 'castor', source, '-o', f'{scratch}/out.csv')[1]} |",
                flush=True,
            )


def readout() -> None:
    for n_events in (100_000, 1_000_000):
        output, cost = command(
            "run", "castor", "--target", "cortex-m4", "--events", n_events, "--json"
        )
        print(
            f"| `run castor` on cortex-m4, {n_events:,} events, "
            f"{json.loads(output)['mismatches']} mismatches | {cost} |",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (files, readout, forests, shapes)}
    for chosen in sys.argv[1:] or parts:
        parts[chosen]()
