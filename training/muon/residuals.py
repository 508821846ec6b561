"""Where the muon study's models go wrong: by primary, hadronic model, signal and geometry."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.training import metrics
from stationkit.training.document import Document, Row
from stationkit.training.muon import paper
from stationkit.training.muon.presentation import Final, Table, best_and_ours
from stationkit.training.muon.showers import PRIMARIES
from stationkit.training.muon.simulate import LABEL, PRIMARY, SHOWER

MOST_PRIMARIES, N_BINS = 8, 6
AXES = {
    "total_signal": "Total signal (VEM)",
    "distance": "Distance (m)",
    "zenith": "Zenith (degrees)",
    PRIMARY: "Primary",
}


def by_primary(page: Document, winner: Final, test: Table, other: Table | None) -> None:
    page.heading("Primaries and hadronic models" if other else "Primaries")
    sets = [("QGSJET-II" if other else "your samples", test, winner.outcome["test"])]
    sets += [("EPOS-LHC", other, winner.outcome["other"])] if other else []
    rows: list[Row] = []
    for source, table, predicted in sets:
        groups = _primaries(table) or {"all": np.ones(len(predicted), bool)}
        truth, errors = table[LABEL], predicted - table[LABEL]
        origin = f"our simulator's {source} setting" if other else source
        caption = f"{winner.name} on {origin} (as in the paper's figures 7 and 8)."
        with page.figure(
            f"residuals_{source[:4].lower()}", caption, max(len(groups), 2), 2, height=2.4
        ) as panels:
            for column, (name, own) in enumerate(groups.items()):
                rows.append(
                    {
                        "tested on": origin,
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
        f"As in the paper's tables 6 and 7, for its winner, {winner.name}.{trained} Errors in VEM.",
        rows,
    )


def bias(page: Document, finals: Sequence[Final], test: Table) -> None:
    page.heading("Bias")
    errors = {each.name: each.outcome["test"] - test[LABEL] for each in best_and_ours(finals, test)}
    views: dict[str, dict[Any, Bools]] = {
        name: _primaries(test) if name == PRIMARY else _bins(test[name])
        for name in AXES
        if name in test
    }
    caption = "Mean estimate less truth on the test showers, with its standard error."
    with page.figure("bias", caption, 2, 2, height=2.7) as panels:
        for axes, (name, groups) in zip(panels, views.items(), strict=False):
            for model, own in errors.items():
                means = [own[rows].mean() for rows in groups.values()]
                bars = [standard_error(own[rows], test[SHOWER][rows]) for rows in groups.values()]
                axes.errorbar(list(groups), means, bars, fmt="o-", markersize=3, label=model)
            axes.axhline(0, color="k", linewidth=0.7)
            axes.set(xlabel=AXES[name], ylabel="Bias (VEM)")
        panels[0].legend()
        panels[-1].set_visible(PRIMARY in views)
    table = [
        {"against": name, "at": place} | {model: own[rows].mean() for model, own in errors.items()}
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
