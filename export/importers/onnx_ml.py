"""The model operators of the ai.onnx.ml domain."""

from dataclasses import replace
from typing import Any

import numpy as np

from stationkit.export.importers.common import (
    Head,
    Tree,
    check_outputs,
    check_size,
    labels,
    plant,
    probabilities,
    unsupported,
)
from stationkit.export.importers.scikit_smooth import kernel_layer
from stationkit.export.importers.structure import check_indices, require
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


def _finish(name: str, scores: FloatOp, n_scores: int, a: Attributes) -> Head:
    """Apply the operator's post_transform."""
    kind, classes = a.get("post_transform", "NONE"), classes_of(a)
    if kind == "NONE":
        cut = 0.0 if n_scores == 1 else None
        return Head((scores,), Task("decision", classes, cut) if classes else Task("value"), name)
    if kind == "LOGISTIC" and not (classes and n_scores == 1):
        task = Task("probability", classes) if classes else Task("value")
        return Head((scores, Activation("sigmoid")), task, name)
    if kind in ("LOGISTIC", "SOFTMAX"):
        return Head((scores, *probabilities(n_scores)), Task("probability", classes), name)
    raise unsupported(f"{name} with post_transform={kind}", "NONE, LOGISTIC and SOFTMAX")


def linear(name: str, a: Attributes, n_in: int) -> Head:
    weights = _floats(a, "coefficients").reshape(-1, n_in)
    bias = _floats(a, "intercepts") if "intercepts" in a else np.zeros(len(weights))
    is_mirrored = len(classes_of(a)) == len(weights) == 2 and not weights.sum(axis=0).any()
    if is_mirrored and a.get("post_transform") != "SOFTMAX":
        weights, bias = weights[1:], bias[1:]
    return _finish(name, Dense(weights, bias), len(bias), a)


def kernel_machine(name: str, a: Attributes, n_in: int) -> Head:
    classes, rho = classes_of(a), _floats(a, "rho")
    if len(classes) > 2 or a.get("one_class") or "support_vectors" not in a:
        raise unsupported(f"This {name}", "regressors and two-class machines with support vectors")
    sign = -1.0 if classes else 1.0  # libsvm's score is positive for the first class
    gamma, coef0, degree = a.get("kernel_params", (0, 0, 0))
    vectors, coefficients = (
        _floats(a, "support_vectors").reshape(-1, n_in),
        _floats(a, "coefficients"),
    )
    kernel = a.get("kernel_type", "LINEAR").lower()
    scores = kernel_layer(kernel, vectors, sign * coefficients, sign * rho[0], gamma, coef0, degree)
    if "prob_a" not in a:
        return _finish(name, scores, 1, a)
    platt = Activation("platt", -a["prob_a"][0], a["prob_b"][0])
    return Head((scores, platt, Complement()), Task("probability", classes, by_score=True), name)


def trees(name: str, a: Attributes, n_in: int) -> Head:
    classes = classes_of(a)
    modes = np.array(a["nodes_modes"])
    if others := set(modes) - {"LEAF", "BRANCH_LEQ", "BRANCH_LT"}:
        raise unsupported(f"{name} with {', '.join(sorted(others))}", "BRANCH_LEQ and BRANCH_LT")
    if (combine := a.get("aggregate_function", "SUM")) not in ("SUM", "AVERAGE"):
        raise unsupported(f"{name} with aggregate_function={combine}", "SUM and AVERAGE")
    prefix, n_out = ("class", len(classes)) if classes else ("target", a["n_targets"])
    check_outputs(n_out, "n_targets")
    check_size(len(modes), n_out)
    _check_lists(a, prefix, n_in, n_out)
    forest = _forest(a, modes, prefix, n_out)
    n_trees, n_scores = len(forest.roots), len(forest.bias)
    forest = replace(forest, scale=1 / n_trees if combine == "AVERAGE" else 1.0)
    name += f"({n_trees} trees)"
    head = _finish(name, forest, n_scores, a)
    if head.task.outputs == "decision" and forest.leaves.min() >= 0:  # votes, already averaged
        shares = forest.leaves * n_trees
        if shares.max() < 1 + 1e-6:
            forest = replace(forest, leaves=shares.clip(max=1), scale=1 / n_trees)
        layers = (forest, Complement()) if n_scores == 1 else (forest,)
        head = Head(layers, Task("probability", classes), name)
    return replace(head, routes_nan=True, cuts_on_values="BRANCH_LT" in modes)


def _check_lists(a: Attributes, prefix: str, n_in: int, n_out: int) -> None:
    require(n_out > 0, f"n_targets is {n_out}")
    for start in ("nodes_", f"{prefix}_"):
        lengths = {len(own) for name, own in a.items() if name.startswith(start)} - {0}
        require(len(lengths) == 1, f"the lists {start}* differ in length")
    require(len(_floats(a, "base_values")) in (0, 1, n_out), "base_values has a wrong length")
    is_split = np.array(a["nodes_modes"]) != "LEAF"
    check_indices(np.array(a["nodes_featureids"])[is_split], n_in, "feature index")
    check_indices(a[f"{prefix}_ids"], n_out, f"{prefix} index")
    for name in ("nodes_treeids", "nodes_nodeids"):
        check_indices(a[name], 1 << 31, f"{name} entry")


def _forest(a: Attributes, modes: Array, prefix: str, n_out: int) -> Forest:
    tree_ids, node_ids = np.array(a["nodes_treeids"]), np.array(a["nodes_nodeids"])
    thresholds = _floats(a, "nodes_values")
    thresholds = np.where(modes == "BRANCH_LT", np.nextafter(thresholds, -np.inf), thresholds)
    missing_left = np.array(a.get("nodes_missing_value_tracks_true") or np.zeros(len(modes)))
    outputs, bias = np.array(a[f"{prefix}_ids"]), _floats(a, "base_values")
    if prefix == "class" and n_out == 2 and not np.ptp(outputs):  # one score for two classes
        n_out, outputs, bias = 1, 0 * outputs, bias[-1:]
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
    per_node: list[Array] = [
        (modes == "LEAF"),
        np.array(a["nodes_featureids"]),
        thresholds,
        missing_left,
    ]
    per_node = [part[order] for part in per_node]
    starts = np.unique(tree_ids[order], return_index=True)[1]
    spans = [slice(*ends) for ends in zip(starts, [*starts[1:], len(keys)], strict=True)]
    # A boosted tree adds to one output only.
    single = all(values[span].any(axis=0).sum() <= 1 for span in spans)
    members = []
    for span in spans:
        first = int(values[span].any(axis=0).argmax()) if single else 0
        own = values[span, first : first + (1 if single else n_out)]
        children = left[span] - span.start, right[span] - span.start
        is_leaf, feature, threshold, missing = (part[span] for part in per_node)
        members.append(Tree(is_leaf, feature, threshold, missing, *children, own, first))
    return plant(members, bias if len(bias) else np.zeros(n_out))


MODELS = {
    "LinearClassifier": linear,
    "LinearRegressor": linear,
    "SVMClassifier": kernel_machine,
    "SVMRegressor": kernel_machine,
    "TreeEnsembleClassifier": trees,
    "TreeEnsembleRegressor": trees,
}
