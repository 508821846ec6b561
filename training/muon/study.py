"""The muon paper's study: features, six families of models, and a better estimator after them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.model_selection import ParameterGrid

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.training.document import Document
from stationkit.training.muon import experiments, paper, presentation, recipes, simulate
from stationkit.training.muon.presentation import Final
from stationkit.training.muon.recipes import matrix
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, SHOWER
from stationkit.training.runner import Runner

Table = Mapping[str, Array]
FEWEST_SHOWERS_PER_FOLD = 5


@dataclass(frozen=True)
class Scale:
    n_rows: int
    n_other_rows: int  # from the other hadronic model
    n_folds: int
    grid_points: dict[str, int]  # at most, for each family
    grid_kernel_rows: int
    fold_kernel_rows: int
    final_kernel_rows: int
    thinning: int  # forests have this many times fewer trees, and networks fewer epochs

    def thinned(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        own = dict(settings)
        if self.thinning > 1 and own.get("n_estimators", 0) > 50:
            own["n_estimators"] = max(own["n_estimators"] // self.thinning, 2)
            if "learning_rate" in own:  # fewer rounds, but as far in all
                own["learning_rate"] = min(0.5, own["learning_rate"] * self.thinning)
        if "max_iter" in own:
            own["max_iter"] = max(own["max_iter"] // self.thinning, 40)
        return own


QUICK = Scale(
    30_000, 8000, 8, {"dt": 25, "rf": 4, "xgb": 6, "svr": 8, "mlp": 4}, 1000, 3000, 8000, 15
)
FULL = Scale(
    paper.N_ROWS,
    paper.N_OTHER_MODEL_ROWS,
    paper.N_FOLDS,
    {"dt": 50, "rf": 550, "xgb": 100, "svr": 200, "mlp": 12},
    5000,
    15_000,
    paper.N_ROWS,
    1,
)


def run(
    runner: Runner, scale: Scale, cost: experiments.CostMeter, samples: Table | None = None
) -> Document:
    page = Document("Auger stations: the muon signal from the total one")
    other: Table | None = None
    if samples is None:
        table, other = runner.map(
            "Simulating",
            experiments.simulated,
            [(scale.n_rows, 1, "qgsjet"), (scale.n_other_rows, 2, "epos")],
        )
    else:
        table = {SHOWER: np.arange(len(samples[LABEL])), **samples}
        n_showers = len(np.unique(table[SHOWER]))
        if n_showers < 20 * FEWEST_SHOWERS_PER_FOLD:
            raise StationkitError(
                f"the study needs at least {20 * FEWEST_SHOWERS_PER_FOLD} showers, and there are "
                f"{n_showers}"
            )
        scale = replace(
            scale, n_folds=min(scale.n_folds, int(0.8 * n_showers) // FEWEST_SHOWERS_PER_FOLD)
        )
    is_test = recipes.test_rows(table[SHOWER])
    train, test = (
        {name: column[rows] for name, column in table.items()} for rows in (~is_test, is_test)
    )
    _introduce(page, scale, table, samples)

    finals = _finals(runner, scale, train, test, other, cost)
    presentation.result(page, finals, test)
    (ranking,) = runner.map(
        "Ranking features",
        experiments.rank_features,
        [(matrix(train, PAPER_FEATURES), train[LABEL], train[SHOWER])],
    )
    presentation.features(page, train, ranking)
    if samples is None:
        presentation.source_separation(
            page, runner.map("FastICA", experiments.separate_sources, [(300,)])[0]
        )
    _grids(page, runner, scale, train)
    _cross_validation(page, runner, scale, train)
    presentation.by_primary(
        page, next(each for each in finals if each.family == "svr"), test, other
    )
    presentation.storage(page, finals, test)
    presentation.bias(page, finals, test)
    return page


def _introduce(page: Document, scale: Scale, table: Table, samples: Table | None) -> None:
    low, high = simulate.SIGNAL_CUTS_VEM
    origin = (
        "stationkit's simulator, since the paper's CORSIKA and Offline samples are not public. "
        "The paper states no cuts, so its errors cannot be compared with ours directly. We keep "
        f"triggered stations with {low:g} to {high:g} VEM"
    )
    page.text(
        "Every figure not marked as the paper's comes from "
        f"{origin if samples is None else 'your samples'}. The {len(table[LABEL]):,} stations "
        f"have a muon signal with a spread of {table[LABEL].std():.1f} VEM; the paper's errors "
        f"imply 10 to 13. The paper is {paper.CITATION}."
    )
    split = (
        "by row, since there is no shower_id"
        if samples is not None and SHOWER not in samples
        else "by shower"
    )
    thinned = (
        f" In this quick run, forests have {scale.thinning} times fewer trees than the paper's, "
        "and networks 40 epochs for its 300."
    )
    page.text(
        f"A fifth is kept for testing, and all splits are {split}. SVR is fitted to at most "
        f"{scale.grid_kernel_rows:,} rows in the grid, {scale.fold_kernel_rows:,} in a fold and "
        f"{scale.final_kernel_rows:,} at the end." + thinned * (scale.thinning > 1)
    )


def _finals(
    runner: Runner,
    scale: Scale,
    train: Table,
    test: Table,
    other: Table | None,
    cost: experiments.CostMeter,
) -> list[Final]:
    plans: list[tuple[str, str, tuple[str, ...], dict[str, Any]]] = [
        (family, selection, columns, scale.thinned(settings))
        for selection, columns in paper.SELECTIONS.items()
        for family, settings in paper.CHOSEN[selection].items()
    ]
    if set(traces.COLUMNS) <= train.keys():
        plans += [
            ("trace", "trace alone", traces.FEATURE_NAMES, {}),
            ("trace", "trace and geometry", traces.COLUMNS, {}),
        ]
    cases = [
        (
            family,
            settings,
            matrix(train, columns),
            train[LABEL],
            matrix(test, columns),
            matrix(other, columns) if other else np.zeros((0, len(columns))),
            scale.final_kernel_rows,
            cost,
        )
        for family, _, columns, settings in plans
    ]
    outcomes = runner.map("Fitting and exporting", experiments.finish, cases)
    return [
        Final(family, selection, outcome)
        for (family, selection, _, _), outcome in zip(plans, outcomes, strict=True)
    ]


def _grids(page: Document, runner: Runner, scale: Scale, train: Table) -> None:
    page.heading("The grids")
    held_out, rng = recipes.folds(train[SHOWER], 5, seed=1) == 0, np.random.default_rng(0)
    gamma = {"gamma": round(paper.GAMMA_OVER_SPREAD * float(train[LABEL].std()), 2)}
    rows, plans = [], []
    for selection in paper.SELECTIONS:
        for family, grid in paper.GRIDS.items():
            points = ParameterGrid(grid)
            sample = [
                points[i] | gamma if family == "xgb" else points[i]
                for i in rng.permutation(len(points))[: scale.grid_points[family]].tolist()
            ]
            plans.append(
                (selection, family, len(points), [paper.CHOSEN[selection][family], *sample])
            )
    matrices = {
        selection: matrix(train, columns) for selection, columns in paper.SELECTIONS.items()
    }
    cases = [
        # Some kernels of the grid never converge.
        (
            family,
            scale.thinned(settings)
            | ({"max_iter": 200 * scale.grid_kernel_rows} if family == "svr" else {}),
            matrices[selection],
            train[LABEL],
            held_out,
            scale.grid_kernel_rows,
        )
        for selection, family, _, tried in plans
        for settings in tried
    ]
    outcomes = iter(runner.map("Grids", experiments.validate, cases))
    for selection, family, size, tried in plans:
        errors = [float(next(outcomes)["MAE"]) for _ in tried]
        rows.append(
            {
                "features": selection,
                "model": paper.FAMILY_NAMES[family],
                "grid": size,
                "tried": len(tried) - 1,
                "best here": _spelt(tried[int(np.argmin(errors))]),
                "its MAE": min(errors),
                "the paper's choice": _spelt(tried[0]),
                "its MAE here": errors[0],
            }
        )
    page.table(
        "grids",
        "A random sample of each grid, and the paper's choice, on a fifth of the training "
        "showers. The rest of the study uses the paper's choices. MAE in VEM.",
        rows,
    )


def _spelt(settings: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{name} {value}" for name, value in sorted(settings.items()) if name != "max_iter"
    )


def _cross_validation(page: Document, runner: Runner, scale: Scale, train: Table) -> None:
    fold = recipes.folds(train[SHOWER], scale.n_folds, seed=2)
    models = [
        (selection, family) for selection in paper.SELECTIONS for family in paper.FAMILY_NAMES
    ]
    matrices = {
        selection: matrix(train, columns) for selection, columns in paper.SELECTIONS.items()
    }
    cases = [
        (
            family,
            scale.thinned(paper.CHOSEN[selection][family]),
            matrices[selection],
            train[LABEL],
            fold == k,
            scale.fold_kernel_rows,
        )
        for selection, family in models
        for k in range(scale.n_folds)
    ]
    outcomes = runner.map("Cross-validation", experiments.validate, cases)
    scores = {
        metric: np.reshape([each[metric] for each in outcomes], (len(models), -1))
        for metric in ("MAE", "MSE", "R2")
    }
    presentation.cross_validation(page, models, scores)
