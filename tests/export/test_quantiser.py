"""The guarantees that the quantiser gives, each checked from outside."""

import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from sklearn import linear_model, svm
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.neural_network import MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, StandardScaler

import stationkit
from stationkit.export.domain import Domain, Rows
from stationkit.export.graph import FloatGraph
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.kernel_sum import KernelSum
from stationkit.export.passes.lower import lower
from stationkit.export.passes.neurons import retire_neurons, sum_ranges
from stationkit.export.passes.search import WIDE
from stationkit.export.passes.simplify import simplify
from stationkit.export.quantise.rules import Calibration
from stationkit.runtime import reference
from stationkit.runtime.bundle import file_hashes
from stationkit.runtime.records import UnsoundError
from tests import support
from tests.support import fit, table
from tests.zoo import NAMES, animal

X, Y = table(1500)
THREE_COLUMNS = Features(tuple(map(Feature, range(3))))


def network(sizes):
    return make_pipeline(
        StandardScaler(), MLPRegressor(hidden_layer_sizes=sizes, max_iter=60, random_state=0)
    )


@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize(
    "estimator",
    [network((60,)), network((12,) * 8), make_pipeline(StandardScaler(), svm.SVR(C=10))],
)
def test_faithful_across_the_whole_accepted_range(estimator, optimize):
    model = stationkit.compile(fit(estimator, X[:700], Y[:700]), X, optimize=optimize)
    low, high = X.min(axis=0) - np.ptp(X, axis=0), X.max(axis=0) + np.ptp(X, axis=0)
    rng = np.random.default_rng(99)
    rows = np.r_[
        rng.uniform(low, high, (20_000, 4)), np.where(rng.random((64, 4)) < 0.5, low, high)
    ]
    support.assert_faithful(model, estimator.predict(rows)[:, None], rows)


def test_beyond_the_range_is_flagged_and_named():
    model, row = stationkit.compile(fit(network((5,)), X, Y), X), X[:1].copy()
    row[0, 2] = X[:, 2].max() + 1.01 * np.ptp(X[:, 2])
    outputs, status = model.run(row)
    assert status.tolist() == [3] and np.isnan(outputs).all()
    with pytest.raises(stationkit.StationkitError, match=r"row 1: x2 is .*outside the accepted"):
        model.predict(np.r_[X[:1], row])


def test_a_heavy_tail_before_a_logarithm():
    rows = np.random.default_rng(0).lognormal(0, 3, (2000, 2))
    estimator = fit(
        make_pipeline(FunctionTransformer(np.log), linear_model.Ridge()),
        rows,
        np.log(rows) @ [1, -2],
    )
    model, logs = stationkit.compile(estimator, rows), np.log(rows)
    far = np.exp([logs.min(axis=0) - np.ptp(logs, axis=0), logs.max(axis=0) + np.ptp(logs, axis=0)])
    assert model.predict(np.r_[rows, far]) == pytest.approx(
        estimator.predict(np.r_[rows, far]), abs=0.01
    )
    assert model.run([[0, 1], [1, -1]])[1].tolist() == [1, 2]


def test_an_exponential_beyond_a_float_is_flagged():
    estimator = linear_model.PoissonRegressor().fit(X[:, :1], np.exp(X[:, 0]))
    estimator.coef_[:] = 12
    outputs, status = stationkit.compile(estimator, X[:, :1]).run([[1.0], [8.0]])
    assert status.tolist() == [0, -1] and np.isnan(outputs[1])
    assert outputs[0] == pytest.approx(estimator.predict([[1.0]]), rel=1e-3)


def test_a_tighter_tolerance_widens_and_an_impossible_one_fails():
    estimator = fit(network((8,)), X, Y)
    tight = stationkit.compile(estimator, X, tolerance=3e-6)
    assert support.error(tight.run(X)[0], estimator.predict(X)[:, None]) < 3e-6
    with pytest.raises(stationkit.StationkitError, match="tolerance"):
        stationkit.compile(estimator, X, tolerance=1e-10)


def test_size_is_smaller():
    estimator = fit(network((60, 30)), X, Y)
    speed, size = (
        len(stationkit.compile(estimator, X, optimize=each).bundle.skm)
        for each in ("speed", "size")
    )
    assert size < 0.8 * speed


@pytest.mark.parametrize("name", NAMES)
def test_no_value_leaves_its_proved_bounds(name):
    program = animal(name).bundle.program
    values, _ = reference.trace(program, support.hostile_rows(animal(name), 3000))
    for value in program.integers.values():
        assert (values[value.name] >= value.bounds.low).all()
        assert (values[value.name] <= value.bounds.high).all()


def test_the_proof_sees_an_overflow():
    network, forest = (animal(name).bundle.program for name in ("relu", "keys"))
    last = network.layers[-1]
    near_the_top = replace(last.op, bias=np.full(2, 2**31 - 1, np.int32), shift=0)
    assert support.with_layers(network, {last: near_the_top}).layers[-1].output.bounds.wide
    trees = forest.layers[0]
    with pytest.raises(UnsoundError, match="32 bits"):
        support.with_layers(
            forest, {trees: replace(trees.op, bias=np.full(3, 2**31 - 1, np.int32))}
        )


def test_only_neurons_that_provably_do_not_matter_are_retired():
    rng, box = np.random.default_rng(0), Domain(-np.ones(3), np.ones(3))
    dead_then_always_on = np.r_[np.full(5, -20.0), np.full(6, 20.0), rng.normal(size=8)]
    layers = (
        Dense(rng.normal(size=(19, 3)), dead_then_always_on),
        Activation("relu"),
        Dense(rng.normal(size=(2, 19)), np.zeros(2)),
    )
    graph = simplify(FloatGraph.chain(3, [THREE_COLUMNS, *layers]))
    fewer, rows = retire_neurons(graph, box), rng.uniform(-1, 1, (5000, 3))
    assert fewer.find(Dense)[0].output.size <= 10
    assert fewer.evaluate(rows) == pytest.approx(graph.evaluate(rows))
    low, high = sum_ranges(graph, box)[graph.result]
    assert (graph.evaluate(rows) >= low).all() and (graph.evaluate(rows) <= high).all()


@pytest.mark.slow
def test_two_processes_write_the_same_bytes(tmp_path):
    script = (
        "import sys; from tests.zoo import animal\nfor n in ('sigmoid', 'ranks', 'kernel', "
        "'front'): animal(n).save(f'{sys.argv[1]}/{n}')"
    )
    for seed in "12":
        environment = os.environ | {
            "PYTHONHASHSEED": seed,
            "OMP_NUM_THREADS": seed,
            "OPENBLAS_NUM_THREADS": seed,
            "PYTHONPATH": ".",
        }
        subprocess.run([sys.executable, "-c", script, tmp_path / seed], env=environment, check=True)
    assert file_hashes(tmp_path / "1") == file_hashes(tmp_path / "2")


def test_a_kernel_sum_of_many_vectors_is_taken_whole():
    rng = np.random.default_rng(0)
    vectors, weights, x = (
        rng.normal(size=(9000, 3)),
        rng.normal(size=9000),
        rng.normal(size=(70, 3)),
    )
    expected = rbf_kernel(x, vectors, 0.3) @ weights + 2
    assert KernelSum("rbf", vectors, weights, 2.0, 0.3).apply(x)[:, 0] == pytest.approx(expected)


def test_the_many_cancelling_terms_of_a_large_svr_leave_bits_for_the_rest():
    rng, n_pairs = np.random.default_rng(0), 30_000
    pairs, free = rng.normal(size=(n_pairs, 3)), rng.normal(size=(1000, 3))
    weights = np.r_[np.repeat([60.0, -60.0], n_pairs), rng.uniform(-60, 60, len(free))]
    machine = KernelSum("rbf", np.r_[pairs, pairs, free], weights, 0.0, np.log(2))
    graph = simplify(FloatGraph.chain(3, [THREE_COLUMNS, machine]))
    x = rng.normal(size=(40, 3)).astype(np.float32)
    rows, box = Rows(x[:20], x[20:], np.arange(20)), Domain(np.full(3, -8.0), np.full(3, 8.0))
    calibration = Calibration(graph, box, rows, rules=None, small=False)
    lowered = lower(calibration, dict.fromkeys(graph.nodes, WIDE[-1]), is_scored=False)
    y = lowered.signals["kernel_sum2"]
    assert y.step == 2.0**-10
    assert y.real == pytest.approx(machine.apply(x.astype(float)), abs=2 * y.step[0])
