"""A simple RNN, a GRU or an LSTM, laid out as the integer layer is."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from stationkit.export.ops.base import FloatOp
from stationkit.runtime.arrays import Floats
from stationkit.runtime.ops.base import Shape
from stationkit.runtime.ops.recurrent import Cell


@dataclass(frozen=True, eq=False)
class Recurrent(FloatOp):
    """A second input is the first state. Its results are the first `n_out` of: each step's
    output, if it `gives_steps`; the last output; an LSTM's memory.
    """

    IS_SCALED = True
    GIVES_ANY_FORMAT = True

    cell: Cell
    n_steps: int
    input_weights: Floats  # [gates, units, inputs]
    state_weights: Floats  # [gates, units, units]
    bias: Floats  # [gates, units]
    reset_bias: Floats  # of a GRU that resets after its weights; otherwise empty
    backwards: bool
    n_out: int
    gives_steps: bool = True

    @property
    def n_units(self) -> int:
        return int(self.bias.shape[1])

    @property
    def n_in(self) -> int:
        return int(self.input_weights.shape[2])

    def apply(self, x: Floats, start: Floats | None = None) -> Floats:
        steps = x.reshape(len(x), self.n_steps, self.n_in)
        state = np.zeros((len(x), self.cell.n_states * self.n_units)) if start is None else start
        outputs = {}
        for step in range(self.n_steps)[:: -1 if self.backwards else 1]:
            fed = steps[:, step] @ self.input_weights.swapaxes(1, 2) + self.bias[:, None]
            state = self._next(fed, state)
            if self.gives_steps:
                outputs[step] = state[:, : self.n_units]
        return np.hstack([*(outputs[step] for step in sorted(outputs)), state])[:, : self.n_out]

    def _next(self, fed: Floats, state: Floats) -> Floats:
        output, memory = np.split(state, [self.n_units], axis=1)
        back = output @ self.state_weights.swapaxes(1, 2)
        if self.cell == Cell.SIMPLE:
            return np.asarray(np.tanh(fed[0] + back[0]))
        if self.cell == Cell.LSTM:
            admitted, shown, kept = expit(fed[:3] + back[:3])
            memory = kept * memory + admitted * np.tanh(fed[3] + back[3])
            return np.hstack([shown * np.tanh(memory), memory])
        update, reset = expit(fed[:2] + back[:2])
        if self.cell == Cell.GRU:
            kept = reset * (back[2] + self.reset_bias)
        else:
            kept = (reset * output) @ self.state_weights[2].T
        return np.asarray(update * output + (1 - update) * np.tanh(fed[2] + kept))

    def shape(self, *x: Shape) -> Shape:
        return self.n_out // self.n_units, self.n_units

    @property
    def work(self) -> float:
        return self.n_steps * self.bias.size

    @property
    def n_parameters(self) -> float:
        return self.input_weights.size + self.state_weights.size
