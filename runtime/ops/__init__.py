"""A file for each operation: its fields, shape, reference and bounds.

docs/arithmetic.md defines them, and docs/architecture.md shows how to add one.
"""

import pkgutil
from functools import cache
from importlib import import_module

from stationkit.runtime.ops.base import Layer


@cache
def layer_kinds() -> dict[int, type[Layer]]:
    """Every operation on integers in this folder, by its number in a `.skm` file."""
    for module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    kinds = sorted(Layer.__subclasses__(), key=lambda kind: kind.KIND)
    by_number = {kind.KIND: kind for kind in kinds}
    assert len(by_number) == len(kinds), "two operations have the same KIND"
    return by_number
