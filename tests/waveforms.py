"""Rows that have a shape, and small networks that take them."""

from math import prod

import numpy as np
from onnx import TensorProto, helper, numpy_helper


def counts(*shape, seed=0):
    return np.random.default_rng(seed).integers(200, size=shape, dtype=np.int16)


def dense_network(shapes, hidden=2):
    """An ONNX model with these inputs, and what it computes from flat rows."""
    rng = np.random.default_rng(0)
    width = sum(map(prod, shapes.values()))
    first = (rng.normal(size=(width, hidden)) / 60 / np.sqrt(width)).astype(np.float32)
    last = rng.normal(size=(hidden, 1)).astype(np.float32)
    nodes = [
        *(helper.make_node("Flatten", [name], [f"flat_{name}"]) for name in shapes),
        helper.make_node("Concat", [f"flat_{name}" for name in shapes], ["row"], axis=1),
        helper.make_node("MatMul", ["row", "first"], ["sums"]),
        helper.make_node("LeakyRelu", ["sums"], ["hidden"], alpha=0.5),
        helper.make_node("MatMul", ["hidden", "last"], ["y"]),
    ]
    model = _model(nodes, shapes, first=first, last=last)
    return model, lambda rows: np.maximum(rows @ first, rows @ first / 2) @ last


def filter_network(shape, channels_last=False):
    """The peak of one convolution over the input `adc`, whose channels are then its features."""
    axes = [0, 2, 1] if channels_last else [0, 1, 2]
    nodes = [
        helper.make_node("Transpose", ["adc"], ["channels"], perm=axes),
        helper.make_node("Conv", ["channels", "taps"], ["filtered"], strides=[4]),
        helper.make_node("GlobalMaxPool", ["filtered"], ["peak"]),
        helper.make_node("Flatten", ["peak"], ["y"]),
    ]
    taps = np.random.default_rng(0).normal(size=(1, shape[axes[1] - 1], 4)).astype(np.float32)
    return _model(nodes, {"adc": shape}, taps=taps)


def _model(nodes, shapes, **weights):
    *inputs, output = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rows", *shape])
        for name, shape in (*shapes.items(), ("y", (1,)))
    )
    constants = [numpy_helper.from_array(values, name) for name, values in weights.items()]
    graph = helper.make_graph(nodes, "network", inputs, [output], constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
