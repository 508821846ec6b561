"""XGBoost's JSON and UBJSON, checked before XGBoost sees them: it trusts every index and count."""

import json
import re
from typing import Any

import numpy as np
import xgboost

from stationkit.export.frontends.base import (
    MalformedError,
    check_features,
    check_indices,
    check_outputs,
    require,
)
from stationkit.export.frontends.trees import check_tree
from stationkit.export.frontends.xgboost import ubjson
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.limits import MAX_TABLE

# XGBoost recurses through both.
MOST_NESTING = 32
MOST_LEVELS = 1024
PER_NODE = (
    "left_children", "right_children", "parents", "split_indices", "split_conditions",
    "default_left",
)  # fmt: skip
LEARNER_KEY = re.compile(rb'"learner"\s*:|\x07learner')  # in JSON, and in UBJSON
LEARNER_FIELDS = ("gradient_booster", "learner_model_param")
STATISTICS = ("loss_changes", "sum_hessian")
# From this release on, vector leaves stand apart. It crashes on a file in the older form.
LEAVES_APART = tuple(map(int, xgboost.__version__.split(".")[:2])) >= (3, 2)


def trees_model(learner: Any) -> Any:
    return learner["gradient_booster"].get("gbtree", learner["gradient_booster"])["model"]


def tree_weights(learner: Any) -> Any:
    """Dart's. Other boosters have none."""
    newer = trees_model(learner).get("weight_drop", ())
    return learner["gradient_booster"].get("weight_drop", newer)


def count_outputs(learner: Any) -> int:
    parameters = learner["learner_model_param"]
    return max(int(parameters["num_class"]), int(parameters.get("num_target", 1)))


def holds_model(data: bytes) -> bool:
    """Whether it is a model file, or the state of a pickled Booster. A damaged one raises."""
    if not LEARNER_KEY.search(data):  # which even a file that is cut short has
        return False
    try:
        stored = ubjson.loads(data) if ubjson.is_ubjson(data) else _parse_json(data)
        _check_nesting(stored, MOST_NESTING)
        learner = stored.get("Model", stored).get("learner")
        if not isinstance(learner, dict) or learner.keys().isdisjoint(LEARNER_FIELDS):
            return False
        if "learner_train_param" in learner:  # what save_config writes
            return False
        _check_learner(learner)
    except RecursionError as error:
        raise MalformedError("it is nested too deeply") from error
    except KeyError as error:
        raise MalformedError(f"it lacks XGBoost's field {error}") from error
    return True


def _parse_json(data: bytes) -> Any:
    def compact(entry: dict[str, Any]) -> dict[str, Any]:
        """Each tree becomes arrays as soon as it is parsed, which saves most of the memory."""
        if "left_children" not in entry:
            return entry
        return {key: np.array(x) if isinstance(x, list) else x for key, x in entry.items()}

    return json.loads(data, object_hook=compact)


def _check_nesting(value: Any, levels_left: int) -> None:
    require(levels_left, "it is nested too deeply")
    for inner in value.values() if isinstance(value, dict) else value:
        if isinstance(inner, dict | list):
            _check_nesting(inner, levels_left - 1)
        elif isinstance(inner, np.ndarray):
            require(
                inner.ndim == 1 and inner.dtype.kind in "biuf", "a tree holds more than numbers"
            )


def _check_length(entry: Any, key: str, *lengths: int) -> None:
    """A field that may be empty may also be absent, as in the files of older releases."""
    length = len(entry.get(key, ()) if 0 in lengths else entry[key])
    require(length in lengths, f"{key} has {length:,} entries, not {lengths[0]:,}")


def _check_learner(learner: Any) -> None:
    parameters = learner["learner_model_param"]
    n_features = int(parameters["num_feature"])
    n_out = count_outputs(learner)
    check_features(n_features, "num_feature")
    for key, least in (("num_class", 0), ("num_target", 1)):
        count = int(parameters.get(key, least))
        require(count >= least, f"{key} is {count}")
        check_outputs(count, key)
    _check_length(learner, "feature_names", n_features, 0)
    _check_length(learner, "feature_types", n_features, 0)
    _check_attributes(learner.get("attributes", {}), n_out)
    model = trees_model(learner)
    if learner["gradient_booster"]["name"] == "gblinear":
        _check_length(model, "weights", (n_features + 1) * n_out)
        return
    _check_rounds(model, n_out)
    if learner["gradient_booster"]["name"] == "dart":
        _check_length(learner["gradient_booster"], "weight_drop", len(model["trees"]))
    _check_length(model, "weight_drop", len(model["trees"]), 0)
    _check_category_names(model.get("cats", {}), n_features)
    _check_category_sets(model["trees"])
    for tree, output in zip(model["trees"], model["tree_info"], strict=True):
        _check_nodes(tree, n_features)
        _check_leaves(tree, output, n_out)


def _check_attributes(attributes: dict[str, str], n_out: int) -> None:
    """Those that an import reads."""
    classes = json.loads(attributes.get("classes", "[]"))
    fits = isinstance(classes, list) and len(classes) in (0, max(n_out, 2))
    require(fits, "the attribute classes is no list with a name for each class")
    wrapper = json.loads(attributes.get("scikit_learn", "{}"))
    require(isinstance(wrapper, dict), "the attribute scikit_learn is no JSON object")


def _check_rounds(model: Any, n_out: int) -> None:
    n_trees = len(model["trees"])
    parameters = model["gbtree_model_param"]
    stated = int(parameters["num_trees"])
    require(stated == n_trees, f"num_trees is {stated:,}, and there are {n_trees:,}")
    parallel = int(parameters.get("num_parallel_tree", 1))
    require(0 < parallel <= (n_trees or parallel), f"num_parallel_tree is {parallel:,}")
    _check_length(model, "tree_info", n_trees)
    check_indices(model["tree_info"], n_out, "tree_info entry")
    numbers = sorted(tree["id"] for tree in model["trees"])
    require(numbers == list(range(n_trees)), "the trees' ids are not 0, 1, 2 and so on")
    starts = model.get("iteration_indptr", [0, n_trees])
    rises = len(starts) and starts[0] == 0 and (np.diff(starts) >= 0).all()
    require(
        rises and starts[-1] == n_trees, f"iteration_indptr does not rise from 0 to {n_trees:,}"
    )


def _check_nodes(tree: Any, n_features: int) -> None:
    n_nodes = int(tree["tree_param"]["num_nodes"])
    for key in PER_NODE:
        _check_length(tree, key, n_nodes)
    left, right, parents = (np.asarray(tree[key]) for key in PER_NODE[:3])
    check_tree(left == -1, left, right, MOST_LEVELS)
    splits = np.flatnonzero(left != -1)
    # XGBoost finds the right child by adding one.
    require((right[splits] == left[splits] + 1).all(), "a right child does not follow the left")
    check_indices(parents[1:], n_nodes, "parent index")
    require(parents[0] in (-1, 2**31 - 1), "a root has a parent index")
    agree = (parents[left[splits]] == splits) & (parents[right[splits]] == splits)
    require(agree.all(), "a parent index disagrees with the child indices")
    check_indices(np.asarray(tree["split_indices"])[splits], n_features, "feature index")
    require(not np.isnan(tree["split_conditions"])[left == -1].any(), "a leaf's value is NaN")


def _check_leaves(tree: Any, output: int, n_out: int) -> None:
    width = int(tree["tree_param"]["size_leaf_vector"]) or 1
    fits = width == 1 or (width == n_out and output == 0)
    require(fits, f"size_leaf_vector is {width:,}, and the model has {n_out} outputs")
    is_leaf = np.asarray(tree["left_children"]) == -1
    if width == 1 or LEAVES_APART:
        for key in STATISTICS:
            _check_length(tree, key, len(is_leaf))
    if width == 1 or not LEAVES_APART:
        _check_length(tree, "base_weights", len(is_leaf) * width)
        return
    _check_length(tree, "leaf_weights", is_leaf.sum() * width)
    check_indices(np.asarray(tree["right_children"])[is_leaf], is_leaf.sum(), "leaf index")


def _check_category_sets(trees: Any) -> None:
    n_sets = largest = 0
    for tree in (each for each in trees if "split_type" in each or "categories" in each):
        _check_length(tree, "split_type", len(tree["left_children"]))
        nodes = tree["categories_nodes"]
        sizes = tree["categories_sizes"]
        members = tree["categories"]
        agree = np.array_equal(nodes, np.flatnonzero(tree["split_type"]))
        require(agree, "categories_nodes disagrees with split_type")
        _check_length(tree, "categories_segments", len(nodes))
        _check_length(tree, "categories_sizes", len(nodes))
        check_indices(tree["categories_segments"], len(members), "categories_segments entry")
        check_indices(sizes, len(members) + 1, "categories_sizes entry")
        ends = np.add(tree["categories_segments"], sizes)
        require((ends <= len(members)).all(), "categories_segments runs past the categories")
        check_indices(members, 1 << 24, "category")  # float32 holds no larger code exactly
        n_sets += len(nodes)
        largest = max(largest, int(np.max(members, initial=0)))
    if n_sets * largest > MAX_TABLE:
        raise StationkitError(
            f"the model has {n_sets:,} splits on categories with codes up to {largest:,}, which "
            "is more than a table holds. Number the categories from 0"
        )


def _check_category_names(stored: Any, n_features: int) -> None:
    if not stored.get("enc"):
        return
    _check_length(stored, "enc", n_features)
    counts = []
    for entry in stored["enc"]:
        values = entry.get("utf8_bytes", entry.get("values"))
        offsets = entry.get("offsets", ())
        if len(offsets):
            check_indices(offsets, len(values) + 1, "category name's offset")
        counts.append(len(offsets) - 1 if len(offsets) else len(values))
    agree = np.array_equal(stored["feature_segments"], np.cumsum([0, *counts]))
    require(agree, "feature_segments disagrees with the categories' names")
    _check_length(stored, "sorted_idx", sum(counts))
    check_indices(stored["sorted_idx"], max(counts), "sorted_idx entry")
