"""Four networks on raw waveforms and images: on the device, and on the host beside onnxruntime.

Usage: python -m benchmarks.networks [--models FOLDER]

The weights are seeded, not trained. A folder holds NAME.onnx, and NAME.npz with the rows X and Xt.
"""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnx_ir as ir
from onnx_ir.tape import Tape
from threadpoolctl import threadpool_limits

import stationkit
from benchmarks.peers import CC, M0, M4F, best_seconds
from stationkit.export.fidelity import pooled_error
from stationkit.export.sessions import session
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build
from stationkit.runtime.arrays import Floats
from stationkit.training.muon import waveforms

N_ROWS, DEVICE_ROWS = 2000, 5


@dataclass(frozen=True)
class Quoted:
    """The best of CMSIS-NN 99f736a (s8, s16) and emx-onnx-cgen 1.4.0, on networks of this shape."""

    m4: int
    m0: int
    flash: int
    ram_of_s16: int


QUOTED = {
    "cnn1d": Quoted(315_590, 924_430, 16_676, 3704),
    "resnet1d": Quoted(938_157, 3_069_377, 13_452, 5112),
    "gru16": Quoted(481_974, 3_796_069, 3888, 440),
    "cnn2d": Quoted(820_840, 2_624_467, 6324, 13_012),
}


class Layers:
    def __init__(self) -> None:
        self.tape, self.rng = Tape(), np.random.default_rng(0)

    def op(self, kind: str, *inputs: ir.Value, **attributes: Any) -> ir.Value:
        return self.tape.op(kind, inputs, attributes)

    def table(self, size: float, *shape: int) -> ir.Value:
        values = self.rng.normal(0, size, shape).astype(np.float32)
        return self.tape.initializer(ir.tensor(values), f"w{len(self.tape.initializers)}")

    def weighted(self, kind: str, x: ir.Value, *shape: int, **attributes: Any) -> ir.Value:
        weights = self.table(np.sqrt(2 / prod(shape[1:])), *shape)
        return self.op(kind, x, weights, self.table(0.05, shape[0]), **attributes)

    def conv(self, x: ir.Value, *shape: int, apart: int = 1, **attributes: Any) -> ir.Value:
        pads, dilations = [apart * (n // 2) for n in shape[2:]] * 2, [apart] * len(shape[2:])
        return self.weighted("Conv", x, *shape, pads=pads, dilations=dilations, **attributes)

    def relu_conv(self, x: ir.Value, *shape: int, **attributes: Any) -> ir.Value:
        return self.op("Relu", self.conv(x, *shape, **attributes))

    def pool(self, x: ir.Value, *size: int) -> ir.Value:
        return self.op("MaxPool", x, kernel_shape=size, strides=size)

    def dense(self, x: ir.Value, n_out: int, n_in: int) -> ir.Value:
        return self.weighted("Gemm", self.op("Flatten", x), n_out, n_in, transB=1)


def cnn1d(net: Layers, x: ir.Value) -> ir.Value:
    x = net.pool(net.relu_conv(net.pool(net.relu_conv(x, 8, 3, 5), 2), 16, 8, 5), 2)
    x = net.relu_conv(x, 16, 16, 3, strides=[2])
    return net.dense(net.op("Relu", net.dense(x, 32, 240)), 1, 32)


def resnet1d(net: Layers, x: ir.Value) -> ir.Value:
    x = net.relu_conv(x, 12, 3, 5, strides=[2])
    for apart in (1, 2, 4, 8):
        inner = net.conv(net.relu_conv(x, 12, 12, 3, apart=apart), 12, 12, 3, apart=apart)
        x = net.op("Relu", net.op("Add", inner, x))
    return net.dense(net.op("GlobalAveragePool", x), 1, 12)


def gru16(net: Layers, x: ir.Value) -> ir.Value:
    tables = net.table(0.15, 1, 48, 3), net.table(0.15, 1, 48, 16), net.table(0.15, 1, 96)
    steps = net.op("Transpose", x, perm=[2, 0, 1])
    settings = {"hidden_size": 16, "linear_before_reset": 1, "direction": "reverse"}
    _, last = net.tape.op_multi_out("GRU", [steps, *tables], settings, num_outputs=2)
    return net.dense(net.op("Transpose", last, perm=[1, 0, 2]), 1, 16)


def cnn2d(net: Layers, x: ir.Value) -> ir.Value:
    x = net.relu_conv(net.relu_conv(x, 8, 1, 3, 3), 8, 1, 3, 3, group=8)
    x = net.pool(net.relu_conv(x, 16, 8, 1, 1), 2, 2)
    x = net.relu_conv(net.relu_conv(x, 16, 1, 3, 3, group=16), 32, 16, 1, 1)
    return net.dense(net.op("GlobalAveragePool", x), 1, 32)


def as_file(layers: Callable[[Layers, ir.Value], ir.Value], X: Floats) -> onnx.ModelProto:
    net, x = Layers(), ir.val("x", ir.DataType.FLOAT, ["rows", *X.shape[1:]])
    y = layers(net, x)
    y.dtype, y.shape = ir.DataType.FLOAT, ir.Shape(["rows", 1])
    graph = ir.Graph(
        [x], [y], nodes=net.tape.nodes, initializers=net.tape.initializers, opset_imports={"": 17}
    )
    graph.name = layers.__name__
    return ir.to_proto(ir.Model(graph, ir_version=8))


def workloads(folder: Path | None) -> Iterator[tuple[str, onnx.ModelProto, Floats, Floats]]:
    """Each with its calibration rows and its test rows."""
    if folder is not None:
        for name in QUOTED:
            with np.load(folder / f"{name}.npz") as rows:
                yield name, onnx.load(folder / f"{name}.onnx"), rows["X"], rows["Xt"]
        return
    traces = np.concatenate([part[waveforms.TRACES] for part in waveforms.chunks(2 * N_ROWS, 0)])
    # An untrained GRU soon forgets, so it reads backwards and ends on the pulse.
    pulses = traces[..., waveforms.LEAD_BINS :][..., :60]
    images = traces[:, :, :84].reshape(-1, 1, 18, 14)
    for layers, X in (
        (cnn1d, traces),
        (resnet1d, traces),
        (gru16, pulses),
        (cnn2d, images),
    ):
        yield layers.__name__, as_file(layers, X), X[:N_ROWS].copy(), X[N_ROWS:].copy()


def measured(name: str, file: onnx.ModelProto, X: Floats, X_test: Floats) -> dict[str, float]:
    """Prints a row of the table, and returns the gains."""
    with tempfile.TemporaryDirectory() as scratch:
        start = time.perf_counter()
        model = stationkit.compile(file, X, name=name)
        model.save(scratch)
        seconds = time.perf_counter() - start
        rows = X_test[model.run(X_test)[1] == 0]
        flat = rows[:DEVICE_ROWS].reshape(DEVICE_ROWS, -1)
        jobs = (Build(model.bundle, Path(scratch, "c"), target, CC) for target in (M4F, M0))
        m4, m0 = (bench.measure(job, flat).cost for job in jobs)
    runner, peer = session(file.SerializeToString(), threads=1, optimised=True), QUOTED[name]
    calls = model.predict, lambda x: runner.run(None, {"x": x})
    ours, theirs = np.divide(best_seconds([partial(call, rows) for call in calls]), len(rows) / 1e6)
    our_row, their_row = np.multiply(best_seconds([partial(call, rows[:1]) for call in calls]), 1e6)
    error = pooled_error(model.run(rows)[0], runner.run(None, {"x": rows})[0])
    print(
        f"| {name} | {error:.0e} | {m4.instructions:,.0f} ({peer.m4:,}) "
        f"| {m0.instructions:,.0f} ({peer.m0:,}) | {m4.flash_bytes:,} ({peer.flash:,}) "
        f"| {m4.ram_bytes:,} ({peer.ram_of_s16:,}) | {ours:.2f} ({theirs:.1f}) "
        f"| {our_row:.0f} ({their_row:.0f}) | {seconds:.1f} |"
    )
    return {
        "M4F": peer.m4 / m4.instructions,
        "M0+": peer.m0 / m0.instructions,
        "flash": peer.flash / m4.flash_bytes,
        "RAM": peer.ram_of_s16 / m4.ram_bytes,
        "batch": theirs / ours,
        "one row": their_row / our_row,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", type=Path, help="a folder of networks, in place of ours")
    print("| Workload | Error | M4F | M0+ | Flash | RAM | Batch, µs | One row, µs | Export, s |")
    print("|---|" + "--:|" * 8)
    with threadpool_limits(1):
        gains = [measured(*work) for work in workloads(parser.parse_args().models)]
    means = (np.exp(np.mean(np.log([each[figure] for each in gains]))) for figure in gains[0])
    print(f"| Gain, geometric mean | | {' | '.join(f'{mean:.2f}' for mean in means)} | |")


if __name__ == "__main__":
    main()
