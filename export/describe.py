"""The parts of a manifest that come from the export itself."""

from collections.abc import Mapping
from math import ceil, floor, log2

import numpy as np

from stationkit.export import graph as g
from stationkit.export.fidelity import Yardstick, representable
from stationkit.export.importers.common import Fitted
from stationkit.export.quantise.search import Attempt
from stationkit.runtime import program as p
from stationkit.runtime.arrays import Array
from stationkit.runtime.bits import from_bits, from_keys, to_float32
from stationkit.runtime.manifest import Column, OutputColumn, Step
from stationkit.runtime.task import Task

FIXED_BITS = 24  # an input of this many bits is exactly a float


def describe_columns(
    program: p.Program, inputs: Fitted, X: Array, units: Mapping[str, str]
) -> tuple[Column, ...]:
    op, columns = program.input, []
    for index in range(program.n_columns):
        slots, name = np.flatnonzero(op.column == index), inputs.name(index)
        x = X[:, index].astype(np.float64)
        sentinels = from_bits(op.sentinel[slots][op.missing[slots] & p.Missing.SENTINEL != 0])
        x = x[np.isfinite(x) & ~np.isin(to_float32(x), sentinels)]
        x = x if len(x) else np.zeros(1)
        reach = max(np.abs(x).max() + np.ptp(x), 2.0**-60) * 1.01
        whole = (x == np.rint(x)).all() and np.abs(x).max() < 2**31
        limits = (
            from_keys([op.low[slots].max(), op.high[slots].min()]).tolist() if len(slots) else None
        )
        column = Column(
            name,
            units.get(name, ""),
            low=float(x.min()),
            high=float(x.max()),
            mean=float(x.mean()),
            deviation=float(x.std()),
            accepts=limits and (limits[0], limits[1]),
            takes_nan=bool((op.missing[slots] & p.Missing.NAN).all()),
            fixed_shift=0 if whole else max(-90, FIXED_BITS - ceil(log2(reach))),
            categories=inputs.categories.get(index, ()),
        )
        columns.append(column)
    return tuple(columns)


def describe_outputs(
    program: p.Program, task: Task, yardstick: Yardstick, units: Mapping[str, str]
) -> tuple[OutputColumn, ...]:
    shifts = program.output.shift.tolist()
    if len(program.output.exp2):  # no fixed format holds an exponential's range: leave it 64 times
        largest = np.abs(yardstick.near[representable(yardstick.near)]).max(
            axis=0, initial=2.0**-60
        )
        shifts = [max(-90, floor(25 - log2(size))) for size in largest]
    near, far = (spread.tolist() for spread in yardstick.spreads)
    names = task.output_names(len(shifts))
    own_units = (units.get(name, "") for name in names)
    return tuple(map(OutputColumn, names, shifts, near, far, own_units))


def describe_steps(attempt: Attempt) -> tuple[Step, ...]:
    lowering, lowered, steps = attempt.lowering, attempt.lowered, []
    for name, signal, stage in zip(
        lowered.program.step_names, lowered.signals, lowered.stages, strict=False
    ):
        step, zero, error = signal.step, signal.zero, 0.0
        if stage == 0 and isinstance(lowering.graph.layers[0], g.Forest):
            step = zero = np.zeros(0)
        else:
            wanted = lowering.values[stage][: signal.n_near] * lowering.base_two(stage)
            squares = np.square(signal.real[: signal.n_near] - wanted).mean()
            error = float(np.sqrt(squares / (wanted.var(axis=0).mean() or 1)))
        bounds, formats = signal.bounds, (tuple(step.tolist()), tuple(zero.tolist()))
        steps.append(
            Step(name, len(signal.step), bounds.value_bits, bounds.sum_bits, error, *formats)
        )
    return tuple(steps)


def notes(graph: g.Graph, attempt: Attempt) -> tuple[str, ...]:
    found = []
    if any(isinstance(layer, g.Forest) for layer in graph.layers[1:]):
        found.append(
            "A step before the trees mixes features, so the program is within the tolerance but "
            "may take another branch than the original next to a cut."
        )
    for layer in graph.layers:
        if isinstance(layer, g.KernelSum):
            kept = max(
                len(op.coefficients)
                if isinstance(op, p.KernelSum)
                else op.n_out * isinstance(op, p.Lookup)
                for op in attempt.lowered.program.layers
            )
            found.append(
                f"The program uses {kept:,} of the {len(layer.vectors):,} support vectors."
            )
    return tuple(found)
