"""XGBoost models, read from the UBJSON that the installed release writes of them."""

import copy
import json
from dataclasses import replace
from itertools import pairwise
from typing import Any

import numpy as np
import xgboost
from scipy import special

from stationkit.export.frontends.base import Fitted, labels, quietly, unsupported
from stationkit.export.frontends.heads import Head, Link, inverse_link, probabilities
from stationkit.export.frontends.trees import (
    Tree,
    build_forest,
    check_size,
    just_below,
    split_counts,
)
from stationkit.export.frontends.xgboost import hessians, ubjson
from stationkit.export.frontends.xgboost.files import count_outputs, tree_weights, trees_model
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement
from stationkit.export.ops.move import Move
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.ops.sort import Sort
from stationkit.runtime.task import Label, Task

OBJECTIVES: dict[Link, tuple[str, ...]] = {
    "identity": (
        "reg:squarederror", "reg:squaredlogerror", "reg:pseudohubererror", "reg:absoluteerror",
        "reg:quantileerror", "binary:logitraw", "rank:pairwise", "rank:ndcg", "rank:map",
        "binary:hinge", "multi:softprob", "multi:softmax",
    ),
    "logit": ("reg:logistic", "binary:logistic"),
    "log": ("count:poisson", "reg:gamma", "reg:tweedie", "survival:cox", "survival:aft"),
}  # fmt: skip
LINKS = {objective: link for link, objectives in OBJECTIVES.items() for objective in objectives}


def all_rounds(model: Any) -> xgboost.Booster:
    return model if isinstance(model, xgboost.Booster) else model.get_booster()


def booster_of(model: Any) -> xgboost.Booster:
    """The trees that count: a wrapper stops at its best round, and a Booster uses all."""
    return model if isinstance(model, xgboost.Booster) else best_rounds(model.get_booster())


def best_rounds(booster: xgboost.Booster) -> xgboost.Booster:
    best = booster.attr("best_iteration")
    if best is None or _config(booster)["gradient_booster"]["name"] == "gblinear":
        return booster
    early = booster[: int(best) + 1]
    early.set_attr(**booster.attributes() | {"best_iteration": None, "best_score": None})
    return early


def _config(booster: xgboost.Booster) -> Any:
    return json.loads(booster.save_config())["learner"]


def _read(booster: xgboost.Booster) -> Any:
    return ubjson.loads(bytes(booster.save_raw("ubj")))["learner"]


def fitted_inputs(model: Any) -> Fitted:
    booster = booster_of(model)
    objective = _config(booster)["objective"]["name"]
    if objective not in LINKS:
        raise unsupported(f"The XGBoost objective {objective}", ", ".join(LINKS))
    names = tuple(booster.feature_names) if booster.feature_names else None
    categorical = tuple(i for i, kind in enumerate(booster.feature_types or ()) if kind == "c")
    stored = trees_model(_read(booster)).get("cats", {}).get("enc", []) if categorical else []
    categories = {i: found for i, entry in enumerate(stored) if (found := _category_names(entry))}
    is_linear = _config(booster)["gradient_booster"]["name"] == "gblinear"
    absent = 0.0 if is_linear else np.nan
    return Fitted(booster.num_features(), names, categories, categorical, absent=absent)


def _category_names(entry: dict[str, Any]) -> tuple[Label, ...]:
    if "offsets" not in entry:
        return labels(entry["values"])
    stored = np.asarray(entry.get("utf8_bytes", entry.get("values", []))).tolist()
    if min(stored, default=-1) < 0:
        return ()  # older releases cut names short unless they are ASCII
    return tuple(bytes(stored[start:end]).decode() for start, end in pairwise(entry["offsets"]))


@quietly()
def head(model: Any, missing: float | None) -> Head:
    booster = booster_of(model)
    learner = _read(booster)
    objective = learner["objective"]["name"]
    n_out = count_outputs(learner)
    if learner["gradient_booster"]["name"] == "gblinear":
        weights = np.asarray(trees_model(learner)["weights"], np.float64).reshape(-1, n_out)
        scores: Dense | Forest = Dense(weights[:-1].T, np.zeros(n_out))
        name = f"XGBoost({objective}, linear)"
    else:
        scores, covers = _forest(learner, n_out)
        name = f"XGBoost({objective}, {len(scores.roots)} trees)"
    # How base_score is stored differs by release and objective; what it adds does not.
    zeros = np.zeros((1, booster.num_features()))
    margin = booster.predict(xgboost.DMatrix(zeros), output_margin=True, validate_features=False)
    scores = replace(scores, bias=margin.ravel() - scores.apply(zeros)[0])
    ending, task = _ending(model, booster, objective, n_out)
    sentinel = _sentinel(model, missing)
    counts = None
    if isinstance(scores, Forest):
        per_round = len(scores.roots) // booster.num_boosted_rounds()
        counts = hessians.node_counts(scores, covers, objective, per_round)
    elif sentinel is not None:
        raise unsupported("A `missing` value with XGBoost's linear booster", "tree boosters")
    return Head(scores, ending, task, name, True, sentinel, cuts_on_values=True, counts=counts)


def _sentinel(model: Any, missing: float | None) -> float | None:
    recorded = _wrapper_sentinel(model)
    if recorded is None:
        return None if missing is None or np.isnan(missing) else missing
    if missing not in (None, recorded):
        raise unsupported(
            f"missing={missing} for a model that has missing={model.missing}", "its own value"
        )
    return recorded


def _wrapper_sentinel(model: Any) -> float | None:
    """A wrapper's NaN is only its default: it may have had sparse rows, or come from a file."""
    value = getattr(model, "missing", None)
    return None if value is None or np.isnan(value) else float(value)


def records_missing(model: Any) -> bool:
    return attribute(model, "missing") == "nan" or _wrapper_sentinel(model) is not None


def attribute(model: Any, name: str) -> str | None:
    return all_rounds(model).attr(name)


def _classifies(model: Any, objective: str) -> bool:
    if not isinstance(model, xgboost.Booster):
        return isinstance(model, xgboost.XGBClassifier)
    saved_by = json.loads(model.attr("scikit_learn") or "{}").get("_estimator_type")
    if saved_by is not None and (LINKS[objective] == "logit" or objective == "binary:hinge"):
        return bool(saved_by == "classifier")
    return objective in ("binary:logistic", "binary:hinge") or objective.startswith("multi:")


def _ending(
    model: Any, booster: xgboost.Booster, objective: str, n_out: int
) -> tuple[tuple[FloatOp, ...], Task]:
    kind = "logit" if _squashes(model, objective, n_out) else LINKS[objective]
    ending = (Activation("step"),) if objective == "binary:hinge" else inverse_link(kind, n_out)
    if objective == "reg:quantileerror" and n_out > 1 and _sorts(booster, n_out):
        ending = (Move(Sort(n_out)),)
    if not _classifies(model, objective):
        if objective.startswith("multi:"):
            raise unsupported(f"A regressor with the objective {objective}", "XGBClassifier")
        return ending, Task("value")
    # XGBoost knows classes as 0, 1, ...; `stationkit train` stores their names beside them.
    classes = labels(json.loads(booster.attr("classes") or "[]") or range(max(n_out, 2)))
    if objective.startswith("multi:"):
        return probabilities(n_out), Task("probability", classes)
    if LINKS[objective] == "log":
        raise unsupported(f"A classifier with the objective {objective}", "XGBRegressor")
    # `predict` compares a raw margin with 0.5, even where `predict_proba` squashes it.
    cut = float(special.expit(0.5)) if kind != LINKS[objective] else None
    if n_out > 1:
        return ending, Task("probability", cut=cut or 0.5)
    return (*ending, Complement()), Task("probability", classes, cut)


def _squashes(model: Any, objective: str, n_out: int) -> bool:
    """Newer releases' classifiers turn raw margins into probabilities. A huge margin shows it."""
    if objective != "binary:logitraw" or not isinstance(model, xgboost.XGBClassifier):
        return False
    row = np.zeros((1, model.n_features_in_))
    margin = np.full((1, n_out), 1e30)
    return bool(model.predict_proba(row, validate_features=False, base_margin=margin).max() <= 1)


def _sorts(booster: xgboost.Booster, n_out: int) -> bool:
    """Newer releases sort quantiles. Margins that fall steeply show whether this one does."""
    falling = -1e30 * np.arange(n_out)[None]
    row = xgboost.DMatrix(np.zeros((1, booster.num_features())), base_margin=falling)
    first, *_, last = booster.predict(row, validate_features=False)[0]
    return bool(first < last)


def _forest(learner: Any, n_out: int) -> tuple[Forest, Floats]:
    """The trees, and the sums of hessians on the two sides of their first splits."""
    model = trees_model(learner)
    if not model["trees"]:
        raise unsupported("An XGBoost model without trees", "one boosting round or more")
    check_size(sum(len(tree["left_children"]) for tree in model["trees"]))
    weights = tree_weights(learner)
    n_categories: dict[int, int] = {}
    for tree in model["trees"]:
        for node, members in _category_sets(tree).items():
            feature = int(tree["split_indices"][node])
            n_categories[feature] = max(n_categories.get(feature, 0), max(members, default=0) + 1)
    trees = [
        _tree(tree, output, float(weights[i]) if len(weights) else 1.0, n_categories)
        for i, (tree, output) in enumerate(zip(model["trees"], model["tree_info"], strict=True))
    ]
    edges = {feature: just_below(np.arange(count + 1)) for feature, count in n_categories.items()}
    return replace(build_forest(trees, np.zeros(n_out)), edges=edges), split_counts(trees)


def _category_sets(tree: Any) -> dict[int, list[int]]:
    spans = zip(tree["categories_segments"], tree["categories_sizes"], strict=True)
    members = [tree["categories"][start : start + size].tolist() for start, size in spans]
    nodes = zip(tree["categories_nodes"].tolist(), members, strict=True)
    return {node: codes for node, codes in nodes if tree["left_children"][node] >= 0}


def _tree(tree: Any, output: int, weight: float, n_categories: dict[int, int]) -> Tree:
    left, right = tree["left_children"], tree["right_children"]
    features = tree["split_indices"]
    values = tree["split_conditions"][:, None]
    if "leaf_weights" in tree:  # each leaf holds all outputs, at the index in its right child
        values = tree["leaf_weights"].reshape((left < 0).sum(), -1)[np.where(left < 0, right, 0)]
    elif len(tree["base_weights"]) > len(left):
        values = tree["base_weights"].reshape(len(left), -1)
    # A set's members go right. Piece 0 holds the negative values, and the last all high ones.
    left_pieces = {
        node: ~np.isin(np.arange(-1, n_categories[features[node]] + 1), members)
        for node, members in _category_sets(tree).items()
    }
    return Tree(
        left < 0,
        features,
        just_below(tree["split_conditions"]),
        tree["default_left"],
        left,
        right,
        values.astype(np.float64) * weight,
        output,
        left_pieces,
        tree.get("sum_hessian", np.zeros(len(left))),
    )


@quietly()
def predict(model: Any, sentinel: float | None, X: Array) -> Floats:
    """A Booster's or a wrapper's own outputs."""
    booster = booster_of(model)
    objective = _config(booster)["objective"]["name"]
    rows = xgboost.DMatrix(
        X,
        missing=np.nan if sentinel is None else sentinel,
        feature_types=booster.feature_types,
        enable_categorical=True,
    )
    as_margins = objective == "multi:softmax"
    y = booster.predict(rows, output_margin=as_margins, validate_features=False).astype(np.float64)
    y = special.softmax(y, axis=1) if as_margins else y.reshape(len(X), -1)
    y = special.expit(y) if _squashes(model, objective, y.shape[1]) else y
    return np.hstack([1 - y, y]) if _classifies(model, objective) and y.shape[1] == 1 else y


@quietly()
def predict_labels(model: Any, sentinel: float | None, X: Array) -> Array:
    """A classifier wrapper's own labels."""
    wrapper = copy.copy(model)
    wrapper.missing = np.nan if sentinel is None else sentinel
    positions = wrapper.predict(X, validate_features=False)
    if positions.ndim == 2 and model.objective == "multi:softprob":
        positions = positions.argmax(axis=1)  # it marks each of two classes in a column
    names = json.loads(attribute(model, "classes") or "[]")
    return np.asarray(np.take(names, positions) if names else positions)
