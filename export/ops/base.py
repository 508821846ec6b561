"""What every float operation provides."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape


class FloatOp(ABC):
    """A frozen dataclass. Its methods take one argument for each input."""

    # Whether its integers can be given any format that their users ask for. Otherwise a scaling is
    # put between it and each user that is particular.
    GIVES_ANY_FORMAT: ClassVar[bool] = False
    TAKES_ANY_FORMAT: ClassVar[bool] = False
    PASSES_FORMAT: ClassVar[bool] = False  # its result has the kind of steps that its inputs have
    # Whether its integers share an exponent. A graph with one such operation is a network.
    IS_SCALED: ClassVar[bool] = False

    @abstractmethod
    def apply(self, *x: Any, **_: Any) -> Floats:
        """On [rows, size]."""

    def shape(self, *x: Any, **_: Any) -> Shape:
        """Of its result, from those of its inputs."""
        return tuple(x[0])

    def in_parts(self, x: Shape) -> "list[FloatOp]":
        """A chain of operations that mean the same, and are easier to quantise."""
        return [self]

    def rescaled(self, gain: Floats, offset: Floats) -> "FloatOp | None":
        """One operation for this one followed by y * gain + offset, if there is one."""
        return None

    @property
    def work(self) -> float:
        """About how many values it computes for a row, if they are many."""
        return 0

    @property
    def n_parameters(self) -> float:
        """Infinite for a model that can remember each of its training rows."""
        return 0
