"""A LightGBM model's columns. It lists a DataFrame's categories without saying whose they are."""

from collections.abc import Iterable, Sequence
from typing import Any

from stationkit.export.frontends.base import Fitted
from stationkit.export.frontends.lightgbm import text


def fitted_inputs(model: text.Model) -> Fitted:
    count = len(model.feature_names)
    is_named = model.feature_names != [f"Column_{i}" for i in range(count)]
    lists = tuple(map(tuple, model.category_lists))
    columns = _category_columns(model)
    return Fitted(
        count,
        tuple(model.feature_names) if is_named else None,
        categories={} if columns is None else dict(zip(columns, lists, strict=True)),
        frame_categories=lists,
        needs_frame=columns is None,
    )


def _category_columns(model: text.Model) -> list[int] | None:
    """None if the model leaves them open."""
    lists, infos = model.category_lists, model.feature_infos
    columns = range(len(infos))
    earliest = _first_fit(lists, columns, infos)
    latest = _first_fit(lists[::-1], reversed(columns), infos)[::-1]
    if earliest == latest and len(earliest) == len(lists):
        return earliest
    # By default they are those declared categorical. Otherwise, the rows must give it away.
    declared = model.categorical
    if not len(_first_fit(lists, declared, infos)) == len(lists) == len(declared):
        return None
    pairs = zip(declared, lists, strict=True)
    return None if any(_pass_for(infos[column], names) for column, names in pairs) else declared


def _pass_for(info: str, names: list[Any]) -> bool:
    """Whether a column of plain codes could be read as these categories, and so be changed."""
    codes = [int(code) for code in info.split(":") if code.isdecimal()]
    return all(code in names for code in codes) and any(names[code] != code for code in codes)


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
