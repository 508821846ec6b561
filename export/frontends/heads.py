"""An estimator without the steps before it, and the usual ways for one to end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np

from stationkit.export.frontends.base import unsupported
from stationkit.export.frontends.node_counts import NodeCounts
from stationkit.export.graph import GraphBuilder
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense, scaling
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.runtime.arrays import Floats
from stationkit.runtime.limits import MAX_CLASSES
from stationkit.runtime.program import Value
from stationkit.runtime.task import Task

Link: TypeAlias = Literal["identity", "log", "logit"]


@dataclass(frozen=True, eq=False)
class Head:
    """A forest's thresholds are still those of its library: `joining` settles them."""

    first: FloatOp  # reads what the steps give
    rest: tuple[FloatOp, ...]  # each on the result of the one before
    task: Task
    description: str
    routes_nan: bool = False
    sentinel: float | None = None
    compares: type[np.floating] = np.float32  # trees cast their inputs to this first
    cuts_on_values: bool = False  # thresholds lie just below training values, not between two
    counts: NodeCounts | None = None
    # From the result of `first` to the `decision_function`, if there is one: calibrators read it.
    to_decision: tuple[FloatOp, ...] = ()
    zero_splits: tuple[int, ...] = ()  # those that take zero and tiny values as missing


def inverse_link(kind: Link, n_outputs: int) -> tuple[FloatOp, ...]:
    """From a regressor's scores to its values."""
    if kind == "log":
        return (Exp(np.zeros(n_outputs)),)
    return (Activation("sigmoid"),) if kind == "logit" else ()


def probabilities(n_scores: int) -> tuple[FloatOp, ...]:
    if n_scores > MAX_CLASSES:
        raise unsupported(f"A classifier with {n_scores} classes", f"up to {MAX_CLASSES}")
    return (Activation("sigmoid"), Complement()) if n_scores == 1 else (Softmax(),)


def normalised_sigmoids(n_scores: int) -> tuple[FloatOp, ...]:
    """Sigmoids divided by their sum: the softmax of their logarithms."""
    negate = scaling(-np.ones(n_scores))
    return (negate, Activation("softplus"), negate, *probabilities(n_scores))


def add_scaling(builder: GraphBuilder, x: Value, gain: Floats, offset: Floats) -> Value:
    """x * gain + offset. An exponential stays last, since nothing may follow it."""
    node = builder.producer(x)
    if not isinstance(node.op, Exp):
        return builder.add(scaling(gain, offset), x)
    if (gain <= 0).any():
        raise unsupported("A negative factor after an exponential", "positive factors")
    exponents = builder.add(scaling(np.ones(len(gain)), np.log(gain)), node.input)
    return builder.add(Exp(node.op.offset * gain + offset), exponents)


def svm_score(
    kernel: Any,
    vectors: Floats,
    coefficients: Floats,
    bias: Floats | float,
    parameters: Sequence[float],
) -> FloatOp:
    """The coefficients are [vectors] for one score, or [vectors, scores]."""
    gamma, coef0, degree = parameters
    if kernel == "poly" and degree == 1:
        kernel, vectors, bias = "linear", gamma * vectors, bias + coef0 * coefficients.sum(axis=0)
    if kernel == "linear" or not len(vectors):
        return Dense(np.atleast_2d(coefficients.T @ vectors), np.atleast_1d(bias))
    return KernelSum(kernel, vectors, coefficients, bias, float(gamma), coef0, int(degree))
