"""The muon study's tables and plots."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib.colors import LogNorm
from scipy import stats

from stationkit.runtime.arrays import Array, Floats
from stationkit.training import metrics
from stationkit.training.document import Document, Row
from stationkit.training.muon import paper
from stationkit.training.muon.showers import PRIMARIES
from stationkit.training.muon.simulate import LABEL, PAPER_FEATURES, PRIMARY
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

    def mae(self, test: Table, outputs: str = "test") -> float:
        errors = np.abs(self.outcome[outputs] - test[LABEL])
        return float(errors[np.isfinite(errors)].mean()) if np.isfinite(errors).any() else np.nan


def _best_and_ours(finals: Sequence[Final], test: Table) -> list[Final]:
    best = min((each for each in finals if each.family != "trace"), key=lambda each: each.mae(test))
    return [best, *(each for each in finals if each.family == "trace")]


def result(page: Document, finals: Sequence[Final], test: Table) -> None:
    page.heading("The result")
    shown = _best_and_ours(finals, test)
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
        "The best of the paper's twelve models, and networks on richer features of the trace, on "
        "the same test showers. MAE in VEM."
    )
    page.table("result", caption, rows)


def _labels(table: Table) -> list[str]:
    present = dict.fromkeys(table[PRIMARY].tolist()) if PRIMARY in table else {}
    return sorted(present, key=lambda name: PRIMARIES.get(name, 0))[:8]


def features(page: Document, train: Table, ranking: Outcome) -> None:
    page.heading("Features")
    names = [*PAPER_FEATURES, LABEL]
    correlation = np.corrcoef([train[name] for name in names])
    with page.figure(
        "correlation",
        "Linear correlation (the paper's figure 2). The paper's largest between two features is "
        "0.77, for energy and distance.",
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
        "The paper's tables 1 and 2. Mutual information is by nearest neighbours. The study goes "
        "on with the paper's first six of each."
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
            f"trees, though: each tree leaves out {n_parts} folds, and serves them all."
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
        f"The paper's tables 3 and 4, over {scores['MAE'].shape[1]} folds.",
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
    names = [
        paper.FAMILY_NAMES[family] + "*" * (selection == "mRMR") for selection, family in models
    ]
    caption = (
        "One-way ANOVA between each two models (the paper's figures 4 to 6). Dark cells differ "
        "with p < 0.05. A star marks mRMR's features."
    )
    with page.figure("anova", caption, 3, height=3.4) as panels:
        for axes, (metric, values) in zip(panels, scores.items(), strict=True):
            p_values = np.array(
                [
                    [1.0 if a is b else stats.f_oneway(a, b).pvalue for b in folds]
                    for folds in [list(values)]
                    for a in folds
                ]
            )
            image = _heat_map(
                axes,
                np.maximum(p_values, 0.001),
                names,
                cmap="Blues_r",
                norm=LogNorm(0.04, 1, clip=True),
            )
            axes.set_title(metric)
        panels[0].figure.colorbar(image, ax=panels, label="p", shrink=0.7)


def by_primary(page: Document, winner: Final, test: Table, other: Table | None) -> None:
    page.heading("Primaries and hadronic models")
    sets = [("QGSJET-II" if other else "your samples", test, winner.outcome["test"])]
    sets += [("EPOS-LHC", other, winner.outcome["other"])] if other else []
    rows: list[Row] = []
    for source, table, predicted in sets:
        groups = {name: table[PRIMARY] == name for name in _labels(table)} or {
            "all": np.ones(len(predicted), bool)
        }
        truth, errors = table[LABEL], predicted - table[LABEL]
        caption = f"{winner.name} on {source} showers (the paper's figures 7 and 8)."
        with page.figure(
            f"residuals_{source[:4].lower()}", caption, max(len(groups), 2), 2, height=2.4
        ) as panels:
            for column, (name, own) in enumerate(groups.items()):
                rows.append(
                    {
                        "tested on": source,
                        "primary": name,
                        "stations": int(own.sum()),
                        **metrics.regression(truth[own], predicted[own]),
                        "bias": errors[own].mean(),
                        "paper's MAE": paper.MAE_BY_PRIMARY.get(source, {}).get(name),
                    }
                )
                above, below = panels[column], panels[len(panels) // 2 + column]
                above.hist(errors[own], np.linspace(-5, 5, 51) * errors.std(), color="C0")
                above.set(title=str(name), xlabel="Estimate - truth (VEM)", ylabel="Stations")
                below.plot(truth[own], predicted[own], ".", markersize=2, alpha=0.4)
                below.axline((0, 0), slope=1, color="k", linewidth=0.7)
                below.set(xlabel="True muon signal (VEM)", ylabel="Estimate (VEM)")
            for unused in (axes for axes in panels if not axes.has_data()):
                unused.set_visible(False)
    trained = " It is trained on the QGSJET-II setting alone." * bool(other)
    page.table(
        "by_primary",
        f"The paper's tables 6 and 7, for its winner, {winner.name}.{trained} Errors in VEM.",
        rows,
    )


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
            "MAE": each.mae(test),
            "MAE, quantised": each.mae(test, "quantised"),
            "note": str(each.outcome["note"]),
        }
        for each in finals
    ]
    for row in rows if not any(row["note"] for row in rows) else ():
        del row["note"]
    page.table(
        "storage",
        "The paper's table 5, extended by the integer program on an emulated Cortex-M4. MAE in "
        "VEM.",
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
        for axes, key, label in zip(
            panels, ("flash_bytes", "instructions"), ("Flash (bytes)", "Instructions"), strict=True
        ):
            for each in finals:
                second = each.features in ("mRMR", "trace and geometry")
                name = None if second else paper.FAMILY_NAMES.get(each.family, "muon-trace")
                axes.plot(
                    each.outcome[key],
                    each.mae(test, "quantised"),
                    f"C{families.index(each.family)}o",
                    fillstyle="none" if second else "full",
                    label=name,
                )
            axes.set(xlabel=label, ylabel="Test MAE (VEM)", xscale="log")
        panels[1].legend(ncols=2)


def bias(page: Document, finals: Sequence[Final], test: Table) -> None:
    page.heading("Bias")
    views = {
        "total_signal": "Total signal (VEM)",
        "distance": "Distance (m)",
        "zenith": "Zenith (degrees)",
    }
    groups: dict[str, list[tuple[Any, Array]]] = {}
    for name in views:
        parts = np.array_split(np.argsort(test[name], kind="stable"), 6)
        groups[name] = [(float(test[name][rows].mean()), rows) for rows in parts]
    if primaries := _labels(test):
        views[PRIMARY], groups[PRIMARY] = (
            "Primary",
            [(str(name), np.flatnonzero(test[PRIMARY] == name)) for name in primaries],
        )
    rows: list[Row] = []
    with page.figure(
        "bias",
        "Mean estimate less truth on the test showers, with its standard error.",
        2,
        2,
        height=2.7,
    ) as panels:
        for axes, (name, label) in zip(panels, views.items(), strict=False):
            for each in _best_and_ours(finals, test):
                errors = [(each.outcome["test"] - test[LABEL])[own] for _, own in groups[name]]
                places, means = (
                    [place for place, _ in groups[name]],
                    [float(own.mean()) for own in errors],
                )
                axes.errorbar(
                    places,
                    means,
                    [stats.sem(own) for own in errors],
                    fmt="o-",
                    markersize=3,
                    label=each.name,
                )
                rows += [
                    {"model": each.name, "against": name, "at": place, "bias (VEM)": mean}
                    for place, mean in zip(places, means, strict=True)
                ]
            axes.axhline(0, color="k", linewidth=0.7)
            axes.set(xlabel=label, ylabel="Bias (VEM)")
        panels[0].legend()
    merged: dict[tuple[object, object], dict[str, object]] = {}
    for row in rows:
        merged.setdefault(
            (row["against"], row["at"]), {"against": row["against"], "at": row["at"]}
        )[str(row["model"])] = row["bias (VEM)"]
    page.table("bias", "The same, in VEM.", list(merged.values()))
