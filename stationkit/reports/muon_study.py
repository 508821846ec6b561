"""The muon study's page."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.colors import BoundaryNorm, ListedColormap
from scipy import stats
from sklearn.model_selection import ParameterGrid

from stationkit.reports import muon_residuals
from stationkit.reports.page import Page, Row
from stationkit.runtime import traces
from stationkit.runtime.arrays import Floats
from stationkit.training import metrics
from stationkit.training.muon import paper
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, SHOWER, SIGNAL_CUTS_VEM
from stationkit.training.muon.study import Final, Model, Study, Table, spelt
from stationkit.training.runner import Outcome

SELECTION_MARKS = {"XGBoost": "", "mRMR": "*"}


def page(study: Study) -> Page:
    page = Page("Auger stations: the muon signal from the total one")
    _origin(page, study)
    _method(page, study)
    shown = _best_and_ours(study.finals, study.test)
    _result(page, shown, study.test, study.scale.thinning > 1)
    _features(page, study.train, study.ranking)
    if study.separation:
        _source_separation(page, study.separation)
    _grids(page, study)
    _cross_validation(page, study)
    muon_residuals.by_primary(page, study)
    _storage(page, study.finals, study.test)
    muon_residuals.bias(page, shown, study.test)
    return page


def _origin(page: Page, study: Study) -> None:
    origin = "your samples"
    if study.samples is None:
        low, high = SIGNAL_CUTS_VEM
        origin = (
            "stationkit's simulator, since the paper's CORSIKA and Offline samples are not public. "
            "The paper states no cuts, so its errors cannot be compared with ours directly. We "
            f"keep triggered stations with {low:g} to {high:g} VEM"
        )
    signals = np.r_[study.train[LABEL], study.test[LABEL]]
    page.text(
        f"Every figure not marked as the paper's comes from {origin}. The {len(signals):,} "
        f"stations have a muon signal with a spread of {signals.std():.1f} VEM; the paper's errors "
        f"imply 10 to 13. The paper is {paper.CITATION}."
    )


def _method(page: Page, study: Study) -> None:
    scale = study.scale
    has_showers = study.samples is None or SHOWER in study.samples
    split = "by shower" if has_showers else "by row, since there is no shower_id"
    text = (
        f"A fifth is kept for testing, and all splits are {split}. SVR is fitted to at most "
        f"{scale.grid_kernel_rows:,} rows in the grid, {scale.fold_kernel_rows:,} in a fold and "
        f"{scale.final_kernel_rows:,} at the end."
    )
    if scale.thinning > 1:
        text += (
            f" In this quick run, ensembles have up to {scale.thinning} times fewer trees than the "
            "paper's, with boosting that much faster, and its networks 40 epochs for 300."
        )
    page.text(text)
    if study.samples is not None:
        text = "FastICA and the second hadronic model need the simulator, and are left out."
        if lacking := [name for name in traces.COLUMNS if name not in study.samples]:
            text += f" So is muon-trace, as the samples lack {', '.join(lacking)}."
        page.text(text)


def _best_and_ours(finals: Sequence[Final], test: Table) -> list[Final]:
    best = min((each for each in finals if each.family != "trace"), key=lambda each: each.mae(test))
    return [best, *(each for each in finals if each.family == "trace")]


def _result(page: Page, shown: Sequence[Final], test: Table, is_thinned: bool) -> None:
    page.heading("The result")
    rows = [
        {
            "model": each.name,
            **metrics.regression(test[LABEL], each.outcome["test"]),
            "MAE against the first (%)": 100 * (each.mae(test) / shown[0].mae(test) - 1),
            "flash (bytes)": float(each.outcome["flash_bytes"]),
        }
        for each in shown
    ]
    caption = "The best of twelve models with the paper's settings"
    if len(shown) > 1:
        caption += ", and networks on richer features of the trace, on the same test showers"
    caption += ". MAE in VEM."
    if is_thinned:
        caption += " The twelve are cut short in this quick run; --full trains them whole."
    page.table("result", caption, rows)


def _features(page: Page, train: Table, ranking: Outcome) -> None:
    page.heading("Features")
    names = [*PAPER_FEATURES, LABEL]
    correlation = np.corrcoef([train[name] for name in names])
    caption = (
        "Linear correlation (as in the paper's figure 2). The paper's largest between two "
        "features is 0.77, for energy and distance."
    )
    with page.figure("correlation", caption, height=5.4) as (axes,):
        _heat_map(axes, correlation, names, cmap="RdBu_r", vmin=-1.3, vmax=1.3)
        for (row, column), value in np.ndenumerate(correlation):
            axes.text(column, row, f"{value:.2f}", ha="center", va="center", fontsize=8)
    by_splits = np.argsort(-ranking["splits"], kind="stable")
    rows = [
        {
            "rank": rank + 1,
            "by mRMR": PAPER_FEATURES[ranking["mrmr_order"][rank]],
            "score": ranking["mrmr_scores"][rank],
            "the paper's mRMR": paper.MRMR_ORDER[rank],
            "by XGBoost": PAPER_FEATURES[by_splits[rank]],
            "splits": int(ranking["splits"][by_splits[rank]]),
            "the paper's XGBoost": paper.XGBOOST_ORDER[rank],
        }
        for rank in range(len(PAPER_FEATURES))
    ]
    caption = (
        "As in the paper's tables 1 and 2. Mutual information is by nearest neighbours. The study "
        "goes on with the paper's first six of each."
    )
    page.table("feature_ranking", caption, rows)


def _heat_map(axes: Any, values: Floats, names: Sequence[str], **colours: Any) -> None:
    axes.imshow(values, **colours)
    places = range(len(names))
    axes.set_xticks(places, names, rotation=50, ha="right", rotation_mode="anchor", fontsize=8)
    axes.set_yticks(places, names, fontsize=8)
    axes.grid(False)


def _source_separation(page: Page, outcome: Outcome) -> None:
    page.heading("FastICA")
    truth = outcome["truth"]
    total = outcome["total"]
    estimates = {
        "FastICA": outcome["estimate"],
        "A fixed share of the total signal": total * truth.sum() / total.sum(),
    }
    page.text(
        "The paper first tried to separate muons from the rest as independent sources, and "
        "failed. All three PMTs see the same mixture, so there is nothing to unmix."
    )
    rows = [{"estimate": key, **metrics.regression(truth, each)} for key, each in estimates.items()]
    choice = "Of FastICA's two components, the one more like the true muon trace is taken."
    page.table("fastica", f"On {len(truth)} stations. {choice}", rows)


def _named(model: Model) -> dict[str, object]:
    selection, family = model
    return {"features": selection, "model": paper.FAMILY_NAMES[family]}


def _grids(page: Page, study: Study) -> None:
    page.heading("The grids")
    rows = []
    for (selection, family), (tried, errors) in study.grids.items():
        chosen = paper.CHOSEN[selection][family]
        row = {
            **_named((selection, family)),
            "grid": len(ParameterGrid(paper.GRIDS[family])),
            "tried": len(tried) - (family == "xgb"),  # the paper's gamma is not its grid's
            "best here": spelt(tried[int(np.argmin(errors))]),
            "its MAE": errors.min(),
            "the paper's choice": spelt(chosen),
            "its MAE here": errors[tried.index(chosen)],
        }
        rows.append(row)
    caption = (
        "Each grid, or a random sample of it and the paper's choice, on a fifth of the training "
        "showers. A smaller ensemble is the first trees of a larger, cut off at its depth. SVR "
        f"stops after {study.scale.grid_kernel_steps:,} steps. The rest of the study uses the "
        "paper's choices. MAE in VEM."
    )
    page.table("grids", caption, rows)


def _cross_validation(page: Page, study: Study) -> None:
    page.heading("Cross-validation")
    if (n_parts := study.scale.n_forest_parts) > 1:
        page.text(
            "Each fold is judged by a whole random forest that has not seen it. Folds share "
            f"trees, though: each tree leaves out up to {n_parts} folds, and serves them all."
        )
    scores = {
        metric: np.array([[fold[metric] for fold in folds] for folds in study.folds.values()])
        for metric in ("MAE", "MSE", "R2")
    }
    means = []
    normality = []
    for index, model in enumerate(study.folds):
        means.append(_named(model))
        normality.append(_named(model))
        selection, family = model
        for metric, published in zip(
            scores, paper.CROSS_VALIDATION[selection][family], strict=True
        ):
            values = scores[metric][index]
            means[-1][metric] = values.mean()
            means[-1][f"{metric} spread"] = values.std(ddof=1)
            means[-1][f"paper's {metric}"] = published
            normality[-1][metric] = stats.shapiro(values).pvalue
    caption = f"As in the paper's tables 3 and 4, over {study.scale.n_folds} folds."
    page.table("cross_validation", caption, means)
    meaning = "Below 0.05, ANOVA's assumption of normal scores is in doubt."
    page.table("shapiro_wilk", f"Shapiro-Wilk p of the folds' scores. {meaning}", normality)
    _anova(page, list(study.folds), scores)


def _anova(page: Page, models: Sequence[Model], scores: Mapping[str, Floats]) -> None:
    names = [paper.FAMILY_NAMES[family] + SELECTION_MARKS[chosen] for chosen, family in models]
    caption = (
        "One-way ANOVA between each two models (as in the paper's figures 4 to 6). Dark cells "
        "differ with p < 0.05. A star marks mRMR's features."
    )
    p_values = {
        metric: np.array([[stats.f_oneway(a, b).pvalue for b in folds] for a in folds])
        for metric, folds in scores.items()
    }
    colours = {
        "cmap": ListedColormap(["#08519c", "#deebf7"]),
        "norm": BoundaryNorm([0, 0.05, 1], 2),
    }
    with page.figure("anova", caption, 3, height=3.4) as panels:
        for axes, (metric, p) in zip(panels, p_values.items(), strict=True):
            _heat_map(axes, np.where(np.eye(len(p)), 1, p), names, **colours)
            axes.set_title(metric)
    rows = [
        {"model": names[a], "against": names[b]}
        | {metric: p[a, b] for metric, p in p_values.items()}
        for a, b in combinations(range(len(names)), 2)
    ]
    page.table("anova", "The same, as p.", rows)


def _storage(page: Page, finals: Sequence[Final], test: Table) -> None:
    page.heading("Storage and cost")
    rows = [
        {
            "model": each.name,
            "joblib (KiB)": each.outcome["serialised_bytes"] / 1024,
            "paper's (KiB)": paper.STORAGE.get(each.features, {}).get(each.family),
            "float ONNX (KiB)": each.outcome["onnx_bytes"] / 1024,
            "flash (KiB)": each.outcome["flash_bytes"] / 1024,
            "instructions": float(each.outcome["instructions"]),
            "stations": len(test[LABEL][each.accepted]),
            "MAE": each.mae(test, "test", each.accepted),
            "MAE, quantised": each.mae(test, "quantised", each.accepted),
            "note": str(each.outcome["note"]),
        }
        for each in finals
    ]
    if not any(row["note"] for row in rows):
        for row in rows:
            del row["note"]
    caption = (
        "As in the paper's table 5, extended by the integer program on an emulated Cortex-M4. MAE "
        "in VEM, on the test stations that lie within the program's range."
    )
    page.table("storage", caption, rows)
    caption = (
        "Error after quantisation against cost. Open marks have mRMR's features, or the geometry "
        "added."
    )
    with page.figure("accuracy_against_cost", caption, 2, height=3.8) as (left, right):
        _draw_cost(left, finals, rows, "flash (KiB)")
        _draw_cost(right, finals, rows, "instructions")
        right.legend(ncols=2)


def _draw_cost(axes: Any, finals: Sequence[Final], rows: Sequence[Row], cost: str) -> None:
    """Each family has two models, of which the second gets the open mark."""
    colours: dict[str, str] = {}
    for final, row in zip(finals, rows, strict=True):
        point = (row[cost], row["MAE, quantised"])
        if final.family in colours:
            axes.plot(*point, "o", color=colours[final.family], fillstyle="none")
        else:
            colours[final.family] = f"C{len(colours)}"
            label = paper.FAMILY_NAMES.get(final.family, "muon-trace")
            axes.plot(*point, "o", color=colours[final.family], label=label)
    axes.set(xlabel=cost[0].upper() + cost[1:], ylabel="Test MAE (VEM)", xscale="log")
