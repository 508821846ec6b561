"""Replacing a bundle in a folder that may also hold a user's files."""

import ctypes
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from stationkit.runtime.bundle import MANIFEST, read_manifest
from stationkit.runtime.errors import StationkitError


def check_replaceable(folder: Path) -> set[str]:
    """The files that a new bundle at this place would replace. Anything else there is refused."""
    if not folder.exists() or (folder.is_dir() and not any(folder.iterdir())):
        return set()
    try:
        return {MANIFEST, *read_manifest(folder).sha256}
    except StationkitError as error:
        raise StationkitError(
            f"{folder} exists and is not a bundle, so it is left as it is; choose another place"
        ) from error


def replace_bundle(folder: Path, fill: Callable[[Path], None]) -> None:
    """Put here the bundle that `fill` writes into an empty folder. A user's own files are kept."""
    target = folder.resolve()
    try:
        replaced = check_replaceable(folder)
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".stationkit-") as scratch:
            draft = Path(scratch, "new")
            draft.mkdir()
            fill(draft)
            _keep_other_files(target, draft, replaced)
            _swap(draft, target)
    except OSError as error:
        raise StationkitError(f"cannot write {folder}: {error.strerror or error}") from error


def _keep_other_files(old: Path, draft: Path, replaced: set[str]) -> None:
    for path in old.rglob("*") if replaced else ():
        name = path.relative_to(old)
        if name.as_posix() in replaced or (path.is_dir() and not path.is_symlink()):
            continue
        if (draft / name).exists():
            raise StationkitError(
                f"{path} is not part of the old bundle, and the new one would replace it"
            )
        (draft / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, draft / name, follow_symlinks=False)


def _swap(draft: Path, target: Path) -> None:
    """Linux exchanges two folders in one step. Elsewhere the old one steps aside for a moment."""
    here, exchange = -100, 2  # AT_FDCWD, RENAME_EXCHANGE
    if not target.exists():
        draft.rename(target)
    elif getattr(ctypes.CDLL(None), "renameat2", lambda *_: -1)(
        here, bytes(draft), here, bytes(target), exchange
    ):
        old = target.rename(draft.with_name("old"))
        try:
            draft.rename(target)
        except BaseException:
            old.rename(target)
            raise
