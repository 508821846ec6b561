"""Which kernel runs each node, and which values are stored in 16 bits."""

from typing import Any

from stationkit.export.backends.c import fast, forests, scaled
from stationkit.export.backends.c.kernel import Kernel
from stationkit.runtime.limits import SHORT_BITS
from stationkit.runtime.ops.base import Layer, Operation
from stationkit.runtime.ops.conv import Conv
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.kernel_sum import KernelSum
from stationkit.runtime.ops.lookup import Lookup
from stationkit.runtime.ops.recurrent import Recurrent
from stationkit.runtime.ops.scaled import Scaled
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.take import Take
from stationkit.runtime.ops.trees import Trees
from stationkit.runtime.ops.unscale import Unscale
from stationkit.runtime.program import Node, Program, Value

# The first that suits is taken.
FASTER: dict[type[Operation], list[type[Kernel]]] = {
    Input: [fast.InlineInput],
    Dense: [fast.PairedDense],
    Lookup: [fast.InlineLookup],
    Trees: [forests.Branches],
    SymmetricTrees: [forests.Levels],
    KernelSum: [fast.PairedKernelSum],
    Conv: [scaled.OnePixel, scaled.Depthwise, scaled.Patches, scaled.WidePatches],
    Recurrent: [scaled.Gates],
}


def choose_kernels(program: Program, prefix: str, small: bool) -> list[Kernel]:
    """One for each node. To be `small`, all are plain."""
    forms: dict[Node[Operation], type[Kernel]] = {}
    for node in program.nodes:
        form = _plain(node) if small else _fastest(node)
        # A value is halved for all of its users, or for none.
        if form.READS_HALVES and not (
            forms[program.producer(node.input)].CAN_WRITE_HALVES
            and all(_fastest(user).READS_HALVES for user in program.users(node.input))
        ):
            form = _plain(node)
        if form.READS_SHORTS and not all(is_short(program, x) for x in node.inputs):
            form = _plain(node)
        forms[node] = scaled.TakeColumns if _takes_columns(program, node) else form
    # Small dense layers share one copy of their kernel, so it had better have one form.
    share_wide = small and any(node.output.bounds.wide for node in program.find(Dense))
    return [
        form(node, f"{prefix}_{node.name}", _is_wide(node, share_wide))
        for node, form in forms.items()
    ]


def is_short(program: Program, value: Value) -> bool:
    op, users = program.producer(value).op, program.users(value)
    can_be_read = all(isinstance(user.op, Layer) and user.op.READS_SCALED for user in users)
    return isinstance(op, Scaled) and op.bits <= SHORT_BITS and can_be_read


def _takes_columns(program: Program, node: Node[Any]) -> bool:
    """Whether it is the first layer, and alone takes all of the input's channels."""
    op, slots = node.op, program.input
    if not (isinstance(op, Take) and node is program.only_user(program.input_node.output)):
        return False
    are_alike = slots.has_channels and (slots.n_samples == op.n_samples).all()
    is_whole = are_alike and op.n_out == slots.n_out and node is program.layers[0]
    return bool(is_whole and not slots.missing.any() and is_short(program, node.output))


def _plain(node: Node[Operation]) -> type[Kernel]:
    if isinstance(node.op, Scaled):
        return scaled.ScaledKernel
    return scaled.UnscaleKernel if isinstance(node.op, Unscale) else Kernel


def _fastest(node: Node[Operation]) -> type[Kernel]:
    return next((form for form in FASTER.get(type(node.op), []) if form.suits(node)), _plain(node))


def _is_wide(node: Node[Operation], all_dense: bool) -> bool:
    bounds = node.output.fixed
    return (all_dense and isinstance(node.op, Dense)) or (bounds is not None and bounds.wide)
