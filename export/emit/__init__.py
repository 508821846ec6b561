"""The integer program as C, as ONNX and as tables."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

from stationkit.export.emit import c, int_onnx, tables
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.toolchain import C_FOLDER


def emit_all(bundle: Bundle, folder: Path, *, arduino: bool = False) -> None:
    """Everything in a bundle that is derived from its program and its manifest."""
    name = bundle.manifest.name
    c.write(bundle, folder / "c")
    int_onnx.write(bundle.program, folder / f"{name}.int.onnx")
    tables.write(bundle, folder / "tables")
    if arduino:
        c.write_arduino(bundle, folder / "c", folder / "arduino" / name)


@cache
def writer() -> str:
    """Names the code that writes those files. While it stays the same, so do their bytes."""
    here = Path(__file__).parent
    sources = [*here.glob("*.py"), *here.glob("templates/*.jinja"), C_FOLDER.parent / "manifest.py"]
    sources += [C_FOLDER / header for header in c.HEADERS]
    digest = hashlib.sha256()
    for source in sorted(sources, key=lambda path: path.name):
        digest.update(source.read_bytes())
    return f"{version('stationkit')}+{digest.hexdigest()[:12]}"
