"""What an ONNX tensor stands for, for one row: a constant, computed values, or a label."""

from dataclasses import dataclass, replace
from math import prod
from typing import Any, TypeAlias

import numpy as np
from scipy import sparse

from stationkit.export.frontends.affine import Affine
from stationkit.export.frontends.preprocessing import Preprocessing
from stationkit.export.ops.elementwise import Formula
from stationkit.export.ops.features import Feature
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.program import Value
from stationkit.runtime.task import Label, Task

VALUES = Task("value")


@dataclass(frozen=True, eq=False)
class FunctionOf:
    """So that an activation which a file spells out in many nodes becomes one table."""

    base: "Tensor"
    formula: Formula
    is_linear: bool
    positions: Ints | None = None  # in the base, where the numbers have been moved since

    def then(self, outer: Formula, is_linear: bool = False) -> "FunctionOf":
        is_linear = is_linear and self.is_linear
        return replace(self, formula=lambda x: outer(self.formula(x)), is_linear=is_linear)


@dataclass(frozen=True, eq=False)
class Tensor:
    """A linear map of a value of the graph, which stays pending until an operation reads it.

    So neighbouring weights, scalings and reshapes become one Dense layer. Arithmetic with
    constants works as on an array.
    """

    source: Value | tuple[Feature, ...]  # features, as long as a step may still change them
    pending: Affine
    shape: tuple[int, ...]  # with 1 for the number of rows
    task: Task = VALUES  # what the source means
    is_log: bool = False  # the file holds the logarithms of these probabilities
    scores: "Tensor | None" = None  # if the source is their softmax or sigmoid
    formula: "FunctionOf | None" = None  # if each number follows from its twin in another tensor

    @property
    def size(self) -> int:
        return prod(self.shape)

    @property
    def positions(self) -> Ints:
        """What NumPy does to this array shows where the tensor's numbers go."""
        return np.arange(self.size).reshape(self.shape)

    @property
    def preprocessing(self) -> Preprocessing | None:
        """None behind the first operation."""
        return None if isinstance(self.source, Value) else Preprocessing(self.source, self.pending)

    @property
    def coefficients(self) -> Floats:
        """For each number, its weights and then its offset. Only for narrow tensors."""
        return np.column_stack([self.pending.weights.toarray(), self.pending.offset])

    def picked(self, positions: Ints) -> "Tensor":
        y = self.mapped(self.pending.picked(positions.ravel()), positions.shape)
        if (of := self.formula) is None or of.is_linear:
            return y
        in_base = positions if of.positions is None else of.positions.ravel()[positions]
        return replace(y, formula=replace(of, positions=in_base))

    def mapped(self, pending: Affine, shape: tuple[int, ...]) -> "Tensor":
        return replace(self, pending=pending, shape=shape, formula=None)

    def with_steps(self, steps: Preprocessing) -> "Tensor":
        return replace(self, source=steps.features, pending=steps.affine, formula=None)

    @property
    def as_function(self) -> FunctionOf:
        return self.formula or FunctionOf(self, lambda x: x, is_linear=True)

    @property
    def first_sources(self) -> Ints:
        """For each number, the first that it reads of the source; or where it reads none, -1."""
        weights = self.pending.weights.sorted_indices()
        first = np.r_[weights.indices, -1][weights.indptr[:-1]]
        return np.where(np.diff(weights.indptr), first, -1)

    def scaled(self, gain: Any, offset: Any = 0.0) -> "Tensor":
        positions, gains, offsets = np.broadcast_arrays(self.positions, gain, offset)
        pending = self.pending.picked(positions.ravel())
        y = self.mapped(pending.scaled(gains.ravel() * 1.0, offsets.ravel()), positions.shape)
        if y.shape != self.shape or np.ptp(gain) or np.ptp(offset):
            return y
        a, b = gains.flat[0], offsets.flat[0]
        return replace(y, formula=self.as_function.then(lambda x: a * x + b, is_linear=True))

    @property
    def T(self) -> "Tensor":
        return self.picked(self.positions.T)

    def __add__(self, other: Any) -> "Tensor":
        """A constant, or a tensor of the same source."""
        if not isinstance(other, Tensor):
            return self.scaled(1.0, other)
        ours, theirs = np.broadcast_arrays(self.positions, other.positions)
        a = self.picked(ours).pending
        b = other.picked(theirs).pending
        total = Affine(a.weights + b.weights, a.offset + b.offset)
        return self.mapped(total, ours.shape)

    def __mul__(self, constant: Any) -> "Tensor":
        return self.scaled(constant)

    def __matmul__(self, constant: Array) -> "Tensor":
        return self.weighted_sums(*_rows_and_columns(self.positions, constant))

    def __rmatmul__(self, constant: Array) -> "Tensor":
        weights, positions = _rows_and_columns(constant, self.positions)
        return self.weighted_sums(positions, weights)

    __radd__ = __add__
    __rmul__ = __mul__
    __array_ufunc__ = None  # so that an array on the left leaves the work to these methods

    def weighted_sums(self, positions: Ints, weights: Array) -> "Tensor":
        """Along the last axis of these two, which broadcast."""
        positions, weights = np.broadcast_arrays(positions, weights)
        *shape, n_terms = positions.shape
        starts = np.arange(prod(shape) + 1) * n_terms
        entries = weights.flatten(), positions.flatten(), starts
        matrix = sparse.csr_array(entries, (prod(shape), self.size))
        return self.mapped(self.pending.then(matrix), tuple(shape))

    def ranks_like(self, other: "Tensor") -> bool:
        """Whether the graph shows that both have their largest number in the same place."""
        ours = self._ranked_by()
        theirs = other._ranked_by()
        return ours.source is theirs.source and _alike(ours.coefficients, theirs.coefficients)

    def _ranked_by(self) -> "Tensor":
        if self.scores is None:
            return self
        unchanged = np.eye(self.scores.size, self.scores.size + 1)
        return self.scores._ranked_by() if _alike(self.coefficients, unchanged) else self


def _rows_and_columns(a: Array, b: Array) -> tuple[Array, Array]:
    """Views whose product, summed along its last axis, is a @ b."""
    if b.ndim == 1:
        return a, b
    columns = b.swapaxes(-1, -2)
    return (a, columns) if a.ndim == 1 else (a[..., None, :], columns[..., None, :, :])


def _alike(first: Floats, second: Floats) -> bool:
    """Whether two linear maps differ only by a positive factor and a common term."""
    if first.shape != second.shape:
        return False
    first = first - first[0]
    second = second - second[0]
    return np.allclose(first * np.abs(second).max(), second * np.abs(first).max(), 1e-12, 0)


@dataclass(frozen=True, eq=False)
class Winner:
    """The label of a tensor's largest number."""

    scores: Tensor
    classes: tuple[Label, ...]
    by_operator: bool = False  # a model operator chose it by its own rule, and no ArgMax


Operand: TypeAlias = Array | Tensor | Winner
