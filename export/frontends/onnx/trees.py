"""The tree operators of the ai.onnx.ml domain."""

from dataclasses import replace

import numpy as np
import onnx
import onnx_ir as ir
from onnx import helper, numpy_helper

from stationkit.export import sessions
from stationkit.export.frontends.base import check_indices, require, unsupported
from stationkit.export.frontends.cuts import Transform
from stationkit.export.frontends.heads import Head
from stationkit.export.frontends.onnx import categories, ml, tree_nodes
from stationkit.export.frontends.onnx.files import row_inputs
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Operand
from stationkit.export.frontends.onnx.tree_forest import LEFT_IS_BELOW, as_forest
from stationkit.export.frontends.onnx.tree_nodes import Nodes
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement
from stationkit.runtime.arrays import Array, Ints
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.task import Task

# TreeEnsemble gives a position in these, where the older operators give the name.
CHOICES = {
    "aggregate_function": ("AVERAGE", "SUM", "MIN", "MAX"),
    "post_transform": ("NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"),
}
SAME_AS_NODE = {"SOFTMAX": "Softmax", "LOGISTIC": "Sigmoid"}


def _ensemble(call: Call) -> tuple[Operand, ...]:
    a = dict(call.attributes)
    for name in CHOICES.keys() & a.keys():
        check_indices(a[name], len(CHOICES[name]), name)
        a[name] = CHOICES[name][a[name]]
    if a.get("post_transform") in SAME_AS_NODE:
        raise _misapplied(
            call.kind, a["post_transform"], "takes SOFTMAX and LOGISTIC for each other"
        )
    return _trees(call, tree_nodes.by_position(a, call.x.size, a.get("n_targets", 0)), a)


def _regressor(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    return _trees(call, tree_nodes.by_id(a, "target", call.x.size, a.get("n_targets", 0)), a)


def _classifier(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    n_classes = len(ml.classes_of(a))
    if n_classes == 1:
        raise unsupported("A classifier of one class", "two classes or more")
    nodes = tree_nodes.by_id(a, "class", call.x.size, n_classes)
    return _trees(call, _of_two_classes(nodes, a) if n_classes == 2 else nodes, a)


def _of_two_classes(nodes: Nodes, a: ml.Attributes) -> Nodes:
    """With one score where one will do. The standard leaves the other cases open."""
    n_scores = 1 + max(a["class_ids"])
    if min(a["class_ids"]) or len(ml.floats(a, "base_values")) > 2 - n_scores:
        raise unsupported(
            "A classifier of two classes with these class_ids and base_values",
            "weights for class 0 with at most one base value, or for both classes with none",
        )
    if n_scores == 1:
        return replace(nodes, weights=nodes.weights[:, [0]])
    is_mirrored = not nodes.weights.sum(axis=1).any()  # as CatBoost writes it
    if is_mirrored and a.get("post_transform") == "LOGISTIC":
        return replace(nodes, weights=nodes.weights[:, [1]])
    return nodes


def _trees(call: Call, nodes: Nodes, a: ml.Attributes) -> tuple[Operand, ...]:
    forest, sets = as_forest(nodes)
    transform = _real_steps(call)
    inputs: Ints = np.arange(call.x.size)
    if sets:
        sets = categories.in_float32(forest, sets, _doubles(call, transform))
        forest, inputs = categories.with_pieces(forest, sets, call.x.size)
    head = _head(call.kind, forest, a)
    cuts_on_values = bool(np.isin(nodes.mode, LEFT_IS_BELOW).any())
    head = replace(head, routes_nan=True, cuts_on_values=cuts_on_values)
    if transform is None:
        return ml.outputs(call, head, call.x)
    head = replace(head, compares=transform(call.reader.X[:1]).dtype.type)
    return ml.outputs(call, head, call.x.picked(inputs[None]), _picking(transform, inputs))


def _head(kind: str, forest: Forest, a: ml.Attributes) -> Head:
    n_trees, n_scores = len(forest.roots), len(forest.bias)
    if (combine := a.get("aggregate_function", "SUM")) not in ("SUM", "AVERAGE"):
        raise unsupported(f"{kind} with aggregate_function={combine}", "SUM and AVERAGE")
    if n_scores == 1 and not ml.classes_of(a) and a.get("post_transform") == "LOGISTIC":
        raise _misapplied(kind, "LOGISTIC", "skips it where there is one target")
    bias = ml.floats(a, "base_values")
    require(len(bias) in (0, n_scores), "base_values has a wrong length")
    scale = 1 / n_trees if combine == "AVERAGE" else 1.0
    forest = replace(forest, bias=bias if len(bias) else forest.bias, scale=scale)
    head = ml.head_of(f"{kind}({n_trees} trees)", forest, n_scores, a)
    if head.task.outputs != "decision" or forest.leaves.min() < 0:
        return head
    shares = forest.leaves * n_trees  # the leaves are votes, already averaged
    if shares.max() < 1 + 1e-6:
        forest = replace(forest, leaves=shares.clip(max=1), scale=1 / n_trees)
    ending = (Complement(),) if n_scores == 1 else ()
    return Head(forest, ending, Task("probability", head.task.classes), head.description)


def _misapplied(kind: str, post_transform: str, fault: str) -> StationkitError:
    return StationkitError(
        f"{kind} with post_transform={post_transform} has no one meaning, since onnxruntime "
        f"{fault}. Set it to NONE, and put a {SAME_AS_NODE[post_transform]} node behind the trees"
    )


def _real_steps(call: Call) -> Transform | None:
    """From rows to the node's input. Later nodes are unchecked, and could crash onnxruntime."""
    if call.x.preprocessing is None:
        return None
    model = call.reader.model
    assert call.node.inputs[0] is not None
    rows = [each for each in model.graph.inputs if not each.is_initializer()]
    before = ir.convenience.extract(model.graph, rows, [call.node.inputs[0]])
    file = ir.serde.serialize_model(ir.Model(before, ir_version=model.ir_version))
    session = sessions.session(file.SerializeToString())
    return lambda X: sessions.last_output(session, X)


def _picking(transform: Transform, inputs: Ints) -> Transform:
    return lambda X: transform(X)[:, inputs]


def _doubles(call: Call, transform: Transform | None) -> Array | None:
    """The calibration rows as equality sees them, unless they pass through float32."""
    steps = call.x.preprocessing
    if transform is None or steps is None or steps.mixes:
        raise unsupported("Equality or membership on computed values", "it on the model's inputs")
    X = call.reader.X
    given = row_inputs(call.reader.file)[0].type.tensor_type.elem_type
    if X.dtype == np.float32 or given != onnx.TensorProto.DOUBLE:
        return None
    seen = transform(X)
    return seen if seen.dtype == np.float64 else None


def part_lone_leaves(file: onnx.ModelProto) -> None:
    """Gives each tree of one leaf a second, equal one.

    onnxruntime 1.28 looks such a leaf up by the position of its root, even beyond the list.
    """
    for node in (each for each in file.graph.node if each.op_type == "TreeEnsemble"):
        lists = {each.name: each for each in node.attribute}
        a = {name: helper.get_attribute_value(each) for name, each in lists.items()}
        roots = np.unique(a["tree_roots"])
        roots = roots[tree_nodes.is_lone_leaf(a, roots)]
        leaves = np.take(a["nodes_falsenodeids"], roots)
        weights = numpy_helper.to_array(a["leaf_weights"])
        for number, root in enumerate(roots.tolist()):
            lists["nodes_falsenodeids"].ints[root] = len(weights) + number
        lists["leaf_targetids"].ints.extend(np.take(a["leaf_targetids"], leaves).tolist())
        lists["leaf_weights"].t.CopyFrom(numpy_helper.from_array(np.r_[weights, weights[leaves]]))


OPERATORS = {
    "TreeEnsemble": _ensemble,
    "TreeEnsembleRegressor": _regressor,
    "TreeEnsembleClassifier": _classifier,
}
