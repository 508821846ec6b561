"""Large models fitted to 2,048 bytes and 600 instructions on a Cortex-M4.

Usage: python -m benchmarks.budgets [--models FOLDER] [--magic magic04.data] [--paper-size]
"""

import argparse
import time
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

import stationkit
from benchmarks.workloads import Workload, workloads
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.training.muon import paper, recipes, simulate


def paper_winner() -> Iterator[Workload]:
    table = simulate.sample(paper.N_ROWS, 0)
    X, y = recipes.matrix(table, recipes.BY_XGBOOST), table[simulate.LABEL]
    test = recipes.test_rows(table[simulate.SHOWER])
    model = recipes.regressor("svr", paper.CHOSEN["XGBoost"]["svr"]).fit(X[~test], y[~test])
    yield Workload(
        f"The paper's SVR, {len(model[-1].support_):,} vectors",
        model,
        X[~test],
        y[~test],
        X[test],
        y[test],
    )


def magic(path: Path) -> Iterator[Workload]:
    table = read_tables([str(path)], Wanted(), "-1")
    X, y, test = table.X, np.asarray(table.label), np.arange(len(table.X)) % 4 == 0
    model = HistGradientBoostingClassifier(random_state=0).fit(X[~test], y[~test])
    yield Workload("Boosted trees for MAGIC", model, X[~test], y[~test], X[test], y[test])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, help="a trusted folder of fitted models")
    parser.add_argument("--magic", type=Path, help="the MAGIC Gamma Telescope data")
    parser.add_argument("--paper-size", action="store_true", help="only that SVR; takes minutes")
    arguments = parser.parse_args()
    usual = (
        each
        for each in workloads(arguments.models)
        if each.name not in ("muon_lr", "castor_mlp11x6")
    )
    print(
        "| Model | Became | Flash | Instructions | Test error | The original's | Seconds "
        "|\n|---|---|--:|--:|--:|--:|--:|"
    )
    for work in (
        paper_winner()
        if arguments.paper_size
        else chain(usual, magic(arguments.magic) if arguments.magic else ())
    ):
        start = time.perf_counter()
        model = stationkit.compile(
            work.model, work.X, work.y, target="cortex-m4", max_flash=2048, max_instructions=600
        )
        seconds, fit = time.perf_counter() - start, model.manifest.budget
        assert fit is not None
        predictions = [each.predict(work.X_test) for each in (model, work.model)]
        errors = [
            np.mean(y != work.y_test if y.dtype.kind in "UO" else np.abs(y - work.y_test))
            for y in predictions
        ]
        cost = fit.chosen.cost
        cells = [
            work.name,
            fit.chosen.method,
            f"{cost.flash_bytes:,}",
            str(cost.worst_instructions),
            *(f"{each:.4g}" for each in errors),
            f"{seconds:.0f}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
