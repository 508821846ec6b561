"""scikit-learn's trees, forests and boosted trees."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.base import is_classifier
from sklearn.dummy import DummyClassifier, DummyRegressor

from stationkit.export.frontends.base import labels, unsupported
from stationkit.export.frontends.heads import Head, probabilities
from stationkit.export.frontends.scikit.smooth import inverse_of
from stationkit.export.frontends.trees import (
    Tree,
    build_forest,
    check_size,
    just_below,
    row_counts,
)
from stationkit.export.ops.dense import scaling
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.task import Label, Task


def _tree(estimator: Any, values: Floats, first_output: int = 0) -> Tree:
    t = estimator.tree_
    left, right = t.children_left, t.children_right
    splits = t.feature, t.threshold, t.missing_go_to_left, left, right
    return Tree(left < 0, *splits, values, first_output, counts=t.n_node_samples)


def _describe(model: Any, forest: Forest) -> str:
    trees = f"{len(forest.roots)} trees, " if len(forest.roots) > 1 else ""
    return f"{type(model).__name__}({trees}{len(forest.left) + len(forest.leaves):,} nodes)"


def averaged(model: Any) -> Head:
    """One tree, or the mean of several."""
    members = getattr(model, "estimators_", [model])
    task = Task("value")
    columns = [slice(1)] * model.n_outputs_
    if is_classifier(model) and model.n_outputs_ > 1:
        task = Task("probability", groups=tuple(map(labels, model.classes_)))
        columns = [slice(len(classes)) for classes in model.classes_]
    elif is_classifier(model):
        task = Task("probability", labels(model.classes_))
        columns = [slice(int(task.is_binary), len(task.classes))]

    def values(member: Any) -> Floats:
        parts = [member.tree_.value[:, i, kept] for i, kept in enumerate(columns)]
        return parts[0] if len(parts) == 1 else np.hstack(parts)

    width = values(members[0]).shape[1]
    check_size(sum(member.tree_.node_count for member in members), width)
    trees = [_tree(member, values(member)) for member in members]
    forest = build_forest(trees, np.zeros(width), 1 / len(members))
    ending = (Complement(),) if task.is_binary else ()
    name = _describe(model, forest)
    return Head(forest, ending, task, name, _takes_nan(model), counts=row_counts(trees))


def _takes_nan(model: Any) -> bool:
    """This depends on the release and on several options, so the model itself is asked."""
    member = getattr(model, "estimators_", [model])[0]
    return bool(member._support_missing_values(np.full((1, model.n_features_in_), np.nan)))


def boosted(model: Any) -> Head:
    if model.init_ != "zero" and type(model.init_) not in (DummyRegressor, DummyClassifier):
        raise unsupported(f"{type(model).__name__}(init={model.init})", "the default, or 'zero'")
    check_size(sum(member.tree_.node_count for member in model.estimators_.ravel()))
    trees = [
        _tree(member, member.tree_.value[:, 0], output)
        for stage in model.estimators_
        for output, member in enumerate(stage)
    ]
    gain = 2.0 if model.loss == "exponential" else 1.0  # its scores are half logits
    bias = model._raw_predict_init(np.zeros((1, model.n_features_in_), np.float32))
    forest = build_forest(trees, gain * bias, gain * model.learning_rate)
    to_decision = (scaling(np.full(len(forest.bias), 1 / gain)),)
    return replace(_linked(model, forest), counts=row_counts(trees), to_decision=to_decision)


def _linked(model: Any, forest: Forest) -> Head:
    name = _describe(model, forest)
    if is_classifier(model):
        task = Task("probability", labels(model.classes_))
        return Head(forest, probabilities(len(forest.bias)), task, name)
    return Head(forest, inverse_of(model._loss, len(forest.bias)), Task("value"), name)


def has_text(categories: Sequence[Label]) -> bool:
    return any(isinstance(name, str) for name in categories)


def known_categories(model: Any) -> dict[int, tuple[Label, ...]]:
    """A histogram booster's categories for each column, in the order of its own codes."""
    if getattr(model, "is_categorical_", None) is None:
        return {}
    lists = model._preprocessor.named_transformers_["encoder"].categories_
    columns = np.flatnonzero(model.is_categorical_).tolist()
    return {
        column: tuple(name for name in labels(names) if name is not None and name == name)
        for column, names in zip(columns, lists, strict=True)
    }


def histogram_boosted(model: Any) -> Head:
    check_size(sum(len(tree.nodes) for stage in model._predictors for tree in stage))
    # Text categories reach a program as their positions.
    categories = {
        column: np.arange(len(names)) if has_text(names) else np.array(names)
        for column, names in known_categories(model).items()
    }
    # The model moves its categorical columns to the front.
    columns = np.array(
        [*categories, *(i for i in range(model.n_features_in_) if i not in categories)]
    )
    sizes = [len(values) for values in categories.values()]
    trees = [
        _histogram_tree(tree, output, columns, sizes)
        for stage in model._predictors
        for output, tree in enumerate(stage)
    ]
    edges = {
        column: np.column_stack([just_below(values), values.astype(np.float32) + 0.0]).ravel()
        for column, values in categories.items()
    }
    forest = replace(build_forest(trees, model._baseline_prediction), edges=edges)
    head = _linked(model, forest)
    return replace(head, routes_nan=True, compares=np.float64, counts=row_counts(trees))


def _histogram_tree(tree: Any, output: int, columns: Ints, n_categories: Sequence[int]) -> Tree:
    nodes = tree.nodes
    is_leaf = nodes["is_leaf"] != 0
    left_pieces = {}
    for index in np.flatnonzero((nodes["is_categorical"] != 0) & ~is_leaf).tolist():
        node = nodes[index]
        count = n_categories[node["feature_idx"]]
        bitset = tree.raw_left_cat_bitsets[node["bitset_idx"]].astype("<u4")
        # A value between the known categories counts as missing.
        flags = np.full(2 * count + 1, bool(node["missing_go_to_left"]))
        flags[1::2] = np.unpackbits(bitset.view(np.uint8), bitorder="little")[:count]
        left_pieces[index] = flags
    return Tree(
        is_leaf,
        columns[nodes["feature_idx"]],
        nodes["num_threshold"],
        nodes["missing_go_to_left"],
        nodes["left"],
        nodes["right"],
        nodes["value"][:, None],
        output,
        left_pieces,
        nodes["count"],
    )
