"""Symmetric trees without a branch, a few trees to a function:

leaf = 1;
leaf = sk_next_bit(leaf, x2, 18);
leaf = sk_next_bit(leaf, x0, 5);
sum = sk_plus_leaf(sum, &trees.leaves, leaf);
"""

import numpy as np

from stationkit.export.backends.c import branches
from stationkit.runtime.limits import MISSING
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.program import Node


def suit(node: Node[SymmetricTrees]) -> bool:
    """On keys and ranks, every test can be an unsigned one."""
    op = node.op
    are_ordered = node.input.bounds.low.min() >= MISSING and op.cut.min(initial=0) >= 0
    return bool(are_ordered) and len(op.slot) + len(op.depths) <= branches.MOST_SPLITS


def functions(name: str, op: SymmetricTrees) -> list[branches.Function]:
    found = []
    for number, trees in enumerate(branches.groups(np.arange(len(op.depths)), op.depths, op.n_out)):
        levels = [op.first_level[tree] + np.arange(op.depths[tree]) for tree in trees]
        slots = branches.slots_in_registers([op.slot[each] for each in levels])
        lines = ["uint32_t leaf;"]
        for tree, of_tree in zip(trees, levels, strict=True):
            # The doublings also turn the start into the tree's place among the leaves.
            start, rest = divmod(int(op.first_leaf[tree]), 1 << len(of_tree))
            lines += [f"leaf = {start};", *(_step(op, level, bool(slots)) for level in of_tree)]
            leaf = f"(leaf + {rest})" if rest else "leaf"
            if op.n_out == 1:
                lines.append(f"sum = sk_plus_leaf(sum, &{name}.leaves, {leaf});")
            else:
                lines.append(f"sum = (int32_t){leaf};")
        found.append(branches.Function(f"{name}_part{number}", 0, slots, lines))
    return found


def _step(op: SymmetricTrees, level: int, in_registers: bool) -> str:
    """One more on both sides makes a missing value the lowest."""
    value = f"x{op.slot[level]}" if in_registers else f"x[{op.slot[level]}]"
    added = int(op.test[level])
    least = branches.spelt(int(op.cut[level]) + 1 + added)
    return f"leaf = sk_next_bit(leaf, (uint32_t){value}{' + 1' if added else ''}, {least}u);"
