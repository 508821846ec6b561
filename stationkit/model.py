"""An exported model, run on the host exactly as a station runs it."""

import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from types import MethodType
from typing import Any

import numpy as np

from stationkit.data.columns import Wanted
from stationkit.data.inputs import arrays_text
from stationkit.data.rows import as_rows
from stationkit.runtime import bundle as bundles
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import Manifest
from stationkit.runtime.native import Engine
from stationkit.runtime.reference import Result

_FLOAT32, _FLOAT64 = np.dtype(np.float32), np.dtype(np.float64)


class NotOfferedError(StationkitError, AttributeError):
    """This kind of model has no such method, so `hasattr` says no."""


def _offered_if(applies: Callable[["Model"], bool]) -> Callable[[Callable[..., Any]], Any]:
    """scikit-learn's metrics pick a method by `hasattr`."""

    def decorate(method: Callable[..., Any]) -> property:
        def bind(model: "Model") -> MethodType:
            if not applies(model):
                raise NotOfferedError(f"{model.manifest.description} has no {method.__name__}")
            return MethodType(method, model)

        return property(bind, doc=method.__doc__)

    return decorate


def load(name: str | os.PathLike[str]) -> "Model":
    """Open a bundle's folder, or a shipped model such as "castor"."""
    return Model(bundles.read(bundles.locate(os.fspath(name))))


class Model:
    """An integer program with scikit-learn's prediction methods.

    Rows are an array or a DataFrame, whose columns match by name. An array is flat, or has the
    shape of the model's input; several inputs are a mapping by name, or a tuple. Threads may share
    a model.
    """

    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.n_features_in_ = bundle.program.n_columns
        self._task = bundle.manifest.task
        self._wanted = Wanted.by(bundle.manifest)
        inputs = bundle.manifest.inputs
        self._row_shapes: list[tuple[int, ...]] = [(self.n_features_in_,)]
        if len(inputs) == 1:
            self._row_shapes.append(inputs[0].shape)

    @property
    def manifest(self) -> Manifest:
        return self.bundle.manifest

    def predict(self, X: Any) -> Array:
        """Values or class labels. A flagged row raises StationkitError."""
        if self._task.by_score:
            result = self._valid_result(X)
            return self._task.predictions(result.outputs, result.score)
        return self._task.predictions(self._outputs(X))

    @_offered_if(lambda model: model._task.outputs == "probability")
    def predict_proba(self, X: Any) -> Any:
        """Class probabilities: for several targets, a list with an array for each."""
        return self._task.by_group(self._outputs(X)) if self._task.groups else self._outputs(X)

    @_offered_if(
        lambda model: model._task.outputs == "decision" or bool(model.bundle.program.score.value)
    )
    def decision_function(self, X: Any) -> Floats:
        """The original's scores. If it gives probabilities, the score before their link."""
        if self._task.outputs != "decision" and (name := self.bundle.program.score.value):
            return self._valid_result(X).score * self.manifest.step(name).step[0]
        outputs = self._outputs(X)
        return outputs[:, 0].astype(np.float64) if outputs.shape[1] == 1 else outputs

    def run(self, X: Any) -> tuple[Floats, Ints]:
        """What the C returns: float32 outputs, NaN where flagged, and each row's status."""
        result = self.result(X)
        return result.outputs, result.status

    def trigger(self, X: Any) -> Bools:
        """Whether a station keeps each event: as `manifest.trigger.signal`, or as flagged."""
        score = self.bundle.program.score
        if not score.triggers:
            raise StationkitError(
                "the model has no threshold; export it with an efficiency or a background rate"
            )
        return self.result(X).kept(score)

    def result(self, X: Any) -> Result:
        """Outputs, status and the integer score."""
        return self.engine.run(as_rows(X, self._wanted))

    def score(self, X: Any, y: Any) -> float:
        """Accuracy or R², as in scikit-learn."""
        from sklearn import metrics

        measure = metrics.r2_score if self._task.outputs == "value" else metrics.accuracy_score
        return float(measure(y, self.predict(X)))

    def save(self, folder: str | os.PathLike[str], *, arduino: bool = False) -> None:
        """Write the bundle. An older bundle there is replaced; any other folder is refused."""
        from stationkit.saving import save

        save(self.bundle, Path(folder), arduino=arduino)

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.bundle.program)

    def _outputs(self, X: Any) -> Floats:
        ready = (
            type(X) is np.ndarray
            and (X.dtype is _FLOAT32 or X.dtype is _FLOAT64)
            and X.shape[1:] in self._row_shapes
            and X.flags.c_contiguous
        )
        outputs = self.engine.valid_outputs(X if ready else as_rows(X, self._wanted))
        return self._valid_result(X).outputs if outputs is None else outputs

    def _valid_result(self, X: Any) -> Result:
        rows = as_rows(X, self._wanted)
        result = self.engine.run(rows)
        if len(flagged := np.flatnonzero(result.status)):
            row = flagged[0]
            more = f" ({len(flagged)} rows are flagged)" if len(flagged) > 1 else ""
            cause = self.explain(int(result.status[row]), rows[row])
            raise StationkitError(
                f"row {row}: {cause}{more}. `run` gives each row's status instead"
            )
        return result

    def explain(self, status: int, row: Array) -> str:
        """Why a row has this status."""
        return self.manifest.explain(status, np.ravel(row))

    @property
    def classes_(self) -> Array:
        if not self._task.classes:
            raise NotOfferedError("the model has no single set of classes")
        return self._task.class_array

    @property
    def feature_names_in_(self) -> Array:
        if not self.manifest.named:
            raise NotOfferedError("the model's features have no names")
        return np.array(self.manifest.feature_names, object)

    def __sklearn_tags__(self) -> Any:
        from sklearn import dummy

        stand_in = dummy.DummyRegressor if self._task.outputs == "value" else dummy.DummyClassifier
        return stand_in().__sklearn_tags__()

    def __reduce__(self) -> tuple[type["Model"], tuple[Bundle]]:
        return Model, (self.bundle,)

    def __repr__(self) -> str:
        manifest = self.manifest
        error = max(manifest.errors.worst, manifest.budget.deviation if manifest.budget else 0)
        keeps = f"; keeps class {manifest.trigger.signal}" if manifest.trigger else ""
        takes = arrays_text(manifest.inputs) or f"{self.n_features_in_} features"
        return (
            f"<stationkit.Model {manifest.name or '(unnamed)'}: {manifest.description}; "
            f"{takes}, {len(manifest.outputs)} outputs, "
            f"error {error:.2g} of the spread{keeps}>"
        )
