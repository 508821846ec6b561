"""PyTorch modules and their files. Nothing here imports PyTorch before a file is trusted."""

import inspect
import zipfile
from pathlib import Path, PurePosixPath
from typing import Any

from stationkit.export.frontends.base import Fitted, needs_trust
from stationkit.export.frontends.libraries import imported, root_cause, silently
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray

OLD_START = b"\x80\x02\x8a\nl\xfc\x9cF\xf9 j\xa8P\x19"  # its magic number, pickled
SAVE_WHOLE = "Save the module with torch.export.save, or pass it to stationkit.compile in Python"


def owns(model: Any) -> bool:
    import torch

    return isinstance(model, torch.nn.Module | torch.export.ExportedProgram)


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    members, pickled = _contents(path)
    if "archive_format" not in members and not pickled:
        return None
    if not (members & {"archive_format", "constants.pkl"} or b"_modules" in pickled):
        raise StationkitError(
            f"{path} is a PyTorch checkpoint: weights alone do not say what to compute. Load them "
            f"into their module. {SAVE_WHOLE}"
        )
    if not trust_pickle:
        raise needs_trust(path, "a PyTorch model")
    torch = imported("torch", path, "torch")
    try:
        with silently():
            model = _load(torch, path, members)
    except (AttributeError, ImportError) as error:
        raise StationkitError(
            f"{path} needs the Python code of its classes: {root_cause(error)}. {SAVE_WHOLE}"
        ) from error
    if not owns(model):
        raise StationkitError(f"{path} holds no module, but a {type(model).__name__}. {SAVE_WHOLE}")
    return model


def _contents(path: Path) -> tuple[set[str], bytes]:
    """The names in its archive, and its pickle. Before release 1.6, it was only pickles."""
    with path.open("rb") as file:
        if (start := file.read(len(OLD_START))) == OLD_START:
            return set(), file.read()
    if not start.startswith(b"PK"):
        return set(), b""
    with zipfile.ZipFile(path) as archive:
        names = {PurePosixPath(name).name: name for name in archive.namelist()}
        return set(names), archive.read(names["data.pkl"]) if "data.pkl" in names else b""


def _load(torch: Any, path: Path, members: set[str]) -> Any:
    with path.open("rb") as file:  # by its content, whatever its name
        if "archive_format" in members:
            return torch.export.load(file)
        if "constants.pkl" in members:
            return torch.jit.load(file, map_location="cpu")
        return torch.load(file, map_location="cpu", weights_only=False)


def fitted_inputs(model: Any) -> Fitted:
    """Only an exported program knows its shapes."""
    if not hasattr(model, "forward"):
        return Fitted.of_arrays(_program_inputs(model))
    return Fitted(0, unshaped=_required_arguments(model.forward))


def _program_inputs(program: Any) -> list[InputArray]:
    examples = {node.name: node.meta.get("val") for node in program.graph.nodes}
    inputs = []
    for name in program.graph_signature.user_inputs:
        shape = tuple(getattr(examples.get(name), "shape", ()))
        is_fixed = [isinstance(size, int) for size in shape]
        if not shape or not all(is_fixed[1:]) or (is_fixed[0] and shape[0] != 1):
            raise StationkitError(
                f"the exported program's input {name} has the shape {list(shape)}. Export it for "
                "one row or for a dynamic number, with all other sizes fixed"
            )
        inputs.append(InputArray(name, shape[1:]))
    return inputs


def _required_arguments(forward: Any) -> tuple[str, ...]:
    """Empty if the rows must also say how many inputs there are."""
    if hasattr(forward, "schema"):  # TorchScript
        arguments = forward.schema.arguments[1:]
        return tuple(each.name for each in arguments if not each.has_default_value())
    return tuple(
        each.name
        for each in inspect.signature(forward).parameters.values()
        if each.kind <= each.POSITIONAL_OR_KEYWORD and each.default is each.empty
    )


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    from stationkit.export.frontends.frameworks.through_onnx import import_network
    from stationkit.export.frontends.frameworks.torch_network import network_of

    return import_network(network_of(model, fitted.input_arrays), fitted, X, missing)
