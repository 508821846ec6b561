"""LightGBM's text format, read and checked before LightGBM sees it.

LightGBM trusts every count and index, and ends the process on a wrong `tree_sizes`. So it is only
given text that is written here, from the checked numbers.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from stationkit.export.frontends.base import (
    MalformedError,
    check_features,
    check_indices,
    check_outputs,
    require,
    unsupported,
)
from stationkit.export.frontends.trees import check_size, check_tree
from stationkit.runtime.arrays import Array, Ints

START = re.compile(r"tree\s+(version|num_class)=")
END_OF_TREES = re.compile(r"\n(end of trees|feature importances:)")  # the second in release 2
# Python adds the categories' names, without which their codes would be misread.
END = re.compile(r"\nend of (parameters|parser)\s*$|\npandas_categorical:")
IS_CATEGORICAL, DEFAULT_LEFT = 1, 2  # bits of decision_type; the next two say what is missing
PER_SPLIT = {
    "split_feature": np.int32,
    "threshold": np.float64,
    "decision_type": np.int8,
    "left_child": np.int32,
    "right_child": np.int32,
}
HAVE_SLOPES = ("binary", "multiclassova")  # objectives, in their option `sigmoid`
MOST_LEVELS = 1024  # LightGBM recurses through them


@dataclass(frozen=True, eq=False)
class Model:
    objective: str  # empty for one of the user's own
    options: dict[str, str]  # of the objective, such as sigmoid
    n_outputs: int
    averages: bool  # as a random forest does
    feature_names: list[str]
    feature_infos: list[str]  # "[low:high]", the codes as "0:3:1", or "none" for a constant
    categorical: list[int]  # the columns that were declared so
    category_lists: list[list[Any]]  # of a DataFrame's categorical columns, in their order
    trees: list[dict[str, Array]]  # by the fields' names


def parse(text: str) -> Model:
    """Raises MalformedError with the field's name."""
    if not (end := END_OF_TREES.search(text)):
        raise MalformedError("it is cut short before `end of trees`")
    header, *blocks = re.split(r"^Tree=\d+\s*$", text[: end.start()], flags=re.MULTILINE)
    tail = text[end.end() :]
    require(end[1] != "end of trees" or END.search(tail), "it is cut short after its trees")
    try:
        return _model(_fields(header), [_fields(block) for block in blocks], tail)
    except KeyError as error:
        raise MalformedError(f"it lacks LightGBM's field {error}") from error


def _fields(block: str) -> dict[str, str]:
    pairs = (line.partition("=") for line in block.split("\n"))
    return {key: value for key, _, value in pairs}


def _model(header: dict[str, str], blocks: list[dict[str, str]], tail: str) -> Model:
    n_features = _integer(header, "max_feature_idx") + 1
    check_features(n_features, "max_feature_idx")
    n_outputs = _integer(header, "num_class")
    check_outputs(n_outputs, "num_class")
    n_in_round = header.get("num_tree_per_iteration", header["num_class"])
    require(n_outputs > 0 and n_in_round == header["num_class"], f"num_class is {n_outputs}")
    if not blocks:
        raise unsupported("A LightGBM model without trees", "one boosting round or more")
    require(len(blocks) % n_outputs == 0, "its last round lacks some trees")
    n_listed = len(header.get("tree_sizes", "").split()) or len(blocks)
    require(n_listed == len(blocks), f"tree_sizes lists {n_listed:,} of {len(blocks):,} trees")
    check_size(sum(2 * _integer(block, "num_leaves") for block in blocks))
    objective, options = _objective(header.get("objective", ""), n_outputs)
    return Model(
        objective,
        options,
        n_outputs,
        "average_output" in header,
        _words(header, "feature_names", n_features),
        _words(header, "feature_infos", n_features),
        _declared_categorical(tail, n_features),
        _category_lists(tail),
        [_tree(block, n_features) for block in blocks],
    )


def _numbers(fields: dict[str, str], key: str, dtype: type, count: int) -> Array:
    try:
        values: Array = np.array(fields[key].split(), dtype)
    except (ValueError, OverflowError) as error:
        raise MalformedError(f"{key} holds something other than its numbers") from error
    require(len(values) == count, f"{key} has {len(values):,} entries, not {count:,}")
    require(not np.isnan(values).any(), f"{key} holds NaN")
    return values


def _integer(fields: dict[str, str], key: str) -> int:
    return int(_numbers(fields, key, np.int32, 1)[0])


def _words(fields: dict[str, str], key: str, count: int) -> list[str]:
    words = fields[key].strip(" ").split(" ")
    require(len(words) == count, f"{key} has {len(words):,} entries, not {count:,}")
    return words


def _objective(line: str, n_outputs: int) -> tuple[str, dict[str, str]]:
    name, *words = line.split() or [""]
    options = {key: value for key, _, value in (word.partition(":") for word in words)}
    n_classes = _integer(options, "num_class") if name.startswith("multiclass") else 1
    is_custom = name in ("", "custom")
    require(is_custom or n_classes == n_outputs, "the objective disagrees with num_class")
    if name in HAVE_SLOPES:
        require(0 < _numbers(options, "sigmoid", np.float64, 1)[0] < np.inf, "sigmoid is no slope")
    return "" if is_custom else name, options


def _declared_categorical(tail: str, n_features: int) -> list[int]:
    found = re.search(r"^\[categorical_feature: ([0-9,]+)\]", tail, re.MULTILINE)
    columns = sorted({int(each) for each in found[1].split(",") if each}) if found else []
    check_indices(columns, n_features, "categorical_feature")
    return columns


def _category_lists(tail: str) -> list[list[Any]]:
    found = re.search(r"^pandas_categorical:(.*)", tail, re.MULTILINE)
    try:
        lists = (json.loads(found[1]) if found else None) or []
        require(all(isinstance(name, str | int | float) for each in lists for name in [*each]), "")
    except (ValueError, TypeError) as error:
        raise MalformedError("pandas_categorical is no JSON list of lists of names") from error
    return lists


def _tree(fields: dict[str, str], n_features: int) -> dict[str, Array]:
    if fields.get("leaf_coeff", "").strip():
        raise unsupported("LightGBM's linear_tree=True", "leaves that hold constants")
    n_leaves = _integer(fields, "num_leaves")
    require(n_leaves > 0, f"num_leaves is {n_leaves}")
    # A linear tree without coefficients has its constants apart.
    values = "leaf_const" if fields.get("is_linear") == "1" and n_leaves > 1 else "leaf_value"
    tree = {key: _numbers(fields, key, dtype, n_leaves - 1) for key, dtype in PER_SPLIT.items()}
    tree["leaf_value"] = _numbers(fields, values, np.float64, n_leaves)
    require(np.isfinite(tree["leaf_value"]).all(), "a leaf's value is infinite")
    for key, count in (("internal_count", n_leaves - 1), ("leaf_count", n_leaves)):
        is_stored = bool(fields.get(key))
        tree[key] = _numbers(fields, key, np.int32, count) if is_stored else np.zeros(count, int)
    check_indices(tree["split_feature"], n_features, "feature index")
    check_indices(tree["decision_type"], 12, "decision_type")
    check_tree(np.arange(2 * n_leaves - 1) >= n_leaves - 1, *children(tree), MOST_LEVELS)
    n_sets = _integer(fields, "num_cat")
    sets = tree["threshold"][tree["decision_type"] & IS_CATEGORICAL != 0]
    require(((sets >= 0) & (sets < n_sets) & (sets % 1 == 0)).all(), "a split has no category set")
    return tree | _category_sets(fields, n_sets) if len(sets) else tree


def children(tree: dict[str, Array]) -> tuple[Ints, Ints]:
    """For each node, with the leaves numbered after the splits."""
    n_splits = len(tree["threshold"])
    both = np.array([tree["left_child"], tree["right_child"]], np.int64)
    require((both < n_splits).all(), "a child index is that of no split")
    left, right = np.pad(np.where(both < 0, n_splits + ~both, both), [(0, 0), (0, n_splits + 1)])
    return left, right


def _category_sets(fields: dict[str, str], n_sets: int) -> dict[str, Array]:
    starts = _numbers(fields, "cat_boundaries", np.int32, n_sets + 1)
    require(starts[0] == 0 and (starts[1:] >= starts[:-1]).all(), "cat_boundaries does not rise")
    words = _numbers(fields, "cat_threshold", np.uint32, int(starts[-1]))
    return {"cat_boundaries": starts, "cat_threshold": words}


def write(model: Model) -> str:
    """With all that a prediction depends on, and all that `parse` reads."""
    options = [f"{key}:{value}".rstrip(":") for key, value in model.options.items()]
    lines = [
        "tree",
        f"num_class={model.n_outputs}",
        f"num_tree_per_iteration={model.n_outputs}",
        "label_index=0",
        f"max_feature_idx={len(model.feature_names) - 1}",
        f"objective={' '.join([model.objective, *options])}" if model.objective else "",
        "average_output" if model.averages else "",
        f"feature_names={' '.join(model.feature_names)}",
        f"feature_infos={' '.join(model.feature_infos)}",
    ]
    for number, tree in enumerate(model.trees):
        n_sets = len(tree.get("cat_boundaries", [0])) - 1
        lines += [f"\nTree={number}", f"num_leaves={len(tree['leaf_value'])}", f"num_cat={n_sets}"]
        lines += [f"{key}={' '.join(map(repr, values.tolist()))}" for key, values in tree.items()]
    lines += ["\nend of trees\n"]
    if model.categorical:
        columns = ",".join(map(str, model.categorical))
        lines += ["parameters:", f"[categorical_feature: {columns}]", "end of parameters"]
    return "\n".join([*lines, f"\npandas_categorical:{json.dumps(model.category_lists)}\n"])
