"""The errors that users see."""

from collections.abc import Callable, Sequence
from typing import Any


class StationkitError(Exception):
    """Something a user can mend. The message names the thing, the cause and the way out."""


class CheckFailedError(StationkitError):
    """The input is good, but the result misses a tolerance or a budget."""


def first_line(error: BaseException) -> str:
    """Of a library's message, which may go on for pages."""
    return (str(error).strip() or type(error).__name__).splitlines()[0][:200]


def listed(things: Sequence[Any], spell: Callable[[Any], str] = repr, most: int = 14) -> str:
    more = f" and {len(things) - most:,} more" if len(things) > most else ""
    return ", ".join(map(spell, things[:most])) + more
