"""What a model says of its columns, and how a front end refuses one."""

import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.input_arrays import InputArray, column_names
from stationkit.runtime.limits import MAX_COLUMNS
from stationkit.runtime.task import Label

MAX_OUTPUTS = 4096  # that a file may state: memory is set aside for them before anything is read


@dataclass(frozen=True)
class Fitted:
    count: int
    names: tuple[str, ...] | None = None
    # Columns that the model takes as named categories. A program takes a category's position.
    categories: dict[int, tuple[Label, ...]] = field(default_factory=dict)
    categorical: tuple[int, ...] = ()  # such columns, whether or not the names were recorded
    unread: frozenset[int] = frozenset()  # columns that a step drops, which may hold anything
    # Columns given in a type so narrow that the steps compute less exactly than in float64.
    narrow: dict[int, np.dtype] = field(default_factory=dict)
    # What an entry that a sparse matrix leaves out means. None where the steps leave that open.
    absent: float | None = 0.0
    arrays: tuple[InputArray, ...] = ()  # empty where a row is a plain list of columns
    # The inputs' names, of a model that takes their shapes from its rows. Its count is 0 till then.
    unshaped: tuple[str, ...] = ()
    # Lists of categories that belong to a DataFrame's categorical columns, in order, whichever
    # those are. `categories` then has their likeliest places.
    frame_categories: tuple[tuple[Label, ...], ...] = ()
    needs_frame: bool = False  # whether those places are too uncertain to go by

    @staticmethod
    def of_arrays(arrays: Sequence[InputArray]) -> "Fitted":
        is_plain = len(arrays) == len(arrays[0].shape) == 1
        return Fitted(sum(each.size for each in arrays), arrays=() if is_plain else tuple(arrays))

    @property
    def input_arrays(self) -> tuple[InputArray, ...]:
        """With a plain list of columns as one array."""
        return self.arrays or (InputArray("input", (self.count,)),)

    def name(self, column: int) -> str:
        return self._names[column]

    def feature_name(self, columns: range) -> str:
        """A channel is called by its first and its last sample."""
        first = self.name(columns[0])
        return first if len(columns) == 1 else f"{first}..{self.name(columns[-1])}"

    def given_names(self, columns: range) -> tuple[str, ...]:
        """Empty where they are only those that the input's shape implies."""
        names = tuple(map(self.name, columns))
        return () if names == tuple(self._usual_names[i] for i in columns) else names

    @property
    def _names(self) -> Sequence[str]:
        return self.names or self._usual_names

    @cached_property
    def _usual_names(self) -> Sequence[str]:
        return column_names(self.arrays, self.count)


def labels(classes: Sequence[Label] | Array) -> tuple[Label, ...]:
    return tuple(np.asarray(classes).tolist())


def unsupported(what: str, supported: str) -> StationkitError:
    return StationkitError(f"{what} is not supported. Supported: {supported}.")


def not_fitted(model: object) -> StationkitError:
    return StationkitError(f"the {type(model).__name__} is not fitted: call fit first")


def needs_trust(path: Path, holds: str) -> StationkitError:
    return StationkitError(
        f"{path} holds {holds}, which could run code when it is opened. If you trust its source, "
        "pass --trust-pickle (in Python, load it yourself)"
    )


def refuse_missing(missing: float | None) -> None:
    if missing is not None:
        raise StationkitError(
            "`missing` is for XGBoost models, whose files do not record it; for other models, "
            "put a SimpleImputer(missing_values=...) in the pipeline"
        )


def check_features(count: int, field_name: str) -> None:
    if count > MAX_COLUMNS:
        raise StationkitError(
            f"the model has {count:,} features ({field_name}); the limit is {MAX_COLUMNS:,}"
        )
    require(count > 0, f"{field_name} gives {count} features")


def check_outputs(count: int, field_name: str) -> None:
    if count > MAX_OUTPUTS:
        raise StationkitError(
            f"the model has {count:,} outputs ({field_name}); the limit is {MAX_OUTPUTS:,}"
        )


@contextmanager
def quietly() -> Iterator[None]:
    """The rows that a model is tried on are meant to be extreme, and to lack their names."""
    with warnings.catch_warnings(action="ignore"):
        yield


class MalformedError(ValueError):
    """Its message is a clause that follows "the model is damaged: "."""


@contextmanager
def naming_damage(*library_errors: type[Exception]) -> Iterator[None]:
    errors: tuple[type[Exception], ...] = (MalformedError, UnicodeDecodeError, *library_errors)
    try:
        yield
    except errors as error:
        raise StationkitError(f"the model is damaged: {first_line(error)}") from error


def require(holds: object, cause: str) -> None:
    if not holds:
        raise MalformedError(cause)


def check_indices(indices: ArrayLike, count: int, what: str) -> None:
    values = np.asarray(indices)
    require(not values.size or values.dtype.kind in "biu", f"a {what} is no integer")
    wrong = values[(values < 0) | (values >= count)]
    if len(wrong):
        raise MalformedError(f"the {what} {wrong[0]} is not between 0 and {count - 1}")
