"""A folder of built files that processes can share. Each is named by its content."""

import hashlib
import os
import tempfile
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    """Where builds are kept: $STATIONKIT_CACHE, the user's cache, or else this run's own folder."""
    folder = Path(os.environ.get("STATIONKIT_CACHE") or user_cache_path("stationkit"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(_scratch().name)
    return folder.resolve()


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    # A fixed name under /tmp would let another user plant a library for us to load.
    return tempfile.TemporaryDirectory(prefix="stationkit-")


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


def store(draft: Path) -> Path:
    """Move a finished file into the cache."""
    return draft.replace(cache_folder() / f"{digest(draft.read_bytes())}-{draft.name}")


def note(key: str, text: str) -> None:
    with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
        draft = Path(scratch, key)
        draft.write_bytes(os.fsencode(text))
        draft.replace(cache_folder() / key)


def noted(key: str) -> str:
    """The text under this key, which may be damaged. Empty if there is none."""
    try:
        return os.fsdecode((cache_folder() / key).read_bytes())
    except OSError:
        return ""


def find(key: str) -> Path | None:
    """The stored file whose name is noted under this key, if it is still whole."""
    product = cache_folder() / noted(key)
    try:
        is_whole = product.name.startswith(digest(product.read_bytes()))
    except (OSError, ValueError):
        return None
    return product if is_whole else None
