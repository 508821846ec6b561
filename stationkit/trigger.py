"""A trigger's threshold: which class it keeps, where it stands, and what it achieves."""

from dataclasses import dataclass
from math import ceil, floor, log10, sqrt
from typing import Any

import numpy as np

from stationkit.data.columns import codes
from stationkit.runtime.arrays import Bools, Floats, Ints
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.manifest import Trigger
from stationkit.runtime.program import Score
from stationkit.runtime.reference import Result
from stationkit.runtime.task import Label
from stationkit.training.metrics import kept_rates

# Pairs of classes that say by themselves which is the signal: the second.
CONVENTIONS = (("0", "1"), ("-1", "1"), ("False", "True"))
MOST_TIED = 0.1  # of the rarer outcome's count, by which tied scores may miss an aim
ROUNDING = 1e-9  # so that 0.07 of 100 rows are 7


@dataclass(frozen=True)
class Aim:
    share: float
    of_signal: bool

    def __str__(self) -> str:
        return f"{'an efficiency' if self.of_signal else 'a background rate'} of {self.share:g}"


def trigger_aim(
    efficiency: float | None, background_rate: float | None, signal: Label | None, y: Any
) -> Aim | None:
    if efficiency is not None and background_rate is not None:
        raise StationkitError(
            "a threshold is set by an efficiency or by a background rate, not both"
        )
    if efficiency is not None:
        aim = Aim(efficiency, of_signal=True)
    elif background_rate is not None:
        aim = Aim(background_rate, of_signal=False)
    elif signal is not None:
        raise StationkitError(
            "a signal class is for a trigger; also give an efficiency or a background rate"
        )
    else:
        return None
    if not 0 < aim.share < 1:
        raise StationkitError(f"{aim} is impossible: it is a share between 0 and 1")
    if y is None:
        raise StationkitError("a trigger threshold needs the rows' labels (--label, or y)")
    return aim


def signal_position(classes: tuple[Label, ...], signal: Label | None) -> int:
    """Which of two classes a trigger keeps."""
    if signal is not None:
        position = codes(np.array([signal], object), classes)[0]
        if not np.isfinite(position):
            raise StationkitError(
                f"the signal {signal!r} is not one of the classes {listed(classes)}"
            )
        return int(position)
    for pair in CONVENTIONS:
        positions = codes(np.array(pair), classes)
        if np.isfinite(positions).all():
            return int(positions[1])
    raise StationkitError(
        f"the classes {listed(classes)} do not say which is the signal. Name the one to keep, as "
        f"--signal {classes[0]} or --signal {classes[1]} (in Python, signal=)"
    )


def set_trigger(result: Result, is_signal: Bools, aim: Aim, direction: int) -> Trigger:
    """Half of each class sets the threshold, and the other half judges it.

    `direction` is 1 if the signal has the high scores, and -1 if it has the low ones.
    """
    rng = np.random.default_rng(0)
    sets = np.zeros(len(is_signal), bool)
    for of_class in (is_signal, ~is_signal):
        sets[rng.permutation(np.flatnonzero(of_class))[::2]] = True
    _check_enough(int((is_signal == aim.of_signal).sum()), aim)
    # A flagged row is kept at any threshold.
    scores = np.where(result.status == 0, direction * result.score.astype(np.float64), np.inf)
    threshold = direction * _threshold(scores[sets], is_signal[sets], aim)
    kept = result.kept(Score(triggers=direction, threshold=threshold))
    return Trigger(threshold, str(aim), *kept_rates(kept[~sets], is_signal[~sets]))


def _check_enough(n_rows: int, aim: Aim) -> None:
    needed = 2 * ceil(1 / min(aim.share, 1 - aim.share) - ROUNDING)
    if n_rows < needed:
        raise StationkitError(
            f"{aim} needs at least {needed:,} {'signal' if aim.of_signal else 'background'} rows "
            "that the model was not trained on, half to set the threshold and half to judge it; "
            f"there are {n_rows:,}"
        )


def _threshold(scores: Floats, is_signal: Bools, aim: Aim) -> int:
    """The least score to keep. It lies midway between two that occur, clear of any rounding."""
    levels = np.unique(scores[np.isfinite(scores)])
    if not len(levels):
        raise StationkitError("every row is outside the accepted ranges, so none sets a threshold")
    thresholds = np.r_[levels[0], np.ceil((levels[:-1] + levels[1:]) / 2), levels[-1] + 1]
    aimed = scores[is_signal == aim.of_signal]
    n_kept = _count_kept(aimed, thresholds)  # falls as the threshold rises
    if aim.of_signal:
        wanted = ceil(aim.share * len(aimed) - ROUNDING)
        chosen = np.flatnonzero(n_kept >= wanted)[-1]
    else:
        wanted = floor(aim.share * len(aimed) + ROUNDING)
        chosen = np.argmax(n_kept <= wanted)
    if n_kept[-1] > wanted:
        raise StationkitError(
            f"{aim} is out of reach: {n_kept[-1] / len(aimed):.3g} of those rows are outside the "
            "accepted ranges, and a trigger keeps every such event. Widen the ranges"
        )
    # A miss within the counting error is no worse than chance, unless nothing is left to count.
    rarer = max(min(wanted, len(aimed) - wanted), 1)
    miss = abs(n_kept[chosen] - wanted)
    if miss >= rarer or miss > max(MOST_TIED * rarer, sqrt(rarer)):
        neighbour = min(chosen + 1, len(levels)) if aim.of_signal else max(chosen - 1, 0)
        points = [_working_point(scores, is_signal, thresholds[i]) for i in {chosen, neighbour}]
        raise StationkitError(
            f"no threshold gives {aim}, because too many rows have the same score. The nearest "
            f"working points are: {'; and '.join(sorted(points))}. Ask for one of those, or train "
            "a model with finer scores, such as more trees or larger leaves"
        )
    return int(thresholds[chosen])


def _count_kept(scores: Floats, thresholds: Floats) -> Ints:
    return np.asarray(len(scores) - np.searchsorted(np.sort(scores), thresholds))


def _working_point(scores: Floats, is_signal: Bools, threshold: float) -> str:
    kept = scores >= threshold
    efficiency, background = kept_rates(kept, is_signal)
    text = (
        f"efficiency {_as_option(efficiency.value, round_up=False)} at background rate "
        f"{_as_option(background.value, round_up=True)}"
    )
    if kept.all():
        return f"{text}, which keeps everything"
    return text if kept.any() else f"{text}, which keeps nothing"


def _as_option(share: float | None, round_up: bool) -> str:
    """Rounded so that, given as an option, it still chooses this working point."""
    if share is None:
        return "unknown"
    if share in (0, 1):
        return f"{share:g}"
    unit = 10.0 ** (floor(log10(min(share, 1 - share))) - 2)
    steps = ceil(share / unit - ROUNDING) if round_up else floor(share / unit + ROUNDING)
    return f"{steps * unit:.10g}"
