"""Which of a user's columns a model reads, and how their names and categories match."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.input_arrays import InputArray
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
    arrays: Sequence[InputArray] = ()  # empty where a row is a plain list of columns

    @cached_property
    def inputs(self) -> list[tuple[InputArray, Sequence[str] | None]]:
        """Each array, and its columns' names if the user has given them others."""
        inputs: list[tuple[InputArray, Sequence[str] | None]] = []
        start = 0
        for array in self.arrays:
            names = list(self.names[start : start + array.size]) if self.names else None
            inputs.append((array, names if names and names != array.cell_names else None))
            start += array.size
        return inputs

    @staticmethod
    def by(manifest: Manifest) -> "Wanted":
        columns = manifest.columns
        return Wanted(
            len(columns),
            manifest.feature_names if manifest.named else None,
            {i: column.categories for i, column in enumerate(columns) if column.categories},
            all(column.takes_nan for column in manifest.features),
            {i for i, column in enumerate(columns) if column.accepts is None},
            ABSENT_VALUES[manifest.absent],
            manifest.inputs,
        )

    @staticmethod
    def by_original(fitted: "Fitted") -> "Wanted":
        return Wanted(
            fitted.count,
            fitted.names,
            fitted.categories,
            unread=fitted.unread,
            absent=fitted.absent,
            arrays=fitted.arrays,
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
    spelled = set(wanted)
    for position, name in enumerate(present):
        exact.setdefault(name, []).append(position)
        if name not in spelled:
            loose.setdefault(folded(name), []).append(position)
    matches = [exact.get(name) or loose.get(folded(name), []) for name in wanted]
    if missing := [name for name, found in zip(wanted, matches, strict=True) if not found]:
        noun = "column" if len(missing) == 1 else "columns"
        is_formula = any(re.search(r"[(*/+]", name) for name in missing)
        advice = ". An expression is not computed: add a column of that name" if is_formula else ""
        raise StationkitError(
            f"{where} lacks the {noun} {listed(missing)}; it has {listed(present)}{advice}"
        )
    uses = Counter(found[0] for found in matches)
    for name, found in zip(wanted, matches, strict=True):
        if len(found) > 1 or uses[found[0]] > 1:
            raise StationkitError(
                f"{where} does not have exactly one column for {name!r}; rename the columns"
            )
    return [found[0] for found in matches]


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
