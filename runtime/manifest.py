"""What a bundle says about its model: the content of manifest.json."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from math import isnan, nan
from numbers import Integral
from typing import Literal, TypeAlias

from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.input_arrays import InputArray, column_names
from stationkit.runtime.limits import OUTPUT_OVERFLOW
from stationkit.runtime.task import Label, Task

FORMAT = "stationkit-bundle"
VERSION = 2
NOT_MEASURED = "not measured"  # what stands for a figure from no events

Optimize: TypeAlias = Literal["speed", "size", "balanced"]  # balanced: fast kernels, but rolled up
# What the original takes an entry for that a sparse matrix leaves out.
Absent: TypeAlias = Literal["zero", "missing", "unknown"]
ABSENT_VALUES: dict[Absent, float | None] = {"zero": 0.0, "missing": nan, "unknown": None}
JudgedOn: TypeAlias = Literal["fresh", "training", "unknown"]
JUDGED_ROWS: dict[JudgedOn, str] = {
    "fresh": "The model was not trained on the rows behind these figures.",
    "training": "The model was trained on the rows behind these figures: expect less on new ones.",
    "unknown": (
        "It is not known whether the model was trained on the rows behind these figures. If it "
        "was, expect less on new ones."
    ),
}


@dataclass(frozen=True)
class Column:
    """A feature: one column of a row, or all the samples of one channel of a waveform."""

    name: str
    unit: str
    # Of the calibration rows that are not missing:
    low: float
    high: float
    mean: float
    deviation: float
    accepts: tuple[float, float] | None  # None for a column that is never read
    takes_nan: bool
    fixed_shift: int  # NAME_predict_fixed reads q as q * 2^-fixed_shift
    categories: tuple[Label, ...] = ()  # a program takes a category's position here
    samples: tuple[int, int, int] | None = None  # a channel's columns, as the arguments of a range
    sample_names: tuple[str, ...] = ()  # where the user has named a channel's columns

    @property
    def accepted(self) -> str:
        if self.accepts is None:
            return "never read"
        low, high = self.accepts
        limits = "any finite value" if low < -3e38 and high > 3e38 else f"{low:.7g} to {high:.7g}"
        return f"{limits}, or NaN" if self.takes_nan else limits


@dataclass(frozen=True)
class OutputColumn:
    name: str
    fixed_shift: int
    # The original's spread on the held-out rows and across the accepted range:
    spread: float
    whole_range_spread: float
    unit: str = ""
    least_size: float | None = None  # from here up, it is right to a share of its own size
    is_probability: bool = False  # also in a file that only ends in sigmoids


@dataclass(frozen=True)
class Errors:
    """RMS error over the spread of the original's output, for the worst output."""

    held_out: float  # on calibration rows that no table was fitted to
    whole_range: float  # on rows drawn across the accepted range
    of_size: float | None = None  # the worst error over the value's own size, where that is held

    @property
    def worst(self) -> float:
        return max(self.held_out, self.whole_range)

    def __str__(self) -> str:
        text = (
            f"{self.held_out:.2g} of the spread on held-out rows and {self.whole_range:.2g} across "
            "the accepted range, as RMS"
        )
        if self.of_size is None:
            return text
        return f"{text}; at most {self.of_size:.2%} of a value's own size"


@dataclass(frozen=True)
class Deviation:
    """Of the program from the original, on some rows. What does not apply is None."""

    rows: int
    rms: float  # over the spread
    worst_row: float  # over the spread
    of_size: float | None
    changed_labels: int | None
    changed_decisions: int | None = None  # of the trigger

    def __str__(self) -> str:
        if not self.rows:
            return NOT_MEASURED
        parts = [f"error {self.rms:.2g} of the spread", f"worst row {self.worst_row:.2g}"]
        if self.of_size is not None:
            parts.append(f"at most {self.of_size:.2%} of a value's own size")
        if self.changed_labels is not None:
            parts.append(f"labels changed on {self.changed_labels:,}")
        if self.changed_decisions is not None:
            parts.append(f"trigger decisions changed on {self.changed_decisions:,}")
        return f"{self.rows:,} rows: {', '.join(parts)}"


@dataclass(frozen=True)
class Step:
    """One operation of the program, with the evidence for it."""

    name: str
    width: int
    value_bits: int  # proved enough for its results, of 32
    sum_bits: int  # proved enough for its largest intermediate, of 32 or 64
    error: float  # against the float model at this point, over that model's spread there
    # The real value of a result q is q * step + zero. Empty for keys and ranks.
    # The input has one for each slot. In a network's layers they repeat, and q has an exponent.
    step: tuple[float, ...]
    zero: tuple[float, ...]


@dataclass(frozen=True)
class Rate:
    """A share of events with its 90% Clopper-Pearson interval."""

    passed: int
    total: int
    low: float
    high: float

    @property
    def value(self) -> float | None:
        return self.passed / self.total if self.total else None

    def __str__(self) -> str:
        if self.value is None:
            return NOT_MEASURED
        return f"{self.value:.4g} ({self.low:.4g} to {self.high:.4g})"


@dataclass(frozen=True)
class Trigger:
    """A threshold on the integer score, judged on rows that did not set it."""

    threshold: int
    aim: str
    efficiency: Rate
    background: Rate
    signal: Label = 1  # the class that is kept
    cut: float | None = None  # the threshold as a value of the last output


def limits_given(flash: int | None, ram: int | None, instructions: int | None) -> dict[str, int]:
    limits = {"flash": flash, "ram": ram, "instructions": instructions}
    for key, limit in limits.items():
        if limit is not None and not (isinstance(limit, Integral) and limit > 0):
            raise StationkitError(
                f"the limit on {key} must be a whole number above 0, not {limit!r}"
            )
    return {key: int(limit) for key, limit in limits.items() if limit is not None}


@dataclass(frozen=True)
class Cost:
    """Of NAME_predict on one target, with everything that it calls."""

    target: str
    flash_bytes: int
    ram_bytes: int  # static and stack
    instructions: float | None  # mean; nothing counts them on the host
    worst_instructions: int | None

    def against(self, limits: Iterable[str]) -> dict[str, int]:
        """The figures that these limits apply to."""
        figures = {
            "flash": self.flash_bytes,
            "ram": self.ram_bytes,
            "instructions": self.worst_instructions,
        }
        return {key: figure for key in limits if (figure := figures[key]) is not None}

    def load(self, limits: Mapping[str, int]) -> float:
        """The largest share of any limit that it takes."""
        return max((used / limits[key] for key, used in self.against(limits).items()), default=0.0)


@dataclass(frozen=True)
class Candidate:
    """A program that a budget search measured."""

    method: str
    cost: Cost
    loss: float
    fits: bool


@dataclass(frozen=True)
class BudgetFit:
    limits: dict[str, int]
    faithful: bool  # if not, the program is a different model from the original
    chosen: Candidate
    original: str
    loss_name: str
    # On rows that the search never saw:
    original_loss: float
    loss: float
    deviation: float  # RMS difference from the original, over its spread
    front: tuple[Candidate, ...]

    @property
    def verdict(self) -> str:
        if self.faithful:
            return "The faithful export meets the budget."
        return (
            "To meet the budget, this is a different model from the original: "
            f"{self.chosen.method}. On rows that the search never saw, its {self.loss_name} is "
            f"{self.loss:.5g}, and the original's {self.original_loss:.5g}. It differs from the "
            f"original by {self.deviation:.2g} of the output's spread."
        )


@dataclass(frozen=True, kw_only=True)
class Manifest:
    format: str = FORMAT
    version: int = VERSION
    name: str
    description: str
    task: Task
    named: bool  # whether the columns' names are the user's, and so can be matched
    absent: Absent = "zero"
    calibration_rows: int
    inputs: tuple[InputArray, ...] = ()  # empty where a row is a plain list of columns
    features: tuple[Column, ...]  # in the order of their first columns
    outputs: tuple[OutputColumn, ...]
    optimize: Optimize
    tolerance: float
    errors: Errors  # against the float model that was quantised
    # Against the original, even where a budget has replaced it. Version 1 has none.
    deviation: Deviation | None = None
    steps: tuple[Step, ...]
    notes: tuple[str, ...] = ()
    float_onnx_left_out: str | None = None  # the reason
    metrics: dict[str, dict[str, float]] = field(default_factory=dict)  # by original and program
    judged_on: JudgedOn = "unknown"  # the rows behind the metrics, the trigger and a budget's loss
    trigger: Trigger | None = None
    budget: BudgetFit | None = None
    costs: tuple[Cost, ...] = ()
    versions: dict[str, str] = field(default_factory=dict)
    written_by: str = ""  # the release that wrote the files, which may be later than the export's
    slim: bool = False  # its C, integer ONNX and tables are listed, and not stored
    sha256: dict[str, str] = field(default_factory=dict)  # of every other file in the bundle
    checksum: str = ""  # the SHA-256 of this content; see `bundle.checksum_of`

    @cached_property
    def feature_columns(self) -> list[range]:
        """Where each feature stands in a row. Single ones fill the places that channels leave."""
        channels = [range(*each.samples) if each.samples else None for each in self.features]
        taken = {column for channel in channels for column in channel or ()}
        free = (column for column in count() if column not in taken)
        return [channel or range(first := next(free), first + 1) for channel in channels]

    @cached_property
    def columns(self) -> list[Column]:
        """The feature that each column of a row belongs to."""
        places = zip(self.features, self.feature_columns, strict=True)
        by_column = {column: feature for feature, columns in places for column in columns}
        return [by_column[column] for column in sorted(by_column)]

    @cached_property
    def feature_names(self) -> list[str]:
        """A name for each column of a row."""
        names = dict(enumerate(column_names(self.inputs, len(self.columns))))
        for feature, columns in zip(self.features, self.feature_columns, strict=True):
            stated = feature.sample_names if feature.samples else [feature.name]
            names.update(zip(columns, stated, strict=False))
        return [names[column] for column in sorted(names)]

    def step(self, name: str) -> Step:
        return next(step for step in self.steps if step.name == name)

    @property
    def is_original(self) -> bool:
        """False where a budget has put a different model in the original's place."""
        return self.budget is None or self.budget.faithful

    @property
    def judged_rows(self) -> str:
        return JUDGED_ROWS[self.judged_on]

    def explain(self, status: int, row: Array) -> str:
        """Why a row has this status."""
        if status == OUTPUT_OVERFLOW:
            return "an output is too large for a float32"
        name, value = self.feature_names[status - 1], row[status - 1]
        if isnan(value):
            return f"{name} is NaN, which the model has no rule for"
        accepted = self.columns[status - 1].accepted
        return f"{name} is {value:.9g}, outside the accepted range: {accepted}"
