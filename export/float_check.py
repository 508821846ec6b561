"""Whether a float ONNX model stands for the original. Export and verify both ask."""

from typing import Any

import numpy as np

from stationkit.export import sessions
from stationkit.export.fidelity import FidelityCheck
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import CheckFailedError, first_line
from stationkit.runtime.manifest import Errors
from stationkit.runtime.task import Task

FEWEST_ROWS = 20  # of a class, for the labels of most of them to tell anything


def float_outputs(model: bytes, X: Array, task: Task, n_outputs: int) -> Floats:
    """Raises CheckFailedError unless it runs, with outputs and labels of the original's kind."""
    try:
        runner = sessions.session(model)
        outputs = sessions.last_output(runner, X).astype(np.float64)
        labels = _labels(runner, X)
    except Exception as error:  # onnxruntime's errors share no base class
        raise CheckFailedError(f"it does not run: {first_line(error)}") from error
    if outputs.shape[1] != n_outputs:
        raise CheckFailedError(f"it gives {outputs.shape[1]} outputs, and the original {n_outputs}")
    if labels is not None and task.classes and not _names_the_classes(labels, outputs, task):
        raise CheckFailedError("its labels are not those of the original")
    return outputs


def float_errors(model: bytes, fidelity: FidelityCheck) -> Errors:
    """Raises CheckFailedError beyond the tolerance. Few converters keep small values' digits."""
    n_outputs = fidelity.held_out.outputs.shape[1]
    outputs = float_outputs(model, fidelity.rows, fidelity.rules.task, n_outputs)
    errors = fidelity.errors(outputs, in_float32=True)
    if errors.worst > fidelity.rules.tolerance:
        raise CheckFailedError(f"it disagrees with the original, by {errors}")
    return errors


def _labels(runner: Any, X: Array) -> Array | None:
    for position, output in enumerate(runner.get_outputs()):
        if output.type.startswith(("tensor(int", "tensor(string", "tensor(bool")):
            return sessions.output_at(position, runner, X)[:, 0]
    return None


def _names_the_classes(labels: Array, outputs: Floats, task: Task) -> bool:
    """By name, or as XGBoost does by position. Near a tie, libraries differ in their choice."""
    positions = task.positions(outputs)[:, 0]
    usual = {}
    for position in np.flatnonzero(np.bincount(positions) >= FEWEST_ROWS).tolist():
        names, counts = np.unique(labels[positions == position], return_counts=True)
        usual[position] = names.tolist()[counts.argmax()]
    by_name = all(label in (task.classes[i], str(task.classes[i])) for i, label in usual.items())
    return by_name or all(label == i for i, label in usual.items())
