"""The search for the cheapest precision that is faithful."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import chain

import numpy as np

from stationkit.export import graph as g
from stationkit.export.domain import FEWEST_CHECK_ROWS, Domain, Rows, blend
from stationkit.export.evaluate import evaluate, feature_values, through
from stationkit.export.fidelity import CLASS_FLOOR, FidelityCheck, ReferenceOutputs
from stationkit.export.quantise import kernels
from stationkit.export.quantise.lower import Lowered, Lowering, feature_range
from stationkit.export.quantise.ranges import dense_ranges, retire_neurons
from stationkit.export.quantise.signal import Precision
from stationkit.export.simplify import simplify
from stationkit.runtime import reference
from stationkit.runtime.bits import Packed
from stationkit.runtime.manifest import Errors
from stationkit.runtime.proof import UnsoundError

NARROW = Precision(value_bits=16, detail=16, sum_bits=32)
SHORTER = Precision(value_bits=14, detail=16, sum_bits=32)  # leaves more of a sum to the weights
WIDE = (Precision(22, 20, 62), Precision(26, 24, 62), Precision(30, 30, 62))
LEAST_DETAIL = 3
# The search stops this far below the tolerance, so that other rows than ours also meet it.
MARGIN = 0.75
REDUCED_SET_ERRORS = (0.55, 0.3, 0.1)  # of the tolerance

Plan = tuple[Precision, ...]


@dataclass(frozen=True, eq=False)
class Attempt:
    lowering: Lowering
    plan: Plan
    lowered: Lowered
    errors: Errors
    load: float  # the largest share of a tolerance that it takes


@dataclass(frozen=True, eq=False)
class Search:
    graph: g.Graph  # simplified
    domain: Domain
    fit: Rows
    check: Rows
    fidelity: FidelityCheck
    small: bool

    def best(self) -> Attempt | None:
        """The cheapest attempt within the margin, or else the most accurate one."""
        failed = []
        for graph in self._graphs():
            lowering = Lowering(
                graph, self.domain, self.fit, self.fidelity.rules, self.small, self._is_scored
            )
            finest_first = _cuts_on_sums(graph) or self._nears_zero_linearly
            for plan in _plans(graph, finest_first):
                attempt = self._attempt(lowering, plan)
                if attempt and self._passes(attempt):
                    if finest_first:
                        return attempt
                    return self._shrink(attempt) if self.small else self._narrow(attempt)
                failed += [attempt] if attempt else []
                failed = sorted(failed, key=lambda each: each.load)[:1]
        return failed[0] if failed else None

    @cached_property
    def _is_scored(self) -> bool:
        single = self.fidelity.held_out.outputs.shape[1] == 1
        # A file that ends in one sigmoid does not say that it classifies, but it may trigger.
        classifies = self.fidelity.rules.task.is_binary or self.graph.ends_in_sigmoid
        return isinstance(self.graph.layers[-1], g.Complement) or (single and classifies)

    @cached_property
    def _nears_zero_linearly(self) -> bool:
        """Whether outputs that are held to their size err by as much near zero as elsewhere.

        Then a new row may come closer to zero than any that was checked.
        """
        least_sizes = self.fidelity.rules.least_sizes
        last = next(each for each in self.graph.layers[::-1] if not isinstance(each, g.Complement))
        keeps_proportion = (
            isinstance(last, g.Forest | g.Softmax)
            or (isinstance(last, g.Activation) and last.kind in ("sigmoid", "platt", "step"))
            or (isinstance(last, g.Exp) and (np.abs(last.offset) < 8 * least_sizes).all())
        )
        return bool(np.isfinite(least_sizes).any()) and not keeps_proportion

    def _graphs(self) -> Iterator[g.Graph]:
        """Forms of the graph, from the cheapest to the exact one."""
        graph, inputs = self.graph, feature_range(self.graph, self.domain)
        at = next((i for i, each in enumerate(graph.layers) if isinstance(each, g.KernelSum)), None)
        if at is None:
            yield replace(graph, layers=retire_neurons(graph.layers, inputs))
            return
        before, kernel, after = graph.layers[:at], graph.layers[at], graph.layers[at + 1 :]
        assert isinstance(kernel, g.KernelSum)
        near, far = (
            through(before, feature_values(graph.features, X))
            for X in (self.fit.near, self.fit.far)
        )
        errors = [self.fidelity.rules.tolerance * share for share in REDUCED_SET_ERRORS]
        for layer in chain(kernels.reduced_sets(kernel, near, far, errors), [kernel]):
            floats = evaluate(replace(graph, layers=(*before, layer, *after)), self.check.both)
            if layer is not kernel and self.fidelity.load(floats) > MARGIN:
                continue
            if layer.kernel == "rbf":
                yield replace(graph, layers=(*before, layer, *after))
            else:
                network = kernels.as_network(
                    layer, dense_ranges(before, inputs).get(at - 1, inputs)
                )
                yield simplify(replace(graph, layers=(*before, *network, *after)))

    def _attempt(self, lowering: Lowering, plan: Plan) -> Attempt | None:
        try:
            lowered = lowering.lower(plan)
        except UnsoundError:
            return None
        outputs = reference.run(lowered.program, self.check.both).outputs
        errors = self.fidelity.errors(outputs)
        return Attempt(lowering, plan, lowered, errors, self.fidelity.rules.load(errors))

    def _passes(self, attempt: Attempt) -> bool:
        if attempt.load > MARGIN:
            return False
        if (blends := self._blends) is None:
            return True
        outputs = reference.run(attempt.lowered.program, blends.X).outputs
        errors = Errors(blends.rms(outputs), 0.0, blends.of_size(outputs))
        return blends.rules.load(errors) <= MARGIN

    @cached_property
    def _blends(self) -> ReferenceOutputs | None:
        """Rows between calibration rows, and the exact outputs, where those rows are few.

        An overfitted classifier is sure of every training row, so its errors show only between.
        """
        has_trees = any(isinstance(layer, g.Forest) for layer in self.graph.layers)
        if has_trees or len(self.check.near) >= FEWEST_CHECK_ROWS:
            return None
        rows = blend(np.concatenate([self.fit.near, self.check.near]), 2 * FEWEST_CHECK_ROWS)
        held_out = self.fidelity.held_out
        floor = CLASS_FLOOR * held_out.ordinary_spread
        return ReferenceOutputs(held_out.rules, rows, evaluate(self.graph, rows), floor, floor)

    def _changed(self, attempt: Attempt, changes: dict[int, Precision]) -> Attempt | None:
        """The attempt with other precisions for some layers, if that still passes."""
        plan = tuple(changes.get(i, precision) for i, precision in enumerate(attempt.plan))
        changed = self._attempt(attempt.lowering, plan) if plan != attempt.plan else None
        return changed if changed and self._passes(changed) else None

    def _narrow(self, attempt: Attempt) -> Attempt:
        """Take back to 16 bits each layer that can bear it, the largest first."""
        for position in (each for each in _by_size(attempt) if attempt.plan[each] in WIDE):
            attempt = (
                self._changed(attempt, {position: NARROW})
                or self._changed(attempt, {position: SHORTER})
                or attempt
            )
        return attempt

    def _shrink(self, attempt: Attempt) -> Attempt:
        """Take bits off all layers together, and then off each, the largest first."""
        attempt = self._narrow(attempt)
        positions = _by_size(attempt)
        # Small tables keep bits in hand, which leaves the tolerance to the large ones.
        sizes = _table_bits(attempt)
        spare = {i: int(np.log2(sizes[positions[0]] / sizes[i]) / 2) for i in positions}
        start = attempt

        def trimmed(bits: int) -> Attempt | None:
            fewer = {i: _less(start.plan[i], max(0, bits - spare[i])) for i in positions}
            return self._changed(start, fewer)

        attempt = _bisect(trimmed, max(precision.detail for precision in start.plan)) or start
        for position in positions:
            while fewer := self._changed(attempt, {position: _less(attempt.plan[position], 1)}):
                attempt = fewer
        return attempt


def _cuts_on_sums(graph: g.Graph) -> bool:
    """Whether a rounding error can change a branch, too rarely for the check rows to show."""
    return any(isinstance(layer, g.Forest) for layer in graph.layers[1:])


def _plans(graph: g.Graph, finest_first: bool) -> Iterator[Plan]:
    count = len(graph.layers)
    if finest_first:
        yield from ((precision,) * count for precision in reversed(WIDE))
        return
    yield (NARROW,) * count
    if sum(isinstance(layer, g.Dense) for layer in graph.layers) > 1:
        yield (NARROW, *[SHORTER] * (count - 1))
    for precision in WIDE:
        yield (precision,) * count


def _less(precision: Precision, bits: int) -> Precision:
    return replace(precision, detail=max(LEAST_DETAIL, precision.detail - bits))


def _table_bits(attempt: Attempt) -> dict[int, int]:
    """The bits of the tables that each of the graph's layers became."""
    sizes: dict[int, int] = {}
    lowered = attempt.lowered
    for layer, before, after in zip(
        lowered.program.layers, lowered.stages, lowered.stages[1:], strict=False
    ):
        tables = (getattr(layer, field.name) for field in fields(layer) if field.type is not int)
        if before != after:
            sizes[before] = 1 + sum(len(table) * Packed.width(table) for table in tables)
    return sizes


def _by_size(attempt: Attempt) -> list[int]:
    sizes = _table_bits(attempt)
    return sorted(sizes, key=lambda position: -sizes[position])


def _bisect(trimmed: Callable[[int], Attempt | None], most: int) -> Attempt | None:
    best, low, high = None, 0, most
    while high - low > 1:
        middle = (low + high) // 2
        if attempt := trimmed(middle):
            best, low = attempt, middle
        else:
            high = middle
    return best
