"""Keras 3 models, on any back end that has an ONNX exporter."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.frameworks.keras_files import PACKAGES
from stationkit.export.frontends.frameworks.keras_files import open_file as open_file
from stationkit.export.frontends.frameworks.network import Network, named_outputs
from stationkit.export.frontends.frameworks.through_onnx import import_network
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray, plain_names

NUMBERED_NAMES = ("keras_tensor", "input_layer")  # which depend on what else a program has built
ADVICE = (
    f"Keras's exporter takes most with KERAS_BACKEND=torch, after pip install {PACKAGES}; a "
    ".keras file opens on any back end"
)


def owns(model: Any) -> bool:
    import keras

    return isinstance(model, keras.Model)


def fitted_inputs(model: Any) -> Fitted:
    _check(model)
    tensors = getattr(model, "inputs", None) or ()
    inputs = [
        InputArray(plain if x.name.startswith(NUMBERED_NAMES) else x.name, tuple(x.shape[1:]))
        for x, plain in zip(tensors, plain_names(len(tensors)), strict=True)
    ]
    if inputs and all(all(each.shape) for each in inputs):
        return Fitted.of_arrays(inputs)
    return Fitted(0, unshaped=tuple(each.name for each in inputs))


def _check(model: Any) -> None:
    import keras

    if keras.__version__.startswith("2."):
        raise StationkitError(
            f"Keras {keras.__version__} has no ONNX exporter. Save the model as an .h5 file, and "
            "export that where Keras 3 is installed"
        )
    if not model.built:
        raise StationkitError(f"the Keras model {model.name} has no weights yet; train it first")
    for layer in _layers(model):
        if getattr(layer, "stateful", False):
            raise StationkitError(
                f"the Keras layer {layer.name} is stateful, and a program keeps nothing between "
                "calls. Make its state an input and an output, with initial_state and return_state"
            )


def _layers(model: Any) -> Iterator[Any]:
    for layer in getattr(model, "layers", ()):
        yield layer
        yield from _layers(layer)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    network = Network(
        f"Keras {type(model).__name__}",
        fitted.input_arrays,
        partial(_call, model),
        partial(_write_onnx, model, fitted.input_arrays),
        ("keras",),
        ADVICE,
    )
    return import_network(network, fitted, X, missing)


def _infer(model: Any, inputs: Sequence[Any]) -> dict[str, Any]:
    import keras

    structure = getattr(model, "input", None)
    if keras.tree.is_nested(structure):
        given = keras.tree.pack_sequence_as(structure, inputs)
    else:
        given = inputs[0] if len(inputs) == 1 else list(inputs)
    result = model(given, training=False)
    names = getattr(model, "output_names", ())
    is_list = isinstance(result, list | tuple) and len(result) == len(set(names))
    return named_outputs(dict(zip(names, result, strict=True)) if is_list else result)


def _call(model: Any, inputs: Sequence[Array]) -> dict[str, Array]:
    import keras

    outputs = _infer(model, [keras.ops.convert_to_tensor(x, _dtype(model)) for x in inputs])
    return {name: np.asarray(keras.ops.convert_to_numpy(y)) for name, y in outputs.items()}


def _dtype(model: Any) -> str:
    return "float64" if any(each.dtype == "float64" for each in model.weights) else "float32"


def _write_onnx(model: Any, inputs: Sequence[InputArray], path: Path) -> None:
    import keras

    class OneRow(keras.Model):  # type: ignore[misc]
        """Each input and output has the shape [1, ...], with at least one more axis."""

        def __init__(self) -> None:
            super().__init__(name="network", dtype=_dtype(model))
            self.model = model

        def call(self, row: Sequence[Any]) -> list[Any]:
            given = [x if each.shape else x[0] for x, each in zip(row, inputs, strict=True)]
            outputs = _infer(self.model, given).values()
            return [y if len(y.shape) > 1 else keras.ops.reshape(y, (1, -1)) for y in outputs]

    shapes = [(1, *(each.shape or (1,))) for each in inputs]
    one_row = OneRow()
    one_row([keras.ops.zeros(shape, _dtype(model)) for shape in shapes])
    signature = [keras.InputSpec(_dtype(model), shape) for shape in shapes]
    one_row.export(str(path), format="onnx", verbose=False, input_signature=[signature])
