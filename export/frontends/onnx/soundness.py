"""Why a file cannot be read or run. Only one that breaks the standard is called damaged."""

import re
from collections.abc import Callable
from functools import cache

import onnx
import onnxruntime
from onnx import external_data_helper, helper

from stationkit.export import sessions
from stationkit.export.frontends.base import MalformedError, require, unsupported
from stationkit.runtime.errors import StationkitError, first_line

ML = "ai.onnx.ml"
NEWEST_IN_ONNX = {"ai.onnx": onnx.defs.onnx_opset_version(), ML: onnx.defs.onnx_ml_opset_version()}
# Every supported onnxruntime takes these.
USUAL_OPSETS = {"ai.onnx": 21, ML: 5}
USUAL_IR_VERSION = 10
# Before the cause, onnxruntime gives a status, and often a C++ file and signature.
PREAMBLE = re.compile(r"^\S+ : \d+ : (.*\.(h|cc):\d+ .*?\)( const)?( \[with .*?\])? )?")
LONGEST_CAUSE = 200


def check_versions(file: onnx.ModelProto) -> None:
    """onnxruntime gets a copy with an older IR version, so it is enough if onnx knows that."""
    if file.ir_version > onnx.IR_VERSION:
        newest = max(onnx.IR_VERSION, _newest_ir_version())
        _check_version("IR version", file.ir_version, newest, "onnx")
    require(file.opset_import or file.ir_version < 3, "it names no opset, as if cut short")
    for domain, opset in _opsets(file):
        if opset > USUAL_OPSETS[domain]:
            _check_version(f"{domain} opset", opset, _newest_opset(domain), "onnxruntime")


def _opsets(file: onnx.ModelProto) -> list[tuple[str, int]]:
    named = [(each.domain or "ai.onnx", each.version) for each in file.opset_import]
    return [(domain, opset) for domain, opset in named if domain in USUAL_OPSETS]


def _check_version(what: str, given: int, newest: int, library: str) -> None:
    if given > newest:
        installed = onnx.__version__ if library == "onnx" else onnxruntime.__version__
        raise StationkitError(
            f"the ONNX model has {what} {given}, and {library} {installed} takes up to {newest}. "
            f"Upgrade {library}, or export the model with {what} {newest} or older"
        )


@cache
def _newest_opset(domain: str) -> int:
    return _last(USUAL_OPSETS[domain], lambda opset: _loads(USUAL_IR_VERSION, {domain: opset}))


@cache
def _newest_ir_version() -> int:
    return _last(USUAL_IR_VERSION, lambda ir_version: _loads(ir_version, {}))


def _last(first: int, holds: Callable[[int], bool]) -> int:
    return next((n for n in range(first, first + 100) if not holds(n + 1)), first + 100)


def _loads(ir_version: int, opsets: dict[str, int]) -> bool:
    """onnxruntime does not state its limits, so it is shown a model that does nothing."""
    x = helper.make_tensor_value_info("x", onnx.TensorProto.FLOAT, [1])
    opsets = USUAL_OPSETS | opsets
    imports = [helper.make_opsetid("", opsets["ai.onnx"]), helper.make_opsetid(ML, opsets[ML])]
    graph = helper.make_graph([], "empty", [x], [x])
    file = helper.make_model(graph, ir_version=ir_version, opset_imports=imports)
    try:
        sessions.session(file.SerializeToString(), threads=1)
    except Exception:  # its errors share no base class
        return False
    return True


def check_weights(file: onnx.ModelProto) -> None:
    if file.graph.sparse_initializer:
        raise unsupported("An ONNX model with sparse initializers", "dense ones")
    if sum(len(each.raw_data) for each in file.graph.initializer) >= 1 << 31:  # protobuf's limit
        raise unsupported("An ONNX model with 2 GiB of weights or more", "smaller ones")
    for tensor in filter(external_data_helper.uses_external_data, file.graph.initializer):
        raise StationkitError(
            f"the ONNX model keeps {tensor.name!r} in another file, which was not loaded. Give "
            "the model's path, or let onnx.load read the external data"
        )


def check_standard(file: onnx.ModelProto) -> None:
    """Only after a failure: many files that work break some rule that does not matter."""
    for domain, opset in _opsets(file):
        _check_version(f"{domain} opset", opset, NEWEST_IN_ONNX[domain], "onnx")
    lenient = sessions.with_outputs(file, [])
    lenient.graph.name = "graph"
    lenient.ir_version = min(max(file.ir_version, 4), onnx.IR_VERSION)
    try:
        onnx.checker.check_model(lenient, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        raise MalformedError(first_line(error)) from error


def cannot_run(error: Exception) -> StationkitError:
    """For a file that keeps to the standard."""
    if not type(error).__module__.startswith("onnxruntime"):
        return StationkitError(
            f"the ONNX model passes onnx's checker, but cannot be read: {first_line(error)}. "
            "docs/models.md lists what is supported"
        )
    cause = PREAMBLE.sub("", str(error).strip().partition("\n")[0])[:LONGEST_CAUSE].rstrip(". ")
    return StationkitError(
        f"the ONNX model passes onnx's checker, but onnxruntime {onnxruntime.__version__}, which "
        f"is the reference, cannot run it: {cause}. Export it in a form that onnxruntime runs, "
        "or upgrade onnxruntime"
    )
