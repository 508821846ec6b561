"""Using a library that need not be installed, and that is not quiet."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from typing import Any

from stationkit.export.frontends.base import quietly
from stationkit.runtime.errors import StationkitError, first_line


def imported(module: str, path: Path, packages: str) -> Any:
    """The library that this file needs."""
    try:
        with silently():
            return import_module(module)
    except ImportError as error:
        raise StationkitError(
            f"{path} needs {module}, which cannot be imported ({first_line(error)}). Run: pip "
            f"install {packages}"
        ) from error


def root_cause(error: BaseException) -> str:
    """Frameworks wrap it in pages of general advice."""
    if error.__cause__:
        return root_cause(error.__cause__)
    # Keras names the layer first, and then gives the cause in bold.
    if bold := re.findall(r"when calling .*\n\n\x1b\[1m(.+?)[\x1b\n]", str(error)):
        return str(bold[-1]).rstrip(".")
    return first_line(error).rstrip(".")


@contextmanager
def silently() -> Iterator[None]:
    """Frameworks warn, log, and print from C++, whether or not anything is wrong."""
    with quietly(), Path(os.devnull).open("wb") as nowhere, ExitStack() as undo:
        undo.callback(logging.disable, logging.root.manager.disable)
        logging.disable()
        for stream in filter(None, (sys.__stdout__, sys.__stderr__)):
            stream.flush()
            saved = os.dup(stream.fileno())
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, stream.fileno())
            undo.callback(stream.flush)
            os.dup2(nowhere.fileno(), stream.fileno())
        # As in a notebook. A log handler that is made meanwhile keeps a stream that stays open.
        with redirect_stdout(sys.__stdout__), redirect_stderr(sys.__stderr__):
            yield
