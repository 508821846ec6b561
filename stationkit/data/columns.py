"""Which of a user's columns a model reads, and arrays and DataFrames as its rows."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import Manifest
from stationkit.runtime.task import Label

if TYPE_CHECKING:
    from stationkit.export.importers.common import Fitted

INDEX_NAMES = ("", "unnamed:_0", "index", "__index_level_0__")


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
            _absent(manifest),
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


def _absent(manifest: Manifest) -> float | None:
    """As `Fitted.absent`, from the steps that a bundle names."""
    *steps, _ = manifest.description.split("XGBoost(")[0].split(" > ")
    if "xgboost" not in manifest.versions or ", linear)" in manifest.description:
        return 0.0
    if "ColumnTransformer" in steps or "SimpleImputer" in steps:
        return None
    return 0.0 if "PCA" in steps else np.nan


def folded(name: str) -> str:
    """A name without its letter case and spacing."""
    return re.sub(r"[\s_]+", "_", unicodedata.normalize("NFKC", name).strip()).casefold()


def is_index(name: str) -> bool:
    return name in INDEX_NAMES or folded(name) in INDEX_NAMES


def find(wanted: Sequence[str], present: Sequence[str], where: str) -> list[int]:
    """The position of each wanted name. An exact match wins over one in another spelling."""
    exact: dict[str, list[int]] = {}
    loose: dict[str, list[int]] = {}
    for position, name in enumerate(present):
        exact.setdefault(name, []).append(position)
        if name not in wanted:
            loose.setdefault(folded(name), []).append(position)
    matches = [exact.get(name) or loose.get(folded(name), []) for name in wanted]
    if missing := [name for name, own in zip(wanted, matches, strict=True) if not own]:
        raise StationkitError(
            f"{where} lacks the column{'s' * (len(missing) > 1)} {listed(missing)}; it has "
            f"{listed(present)}"
        )
    for name, own in zip(wanted, matches, strict=True):
        if len(own) > 1 or matches.count(own) > 1:
            raise StationkitError(
                f"{where} does not have exactly one column for {name!r}; rename the columns"
            )
    return [own[0] for own in matches]


def listed(names: Sequence[object], most: int = 14) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more


def codes(values: Array, categories: Sequence[Label]) -> Floats:
    """Each value's position among the categories. A missing one is NaN, an unknown one inf."""
    positions = {_spelling(name): float(i) for i, name in enumerate(categories)}
    positions |= {key: np.nan for key in ("nan", "None", "<NA>", "") if key not in positions}
    distinct, which = np.unique(values.astype(str), return_inverse=True)
    return np.array([positions.get(_spelling(name), np.inf) for name in distinct.tolist()])[which]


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
        rows = (
            np.ma.filled(X.astype(np.float64), np.nan) if np.ma.isMaskedArray(X) else np.asarray(X)
        )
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
    columns = []
    for position, key in enumerate(_keys(frame, wanted)):
        values = np.atleast_1d(np.asarray(frame[key]))
        if position in wanted.categories:
            values, named = codes(values, wanted.categories[position]), values
            if len(unknown := np.flatnonzero(np.isinf(values))):
                raise StationkitError(
                    f"row {unknown[0]} has the unknown category {named[unknown[0]]!r} for {key}"
                )
        elif values.dtype.kind not in "biuf" and position in wanted.unread:
            values = np.zeros(len(values), np.float32)
        elif values.dtype.kind not in "biuf":
            try:
                values = (
                    frame[key].to_numpy(np.float64, na_value=np.nan)
                    if values.dtype.kind == "O" and hasattr(frame, "iloc")
                    else values.astype(
                        np.float64, casting="unsafe" if values.dtype.kind == "O" else "safe"
                    )
                )
            except (TypeError, ValueError) as error:
                raise StationkitError(
                    f"the column {key!r} does not hold numbers: {error}"
                ) from error
        columns.append(values)
    return np.column_stack(columns)
