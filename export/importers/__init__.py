"""One importer for each source of models. All end in the same float graph."""

from typing import Any

import onnx

from stationkit.export.graph import Source
from stationkit.export.importers import onnx_model, scikit
from stationkit.export.importers.common import Fitted
from stationkit.runtime.arrays import Array


def fitted_inputs(model: Any) -> Fitted:
    """What the model recorded of its columns. An unsupported or unfitted model is refused."""
    if isinstance(model, onnx.ModelProto):
        return onnx_model.fitted_inputs(model)
    return scikit.fitted_inputs(model)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    if isinstance(model, onnx.ModelProto):
        return onnx_model.import_model(model, X, missing)
    return scikit.import_model(model, fitted, X, missing)
