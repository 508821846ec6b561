"""The muon paper's study: features, six families of models, and a better estimator after them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Any

import numpy as np
from sklearn.model_selection import ParameterGrid

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.training import metrics
from stationkit.training.muon import experiments, paper, recipes, simulate
from stationkit.training.muon.recipes import Settings, matrix
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, SHOWER
from stationkit.training.runner import Outcome, Runner

Table = Mapping[str, Array]
Model = tuple[str, str]  # a selection of features, and a family
FoldScores = Sequence[Mapping[str, Any]]
Grids = dict[Model, tuple[list[Settings], Floats]]  # the points tried, and their MAE

FEWEST_SHOWERS_PER_FOLD = 5
WINNER = ("svr", "XGBoost")  # the paper's, which alone meets the other hadronic model
FASTEST_BOOSTING = 0.1  # the paper's largest learning rate
STEPS_PER_KERNEL_ROW = 100  # in the grid, where polynomial kernels do not converge
FOLDS_PER_PART = 10  # a forest is grown in a part for each so many folds


@dataclass(frozen=True)
class Scale:
    n_rows: int
    n_other_rows: int  # from the other hadronic model
    n_folds: int
    most_fits: dict[str, int]  # in a grid; a family that is not named has its whole grid
    grid_kernel_rows: int
    fold_kernel_rows: int
    final_kernel_rows: int
    thinning: int  # ensembles have up to this many times fewer trees, and networks fewer epochs

    @property
    def grid_kernel_steps(self) -> int:
        return STEPS_PER_KERNEL_ROW * self.grid_kernel_rows

    @property
    def n_forest_parts(self) -> int:
        return max(self.n_folds // FOLDS_PER_PART, 1)

    def thinned(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        thinner = dict(settings)
        factor = self.thinning
        if "learning_rate" in thinner:  # fewer rounds, but as far in all
            factor = min(factor, round(FASTEST_BOOSTING / thinner["learning_rate"]))
            thinner["learning_rate"] *= factor
        if "n_estimators" in thinner:
            thinner["n_estimators"] = max(thinner["n_estimators"] // factor, 2)
        if "max_iter" in thinner:
            thinner["max_iter"] = max(thinner["max_iter"] // self.thinning, 40)
        return thinner


QUICK = Scale(30_000, 8000, 8, {"xgb": 3, "svr": 8, "mlp": 4}, 1000, 3000, 8000, 15)
FULL = Scale(
    paper.N_ROWS, paper.N_OTHER_MODEL_ROWS, paper.N_FOLDS, {"xgb": 11},
    grid_kernel_rows=5000, fold_kernel_rows=15_000, final_kernel_rows=paper.N_ROWS, thinning=1,
)  # fmt: skip


@dataclass(frozen=True, eq=False)
class Final:
    """A model fitted to all training rows."""

    family: str
    features: str
    outcome: Outcome

    @property
    def name(self) -> str:
        if self.family == "trace":
            return f"muon-trace ({self.features})"
        return f"{paper.FAMILY_NAMES[self.family]} ({self.features}'s features)"

    def mae(self, test: Table, outputs: str = "test", rows: Bools | slice = slice(None)) -> float:
        return float(np.abs(self.outcome[outputs] - test[LABEL])[rows].mean())

    @property
    def accepted(self) -> Bools | slice:
        """The test rows within the program's range; all, if there is no program."""
        accepted: Bools = np.isfinite(self.outcome["quantised"])
        return accepted if accepted.any() else slice(None)


@dataclass(frozen=True, eq=False)
class Study:
    scale: Scale
    samples: Table | None  # a user's
    train: Table
    test: Table
    other: Table | None  # from the other hadronic model
    finals: list[Final]
    ranking: Outcome
    separation: Outcome | None
    grids: Grids
    folds: dict[Model, FoldScores]


def run(
    runner: Runner, scale: Scale, cost: experiments.CostMeter, samples: Table | None = None
) -> Study:
    other = separation = None
    if samples is None:
        cases = [(scale.n_rows, 1, "qgsjet"), (scale.n_other_rows, 2, "epos")]
        table, other = runner.map("Simulating", simulate.sample, cases)
        (separation,) = runner.map("FastICA", experiments.separate_sources, [(300,)])
    else:
        table = {SHOWER: np.arange(len(samples[LABEL])), **samples}
        scale = replace(scale, n_folds=min(scale.n_folds, _most_folds(table[SHOWER])))
    is_test = recipes.test_rows(table[SHOWER])
    train = {name: column[~is_test] for name, column in table.items()}
    test = {name: column[is_test] for name, column in table.items()}
    finals = _finals(runner, scale, train, test, other, cost)
    case = (matrix(train, PAPER_FEATURES), train[LABEL], train[SHOWER])
    (ranking,) = runner.map("Ranking features", experiments.rank_features, [case])
    grids = _grids(runner, scale, train)
    folds = _cross_validation(runner, scale, train)
    return Study(scale, samples, train, test, other, finals, ranking, separation, grids, folds)


def _most_folds(shower: Array) -> int:
    n_showers = len(np.unique(shower))
    needed = 20 * FEWEST_SHOWERS_PER_FOLD
    if n_showers < needed:
        raise StationkitError(
            f"the study needs at least {needed} showers, and there are {n_showers}"
        )
    return int(0.8 * n_showers) // FEWEST_SHOWERS_PER_FOLD


def _finals(
    runner: Runner,
    scale: Scale,
    train: Table,
    test: Table,
    other: Table | None,
    cost: experiments.CostMeter,
) -> list[Final]:
    plans: list[tuple[str, str, tuple[str, ...], Settings]] = [
        (family, selection, columns, scale.thinned(settings))
        for selection, columns in paper.SELECTIONS.items()
        for family, settings in paper.CHOSEN[selection].items()
    ]
    if set(traces.COLUMNS) <= train.keys():
        network = recipes.STATION_SETTINGS["trace"]
        plans.append(("trace", "trace alone", traces.FEATURE_NAMES, network))
        plans.append(("trace", "trace and geometry", traces.COLUMNS, network))
    cases = []
    for family, selection, columns, settings in plans:
        X, X_test = (matrix(table, columns) for table in (train, test))
        X_other = matrix(other, columns) if other and (family, selection) == WINNER else X[:0]
        rows = (X, train[LABEL], X_test, X_other)
        cases.append((family, settings, *rows, scale.final_kernel_rows, cost))
    outcomes = runner.map("Fitting and exporting", experiments.finish, cases)
    return [Final(*plan[:2], outcome) for plan, outcome in zip(plans, outcomes, strict=True)]


def _grids(runner: Runner, scale: Scale, train: Table) -> Grids:
    held_out = recipes.folds(train[SHOWER], 5, seed=1) == 0
    gamma = round(paper.GAMMA_OVER_SPREAD * float(train[LABEL].std()), 2)
    plans = {
        (selection, family): grid_fits(family, paper.CHOSEN[selection][family], gamma, scale)
        for selection in paper.SELECTIONS
        for family in paper.GRIDS
    }
    limits = {"svr": {"max_iter": scale.grid_kernel_steps}}
    matrices = _matrices(train)
    cases = []
    for (selection, family), fits in plans.items():
        rows = (matrices[selection], train[LABEL], held_out)
        for points in fits:
            settings = [scale.thinned(point) | limits.get(family, {}) for point in points]
            cases.append((family, settings, *rows, scale.grid_kernel_rows))
    outcomes = iter(runner.map("Grids", experiments.try_settings, cases))
    return {
        key: (list(chain(*fits)), np.concatenate([next(outcomes)["MAE"] for _ in fits]))
        for key, fits in plans.items()
    }


def grid_fits(family: str, chosen: Settings, gamma: float, scale: Scale) -> list[list[Settings]]:
    """The points to try, in groups that share a fit. The paper's choice is in the first."""
    grid = list(ParameterGrid(paper.GRIDS[family]))
    if family == "xgb":
        grid = [point | {"gamma": gamma} for point in grid]
    groups: dict[str, list[Settings]] = {}
    for point in [chosen, *(point for point in grid if point != chosen)]:
        shared = point.keys() - experiments.NESTED.get(family, ())
        groups.setdefault(spelt({name: point[name] for name in shared}), []).append(point)
    first, *rest = groups.values()
    sample = np.random.default_rng(0).permutation(len(rest))[: scale.most_fits.get(family)]
    return [first, *(rest[i] for i in sample)]


def _matrices(train: Table) -> dict[str, Floats]:
    return {selection: matrix(train, columns) for selection, columns in paper.SELECTIONS.items()}


def spelt(settings: Settings) -> str:
    named = (f"{name} {value}" for name, value in sorted(settings.items()) if name != "max_iter")
    return ", ".join(named)


def _cross_validation(runner: Runner, scale: Scale, train: Table) -> dict[Model, FoldScores]:
    fold = recipes.folds(train[SHOWER], scale.n_folds, seed=2)
    held_out = [fold == k for k in range(scale.n_folds)]
    y = train[LABEL]
    n_parts = scale.n_forest_parts

    def scores(title: str, family: str, settings: Settings, X: Floats) -> FoldScores:
        if family == "rf":
            predicted = forest_out_of_fold(runner, title, settings, X, y, fold, n_parts)
            return [metrics.regression(y[rows], predicted[rows]) for rows in held_out]
        cases = [(family, settings, X, y, rows, scale.fold_kernel_rows) for rows in held_out]
        return runner.map(title, experiments.validate, cases)

    by_model = {}
    for selection, X in _matrices(train).items():
        for family, name in paper.FAMILY_NAMES.items():
            title = f"Folds of {name} with {selection}'s features"
            settings = scale.thinned(paper.CHOSEN[selection][family])
            by_model[selection, family] = scores(title, family, settings, X)
    return by_model


def forest_out_of_fold(
    runner: Runner, title: str, settings: Settings, X: Floats, y: Floats, fold: Array, n_parts: int
) -> Floats:
    """Each row's prediction by a whole forest, none of whose trees has seen the row's fold.

    The forest is grown in `n_parts` parts. Each part leaves out that many folds at a time, and
    serves them all, so the work is that many times less. One part is plain cross-validation.
    """
    part = {**settings, "n_estimators": -(-settings["n_estimators"] // n_parts)}
    groupings = [
        np.random.default_rng(seed).permutation(fold.max() + 1)[fold] // n_parts
        for seed in range(n_parts)
    ]
    cases = [
        (part, X, y, groups == group, seed)
        for seed, groups in enumerate(groupings)
        for group in np.unique(groups)
    ]
    predicted = np.zeros(len(X))
    outcomes = runner.map(title, experiments.grow_part, cases)
    for (*_, held_out, _), outcome in zip(cases, outcomes, strict=True):
        predicted[held_out] += outcome["predicted"] / n_parts
    return predicted
