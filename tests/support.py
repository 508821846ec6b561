"""What many tests share: data, and ways to hold a model to its original and to every back end."""

import subprocess
import tracemalloc
import warnings
from dataclasses import replace

import numpy as np

import stationkit
from stationkit.export.backends import c, onnx
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime import reference
from stationkit.runtime.program import ProgramBuilder
from stationkit.verification.back_ends import run_integer_onnx

TOLERANCE = 0.002


def table(n=600, columns=4, seed=0):
    """Columns of unlike sizes, one of them integer counts; and a smooth target."""
    rng = np.random.default_rng(seed)
    z = rng.normal(size=(n, columns))
    X = z * np.resize([1, 30, 0.02, 8], columns) + np.resize([0, 100, -0.5, 50], columns)
    X[:, -1] = X[:, -1].round()
    return X, z[:, 0] + np.sin(2 * z[:, 1]) + z[:, -1] * z[:, 2 % columns] / 2


def classes(y, names):
    return np.array(names)[
        np.searchsorted(np.quantile(y, np.linspace(0, 1, len(names) + 1)[1:-1]), y)
    ]


def fit(estimator, X, y, **options):
    with warnings.catch_warnings(action="ignore"):
        return estimator.fit(X, y, **options)


def original_outputs(estimator, X):
    with warnings.catch_warnings(action="ignore"):
        method = next(
            m for m in ("predict_proba", "decision_function", "predict") if hasattr(estimator, m)
        )
        y = getattr(estimator, method)(X)
    return np.asarray(np.hstack(y) if isinstance(y, list) else y, float).reshape(len(X), -1)


def error(outputs, expected):
    assert outputs.shape == expected.shape
    return np.sqrt(np.mean((outputs - expected) ** 2)) / np.sqrt(expected.var(axis=0).mean())


def with_peak_bytes(call):
    tracemalloc.start()
    try:
        return call(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def assert_faithful(model, expected, X):
    outputs, status = model.run(X)
    assert not status.any()
    assert error(outputs, expected) <= TOLERANCE


def assert_same_branches(model, expected, X):
    """Rounded leaves stay far below this, and a wrong branch lies far above."""
    outputs, status = model.run(X)
    assert not status.any()
    assert np.abs(outputs - expected).max() <= 2e-3 * expected.std()


def compiled(estimator, X, y, **options):
    """Fit and export with half the rows, and check on the other half."""
    half = len(X) // 2
    fit(estimator, X[:half], y[:half])
    model = stationkit.compile(estimator, X[:half], **options)
    assert_faithful(model, original_outputs(estimator, X[half:]), X[half:])
    return model


def hostile_rows(model, n=300, seed=0):
    """Golden rows, then rows with arbitrary bit patterns in one cell, then in all."""
    rng, golden = np.random.default_rng(seed), model.bundle.golden
    noise = rng.integers(1 << 32, size=(n, golden.inputs.shape[1]), dtype=np.uint32).view(
        np.float32
    )
    some = golden.inputs[rng.integers(len(golden.inputs), size=n)]
    cell = np.arange(n), rng.integers(some.shape[1], size=n)
    some[cell] = noise[cell]
    return np.concatenate(
        [
            golden.inputs[:: 1 + len(golden.inputs) // n],
            golden.inputs[golden.kind == 2],
            some,
            noise[:40],
        ]
    )


def assert_same(result, expected):
    wrong = np.flatnonzero(result.differs_from(expected))
    assert not len(wrong), (
        f"rows {wrong[:5]}: {result.outputs[wrong[0]]}, not {expected.outputs[wrong[0]]}"
    )


def assert_native_and_onnx_agree(model, folder, rows):
    expected = reference.run(model.bundle.program, rows)
    assert_same(model.engine.run(rows), expected)
    onnx.write_program(model.bundle.program, folder / "int.onnx")
    assert_same(run_integer_onnx(folder / "int.onnx", model.bundle, rows), expected)


def build_for(model, folder, target, cc=None):
    bundle = model.bundle.with_manifest(name=model.manifest.name or "model")
    c.write_sources(bundle, folder)
    return Build(bundle, folder, TARGETS[target], cc)


def assert_c_agrees(model, folder, rows, target, cc=None):
    assert_same(
        bench.results(build_for(model, folder, target, cc), rows),
        reference.run(model.bundle.program, rows),
    )


def interpret(interpreter, data, rows):
    """The results of the C interpreter on a .skm file."""
    stream = len(data).to_bytes(4, "little") + data + rows.tobytes()
    done = subprocess.run([interpreter, "rows"], input=stream, capture_output=True, check=True)
    words = np.frombuffer(done.stdout, np.int32).reshape(len(rows), -1)
    return reference.Result(words[:, 2:].view(np.float32), words[:, 0], words[:, 1])


def with_layers(program, changes):
    """The program with other operations in these nodes, proved again."""
    builder = ProgramBuilder(program.n_columns, program.input)
    values = {program.input_node.output: builder.input}
    for node in program.layers:
        inputs = [values[each] for each in node.inputs]
        values[node.output] = builder.add(changes.get(node, node.op), *inputs)
    last = values[program.output_node.input]
    built = builder.finish(program.output, last, program.score, program.golden)
    return replace(built, schema=program.schema)
