"""Where the generated function keeps its values."""

from dataclasses import dataclass

import numpy as np

from stationkit.export.backends.c.arrays import n_quads
from stationkit.export.backends.c.choice import is_short
from stationkit.export.backends.c.kernel import Buffer, Kernel
from stationkit.export.backends.c.scaled import ScaledKernel, TakeColumns
from stationkit.runtime.arena import plan_arena
from stationkit.runtime.program import Program, Value

# A smaller value stays out of the arena, which lets the compiler keep it in registers.
LEAST_IN_ARENA = 13


@dataclass(frozen=True)
class Memory:
    buffers: dict[Value, Buffer]
    declarations: list[str]


def plan_memory(program: Program, kernels: list[Kernel]) -> Memory:
    halved = {kernel.node.input for kernel in kernels if kernel.READS_HALVES}
    values = program.integers.values()
    skipped = {kernel.node.input for kernel in kernels if isinstance(kernel, TakeColumns)}
    scaled = {kernel.node.output for kernel in kernels if isinstance(kernel, ScaledKernel)}
    # A scaled kernel works in `sums` instead.
    spare = {node.output: node.op.spare for node in program.layers if node.output not in scaled}
    buffers = {
        x: Buffer(x.name, x.size, x in halved, is_short(program, x), spare.get(x, 0))
        for x in values
    }
    stored = [value for value in values if value not in skipped]
    shared = [value for value in stored if value.size >= LEAST_IN_ARENA or value in scaled]
    # A half takes 16 bits where the core multiplies pairs, and a whole word elsewhere.
    tight, loose = (
        plan_arena(program, {value: _words(buffers[value], per_word) for value in shared}, scaled)
        for per_word in (2, 1)
    )
    if not scaled and loose.size == sum(_words(buffers[value], 1) for value in shared):
        shared = []  # none could share, and compilers make better code for separate arrays
    declarations = [f"int32_t arena[{_either(tight.size, loose.size)}];"] if shared else []
    if scaled:
        n_sums = np.max([kernel.n_sums for kernel in kernels], axis=0).clip(min=1)
        declarations.append(f"int32_t sums[{_either(*n_sums)}];")
    for value in stored:
        buffer = buffers[value]
        if shared and value in tight.offsets:
            offset = _either(tight.offsets[value], loose.offsets[value])
            declarations.append(_in_arena(buffer, offset))
        else:
            declarations += _apart(buffer)
    return Memory(buffers, declarations)


def _in_arena(buffer: Buffer, offset: str) -> str:
    place = f"arena + {offset}"
    if buffer.type != "int32_t":
        place = f"({buffer.type} *)({place})"
    return f"{buffer.type} *const {buffer.name} = {place};"


def _apart(buffer: Buffer) -> list[str]:
    name = buffer.name
    if buffer.is_halved:
        return [
            f"SK_HALVES({buffer.size}) {name}_room;",
            f"sk_half *const {name} = {name}_room.half;",
        ]
    return [f"int32_t {name}[{buffer.size + buffer.spare}];"]


def _words(buffer: Buffer, halves_per_word: int) -> int:
    if buffer.is_short:  # which may be read in whole quads
        return (buffer.size + 3) // 4 * 2
    if buffer.is_halved:
        return 4 * n_quads(buffer.size) // halves_per_word
    return buffer.size + buffer.spare


def _either(tight: int, loose: int) -> str:
    return str(tight) if tight == loose else f"SK_IF_PAIRED({tight}, {loose})"
