"""The errors that users see."""


class StationkitError(Exception):
    """Something a user can mend. The message names the thing, the cause and the way out."""


class CheckFailedError(StationkitError):
    """The input is good, but the result misses a tolerance or a budget."""
