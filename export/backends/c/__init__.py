"""The program as C: constant tables, and one short function that calls the kernels on them."""

import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from stationkit.export.backends.c.arrays import CArray, Tables, literal
from stationkit.export.backends.c.choice import choose_kernels
from stationkit.export.backends.c.kernel import Kernel
from stationkit.export.backends.c.memory import Memory, plan_memory
from stationkit.export.backends.c.scaled import TakeColumns
from stationkit.export.backends.text import meaning, render
from stationkit.runtime.arrays import Ints
from stationkit.runtime.bits import INT32_MAX, INT32_MIN, from_keys
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.input import Encoding, Missing
from stationkit.runtime.program import Program
from stationkit.runtime.toolchain import C_FOLDER

LACKS: dict[type[Layer], str] = {}

MOST_UNROLLED_SLOTS = 64
EXACT_LIMIT = 1 << 24  # integers up to here are floats


@dataclass(frozen=True)
class Section:
    """One node's constants."""

    kernel: Kernel
    arrays: list[tuple[str, CArray]]  # each with its meaning
    fields: dict[str, str]  # of its descriptor
    definition: list[str]


def has(kind: type[Layer]) -> bool:
    return (C_FOLDER / f"sk_{kind.kind_name()}.h").is_file()


def write(bundle: Bundle, folder: Path) -> None:
    write_sources(bundle, folder / "c")


def write_sources(bundle: Bundle, folder: Path) -> None:
    manifest, program = bundle.manifest, bundle.program
    small, has_channels = manifest.optimize == "size", program.input.has_channels
    kernels = choose_kernels(program, manifest.name, small)
    memory = plan_memory(program, kernels)
    tables = Tables(packed=small)
    headers = list(dict.fromkeys(header for kernel in kernels for header in kernel.headers))
    values = {
        "name": manifest.name,
        "manifest": manifest,
        "program": program,
        "small": small,
        "headers": headers,
        "sections": [_section(bundle, kernel, tables, memory) for kernel in kernels],
        "memory": memory,
        "calls": [_call(kernel, memory) for kernel in kernels if isinstance(kernel.op, Layer)],
        "encodings": [Encoding(each).name for each in np.unique(program.input.encoding)],
        "unrolled": not (small or has_channels) and program.input.n_out <= MOST_UNROLLED_SLOTS,
        "take": next((kernel for kernel in kernels if isinstance(kernel, TakeColumns)), None),
        "slot_shifts": _slot_shifts(bundle).tolist(),
        "slots_are_columns": program.input.column.tolist() == list(range(program.input.n_out)),
        "direct": _reads_fixed_directly(bundle),
        "exact": _outputs_are_exact(program),
        "golden_inputs": program.golden.inputs.view(np.uint32).reshape(-1, program.n_columns),
        "golden_outputs": program.golden.outputs.view(np.uint32).reshape(-1, program.output.n_out),
    }
    render("model.h", folder / f"{manifest.name}.h", **values)
    render("model.c", folder / f"{manifest.name}.c", **values)
    render("CMakeLists.txt", folder / "CMakeLists.txt", **values)
    for header in headers:
        _copy_with_includes(header, folder)


@contextmanager
def temporary_sources(bundle: Bundle) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        write_sources(bundle, Path(folder))
        yield Path(folder)


def write_arduino(bundle: Bundle, bundle_folder: Path) -> None:
    """A library for the Arduino IDE and PlatformIO, with an example sketch."""
    values = {"name": bundle.manifest.name, "manifest": bundle.manifest}
    folder = bundle_folder / "arduino" / bundle.manifest.name
    shutil.copytree(bundle_folder / "c", folder / "src", ignore=shutil.ignore_patterns("*.txt"))
    render("library.properties", folder / "library.properties", **values)
    row = np.nan_to_num(bundle.golden.inputs[0], posinf=0, neginf=0).tolist()
    render("sketch.ino", folder / "examples/predict/predict.ino", row=row, **values)


def _copy_with_includes(header: str, folder: Path) -> None:
    shutil.copyfile(C_FOLDER / header, folder / header)
    if header != "sk_ops.h":  # whose includes are for the interpreter
        for included in re.findall(r'#include "(.*)"', (C_FOLDER / header).read_text()):
            _copy_with_includes(included, folder)


def _section(bundle: Bundle, kernel: Kernel, tables: Tables, memory: Memory) -> Section:
    arrays, fields = kernel.extra_arrays(), {}
    for field, content in kernel.contents():
        if not field.is_table:
            fields[field.name] = literal(content)
            continue
        name, row_length = f"{kernel.descriptor}_{field.name}", getattr(kernel.op, "n_in", 0)
        fields[field.name], array = tables.declare(name, content, field.is_bit_pattern, row_length)
        if array:
            arrays.append((meaning(bundle, kernel.node, field), array))
    values = [kernel.node.output, *kernel.node.inputs] if isinstance(kernel.op, Layer) else []
    definition = kernel.definition(*(memory.buffers[value] for value in values)) if values else []
    return Section(kernel, arrays, fields | kernel.extra_fields(), definition)


def _call(kernel: Kernel, memory: Memory) -> list[str]:
    inputs = [memory.buffers[value] for value in kernel.node.inputs]
    result = memory.buffers[kernel.node.output]
    # Paired kernels read their inputs two at a time.
    padding = [f"{x.at(x.size)} = 0;" for x in inputs if x.is_halved and x.size % 2]
    return [*padding, *kernel.call(result, *inputs), f"SK_PROBE({result.start}, {result.size});"]


def _slot_shifts(bundle: Bundle) -> Ints:
    """The format in which NAME_predict_fixed is given each slot's columns."""
    shifts = np.array([column.fixed_shift for column in bundle.manifest.columns])
    return np.asarray(shifts[bundle.program.input.column])


def _reads_fixed_directly(bundle: Bundle) -> bool:
    op, shifts = bundle.program.input, _slot_shifts(bundle)
    reach = np.ldexp(np.abs(from_keys([op.low, op.high])).max(axis=0).astype(np.float64), shifts)
    plain = (op.encoding == Encoding.LINEAR) & (op.missing & Missing.SENTINEL == 0)
    unclipped = (op.clip_low == INT32_MIN) & (op.clip_high == INT32_MAX)
    return bool((plain & unclipped & (reach < EXACT_LIMIT) & (op.shift - shifts < 30)).all())


def _outputs_are_exact(program: Program) -> bool:
    bounds = program.output_node.input.bounds
    ends = np.r_[bounds.low, bounds.high]
    return bool(max(np.abs(ends).max(), np.abs(program.output.one - ends).max()) <= EXACT_LIMIT)
