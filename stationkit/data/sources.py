"""Names of data as a user gives them: a file or a pattern, and perhaps a tree or an array."""

import glob
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from stationkit.runtime.errors import StationkitError


def split_source(source: str) -> tuple[Path, str]:
    """The file, and the tree or array in it that follows a colon."""
    match = re.fullmatch(r"(.+\.(?:root|npz)):(.+)", source, re.I)
    return (Path(match[1]), match[2]) if match else (Path(source), "")


def expand(sources: Sequence[str]) -> list[str]:
    """One source for each file, in the order given. A pattern's matches are sorted by name."""
    expanded: list[str] = []
    found_by: dict[tuple[str, str], str] = {}
    for source in sources:
        path, part = split_source(source)
        for file in _matches(path):
            identity = os.path.realpath(file), part
            if earlier := found_by.get(identity):
                raise StationkitError(
                    f"{earlier} and {source} both name {file}, whose rows would count twice; "
                    "name each file once"
                )
            found_by[identity] = source
            expanded.append(f"{file}:{part}" if part else file)
    return expanded


def _matches(path: Path) -> list[str]:
    if glob.escape(str(path)) == str(path) or path.exists():
        return [str(path)]
    # Unlike Path.glob, this passes over hidden files, as a shell does.
    matches = glob.glob(os.path.expanduser(path), recursive=True)  # noqa: PTH111, PTH207
    if not matches:
        raise StationkitError(f"no file matches {path}; check the pattern and its folder")
    return sorted(matches)


def data_files(sources: Sequence[str]) -> list[Path]:
    return [split_source(source)[0] for source in expand(sources)]


def refuse_overwriting(inputs: Iterable[Path], outputs: Iterable[Path]) -> None:
    """A file is the same under any of its names and links."""
    written = [path for path in outputs if path.is_file()]
    for path in inputs if written else ():
        if path.is_file() and any(map(path.samefile, written)):
            raise StationkitError(
                f"{path} is an input, and the output would overwrite it; write to another place"
            )
