"""Each table as CSV, and as .mem and .coe to initialise an FPGA's block RAM."""

import csv
from dataclasses import fields
from pathlib import Path

import numpy as np

from stationkit.export.emit.formats import meaning
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import signed_bits
from stationkit.runtime.bundle import Bundle

_BLOCK = 1 << 18
_DIGITS = np.frombuffer(b"0123456789ABCDEF", np.uint8)


def write(bundle: Bundle, folder: Path) -> None:
    folder.mkdir()
    program = bundle.program
    index: list[list[object]] = [["table", "entries", "bits", "signed", "constant", "meaning"]]
    for position, (op, step) in enumerate(zip(program.operations, program.step_names, strict=True)):
        for each in fields(op):
            name, table = f"{step}_{each.name}", getattr(op, each.name)
            if each.type is int:
                index.append([name, "", "", "", table, "A parameter"])
            elif len(table):
                signed, text = bool(table.min() < 0), meaning(bundle, position, each.name)
                bits = max(1, signed_bits(table.min(), table.max()) - (not signed))
                constant = table[0] if len(table) > 1 and table.min() == table.max() else ""
                index.append([name, len(table), bits, int(signed), constant, text])
                # The slots' settings are mostly constant, and nobody wants a RAM of those.
                if table.min() != table.max() or 0 < position <= len(program.layers):
                    title = (
                        f"{len(table)} x {bits} bits, {'signed' if signed else 'unsigned'}. {text}"
                    )
                    _write_table(folder / name, table, bits, title)
                else:
                    index[-1][4] = table[0]
    _write_csv(folder / "index.csv", index)
    scales = [
        [step.name, i, *pair]
        for step in bundle.manifest.steps
        for i, pair in enumerate(zip(step.step, step.zero, strict=True))
    ]
    _write_csv(folder / "scales.csv", [["operation", "result", "step", "zero"], *scales])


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
