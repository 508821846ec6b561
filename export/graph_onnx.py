"""A float graph as ONNX in float32, for models whose stock converters are wrong or absent."""

from functools import singledispatch

import numpy as np
import onnx_ir as ir
from numpy.typing import ArrayLike
from onnx_ir import DataType

from stationkit.export.backends.onnx.builder import Builder, Tensor
from stationkit.export.backends.onnx.trees import in_window
from stationkit.export.float_onnx import OPSETS, check_nodes
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import FAST_TANH_LIMIT, FAST_TANH_P, FAST_TANH_Q, Activation
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Features
from stationkit.export.ops.forest import Forest
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.ops.links import Average, Complement, Exp, Softmax
from stationkit.export.ops.median_window import MedianWindow
from stationkit.export.ops.votes import Votes
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bits import to_float32
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.ops.input import TINY
from stationkit.runtime.ops.votes import sides

IR_VERSION = 8
MOST_SETS = 2048  # of categories: each takes a column of every row
PLAIN_CURVES = {"relu": "Relu", "sigmoid": "Sigmoid", "tanh": "Tanh", "softplus": "Softplus"}


def float_model(graph: FloatGraph) -> bytes:
    """The unchecked model. Raises StationkitError with the reason if there is none."""
    check_nodes(graph)
    b = Builder()
    rows = ir.val("input", DataType.FLOAT, ["rows", graph.n_columns])
    tensors = {graph.columns: Tensor(b, rows)}
    for node in graph.nodes:
        tensors[node.output] = _emit(node.op, b, *(tensors[each] for each in node.inputs))
    y = tensors[graph.result].named("outputs").typed(DataType.FLOAT, ["rows", graph.result.size])
    constants = b.tables.initializers
    written = ir.Graph(
        [rows], [y], nodes=b.tape.nodes, initializers=constants, opset_imports=OPSETS, name="model"
    )
    model = ir.Model(written, ir_version=IR_VERSION, producer_name="stationkit")
    return bytes(ir.serde.serialize_model(model).SerializeToString())


def _lacks(name: str) -> StationkitError:
    return StationkitError(f"no converter writes its {name}")


def _floats(values: ArrayLike) -> Floats:
    return to_float32(np.asarray(values, np.float64))


@singledispatch
def _emit(op: FloatOp, b: Builder, *x: Tensor) -> Tensor:
    raise _lacks(type(op).__name__)


@_emit.register
def _features(op: Features, b: Builder, columns: Tensor) -> Tensor:
    features = op.features
    x = columns.columns([each.column for each in features])
    sentinels, fills, offsets = (
        _floats([getattr(each, name) for each in features])  # None becomes NaN
        for name in ("sentinel", "fill", "log_offset")
    )
    if not np.isnan(sentinels).all():
        reach = TINY * _floats([each.tiny_is_missing for each in features])
        x = b.where(x.between(sentinels - reach, sentinels + reach), _floats(np.nan), x)
    if not np.isnan(fills).all():
        x = b.where(b.op("IsNaN", x), fills, x)
    if np.isfinite(clips := _floats([each.clip for each in features])).any():
        x = x.clamp(*clips.T.copy())
    if not np.isnan(offsets).all():
        x = b.where(b.constant(np.isnan(offsets)), x, b.op("Log", x + offsets))
    return x


@_emit.register
def _dense(op: Dense, b: Builder, x: Tensor) -> Tensor:
    y = x @ _floats(op.weights.T).copy() + _floats(op.bias)
    return y if op.clamp is None else y.clamp(*_floats(op.clamp))


@_emit.register
def _activation(op: Activation, b: Builder, x: Tensor) -> Tensor:
    if op.kind in PLAIN_CURVES:
        return b.op(PLAIN_CURVES[op.kind], x)
    if op.kind == "clip":
        return x.clamp(*_floats(op.limits))
    if op.kind == "gaussian":
        return b.op("Exp", x * x * _floats(-0.5))
    if op.kind == "fast_tanh":
        z = x.clamp(_floats(-FAST_TANH_LIMIT), _floats(FAST_TANH_LIMIT))
        ratio = b.op("Div", z * _polynomial(FAST_TANH_P, z * z), _polynomial(FAST_TANH_Q, z * z))
        return b.where(z.equals(x), ratio, b.op("Sign", x))
    raise _lacks(f"activation {op.kind}")


def _polynomial(coefficients: tuple[float, ...], x: Tensor) -> Tensor:
    highest, *others = _floats(coefficients)
    y = x.builder.constant(highest)
    for coefficient in others:
        y = y * x + coefficient
    return y


@_emit.register
def _softmax(op: Softmax, b: Builder, x: Tensor) -> Tensor:
    return b.op("Softmax", x, axis=1)


@_emit.register
def _complement(op: Complement, b: Builder, x: Tensor) -> Tensor:
    return b.op("Concat", b.op("Sub", _floats(1), x), x, axis=1)


@_emit.register
def _exp(op: Exp, b: Builder, x: Tensor) -> Tensor:
    return b.op("Exp", x) + _floats(op.offset)


@_emit.register
def _average(op: Average, b: Builder, first: Tensor, second: Tensor) -> Tensor:
    return first * _floats(1 - op.share) + second * _floats(op.share)


@_emit.register
def _kernel_sum(op: KernelSum, b: Builder, x: Tensor) -> Tensor:
    """In float64, since its terms cancel."""
    x = x.cast(DataType.DOUBLE)
    if op.kernel == "rbf":
        squares = (x * x) @ np.ones((op.vectors.shape[1], 1)) + np.square(op.vectors).sum(axis=1)
        kernels = b.op("Exp", (squares - x @ (2 * op.vectors.T)) * -op.gamma)
    else:
        products = x @ (op.gamma * op.vectors.T) + float(op.coef0)
        is_poly = op.kernel == "poly"
        kernels = b.op("Pow", products, float(op.degree)) if is_poly else b.op("Tanh", products)
    return (kernels @ op.matrix + op.biases).cast(DataType.FLOAT)


@_emit.register
def _votes(op: Votes, b: Builder, x: Tensor) -> Tensor:
    signs = _floats(sides(op.n_classes))
    first_wins = b.where(x < _floats(0), _floats(0), _floats(1))
    confidence = x @ signs
    fraction = b.op("Div", confidence, (b.op("Abs", confidence) + _floats(1)) * _floats(3))
    return first_wins @ signs + _floats(np.arange(op.n_classes)) + fraction


@_emit.register
def _median_window(op: MedianWindow, b: Builder, x: Tensor) -> Tensor:
    n = len(op.weights)
    ordered = b.op("TopK", x, [n], axis=1, largest=0, n_outputs=2)  # equal ones keep their order
    weights = b.op("Gather", op.weights, Tensor(b, b.tape.nodes[-1].outputs[1]))
    counted = in_window(b, weights, op.half, op.reach, n).cast(DataType.DOUBLE)
    total = b.op("ReduceSum", ordered.cast(DataType.DOUBLE) * counted, [1])
    return b.op("Div", total, b.op("ReduceSum", counted, [1])).cast(DataType.FLOAT)


@_emit.register
def _forest(op: Forest, b: Builder, x: Tensor) -> Tensor:
    """Splits keep their numbers, and the leaves follow them."""
    x, feature, threshold = _with_set_columns(op, b, x)
    tree, reference = _nodes_by_tree(op)
    is_leaf, width = reference < 0, op.leaves.shape[1]

    def number(references: Ints) -> Ints:
        return np.where(references < 0, len(op.left) + ~references, references)

    def of_splits(values: ArrayLike) -> list[int | float]:
        return list(np.r_[values, 0][np.where(is_leaf, -1, reference)].tolist())

    leaves, leaf_trees = reference[is_leaf], tree[is_leaf]
    y = b.op(
        "TreeEnsembleRegressor",
        x,
        n_targets=len(op.bias),
        base_values=op.bias.tolist(),
        nodes_treeids=tree.tolist(),
        nodes_nodeids=number(reference).tolist(),
        nodes_modes=np.where(is_leaf, "LEAF", "BRANCH_LEQ").tolist(),
        nodes_featureids=of_splits(feature),
        nodes_values=of_splits(threshold),
        nodes_missing_value_tracks_true=of_splits(op.missing_left.astype(int)),
        nodes_truenodeids=of_splits(number(op.left)),
        nodes_falsenodeids=of_splits(number(op.right)),
        target_treeids=leaf_trees.repeat(width).tolist(),
        target_nodeids=number(leaves).repeat(width).tolist(),
        target_ids=(op.first_output[leaf_trees, None] + np.arange(width)).ravel().tolist(),
        target_weights=(op.scale * op.leaves[~leaves]).ravel().tolist(),
    )
    b.tape.nodes[-1].domain = "ai.onnx.ml"
    return y


def _nodes_by_tree(op: Forest) -> tuple[Ints, Ints]:
    """The tree and the reference of every node, with each root before the rest of its tree."""
    levels = [np.array([np.arange(len(op.roots)), op.roots])]
    while (levels[-1][1] >= 0).any():
        tree, split = levels[-1][:, levels[-1][1] >= 0]
        levels.append(np.array([np.r_[tree, tree], np.r_[op.left[split], op.right[split]]]))
    tree, reference = np.hstack(levels)
    order = np.argsort(tree, kind="stable")
    return tree[order], reference[order]


def _with_set_columns(op: Forest, b: Builder, x: Tensor) -> tuple[Tensor, Ints, Floats]:
    """A column for each set of categories, 1 where a row goes right; and the splits on those."""
    feature, threshold = op.feature.copy(), op.threshold.copy()
    n_inputs = int(feature.max(initial=0)) + 1
    parts, n_sets = [x.columns(np.arange(n_inputs))], 0
    for index, edges in op.edges.items():
        splits = np.flatnonzero(op.feature == index)
        if not len(splits):
            continue
        flags = [np.r_[op.left_pieces[each], op.missing_left[each]] for each in splits.tolist()]
        sets, which = np.unique(flags, axis=0, return_inverse=True)
        feature[splits], threshold[splits] = n_inputs + n_sets + which, 0
        n_sets += len(sets)
        if n_sets > MOST_SETS:
            raise StationkitError(f"it has over {MOST_SETS:,} different sets of categories")
        value = x.columns([index])
        piece = b.op("Less", _floats(edges), value).cast().total(len(edges))
        piece = b.where(b.op("IsNaN", value), len(edges) + 1, piece)
        parts.append(b.op("Gather", _floats(~sets.T).copy(), piece).flat())
    return b.op("Concat", *parts, axis=1) if n_sets else x, feature, threshold
