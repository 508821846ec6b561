"""Where the generated function keeps its values."""

import os
from dataclasses import dataclass

from stationkit.export.backends.c.arrays import n_quads
from stationkit.export.backends.c.kernel import Buffer, Kernel
from stationkit.runtime.arena import plan_arena
from stationkit.runtime.program import Program, Value

# So few words stay out of the arena, which lets the compiler keep them in registers.
MOST_IN_REGISTERS = int(os.environ.get("REG", 4))


@dataclass(frozen=True)
class Memory:
    buffers: dict[Value, Buffer]
    declarations: list[str]


def plan_memory(program: Program, kernels: list[Kernel]) -> Memory:
    halved = {kernel.node.input for kernel in kernels if kernel.READS_HALVES}
    values = program.integers.values()
    buffers = {value: Buffer(value.name, value.size, value in halved) for value in values}
    shared = [value for value in values if value in halved or value.size > MOST_IN_REGISTERS]
    # A half takes 16 bits where the core multiplies pairs, and a whole word elsewhere.
    tight, loose = (
        plan_arena(program, {value: _words(buffers[value], per_word) for value in shared})
        for per_word in (2, 1)
    )
    declarations = [f"int32_t arena[{_either(tight.size, loose.size)}];"] if shared else []
    for value, buffer in buffers.items():
        if value not in shared:
            declarations.append(f"int32_t {buffer.name}[{buffer.size}];")
            continue
        place = f"arena + {_either(tight.offsets[value], loose.offsets[value])}"
        if buffer.is_halved:
            declarations.append(f"sk_half *const {buffer.name} = (sk_half *)({place});")
        else:
            declarations.append(f"int32_t *const {buffer.name} = {place};")
    return Memory(buffers, declarations)


def _words(buffer: Buffer, halves_per_word: int) -> int:
    return 4 * n_quads(buffer.size) // halves_per_word if buffer.is_halved else buffer.size


def _either(tight: int, loose: int) -> str:
    return str(tight) if tight == loose else f"SK_IF_PAIRED({tight}, {loose})"
