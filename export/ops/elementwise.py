"""What a network does to each number on its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats

Formula: TypeAlias = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Function(FloatOp):
    """Any function of one number."""

    IS_SCALED = True
    GIVES_ANY_FORMAT = True

    formula: Formula
    name: str  # for messages

    def apply(self, x: Floats) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(self.formula(x), np.float64)


@dataclass(frozen=True)
class Product(FloatOp):
    IS_SCALED = True
    GIVES_ANY_FORMAT = True
    PASSES_FORMAT = True

    def apply(self, a: Floats, b: Floats) -> Floats:
        return a * b
