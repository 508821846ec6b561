"""Replacing a bundle in a folder that may also hold a user's files.

Only the bundle's own files move, so everything else in the folder stays the very same. While they
do, the manifest is a journal of their names. No reader takes that for a bundle, and after a kill
it tells the next export what to clear away.
"""

import shutil
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

import msgspec

from stationkit.runtime.bundle import MANIFEST, UNFINISHED, file_hash
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.files import (
    SCRATCH_PREFIX,
    inherit_access,
    named_write_errors,
    remove_if_empty,
    scratch_folder,
)
from stationkit.runtime.manifest import FORMAT

# What an export may write. No other file is deleted, whatever an edited manifest lists.
EXPORTED = (
    "{name}.skm", "{name}.onnx", "{name}.int.onnx", "{name}.int.onnx.data",
    "golden.npz", "card.md", "front.csv", "front.png",
    "c/{name}.[ch]", "c/sk_*.h", "c/CMakeLists.txt",
    "tables/*.csv", "tables/*.mem", "tables/*.coe",
    "arduino/{name}/*",
)  # fmt: skip


@dataclass(frozen=True)
class Listing:
    """The part of a manifest that is the same in every version."""

    format: str
    name: str = ""
    sha256: dict[str, str] = field(default_factory=dict)


def replace_bundle(folder: Path, fill: Callable[[Path], None]) -> None:
    """Put here the bundle that `fill` writes into an empty folder. A user's own files are kept."""
    with named_write_errors(folder):
        check_replaceable(folder)
        with scratch_folder(folder.resolve(), "bundle") as scratch:
            draft = scratch / "new"
            draft.mkdir()
            fill(draft)
            new = files_in(draft) - {MANIFEST}
            old = _outgoing(folder, new)
            for name in (MANIFEST, *old & new):
                inherit_access(folder / name, draft / name)
            _exchange(folder, scratch, old, new)
            _remove_emptied_folders(folder, old - new)


def check_replaceable(folder: Path) -> None:
    """Refuse a place that holds something, and no bundle."""
    is_free = not folder.exists() or (
        folder.is_dir() and all(path.name.startswith(SCRATCH_PREFIX) for path in folder.iterdir())
    )
    if not is_free and _listing(folder) is None:
        raise StationkitError(
            f"{folder} exists and is not a bundle, so it is left as it is; choose another place"
        )


def bundle_files(folder: Path) -> list[Path]:
    """The manifest and what it lists, or nothing if this is no bundle."""
    listing = _listing(folder)
    return [folder / name for name in (MANIFEST, *listing.sha256)] if listing else []


def _listing(folder: Path) -> Listing | None:
    try:
        listing = msgspec.json.decode((folder / MANIFEST).read_bytes(), type=Listing)
    except (OSError, msgspec.DecodeError, UnicodeError):
        return None
    return listing if listing.format in (FORMAT, UNFINISHED) else None


def files_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _outgoing(folder: Path, new: set[str]) -> set[str]:
    """The old bundle's files. One of the user's that stands in the new bundle's way is refused."""
    listing = _listing(folder) or Listing(FORMAT)
    listed = {name for name in listing.sha256 if _is_file_within(folder, name)}
    for name in sorted(new - listed):
        if (folder / name).exists() or (folder / name).is_symlink():
            raise StationkitError(
                f"{folder / name} is not part of the old bundle, and the new one would replace it; "
                "move it away, or choose another place"
            )
    if listing.format == UNFINISHED:
        return listed
    return {name for name in listed if name in new or _is_as_exported(folder, name, listing)}


def _is_file_within(folder: Path, name: str) -> bool:
    leads_out = Path(name).is_absolute() or ".." in Path(name).parts
    return not leads_out and (folder / name).is_file() and not (folder / name).is_symlink()


def _is_as_exported(folder: Path, name: str, listing: Listing) -> bool:
    if not any(fnmatchcase(name, pattern.format(name=listing.name)) for pattern in EXPORTED):
        return False
    return file_hash(folder / name) == listing.sha256[name]


def _exchange(folder: Path, scratch: Path, old: set[str], new: set[str]) -> None:
    """All old files leave before a new one comes, so that no C build finds some of each."""
    manifest, journal = folder / MANIFEST, scratch / "journal"
    names = dict.fromkeys(sorted(old | new), "")
    journal.write_bytes(msgspec.json.encode(Listing(UNFINISHED, sha256=names)))
    with ExitStack() as undo:
        undo.callback(_remove_emptied_folders, folder, new - old)
        if manifest.exists():
            backup = Path(shutil.copy2(manifest, scratch / "backup"))
            undo.callback(backup.replace, manifest)
        else:
            undo.callback(manifest.unlink, missing_ok=True)
        journal.replace(manifest)
        for name in sorted(old):
            _move(folder / name, scratch / "old" / name, undo)
        for name in sorted(new):
            _move(scratch / "new" / name, folder / name, undo)
        (scratch / "new" / MANIFEST).replace(manifest)
        undo.pop_all()


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    def move_back() -> None:
        if target.exists():
            target.rename(source)

    undo.callback(move_back)  # first, since a signal may come between the two
    target.parent.mkdir(parents=True, exist_ok=True)
    source.rename(target)


def _remove_emptied_folders(folder: Path, removed: set[str]) -> None:
    parents = {parent for name in removed for parent in Path(name).parents[:-1]}
    for parent in sorted(parents, reverse=True):
        remove_if_empty(folder / parent)
