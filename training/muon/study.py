"""The muon paper's study: features, six families of models, and a better estimator after them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from sklearn.model_selection import ParameterGrid

from stationkit.runtime import traces
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.training import metrics
from stationkit.training.document import Document
from stationkit.training.muon import experiments, paper, presentation, recipes, residuals, simulate
from stationkit.training.muon.presentation import Final, Table
from stationkit.training.muon.recipes import Settings, matrix
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, SHOWER
from stationkit.training.runner import Runner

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

    def thinned(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        own, factor = dict(settings), self.thinning
        if "learning_rate" in own:  # fewer rounds, but as far in all
            factor = min(factor, round(FASTEST_BOOSTING / own["learning_rate"]))
            own["learning_rate"] *= factor
        if "n_estimators" in own:
            own["n_estimators"] = max(own["n_estimators"] // factor, 2)
        if "max_iter" in own:
            own["max_iter"] = max(own["max_iter"] // self.thinning, 40)
        return own


QUICK = Scale(30_000, 8000, 8, {"xgb": 3, "svr": 8, "mlp": 4}, 1000, 3000, 8000, 15)
FULL = Scale(
    paper.N_ROWS,
    paper.N_OTHER_MODEL_ROWS,
    paper.N_FOLDS,
    {"xgb": 11},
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
    presentation.result(page, finals, test, scale.thinning > 1)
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
    winner = next(each for each in finals if (each.family, each.features) == WINNER)
    residuals.by_primary(page, winner, test, other)
    presentation.storage(page, finals, test)
    residuals.bias(page, finals, test)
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
        f" In this quick run, ensembles have up to {scale.thinning} times fewer trees than the "
        "paper's, with boosting that much faster, and its networks 40 epochs for 300."
    )
    page.text(
        f"A fifth is kept for testing, and all splits are {split}. SVR is fitted to at most "
        f"{scale.grid_kernel_rows:,} rows in the grid, {scale.fold_kernel_rows:,} in a fold and "
        f"{scale.final_kernel_rows:,} at the end." + thinned * (scale.thinning > 1)
    )
    if samples is not None:
        lacking = [name for name in traces.COLUMNS if name not in samples]
        page.text(
            "FastICA and the second hadronic model need the simulator, and are left out."
            + f" So is muon-trace, as the samples lack {', '.join(lacking)}." * bool(lacking)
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
            matrix(other, columns)
            if other and (family, selection) == WINNER
            else np.zeros((0, len(columns))),
            scale.final_kernel_rows,
            cost,
        )
        for family, selection, columns, settings in plans
    ]
    outcomes = runner.map("Fitting and exporting", experiments.finish, cases)
    return [
        Final(family, selection, outcome)
        for (family, selection, _, _), outcome in zip(plans, outcomes, strict=True)
    ]


def _grids(page: Document, runner: Runner, scale: Scale, train: Table) -> None:
    held_out = recipes.folds(train[SHOWER], 5, seed=1) == 0
    gamma = round(paper.GAMMA_OVER_SPREAD * float(train[LABEL].std()), 2)
    plans = {
        (selection, family): grid_fits(family, paper.CHOSEN[selection][family], gamma, scale)
        for selection in paper.SELECTIONS
        for family in paper.GRIDS
    }
    matrices, kernel_rows = _matrices(train), scale.grid_kernel_rows
    limits = {"svr": {"max_iter": STEPS_PER_KERNEL_ROW * kernel_rows}}
    cases = [
        (
            family,
            [scale.thinned(point) | limits.get(family, {}) for point in points],
            matrices[selection],
            train[LABEL],
            held_out,
            kernel_rows,
        )
        for (selection, family), fits in plans.items()
        for points in fits
    ]
    outcomes = iter(runner.map("Grids", experiments.try_settings, cases))
    rows = []
    for (selection, family), fits in plans.items():
        tried = [point for points in fits for point in points]
        errors = np.concatenate([next(outcomes)["MAE"] for _ in fits])
        rows.append(
            {
                "features": selection,
                "model": paper.FAMILY_NAMES[family],
                "grid": len(ParameterGrid(paper.GRIDS[family])),
                "tried": len(tried) - (family == "xgb"),  # the paper's gamma is not its grid's
                "best here": _spelt(tried[int(np.argmin(errors))]),
                "its MAE": errors.min(),
                "the paper's choice": _spelt(paper.CHOSEN[selection][family]),
                "its MAE here": errors[tried.index(paper.CHOSEN[selection][family])],
            }
        )
    page.heading("The grids")
    page.table(
        "grids",
        "Each grid, or a random sample of it and the paper's choice, on a fifth of the training "
        "showers. A smaller ensemble is the first trees of a larger, cut off at its depth. SVR "
        f"stops after {limits['svr']['max_iter']:,} steps. The rest of the study uses the paper's "
        "choices. MAE in VEM.",
        rows,
    )


def grid_fits(family: str, chosen: Settings, gamma: float, scale: Scale) -> list[list[Settings]]:
    """The points to try, in groups that share a fit. The paper's choice is in the first."""
    grid = [
        point | {"gamma": gamma} if family == "xgb" else point
        for point in ParameterGrid(paper.GRIDS[family])
    ]
    groups: dict[str, list[Settings]] = {}
    for point in [chosen, *(point for point in grid if point != chosen)]:
        shared = point.keys() - experiments.NESTED.get(family, ())
        groups.setdefault(_spelt({name: point[name] for name in shared}), []).append(point)
    first, *rest = groups.values()
    sample = np.random.default_rng(0).permutation(len(rest))[: scale.most_fits.get(family)]
    return [first, *(rest[i] for i in sample)]


def _matrices(train: Table) -> dict[str, Floats]:
    return {selection: matrix(train, columns) for selection, columns in paper.SELECTIONS.items()}


def _spelt(settings: Mapping[str, Any]) -> str:
    return ", ".join(
        f"{name} {value}" for name, value in sorted(settings.items()) if name != "max_iter"
    )


def _cross_validation(page: Document, runner: Runner, scale: Scale, train: Table) -> None:
    fold, y = recipes.folds(train[SHOWER], scale.n_folds, seed=2), train[LABEL]
    held_out = [fold == k for k in range(scale.n_folds)]
    n_parts = max(scale.n_folds // FOLDS_PER_PART, 1)
    scores: dict[tuple[str, str], Sequence[Mapping[str, Any]]] = {}
    for selection, X in _matrices(train).items():
        for family, name in paper.FAMILY_NAMES.items():
            title = f"Folds of {name} with {selection}'s features"
            settings = scale.thinned(paper.CHOSEN[selection][family])
            if family == "rf":
                predicted = forest_out_of_fold(runner, title, settings, X, y, fold, n_parts)
                own = [metrics.regression(y[rows], predicted[rows]) for rows in held_out]
                scores[selection, family] = own
            else:
                cases = [
                    (family, settings, X, y, rows, scale.fold_kernel_rows) for rows in held_out
                ]
                scores[selection, family] = runner.map(title, experiments.validate, cases)
    presentation.cross_validation(page, scores, n_parts)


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
