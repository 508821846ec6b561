"""Sparse linear maps of one or two values: what scales, moves, joins and pools them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.program import Value


@dataclass(frozen=True, eq=False)
class Mix(FloatOp):
    """y = weights @ x + bias, where x is its inputs side by side. Or the largest of those terms."""

    IS_SCALED = True
    GIVES_ANY_FORMAT = True

    weights: Any  # a CSR array that stores no zeros
    bias: Floats
    takes_max: bool = False
    relu: bool = False
    n_channels: int = 0  # if its results are pixels of so many

    @staticmethod
    def picking(sources: Ints, n_in: int) -> "Mix":
        n_out = len(sources)
        entries = np.ones(n_out), sources, np.arange(n_out + 1)
        return Mix(sparse.csr_array(entries, (n_out, n_in)), np.zeros(n_out))

    @staticmethod
    def scaling(gain: Floats) -> "Mix":
        return Mix(sparse.diags_array(gain, format="csr"), np.zeros(len(gain)))

    @staticmethod
    def identity(size: int) -> "Mix":
        return Mix.scaling(np.ones(size))

    def apply(self, *inputs: Floats, **_: Any) -> Floats:
        x = np.hstack(inputs)
        if self.takes_max:
            terms = x[:, self.weights.indices] * self.weights.data
            y = np.maximum.reduceat(terms, self.weights.indptr[:-1], axis=1)
        else:
            y = (self.weights @ x.T).T + self.bias
        return np.asarray(np.maximum(y, 0) if self.relu else y)

    def shape(self, *x: Shape, **_: Any) -> Shape:
        n_channels = self.n_channels or len(self.bias)
        return len(self.bias) // n_channels, n_channels

    @cached_property
    def n_terms(self) -> Ints:
        return np.asarray(np.diff(self.weights.indptr))

    @property
    def mixes(self) -> bool:
        return bool(self.n_terms.max() > 1)

    @property
    def is_linear(self) -> bool:
        return not (self.takes_max or self.relu)

    @property
    def only_picks(self) -> bool:
        is_plain = self.is_linear and not self.bias.any()
        return bool(is_plain and (self.n_terms == 1).all() and (self.weights.data == 1).all())

    @property
    def is_identity(self) -> bool:
        return self.only_picks and diagonal_of(self.weights) is not None

    @property
    def is_dense(self) -> bool:
        """Whether a full table of its weights would be smaller than its runs of equal ones."""
        n_terms, n_read = self.weights.nnz, len(np.unique(self.weights.indices))
        are_varied = 4 * np.count_nonzero(np.diff(self.weights.data)) >= n_terms
        joins_pairs = n_terms <= 2 * len(self.bias) and len(np.unique(self.weights.data)) <= 2
        is_table = self.mixes and are_varied and not joins_pairs
        return bool(is_table and 8 * n_terms >= n_read * len(self.bias))

    def blocks(self, sizes: Sequence[int]) -> list[Any]:
        """The weights of each input."""
        ends = np.cumsum(sizes)
        return [self.weights[:, end - size : end] for size, end in zip(sizes, ends, strict=True)]

    def reading(self, *blocks: Any) -> "Mix":
        return replace(self, weights=sparse.hstack(blocks, format="csr"))

    @property
    def work(self) -> float:
        return len(self.bias)

    @property
    def n_parameters(self) -> float:
        return int(self.weights.nnz) if self.is_dense else 0


def by_input(parts: Iterable[tuple[Any, Value]]) -> dict[Value, Any]:
    """The weights on each value, added up where it occurs twice."""
    weights: dict[Value, Any] = {}
    for block, x in parts:
        weights[x] = weights[x] + block if x in weights else block
    return weights


def diagonal_of(weights: Any) -> Floats | None:
    """Each value's factor, if that is all that these sparse weights have."""
    diagonal = weights.diagonal()
    is_square = weights.shape == (len(diagonal), len(diagonal))
    return diagonal if is_square and weights.nnz == np.count_nonzero(diagonal) else None


def by_channel(values: Floats | None, n_channels: int) -> Floats | None:
    """One for each channel, if all pixels have the same."""
    if values is None:
        return None
    pixels = values.reshape(-1, n_channels)
    return pixels[0] if (pixels == pixels[0]).all() else None
