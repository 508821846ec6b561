"""The muon study's tables and plots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
from matplotlib.colors import BoundaryNorm, ListedColormap
from scipy import stats

from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.training import metrics
from stationkit.training.document import Document, Row
from stationkit.training.muon import paper
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES
from stationkit.training.runner import Outcome

Table = Mapping[str, Array]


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


def best_and_ours(finals: Sequence[Final], test: Table) -> list[Final]:
    best = min((each for each in finals if each.family != "trace"), key=lambda each: each.mae(test))
    return [best, *(each for each in finals if each.family == "trace")]


def result(page: Document, finals: Sequence[Final], test: Table, is_thinned: bool) -> None:
    page.heading("The result")
    shown = best_and_ours(finals, test)
    rows = [
        {
            "model": each.name,
            **metrics.regression(test[LABEL], each.outcome["test"]),
            "MAE against the first (%)": 100 * (each.mae(test) / shown[0].mae(test) - 1),
            "flash (bytes)": float(each.outcome["flash_bytes"]),
        }
        for each in shown
    ]
    caption = (
        "The best of twelve models with the paper's settings"
        + ", and networks on richer features of the trace, on the same test showers"
        * (len(shown) > 1)
        + ". MAE in VEM."
        + " The twelve are cut short in this quick run; --full trains them whole." * is_thinned
    )
    page.table("result", caption, rows)


def features(page: Document, train: Table, ranking: Outcome) -> None:
    page.heading("Features")
    names = [*PAPER_FEATURES, LABEL]
    correlation = np.corrcoef([train[name] for name in names])
    with page.figure(
        "correlation",
        "Linear correlation (as in the paper's figure 2). The paper's largest between two "
        "features is 0.77, for energy and distance.",
        height=5.4,
    ) as (axes,):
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


def _heat_map(axes: Any, values: Floats, names: Sequence[str], **colours: Any) -> Any:
    image = axes.imshow(values, **colours)
    axes.set_xticks(
        range(len(names)), names, rotation=50, ha="right", rotation_mode="anchor", fontsize=8
    )
    axes.set_yticks(range(len(names)), names, fontsize=8)
    axes.grid(False)
    return image


def source_separation(page: Document, outcome: Outcome) -> None:
    page.heading("FastICA")
    truth, total = outcome["truth"], outcome["total"]
    estimates = {
        "FastICA": outcome["estimate"],
        "A fixed share of the total signal": total * truth.sum() / total.sum(),
    }
    page.text(
        "The paper first tried to separate muons from the rest as independent sources, and "
        "failed. All three PMTs see the same mixture, so there is nothing to unmix."
    )
    rows = [
        {"estimate": name, **metrics.regression(truth, values)}
        for name, values in estimates.items()
    ]
    page.table(
        "fastica",
        f"On {len(truth)} stations. Of FastICA's two components, the one more like the true muon "
        "trace is taken.",
        rows,
    )


def cross_validation(
    page: Document, folds: Mapping[tuple[str, str], Sequence[Mapping[str, Any]]], n_parts: int
) -> None:
    """From the scores in each fold of each selection and family."""
    models = list(folds)
    scores = {
        metric: np.array([[fold[metric] for fold in own] for own in folds.values()])
        for metric in ("MAE", "MSE", "R2")
    }
    page.heading("Cross-validation")
    if n_parts > 1:
        page.text(
            "Each fold is judged by a whole random forest that has not seen it. Folds share "
            f"trees, though: each tree leaves out up to {n_parts} folds, and serves them all."
        )
    rows: list[Row] = []
    for index, (selection, family) in enumerate(models):
        row: dict[str, object] = {"features": selection, "model": paper.FAMILY_NAMES[family]}
        for (metric, values), published in zip(
            scores.items(), paper.CROSS_VALIDATION[selection][family], strict=True
        ):
            row |= {
                metric: values[index].mean(),
                f"{metric} spread": values[index].std(ddof=1),
                f"paper's {metric}": published,
            }
        rows.append(row)
    page.table(
        "cross_validation",
        f"As in the paper's tables 3 and 4, over {scores['MAE'].shape[1]} folds.",
        rows,
    )
    normality = [
        {
            "features": selection,
            "model": paper.FAMILY_NAMES[family],
            **{metric: stats.shapiro(values[index]).pvalue for metric, values in scores.items()},
        }
        for index, (selection, family) in enumerate(models)
    ]
    page.table(
        "shapiro_wilk",
        "Shapiro-Wilk p of the folds' scores. Below 0.05, ANOVA's assumption of normal scores is "
        "in doubt.",
        normality,
    )
    _anova(page, models, scores)


def _anova(page: Document, models: Sequence[tuple[str, str]], scores: Mapping[str, Floats]) -> None:
    names = [
        paper.FAMILY_NAMES[family] + "*" * (selection == "mRMR") for selection, family in models
    ]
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
        for axes, (metric, own) in zip(panels, p_values.items(), strict=True):
            _heat_map(axes, np.where(np.eye(len(own)), 1, own), names, **colours)
            axes.set_title(metric)
    rows = [
        {"model": names[a], "against": names[b]}
        | {metric: own[a, b] for metric, own in p_values.items()}
        for a, b in combinations(range(len(names)), 2)
    ]
    page.table("anova", "The same, as p.", rows)


def storage(page: Document, finals: Sequence[Final], test: Table) -> None:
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
    for row in rows if not any(row["note"] for row in rows) else ():
        del row["note"]
    page.table(
        "storage",
        "As in the paper's table 5, extended by the integer program on an emulated Cortex-M4. MAE "
        "in VEM, on the test stations that lie within the program's range.",
        rows,
    )
    with page.figure(
        "accuracy_against_cost",
        "Error after quantisation against cost. Open marks have mRMR's features, or the geometry "
        "added.",
        2,
        height=3.8,
    ) as panels:
        families = list(dict.fromkeys(each.family for each in finals))
        costs = ("flash_bytes", 1024, "Flash (KiB)"), ("instructions", 1, "Instructions")
        for axes, (key, unit, label) in zip(panels, costs, strict=True):
            for each in finals:
                second = each.features in ("mRMR", "trace and geometry")
                name = None if second else paper.FAMILY_NAMES.get(each.family, "muon-trace")
                axes.plot(
                    each.outcome[key] / unit,
                    each.mae(test, "quantised", each.accepted),
                    f"C{families.index(each.family)}o",
                    fillstyle="none" if second else "full",
                    label=name,
                )
            axes.set(xlabel=label, ylabel="Test MAE (VEM)", xscale="log")
        panels[1].legend(ncols=2)
