"""Standard output and error that take every byte, or end the command with status 2."""

import io
import os
from typing import Any, TextIO

from stationkit.runtime.errors import StationkitError


class _Descriptor(io.FileIO):
    def write(self, data: Any, /) -> int:
        """Raises no OSError, since Typer and Rich would turn a broken pipe into status 1."""
        try:
            return os.write(self.fileno(), data)
        except OSError as error:
            # What is still buffered must not fail again as Python exits.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if isinstance(error, BrokenPipeError):
                raise SystemExit(2) from error  # a reader such as head has had enough: no message
            raise StationkitError(f"cannot write {self.name}: {error.strerror}") from error


def checked(stream: TextIO | None, name: str) -> TextIO:
    """The stream with a buffer, without which Python drops the rest of a short write."""
    if stream is None:  # it was closed, so every write must fail
        stream = io.TextIOWrapper(io.FileIO(os.open(os.devnull, os.O_RDONLY), closefd=False))
    descriptor = _Descriptor(stream.fileno(), "w", closefd=False)
    descriptor.name = name
    return io.TextIOWrapper(
        io.BufferedWriter(descriptor), stream.encoding, stream.errors, line_buffering=True
    )
