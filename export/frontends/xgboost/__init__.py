"""XGBoost's Boosters, wrappers and files."""

import copy
from codecs import BOM_UTF8
from functools import partial
from pathlib import Path
from typing import Any

import xgboost
from xgboost.core import XGBoostError

from stationkit.export import float_onnx
from stationkit.export.frontends.base import Fitted, naming_damage, not_fitted
from stationkit.export.frontends.estimators import Estimator, without_steps
from stationkit.export.frontends.xgboost import boosters, files
from stationkit.export.frontends.xgboost.sentinels import refuse_ambiguous
from stationkit.export.graph import FloatGraph
from stationkit.export.source import Source
from stationkit.runtime import training_record
from stationkit.runtime.arrays import Array


def owns(model: Any) -> bool:
    return isinstance(model, xgboost.Booster | xgboost.XGBModel)


def open_file(path: Path, trust_pickle: bool) -> xgboost.Booster | None:
    # XGBoost tells the format by the first byte.
    data = path.read_bytes().removeprefix(BOM_UTF8).lstrip()
    if not files.holds_model(data):
        return None
    booster = xgboost.Booster()
    booster.load_model(bytearray(data))
    # A file that a wrapper saved means what the wrapper predicts.
    return boosters.best_rounds(booster) if booster.attr("scikit_learn") else booster


@naming_damage(XGBoostError)  # it finds some faults of a file only when it first uses the model
def fitted_inputs(model: Any) -> Fitted:
    if isinstance(model, xgboost.XGBModel) and not model.__sklearn_is_fitted__():
        raise not_fitted(model)
    return boosters.fitted_inputs(model)


@naming_damage(XGBoostError)
def read_estimator(model: Any, missing: float | None) -> Estimator:
    head = boosters.head(model, missing)
    is_wrapper = isinstance(model, xgboost.XGBModel)

    def check_rows(graph: FloatGraph, fitted: Fitted, X: Array) -> None:
        if missing is None and not boosters.records_missing(model):
            refuse_ambiguous(graph, head.counts, fitted, X, is_wrapper)

    # A Booster takes a sentinel and codes of categories that its wrapper would not.
    predict = partial(boosters.predict, model, head.sentinel)
    label = partial(boosters.predict_labels, model, head.sentinel) if is_wrapper else None
    return Estimator(head, ("scikit-learn", "xgboost"), predict, label, check_rows, _register)


def import_model(model: Any, fitted: Fitted, X: Array, missing: float | None) -> Source:
    record = boosters.attribute(model, training_record.ATTRIBUTE)
    convert = partial(float_onnx.convert, partial(_to_onnx, model, fitted.count))
    return without_steps(read_estimator(model, missing), fitted, X, convert, record)


def _to_onnx(model: Any, n_columns: int) -> Any:
    from onnxmltools import convert_xgboost
    from onnxmltools.convert.common.data_types import FloatTensorType

    model = copy.deepcopy(model)
    boosters.all_rounds(model).feature_names = None  # the converter knows only f0, f1, ...
    return convert_xgboost(model, "model", [("input", FloatTensorType([None, n_columns]))])


def _register() -> None:
    from onnxmltools.convert.xgboost.operator_converters.XGBoost import convert_xgboost
    from skl2onnx import update_registered_converter
    from skl2onnx.common import shape_calculator

    update_registered_converter(
        xgboost.XGBRegressor,
        "XGBoostXGBRegressor",
        shape_calculator.calculate_linear_regressor_output_shapes,
        convert_xgboost,
    )
    update_registered_converter(
        xgboost.XGBClassifier,
        "XGBoostXGBClassifier",
        shape_calculator.calculate_linear_classifier_output_shapes,
        convert_xgboost,
        options={"nocl": [True, False], "zipmap": [True, False, "columns"]},
    )
