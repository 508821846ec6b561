"""scikit-learn's own estimators, as the last step of a Pipeline or alone."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from sklearn import ensemble, neural_network, svm, tree

from stationkit.export.frontends import SUPPORTED
from stationkit.export.frontends.base import Fitted, refuse_missing, unsupported
from stationkit.export.frontends.estimators import Estimator
from stationkit.export.frontends.heads import Head
from stationkit.export.frontends.scikit import smooth, trees

# By exact class: a subclass may predict otherwise.
FAMILIES: dict[Callable[[Any], Head], tuple[type, ...]] = {
    smooth.network: (neural_network.MLPClassifier, neural_network.MLPRegressor),
    smooth.linear: (svm.LinearSVC, svm.LinearSVR),
    smooth.kernel_machine: (svm.SVC, svm.SVR, svm.NuSVC, svm.NuSVR),
    trees.averaged: (
        tree.DecisionTreeClassifier, tree.DecisionTreeRegressor,
        tree.ExtraTreeClassifier, tree.ExtraTreeRegressor,
        ensemble.RandomForestClassifier, ensemble.RandomForestRegressor,
        ensemble.ExtraTreesClassifier, ensemble.ExtraTreesRegressor,
    ),
    trees.boosted: (ensemble.GradientBoostingClassifier, ensemble.GradientBoostingRegressor),
    trees.histogram_boosted: (
        ensemble.HistGradientBoostingClassifier, ensemble.HistGradientBoostingRegressor,
    ),
}  # fmt: skip


def fitted_inputs(model: Any) -> Fitted:
    _reader(model)
    known = trees.known_categories(model)
    texts = {i: names for i, names in known.items() if trees.has_text(names)}
    return replace(recorded_columns(model), categories=texts, categorical=tuple(texts))


def read_estimator(model: Any, missing: float | None) -> Estimator:
    refuse_missing(missing)
    return Estimator(_reader(model)(model), ("scikit-learn",))


def recorded_columns(step: Any) -> Fitted:
    names = getattr(step, "feature_names_in_", None)
    return Fitted(step.n_features_in_, None if names is None else tuple(map(str, names)))


def _reader(model: Any) -> Callable[[Any], Head]:
    for reader, kinds in FAMILIES.items():
        if type(model) in kinds:
            return reader
    if type(model).__module__.startswith("sklearn.linear_model") and hasattr(model, "coef_"):
        return smooth.linear
    raise unsupported(f"The model {type(model).__name__}", SUPPORTED)
