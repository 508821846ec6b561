"""Small machine-learning models as bit-exact, integer-only detector firmware."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.compiler import compile
    from stationkit.model import Model, load

__all__ = ["Model", "StationkitError", "compile", "load"]
_HOMES = {"compile": "stationkit.compiler", "load": "stationkit.model", "Model": "stationkit.model"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that the command line starts at once."""
    if name == "__version__":
        return import_module("importlib.metadata").version("stationkit")
    if name not in _HOMES:
        raise AttributeError(f"module 'stationkit' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
