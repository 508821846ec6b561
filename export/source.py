"""What a front end gives the compiler."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from stationkit.export.graph import FloatGraph
from stationkit.runtime.arrays import Array, Bools, Floats
from stationkit.runtime.task import Task


@dataclass(frozen=True, eq=False)
class TrainingRows:
    """What a model shows of its having been trained on some rows."""

    rows: Bools | None = None  # which ones it was trained on, if it records that
    evidence: str = ""  # otherwise, why it must have seen many of them. Empty if it is not known.

    def fresh(self, n_rows: int) -> Bools:
        """The rows that it is not known to be trained on."""
        return np.ones(n_rows, bool) if self.rows is None else ~self.rows


@dataclass(frozen=True, eq=False)
class Source:
    """An imported model: its graph, and the original to hold the graph to."""

    graph: FloatGraph
    task: Task
    description: str  # such as "StandardScaler > MLPClassifier(11-6-1, logistic)"
    # The original's outputs, float64 [rows, outputs], for rows in the calibration rows' dtype.
    predict: Callable[[Array], Floats]
    # The serialised float ONNX model, not yet checked. Raises StationkitError with the reason.
    convert: Callable[[], bytes]
    libraries: tuple[str, ...]  # the distributions whose versions belong in the manifest
    # For rows and their labels: [rows, targets], as values or as positions among the classes.
    find_training_rows: Callable[[Array, Floats], TrainingRows] = lambda _X, _y: TrainingRows()

    @property
    def gives_probabilities(self) -> bool:
        """A file that ends in sigmoids gives them, though it does not say so."""
        return self.task.outputs == "probability" or self.graph.ends_in_sigmoid
