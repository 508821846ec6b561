"""What labels add to a bundle: metrics, and a trigger threshold."""

from dataclasses import dataclass, replace
from math import ceil, floor
from numbers import Real
from typing import Any

import numpy as np

from stationkit.data.columns import codes, listed
from stationkit.export.pipeline import Exported
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import Trigger
from stationkit.runtime.native import Engine
from stationkit.runtime.reference import Result
from stationkit.runtime.task import Task
from stationkit.training.metrics import kept_rates, summary


@dataclass(frozen=True)
class Aim:
    share: float
    of_signal: bool

    def __str__(self) -> str:
        return f"{'an efficiency' if self.of_signal else 'a background rate'} of {self.share:g}"


def trigger_aim(efficiency: float | None, background_rate: float | None, y: Any) -> Aim | None:
    aims = [
        Aim(share, of_signal)
        for share, of_signal in ((efficiency, True), (background_rate, False))
        if share is not None
    ]
    if len(aims) > 1:
        raise StationkitError(
            "a threshold is set by an efficiency or by a background rate, not both"
        )
    for aim in aims:
        if not 0 < aim.share < 1:
            raise StationkitError(f"{aim} is impossible: it is a share between 0 and 1")
        if y is None:
            raise StationkitError("a trigger threshold needs the rows' labels (--label, or y)")
    return aims[0] if aims else None


def encode(y: Any, task: Task, n_rows: int) -> Floats:
    """Labels as [rows, targets]: values, or positions among the classes."""
    values = np.asarray(y)
    if values.shape[:1] != (n_rows,):
        raise StationkitError(f"there are {n_rows} rows, and labels of the shape {values.shape}")
    values = values.reshape(n_rows, -1)
    if groups := task.groups or (task.classes,) * bool(task.classes):
        if values.shape[1] != len(groups):
            raise StationkitError(
                f"the model has {len(groups)} targets, and the labels {values.shape[1]}"
            )
        values = values if isinstance(groups[0][0], bool) else _truths_as_integers(values)
        encoded = np.column_stack(
            [codes(own, classes) for own, classes in zip(values.T, groups, strict=True)]
        )
        expected = f"one of the classes {listed(groups[0])}"
    else:
        encoded = _numbers(values)
        expected = "a finite number"
    if len(wrong := np.argwhere(~np.isfinite(encoded))):
        raise StationkitError(
            f"the label {values.item(*wrong[0])!r} of row {wrong[0][0]} (from 0) is not {expected}"
        )
    return encoded


def _truths_as_integers(values: Array) -> Array:
    if values.dtype.kind != "O":
        return values.astype(int) if values.dtype.kind == "b" else values
    cells = (int(each) if isinstance(each, bool | np.bool_) else each for each in values.flat)
    return np.fromiter(cells, object).reshape(values.shape)


def _numbers(values: Array) -> Floats:
    """NaN for whatever is no number."""
    if values.dtype.kind in "biuf":
        return values.astype(np.float64)
    numbers = [each if isinstance(each, Real | np.bool_) else np.nan for each in values.flat]
    return np.array(numbers, np.float64).reshape(values.shape)


def judge(exported: Exported, X: Array, labels: Floats, aim: Aim | None) -> Bundle:
    bundle, held_out = exported.bundle, exported.held_out
    task, result = bundle.manifest.task, Engine(bundle.program).run(X)
    if task.outputs == "value" and labels.shape[1] not in (1, result.outputs.shape[1]):
        raise StationkitError(
            f"the model has {result.outputs.shape[1]} outputs, and the labels {labels.shape[1]}"
        )
    metrics = {
        "original": summary(task, labels[held_out], exported.original),
        "program": summary(task, labels[held_out], result.outputs[held_out]),
    }
    golden = replace(bundle.golden, labels=labels[exported.golden[: len(bundle.golden.held_out)]])
    bundle = replace(bundle, golden=golden).with_manifest(metrics=metrics)
    if aim is None:
        return bundle
    if not bundle.program.score.layers or not np.isin(labels, (0, 1)).all():
        raise StationkitError("only a binary classifier has a trigger threshold")
    trigger = set_trigger(result, labels[:, 0] == 1, aim)
    score = p.Score(bundle.program.score.layers, 1, trigger.threshold)
    return replace(bundle, program=replace(bundle.program, score=score)).with_manifest(
        trigger=trigger
    )


def set_trigger(result: Result, is_signal: Bools, aim: Aim) -> Trigger:
    """Half of each class sets the threshold, and the other half judges it."""
    rng, sets = np.random.default_rng(0), np.zeros(len(is_signal), bool)
    for own in (is_signal, ~is_signal):
        sets[rng.permutation(np.flatnonzero(own))[::2]] = True
    scores = np.sort(result.score[sets & (is_signal == aim.of_signal)])[::-1]
    rarer = min(aim.share, 1 - aim.share)
    if len(scores) * rarer < 1 - 1e-9:
        kind = "signal" if aim.of_signal else "background"
        raise StationkitError(
            f"{aim} needs at least {2 * ceil(1 / rarer - 1e-9):,} {kind} rows, half to set the "
            f"threshold and half to judge it; there are {(is_signal == aim.of_signal).sum():,}"
        )
    if aim.of_signal:
        threshold = int(scores[ceil(aim.share * len(scores) - 1e-9) - 1])
    else:
        threshold = int(scores[floor(aim.share * len(scores) + 1e-9)]) + 1
    return Trigger(
        threshold,
        str(aim),
        *kept_rates(result.kept(p.Score(1, 1, threshold))[~sets], is_signal[~sets]),
    )
