"""Where a program's values lie in one block of memory, which they share when their lives allow."""

from collections.abc import Container, Mapping
from dataclasses import dataclass

from stationkit.runtime.program import Program, Value


@dataclass(frozen=True)
class Arena:
    offsets: dict[Value, int]
    size: int


def plan_arena(
    program: Program, sizes: Mapping[Value, int], written_late: Container[Value] = ()
) -> Arena:
    """For those values that have a size here, in any one unit. One that is `written_late`, once
    its layer has read all that it needs, may lie where the inputs lay.

    The arena fills from both ends, and a result goes to the end opposite its input. So a chain
    takes only as much as its two largest neighbours.
    """
    last_use = _last_uses(program)
    from_top: dict[Value, bool] = {}
    depth: dict[Value, int] = {}  # from its own end of the arena
    size = 0
    for time, node in enumerate(program.nodes):
        value = node.output
        from_top[value] = not from_top.get(node.inputs[0], True)
        if value not in sizes:
            continue
        taken: dict[bool, list[tuple[int, int]]] = {False: [], True: []}
        for other, start in depth.items():
            if last_use[other] >= time + (value in written_late):
                taken[from_top[other]].append((start, start + sizes[other]))
        depth[value] = _first_gap(taken[from_top[value]], sizes[value])
        opposite = max((end for _, end in taken[not from_top[value]]), default=0)
        size = max(size, depth[value] + sizes[value] + opposite)
    offsets = {
        value: size - start - sizes[value] if from_top[value] else start
        for value, start in depth.items()
    }
    return Arena(offsets, size)


def _last_uses(program: Program) -> dict[Value, int]:
    last_use: dict[Value, int] = {}
    for time, node in enumerate(program.nodes):
        last_use |= dict.fromkeys((*node.inputs, node.output), time)
    if program.score.value:  # it is given out with the outputs
        last_use[program.integers[program.score.value]] = len(program.nodes)
    return last_use


def _first_gap(taken: list[tuple[int, int]], size: int) -> int:
    free_from = 0
    for start, end in sorted(taken):
        if start - free_from >= size:
            break
        free_from = end
    return free_from
