"""Running and exporting a copy of a PyTorch module. The user's own is never called or changed."""

import copy
from collections.abc import Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from stationkit.export.frontends.frameworks.network import Network, named_outputs, one_row_of
from stationkit.export.frontends.libraries import root_cause, silently
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray

ADVICE = "Its forward() must be tensor operations, and must not branch on their values"


def network_of(model: Any, inputs: tuple[InputArray, ...]) -> Network:
    description = f"PyTorch {getattr(model, 'original_name', type(model).__name__)}"
    try:
        with silently():
            module = _for_inference(model)
    except Exception as error:  # whatever its attributes raise
        raise StationkitError(
            f"{description} cannot be copied: {root_cause(error)}. Remove that attribute"
        ) from error
    return Network(
        description,
        inputs,
        partial(_call, module),
        partial(_write_onnx, module, inputs),
        ("torch",),
        ADVICE,
    )


def _for_inference(model: Any) -> Any:
    if isinstance(model, torch.export.ExportedProgram):
        return _copy(model.module()).cpu()  # its mode was fixed when it was exported
    return _copy(model).cpu().eval()


def _copy(module: Any) -> Any:
    """deepcopy refuses computed tensors, such as those that pruning and weight_norm leave."""
    held = [each for part in module.modules() for each in vars(part).values()]
    computed = [each for each in held if torch.is_tensor(each) and not each.is_leaf]
    return copy.deepcopy(module, {id(each): each.detach().clone() for each in computed})


def _call(module: Any, inputs: Sequence[Array]) -> dict[str, Array]:
    stored = [*module.parameters(), *module.buffers()]
    dtype = next((each.dtype for each in stored if each.is_floating_point()), torch.float32)
    with torch.no_grad():
        outputs = named_outputs(module(*(torch.from_numpy(x).to(dtype) for x in inputs)))
    return {
        name: (y.double() if y.is_floating_point() else y).numpy() for name, y in outputs.items()
    }


class _OneRow(torch.nn.Module):  # type: ignore[misc]
    """Each input and output has the shape [1, ...], with at least one more axis."""

    def __init__(self, module: Any, inputs: Sequence[InputArray]) -> None:
        super().__init__()
        self.module = module
        self.shapes = [each.shape for each in inputs]

    def forward(self, *inputs: Any) -> tuple[Any, ...]:
        given = [x if shape else x.reshape(1) for x, shape in zip(inputs, self.shapes, strict=True)]
        outputs = named_outputs(self.module(*given)).values()
        return tuple(y if y.ndim > 1 and y.shape[0] == 1 else y.reshape(1, -1) for y in outputs)


def _write_onnx(module: Any, inputs: Sequence[InputArray], path: Path) -> None:
    """In float32, since onnxruntime lacks most operators in the other types."""
    one_row = _OneRow(_copy(module).float(), inputs)
    export(one_row, tuple(torch.zeros(one_row_of(each)) for each in inputs), path)


def export(module: Any, example: tuple[Any, ...], path: Path) -> None:
    """The newer of PyTorch's two exporters needs onnxscript, and does not read TorchScript."""
    module.training = False
    if any(isinstance(part, torch.jit.ScriptModule) for part in module.modules()):
        module = torch.jit.trace(module, example)
    elif find_spec("onnxscript"):
        torch.onnx.export(module, example, path, dynamo=True, verbose=False)
        return
    else:
        torch.export.export(module, example)  # refuses a branch, of which a trace takes one side
    as_it_is = torch.onnx.TrainingMode.PRESERVE
    torch.onnx.export(module, example, path, dynamo=False, training=as_it_is)
