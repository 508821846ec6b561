"""Running and exporting a Keras model, for inference."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

import keras

from stationkit.export.frontends.frameworks.keras_files import PACKAGES
from stationkit.export.frontends.frameworks.network import Network, named_outputs, one_row_of
from stationkit.runtime.arrays import Array
from stationkit.runtime.input_arrays import InputArray

ADVICE = (
    f"Most layers export with KERAS_BACKEND=torch, after pip install {PACKAGES}; a .keras file "
    "opens on any back end"
)


def network_of(model: Any, inputs: tuple[InputArray, ...]) -> Network:
    return Network(
        f"Keras {type(model).__name__}",
        inputs,
        partial(_call, model),
        partial(_write_onnx, model, inputs),
        ("keras",),
        ADVICE,
    )


def layers_of(model: Any) -> Iterator[Any]:
    for layer in getattr(model, "layers", ()):
        yield layer
        yield from layers_of(layer)


def _infer(model: Any, inputs: Sequence[Any]) -> dict[str, Any]:
    structure = getattr(model, "input", None)
    if keras.tree.is_nested(structure):
        given = keras.tree.pack_sequence_as(structure, inputs)
    else:
        given = inputs[0] if len(inputs) == 1 else list(inputs)
    result = model(given, training=False)
    names = getattr(model, "output_names", ())
    if isinstance(result, dict):  # back ends differ in whether they keep its order
        result = {key: result[key] for key in sorted(result)}
    elif isinstance(result, list | tuple) and len(result) == len(set(names)):
        result = dict(zip(names, result, strict=True))
    return named_outputs(result)


def _call(model: Any, inputs: Sequence[Array]) -> dict[str, Array]:
    outputs = _infer(model, [keras.ops.convert_to_tensor(x, _dtype(model)) for x in inputs])
    return {name: keras.ops.convert_to_numpy(y) for name, y in outputs.items()}


def _dtype(model: Any) -> str:
    return "float64" if any(each.dtype == "float64" for each in model.weights) else "float32"


class _OneRow(keras.Model):  # type: ignore[misc]
    """Each input and output has at least two axes."""

    def __init__(self, model: Any, inputs: Sequence[InputArray]) -> None:
        super().__init__(name="network", dtype=_dtype(model))
        self.model = model
        self.have_axes = [bool(each.shape) for each in inputs]

    def call(self, row: Sequence[Any]) -> list[Any]:
        given = [x if has_axes else x[0] for x, has_axes in zip(row, self.have_axes, strict=True)]
        outputs = _infer(self.model, given).values()
        return [y if len(y.shape) > 1 else keras.ops.reshape(y, (1, -1)) for y in outputs]


def _write_onnx(model: Any, inputs: Sequence[InputArray], path: Path) -> None:
    one_row = _OneRow(model, inputs)
    example = [keras.ops.zeros(one_row_of(each), _dtype(model)) for each in inputs]
    one_row(example)
    if keras.backend.backend() == "torch":
        from stationkit.export.frontends.frameworks.torch_network import export

        # Keras calls the same exporters, but where one refuses a branch it traces one side.
        export(one_row, (example,), path)
        return
    signature = [keras.InputSpec(_dtype(model), one_row_of(each)) for each in inputs]
    with _statistics_as_arrays(model):
        one_row.export(str(path), format="onnx", verbose=False, input_signature=[signature])


@contextmanager
def _statistics_as_arrays(model: Any) -> Iterator[None]:
    """tf2onnx would drop a Normalization layer's tensors, and ask for them as inputs."""
    layers = [each for each in layers_of(model) if isinstance(each, keras.layers.Normalization)]
    with ExitStack() as undo:
        for layer, name in product(layers, ("mean", "variance")):
            undo.callback(setattr, layer, name, getattr(layer, name))
            setattr(layer, name, keras.ops.convert_to_numpy(getattr(layer, name)))
        yield
