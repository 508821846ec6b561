"""The graph from a framework's ONNX file, with the framework itself as the original."""

import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.passes.common import ClearMetadataAndDocStringPass, NameFixPass

from stationkit.export.frontends import onnx as onnx_front_end
from stationkit.export.frontends.base import Fitted, refuse_missing
from stationkit.export.frontends.frameworks.network import (
    Network,
    Predict,
    check_rows_stand_alone,
    output_names,
    predictor,
)
from stationkit.export.frontends.libraries import root_cause, silently
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError

PROBE_ROWS = 8


def import_network(network: Network, fitted: Fitted, X: Array, missing: float | None) -> Source:
    refuse_missing(missing)
    probe = X[np.linspace(0, len(X) - 1, PROBE_ROWS, dtype=int)]
    with silently():
        names = output_names(network, probe)
        predict = predictor(network, probe)
        check_rows_stand_alone(network, predict, probe)
        file = _export(network, names)
    try:
        onnx_front_end.fitted_inputs(file)  # which refuses unknown operators
        source = onnx_front_end.import_model(file, fitted, X, None)
    except StationkitError as error:
        raise StationkitError(f"in the ONNX of {network.description}: {error}") from error
    if source.task.outputs == "probability":
        predict = _probabilities(predict, source.graph.result.size, probe)
    libraries = (*network.libraries, *source.libraries)
    return replace(source, description=network.description, predict=predict, libraries=libraries)


def _probabilities(predict: Predict, count: int, probe: Array) -> Predict:
    """A classifier's program gives no logarithms, and of two classes it may give the second."""
    are_logarithms = (predict(probe) < 0).any()

    def probabilities(X: Array) -> Floats:
        y = predict(X)[:, -count:]
        return np.exp(y) if are_logarithms else y

    return probabilities


def _export(network: Network, outputs: Sequence[str]) -> onnx.ModelProto:
    try:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "network.onnx")
            network.write_onnx(path)
            file = onnx.load(path)
        onnx.checker.check_model(file)
        return _named(file, [each.name for each in network.inputs], outputs)
    except Exception as error:  # exporters share no base class
        raise StationkitError(
            f"{network.description} cannot be written as ONNX: {root_cause(error)}. "
            f"{network.advice}"
        ) from error


def _named(file: onnx.ModelProto, inputs: Sequence[str], outputs: Sequence[str]) -> onnx.ModelProto:
    """With the user's names, and without the exporter's notes, which hold the user's paths."""
    model = ir.from_proto(file)
    ends = [*model.graph.inputs, *model.graph.outputs]
    if len(ends) != len(inputs) + len(outputs):
        raise ValueError(
            f"the exporter wrote {len(model.graph.inputs)} inputs and {len(model.graph.outputs)} "
            f"outputs, in place of {len(inputs)} and {len(outputs)}"
        )
    for value, name in zip(ends, [*inputs, *outputs], strict=True):
        value.name = name
    ir.passes.Sequential(NameFixPass(), ClearMetadataAndDocStringPass())(model)
    return ir.to_proto(model)
