"""A bundle's C on a target, row by row: its results, its cost, and the integers inside it."""

import subprocess
from collections.abc import Container, Sequence
from dataclasses import dataclass

import numpy as np

from stationkit.firmware_sim.emulator import Emulator
from stationkit.firmware_sim.images import Build, Image, bench_image, model_alone
from stationkit.firmware_sim.targets import Target
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.bits import float_bits, from_bits
from stationkit.runtime.errors import CheckFailedError, StationkitError
from stationkit.runtime.manifest import Cost
from stationkit.runtime.reference import Result

STATUS, SCORE, INSTRUCTIONS, CYCLES, STACK, OUTPUTS = range(6)  # a record of bench.c


@dataclass(frozen=True)
class Figure:
    mean: float
    worst: float

    @staticmethod
    def of(values: Array) -> "Figure":
        return Figure(float(values.mean()), float(values.max()))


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

    @property
    def cost(self) -> Cost:
        counts = self.instructions or Figure(0, 0)
        return Cost(self.target, self.flash_bytes, self.ram_bytes, counts.mean, int(counts.worst))


def check_countable(limits: Container[str], targets: Sequence[Target]) -> None:
    if "instructions" in limits and all(target.is_host for target in targets):
        raise StationkitError("nothing counts instructions on the host; choose another target")


def results(job: Build, X: Array) -> Result:
    records = _run(bench_image(job, scored=True), X).reshape(len(X), -1)
    return Result(from_bits(records[:, OUTPUTS:]), records[:, STATUS], records[:, SCORE])


def trace(job: Build, row: Floats) -> list[Ints]:
    """One row's integers after each step that it reaches."""
    words = _run(bench_image(job, scored=True, probes=True), row[None])
    steps, words = [], words[: -OUTPUTS - job.bundle.program.output.n_out]
    for operation in job.bundle.program.operations[:-1]:
        if len(words):
            steps.append(words[1 : 1 + operation.n_out])
            words = words[1 + operation.n_out :]
    return steps


def measure(job: Build, X: Array, *, by_layer: bool = False) -> Measurement:
    """The cost on rows that the model accepts."""
    target, image = job.target, bench_image(job, scored=False)
    records = _run(image, X).reshape(len(X), -1)
    cycles, stack_bytes = records[:, CYCLES].view(np.uint32), int(records[-1, STACK])
    sized = model_alone(job) if target.is_host else image
    code_bytes, table_bytes = sized.size(".text"), sized.size(".rodata", ".data")
    return Measurement(
        target.name,
        code_bytes,
        table_bytes,
        code_bytes + table_bytes,
        static_ram_bytes=sized.size(".bss"),
        stack_bytes=stack_bytes,
        ram_bytes=sized.size(".bss") + stack_bytes,
        instructions=None if target.is_host else Figure.of(records[:, INSTRUCTIONS]),
        cycles=None if target.is_host else Figure.of(cycles),
        microseconds=Figure.of(cycles / target.clock_hz * 1e6),
        timing=target.timing_basis,
        layers=_by_layer(job, X[:32]) if by_layer and not target.is_host else {},
    )


def _by_layer(job: Build, X: Array) -> dict[str, float]:
    program = job.bundle.program
    words = _run(bench_image(job, scored=False, probes=True), X).reshape(len(X), -1)
    places = np.cumsum([0, *(1 + operation.n_out for operation in program.operations[:-1])])
    totals = words[:, places[-1] + INSTRUCTIONS]
    marks = words[:, places[:-1]] - (np.cumsum(totals, dtype=np.int32) - totals)[:, None]
    spent = np.diff(np.column_stack([marks, totals]), axis=1, prepend=0).mean(axis=0)
    return dict(zip(program.step_names, spent.tolist(), strict=True))


def _run(image: Image, X: Array) -> Ints:
    """All the words that the bench writes for these rows."""
    asks_for_stack = -(np.arange(len(X)) == len(X) - 1).astype(np.int32)
    return exchange_words(image, np.column_stack([float_bits(X), asks_for_stack]))


def exchange_words(image: Image, words: Ints) -> Ints:
    """Give a harness these words, and return all that it writes."""
    word = f"{image.target.byte_order}i4"
    data = words.astype(word).tobytes()
    if image.target.is_host:
        done = subprocess.run([image.path], input=data, capture_output=True, check=False)
        if done.returncode:
            raise CheckFailedError(
                "the bundle's C crashed on the host: "
                f"{done.stderr.decode()[:500] or done.returncode}"
            )
        written = done.stdout
    else:
        written = Emulator(image).exchange(data)
    return np.frombuffer(written, word).astype(np.int32)
