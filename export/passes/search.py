"""The search for the cheapest precision that is faithful."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest

import numpy as np

from stationkit.export.domain import FEWEST_CHECK_ROWS, Rows, blend, most_rows
from stationkit.export.fidelity import CLASS_FLOOR, FidelityCheck, ReferenceOutputs
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Average, Complement, Exp, Softmax
from stationkit.export.ops.recurrent import Recurrent
from stationkit.export.ops.votes import Votes
from stationkit.export.passes.lower import Lowered, Plan, lower
from stationkit.export.passes.network import as_network, can_be_network
from stationkit.export.passes.neurons import retire_neurons
from stationkit.export.passes.simplify import in_base_two, simplify
from stationkit.export.passes.vote_errors import VoteCheck
from stationkit.export.quantise.formats import Precision
from stationkit.export.quantise.rules import Calibration, Form, forms
from stationkit.export.uneven import uneven_rows
from stationkit.runtime import reference
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bits import Packed, to_float32
from stationkit.runtime.manifest import Errors
from stationkit.runtime.native import Engine
from stationkit.runtime.program import Node
from stationkit.runtime.records import UnsoundError

NARROW = Precision(value_bits=16, detail=16, sum_bits=32)
SHORTER = Precision(value_bits=14, detail=16, sum_bits=32)  # leaves more of a sum to the weights
LONG_INPUTS = Precision(value_bits=22, detail=16, sum_bits=62)
WIDE = (Precision(22, 20, 62), Precision(26, 24, 62), Precision(30, 30, 62))
LEAST_DETAIL = 3
# A chain of so many dense layers, or of three with so many weights, is tried as a network.
FEWEST_DEEP, FEWEST_LARGE = 5, 10_000
MOST_TRIALS = 24  # to make single nodes cheaper, the largest first
# The search stops this far below the tolerance, so that other rows than ours also meet it.
MARGIN = 0.75


@dataclass(frozen=True, eq=False)
class Attempt:
    calibration: Calibration
    plan: Plan
    lowered: Lowered
    errors: Errors
    load: float  # the largest share of a tolerance that it takes
    fails_only_when_uneven: bool


@dataclass(frozen=True, eq=False)
class Search:
    given: Calibration  # of the simplified graph
    check: Rows
    fidelity: FidelityCheck
    unsound: list[UnsoundError] = field(default_factory=list)  # why attempts gave no program

    def best(self) -> Attempt | None:
        """The cheapest attempt within the margin, or else the most accurate one."""
        # In these two cases, errors show too rarely on the check rows to go by them.
        finest_first = self.given.graph.jumps or self._nears_zero_linearly
        closest = None
        for calibration, plan in self._candidates(finest_first):
            if (attempt := self._attempt(calibration, plan)) is None:
                continue
            if self._passes(attempt):
                return self._after_votes(attempt) if finest_first else self._cheapened(attempt)
            if closest is None or attempt.load < closest.load:
                closest = attempt
        return closest

    def _candidates(self, finest_first: bool) -> Iterator[tuple[Calibration, Plan]]:
        """Proved ranges cost bits in each layer, so a deep chain may do better as a network."""
        graph = self.given.graph
        wide = WIDE[::-1] if finest_first else WIDE
        narrow = [] if finest_first else [NARROW]
        if graph.is_network:
            yield from _throughout(self.given, [*narrow, *wide])
            return
        for number, each in enumerate(self._graphs()):
            chain = replace(self.given, graph=in_base_two(each))
            if not finest_first:
                yield from ((chain, plan) for plan in _narrow_plans(chain.graph))
            if number == 0 and self._is_deep:  # the network is the same for every chain
                network = replace(self.given, graph=as_network(graph))
                yield from _throughout(network, [*narrow, *wide])
            yield from _throughout(chain, wide)

    @property
    def _is_deep(self) -> bool:
        graph = self.given.graph
        ends_in_sigmoid = graph.last_before_complement.op == Activation("sigmoid")
        has_room = ends_in_sigmoid or not self._is_scored  # a bare score has no exponent
        sizes = [node.op.weights.size for node in graph.find(Dense)]
        is_deep = len(sizes) >= FEWEST_DEEP or (len(sizes) >= 3 and sum(sizes) >= FEWEST_LARGE)
        return is_deep and has_room and can_be_network(graph)

    def _cheapened(self, attempt: Attempt) -> Attempt:
        attempt = self._narrow(attempt)
        return self._shrink(attempt) if self.given.small else attempt

    def _after_votes(self, attempt: Attempt) -> Attempt:
        """Nothing jumps behind them, so those nodes need not be the finest."""
        later = attempt.calibration.graph.after(Votes)
        cheaper = (self._changed(attempt, dict.fromkeys(later, each)) for each in (NARROW, WIDE[0]))
        return next(filter(None, cheaper), attempt)

    @cached_property
    def _is_scored(self) -> bool:
        single = self.fidelity.held_out.outputs.shape[1] == 1
        # A file that ends in one sigmoid does not say that it classifies, but it may trigger.
        classifies = self.fidelity.rules.task.is_binary or self.given.graph.ends_in_sigmoid
        return self.given.graph.last.op == Complement() or (single and classifies)

    @cached_property
    def _nears_zero_linearly(self) -> bool:
        """Whether outputs that are held to their size err by as much near zero as elsewhere.

        Then a new row may come closer to zero than any that was checked.
        """
        least_sizes = self.fidelity.rules.least_sizes
        last = self.given.graph.last_before_complement.op
        keeps_proportion = (
            isinstance(last, Forest | Softmax | Average)
            or (isinstance(last, Activation) and last.kind in ("sigmoid", "platt", "step"))
            or (isinstance(last, Exp) and (np.abs(last.offset) < 8 * least_sizes).all())
        )
        return bool(np.isfinite(least_sizes).any()) and not keeps_proportion

    def _graphs(self) -> Iterator[FloatGraph]:
        """Forms of the graph, from the cheapest to the exact one."""
        graph = self.given.graph
        offered = {node: forms(node.op, node, self.given) for node in graph.nodes}
        candidates = {node: each for node, each in offered.items() if each is not None}
        if not candidates:
            yield retire_neurons(graph, self.given.domain)
            return
        # The nodes go through their forms in step, and each stays at its last.
        chosen: dict[Node[FloatOp], Form] = {}
        for next_forms in zip_longest(*candidates.values()):
            chosen |= {
                node: form for node, form in zip(candidates, next_forms, strict=True) if form
            }
            changed = simplify(graph.replaced({node: form.ops for node, form in chosen.items()}))
            is_exact = all(form.is_exact for form in chosen.values())
            if is_exact or self.fidelity.load(changed.evaluate(self.check.both)) <= MARGIN:
                yield changed

    def _attempt(self, calibration: Calibration, plan: Plan) -> Attempt | None:
        try:
            lowered = lower(calibration, plan, self._is_scored)
        except UnsoundError as error:
            self.unsound.append(error.with_traceback(None))  # whose frames hold large arrays
            return None
        errors = self.fidelity.errors(_outputs(calibration, lowered, self.check.both))
        if calibration.graph.find(Votes):
            errors = self._votes.worse_of(errors, lowered)
        is_right_when_even = self.fidelity.rules.load(errors) <= 1
        if calibration.graph.is_network:
            uneven = self._uneven
            errors = uneven.worse_of(errors, _outputs(calibration, lowered, uneven.X))
        load = self.fidelity.rules.load(errors)
        return Attempt(calibration, plan, lowered, errors, load, is_right_when_even and load > 1)

    @cached_property
    def _votes(self) -> VoteCheck:
        ordinary = self.check.sampled if self._blends is None else self._blends.X
        return VoteCheck(self.given.graph, ordinary, self.check.whole_range)

    @cached_property
    def _uneven(self) -> ReferenceOutputs:
        """With the exact outputs: on a dead channel, the original's float32 is mostly noise."""
        graph, count = self.given.graph, min(len(self.check.whole_range), FEWEST_CHECK_ROWS)
        rows = uneven_rows(graph.features, self.given.domain, self.check.sampled, count)
        held_out = self.fidelity.held_out
        return held_out.elsewhere(rows, graph.evaluate(rows))

    def _passes(self, attempt: Attempt) -> bool:
        if attempt.load > MARGIN:
            return False
        if (blends := self._blends) is None:
            return True
        outputs = _outputs(attempt.calibration, attempt.lowered, blends.X)
        errors = Errors(blends.rms(outputs), 0.0, blends.of_size(outputs))
        return blends.rules.load(errors) <= MARGIN

    @cached_property
    def _blends(self) -> ReferenceOutputs | None:
        """Rows between calibration rows, and the exact outputs, where those rows are few.

        An overfitted classifier is sure of every training row, so its errors show only between.
        """
        graph = self.given.graph
        if graph.find(Forest) or len(self.check.sampled) >= FEWEST_CHECK_ROWS:
            return None
        count = min(2 * FEWEST_CHECK_ROWS, most_rows(graph))
        rows = blend(np.concatenate([self.given.rows.sampled, self.check.sampled]), count)
        held_out = self.fidelity.held_out
        floor = CLASS_FLOOR * held_out.ordinary_spread
        return ReferenceOutputs(held_out.rules, rows, graph.evaluate(rows), floor, floor)

    def _changed(self, attempt: Attempt, changes: Plan) -> Attempt | None:
        """The attempt with other precisions for some nodes, if that still passes."""
        plan = {**attempt.plan, **changes}
        changed = self._attempt(attempt.calibration, plan) if plan != attempt.plan else None
        return changed if changed and self._passes(changed) else None

    def _narrow(self, attempt: Attempt) -> Attempt:
        """Take back to 16 bits each node that can bear it, the largest first."""
        if attempt.calibration.graph.is_network:
            return self._narrow_network(attempt)
        for node in _table_bits(attempt):
            if attempt.plan[node] in WIDE:
                attempt = (
                    self._changed(attempt, {node: NARROW})
                    or self._changed(attempt, {node: SHORTER})
                    or attempt
                )
        return attempt

    def _narrow_network(self, attempt: Attempt) -> Attempt:
        """Its nodes may be many, so they are tried in groups. One that fails is halved."""
        nodes = sorted(attempt.calibration.graph.nodes, key=_work, reverse=True)
        groups = _halves([node for node in nodes if attempt.plan[node] in WIDE])
        for _ in range(MOST_TRIALS):
            if not groups:
                break
            group = groups.pop(0)
            if narrower := self._changed(attempt, dict.fromkeys(group, NARROW)):
                attempt = narrower
            elif len(group) > 1:
                groups = _halves(group) + groups
            elif isinstance(group[0].op, Recurrent):
                attempt = self._changed(attempt, {group[0]: LONG_INPUTS}) or attempt
        return attempt

    def _shrink(self, start: Attempt) -> Attempt:
        """Take bits off all nodes together, and then off each, the largest first."""
        sizes = _table_bits(start)
        # Small tables keep bits in hand, which leaves the tolerance to the large ones.
        spare = {node: int(np.log2(max(sizes.values()) / size) / 2) for node, size in sizes.items()}

        def trimmed(bits: int) -> Attempt | None:
            fewer = {node: _less(start.plan[node], max(0, bits - spare[node])) for node in sizes}
            return self._changed(start, fewer)

        attempt = _bisect(trimmed, max(each.detail for each in start.plan.values())) or start
        for node in list(sizes)[:MOST_TRIALS]:
            while fewer := self._changed(attempt, {node: _less(attempt.plan[node], 1)}):
                attempt = fewer
        return attempt


def _outputs(calibration: Calibration, lowered: Lowered, X: Array) -> Floats:
    """NumPy would take seconds over a network. The host's library gives the same bits."""
    if calibration.graph.is_network:
        return Engine(lowered.program).run(np.ascontiguousarray(to_float32(X))).outputs
    return reference.run(lowered.program, X).outputs


def _narrow_plans(graph: FloatGraph) -> Iterator[Plan]:
    yield dict.fromkeys(graph.nodes, NARROW)
    if len(graph.find(Dense)) > 1:
        on_features = graph.users(graph.features_node.output)
        yield {node: NARROW if node in on_features else SHORTER for node in graph.nodes}


def _throughout(
    calibration: Calibration, precisions: Sequence[Precision]
) -> Iterator[tuple[Calibration, Plan]]:
    return ((calibration, dict.fromkeys(calibration.graph.nodes, each)) for each in precisions)


def _less(precision: Precision, bits: int) -> Precision:
    return replace(precision, detail=max(LEAST_DETAIL, precision.detail - bits))


def _table_bits(attempt: Attempt) -> dict[Node[FloatOp], int]:
    """The bits of the tables that each node's first layer has, the largest first."""
    sizes: dict[Node[FloatOp], int] = {}
    for layer in attempt.lowered.program.layers:
        node = attempt.calibration.graph.producer(attempt.lowered.signals[layer.name].origin)
        tables = [content for field, content in layer.op.contents() if field.is_table]
        sizes.setdefault(node, 1 + sum(len(table) * Packed.width(table) for table in tables))
    return dict(sorted(sizes.items(), key=lambda item: -item[1]))


def _work(node: Node[FloatOp]) -> float:
    """About how many products it takes."""
    n_results = max(node.op.work, node.output.size)
    return n_results * (1 + node.op.n_parameters / node.output.shape[-1])


def _halves(nodes: list[Node[FloatOp]]) -> list[list[Node[FloatOp]]]:
    return [half for half in (nodes[: len(nodes) // 2], nodes[len(nodes) // 2 :]) if half]


def _bisect(trimmed: Callable[[int], Attempt | None], most: int) -> Attempt | None:
    best, low, high = None, 0, most
    while high - low > 1:
        middle = (low + high) // 2
        if attempt := trimmed(middle):
            best, low = attempt, middle
        else:
            high = middle
    return best
