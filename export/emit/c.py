"""The program as C: constant tables, and one short function that calls the kernels on them."""

import shutil
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

import numpy as np

from stationkit.export.emit import c_branches
from stationkit.export.emit.c_tables import CArray, Tables, literal, paired_rows
from stationkit.export.emit.formats import meaning
from stationkit.export.emit.text import render
from stationkit.runtime import program as p
from stationkit.runtime.bits import from_keys, signed_bits
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.proof import Bounds, dense_sums, is_narrow, prove
from stationkit.runtime.toolchain import C_FOLDER

HEADERS = ("sk_math.h", "sk_convert.h", "sk_layers.h", "sk_paired.h")
MOST_UNROLLED_SLOTS = 64
EXACT_LIMIT = 1 << 24  # integers up to here are floats


@dataclass
class Step:
    """What the template needs to know of one operation."""

    name: str
    kind: str
    width: int
    wide: bool = False
    halves: bool = False  # its results are stored in 16 bits, for a paired layer
    arrays: list[tuple[str, CArray]] = field(default_factory=list)  # each with its meaning
    fields: list[tuple[str, str]] = field(default_factory=list)  # of its descriptor
    last_fields: list[tuple[str, str]] = field(default_factory=list)
    functions: list[c_branches.Function] = field(default_factory=list)

    @property
    def values(self) -> str:
        return f"&SK_HALF({self.name}, 0)" if self.halves else self.name

    def value(self, index: object) -> str:
        return f"SK_HALF({self.name}, {index})" if self.halves else f"{self.name}[{index}]"


def write(bundle: Bundle, folder: Path) -> None:
    manifest, program = bundle.manifest, bundle.program
    bounds, small = prove(program), manifest.optimize == "size"
    op, golden = program.input, program.golden
    values = {
        "name": manifest.name,
        "manifest": manifest,
        "program": program,
        "small": small,
        "steps": _steps(bundle, bounds),
        "encodings": [p.Encoding(each).name for each in np.unique(op.encoding)],
        "unrolled": not small and op.n_out <= MOST_UNROLLED_SLOTS,
        "direct": _reads_fixed_directly(bundle),
        "exact": _outputs_are_exact(program.output, bounds[-1]),
        "golden_inputs": golden.inputs.view(np.uint32).reshape(-1, program.n_columns),
        "golden_outputs": golden.outputs.view(np.uint32).reshape(-1, program.output.n_out),
    }
    render("model.h", folder / f"{manifest.name}.h", **values)
    render("model.c", folder / f"{manifest.name}.c", **values)
    render("CMakeLists.txt", folder / "CMakeLists.txt", **values)
    for header in HEADERS:
        shutil.copyfile(C_FOLDER / header, folder / header)


def write_arduino(bundle: Bundle, c_folder: Path, folder: Path) -> None:
    """A library for the Arduino IDE and PlatformIO, with an example sketch."""
    name, manifest = bundle.manifest.name, bundle.manifest
    shutil.copytree(c_folder, folder / "src", ignore=shutil.ignore_patterns("CMakeLists.txt"))
    render("library.properties", folder / "library.properties", name=name, manifest=manifest)
    row = np.nan_to_num(bundle.golden.inputs[0], posinf=0, neginf=0).tolist()
    render(
        "sketch.ino", folder / "examples/predict/predict.ino", name=name, manifest=manifest, row=row
    )


def _steps(bundle: Bundle, bounds: list[Bounds]) -> list[Step]:
    program, small = bundle.program, bundle.manifest.optimize == "size"
    tables, steps = Tables(packed=small), list[Step]()
    for index, (op, name) in enumerate(zip(program.operations, program.step_names, strict=True)):
        prefix, is_layer = f"{bundle.manifest.name}_{name}", 0 < index < len(bounds)
        step = Step(name, name.rstrip("0123456789"), op.n_out, is_layer and bounds[index].wide)
        if is_layer and not small:
            op = _speed_up(step, prefix, op, steps[-1], bounds[index - 1], bounds[index])
        for each in fields(op):
            value = getattr(op, each.name)
            if each.type is int:
                step.fields.append((each.name, literal(value)))
            elif step.kind != "paired":
                initialiser, arrays = tables.declare(
                    f"{prefix}_{each.name}", value, getattr(op, "n_in", 0)
                )
                step.fields.append((each.name, initialiser))
                step.arrays += [(meaning(bundle, index, each.name), array) for array in arrays]
        step.fields += step.last_fields
        steps.append(step)
    if small:  # dense layers share one kernel, so it had better have one form
        wide = any(step.wide for step in steps if step.kind == "dense")
        steps = [replace(step, wide=wide) if step.kind == "dense" else step for step in steps]
    return steps


def _speed_up(
    step: Step, prefix: str, op: p.Operation, before: Step, x: Bounds, y: Bounds
) -> p.Operation:
    """Give the step a faster form if it has one. Returns what is left for ordinary tables."""
    can_halve = before.kind in ("input", "paired", "lookup") and x.value_bits <= 16
    if isinstance(op, p.Trees) and c_branches.suit(op):
        step.functions = c_branches.functions(prefix, op)
        return _without_splits(op)
    if isinstance(op, p.Dense) and can_halve and is_narrow(op, x, y):
        shifted = op.bias.astype(np.int64) << op.shift
        sums = np.array([*dense_sums(op, x), 0 * shifted]) + shifted
        bias_first = signed_bits(sums.min(), sums.max()) <= 32
        rows = paired_rows(f"{prefix}_rows", op.matrix, shifted if bias_first else op.bias)
        step.kind, before.halves = "paired", True
        step.last_fields = [("bias_first", str(int(bias_first))), ("rows", rows.name)]
        step.arrays = [
            (
                f"For each neuron its bias, then its weights; the sum has {op.shift} more "
                "fractional bits than the result",
                rows,
            )
        ]
    if (
        isinstance(op, p.KernelSum)
        and can_halve
        and not y.wide
        and np.abs(op.points).max() < 1 << 14
    ):
        squares = np.square(op.points).sum(axis=1).astype(np.int32)
        step.arrays = [
            (
                "For each vector v: |v|^2, then -2 v",
                paired_rows(f"{prefix}_rows", -2 * op.points, squares),
            )
        ]
        before.halves = True
        return replace(op, vectors=p.empty_table())
    return op


def _without_splits(op: p.Trees) -> p.Trees:
    """What branching code still reads from tables."""
    gone = ["sizes", "first_output", "slot", "test", "cut", "left_size"] + ["leaves"] * (
        op.leaf_width == 1
    )
    return replace(op, **dict.fromkeys(gone, p.empty_table()))  # type: ignore[arg-type]


def _reads_fixed_directly(bundle: Bundle) -> bool:
    op = bundle.program.input
    shifts = np.array([column.fixed_shift for column in bundle.manifest.features])[op.column]
    reach = np.ldexp(np.abs(from_keys([op.low, op.high])).max(axis=0).astype(np.float64), shifts)
    plain = (op.encoding == p.Encoding.LINEAR) & (op.missing & p.Missing.SENTINEL == 0)
    unclipped = (op.clip_low == p.INT32_MIN) & (op.clip_high == p.INT32_MAX)
    return bool((plain & unclipped & (reach < EXACT_LIMIT) & (op.shift - shifts < 30)).all())


def _outputs_are_exact(op: p.Output, x: Bounds) -> bool:
    ends = np.r_[x.low, x.high]
    return bool(max(np.abs(ends).max(), np.abs(op.one - ends).max()) <= EXACT_LIMIT)
