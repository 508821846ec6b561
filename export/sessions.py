"""Running ONNX models in onnxruntime."""

import copy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime

from stationkit.runtime.arrays import BLOCK_CELLS, Array, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.input_arrays import InputArray, dealt_out


def session(model: bytes | str, threads: int = 0, *, optimised: bool = False) -> Any:
    """By default a reference, which runs each node as written: fused kernels can be far off."""
    options = onnxruntime.SessionOptions()
    if not optimised:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4  # errors are raised, and need not be printed too
    options.intra_op_num_threads = threads
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def with_outputs(model: onnx.ModelProto, tensors: Sequence[str]) -> onnx.ModelProto:
    """A copy whose outputs are these tensors, from anywhere in it. Only inputs keep their types."""
    changed = copy.deepcopy(model)
    del changed.graph.value_info[:], changed.graph.output[:]
    changed.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, tensors))
    return changed


def session_for(model: onnx.ModelProto, tensors: Sequence[str]) -> Any:
    return session(with_outputs(model, tensors).SerializeToString())


def last_output(runner: Any, X: Array) -> Array:
    """A classifier's labels come first, so this is its scores."""
    return output_at(-1, runner, X)


def output_at(position: int, runner: Any, X: Array) -> Array:
    inputs = runner.get_inputs()
    rows = X.astype(np.float64) if inputs[0].type == "tensor(double)" else to_float32(X)
    arrays = [InputArray(each.name, tuple(each.shape[1:])) for each in inputs]
    size = 1 if inputs[0].shape[0] == 1 else max(1, BLOCK_CELLS // X.shape[1])
    blocks = np.split(rows, range(size, len(rows), size))  # a network's tensors can be vast
    return np.concatenate(
        [np.reshape(runner.run(None, dealt_out(x, arrays))[position], (len(x), -1)) for x in blocks]
    )


def step_values(path: Path, steps: Sequence[str], row: Array) -> list[Ints]:
    """One row's integers after these steps of an integer program."""
    runner = session_for(onnx.load(path), [f"step_{name}" for name in steps])
    return list(runner.run(None, {"input": row[None]}))
