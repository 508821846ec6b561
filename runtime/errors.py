"""The one error that users see."""


class StationkitError(Exception):
    """Something a user can mend. The message names the thing, the cause and the way out."""
