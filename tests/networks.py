"""ONNX networks for tests: built layer by layer, or drawn at random."""

from dataclasses import dataclass
from math import prod

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

ACTIVATIONS = [
    *("Relu", "Relu", "Relu", "LeakyRelu", "Elu", "Selu", "Celu", "Tanh", "Sigmoid", "Softplus"),
    *("Softsign", "HardSigmoid", "HardSwish", "Mish", "Gelu", "Abs"),
]


@dataclass(frozen=True)
class Named:
    name: str
    shape: tuple  # of a row


class Net:
    """Each method adds a layer. Shapes come from ONNX's own inference."""

    def __init__(self, seed=0, opset=20):
        self.rng, self.opset = np.random.default_rng(seed), opset
        self.inputs, self.nodes, self.constants = [], [], []

    def input(self, *shape):
        self.inputs.append(Named(f"x{len(self.inputs)}", shape))
        return self.inputs[-1]

    def constant(self, values):
        values = np.asarray(values)
        values = values.astype(np.float32) if values.dtype.kind == "f" else values
        self.constants.append(numpy_helper.from_array(values, f"c{len(self.constants)}"))
        return self.constants[-1].name

    def node(self, kind, *inputs, n_outputs=1, **attributes):
        names = [
            each.name if isinstance(each, Named) else "" if each is None else self.constant(each)
            for each in inputs
        ]
        outputs = [f"t{len(self.nodes)}_{i}" for i in range(n_outputs)]
        self.nodes.append(helper.make_node(kind, names, outputs, outputs[0], **attributes))
        found = onnx.shape_inference.infer_shapes(self._file([])).graph.value_info
        dims = {each.name: each.type.tensor_type.shape.dim for each in found}
        results = [Named(y, tuple(dim.dim_value for dim in dims.get(y, ()))[1:]) for y in outputs]
        return results if n_outputs > 1 else results[0]

    def weights(self, *shape, fan_in=None):
        return self.rng.normal(0, np.sqrt(1.5 / (fan_in or prod(shape[1:]))), shape)

    def conv(self, x, n_filters, *kernel, group=1, **attributes):
        weights = self.weights(n_filters, x.shape[0] // group, *kernel)
        bias = self.rng.normal(0, 0.2, n_filters)
        return self.node("Conv", x, weights, bias, group=group, **attributes)

    def dense(self, x, n_out):
        weights, bias = self.weights(n_out, prod(x.shape)), self.rng.normal(0, 0.2, n_out)
        return self.node("Gemm", self.node("Flatten", x), weights, bias, transB=1)

    def recurrent(self, kind, x, n_units, starts=(), **attributes):
        """On [channels, steps], from states of [directions, units]. So are its results."""
        n_ways = 2 if attributes.get("direction") == "bidirectional" else 1
        n_rows = {"RNN": 1, "GRU": 3, "LSTM": 4}[kind] * n_units
        tables = [self.weights(n_ways, n_rows, n, fan_in=2 * n) for n in (x.shape[0], n_units)]
        bias = self.rng.normal(0, 0.2, (n_ways, 2 * n_rows))
        steps, *states = self.node(
            kind,
            self.node("Transpose", x, perm=[2, 0, 1]),
            *tables,
            bias,
            None,
            *(self.node("Transpose", start, perm=[1, 0, 2]) for start in starts),
            n_outputs=3 if kind == "LSTM" else 2,
            hidden_size=n_units,
            **attributes,
        )
        steps = self.node("Transpose", steps, perm=[2, 1, 3, 0])
        steps = self.node("Reshape", steps, [0, n_ways * n_units, x.shape[1]])
        return steps, *(self.node("Transpose", state, perm=[1, 0, 2]) for state in states)

    def model(self, *outputs):
        return self._file(outputs)

    def _file(self, outputs):
        inputs, outputs = (
            [
                helper.make_tensor_value_info(x.name, TensorProto.FLOAT, ["rows", *x.shape])
                for x in part
            ]
            for part in (self.inputs, outputs)
        )
        graph = helper.make_graph(self.nodes, "net", inputs, outputs, self.constants)
        return helper.make_model(
            graph, opset_imports=[helper.make_opsetid("", self.opset)], ir_version=9
        )

    def rows(self, count):
        """Flat. Rows differ in size, and channels in size and offset."""
        parts = []
        for x in self.inputs:
            by_channel = np.arange(x.shape[0]).reshape(-1, *[1] * (len(x.shape) - 1))
            noise = self.rng.normal(0, 1, (count, *x.shape)) / (1 + by_channel % 3) + by_channel % 2
            parts.append(noise.reshape(count, -1) * self.rng.lognormal(0, 0.4, (count, 1)))
        return np.hstack(parts).astype(np.float32)


def by_onnxruntime(file, X):
    """All outputs of flat rows, side by side."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    session = onnxruntime.InferenceSession(file.SerializeToString(), options)
    inputs = session.get_inputs()
    parts = np.split(X, np.cumsum([prod(each.shape[1:]) for each in inputs])[:-1], axis=1)
    feed = {x.name: part.reshape(-1, *x.shape[1:]) for x, part in zip(inputs, parts, strict=True)}
    return np.hstack([y.reshape(len(X), -1) for y in session.run(None, feed)])


class RandomNet(Net):
    """Each layer reads one of the latest tensors, which are all [channels, ...]."""

    def draw(self, n_layers):
        rank = self.choice(1, 1, 2)
        self.tensors = [self.input(self.number(1, 4), *(self.number(5, 14) for _ in range(rank)))]
        layers = [getattr(self, name) for name in dir(self) if name.startswith("_add_")]
        layers += [self._add_conv] * 4 + [self._add_activation] * 2 + [self._add_join]
        while len(self.tensors) <= n_layers:
            x = self.choice(*self.tensors[-2:], self.tensors[-1])
            if y := self.choice(*layers)(x):
                self.tensors.append(y)
        outputs = [self.dense(self.tensors[-1], self.number(1, 5))]
        if self.choice(True, False, False):
            extra = self.node(
                "Concat", self.dense(self.choice(*self.tensors), 3), self.input(2), axis=1
            )
            outputs.append(self.dense(self.node("Tanh", extra), 2))
        return self.model(*outputs)

    def number(self, low, high):
        return int(self.rng.integers(low, high + 1))

    def choice(self, *options):
        return options[self.rng.integers(len(options))]

    def _window(self, x, most_dilation):
        kernel = [self.number(1, min(size, 4)) for size in x.shape[1:]]
        strides = [self.choice(1, 1, 2, k) for k in kernel]
        dilations = [
            self.number(1, min(most_dilation, (size - 1) // max(k - 1, 1) or 1))
            for size, k in zip(x.shape[1:], kernel, strict=True)
        ]
        pads = [self.choice(0, self.number(0, k - 1)) for k in kernel * 2]
        return {"kernel_shape": kernel, "strides": strides, "dilations": dilations, "pads": pads}

    def _add_conv(self, x):
        window = self._window(x, 3)
        if self.choice(True, False, False, False):
            del window["pads"], window["dilations"]
            window["auto_pad"] = self.choice("SAME_UPPER", "SAME_LOWER", "VALID")
        group = self.choice(1, 1, *(n for n in range(1, 9) if x.shape[0] % n == 0))
        n_filters = group * (self.choice(2, 3, 4, 5, 8) if group == 1 else self.choice(1, 1, 2, 3))
        return self.conv(x, n_filters, *window["kernel_shape"], group=group, **window)

    def _add_block(self, x):
        """Of a residual network, with a pool that can be fused."""
        kernel = [3] * (len(x.shape) - 1)
        y = self.conv(
            x, x.shape[0], *kernel, group=self.choice(1, x.shape[0]), auto_pad="SAME_UPPER"
        )
        y = self.node("Relu", self.node("Add", y, x))
        pool = [self.number(1, min(size, 3)) for size in x.shape[1:]]
        return self.node(self.choice("MaxPool", "AveragePool"), y, kernel_shape=pool, strides=pool)

    def _add_pool(self, x):
        window = self._window(x, 1) | {"ceil_mode": self.choice(0, 1)}
        if window["ceil_mode"]:  # onnx's inference counts a window that starts in the padding
            window["pads"] = [0] * len(window["pads"])
            window["strides"] = np.minimum(window["strides"], window["kernel_shape"]).tolist()
        if self.choice(True, False):
            return self.node("MaxPool", x, **window)
        return self.node("AveragePool", x, count_include_pad=self.choice(0, 1), **window)

    def _add_pad(self, x):
        mode = self.choice("constant", "constant", "reflect", "edge")
        pads = [[0, 0, *(self.number(0, min(size - 1, 2)) for size in x.shape[1:])] for _ in "ab"]
        return self.node("Pad", x, np.ravel(pads), self.choice(0.0, 0.0, 0.5), mode=mode)

    def _add_activation(self, x):
        return self.node(self.choice(*ACTIVATIONS), x)

    def _add_spelt_out_activation(self, x):
        if self.choice(True, False):
            return self.node("Mul", x, self.node("Sigmoid", x))
        erf = self.node("Erf", self.node("Div", x, np.sqrt(2.0)))
        return self.node("Mul", self.node("Mul", x, 0.5), self.node("Add", erf, 1.0))

    def _add_by_channel(self, x):
        n = x.shape[0]
        if self.choice(True, False):
            return self.node(
                "PRelu", x, self.rng.uniform(-0.5, 0.5, (n, *[1] * (len(x.shape) - 1)))
            )
        return self.node(
            "BatchNormalization", x, *self.rng.normal(0, 1, (3, n)), self.rng.uniform(0.5, 2, n)
        )

    def _add_join(self, x):
        alike = [y for y in self.tensors if y.shape[1:] == x.shape[1:] and y is not x]
        if not alike:
            return None
        y = self.choice(*alike)
        if y.shape != x.shape or self.choice(True, False, False):
            return self.node("Concat", x, y, axis=1)
        return self.node(self.choice("Add", "Sub", "Mul", "Max"), x, y)

    def _add_gate(self, x):
        pooled = self.node(self.choice("GlobalAveragePool", "GlobalMaxPool"), x)
        gate = self.conv(pooled, x.shape[0], *[1] * (len(x.shape) - 1))
        return self.node("Mul", x, self.node("Sigmoid", gate))

    def _add_move(self, x):
        axis = self.number(1, len(x.shape))
        size = x.shape[axis - 1]
        if size < 3:
            return self.node(
                "Transpose", x, perm=[0, *(1 + self.rng.permutation(len(x.shape))).tolist()]
            )
        if self.choice(True, False):
            return self.choice(*self.node("Split", x, [1, size - 1], axis=axis, n_outputs=2))
        start, end, step = self.choice((1, size, 1), (0, size, 2), (-1, -99, -1))
        return self.node("Slice", x, [start], [end], [axis], [step])

    def _add_reduction(self, x):
        axis = self.number(1, len(x.shape))
        kind = self.choice("ReduceSum", "ReduceMean", "ReduceMax", "ReduceSumSquare")
        return self.node("Add", x, self.node("Mul", self.node(kind, x, [axis]), 0.3))

    def _add_normalisation(self, x):
        if self.choice(True, False):
            axis = self.number(1, len(x.shape))
            return self.node("Softmax", x, axis=axis) if x.shape[axis - 1] > 1 else None
        scale, bias = self.rng.normal(1, 0.3, (2, x.shape[-1]))
        return (
            self.node("LayerNormalization", x, scale, bias, epsilon=0.01)
            if x.shape[-1] > 3
            else None
        )

    def _add_recurrent(self, x):
        if len(x.shape) != 2:
            return None
        kind = self.choice("RNN", "GRU", "GRU", "LSTM")
        options = {"direction": self.choice("forward", "reverse", "bidirectional")}
        if kind == "GRU":
            options["linear_before_reset"] = self.choice(0, 1)
        n_units, n_ways = self.number(1, 7), 1 + (options["direction"] == "bidirectional")
        n_starts = self.choice(0, 0, 1 + (kind == "LSTM"))
        starts = [self.input(n_ways, n_units) for _ in range(n_starts)]
        return self.choice(*self.recurrent(kind, x, n_units, starts, **options))
