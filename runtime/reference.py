"""A whole program run in NumPy. Every other back end must give these bits."""

from dataclasses import dataclass

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Floats, Ints, in_blocks
from stationkit.runtime.bits import float_bits, from_bits
from stationkit.runtime.limits import OUTPUT_OVERFLOW
from stationkit.runtime.program import Program, Score


@dataclass(frozen=True, eq=False)
class Result:
    """A flagged row has NaN outputs and a score of 0."""

    outputs: Floats
    status: Ints
    score: Ints

    def __getitem__(self, rows: slice | Array) -> "Result":
        return Result(self.outputs[rows], self.status[rows], self.score[rows])

    def kept(self, trigger: Score) -> Bools:
        """A trigger never drops an event that it could not judge. Without one, all are kept."""
        beyond = trigger.triggers * (self.score.astype(np.int64) - trigger.threshold)
        return np.asarray((beyond >= 0) | (self.status != 0))

    def differs_from(self, other: "Result") -> Bools:
        outputs = (float_bits(self.outputs) != float_bits(other.outputs)).any(axis=1)
        return np.asarray(outputs | (self.status != other.status) | (self.score != other.score))


def run(program: Program, X: Array) -> Result:
    def block(rows: Array) -> Ints:
        values, status = trace(program, rows)
        outputs, overflow = program.output.decode(values[program.output_node.input.name])
        status[overflow & (status == 0)] = OUTPUT_OVERFLOW
        outputs[status != 0] = np.nan
        score = values[program.score.value][:, 0] if program.score.value else 0
        columns = [float_bits(outputs), status, np.where(status, 0, score)]
        return np.column_stack(columns).astype(np.int32)

    table = in_blocks(block, X, program.widest)
    return Result(from_bits(table[:, :-2]), table[:, -2], table[:, -1])


def run_fixed(
    program: Program, q: Ints, input_shifts: Ints, output_shifts: Ints
) -> tuple[Ints, Ints]:
    """The outputs and the status of NAME_predict_fixed, where q stands for q * 2^-shift."""
    result = run(program, np.ldexp(q.astype(np.float32), -input_shifts))
    outputs = np.ldexp(np.nan_to_num(result.outputs).astype(np.float64), output_shifts)
    overflows = (np.abs(outputs) >= 2.0**31).any(axis=1)
    status = np.where(overflows, OUTPUT_OVERFLOW, result.status)
    return np.where(status[:, None], 0, np.floor(outputs + 0.5)).astype(np.int32), status


def trace(program: Program, X: Array) -> tuple[dict[str, Ints], Ints]:
    """Every fixed-point value by its name, and the inputs' status."""
    slots, status = program.input.encode(X)
    return run_layers(program, slots), status


def run_layers(program: Program, slots: Ints) -> dict[str, Ints]:
    """The part between the two float conversions."""
    values = {program.input_node.name: slots}
    for node in program.layers:
        values[node.name] = node.op.apply(*(values[each.name] for each in node.inputs))
    return values
