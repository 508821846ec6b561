"""The float graph: what every importer ends in, and all that the quantiser reads.

A graph is a row of features and then a chain of layers. The last layer's values are the outputs.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from typing import Literal, TypeAlias

import numpy as np

from stationkit.runtime.arrays import Array, Bools, Floats, Ints
from stationkit.runtime.task import Task


@dataclass(frozen=True)
class Feature:
    """One input column through the per-feature steps that a Dense layer cannot absorb.

    In order: a missing value becomes `fill`; the value is clipped; it becomes
    ln(value + log_offset). All numbers are in the column's own units. A column may feed several
    features. One that feeds none is never read.
    """

    column: int
    nan_is_missing: bool = False  # otherwise the model has no rule for NaN
    sentinel: float | None = None  # a finite value that also means missing
    fill: float | None = None  # None leaves the value missing, for a Forest to route
    clip: tuple[float, float] = (-inf, inf)
    log_offset: float | None = None  # None takes no logarithm
    lowest: float = -inf  # the model has no rule below this, as where a logarithm feeds a Forest
    accepts: tuple[float, float] | None = None  # a range that the user gave, in float32


@dataclass(frozen=True, eq=False)
class Dense:
    """y = weights @ x + bias. Scalers and PCA are Dense too; neighbours are merged later."""

    weights: Floats  # [outputs, inputs]
    bias: Floats


ActivationKind: TypeAlias = Literal[
    "relu", "leaky_relu", "clip", "step", "sigmoid", "tanh", "elu", "gelu", "softplus", "silu",
    "power", "platt",
]  # fmt: skip


@dataclass(frozen=True)
class Activation:
    """The same function of each value.

    `step` is 1 above zero and 0 elsewhere. `platt` is libsvm's probability: a sigmoid of
    parameter * x + offset, through an iteration that stops early.
    """

    kind: ActivationKind
    parameter: float = 0.0  # also alpha of leaky_relu and elu, and the degree of power
    offset: float = 0.0
    limits: tuple[float, float] = (-inf, inf)  # of clip


@dataclass(frozen=True, eq=False)
class Forest:
    """y = bias + scale * (the sum of one leaf from each tree).

    Splits and leaves are numbered across all trees, in any order. A reference r >= 0 is split r,
    and r < 0 is leaf ~r. A split goes left if x <= threshold.

    As the first layer, a forest sees the raw float32 columns: its features have no fill, clip or
    logarithm, and its thresholds are float32 values (or infinite), settled by the importer so that
    each row takes the original's branch. Behind a Dense layer, it sees real numbers, never missing.
    """

    roots: Ints  # [trees] references
    first_output: Ints  # [trees] a leaf adds to this output and the width - 1 after it
    feature: Ints  # [splits] index into the layer's input
    threshold: Floats  # [splits]
    missing_left: Bools  # [splits]
    left: Ints  # [splits] references
    right: Ints
    leaves: Floats  # [leaves, width]
    bias: Floats  # [outputs]
    scale: float = 1.0  # 1 / trees for an average, so that leaves stay exact shares
    # A categorical feature is cut into pieces by sorted float32 edges: x lies in piece
    # searchsorted(edges, x, "left"). Each split on it has one flag a piece, True for left, and
    # ignores its threshold.
    edges: dict[int, Floats] = field(default_factory=dict)  # by feature
    left_pieces: dict[int, Bools] = field(default_factory=dict)  # by split


@dataclass(frozen=True, eq=False)
class KernelSum:
    """y = bias + the sum of coefficient * K(x, vector): one output.

    K is exp(-gamma |x - v|^2), (gamma x.v + coef0)^degree or tanh(gamma x.v + coef0).
    """

    kernel: Literal["rbf", "poly", "sigmoid"]
    vectors: Floats  # [vectors, inputs]
    coefficients: Floats
    bias: float
    gamma: float
    coef0: float = 0.0
    degree: int = 3


@dataclass(frozen=True)
class Softmax:
    """Class probabilities from scores."""


@dataclass(frozen=True)
class Complement:
    """One probability p becomes the two columns 1 - p and p. Only as the last layer."""


@dataclass(frozen=True)
class Sort:
    """The values in rising order, as for several quantiles."""


@dataclass(frozen=True, eq=False)
class Exp:
    """y = exp(x) + offset. Only as the last layer; a positive factor belongs in the one before."""

    offset: Floats  # [outputs]


Layer: TypeAlias = Dense | Activation | Forest | KernelSum | Softmax | Complement | Sort | Exp


@dataclass(frozen=True, eq=False)
class Graph:
    """Features stand in the order of their columns.

    A binary classifier with probabilities ends in Complement, after a sigmoid if it has one.
    """

    n_columns: int
    features: tuple[Feature, ...]
    layers: tuple[Layer, ...]

    @property
    def ends_in_sigmoid(self) -> bool:
        return self.layers[-1] == Activation("sigmoid")


@dataclass(frozen=True, eq=False)
class TrainingRows:
    """What a model shows of its having been trained on some rows."""

    rows: Bools | None = None  # which ones it was trained on, if it records that
    evidence: str = ""  # otherwise, why it must have seen many of them. Empty if it is not known.

    def fresh(self, n_rows: int) -> Bools:
        """The rows that it is not known to be trained on."""
        return np.ones(n_rows, bool) if self.rows is None else ~self.rows


@dataclass(frozen=True, eq=False)
class Source:
    """An imported model: its graph, and the original to hold the graph to."""

    graph: Graph
    task: Task
    description: str  # such as "StandardScaler > MLPClassifier(11-6-1, logistic)"
    # The original's outputs, float64 [rows, outputs], for rows in the calibration rows' dtype.
    predict: Callable[[Array], Floats]
    # The serialised float ONNX model, not yet checked. Raises StationkitError with the reason.
    convert: Callable[[], bytes]
    libraries: tuple[str, ...]  # the distributions whose versions belong in the manifest
    # For rows and their labels: [rows, targets], as values or as positions among the classes.
    find_training_rows: Callable[[Array, Floats], TrainingRows] = lambda _X, _y: TrainingRows()

    @property
    def gives_probabilities(self) -> bool:
        """A file that ends in sigmoids gives them, though it does not say so."""
        return self.task.outputs == "probability" or self.graph.ends_in_sigmoid
