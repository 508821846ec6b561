"""The parts of a manifest that come from the export itself."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil, floor, log2

import numpy as np

from stationkit.export.fidelity import FidelityCheck, ReferenceOutputs, pooled_error
from stationkit.export.frontends.base import Fitted
from stationkit.export.graph import FloatGraph
from stationkit.export.outliers import extremes, wild_cells
from stationkit.export.passes.search import Attempt
from stationkit.export.quantise.rules import Signal, note
from stationkit.export.quantise.runs import shortest_period
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import from_bits, to_float32
from stationkit.runtime.bundle import accepted_ranges
from stationkit.runtime.input_arrays import as_slice
from stationkit.runtime.manifest import Absent, Column, OutputColumn, Step
from stationkit.runtime.ops.input import Missing
from stationkit.runtime.ops.output import Output
from stationkit.runtime.program import Program

FIXED_BITS = 24  # an input of this many bits is exactly a float
FEWEST_FIXED_BITS = 16  # for ordinary inputs, where far ones need room
EXPONENTIAL_BITS = 25  # for the largest ordinary output, which leaves room for 64 times that
STEPS_OF_LEAST_SIZE = 128  # so that rounding adds under 0.4% to the smallest output


def describe_columns(
    program: Program, graph: FloatGraph, inputs: Fitted, X: Array, units: Mapping[str, str]
) -> tuple[Column, ...]:
    op = program.input
    accepted = accepted_ranges(program)
    given = {feature.column: feature.accepts for feature in graph.features if feature.accepts}
    slots_of = defaultdict(list)
    for slot, first in enumerate(op.column.tolist()):
        slots_of[first].append(slot)
    features = []
    for columns in _feature_columns(graph):
        first, name = columns.start, inputs.feature_name(columns)
        missing = op.missing[slots_of[first]]
        sentinels = from_bits(op.sentinel[slots_of[first]][missing & Missing.SENTINEL != 0])
        cells = X[:, as_slice(columns)]
        x = _present(cells, sentinels)
        feature = Column(
            name,
            units.get(name) or units.get(inputs.name(first), ""),
            low=float(x.min()),
            high=float(x.max()),
            mean=float(x.mean()),
            deviation=float(x.std()),
            accepts=accepted[first],
            takes_nan=bool((missing & Missing.NAN).all()),
            fixed_shift=_input_shift(_present(extremes(cells), sentinels), x, given.get(first, ())),
            categories=inputs.categories.get(first, ()),
        )
        features.append(feature if len(columns) == 1 else _as_channel(feature, columns, inputs))
    return tuple(features)


def _feature_columns(graph: FloatGraph) -> list[range]:
    in_channels = {column for channel in graph.channels for column in channel}
    singles = [range(i, i + 1) for i in range(graph.n_columns) if i not in in_channels]
    return sorted([*graph.channels, *singles], key=lambda columns: columns.start)


def _present(cells: Array, sentinels: Floats) -> Floats:
    x = cells[np.isfinite(cells) & ~np.isin(to_float32(cells), sentinels)].astype(np.float64)
    return x if len(x) else np.zeros(1)


def _as_channel(feature: Column, columns: range, inputs: Fitted) -> Column:
    names = inputs.given_names(columns)
    return replace(feature, samples=(columns.start, columns.stop, columns.step), sample_names=names)


def _input_shift(ends: Floats, x: Floats, given: Sequence[float]) -> int:
    """The format of a column in NAME_predict_fixed. Wild values do not coarsen it for the rest."""
    ordinary = ends[~wild_cells(ends[:, None])[:, 0]]
    between = x[(ordinary.min() <= x) & (x <= ordinary.max())]
    if (between == np.rint(between)).all() and np.abs(ordinary).max() < 2**31:
        return 0

    def whole_bits(values: Floats) -> int:
        return ceil(log2(max(np.abs(values).max() + np.ptp(values), 2.0**-60) * 1.01))

    shift = FIXED_BITS - whole_bits(ordinary)
    holds_all = 31 - whole_bits(np.r_[x, given])
    if given or holds_all >= FEWEST_FIXED_BITS - whole_bits(ordinary):
        shift = min(shift, holds_all)
    return max(-90, shift)


def describe_absent(value: float | None) -> Absent:
    if value is None:
        return "unknown"
    return "zero" if value == 0 else "missing"


def describe_outputs(
    program: Program, fidelity: FidelityCheck, units: Mapping[str, str]
) -> tuple[OutputColumn, ...]:
    held_out, outputs = fidelity.held_out, []
    for i, name in enumerate(fidelity.rules.task.output_names(program.output.n_out)):
        least_size = float(fidelity.rules.least_sizes[i])
        output = OutputColumn(
            name,
            _output_shift(program.output, fidelity, i),
            float(held_out.spread[i]),
            float(fidelity.whole_range.spread[i]),
            units.get(name, ""),
            least_size if np.isfinite(least_size) else None,
            fidelity.rules.are_probabilities,
        )
        outputs.append(output)
    return tuple(outputs)


def _output_shift(op: Output, fidelity: FidelityCheck, output: int) -> int:
    """The format of an output in NAME_predict_fixed."""
    if not (op.is_exponential or op.scaled):
        return int(op.shift[output])
    # A network's outputs across the accepted range may still fit. An exponential's never do.
    sets = [fidelity.held_out, *[fidelity.whole_range] * op.scaled]
    largest = max(np.abs(each.outputs[each.valid, output]).max(initial=2.0**-60) for each in sets)
    return _floating_shift(fidelity.held_out, output, largest)


def _floating_shift(held_out: ReferenceOutputs, output: int, largest: float) -> int:
    """No fixed format holds all that an exponent reaches. Values beyond this one are flagged."""
    sizes = np.abs(held_out.outputs[:, output]).clip(min=2.0**-60)
    largest_ordinary = sizes[held_out.ordinary[:, output]].max(initial=2.0**-60)
    shift = max(EXPONENTIAL_BITS - log2(largest), FEWEST_FIXED_BITS - log2(largest_ordinary))
    if np.isfinite(least := held_out.rules.least_sizes[output]):
        shift = max(shift, ceil(log2(STEPS_OF_LEAST_SIZE / least)))
    return int(np.clip(floor(shift), -90, 120))


def describe_steps(attempt: Attempt) -> tuple[Step, ...]:
    calibration, steps = attempt.calibration, []
    graph, sampled = calibration.graph, slice(calibration.n_sampled)
    for name, signal in attempt.lowered.signals.items():
        step, zero = _scales(signal, graph)
        if graph.forest_on_columns and signal.origin is graph.features_node.output:
            step, zero, error = [], [], 0.0  # keys and ranks have no step
        else:
            error = pooled_error(signal.real[sampled], calibration.values[signal.origin])
        bits = signal.bounds.value_bits, signal.bounds.sum_bits
        steps.append(Step(name, signal.value.size, *bits, error, tuple(step), tuple(zero)))
    return tuple(steps)


def _scales(signal: Signal, graph: FloatGraph) -> tuple[list[float], list[float]]:
    """The steps and zeros, without those that a channel's samples repeat."""
    scales = np.column_stack([signal.step, signal.zero])
    if graph.channels and signal.origin is graph.features_node.output:
        lengths = [feature.n_samples for feature in graph.features]
        scales = scales[np.cumsum(lengths) - 1]
    elif graph.is_network:
        scales = scales[: shortest_period(scales)]
    return scales[:, 0].tolist(), scales[:, 1].tolist()


def notes(graph: FloatGraph, program: Program) -> tuple[str, ...]:
    found = [text for node in graph.nodes if (text := note(node.op, graph, program))]
    if graph.cuts_on_sums:
        found.append(
            "A step before the trees mixes features, so the program is within the tolerance but "
            "may take another branch than the original next to a cut."
        )
    return tuple(dict.fromkeys(found))
