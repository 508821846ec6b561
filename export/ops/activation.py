"""The same function of each value."""

from dataclasses import dataclass
from math import inf
from typing import Literal, TypeAlias

import numpy as np
from scipy import special

from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import RELU_LIMITS
from stationkit.runtime.arrays import Floats

ActivationKind: TypeAlias = Literal[
    "relu", "leaky_relu", "clip", "step", "sigmoid", "tanh", "elu", "gelu", "softplus", "silu",
    "power", "platt", "fast_tanh", "gaussian",
]  # fmt: skip

# TMVA's tanh is x * P(x²) / Q(x²), with the highest powers first, and ±1 beyond the limit.
FAST_TANH_P = (1.0, 378.0, 17325.0, 135135.0)
FAST_TANH_Q = (28.0, 3150.0, 62370.0, 135135.0)
FAST_TANH_LIMIT = 4.97


@dataclass(frozen=True)
class Activation(FloatOp):
    """`step` is 1 above zero and 0 elsewhere. `platt` is libsvm's probability: a sigmoid of
    parameter * x + offset, through an iteration that stops early.
    """

    kind: ActivationKind
    parameter: float = 0.0  # also alpha of leaky_relu and elu, and the degree of power
    offset: float = 0.0
    limits: tuple[float, float] = (-inf, inf)  # of clip

    @property
    def clamp(self) -> tuple[float, float] | None:
        """Its limits, if it does no more than clamp."""
        return {"relu": RELU_LIMITS, "clip": self.limits}.get(self.kind)

    def apply(self, x: Floats) -> Floats:
        y: Floats
        match self.kind:
            case "relu":
                y = np.maximum(x, 0)
            case "leaky_relu":
                y = np.where(x > 0, x, self.parameter * x)
            case "clip":
                y = x.clip(*self.limits)
            case "step":
                y = (x > 0).astype(np.float64)
            case "sigmoid":
                y = special.expit(x)
            case "tanh":
                y = np.tanh(x)
            case "elu":
                y = np.where(x > 0, x, self.parameter * np.expm1(np.minimum(x, 0)))
            case "gelu":
                y = x * special.ndtr(x)
            case "softplus":
                y = np.logaddexp(x, 0)
            case "silu":
                y = x * special.expit(x)
            case "power":
                y = x ** int(self.parameter)
            case "platt":
                y = _couple(special.expit(self.parameter * x + self.offset))
            case "fast_tanh":
                y = _fast_tanh(x)
            case "gaussian":
                y = np.exp(-x * x / 2)
        return y


def _fast_tanh(x: Floats) -> Floats:
    """It is up to 0.0001 from the true one."""
    z = x.clip(-FAST_TANH_LIMIT, FAST_TANH_LIMIT)
    ratio = z * np.polyval(FAST_TANH_P, z * z) / np.polyval(FAST_TANH_Q, z * z)
    return np.where(z == x, ratio, np.sign(x))


def _couple(share: Floats) -> Floats:
    """libsvm's pairwise coupling for two classes. It stops up to 0.005 short of `share`."""
    odds = np.stack([share, 1 - share]).clip(1e-7, 1 - 1e-7)
    p = np.full_like(odds, 0.5)
    for _ in range(100):
        gap = odds[0] * p[0] - odds[1] * p[1]
        unsettled = np.abs(gap) * np.maximum(abs(odds[0] - gap), abs(odds[1] + gap)) >= 0.0025
        if not unsettled.any():
            break
        for i in (0, 1):
            gap = odds[i] * p[i] - odds[1 - i] * p[1 - i]
            p[i] += unsettled * gap * (gap - odds[i]) / odds[i] ** 2
            p /= p.sum(axis=0)
    return np.asarray(p[1])
