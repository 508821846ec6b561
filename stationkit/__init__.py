"""Small machine-learning models as bit-exact, integer-only detector firmware."""

from stationkit.runtime.errors import StationkitError

__all__ = ["StationkitError"]
