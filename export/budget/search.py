"""The most accurate program within a budget: the faithful one, or else a cheaper model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property

import numpy as np

from stationkit.export import pipeline
from stationkit.export.budget import pruning
from stationkit.export.budget.students import MOST_ROWS, Distillation, Weights
from stationkit.export.domain import tame_rows
from stationkit.export.fidelity import ReferenceOutputs, Rules, ending_of
from stationkit.export.frontends.base import Fitted
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.forest import Forest
from stationkit.export.pipeline import Exported, Options
from stationkit.export.source import Source, TrainingRows
from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import CheckFailedError, StationkitError
from stationkit.runtime.manifest import BudgetFit, Candidate, Cost, Optimize
from stationkit.runtime.native import Engine
from stationkit.runtime.reference import Result

Meter = Callable[[Bundle], Cost]

LOOSER_TOLERANCES = (0.01, 0.04)
SHAPES = (
    (), (2,), (4,), (6,), (8,), (8, 4), (10, 6), (12, 8), (14, 10), (16, 12), (20, 12), (24, 16),
    (32, 16), (32, 32), (48, 32), (64, 48),
)  # fmt: skip
# Rounds and depth.
PRUNED_FORESTS = ((1, 3), (1, 5), (4, 4), (4, 6), (12, 5), (12, 7), (30, 6), (30, 8), (80, 8))
STYLES: tuple[Optimize, ...] = ("speed", "balanced", "size")  # from the fastest to the smallest
MOST_STUDENT_INPUTS = 4096  # a dense student of more would be no small model
TRAINING_WORK = 1e10  # multiplications, for one student
FEWEST_ROWS = 40
# A different model's small probabilities say little of the original's, so its sigmoid has 16 bits.
STUDENT_LEAST_PROBABILITY = 2.0**-6
# Losses this close count as equal. The cheaper program wins: another compiler may need more.
TIE = 0.002


class Loss(Enum):
    DECADES = "mean error in decades"
    DEVIATION = "deviation from the original"
    MAE = "MAE"
    BRIER = "Brier score"
    ERROR_RATE = "error rate"


@dataclass(frozen=True, eq=False)
class _Tried:
    candidate: Candidate
    exported: Exported


@dataclass
class BudgetSearch:
    source: Source
    inputs: Fitted
    X: Array
    labels: Floats | None
    options: Options
    limits: dict[str, int]
    meter: Meter
    progress: Callable[[str], None]
    tried: list[_Tried] = field(default_factory=list)

    def run(self) -> Exported:
        self.progress("Trying the faithful export")
        if faithful := self._faithful():
            return self._finish(faithful, is_faithful=True)
        if len(self.X) < FEWEST_ROWS:
            raise CheckFailedError(
                "the faithful export is over the budget, and a search for a cheaper model needs "
                f"at least {FEWEST_ROWS} rows"
            )
        for stage in (self._fewer_bits, self._pruned_trees, self._students):
            stage()
        if not (fitting := [each for each in self.tried if each.candidate.fits]):
            raise self._impossible()
        least = min(each.candidate.loss for each in fitting)
        tied = [each for each in fitting if each.candidate.loss <= least * (1 + TIE)]
        return self._finish(
            min(tied, key=lambda each: each.candidate.cost.load(self.limits)), is_faithful=False
        )

    @cached_property
    def _parts(self) -> tuple[Ints, Ints, Ints]:
        """Rows to learn from, to choose by, and that the search never sees."""
        order = np.random.default_rng(0).permutation(len(self.X))
        # The rows that set the accepted range must be among those that the exports see.
        finite = np.where(np.isfinite(self.X), self.X, self.X[order[0]])
        extreme = np.isin(
            order, np.r_[np.nan_to_num(finite).argmin(axis=0), np.nan_to_num(finite).argmax(axis=0)]
        )
        # The original must be compared on rows that are new to it too.
        is_spare = self._is_fresh[order] & ~extreme
        order = np.r_[order[is_spare], order[~is_spare & ~extreme], order[extreme]]
        n_spare = int(is_spare.sum()) or len(order)
        share = max(min(len(order) // 7, n_spare // 2, 20_000), 1)
        return order[2 * share :][::-1], order[share : 2 * share], order[:share]

    @cached_property
    def _is_fresh(self) -> Bools:
        """False for the rows that the original is known to be trained on."""
        training = TrainingRows()
        if self.labels is not None:
            training = self.source.find_training_rows(self.X, self.labels)
        return training.fresh(len(self.X))

    @cached_property
    def _teaching(self) -> Floats:
        return self.source.predict(self.X)

    def _faithful(self) -> _Tried | None:
        for style in dict.fromkeys((self.options.optimize, "size", "balanced")):
            smallest = min((each.candidate.cost.flash_bytes for each in self.tried), default=0)
            if style == "balanced" and smallest > self.limits.get("flash", np.inf):
                break
            if style == "size" and self.tried and self._too_slow(self.tried[0]):
                break
            options = replace(self.options, optimize=style)
            each = self._measure(
                f"faithful, {style}", pipeline.export(self.source, self.inputs, self.X, options)
            )
            if each.candidate.fits:
                return each
        return None

    def _too_slow(self, each: _Tried) -> bool:
        """Whether it is over the instructions even with the fast kernels."""
        fast = each.exported.bundle.manifest.optimize != "size"
        worst = each.candidate.cost.worst_instructions or 0
        return fast and worst > self.limits.get("instructions", np.inf)

    def _fewer_bits(self) -> None:
        # Halving the bits is about the most that this can do.
        if min(each.candidate.cost.load(self.limits) for each in self.tried) < 2.5:
            for tolerance in (each for each in LOOSER_TOLERANCES if each > self.options.tolerance):
                self._try(f"fewer bits, tolerance {tolerance:g}", self.source, ("size",), tolerance)

    def _pruned_trees(self) -> None:
        if not (forests := self.source.graph.find(Forest)):
            return
        most = pruning.n_rounds(forests[0].op)
        for rounds, depth in dict.fromkeys(
            (min(rounds, most), depth) for rounds, depth in PRUNED_FORESTS
        ):
            graph = pruning.prune(
                self.source.graph, forests[0], self.X[self._parts[0]], rounds, depth
            )
            method = f"pruned to {rounds} {'tree' if rounds == 1 else 'trees'} of depth {depth}"
            if not self._try(method, self._as_source(graph, method), ("speed", "size")):
                break

    def _students(self) -> None:
        if self.source.graph.features_node.output.size > MOST_STUDENT_INPUTS:
            return
        learn = self._parts[0][:MOST_ROWS]
        learn = learn[tame_rows(self.source.graph, self.X[learn])]
        labels = None if self.labels is None else self.labels[learn]
        distillation = Distillation(
            self.source.graph,
            self.source.task,
            self.X[learn],
            self._teaching[learn],
            labels,
            self._spans_decades,
        )
        # The largest shape that fits, found with networks that are hardly trained.
        low, high = 0, len(SHAPES)
        while high - low > 1:
            middle = (low + high) // 2
            self.progress(f"Sizing a network of {SHAPES[middle]} neurons")
            source = self._as_source(
                distillation.graph(distillation.train(distillation.untrained(SHAPES[middle]), 3)),
                "",
            )
            low, high = (
                (middle, high) if self._try("", source, STYLES, keep=False) else (low, middle)
            )
        for index in sorted({0, low // 2, max(low - 2, 0), max(low - 1, 0), low}):
            self._teach(distillation, distillation.untrained(SHAPES[index]), "distilled into")
        if not low:
            return
        deeper = (*SHAPES[low - 1], *SHAPES[low - 1][1:])
        for hidden in ((sum(SHAPES[low]),), SHAPES[low], deeper):
            if start := distillation.strongest_neurons(hidden):
                self._teach(distillation, start, "neurons pruned to")

    def _teach(self, distillation: Distillation, start: Weights, how: str) -> None:
        method = f"{how} {'-'.join(str(len(layer) - 1) for layer in start)}-{start[-1].shape[1]}"
        self.progress(f"Training: {method}")
        work = min(len(distillation.X), 30_000) * sum(layer.size for layer in start)
        trained = distillation.train(start, int(np.clip(TRAINING_WORK / work, 150, 1500)))
        self._try(method, self._as_source(distillation.graph(trained), method), STYLES)

    def _as_source(self, graph: FloatGraph, method: str) -> Source:
        description = f"{self.source.description}, {method}"
        task = replace(self.source.task, by_score=False)
        if task.votes == "by class":  # a student's outputs are no whole votes
            task = replace(task, votes=None)
        return replace(
            self.source,
            graph=graph,
            task=task,
            description=description,
            predict=graph.evaluate,
        )

    def _try(
        self,
        method: str,
        source: Source,
        styles: Sequence[Optimize],
        tolerance: float = 0.0,
        keep: bool = True,
    ) -> bool:
        """Export in ever smaller styles, until one fits or is too slow. Says if one fits."""
        rows = np.concatenate(self._parts[:2])
        for style in styles:
            options = replace(
                self.options,
                optimize=style,
                with_float_onnx=False,
                least_probability=STUDENT_LEAST_PROBABILITY,
                tolerance=tolerance or self.options.tolerance,
            )
            try:
                exported = pipeline.export(source, self.inputs, self.X[rows], options)
            except StationkitError:
                return False
            each = self._measure(f"{method}, {style}", exported.among(rows))
            if not keep:
                self.tried.pop()
            if each.candidate.fits or self._too_slow(each):
                return each.candidate.fits
        return False

    def _measure(self, method: str, exported: Exported) -> _Tried:
        cost, rows = self.meter(exported.bundle), self._parts[1]
        loss = self._loss(self._run(exported.bundle, rows).outputs, rows)
        self.tried.append(
            _Tried(Candidate(method, cost, loss, cost.load(self.limits) <= 1), exported)
        )
        return self.tried[-1]

    def _run(self, bundle: Bundle, rows: Ints) -> Result:
        return Engine(bundle.program).run(self.X[rows])

    @property
    def _loss_kind(self) -> Loss:
        task = self.source.task
        if self._spans_decades:
            return Loss.DECADES
        if self.labels is None:
            return Loss.DEVIATION
        if task.outputs == "value":
            return Loss.MAE
        return Loss.BRIER if task.outputs == "probability" and task.classes else Loss.ERROR_RATE

    def _loss(self, outputs: Floats, rows: Ints) -> float:
        if self._loss_kind is Loss.DECADES:
            return self._decades_off(outputs, rows)
        if self.labels is None or not len(rows):
            return self._deviation(outputs, rows)
        labels = self.labels[rows]
        if self._loss_kind is Loss.ERROR_RATE:
            return float((self.source.task.positions(outputs) != labels).mean())
        if self._loss_kind is Loss.MAE:
            return float(np.nan_to_num(np.abs(outputs - labels).mean(), nan=1e30))
        is_label = labels == np.arange(outputs.shape[1])
        return float(np.nan_to_num(np.square(outputs - is_label).sum(axis=1).mean(), nan=2))

    def _decades_off(self, outputs: Floats, rows: Ints) -> float:
        """From the labels, or else from the original. An output of 0 is nine decades off."""
        least = self._original.rules.least_sizes
        wanted = self._teaching[rows] if self.labels is None else self.labels[rows]
        ratios = np.nan_to_num(outputs).clip(min=least * 1e-9) / wanted.clip(min=least)
        return float(np.abs(np.log10(ratios)).mean())

    def _deviation(self, outputs: Floats, rows: Ints) -> float:
        return min(self._original_on(rows).rms(outputs), 1e30)

    def _original_on(self, rows: Ints) -> ReferenceOutputs:
        return self._original.elsewhere(self.X[rows], self._teaching[rows])

    @cached_property
    def _original(self) -> ReferenceOutputs:
        task, graph, teaching = self.source.task, self.source.graph, self._teaching
        if self.source.gives_probabilities or task.outputs != "value":
            held_to_no_size = np.full(teaching.shape[1], np.inf)
            rules = Rules(
                task, 1.0, held_to_no_size, self.source.gives_probabilities, graph.channels
            )
        else:
            rules = Rules.for_values(
                task, 1.0, graph.channels, (self.X, teaching), ending_of(graph)
            )
        return ReferenceOutputs(rules, self.X, teaching)

    @cached_property
    def _spans_decades(self) -> bool:
        return bool(np.isfinite(self._original.rules.least_sizes).all())

    def _finish(self, chosen: _Tried, is_faithful: bool) -> Exported:
        unseen, bundle = self._parts[2], chosen.exported.bundle
        result = self._run(bundle, unseen)
        fit = BudgetFit(
            limits=self.limits,
            faithful=is_faithful,
            chosen=chosen.candidate,
            original=self.source.description,
            loss_name=self._loss_kind.value,
            original_loss=self._loss(self._teaching[unseen], unseen),
            loss=self._loss(result.outputs, unseen),
            deviation=self._deviation(result.outputs, unseen),
            front=tuple(each.candidate for each in self.tried),
        )
        bundle = bundle.with_manifest(budget=fit, costs=(chosen.candidate.cost,))
        if is_faithful:
            return replace(chosen.exported, bundle=bundle)
        reason = "to meet the budget, the program is a different model from the original"
        deviation = self._original_on(unseen).deviation(result)
        bundle = replace(bundle, float_onnx=None).with_manifest(
            float_onnx_left_out=reason, deviation=deviation
        )
        learned = np.r_[self._parts[0][:MOST_ROWS], self._parts[1]]
        return replace(
            chosen.exported,
            bundle=bundle,
            held_out=unseen,
            original=self._teaching[unseen],
            learned=learned,
        )

    def _impossible(self) -> CheckFailedError:
        nearest = min(
            (each.candidate for each in self.tried), key=lambda each: each.cost.load(self.limits)
        )
        needed = {
            key: max(used, self.limits[key])
            for key, used in nearest.cost.against(self.limits).items()
        }
        flags = " ".join(f"--max-{key} {value}" for key, value in needed.items())
        return CheckFailedError(
            f"no program fits this budget on {nearest.cost.target}. The smallest budget that "
            f"works is {flags} ({nearest.method})"
        )
