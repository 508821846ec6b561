"""The float model as ONNX, by the stock converters."""

import copy
import warnings
from collections.abc import Sequence
from typing import Any

import numpy as np
import onnx
import xgboost

from stationkit.export.graph import FloatGraph
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Exp
from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.task import Task

OPSETS = {"": 17, "ai.onnx.ml": 3}
# The converters spend about 30 microseconds and a kilobyte on each node.
MOST_NODES = 300_000


def convert(
    model: Any, estimator: Any, graph: FloatGraph, task: Task, undone: Sequence[FloatOp]
) -> bytes:
    """The unchecked model. Raises StationkitError with the reason if there is none."""
    n_nodes = sum(2 * len(node.op.leaves) for node in graph.find(Forest))
    if n_nodes > MOST_NODES:
        raise StationkitError(f"the converters are too slow beyond {MOST_NODES:,} tree nodes")
    try:
        with warnings.catch_warnings(action="ignore"):
            converted = _convert(model, graph.n_columns, task)
    except Exception as error:  # the converters raise every kind
        raise StationkitError(f"the converter failed: {first_line(error)}") from error
    _route_missing(converted, estimator)
    if task.outputs == "decision" and any(
        n.op_type == "SVMClassifier" for n in converted.graph.node
    ):
        # It gives the score with both signs, the right one first.
        converted = ending_in(converted, converted.graph.output[-1].name, column=0)
    if undone:
        _append(converted.graph, undone)
    # They list operator sets in the order of a Python set.
    opsets = sorted({(each.domain, each.version) for each in converted.opset_import})
    del converted.opset_import[:]
    for domain, version in opsets:
        converted.opset_import.add(domain=domain, version=version)
    return bytes(converted.SerializeToString())


def ending_in(
    model: onnx.ModelProto, tensor: str, column: int | None, is_log: bool = False
) -> onnx.ModelProto:
    """A copy whose last output is the tensor, its one column or its exponential."""
    plain = onnx.ModelProto()
    plain.CopyFrom(model)
    graph, last = plain.graph, "stationkit_outputs"
    if column is not None:
        graph.initializer.append(
            onnx.helper.make_tensor("stationkit_column", onnx.TensorProto.INT64, [1], [column])
        )
        graph.node.append(
            onnx.helper.make_node("Gather", [tensor, "stationkit_column"], [last], axis=1)
        )
    elif is_log or graph.output[-1].name != tensor:
        graph.node.append(onnx.helper.make_node("Exp" if is_log else "Identity", [tensor], [last]))
    else:
        return plain
    graph.output.append(
        onnx.helper.make_tensor_value_info(
            last, graph.input[0].type.tensor_type.elem_type, [None, None]
        )
    )
    return plain


def _append(graph: onnx.GraphProto, layers: Sequence[FloatOp]) -> None:
    """Follow a regressor's output with scalings and exponentials."""
    steps: list[tuple[str, Array | None]] = []
    for layer in layers:
        if isinstance(layer, Dense):
            steps += [] if steps else [("Reshape", np.array([-1, len(layer.bias)], np.int64))]
            steps += [("Mul", np.diag(layer.weights)), ("Add", layer.bias)]
        elif isinstance(layer, Exp):
            steps += [("Exp", None), ("Add", layer.offset)]
    last = graph.output.pop().name
    for number, (operator, constant) in enumerate(steps):
        inputs, last = [last], f"target_{number}"
        if constant is not None:
            values = constant if operator == "Reshape" else constant.astype(np.float32)
            graph.initializer.append(onnx.numpy_helper.from_array(values, f"{last}_constant"))
            inputs.append(f"{last}_constant")
        graph.node.append(onnx.helper.make_node(operator, inputs, [last]))
    graph.output.append(
        onnx.helper.make_tensor_value_info(last, onnx.TensorProto.FLOAT, [None, None])
    )


def _route_missing(converted: Any, estimator: Any) -> None:
    """skl2onnx sends NaN right at every split of a forest, and scikit-learn does not."""
    members = getattr(estimator, "estimators_", [estimator])
    if not hasattr(members[0], "tree_"):
        return
    for node in (each for each in converted.graph.node if each.op_type.startswith("TreeEnsemble")):
        lists = {attribute.name: attribute.ints for attribute in node.attribute}
        directions = [member.tree_.missing_go_to_left.tolist() for member in members]
        places = zip(lists["nodes_treeids"], lists["nodes_nodeids"], strict=True)
        lists["nodes_missing_value_tracks_true"][:] = [directions[tree][at] for tree, at in places]


def _convert(model: Any, n_columns: int, task: Task) -> Any:
    if isinstance(model, xgboost.Booster | xgboost.XGBModel):
        from onnxmltools import convert_xgboost
        from onnxmltools.convert.common.data_types import FloatTensorType

        model = copy.deepcopy(model)  # the converter knows only the names f0, f1, ...
        getattr(model, "get_booster", lambda: model)().feature_names = None
        return convert_xgboost(model, "model", [("input", FloatTensorType([None, n_columns]))])

    import skl2onnx
    from onnxmltools.convert.xgboost.operator_converters.XGBoost import convert_xgboost
    from skl2onnx.common import data_types, shape_calculator

    skl2onnx.update_registered_converter(
        xgboost.XGBRegressor,
        "XGBoostXGBRegressor",
        shape_calculator.calculate_linear_regressor_output_shapes,
        convert_xgboost,
    )
    skl2onnx.update_registered_converter(
        xgboost.XGBClassifier,
        "XGBoostXGBClassifier",
        shape_calculator.calculate_linear_classifier_output_shapes,
        convert_xgboost,
        options={"nocl": [True, False], "zipmap": [True, False, "columns"]},
    )
    inputs = [("input", data_types.FloatTensorType([None, n_columns]))]
    plain_scores = task.outputs != "value" and not type(model).__name__.startswith("LinearSVC")
    options = {"zipmap": False} if plain_scores else None
    return skl2onnx.convert_sklearn(model, "model", inputs, target_opset=OPSETS, options=options)
