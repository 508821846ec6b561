"""Which of a user's columns a model reads, and arrays and DataFrames as its rows."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import ABSENT_VALUES, Manifest
from stationkit.runtime.task import Label

if TYPE_CHECKING:
    from stationkit.export.frontends.base import Fitted

INDEX_NAMES = ("", "unnamed:_0", "index", "_index_level_0_")  # folded


@dataclass(frozen=True)
class Wanted:
    """The columns to read. Without a count, all are."""

    count: int | None = None
    names: Sequence[str] | None = None
    categories: Mapping[int, Sequence[Label]] = field(default_factory=dict)
    takes_nan: bool = False  # whether a row of nothing but missing values means something
    unread: Collection[int] = ()  # the model ignores these, so text in them is read as 0
    absent: float | None = 0.0  # an entry that a sparse matrix leaves out; None if that is open

    @staticmethod
    def by(manifest: Manifest) -> "Wanted":
        features = manifest.features
        return Wanted(
            len(features),
            manifest.feature_names if manifest.named else None,
            {i: column.categories for i, column in enumerate(features) if column.categories},
            all(column.takes_nan for column in features),
            {i for i, column in enumerate(features) if column.accepts is None},
            ABSENT_VALUES[manifest.absent],
        )

    @staticmethod
    def by_original(fitted: "Fitted") -> "Wanted":
        return Wanted(
            fitted.count,
            fitted.names,
            fitted.categories,
            unread=fitted.unread,
            absent=fitted.absent,
        )


def folded(name: str) -> str:
    """A name without its letter case and spacing."""
    return re.sub(r"[\s_]+", "_", unicodedata.normalize("NFKC", name).strip()).casefold()


def is_index(name: str) -> bool:
    return folded(name) in INDEX_NAMES


def find(wanted: Sequence[str], present: Sequence[str], where: str) -> list[int]:
    """The position of each wanted name. An exact match wins over one in another spelling."""
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for position, name in enumerate(present):
        exact.setdefault(name, []).append(position)
        if name not in wanted:
            loose.setdefault(folded(name), []).append(position)
    matches = [exact.get(name) or loose.get(folded(name), []) for name in wanted]
    if missing := [name for name, found in zip(wanted, matches, strict=True) if not found]:
        noun = "column" if len(missing) == 1 else "columns"
        raise StationkitError(
            f"{where} lacks the {noun} {listed(missing)}; it has {listed(present)}"
        )
    for name, found in zip(wanted, matches, strict=True):
        if len(found) > 1 or matches.count(found) > 1:
            raise StationkitError(
                f"{where} does not have exactly one column for {name!r}; rename the columns"
            )
    return [found[0] for found in matches]


def listed(names: Sequence[object], most: int = 14) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more


def codes(values: Array, categories: Sequence[Label]) -> Floats:
    """Each value's position among the categories. A missing one is NaN, an unknown one inf."""
    positions = {_spelling(name): float(i) for i, name in enumerate(categories)}
    positions |= {key: np.nan for key in ("nan", "None", "<NA>", "") if key not in positions}
    distinct, which = np.unique(values.astype(str), return_inverse=True)
    return np.array([positions.get(_spelling(name), np.inf) for name in distinct.tolist()])[which]


def category_codes(
    names: Array, categories: Sequence[Label], where: Callable[[int], str]
) -> Floats:
    """As `codes`, but an unknown category is refused. `where` names a row's cell."""
    values = codes(names, categories)
    if np.isinf(values).any():
        row = int(np.isinf(values).argmax())
        raise StationkitError(f"{where(row)}: the model knows no category {str(names[row])!r}")
    return values


def _spelling(name: Label) -> str:
    return re.sub(r"^(-?\d+)\.0$", r"\1", str(name).strip())


def is_frame(X: Any) -> bool:
    return hasattr(X, "columns") and hasattr(X, "__getitem__")


def frame_names(X: Any) -> list[str] | None:
    """A DataFrame's names, unless they are only positions."""
    names = _all_keys(X) if is_frame(X) else []
    return [str(name) for name in names] if any(isinstance(name, str) for name in names) else None


def as_rows(X: Any, wanted: Wanted) -> Array:
    """C-contiguous float32 or float64 rows of the wanted columns."""
    try:
        if _has_keys(X):
            X = _gather(X, wanted)
        elif hasattr(X, "toarray"):
            X = _from_sparse(X, wanted.absent)
        if np.ma.isMaskedArray(X):
            X = np.ma.filled(X.astype(np.float64), np.nan)
        rows = np.asarray(X)
        if rows.dtype.kind not in "biufO":
            raise ValueError(f"their type is {rows.dtype}")
        single = rows.dtype.kind == "f" and rows.itemsize <= 4
        rows = np.ascontiguousarray(rows, np.float32 if single else np.float64)
    except (TypeError, ValueError) as error:
        raise StationkitError(f"the rows are not a table of numbers: {error}") from error
    if rows.ndim != 2:
        raise StationkitError(
            f"the rows have the shape {rows.shape}, not (rows, {wanted.count}); put a single row "
            "in a list"
        )
    if wanted.count not in (None, rows.shape[1]):
        raise StationkitError(
            f"the rows have {rows.shape[1]} columns, and the model takes {wanted.count}"
        )
    return rows


def _from_sparse(X: Any, absent: float | None) -> Array:
    if absent is None:
        raise StationkitError(
            "XGBoost takes an entry that a sparse matrix leaves out as missing, and this "
            "pipeline's steps may take it as 0. Train it on dense rows, and give it dense rows"
        )
    values: Array = X.toarray()
    if absent == 0:
        return values
    stored = np.zeros(values.shape, bool)
    stored[X.tocoo().coords] = True
    return np.where(stored, values, absent)


def narrow_types(X: Any, wanted: Wanted) -> dict[int, np.dtype]:
    """The columns whose type NumPy does not widen to float64 when it computes."""
    if _has_keys(X):
        types = [np.asarray(X[key]).dtype for key in _keys(X, wanted)]
    else:
        types = [getattr(X, "dtype", np.dtype(np.float64))] * (wanted.count or 0)
    if all(dtype == np.float32 for dtype in types):
        return {}  # as_rows keeps that type
    return {
        i: dtype
        for i, dtype in enumerate(types)
        if isinstance(dtype, np.dtype)
        and dtype.kind in "iuf"
        and np.promote_types(dtype, np.float32) == np.float32
    }


def _has_keys(X: Any) -> bool:
    """Whether columns are taken by key: a mapping, a DataFrame or a structured array."""
    return isinstance(X, Mapping) or is_frame(X) or bool(_fields(X))


def _fields(X: Any) -> Sequence[str]:
    return getattr(getattr(X, "dtype", None), "names", None) or ()


def _all_keys(frame: Any) -> list[Any]:
    if isinstance(frame, Mapping):
        return list(frame)
    return list(_fields(frame) or getattr(frame, "column_names", frame.columns))


def _keys(frame: Any, wanted: Wanted) -> list[Any]:
    keys = _all_keys(frame)
    if wanted.names is not None and any(isinstance(key, str) for key in keys):
        keys = [keys[i] for i in find(wanted.names, list(map(str, keys)), "the table")]
    return keys


def _gather(frame: Any, wanted: Wanted) -> Array:
    keys = _keys(frame, wanted)
    return np.column_stack([_column(frame[key], key, i, wanted) for i, key in enumerate(keys)])


def _column(column: Any, key: Any, position: int, wanted: Wanted) -> Array:
    values = np.atleast_1d(np.asarray(column))
    if position in wanted.categories:
        categories = wanted.categories[position]
        return category_codes(values, categories, lambda row: f"row {row}, column {key!r}")
    if values.dtype.kind in "biuf":
        return values
    if position in wanted.unread:
        return np.zeros(len(values), np.float32)
    try:
        if values.dtype.kind != "O":
            return values.astype(np.float64, casting="safe")
        if hasattr(column, "iloc"):  # only pandas converts its own mark for a missing value
            return np.asarray(column.to_numpy(np.float64, na_value=np.nan))
        return values.astype(np.float64)
    except (TypeError, ValueError) as error:
        raise StationkitError(f"the column {key!r} does not hold numbers: {error}") from error
