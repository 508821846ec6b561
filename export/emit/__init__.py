"""The integer program as C, as ONNX and as tables."""

from pathlib import Path

from stationkit.export.emit import c, int_onnx, tables
from stationkit.export.emit.text import render
from stationkit.runtime.bundle import Bundle


def emit_all(bundle: Bundle, folder: Path, *, arduino: bool = False) -> None:
    """Everything in a bundle that is derived from its program and its manifest."""
    name = bundle.manifest.name
    c.write(bundle, folder / "c")
    int_onnx.write(bundle.program, folder / f"{name}.int.onnx")
    tables.write(bundle, folder / "tables")
    render("card.md", folder / "card.md", manifest=bundle.manifest)
    if arduino:
        c.write_arduino(bundle, folder / "c", folder / "arduino" / name)
