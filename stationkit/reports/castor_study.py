"""The CASTOR study's page."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from stationkit.reports.page import Page, Row
from stationkit.runtime.arrays import Floats, Ints
from stationkit.training.castor import paper
from stationkit.training.castor.experiments import EFFICIENCIES, HEADLINE, ITERATIONS, OUTPUT_BINS
from stationkit.training.castor.simulate import Strangelet
from stationkit.training.castor.study import ENERGIES_TEV, Setup, Study
from stationkit.training.metrics import Enhancement, rate
from stationkit.training.runner import Outcome

CUT = -1  # the plain cut's place among an experiment's classifiers
PAPER_ENHANCEMENT = paper.TABLE_3[11][6][0]
ENHANCEMENT_LABEL = "Enhancement at an efficiency of 0.96"


def page(study: Study) -> Page:
    page = Page("CASTOR: strangelets against the hadronic background")
    _introduce(page, study)
    _headline(page, study.main)
    _over_training(page, study)
    _curves(page, study.setups)
    _tables(page, study)
    if study.strangelets:
        _strangelets(page, study.strangelets)
    return page


def _introduce(page: Page, study: Study) -> None:
    origin = "your samples: half train, and half test"
    if study.is_simulated:
        origin = (
            "stationkit's simulator, since the paper's HIJING and GEANT samples are not public. "
            "The simulator is tuned to Geant4 showers, and never to the paper's scores. Its "
            "strangelet models are assumptions, and they decide the result"
        )
    page.text(f"Every figure not marked as the paper's comes from {origin}.")
    page.text(
        "The paper is G. Mavromanolakis, hep-ex/0303021. Each network has one sigmoid layer, and "
        "is trained by L-BFGS with weight decay. Its threshold is set on the training signal. "
        "Efficiency is then counted on separate signal, and the background rate on "
        f"{int(study.main.outcome['n_background']):,} separate octants. Intervals are 90% "
        "Clopper-Pearson intervals of the background count; where none survives, only a lower "
        "bound is given."
    )


def _enhancement(outcome: Outcome, classifier: int, at: int = HEADLINE) -> Enhancement:
    efficiency = rate(int(outcome["signal_kept"][classifier, at]), int(outcome["n_signal"]))
    background = rate(int(outcome["survivors"][classifier, at]), int(outcome["n_background"]))
    found = Enhancement.of(efficiency, background)
    assert found is not None, "a study has octants of both kinds"
    return found


def _curve(outcome: Outcome, classifier: int) -> tuple[Floats, Floats]:
    """Efficiency and enhancement at each threshold."""
    efficiency = outcome["signal_kept"][classifier] / outcome["n_signal"]
    points = (_enhancement(outcome, classifier, at) for at in range(len(EFFICIENCIES)))
    return efficiency, np.array([each.value_or_bound for each in points])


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


def _headline(page: Page, setup: Setup) -> None:
    page.heading("The result")
    network = setup.hidden.index(6) if 6 in setup.hidden else 0
    name = f"{setup.channels}-{setup.hidden[network]}-1 network"
    published = {"efficiency": 0.96, "enhancement": PAPER_ENHANCEMENT}
    rows: list[dict[str, Any]] = [
        {"classifier": name, **_figures(setup.outcome, network)},
        {"classifier": "Cut on the sum of the deep channels", **_figures(setup.outcome, CUT)},
        {"classifier": "The paper's 11-6-1 network", **published},
    ]
    for row in rows:
        enhancement = row["enhancement"] or row["at least"]
        row["signal to background, from 1/10,000"] = enhancement * paper.RAW_SIGNAL_TO_BACKGROUND
    caveat = "The paper's figure rests on one or two of 10,000 background events."
    page.table("result", f"At an efficiency of 0.96. {caveat}", rows)
    caption = (
        f"The {name}'s output (as in the paper's figure 4), and both classifiers' enhancement."
    )
    with page.figure("network_output", caption, 2) as (left, right):
        _draw_outputs(left, setup.outcome["outputs"][network])
        _draw_curve(right, setup.outcome, network, name)
        _draw_curve(right, setup.outcome, CUT, "deep-channel cut")
        right.plot(0.96, PAPER_ENHANCEMENT, "k*", label="the paper's 11-6-1")
        right.legend()


def _draw_outputs(axes: Any, histograms: Ints) -> None:
    """Of background and signal in training, and then of both in the test."""
    centres = (OUTPUT_BINS[1:] + OUTPUT_BINS[:-1]) / 2
    for kind, (label, colour) in enumerate((("background", "C0"), ("signal", "C3"))):
        axes.stairs(histograms[2 + kind], OUTPUT_BINS, color=colour, label=f"{label}, test")
        axes.plot(centres, histograms[kind], ".", color=colour, label=f"{label}, training")
    axes.set(xlabel="Network output", ylabel="Octants", yscale="log")
    axes.legend(loc="upper center")


def _draw_curve(axes: Any, outcome: Outcome, classifier: int, label: str) -> None:
    efficiency, enhancement = _curve(outcome, classifier)
    counted = outcome["survivors"][classifier] > 0
    style = "k--" if classifier == CUT else "-"
    (line,) = axes.plot(efficiency[counted], enhancement[counted], style, label=label, lw=1.2)
    axes.plot(efficiency[~counted], enhancement[~counted], "^", color=line.get_color(), ms=3)
    axes.set(xlabel="Signal efficiency", ylabel="Enhancement", yscale="log", xlim=(0.7, 1))


def _over_training(page: Page, study: Study) -> None:
    page.heading("Over-training")
    caption = (
        f"The {study.main.channels}-6-1 network. Over-training would show as a test loss that "
        "rises. The study stops at 300."
    )
    with page.figure("learning_curve", caption) as (axes,):
        losses = [each["losses"] for each in study.learning_curve]
        axes.plot(ITERATIONS, losses, "o-", label=["training", "test"])
        axes.set(xlabel="L-BFGS iterations", ylabel="Cross-entropy", xscale="log")
        axes.legend()
    rows = []
    for setup in study.setups:
        training_loss, test_loss = setup.outcome["losses"].T
        row = {
            "channels": setup.channels,
            "highest test loss over training loss": np.max(test_loss / training_loss),
            "lowest KS p of training and test signal": setup.outcome["same_shape"].min(),
        }
        rows.append(row)
    meaning = "A low p means that it knows its training events."
    page.table("over_training", f"The worst of each calorimeter's networks. {meaning}", rows)


def _curves(page: Page, setups: list[Setup]) -> None:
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
            layers = f" of {setup.layers} layers" if setup.layers else ""
            axes.set_title(f"{setup.channels} channels{layers}")
            axes.legend(loc="lower left")


def _tables(page: Page, study: Study) -> None:
    page.heading("Calorimeters and networks")
    caption = (
        "As in the paper's table 3: enhancement at an efficiency of 0.96, and efficiency at an "
        "enhancement of 1000."
    )
    page.table("table3", caption, [row for setup in study.setups for row in _networks(setup)])
    means = list(map(_means, study.setups))
    unit = "interaction lengths" if study.is_simulated else "channels"
    caption = "As in the paper's table 4: means over each calorimeter's networks."
    page.table("table4", f"{caption} Depth is in {unit}.", means)
    depths = [row["depth"] for row in means]
    if not study.is_simulated:
        _depth_plot(page, "depth_total", f"Total depth ({unit})", {"your samples": (depths, means)})
        return
    # The paper's calorimeters come in three samplings, each in three lengths.
    by_sampling = {
        f"{means[i]['layers a channel']} layers a channel": (depths[i : i + 3], means[i : i + 3])
        for i in (0, 3, 6)
    }
    _depth_plot(page, "depth_total", f"Total depth ({unit})", by_sampling)
    samplings = [row["depth"] / row["channels"] for row in means]
    by_length = {f"about {depths[i]:.1f} deep": (samplings[i::3], means[i::3]) for i in range(3)}
    _depth_plot(page, "depth_per_channel", f"Depth of a channel ({unit})", by_length)


def _networks(setup: Setup) -> list[dict[str, Any]]:
    published = paper.TABLE_3.get(setup.channels, {})
    rows = []
    for index, size in enumerate(setup.hidden):
        enhancement, efficiency = published.get(size, (np.nan, np.nan))
        row = {
            "channels": setup.channels,
            "hidden": size,
            **_figures(setup.outcome, index),
            "paper's enhancement": float(enhancement),
            "efficiency at 1000": _efficiency_at_1000(setup.outcome, index),
            "paper's efficiency at 1000": efficiency,
        }
        rows.append(row)
    return rows


def _means(setup: Setup) -> dict[str, Any]:
    networks = _networks(setup)
    enhancements = [row["enhancement"] or row["at least"] for row in networks]
    averaged = ("paper's enhancement", "efficiency at 1000", "paper's efficiency at 1000")
    channel_depth = setup.layers * paper.INTERACTION_LENGTHS_PER_LAYER if setup.layers else 1
    return {
        "channels": setup.channels,
        "layers a channel": setup.layers,
        "depth": setup.channels * channel_depth,
        "enhancement": np.mean(enhancements),
        "its spread": np.std(enhancements, ddof=1),
        **{key: np.mean([row[key] for row in networks]) for key in averaged},
        "plain cut's enhancement": _enhancement(setup.outcome, CUT).value_or_bound,
    }


def _depth_plot(
    page: Page, name: str, xlabel: str, lines: Mapping[str, tuple[list[float], list[Any]]]
) -> None:
    """Each line has a label, its depths, and the rows of table 4 at those."""
    caption = "As in the paper's figures 14 and 15. Its own values are the open, dashed ones."
    with page.figure(name, caption, 2) as (left, right):
        for axes, key in ((left, "enhancement"), (right, "efficiency at 1000")):
            for colour, (label, (depths, rows)) in enumerate(lines.items()):
                published = [row[f"paper's {key}"] for row in rows]
                axes.plot(depths, [row[key] for row in rows], f"C{colour}o-", label=label)
                axes.plot(depths, published, f"C{colour}o--", fillstyle="none")
        left.set(xlabel=xlabel, ylabel=ENHANCEMENT_LABEL, yscale="log")
        left.legend()
        right.set(xlabel=xlabel, ylabel="Efficiency at an enhancement of 1000")


def _strangelets(page: Page, outcomes: Mapping[Strangelet, Outcome]) -> None:
    page.heading("Strangelet models and energy")
    rows: list[Row] = [
        {
            "model": kind.model,
            "energy (TeV)": kind.energy_tev,
            **_figures(outcome, 0),
            "plain cut": str(_enhancement(outcome, CUT)),
        }
        for kind, outcome in outcomes.items()
    ]
    caption = "The 11-6-1 network at an efficiency of 0.96, trained anew for each strangelet."
    page.table("strangelets", caption, rows)
    with page.figure("energy_scan", "Triangles are lower bounds.") as (axes,):
        for colour, model in enumerate(dict.fromkeys(kind.model for kind in outcomes)):
            scan = [outcomes[Strangelet(model, energy)] for energy in ENERGIES_TEV]
            for classifier, style, name in ((0, "-", "network"), (CUT, "--", "cut")):
                points = [_enhancement(outcome, classifier) for outcome in scan]
                values = [point.value_or_bound for point in points]
                axes.plot(ENERGIES_TEV, values, f"C{colour}{style}", label=f"{model}, {name}")
                for energy, point in zip(ENERGIES_TEV, points, strict=True):
                    marker = "o" if point.value else "^"
                    axes.plot(energy, point.value_or_bound, f"C{colour}{marker}")
        axes.plot(5, PAPER_ENHANCEMENT, "k*", label="the paper")
        axes.set(xlabel="Strangelet energy (TeV)", ylabel=ENHANCEMENT_LABEL, yscale="log")
        axes.legend()
