"""What a model's outputs mean, and how they become predictions."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.ops.votes import count_votes

Label: TypeAlias = str | int | float | bool


@dataclass(frozen=True)
class Task:
    """Outputs are a regressor's values, `predict_proba` columns or `decision_function` columns.

    A multilabel classifier has no classes: each output is one yes-or-no label.
    """

    outputs: Literal["value", "probability", "decision"]
    classes: tuple[Label, ...] = ()
    # Where set, a binary or multilabel classifier says yes when its output
    # is above this. Otherwise the first of the largest outputs wins.
    cut: float | None = None
    flat: bool = True  # whether the original returns a single output as a 1-D array
    groups: tuple[tuple[Label, ...], ...] = ()  # the classes of each of several targets
    by_score: bool = False  # an SVC's label follows its score's sign, whatever its probability
    # Where set, the first of the classes with the most votes wins. The outputs are the scores of
    # pairs, which vote for their first class if positive; or each class's votes, give or take 1/3.
    votes: Literal["by pair", "by class"] | None = None

    @property
    def is_binary(self) -> bool:
        return len(self.classes) == 2

    @property
    def trigger_classes(self) -> tuple[Label, ...]:
        """A model that names no classes may still give the probability of a 1."""
        return self.classes or (0, 1)

    @property
    def is_pooled(self) -> bool:
        """Whether the outputs share one scale, as a classifier's do."""
        return self.outputs != "value"

    @cached_property
    def class_array(self) -> Array:
        return np.array(self.classes)

    def predictions(self, outputs: Floats, score: Array | None = None) -> Array:
        """What the original's `predict` returns for these outputs."""
        if self.by_score and score is not None:
            return self.class_array.take((score > 0).view(np.uint8))
        if self.outputs == "value":
            return outputs[:, 0] if self.flat and outputs.shape[1] == 1 else outputs
        if self.cut is None and len(outputs) > 200 and self.is_binary:  # faster than argmax
            return self.class_array.take((outputs[:, 1] > outputs[:, 0]).view(np.uint8))
        if self.cut is None and self.classes:
            return np.asarray(self.class_array.take(self._merits(outputs).argmax(axis=1)))
        positions = self.positions(outputs)
        if self.groups:
            return np.column_stack(
                [np.take(*each) for each in zip(self.groups, positions.T, strict=True)]
            )
        return self.class_array.take(positions[:, 0]) if self.classes else positions

    def positions(self, outputs: Floats) -> Array:
        """For each row and target, the position of the predicted class."""
        if self.cut is not None:
            return ((outputs[:, -1:] if self.is_binary else outputs) > self.cut).astype(np.int64)
        parts = self.by_group(outputs) if self.groups else [self._merits(outputs)]
        return np.column_stack([part.argmax(axis=1) for part in parts])

    def _merits(self, outputs: Floats) -> Array:
        """A column for each class, of which the first largest wins."""
        if self.votes == "by pair":
            return count_votes(outputs > 0, len(self.classes))
        return np.rint(outputs) if self.votes == "by class" else outputs

    def by_group(self, outputs: Floats) -> list[Floats]:
        return np.split(outputs, np.cumsum([len(names) for names in self.groups])[:-1], axis=1)

    def output_names(self, count: int) -> list[str]:
        prefix = {"value": "prediction", "probability": "p", "decision": "decision"}[self.outputs]
        if self.groups:
            return [f"p{i}_{name}" for i, names in enumerate(self.groups) for name in names]
        if self.votes == "by pair":
            return [f"{prefix}_{a}_vs_{b}" for a, b in combinations(self.classes, 2)]
        if len(self.classes) == count:
            return [f"{prefix}_{name}" for name in self.classes]
        return [prefix] if count == 1 else [f"{prefix}_{i}" for i in range(count)]
