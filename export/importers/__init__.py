"""One importer for each source of models. All end in the same float graph."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import onnx
from xgboost.core import XGBoostError

from stationkit.export.importers import onnx_model, scikit
from stationkit.export.importers.common import Fitted
from stationkit.export.importers.structure import MalformedError
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line


@contextmanager
def _naming_damage() -> Iterator[None]:
    """XGBoost finds some faults of a file only when it first uses the model."""
    try:
        yield
    except (MalformedError, XGBoostError, UnicodeDecodeError) as error:
        raise StationkitError(f"the model is damaged: {first_line(error)}") from error


@_naming_damage()
def fitted_inputs(model: Any) -> Fitted:
    """What the model recorded of its columns. An unsupported or unfitted model is refused."""
    if isinstance(model, onnx.ModelProto):
        return onnx_model.fitted_inputs(model)
    return scikit.fitted_inputs(model)


@_naming_damage()
def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    if isinstance(model, onnx.ModelProto):
        return onnx_model.import_model(model, X, missing)
    return scikit.import_model(model, fitted, X, missing)
