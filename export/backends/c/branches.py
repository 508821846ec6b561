"""Trees as nested branches, a few trees to a function:

if (x2 <= 17) {
  if (x0 <= 4) sum += 310;
  else sum += 288;
} else sum += 41;
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from stationkit.runtime.arrays import Ints
from stationkit.runtime.ops.trees import Test, Trees

# Beyond these, compilers take minutes or refuse, and the trees stay tables.
MOST_SPLITS, DEEPEST = 16_384, 60
SPLITS_PER_FUNCTION = 600
SLOTS_IN_REGISTERS = 10


@dataclass(frozen=True)
class Function:
    """Returns the sum of its trees' leaves or, where a leaf holds several values, its number."""

    name: str
    output: int
    slots: list[int]  # read once, at the start
    lines: list[str]


def suit(op: Trees) -> bool:
    small = len(op.slot) + len(op.sizes) <= MOST_SPLITS
    return small and op.depth <= DEEPEST


def functions(name: str, op: Trees) -> list[Function]:
    found = []
    by_output = (np.flatnonzero(op.first_output == each) for each in np.unique(op.first_output))
    all_groups = (group for each in by_output for group in groups(each, op.sizes, op.leaf_width))
    for number, trees in enumerate(all_groups):
        splits = [op.slot[op.first_split[tree] :][: op.sizes[tree]] for tree in trees]
        slots = slots_in_registers(splits)
        writer = _Writer(op, name, "x{}" if slots else "x[{}]")
        lines = [
            line
            for tree in trees
            for line in writer.subtree(
                int(op.first_split[tree]), int(op.sizes[tree]), int(op.first_leaf[tree])
            )
        ]
        found.append(Function(f"{name}_part{number}", int(op.first_output[trees[0]]), slots, lines))
    return found


def groups(trees: Ints, sizes: Ints, leaf_width: int) -> Iterator[list[int]]:
    """The trees of each function."""
    group: list[int] = []
    for tree in trees.tolist():
        if group and (leaf_width > 1 or sizes[[*group, tree]].sum() > SPLITS_PER_FUNCTION):
            yield group
            group = []
        group.append(tree)
    yield group


def slots_in_registers(of_each_tree: list[Ints]) -> list[int]:
    """All that the trees read, or none."""
    slots = np.unique(np.concatenate(of_each_tree)).tolist()
    return slots if len(slots) <= SLOTS_IN_REGISTERS and len(of_each_tree) > 1 else []


def spelt(cut: int) -> str:
    return f"{cut:#x}" if cut > 0xFFFF else str(cut)


@dataclass(frozen=True)
class _Writer:
    op: Trees
    name: str
    slot_format: str

    def subtree(self, split: int, size: int, leaf: int) -> list[str]:
        if not size:
            return [f"sum += {self.op.leaves[leaf] if self.op.leaf_width == 1 else leaf};"]
        left_size = int(self.op.left_size[split])
        left = self.subtree(split + 1, left_size, leaf)
        right = self.subtree(split + 1 + left_size, size - left_size - 1, leaf + left_size + 1)
        test = f"if ({self._test(split)})"
        if size == 1:
            return [f"{test} {left[0]}", f"else {right[0]}"]
        return [
            f"{test} {{",
            *(f"  {line}" for line in left),
            "} else {",
            *(f"  {line}" for line in right),
            "}",
        ]

    def _test(self, split: int) -> str:
        value, cut = self.slot_format.format(self.op.slot[split]), int(self.op.cut[split])
        if self.op.test[split] == Test.SET:
            return f"sk_in_set(&{self.name}.sets, {cut}, {value})"
        if self.op.test[split] == Test.SIGNED:
            return f"{value} <= {spelt(cut)}"
        return f"(uint32_t){value} <= {spelt(cut)}u"
