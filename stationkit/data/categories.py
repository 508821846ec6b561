"""What a DataFrame of calibration rows adds to a model's record of its categories."""

from dataclasses import replace
from typing import Any

from stationkit.data.columns import folded
from stationkit.data.rows import is_frame
from stationkit.export.frontends.base import Fitted
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.task import Label


def with_categories(fitted: Fitted, X: Any) -> Fitted:
    """XGBoost's files may lack the categories' names, and LightGBM's lack their columns."""
    in_frame = _in_frame(fitted, X)
    if len(in_frame) == len(fitted.frame_categories) > 0:
        return replace(fitted, categories=dict(zip(in_frame, fitted.frame_categories, strict=True)))
    if fitted.needs_frame:
        raise StationkitError(
            "the model does not record which columns its named categories belong to. In Python, "
            "give the rows as a DataFrame with the categorical columns that it was trained on; or "
            "train it on integer codes"
        )
    unnamed = {column: in_frame[column] for column in fitted.categorical if column in in_frame}
    return replace(fitted, categories=unnamed | fitted.categories)


def _in_frame(fitted: Fitted, X: Any) -> dict[int, tuple[Label, ...]]:
    """For each of the model's columns that is categorical there, its categories."""
    if not (
        is_frame(X) and hasattr(X, "items") and (fitted.categorical or fitted.frame_categories)
    ):
        return {}
    typed = {folded(str(name)): x.cat.categories for name, x in X.items() if hasattr(x, "cat")}
    names = (folded(fitted.name(column)) for column in range(fitted.count))
    return {i: tuple(typed[name].tolist()) for i, name in enumerate(names) if name in typed}
