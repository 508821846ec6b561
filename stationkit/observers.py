"""What a run says of a model whose events come with their truth."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict

import numpy as np

from stationkit.firmware_sim.queueing import Histogram
from stationkit.firmware_sim.readout import Observer, Outcome, Run, Summary
from stationkit.runtime.manifest import NOT_MEASURED
from stationkit.training.metrics import Enhancement, rate

FIGURES = {"signal": "efficiency", "background": "background rate"}


class Efficiency(Observer):
    """The physics as triggered, for a unit of so many events, which is kept if any of them is.

    An event lost to dead time is not kept. One that the link lost says nothing of the trigger.
    """

    def __init__(self, unit: str, n_events: int = 1) -> None:
        self._unit = unit
        self._n_events = n_events
        self._counts = dict.fromkeys(("signal", "signal_kept", "background", "background_kept"), 0)

    def observe(self, outcome: Outcome) -> None:
        n_units = len(outcome.numbers) // self._n_events
        by_event = np.array([outcome.events.truth, outcome.kept, ~outcome.answers.answered])
        by_unit = by_event[:, : n_units * self._n_events].reshape(3, n_units, self._n_events)
        is_signal, kept, lost = np.asarray(by_unit.any(axis=2))
        for kind, seen in (("signal", is_signal & ~lost), ("background", ~is_signal & ~lost)):
            self._counts[kind] += int(seen.sum())
            self._counts[f"{kind}_kept"] += int((seen & kept).sum())

    def figures(self, run: Run) -> Summary:
        efficiency = rate(self._counts["signal_kept"], self._counts["signal"])
        background = rate(self._counts["background_kept"], self._counts["background"])
        enhancement = Enhancement.of(efficiency, background)
        figures = {
            "efficiency": efficiency.value,
            "background_rate": background.value,
            "enhancement": asdict(enhancement) if enhancement else None,
        }
        return {f"per_{self._unit}": self._counts | figures}

    def lines(self, summary: Summary) -> Mapping[str, str]:
        figures = summary[f"per_{self._unit}"]
        lines = {}
        if figures["signal"]:
            lines["Efficiency"] = "{efficiency:.4f} ({signal_kept:,} of {signal:,})"
        if figures["background"]:
            text = "{background_rate:.3g} ({background_kept:,} of {background:,})"
            lines["Background rate"] = text
        if figures["enhancement"]:
            lines["Enhancement"] = str(Enhancement(**figures["enhancement"]))
        return {f"{key} per {self._unit}": text.format_map(figures) for key, text in lines.items()}

    def remarks(self, summary: Summary) -> Iterator[str]:
        unit = self._unit
        for kind, figure in FIGURES.items():
            if not self._counts[kind]:
                yield f"The {figure} per {unit} is {NOT_MEASURED}: there was no {kind} {unit}."


class MeanError(Observer):
    """Of a regressor's first output, over the events that have a true value."""

    def __init__(self, quantity: str, unit: str) -> None:
        self._line = {f"Mean error of {quantity}": "{mean_absolute_error:.3f} " + unit}
        self._errors = Histogram()

    def observe(self, outcome: Outcome) -> None:
        assert outcome.events.truth is not None
        errors = np.abs(outcome.answers.result.outputs[:, 0] - outcome.events.truth)
        self._errors.add(errors[outcome.served & np.isfinite(errors)])

    def figures(self, run: Run) -> Summary:
        return {"mean_absolute_error": self._errors.summary()["mean"]} if self._errors.count else {}

    def lines(self, summary: Summary) -> Mapping[str, str]:
        return self._line if self._errors.count else {}
