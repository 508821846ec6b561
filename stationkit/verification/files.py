"""A bundle's files against their hashes, and against the program that they were written from."""

import filecmp
import tempfile
from collections.abc import Iterator
from pathlib import Path

from stationkit.reports import budget
from stationkit.runtime import bundle as bundles
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.folders import files_in
from stationkit.saving import write_derived, writer
from stationkit.verification.check import Check

MOST_NAMED = 6


def check(folder: Path, bundle: Bundle) -> Iterator[Check]:
    with tempfile.TemporaryDirectory() as scratch:
        again = Path(scratch)
        has_arduino = any(name.startswith("arduino/") for name in bundle.manifest.sha256)
        faults = bundles.manifest_faults(folder, bundle)
        try:
            write_derived(bundle, again, arduino=has_arduino)
        except Exception:  # a manifest that is not the program's can break a template in any way
            if not faults:
                raise
        derived = sorted(files_in(again))
        yield _hashes(folder, bundle, derived)
        yield Check("manifest", not faults, "; ".join(faults) or _described(bundle))
        yield _derived(folder, again, bundle, derived)


def _described(bundle: Bundle) -> str:
    if trigger := bundle.manifest.trigger:
        return f"describes the program, whose trigger keeps class {trigger.signal}"
    return "describes the program"


def _hashes(folder: Path, bundle: Bundle, derived: list[str]) -> Check:
    listed = bundle.manifest.sha256
    if missing := [name for name in listed if not (folder / name).is_file()]:
        raise StationkitError(f"the bundle is damaged: {folder / missing[0]} is missing")
    # Another release may have written other files, but none that is there goes unlisted.
    present = [name for name in (*bundle.file_names, *derived) if (folder / name).exists()]
    if unlisted := sorted(set(present) - listed.keys()):
        return Check("files", False, f"not listed in the manifest: {_some(unlisted)}")
    changed = [name for name in listed if bundles.file_hash(folder / name) != listed[name]]
    if changed:
        return Check("files", False, f"changed since the export: {_some(changed)}")
    return Check("files", True, f"{len(listed)} as exported")


def _derived(folder: Path, again: Path, bundle: Bundle, names: list[str]) -> Check:
    """This release's files must be the very same when written again; another's, mean the same."""
    is_ours = bundle.manifest.written_by == writer()
    is_same = {name: _is_same(name, folder, again, bundle, is_ours) for name in names}
    compared = [name for name in names if is_same[name] is not None]
    if wrong := [name for name in compared if not is_same[name]]:
        return Check("derived files", False, f"not what the program gives: {_some(wrong)}")
    if is_ours:
        return Check("derived files", True, f"all {len(names)} are what the program gives")
    detail = (
        f"{len(compared)} tables and copies are right. Another release wrote this bundle, so its "
        "C and ONNX are checked by running them, and its other files by their hashes alone"
    )
    return Check("derived files", True, detail)


def _is_same(name: str, folder: Path, again: Path, bundle: Bundle, is_ours: bool) -> bool | None:
    """None where that cannot be told."""
    stored = folder / name
    if is_ours and name == budget.PLOT and bundle.manifest.budget:
        return budget.is_plot_of(bundle.manifest.budget, stored)
    if is_ours:
        return stored.is_file() and filecmp.cmp(stored, again / name, shallow=False)
    if name.startswith("tables/"):
        return stored.is_file() and _table_lines(stored) == _table_lines(again / name)
    if name.startswith("arduino/") and stored.parent.name == "src" and stored.is_file():
        return filecmp.cmp(stored, folder / "c" / stored.name, shallow=False)
    return None


def _table_lines(path: Path) -> list[bytes]:
    """Without comments, and without parameters of 0, which an older format may lack."""
    lines = path.read_bytes().splitlines()
    return [
        line
        for line in lines
        if not (line.startswith((b"//", b";")) or line.endswith(b",0,A parameter"))
    ]


def _some(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more
