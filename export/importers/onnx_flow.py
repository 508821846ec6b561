"""An ONNX graph's nodes, followed for one row.

Between two nonlinear nodes every tensor is a linear function of the same values. Running the
linear nodes on zero and on each unit vector finds that function, whatever reshaping they do.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.reference import ReferenceEvaluator

from stationkit.export.graph import width
from stationkit.export.importers import onnx_ml
from stationkit.export.importers.common import (
    Head,
    labels,
    normalised_sigmoids,
    probabilities,
    then_scale,
    unsupported,
)
from stationkit.export.importers.front import Front
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.links import Complement, Exp, Softmax
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.task import Label, Task

# Linear in their first input, in any one input, or in all inputs together.
LINEAR_IN_FIRST = {
    "ArrayFeatureExtractor", "BatchNormalization", "Cast", "Div", "Dropout", "Flatten", "Gather",
    "Identity", "Neg", "Reshape", "Scaler", "Slice", "Squeeze", "Transpose", "Unsqueeze", "ZipMap",
}  # fmt: skip
LINEAR_IN_ONE, LINEAR_IN_ALL = {"Gemm", "MatMul", "Mul"}, {"Add", "Concat", "Sub", "Sum"}
ACTIVATIONS = {
    "Relu": Activation("relu"),
    "Sigmoid": Activation("sigmoid"),
    "Tanh": Activation("tanh"),
    "Softplus": Activation("softplus"),
    "Gelu": Activation("gelu"),
    "LeakyRelu": Activation("leaky_relu", 0.01),
    "Elu": Activation("elu", 1.0),
}
OTHERS = {
    "ArgMax", "Clip", "Constant", "Exp", "Imputer", "Log", "LogSoftmax", "Normalizer", "Shape",
    "Softmax",
}  # fmt: skip
OPERATORS = (
    LINEAR_IN_FIRST | LINEAR_IN_ONE | LINEAR_IN_ALL | OTHERS | {*ACTIVATIONS, *onnx_ml.MODELS}
)


@dataclass(frozen=True, eq=False)
class Stem:
    """The model up to its last nonlinear node."""

    front: Front
    head: Head
    trees_input: str = ""  # the tensor that a first-layer forest reads
    is_log: bool = False  # the file gives logarithms of the probabilities
    ranked_as: "Flow | None" = None  # the scores, if its values are their softmax or the like


@dataclass(frozen=True, eq=False)
class Flow:
    """A tensor: its value where the stem's values are zero, and then at each unit vector."""

    stem: Stem
    probes: Floats

    @staticmethod
    def of(stem: Stem, shape: Sequence[int]) -> "Flow":
        count = int(np.prod(shape))
        return Flow(stem, np.eye(count + 1, count, -1).reshape(-1, *shape))

    @property
    def dense(self) -> Dense:
        flat = self.probes.reshape(len(self.probes), -1)
        return Dense((flat[1:] - flat[0]).T, flat[0])

    def flushed(self) -> Stem:
        """The stem with this tensor's linear function taken into it."""
        dense, stem = self.dense, self.stem
        layers, (n_out, n_in) = stem.head.layers, dense.weights.shape
        if not layers:
            return replace(stem, front=stem.front.mix(dense.weights, dense.bias))
        gain = np.diag(dense.weights)
        if n_in == 1 and (dense.weights.ravel().tolist(), dense.bias.tolist()) == ([-1, 1], [1, 0]):
            layers = (*layers, Complement())
        elif n_in != n_out or (dense.weights != np.diag(gain)).any():
            layers = (*layers, dense)
        elif (gain != 1).any() or dense.bias.any():
            layers = then_scale(layers, gain, dense.bias)
        else:
            return stem
        return replace(stem, head=_extended(stem.head, layers))

    def then(self, *layers: FloatOp, **changes: Any) -> "Flow":
        stem = self.flushed()
        head = replace(_extended(stem.head, (*stem.head.layers, *layers)), **changes)
        ranked_as = self if layers in ((Softmax(),), (Activation("sigmoid"),)) else None
        return Flow.of(replace(stem, head=head, ranked_as=ranked_as), self.probes.shape[1:])

    def ranks_like(self, other: "Flow") -> bool:
        """Whether the graph shows that both have their largest value in the same place."""
        ours, theirs = self._scores(), other._scores()
        same_values = ours.stem.front is theirs.stem.front and (
            ours.stem.head.layers is theirs.stem.head.layers
        )
        return same_values and _alike_in_order(ours, theirs)

    def _scores(self) -> "Flow":
        scores = self.stem.ranked_as
        if scores is None or not _alike_in_order(self, Flow.of(self.stem, scores.probes.shape[1:])):
            return self
        return scores._scores()


def _alike_in_order(first: Flow, second: Flow) -> bool:
    """Whether one stem's two flows differ only by a positive factor and a common term."""
    ours, theirs = (flow.probes.reshape(len(flow.probes), -1) for flow in (first, second))
    if ours.shape != theirs.shape:
        return False
    ours, theirs = ours - ours[:, :1], theirs - theirs[:, :1]
    return np.allclose(ours * np.abs(theirs).max(), theirs * np.abs(ours).max(), rtol=1e-12, atol=0)


def _extended(head: Head, layers: tuple[FloatOp, ...]) -> Head:
    """What is computed from probabilities is plain values, with no classes."""
    task = Task("value") if head.task.outputs == "probability" else head.task
    return replace(head, layers=layers, task=task)


@dataclass(frozen=True, eq=False)
class Winner:
    """The label of a flow's largest value."""

    scores: Flow
    classes: tuple[Label, ...]
    by_operator: bool = False  # a model operator chose it by its own rule, and no ArgMax


Tensor = Array | Flow | Winner


def attributes(node: onnx.NodeProto) -> onnx_ml.Attributes:
    def plain(value: Any) -> Any:
        if isinstance(value, list) and value and isinstance(value[0], bytes):
            return [each.decode() for each in value]
        if isinstance(value, onnx.TensorProto):
            return numpy_helper.to_array(value)
        return value.decode() if isinstance(value, bytes) else value

    return {each.name: plain(helper.get_attribute_value(each)) for each in node.attribute}


def follow(node: onnx.NodeProto, inputs: list[Any], opsets: dict[str, int]) -> Sequence[Tensor]:
    """The node's outputs."""
    kind = node.op_type
    flows = [each for each in inputs if isinstance(each, Flow)]
    if any(isinstance(each, Winner) for each in inputs):
        return [_relabel(node, inputs)]
    if not flows or kind == "Shape":
        constants = [each.probes[0] if isinstance(each, Flow) else each for each in inputs]
        return _evaluate(node, [constants], opsets)
    if kind in LINEAR_IN_FIRST | LINEAR_IN_ONE | LINEAR_IN_ALL:
        return [_linear(node, inputs, flows, opsets)]
    if len(flows) > 1 or flows[0] is not inputs[0]:
        raise _branching(kind)
    if kind in onnx_ml.MODELS:
        return _model(node, flows[0])
    return [_nonlinear(kind, attributes(node), flows[0], inputs[1:])]


def _relabel(node: onnx.NodeProto, inputs: list[Any]) -> Winner:
    kind, first = node.op_type, inputs[0]
    winner = next(each for each in inputs if isinstance(each, Winner))
    if kind in ("ArrayFeatureExtractor", "Gather") and isinstance(first, np.ndarray):
        classes = first.ravel()[np.array(winner.classes)]
    elif kind == "Cast" and attributes(node)["to"] != onnx.TensorProto.STRING:
        classes = np.array(winner.classes, helper.tensor_dtype_to_np_dtype(attributes(node)["to"]))
    elif kind in ("Cast", "Identity", "Reshape", "Squeeze", "Unsqueeze", "Flatten") or (
        kind == "Concat" and len(inputs) == 1
    ):
        classes = np.array(winner.classes, str if kind == "Cast" else None)
    else:
        raise unsupported(f"The ONNX operator {kind} on class labels", "picking names for them")
    if len(set(labels(classes))) < len(winner.classes):
        raise unsupported(f"An ONNX {kind} that merges classes", "a label for each class")
    return replace(winner, classes=labels(classes))


def _winner(a: onnx_ml.Attributes, flow: Flow) -> Winner:
    shape, axis = flow.probes.shape[1:], a.get("axis", 0)
    if a.get("select_last_index"):
        raise unsupported("An ONNX ArgMax with select_last_index", "the first of equal scores")
    if not 1 < shape[axis] == np.prod(shape):
        raise unsupported(f"An ONNX ArgMax along axis {axis}", "one across all of a row's scores")
    return Winner(flow, tuple(range(shape[axis])))


def _branching(kind: str) -> Exception:
    return unsupported(f"An ONNX {kind} that joins two branches", "one chain of layers")


def _evaluate(node: onnx.NodeProto, cases: list[list[Any]], opsets: dict[str, int]) -> list[Array]:
    """The first output for each case of inputs, by ONNX's own reference, in float64."""
    a = attributes(node)
    if node.op_type == "BatchNormalization":  # the reference takes some files' to be in training
        scale, bias, mean, variance = (
            each.reshape(-1, *[1] * (cases[0][0].ndim - 2)) for each in cases[0][1:]
        )
        gain = scale / np.sqrt(variance.astype(np.float64) + a.get("epsilon", 1e-5))
        return [(case[0] - mean) * gain + bias for case in cases]
    inputs = [helper.make_empty_tensor_value_info(name) for name in node.input if name]
    graph = helper.make_graph(
        [node], "node", inputs, [helper.make_empty_tensor_value_info(node.output[0])]
    )
    evaluator = ReferenceEvaluator(graph, opsets=opsets)

    def widened(value: Array) -> Array:
        return value.astype(np.float64) if value.dtype.kind == "f" else value

    feeds = ({n: widened(v) for n, v in zip(node.input, case, strict=True) if n} for case in cases)
    return [np.asarray(evaluator.run(None, feed)[0]) for feed in feeds]  # type: ignore[index]


def _linear(
    node: onnx.NodeProto, inputs: list[Any], flows: list[Flow], opsets: dict[str, int]
) -> Flow:
    kind, first = node.op_type, flows[0]
    if kind == "Cast" and attributes(node)["to"] not in (
        onnx.TensorProto.FLOAT,
        onnx.TensorProto.DOUBLE,
    ):
        raise unsupported("An ONNX Cast of values to other than float or double", "those two")
    if kind == "ZipMap":
        task = replace(first.stem.head.task, classes=onnx_ml.classes_of(attributes(node)))
        return replace(first, stem=replace(first.stem, head=replace(first.stem.head, task=task)))
    if kind in ("Cast", "Dropout", "Identity"):
        return first
    if kind not in LINEAR_IN_ALL and (
        len(flows) > 1 or (kind in LINEAR_IN_FIRST and first is not inputs[0])
    ):
        raise _branching(kind)
    if any(flow.stem is not first.stem for flow in flows):
        if (
            kind != "Concat"
            or len(flows) < len(inputs)
            or any(flow.stem.head.layers for flow in flows)
        ):
            raise _branching(kind)
        front = Front.beside([_front(flow) for flow in flows])
        return Flow.of(replace(first.stem, front=front), (1, len(front.offset)))
    cases = [
        [each.probes[i] if isinstance(each, Flow) else each for each in inputs]
        for i in range(len(first.probes))
    ]
    return Flow(first.stem, np.array(_evaluate(node, cases, opsets), np.float64))


def _front(flow: Flow) -> Front:
    front = flow.flushed().front
    return front.select(np.arange(len(front.offset)))


def _model(node: onnx.NodeProto, flow: Flow) -> list[Tensor]:
    head = onnx_ml.MODELS[node.op_type](node.op_type, attributes(node), flow.probes[0].size)
    stem = flow.flushed()
    if isinstance(head.layers[0], Forest) and not stem.head.layers:
        stem = replace(stem, trees_input=node.input[0])
    stem = replace(stem, head=replace(head, layers=stem.head.layers + head.layers), ranked_as=None)
    scores = Flow.of(stem, (1, width(0, head.layers)))
    if head.task.outputs == "decision" and head.task.is_binary and scores.probes.shape[2] == 1:
        # The file gives the score with both signs, and the two operators differ in their order.
        scores = Flow(
            stem, scores.probes * ([1, -1] if node.op_type == "SVMClassifier" else [-1, 1])
        )
    if not head.task.classes:
        return [scores]
    return [Winner(scores, head.task.classes, by_operator=True), scores]


def _nonlinear(kind: str, a: onnx_ml.Attributes, flow: Flow, constants: list[Any]) -> Tensor:
    count, layers = flow.probes[0].size, flow.stem.head.layers
    if kind in ACTIVATIONS:
        activation = ACTIVATIONS[kind]
        return flow.then(replace(activation, parameter=a.get("alpha", activation.parameter)))
    if kind == "Exp":
        return flow.then(Exp(np.zeros(count)))
    if kind == "ArgMax":
        return _winner(a, flow)
    if kind in ("Softmax", "LogSoftmax") and count > 1:
        result = flow.then(*probabilities(count), task=Task("probability", tuple(range(count))))
        return replace(result, stem=replace(result.stem, is_log=kind == "LogSoftmax"))
    if (
        kind == "Normalizer"
        and a.get("norm") == "L1"
        and flow.stem.head.task.outputs == "probability"
    ):
        if layers[-1] != Activation("sigmoid"):
            return flow  # they add up to 1 already
        head = replace(flow.stem.head, layers=(*layers[:-1], *normalised_sigmoids(count)))
        return replace(flow, stem=replace(flow.stem, head=head))
    if kind == "Clip":
        given = [*constants, None, None]
        low = float(a.get("min", -np.inf) if given[0] is None else given[0].item())
        high = float(a.get("max", np.inf) if given[1] is None else given[1].item())
        if layers or _front(flow).mixes:
            return flow.then(Activation("clip", limits=(low, high)))
        front = _front(flow).clip(low, high)
    elif kind == "Log" and not layers:
        front = _front(flow).log(0.0)
    elif kind == "Imputer" and not layers:
        fills = np.zeros(count) + a["imputed_value_floats"]
        front = _front(flow).impute(a.get("replaced_value_float", 0.0), fills)
    else:
        raise unsupported(f"The ONNX operator {kind} at this place", "it before the first layer")
    return Flow.of(replace(flow.stem, front=front), flow.probes.shape[1:])
