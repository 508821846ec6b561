"""The model operators of the ai.onnx.ml domain."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import onnx_ir as ir

from stationkit.export import sessions
from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.base import (
    check_indices,
    check_outputs,
    labels,
    require,
    unsupported,
)
from stationkit.export.frontends.heads import Head, probabilities, svm_score
from stationkit.export.frontends.joining import join
from stationkit.export.frontends.onnx.reader import Call
from stationkit.export.frontends.onnx.tensors import Operand, Tensor, Winner
from stationkit.export.frontends.trees import Tree, build_forest, check_size
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Label, Task

Attributes = dict[str, Any]


def classes_of(a: Attributes) -> tuple[Label, ...]:
    names = ("classlabels_strings", "classlabels_ints", "classlabels_int64s")
    return next((labels(a[name]) for name in names if len(a.get(name, ()))), ())


def _floats(a: Attributes, name: str) -> Floats:
    return np.asarray(a.get(f"{name}_as_tensor", a.get(name, ())), np.float64)


def _head(name: str, scores: FloatOp, n_scores: int, a: Attributes) -> Head:
    """With the operator's post_transform."""
    kind = a.get("post_transform", "NONE")
    classes = classes_of(a)
    if kind == "NONE":
        cut = 0.0 if n_scores == 1 else None
        return Head(scores, (), Task("decision", classes, cut) if classes else Task("value"), name)
    if kind == "LOGISTIC" and not (classes and n_scores == 1):
        task = Task("probability", classes) if classes else Task("value")
        return Head(scores, (Activation("sigmoid"),), task, name)
    if kind in ("LOGISTIC", "SOFTMAX"):
        return Head(scores, probabilities(n_scores), Task("probability", classes), name)
    raise unsupported(f"{name} with post_transform={kind}", "NONE, LOGISTIC and SOFTMAX")


def _outputs(call: Call, head: Head) -> tuple[Operand, ...]:
    """A regressor's values, or a classifier's label and scores."""
    reader = call.reader
    reader.description = head.description
    if steps := call.x.preprocessing:
        transform = None
        if isinstance(head.first, Forest):
            transform = partial(sessions.last_output, _session_up_to(call))
            head = replace(head, compares=transform(reader.X[:1]).dtype.type)
        y = reader.builder.chain(join(steps, head, transform, reader.X), reader.builder.columns)
        scores = Tensor(y, Affine.identity(y.size), (1, y.size))
    else:
        scores = reader.add([head.first, *head.rest], call.x)
    scores = replace(scores, shape=(1, scores.size), task=head.task)
    if head.task.outputs == "decision" and head.task.is_binary and scores.size == 1:
        # The file gives the score with both signs, and the operators differ in their order.
        scores = scores * ([1, -1] if call.kind == "SVMClassifier" else [-1, 1])
    if not head.task.classes:
        return (scores,)
    return Winner(scores, head.task.classes, by_operator=True), scores


def _session_up_to(call: Call) -> Any:
    """It gives the node's input. Later nodes are not checked yet, and could crash onnxruntime."""
    model = call.reader.model
    assert call.node.inputs[0] is not None
    rows = [each for each in model.graph.inputs if not each.is_initializer()]
    before = ir.convenience.extract(model.graph, rows, [call.node.inputs[0]])
    file = ir.serde.serialize_model(ir.Model(before, ir_version=model.ir_version))
    return sessions.session(file.SerializeToString())


def linear(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    weights = _floats(a, "coefficients").reshape(-1, call.x.size)
    bias = _floats(a, "intercepts") if "intercepts" in a else np.zeros(len(weights))
    is_mirrored = len(classes_of(a)) == len(weights) == 2 and not weights.sum(axis=0).any()
    if is_mirrored and a.get("post_transform") != "SOFTMAX":
        weights, bias = weights[1:], bias[1:]
    return _outputs(call, _head(call.kind, Dense(weights, bias), len(bias), a))


def svm(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    classes = classes_of(a)
    if len(classes) > 2 or a.get("one_class") or "support_vectors" not in a:
        raise unsupported(
            f"This {call.kind}", "regressors and two-class machines with support vectors"
        )
    sign = -1.0 if classes else 1.0  # libsvm's score is positive for the first class
    score = svm_score(
        a.get("kernel_type", "LINEAR").lower(),
        _floats(a, "support_vectors").reshape(-1, call.x.size),
        sign * _floats(a, "coefficients"),
        sign * _floats(a, "rho")[0],
        a.get("kernel_params", (0, 0, 0)),
    )
    if "prob_a" not in a:
        return _outputs(call, _head(call.kind, score, 1, a))
    platt = Activation("platt", -a["prob_a"][0], a["prob_b"][0])
    task = Task("probability", classes, by_score=True)
    return _outputs(call, Head(score, (platt, Complement()), task, call.kind))


def trees(call: Call) -> tuple[Operand, ...]:
    a = call.attributes
    name = call.kind
    classes = classes_of(a)
    modes = np.array(a["nodes_modes"])
    if others := set(a["nodes_modes"]) - {"LEAF", "BRANCH_LEQ", "BRANCH_LT"}:
        raise unsupported(f"{name} with {', '.join(sorted(others))}", "BRANCH_LEQ and BRANCH_LT")
    if (combine := a.get("aggregate_function", "SUM")) not in ("SUM", "AVERAGE"):
        raise unsupported(f"{name} with aggregate_function={combine}", "SUM and AVERAGE")
    prefix, n_out = ("class", len(classes)) if classes else ("target", a["n_targets"])
    check_outputs(n_out, "n_targets")
    check_size(len(modes), n_out)
    _check_lists(a, modes, prefix, call.x.size, n_out)
    forest = _forest(a, modes, prefix, n_out)
    n_trees = len(forest.roots)
    forest = replace(forest, scale=1 / n_trees if combine == "AVERAGE" else 1.0)
    head = _head(f"{name}({n_trees} trees)", forest, len(forest.bias), a)
    if head.task.outputs == "decision" and forest.leaves.min() >= 0:  # votes, already averaged
        shares = forest.leaves * n_trees
        if shares.max() < 1 + 1e-6:
            forest = replace(forest, leaves=shares.clip(max=1), scale=1 / n_trees)
        ending = (Complement(),) if len(forest.bias) == 1 else ()
        head = Head(forest, ending, Task("probability", classes), head.description)
    return _outputs(call, replace(head, routes_nan=True, cuts_on_values="BRANCH_LT" in modes))


def _check_lists(a: Attributes, modes: Array, prefix: str, n_in: int, n_out: int) -> None:
    require(n_out > 0, f"n_targets is {n_out}")
    for start in ("nodes_", f"{prefix}_"):
        lengths = {len(values) for name, values in a.items() if name.startswith(start)} - {0}
        require(len(lengths) == 1, f"the lists {start}* differ in length")
    require(len(_floats(a, "base_values")) in (0, 1, n_out), "base_values has a wrong length")
    check_indices(np.array(a["nodes_featureids"])[modes != "LEAF"], n_in, "feature index")
    check_indices(a[f"{prefix}_ids"], n_out, f"{prefix} index")
    for name in ("nodes_treeids", "nodes_nodeids"):
        check_indices(a[name], 1 << 31, f"{name} entry")


def _forest(a: Attributes, modes: Array, prefix: str, n_out: int) -> Forest:
    tree_ids = np.array(a["nodes_treeids"])
    node_ids = np.array(a["nodes_nodeids"])
    thresholds = _floats(a, "nodes_values")
    thresholds = np.where(modes == "BRANCH_LT", np.nextafter(thresholds, -np.inf), thresholds)
    missing_left = np.array(a.get("nodes_missing_value_tracks_true") or np.zeros(len(modes)))
    outputs = np.array(a[f"{prefix}_ids"])
    bias = _floats(a, "base_values")
    if prefix == "class" and n_out == 2 and not np.ptp(outputs):  # one score for two classes
        n_out = 1
        outputs = np.zeros_like(outputs)
        bias = bias[-1:]
    # Nodes are known by tree and number; find them by one sorted key.
    keys = tree_ids << 32 | node_ids
    order = np.argsort(keys)
    require(np.diff(keys[order]).all(), "two nodes of a tree have the same id")

    def find(trees: Array, nodes: Array) -> Array:
        wanted = np.asarray(trees) << 32 | nodes
        require(np.isin(wanted, keys).all(), "a child or a leaf has an id that no node has")
        return np.asarray(np.searchsorted(keys[order], wanted))

    values = np.zeros((len(keys), n_out))
    leaves = find(a[f"{prefix}_treeids"], a[f"{prefix}_nodeids"])
    np.add.at(values, (leaves, outputs), _floats(a, f"{prefix}_weights"))
    left, right = (
        find(tree_ids, np.where(modes == "LEAF", node_ids, a[f"nodes_{side}nodeids"]))[order]
        for side in ("true", "false")
    )
    per_node: tuple[Array, ...] = (
        modes == "LEAF",
        np.array(a["nodes_featureids"]),
        thresholds,
        missing_left,
    )
    starts = np.unique(tree_ids[order], return_index=True)[1]
    spans = [slice(*ends) for ends in pairwise([*starts, len(keys)])]
    # A boosted tree adds to one output only.
    single = all(values[span].any(axis=0).sum() <= 1 for span in spans)
    members = []
    for span in spans:
        first = int(values[span].any(axis=0).argmax()) if single else 0
        added = values[span, first : first + (1 if single else n_out)]
        children = left[span] - span.start, right[span] - span.start
        is_leaf, feature, threshold, missing = (part[order[span]] for part in per_node)
        members.append(Tree(is_leaf, feature, threshold, missing, *children, added, first))
    return build_forest(members, bias if len(bias) else np.zeros(n_out))
