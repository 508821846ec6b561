"""Each table as CSV, and as .mem and .coe to initialise an FPGA's block RAM."""

import csv
from pathlib import Path

import numpy as np

from stationkit.export.backends.text import meaning
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.ops.base import Layer

LACKS: dict[type[Layer], str] = {}

_BLOCK = 1 << 18
_DIGITS = np.frombuffer(b"0123456789ABCDEF", np.uint8)


def has(_kind: type[Layer]) -> bool:
    return True  # its fields say all


def write(bundle: Bundle, folder: Path) -> None:
    folder = folder / "tables"
    folder.mkdir()
    index: list[list[object]] = [["table", "entries", "bits", "signed", "constant", "meaning"]]
    for node in bundle.program.nodes:
        for field, content in node.op.contents():
            name = f"{node.name}_{field.name}"
            if not field.is_table:
                index.append([name, "", "", "", content, "A parameter"])
            elif len(content):
                text = meaning(bundle, node, field)
                index.append(_add_table(folder / name, content, text, isinstance(node.op, Layer)))
    _write_csv(folder / "index.csv", index)
    scales = [
        [step.name, i, *pair]
        for step in bundle.manifest.steps
        for i, pair in enumerate(zip(step.step, step.zero, strict=True))
    ]
    _write_csv(folder / "scales.csv", [["operation", "result", "step", "zero"], *scales])


def _add_table(stem: Path, table: Ints, text: str, is_of_layer: bool) -> list[object]:
    """Returns its row of the index."""
    low, high = table.min(), table.max()
    bits = signed_bits(low, high) if low < 0 else max(1, int(high).bit_length())
    # The conversions' settings are mostly constant, and nobody wants a RAM of those.
    has_files = low != high or is_of_layer
    if has_files:
        sign = "signed" if low < 0 else "unsigned"
        _write_table(stem, table, bits, f"{len(table)} x {bits} bits, {sign}. {text}")
    constant = low if low == high and (len(table) > 1 or not has_files) else ""
    return [stem.name, len(table), bits, int(low < 0), constant, text]


def _write_csv(path: Path, rows: list[list[object]]) -> None:
    with path.open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def _write_table(stem: Path, table: Ints, bits: int, title: str) -> None:
    with (
        stem.with_suffix(".csv").open("wb") as decimal,
        stem.with_suffix(".mem").open("wb") as mem,
        stem.with_suffix(".coe").open("wb") as coe,
    ):
        decimal.write(b"value\n")
        mem.write(f"// {title}\n".encode())
        coe.write(
            f"; {title}\nmemory_initialization_radix=16;\nmemory_initialization_vector=\n".encode()
        )
        for start in range(0, len(table), _BLOCK):
            block = table[start : start + _BLOCK]
            decimal.write(("%d\n" * len(block) % tuple(block.tolist())).encode())
            words = _hexadecimal_lines(block, bits)
            mem.write(words)
            listed = words.replace(b"\n", b",\n")
            coe.write(listed if start + _BLOCK < len(table) else listed[:-2] + b";\n")


def _hexadecimal_lines(table: Ints, bits: int) -> bytes:
    """Two's complement in `bits` bits, one word a line."""
    shifts = np.arange((bits - 1) // 4 * 4, -1, -4)
    digits = _DIGITS[(table.astype(np.int64) & (1 << bits) - 1)[:, None] >> shifts & 15]
    return np.column_stack([digits, np.full(len(table), ord("\n"), np.uint8)]).tobytes()
