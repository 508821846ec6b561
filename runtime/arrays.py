"""Array types, by what they hold, and work on rows a block at a time."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Bools: TypeAlias = NDArray[np.bool_]
Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]

BLOCK_CELLS = 1 << 18


def in_blocks(function: Callable[[Array], Array], rows: Array, cells_per_row: int) -> Array:
    """`function(rows)`, in blocks whose working set stays in the processor's cache."""
    size = max(1, BLOCK_CELLS // max(1, cells_per_row))
    starts = range(0, max(1, len(rows)), size)
    return np.concatenate([function(rows[start : start + size]) for start in starts])


def exact_product(a: Ints, b: Ints | Floats) -> Ints:
    """a @ b for whole numbers. BLAS makes it where float64 holds every sum."""
    left = a.astype(np.float64)
    right = b.astype(np.float64)
    if np.abs(left).max(initial=0) * np.abs(right).sum(axis=0).max(initial=0) < 2.0**53:
        return (left @ right).astype(np.int64)
    return a.astype(np.int64) @ b.astype(np.int64)
