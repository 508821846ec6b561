"""Writing that never leaves half a file behind."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stationkit.runtime.errors import StationkitError


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft of the same name, which takes the place of `path` if the block succeeds."""
    target = path.resolve()
    try:
        if target.is_dir():
            raise StationkitError(f"cannot write {path}: it is a folder")
        if path.exists() and not path.is_file():
            yield path  # a pipe or a device is written to, never replaced
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".stationkit-") as scratch:
            draft = Path(scratch, path.name)
            yield draft
            draft.replace(target)
    except OSError as error:
        raise StationkitError(f"cannot write {path}: {error.strerror or error}") from error
