"""Where the muon study's models go wrong: by primary, hadronic model, signal and geometry."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from stationkit.reports.page import Page, Row
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.training import metrics
from stationkit.training.muon import paper
from stationkit.training.muon.showers import PRIMARIES
from stationkit.training.muon.simulate import LABEL, PRIMARY, SHOWER
from stationkit.training.muon.study import WINNER, Final, Study, Table

MOST_PRIMARIES, N_BINS = 8, 6
AXES = {
    "total_signal": "Total signal (VEM)",
    "distance": "Distance (m)",
    "zenith": "Zenith (degrees)",
    PRIMARY: "Primary",
}


def by_primary(page: Page, study: Study) -> None:
    winner = next(each for each in study.finals if (each.family, each.features) == WINNER)
    caption = f"As in the paper's tables 6 and 7, for its winner, {winner.name}."
    if study.other is None:
        page.heading("Primaries")
        rows = _residuals(page, "residuals_your", None, winner, study.test, "test")
    else:
        page.heading("Primaries and hadronic models")
        rows = _residuals(page, "residuals_qgsj", "QGSJET-II", winner, study.test, "test")
        rows += _residuals(page, "residuals_epos", "EPOS-LHC", winner, study.other, "other")
        caption += " It is trained on the QGSJET-II setting alone."
    page.table("by_primary", f"{caption} Errors in VEM.", rows)


def _residuals(
    page: Page, figure: str, hadronic_model: str | None, final: Final, table: Table, outputs: str
) -> list[Row]:
    """Plots each primary's, and gives its row of the table."""
    origin = f"our simulator's {hadronic_model} setting" if hadronic_model else "your samples"
    published = paper.MAE_BY_PRIMARY[hadronic_model] if hadronic_model else {}
    truth = table[LABEL]
    predicted = final.outcome[outputs]
    errors = predicted - truth
    groups = _primaries(table) or {"all": np.ones(len(truth), bool)}
    n_columns = max(len(groups), 2)
    caption = f"{final.name} on {origin} (as in the paper's figures 7 and 8)."
    with page.figure(figure, caption, n_columns, 2, height=2.4) as panels:
        for column, (name, rows) in enumerate(groups.items()):
            above, below = panels[column::n_columns]
            above.hist(errors[rows], np.linspace(-5, 5, 51) * errors.std(), color="C0")
            above.set(title=name, xlabel="Estimate - truth (VEM)", ylabel="Stations")
            below.plot(truth[rows], predicted[rows], ".", markersize=2, alpha=0.4)
            below.axline((0, 0), slope=1, color="k", linewidth=0.7)
            below.set(xlabel="True muon signal (VEM)", ylabel="Estimate (VEM)")
        for axes in panels:
            axes.set_visible(axes.has_data())
    return [
        {
            "tested on": origin,
            "primary": name,
            "stations": int(rows.sum()),
            **metrics.regression(truth[rows], predicted[rows]),
            "bias": errors[rows].mean(),
            "paper's MAE": published.get(name),
        }
        for name, rows in groups.items()
    ]


def bias(page: Page, finals: Sequence[Final], test: Table) -> None:
    page.heading("Bias")
    errors = {each.name: each.outcome["test"] - test[LABEL] for each in finals}
    views: dict[str, dict[Any, Bools]] = {
        name: _primaries(test) if name == PRIMARY else _bins(test[name])
        for name in AXES
        if name in test
    }
    caption = "Mean estimate less truth on the test showers, with its standard error."
    with page.figure("bias", caption, 2, 2, height=2.7) as panels:
        for axes, (name, groups) in zip(panels, views.items(), strict=False):
            for model, each in errors.items():
                means = [each[rows].mean() for rows in groups.values()]
                bars = [standard_error(each[rows], test[SHOWER][rows]) for rows in groups.values()]
                axes.errorbar(list(groups), means, bars, fmt="o-", markersize=3, label=model)
            axes.axhline(0, color="k", linewidth=0.7)
            axes.set(xlabel=AXES[name], ylabel="Bias (VEM)")
        panels[0].legend()
        panels[-1].set_visible(PRIMARY in views)
    table = [
        {"against": name, "at": place}
        | {model: each[rows].mean() for model, each in errors.items()}
        for name, groups in views.items()
        for place, rows in groups.items()
    ]
    page.table("bias", "The same, in VEM.", table)


def standard_error(values: Floats, shower: Array) -> float:
    """Of the mean. A shower's stations err together, so showers are the independent draws."""
    sums = np.bincount(np.unique(shower, return_inverse=True)[1], values - values.mean())
    if len(sums) < 2:
        return np.nan
    return float(np.sqrt(len(sums) * sums.var(ddof=1)) / len(values))


def _bins(values: Floats) -> dict[float, Bools]:
    """Bins of about equal counts, by their means. Equal values stay together."""
    which = np.searchsorted(np.quantile(values, np.arange(1, N_BINS) / N_BINS), values)
    return {float(values[which == n].mean()): which == n for n in np.unique(which)}


def _primaries(table: Table) -> dict[str, Bools]:
    """Each primary's rows. Of too many, the rarest are taken together."""
    if PRIMARY not in table:
        return {}
    names, counts = np.unique(table[PRIMARY], return_counts=True)
    common = names[np.argsort(-counts, kind="stable")[:MOST_PRIMARIES]].tolist()
    common.sort(key=lambda name: PRIMARIES.get(name, 0))
    rest = ~np.isin(table[PRIMARY], common)
    groups = {str(name): table[PRIMARY] == name for name in common}
    return groups | {"all others": rest} if rest.any() else groups
