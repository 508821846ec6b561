"""A LightGBM model's columns. It lists a DataFrame's categories without saying whose they are."""

from collections.abc import Iterable, Sequence
from typing import Any

from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.lightgbm import text
from stationkit.runtime.errors import StationkitError


def fitted_inputs(model: text.Model) -> Fitted:
    count = len(model.feature_names)
    is_named = model.feature_names != [f"Column_{i}" for i in range(count)]
    lists = map(tuple, model.category_lists)
    categories = dict(zip(_category_columns(model), lists, strict=True))
    names = tuple(model.feature_names) if is_named else None
    return Fitted(count, names, categories, categorical=tuple(categories))


def _category_columns(model: text.Model) -> list[int]:
    """Usually those declared categorical. But the codes of ordered categories count as numbers."""
    lists, infos = model.category_lists, model.feature_infos
    if len(_first_fit(lists, model.categorical, infos)) == len(lists) == len(model.categorical):
        return model.categorical
    columns = range(len(infos))
    earliest = _first_fit(lists, columns, infos)
    latest = _first_fit(lists[::-1], reversed(columns), infos)[::-1]
    if earliest != latest or len(earliest) < len(lists):
        raise StationkitError(
            "the LightGBM model does not record which columns its named categories belong to, and "
            "the columns' ranges do not settle it. Train it on integer codes, or with just the "
            "DataFrame's categorical columns as categorical_feature"
        )
    return earliest


def _first_fit(lists: Sequence[list[Any]], columns: Iterable[int], infos: list[str]) -> list[int]:
    """For each list in turn, the next column whose training values could be its codes."""
    found: list[int] = []
    for column in columns:
        if len(found) < len(lists) and _are_codes(infos[column], len(lists[len(found)])):
            found.append(column)
    return found


def _are_codes(info: str, n_categories: int) -> bool:
    codes = {str(code) for code in range(-1, n_categories)}
    return info == "none" or codes.issuperset(info.strip("[]").split(":"))
