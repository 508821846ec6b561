"""The float ONNX model by skl2onnx, with its known faults mended."""

from functools import partial
from typing import Any

import numpy as np
import onnx
from sklearn.pipeline import make_pipeline

from stationkit.export import float_onnx
from stationkit.export.frontends.estimators import Estimator
from stationkit.export.frontends.scikit.calibration import is_calibrated
from stationkit.export.frontends.scikit.steps import Parts, undo_targets
from stationkit.export.graph import FloatGraph, GraphBuilder
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.links import Exp


def float_model(model: Any, parts: Parts, estimator: Estimator, graph: FloatGraph) -> bytes:
    # skl2onnx misreads the scores of most folds of a calibrated classifier.
    if is_calibrated(parts) or estimator.register_converter is None:
        from stationkit.export import graph_onnx

        return graph_onnx.float_model(graph)
    return float_onnx.convert(partial(_to_onnx, model, parts, estimator, graph), graph)


def _to_onnx(model: Any, parts: Parts, estimator: Estimator, graph: FloatGraph) -> onnx.ModelProto:
    import skl2onnx
    from skl2onnx.common.data_types import FloatTensorType

    assert estimator.register_converter is not None
    estimator.register_converter()
    if parts.target_transformers:  # it knows none, so their inverse is added after it
        model = make_pipeline(*parts.steps, parts.estimator)
    outputs = estimator.head.task.outputs
    inputs = [("input", FloatTensorType([None, graph.n_columns]))]
    has_zip_map = outputs != "value" and not type(model).__name__.startswith("LinearSVC")
    options = {"zipmap": False} if has_zip_map else None
    file: onnx.ModelProto = skl2onnx.convert_sklearn(
        model, "model", inputs, target_opset=float_onnx.OPSETS, options=options
    )
    _route_missing(file.graph, parts.estimator)
    is_svm = any(node.op_type == "SVMClassifier" for node in file.graph.node)
    if is_svm and outputs == "decision" and graph.result.size == 1:
        # It gives the score with both signs, the right one first.
        float_onnx.add_output(file.graph, file.graph.output[-1].name, [float_onnx.column(0)])
    if parts.target_transformers:
        steps = _undoing(parts, graph.result.size)
        float_onnx.add_output(file.graph, file.graph.output.pop().name, steps)
    return file


def _undoing(parts: Parts, n_outputs: int) -> list[float_onnx.Step]:
    builder = GraphBuilder(n_outputs)
    start = builder.add(scaling(np.ones(n_outputs)), builder.columns)
    steps = [float_onnx.Step("Reshape", np.array([-1, n_outputs], np.int64))]
    for node in builder.finish(undo_targets(builder, start, parts)).nodes:
        if isinstance(node.op, Exp):
            offset = node.op.offset
            steps.append(float_onnx.Step("Exp"))
        else:
            assert isinstance(node.op, Dense)
            offset = node.op.bias
            steps.append(float_onnx.Step("Mul", np.diag(node.op.weights).astype(np.float32)))
        steps.append(float_onnx.Step("Add", offset.astype(np.float32)))
    return steps


def _route_missing(graph: onnx.GraphProto, estimator: Any) -> None:
    """skl2onnx sends NaN right at every split of a forest, and scikit-learn does not."""
    members = getattr(estimator, "estimators_", [estimator])
    if not hasattr(members[0], "tree_"):
        return
    directions = [member.tree_.missing_go_to_left.tolist() for member in members]
    for node in (each for each in graph.node if each.op_type.startswith("TreeEnsemble")):
        lists = {attribute.name: attribute.ints for attribute in node.attribute}
        places = zip(lists["nodes_treeids"], lists["nodes_nodeids"], strict=True)
        lists["nodes_missing_value_tracks_true"][:] = [directions[tree][at] for tree, at in places]
