"""A bundle's C on a target, row by row: its results, its cost, and the integers inside it."""

import subprocess
from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import numpy as np

from stationkit.firmware_sim.emulator import Emulator
from stationkit.firmware_sim.images import Build, Image, bench_image, model_alone
from stationkit.firmware_sim.targets import Target
from stationkit.firmware_sim.worst_case import costly_rows, row_work
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import float_bits, from_bits
from stationkit.runtime.bundle import RowKind
from stationkit.runtime.errors import CheckFailedError, StationkitError
from stationkit.runtime.manifest import Cost
from stationkit.runtime.reference import Result

STATUS, SCORE, INSTRUCTIONS, CYCLES, STACK, OUTPUTS = range(6)  # a record of bench.c
HOST_REPEATS = 16  # as there
# The most instructions to emulate: on golden rows, on a user's, and with the check of alignment.
GOLDEN_WORK, DATA_WORK, CHECKED_WORK = 3e8, 2e9, 3e7
FEWEST_ROWS = 32


@dataclass(frozen=True)
class Figure:
    mean: float
    worst: float


@dataclass(frozen=True)
class Measurement:
    """Of NAME_predict and all that it calls. On the host, nothing counts instructions."""

    target: str
    code_bytes: int
    table_bytes: int
    flash_bytes: int
    static_ram_bytes: int
    stack_bytes: int
    ram_bytes: int  # static and stack: the peak
    instructions: Figure | None
    cycles: Figure | None
    microseconds: Figure
    timing: str  # how cycles and time were found
    layers: dict[str, float]  # mean instructions of each step, from a build with probes
    rows: int  # that the means are over

    @property
    def cost(self) -> Cost:
        mean = self.instructions.mean if self.instructions else None
        worst = int(self.instructions.worst) if self.instructions else None
        return Cost(self.target, self.flash_bytes, self.ram_bytes, mean, worst)


def check_countable(limits: Container[str], targets: Sequence[Target]) -> None:
    if "instructions" in limits and all(target.is_host for target in targets):
        raise StationkitError("nothing counts instructions on the host; choose another target")


def results(job: Build, X: Array) -> Result:
    records = Harness(bench_image(job, scored=True)).records(X)
    return Result(from_bits(records[:, OUTPUTS:]), records[:, STATUS], records[:, SCORE])


def trace(job: Build, row: Floats) -> list[Ints]:
    """One row's integers after each step that it reaches."""
    words = Harness(bench_image(job, scored=True, probes=True)).words(row[None])
    steps, words = [], words[: -OUTPUTS - job.bundle.program.output.n_out]
    for value in job.bundle.program.integers.values():
        if len(words):
            steps.append(words[1 : 1 + value.size])
            words = words[1 + value.size :]
    return steps


def measure(job: Build, X: Array) -> Measurement:
    """The cost on just these rows, which the model accepts, or on a sample of very many."""
    image = bench_image(job, scored=False)
    bench = Harness(image)
    rows = X[_affordable(len(X), _work(job, bench), DATA_WORK)]
    records = bench.records(rows, with_stack=True)
    return _measurement(job, image, records, records, None)


def measure_worst(job: Build, X: Array | None = None, *, by_layer: bool = False) -> Measurement:
    """Means over the accepted rows of X, or else over the held-out rows.

    The worst is over X, the golden rows, and the costliest rows that a search finds. Where all the
    rows would take too long, a sample stands for them.
    """
    golden = job.bundle.golden
    image = bench_image(job, scored=False)
    bench = Harness(image)
    work = _work(job, bench)
    stored = _affordable(len(golden.inputs), work, GOLDEN_WORK)
    if work * max(len(stored), 0 if X is None else len(X)) > CHECKED_WORK:
        bench, job = _quick(bench), replace(job, target=_unchecked(job.target))
    inputs = golden.inputs[stored]
    seen = [bench.records(inputs, with_stack=True)]
    is_held_out = golden.kind[stored] == RowKind.HELD_OUT
    ordinary, usual = inputs[is_held_out], seen[0][is_held_out]
    if not job.target.is_host:  # whose times are too noisy to guide a search
        # The search starts from no row of X, so that it finds the same for everyone.
        costs = seen[0][:, INSTRUCTIONS]
        found = costly_rows(job.bundle, inputs, costs, _quick(bench).instructions)
        seen.append(bench.records(found, with_stack=True))
    if X is not None:
        ordinary = X[_affordable(len(X), work, DATA_WORK)]
        usual = bench.records(ordinary, with_stack=True)
        seen.append(usual)
    is_accepted = usual[:, STATUS] == 0
    if not is_accepted.any():
        raise StationkitError(
            "the model flags every row of the data, so there is nothing to measure"
        )
    layer_rows = ordinary[is_accepted] if by_layer else None
    return _measurement(job, image, usual[is_accepted], np.concatenate(seen), layer_rows)


def _work(job: Build, bench: "Harness") -> int:
    """For an ordinary row. A nanosecond of the host is worth about one emulated instruction."""
    record = bench.records(job.bundle.golden.inputs[:1])[0]
    cost = HOST_REPEATS * int(record[CYCLES]) if job.target.is_host else int(record[INSTRUCTIONS])
    return row_work(job.bundle, cost)


def _affordable(n_rows: int, work: int, most_work: float) -> Ints:
    """Which rows to run: all, or else some at even steps."""
    count = min(n_rows, max(FEWEST_ROWS, int(most_work // work)))
    return np.arange(count) * n_rows // count


def _measurement(
    job: Build, image: Image, usual: Ints, seen: Ints, layer_rows: Array | None
) -> Measurement:
    """From the records of the ordinary rows, and those of all rows."""

    def figure(field: int, scale: float = 1.0) -> Figure:
        mean = usual[:, field].view(np.uint32).mean()
        worst = seen[:, field].view(np.uint32).max()
        return Figure(float(mean) * scale, float(worst) * scale)

    target = job.target
    stack_bytes = int(seen[:, STACK].max())
    sized = model_alone(job) if target.is_host else image
    code_bytes = sized.size(".text")
    table_bytes = sized.size(".rodata", ".data")
    return Measurement(
        target.name,
        code_bytes,
        table_bytes,
        code_bytes + table_bytes,
        static_ram_bytes=sized.size(".bss"),
        stack_bytes=stack_bytes,
        ram_bytes=sized.size(".bss") + stack_bytes,
        instructions=None if target.is_host else figure(INSTRUCTIONS),
        cycles=None if target.is_host else figure(CYCLES),
        microseconds=figure(CYCLES, 1e6 / target.clock_hz),
        timing=target.timing_basis,
        layers={} if layer_rows is None or target.is_host else _by_layer(job, layer_rows[:32]),
        rows=len(usual),
    )


def _by_layer(job: Build, X: Array) -> dict[str, float]:
    program = job.bundle.program
    words = Harness(bench_image(job, scored=False, probes=True)).records(X)
    places = np.cumsum([0, *(1 + value.size for value in program.integers.values())])
    totals = words[:, places[-1] + INSTRUCTIONS]
    marks = words[:, places[:-1]] - (np.cumsum(totals, dtype=np.int32) - totals)[:, None]
    spent = np.diff(np.column_stack([marks, totals]), axis=1, prepend=0).mean(axis=0)
    return {node.name: count for node, count in zip(program.nodes, spent.tolist(), strict=True)}


class Harness:
    """An image that answers words with words, booted once. The rows' methods are for bench.c."""

    def __init__(self, image: Image) -> None:
        self.image = image
        self._emulator = None if image.target.is_host else Emulator(image)

    def exchange(self, words: Ints) -> Ints:
        word = f"{self.image.target.byte_order}i4"
        data = words.astype(word).tobytes()
        written = self._emulator.exchange(data) if self._emulator else _on_host(self.image, data)
        return np.frombuffer(written, word).astype(np.int32)

    def words(self, X: Array, *, with_stack: bool = False) -> Ints:
        """All that it writes. The last row can ask for the deepest that the stack has been."""
        asks_for_stack = np.zeros(len(X), np.int32)
        if with_stack:
            asks_for_stack[-1] = -1
        return self.exchange(np.column_stack([float_bits(X), asks_for_stack]))

    def records(self, X: Array, *, with_stack: bool = False) -> Ints:
        return self.words(X, with_stack=with_stack).reshape(len(X), -1)

    def instructions(self, X: Array) -> Ints:
        return self.records(X)[:, INSTRUCTIONS]


def _quick(bench: Harness) -> Harness:
    """For trials that only count instructions: without the slow check of alignment."""
    target = bench.image.target
    if not target.traps_unaligned:
        return bench
    return Harness(Image(bench.image.path, _unchecked(target)))


def _unchecked(target: Target) -> Target:
    return replace(target, traps_unaligned=False)


def _on_host(image: Image, data: bytes) -> bytes:
    done = subprocess.run([image.path], input=data, capture_output=True, check=False)
    if done.returncode:
        raise CheckFailedError(
            f"the bundle's C crashed on the host: {done.stderr.decode()[:500] or done.returncode}"
        )
    return done.stdout
