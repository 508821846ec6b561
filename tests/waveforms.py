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
    *inputs, output = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["rows", *shape])
        for name, shape in (*shapes.items(), ("y", (1,)))
    )
    weights = [numpy_helper.from_array(first, "first"), numpy_helper.from_array(last, "last")]
    graph = helper.make_graph(nodes, "dense", inputs, [output], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=9)
    return model, lambda rows: np.maximum(rows @ first, rows @ first / 2) @ last
