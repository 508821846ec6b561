"""Keras 3 models, on any back end that has an ONNX exporter. Keras is imported only for one."""

from typing import Any

from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.frameworks.keras_files import open_file as open_file
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray, plain_names

NUMBERED_NAMES = ("keras_tensor", "input_layer")  # which depend on what else a program has built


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

    from stationkit.export.frontends.frameworks.keras_network import layers_of

    if keras.__version__.startswith("2."):
        raise StationkitError(
            f"Keras {keras.__version__} has no ONNX exporter. Save the model as an .h5 file, and "
            "export that where Keras 3 is installed"
        )
    if not model.built:
        raise StationkitError(f"the Keras model {model.name} has no weights yet; train it first")
    for layer in layers_of(model):
        if getattr(layer, "stateful", False):
            raise StationkitError(
                f"the Keras layer {layer.name} is stateful, and a program keeps nothing between "
                "calls. Make its state an input and an output, with initial_state and return_state"
            )


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    from stationkit.export.frontends.frameworks.keras_network import network_of
    from stationkit.export.frontends.frameworks.through_onnx import import_network

    return import_network(network_of(model, fitted.input_arrays), fitted, X, missing)
