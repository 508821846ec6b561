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
