"""The CASTOR study's tables and plots."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from stationkit.runtime.arrays import Floats
from stationkit.training.castor import experiments, paper
from stationkit.training.castor.experiments import EFFICIENCIES, HEADLINE
from stationkit.training.castor.simulate import Strangelet
from stationkit.training.document import Document, Row
from stationkit.training.metrics import Enhancement, rate
from stationkit.training.runner import Outcome

ENERGIES_TEV = (2.5, 5.0, 7.5, 10.0)
CUT = -1  # the plain cut's place among an experiment's classifiers


@dataclass(frozen=True, eq=False)
class Setup:
    """One calorimeter, and what its networks did."""

    channels: int
    layers: int | None  # in a channel; unknown for a user's samples
    hidden: tuple[int, ...]
    outcome: Outcome

    @property
    def depth(self) -> float:
        return self.channels * (
            self.layers * paper.INTERACTION_LENGTHS_PER_LAYER if self.layers else 1
        )

    def published(self, size: int) -> tuple[float | None, float | None]:
        return paper.TABLE_3.get(self.channels, {}).get(size, (None, None))


def _enhancement(outcome: Outcome, classifier: int, at: int = HEADLINE) -> Enhancement:
    efficiency = rate(int(outcome["signal_kept"][classifier, at]), int(outcome["n_signal"]))
    found = Enhancement.of(
        efficiency, rate(int(outcome["survivors"][classifier, at]), int(outcome["n_background"]))
    )
    assert found is not None, "a study has octants of both kinds"
    return found


def _curve(outcome: Outcome, classifier: int) -> tuple[Floats, Floats]:
    """Efficiency and enhancement at each threshold. A lower bound stands in where none survives."""
    points = (_enhancement(outcome, classifier, at) for at in range(len(EFFICIENCIES)))
    return outcome["signal_kept"][classifier] / outcome["n_signal"], np.array(
        [each.value or each.low for each in points]
    )


def _efficiency_at_1000(outcome: Outcome, classifier: int) -> float:
    efficiency, enhancement = _curve(outcome, classifier)
    return float(max(efficiency[enhancement >= paper.FIXED_ENHANCEMENT], default=np.nan))


def _figures(outcome: Outcome, classifier: int) -> dict[str, object]:
    enhancement = _enhancement(outcome, classifier)
    return {
        "efficiency": float(outcome["signal_kept"][classifier, HEADLINE] / outcome["n_signal"]),
        "background kept": int(outcome["survivors"][classifier, HEADLINE]),
        "enhancement": enhancement.value,
        "at least": enhancement.low,
        "at most": enhancement.high,
    }


def _usual_network(setup: Setup) -> int:
    return setup.hidden.index(6) if 6 in setup.hidden else 0


def headline(page: Document, setup: Setup) -> None:
    page.heading("The result")
    network, outcome = _usual_network(setup), setup.outcome
    name, rows = f"{setup.channels}-{setup.hidden[network]}-1 network", list[dict[str, Any]]()
    rows.append({"classifier": name, **_figures(outcome, network)})
    rows.append({"classifier": "Cut on the sum of the deep channels", **_figures(outcome, CUT)})
    rows.append(
        {
            "classifier": "The paper's 11-6-1 network",
            "efficiency": 0.96,
            "enhancement": paper.TABLE_3[11][6][0],
        }
    )
    for row in rows:
        row["signal to background, from 1/10,000"] = (
            row["enhancement"] or row["at least"]
        ) * paper.RAW_SIGNAL_TO_BACKGROUND
    page.table(
        "result",
        "At an efficiency of 0.96. The paper's figure rests on one or two of 10,000 background "
        "events.",
        rows,
    )
    with page.figure(
        "network_output",
        f"The {name}'s output (as in the paper's figure 4), and both classifiers' enhancement.",
        2,
    ) as (left, right):
        centres = (experiments.OUTPUT_BINS[1:] + experiments.OUTPUT_BINS[:-1]) / 2
        for kind, (label, colour) in enumerate((("background", "C0"), ("signal", "C3"))):
            left.stairs(
                outcome["outputs"][network, 2 + kind],
                experiments.OUTPUT_BINS,
                color=colour,
                label=f"{label}, test",
            )
            left.plot(
                centres,
                outcome["outputs"][network, kind],
                ".",
                color=colour,
                label=f"{label}, training",
            )
        left.set(xlabel="Network output", ylabel="Octants", yscale="log")
        for classifier, label in ((network, name), (CUT, "deep-channel cut")):
            _draw_curve(right, outcome, classifier, label)
        right.plot(0.96, paper.TABLE_3[11][6][0], "k*", label="the paper's 11-6-1")
        left.legend(loc="upper center")
        right.legend()


def _draw_curve(axes: Any, outcome: Outcome, classifier: int, label: str) -> None:
    efficiency, enhancement = _curve(outcome, classifier)
    counted = outcome["survivors"][classifier] > 0
    (line,) = axes.plot(
        efficiency[counted],
        enhancement[counted],
        "k--" if classifier == CUT else "-",
        label=label,
        linewidth=1.2,
    )
    axes.plot(
        efficiency[~counted], enhancement[~counted], "^", color=line.get_color(), markersize=3
    )
    axes.set(xlabel="Signal efficiency", ylabel="Enhancement", yscale="log", xlim=(0.7, 1))


def over_training(page: Document, setups: list[Setup], channels: int, curve: list[Outcome]) -> None:
    page.heading("Over-training")
    caption = (
        f"The {channels}-6-1 network. Over-training would show as a test loss that "
        "rises. The study stops at 300."
    )
    with page.figure("learning_curve", caption) as (axes,):
        axes.plot(
            experiments.ITERATIONS,
            [each["losses"] for each in curve],
            "o-",
            label=["training", "test"],
        )
        axes.set(xlabel="L-BFGS iterations", ylabel="Cross-entropy", xscale="log")
        axes.legend()
    rows = [
        {
            "channels": setup.channels,
            "highest test loss over training loss": np.max(
                setup.outcome["losses"][:, 1] / setup.outcome["losses"][:, 0]
            ),
            "lowest KS p of training and test signal": setup.outcome["same_shape"].min(),
        }
        for setup in setups
    ]
    page.table(
        "over_training",
        "The worst of each calorimeter's networks. A low p means that it knows its training "
        "events.",
        rows,
    )


def curves(page: Document, setups: list[Setup]) -> None:
    page.heading("Enhancement against efficiency")
    caption = (
        "As in the paper's figures 5 to 13. Triangles are lower bounds, where no background "
        "survives."
    )
    with page.figure("enhancement", caption, 3, -(-len(setups) // 3), height=2.8) as panels:
        for axes, setup in zip(panels, setups, strict=False):
            for classifier, size in enumerate(setup.hidden):
                _draw_curve(axes, setup.outcome, classifier, f"{size} hidden")
            _draw_curve(axes, setup.outcome, CUT, "cut")
            axes.set_title(
                f"{setup.channels} channels" + f" of {setup.layers} layers" * bool(setup.layers)
            )
            axes.legend(loc="lower left")


def tables(page: Document, setups: list[Setup]) -> None:
    page.heading("Calorimeters and networks")
    networks: list[Row] = []
    means: list[dict[str, Any]] = []
    for setup in setups:
        outcome, own = setup.outcome, range(len(setup.hidden))
        published = np.array([setup.published(size) for size in setup.hidden], float)
        at_1000 = [_efficiency_at_1000(outcome, i) for i in own]
        networks += [
            {
                "channels": setup.channels,
                "hidden": setup.hidden[i],
                **_figures(outcome, i),
                "paper's enhancement": published[i, 0],
                "efficiency at 1000": at_1000[i],
                "paper's efficiency at 1000": published[i, 1],
            }
            for i in own
        ]
        enhancements = [_curve(outcome, i)[1][HEADLINE] for i in own]
        means.append(
            {
                "channels": setup.channels,
                "layers a channel": setup.layers,
                "depth": setup.depth,
                "enhancement": np.mean(enhancements),
                "its spread": np.std(enhancements, ddof=1),
                "paper's enhancement": published[:, 0].mean(),
                "efficiency at 1000": np.mean(at_1000),
                "paper's efficiency at 1000": published[:, 1].mean(),
                "plain cut's enhancement": _curve(outcome, CUT)[1][HEADLINE],
            }
        )
    page.table(
        "table3",
        "As in the paper's table 3: enhancement at an efficiency of 0.96, and efficiency at an "
        "enhancement of 1000.",
        networks,
    )
    unit = "interaction lengths" if setups[0].layers else "channels"
    page.table(
        "table4",
        f"As in the paper's table 4: means over each calorimeter's networks. Depth is in {unit}.",
        means,
    )
    _depth_plots(page, means, unit)


def _depth_plots(page: Document, means: list[dict[str, Any]], unit: str) -> None:
    rows = {key: np.array([row[key] for row in means], float) for key in means[0]}
    by_length = np.arange(len(means)).reshape(-1, min(3, len(means)))
    views = [
        (
            "depth_total",
            "depth",
            f"Total depth ({unit})",
            by_length,
            "{layers a channel:g} layers a channel",
        )
    ]
    if len(by_length) > 1:
        rows["sampling"] = rows["layers a channel"] * paper.INTERACTION_LENGTHS_PER_LAYER
        views.append(
            (
                "depth_per_channel",
                "sampling",
                "Depth of a channel (interaction lengths)",
                by_length.T,
                "about {depth:.1f} deep",
            )
        )
    for name, x, label, groups, legend in views:
        with page.figure(
            name,
            "As in the paper's figures 14 and 15. Its own values are the open, dashed ones.",
            2,
        ) as panels:
            for axes, key in zip(panels, ("enhancement", "efficiency at 1000"), strict=True):
                for colour, group in enumerate(groups):
                    text = legend.format_map(means[group[0]]) if len(groups) > 1 else "your samples"
                    axes.plot(rows[x][group], rows[key][group], f"C{colour}o-", label=text)
                    axes.plot(
                        rows[x][group],
                        rows[f"paper's {key}"][group],
                        f"C{colour}o--",
                        fillstyle="none",
                    )
                axes.set(xlabel=label, ylabel="Efficiency at an enhancement of 1000")
            panels[0].set(yscale="log", ylabel="Enhancement at an efficiency of 0.96")
            panels[0].legend()


def strangelets(page: Document, kinds: list[Strangelet], outcomes: list[Outcome]) -> None:
    page.heading("Strangelet models and energy")
    rows = [
        {
            "model": kind.model,
            "energy (TeV)": kind.energy_tev,
            **_figures(outcome, 0),
            "plain cut": str(_enhancement(outcome, CUT)),
        }
        for kind, outcome in zip(kinds, outcomes, strict=True)
    ]
    page.table(
        "strangelets",
        "The 11-6-1 network at an efficiency of 0.96, trained anew for each strangelet.",
        rows,
    )
    with page.figure("energy_scan", "Triangles are lower bounds.") as (axes,):
        for colour, own in enumerate(np.reshape(np.array(outcomes), (2, -1))):
            for classifier, style in ((0, "-"), (CUT, "--")):
                points = [_enhancement(outcome, classifier) for outcome in own]
                label = f"{kinds[colour * len(own)].model}, {'cut' if classifier else 'network'}"
                axes.plot(
                    ENERGIES_TEV,
                    [each.value or each.low for each in points],
                    f"C{colour}{style}",
                    label=label,
                )
                for energy, each in zip(ENERGIES_TEV, points, strict=True):
                    axes.plot(
                        energy, each.value or each.low, f"C{colour}{'o' if each.value else '^'}"
                    )
        axes.plot(5, paper.TABLE_3[11][6][0], "k*", label="the paper")
        axes.set(
            xlabel="Strangelet energy (TeV)",
            ylabel="Enhancement at an efficiency of 0.96",
            yscale="log",
        )
        axes.legend()
