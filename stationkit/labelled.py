"""What labels add to a bundle: metrics, and a trigger threshold."""

from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np

from stationkit.data.columns import codes
from stationkit.export.fidelity import changed_decisions
from stationkit.export.graph import FloatGraph
from stationkit.export.passes.simplify import simplify
from stationkit.export.pipeline import Exported
from stationkit.export.source import Source, TrainingRows
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.manifest import JudgedOn
from stationkit.runtime.native import Engine
from stationkit.runtime.task import Label, Task
from stationkit.training.metrics import summary
from stationkit.trigger import Aim, set_trigger

NOT_BINARY = "only a binary classifier has a trigger threshold"
ROWS_PER_WEIGHT = 20


def encode(y: Any, task: Task, n_rows: int) -> Floats:
    """Labels as [rows, targets]: values, or positions among the classes."""
    values = np.asarray(y)
    if values.shape[:1] != (n_rows,):
        raise StationkitError(f"there are {n_rows} rows, and labels of the shape {values.shape}")
    values = values.reshape(n_rows, -1)
    if task.groups or task.classes:
        groups = task.groups or (task.classes,)
        if values.shape[1] != len(groups):
            raise StationkitError(
                f"the model has {len(groups)} targets, and the labels {values.shape[1]}"
            )
        values = values if isinstance(groups[0][0], bool) else _truths_as_integers(values)
        encoded = np.column_stack(
            [codes(column, classes) for column, classes in zip(values.T, groups, strict=True)]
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


def with_metrics(exported: Exported, X: Array, labels: Floats, training: TrainingRows) -> Bundle:
    """Rows that the model is known to be trained on count for nothing."""
    bundle, task = exported.bundle, exported.bundle.manifest.task
    n_outputs = bundle.program.output.n_out
    if task.outputs == "value" and labels.shape[1] not in (1, n_outputs):
        raise StationkitError(
            f"the model has {n_outputs} outputs, and the labels {labels.shape[1]}"
        )
    is_fresh = _fresh_rows(exported, training, len(X))
    counted = is_fresh[exported.held_out]
    rows = exported.held_out[counted]
    metrics = {
        "original": summary(task, labels[rows], exported.original[counted]),
        "program": summary(task, labels[rows], Engine(bundle.program).run(X[rows]).outputs),
    }
    stored = exported.golden[: len(bundle.golden.held_out)]
    golden = replace(
        bundle.golden, labels=labels[stored], learned=np.flatnonzero(~is_fresh[stored])
    )
    return replace(bundle, golden=golden).with_manifest(
        metrics=metrics, judged_on=_judged_on(training)
    )


def _fresh_rows(exported: Exported, training: TrainingRows, n_rows: int) -> Bools:
    """The rows that neither the original nor a budget's replacement is known to have learned."""
    is_fresh = training.fresh(n_rows)
    is_fresh[exported.learned] = False
    return is_fresh


def _judged_on(training: TrainingRows) -> JudgedOn:
    if training.evidence:
        return "training"
    return "unknown" if training.rows is None else "fresh"


def trigger_classes(source: Source, labels: Floats, training: TrainingRows) -> tuple[Label, ...]:
    """The two classes that a trigger could tell apart. This refuses what it can before any work."""
    task = source.task
    is_yes_or_no = task.outputs == "value" and np.isin(labels, (0, 1)).all()
    if labels.shape[1] > 1 or not (task.is_binary or is_yes_or_no):
        raise StationkitError(NOT_BINARY)
    if training.evidence and _can_memorise(source.graph, len(labels)):
        raise StationkitError(
            f"the model was trained on these rows: {training.evidence}. A threshold set on them "
            "would miss its aim on new events, so give rows that it was not trained on"
        )
    return task.trigger_classes


def _can_memorise(graph: FloatGraph, n_rows: int) -> bool:
    """A few weights for many rows can flatter them only a little."""
    n_parameters = sum(node.op.n_parameters for node in simplify(graph).nodes)
    return n_parameters * ROWS_PER_WEIGHT > n_rows


def with_trigger(
    exported: Exported, X: Array, labels: Floats, training: TrainingRows, aim: Aim, signal: int
) -> Bundle:
    """`signal` is the position of the class to keep."""
    bundle, manifest = exported.bundle, exported.bundle.manifest
    if not bundle.program.score.value:
        raise StationkitError(NOT_BINARY)
    is_fresh = _fresh_rows(exported, training, len(X))
    engine, direction = Engine(bundle.program), 1 if signal else -1
    trigger = set_trigger(engine.run(X[is_fresh]), labels[is_fresh, 0] == signal, aim, direction)
    trigger = replace(
        trigger,
        signal=manifest.task.trigger_classes[signal],
        cut=_cut(exported, trigger.threshold, direction),
    )
    score = replace(bundle.program.score, triggers=direction, threshold=trigger.threshold)
    changed = changed_decisions(trigger, score, engine.run(X[exported.held_out]), exported.original)
    assert manifest.deviation is not None
    return replace(bundle, program=replace(bundle.program, score=score)).with_manifest(
        trigger=trigger, deviation=replace(manifest.deviation, changed_decisions=changed)
    )


def _cut(exported: Exported, threshold: int, direction: int) -> float | None:
    """The last output midway between the last score that is kept and the first that is not."""
    bundle = exported.bundle
    step = bundle.manifest.step(bundle.program.score.value).step[0]
    kept, dropped = exported.link(step * np.array([[threshold], [threshold - direction]]))[:, -1]
    # Where the outputs are flat, as a hinge's are, they do not show the original's decision.
    return None if kept == dropped else float(kept + dropped) / 2
