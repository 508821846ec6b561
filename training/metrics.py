"""Figures of merit, with the uncertainty that counting leaves."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.manifest import Rate
from stationkit.runtime.task import Task

TAIL = 0.05  # on each side of an interval


def rate(passed: int, total: int) -> Rate:
    """The share with its Clopper-Pearson interval."""
    low = special.betaincinv(passed, total - passed + 1, TAIL) if passed else 0.0
    high = special.betaincinv(passed + 1, total - passed, 1 - TAIL) if passed < total else 1.0
    return Rate(passed, total, float(low), float(high))


@dataclass(frozen=True)
class Enhancement:
    """Efficiency over background rate. If no background survives, only `low` is known."""

    value: float | None
    low: float
    high: float | None

    @staticmethod
    def of(efficiency: Rate, background: Rate) -> "Enhancement | None":
        """None without events of both kinds."""
        if efficiency.value is None or background.value is None:
            return None
        low = efficiency.value / background.high
        if not background.passed:
            return Enhancement(None, low, None)
        high = efficiency.value / background.low
        return Enhancement(efficiency.value / background.value, low, high)

    @property
    def value_or_bound(self) -> float:
        return self.value or self.low

    def __str__(self) -> str:
        if self.value is None or self.high is None:
            return f"over {_three_digits(self.low)}"
        value, low, high = map(_three_digits, (self.value, self.low, self.high))
        return f"{value} ({low} to {high})"


def _three_digits(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def kept_rates(kept: Bools, is_signal: Bools) -> tuple[Rate, Rate]:
    """Efficiency and background rate."""
    signal = kept[is_signal]
    background = kept[~is_signal]
    return rate(int(signal.sum()), len(signal)), rate(int(background.sum()), len(background))


def regression(truth: Array, predicted: Array) -> dict[str, float]:
    errors = predicted.astype(np.float64) - truth
    mse = float(np.square(errors).mean())
    figures = {"MAE": float(np.abs(errors).mean()), "MSE": mse}
    if variance := float(truth.var(axis=0).mean()):
        figures["R2"] = 1 - mse / variance
    return figures


def auc(is_signal: Bools, scores: Array) -> float:
    """The chance that a signal event outscores a background one, with ties counted half."""
    background = np.sort(scores[~is_signal])
    beaten = sum(
        np.searchsorted(background, scores[is_signal], side).sum() for side in ("left", "right")
    )
    return float(beaten / (2 * len(background) * is_signal.sum()))


def summary(task: Task, labels: Floats, outputs: Floats) -> dict[str, float]:
    """Those of the usual metrics that the rows measure. Classes are given by position."""
    valid = np.isfinite(outputs).all(axis=1)
    if not valid.any():
        return {}
    labels = labels[valid]
    outputs = outputs[valid]
    if task.outputs == "value":
        return regression(labels, outputs)
    figures = {"accuracy": float((task.positions(outputs) == labels).mean())}
    if task.is_binary and 0 < labels.mean() < 1:
        figures["AUC"] = auc(labels[:, 0] == 1, outputs[:, -1])
    return figures
