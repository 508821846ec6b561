"""Every operation through every back end, with equality demanded."""

import subprocess
from dataclasses import replace

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime import native, reference, skm
from stationkit.runtime import program as p
from stationkit.runtime.proof import prove
from tests import support
from tests.support import assert_same, hostile_rows
from tests.zoo import NAMES, animal

# As wide as AVX-512 and as plain as on Arm; and it stops at undefined behaviour.
PORTABLE = "baseline -DPORTABLE_LANES=16 -O1 -fsanitize=undefined -fsanitize-trap=undefined"


def with_sort(model):
    """Only some XGBoost releases sort their quantiles, so the step is added here."""
    program = model.bundle.program
    layers = (*program.layers, p.Sort(program.output.n_out))
    steps = (*model.manifest.steps, model.manifest.steps[-1])
    return stationkit.Model(
        replace(model.bundle, program=replace(program, layers=layers)).with_manifest(steps=steps)
    )


def subject(name, optimize="speed"):
    return with_sort(animal(name, optimize)) if name == "quantiles" else animal(name, optimize)


def test_the_zoo_uses_every_operation():
    programs = [subject(name).bundle.program for name in NAMES]
    layers = [pair for each in programs for pair in zip(each.layers, prove(each)[1:], strict=True)]
    assert {type(layer) for layer, _ in layers} == set(p.LAYER_KINDS)
    assert {type(layer) for layer, bounds in layers if bounds.wide} >= {p.Dense, p.KernelSum}
    assert {int(e) for each in programs for e in each.input.encoding} == set(p.Encoding)
    assert {int(t) for layer, _ in layers if isinstance(layer, p.Trees) for t in layer.test} == set(
        p.Test
    )
    assert any(len(each.output.exp2) for each in programs)


@pytest.mark.parametrize("name", NAMES)
def test_native_and_onnx(name, tmp_path):
    support.assert_native_and_onnx_agree(subject(name), tmp_path, hostile_rows(subject(name), 2000))


@pytest.mark.parametrize("name", NAMES)
def test_every_instruction_set_and_batch_size(name):
    program, rows = subject(name).bundle.program, hostile_rows(subject(name))[::-1].copy()
    for instruction_set in (*native.instruction_sets(), PORTABLE):
        engine = native.Engine(program, instruction_set)
        for count in (0, 1, 2, 5, 9, 33, 129, len(rows)):
            part = rows[len(rows) - count :]
            assert_same(engine.run(part), reference.run(program, part))
    with np.errstate(invalid="ignore"):
        assert_same(engine.run(rows.astype(np.float64)), reference.run(program, rows))
    for ours, theirs in zip(
        engine.trace(rows[-1]), reference.trace(program, rows[-1:])[0], strict=True
    ):
        assert ours.tolist() == theirs[0].tolist()


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("name", NAMES)
def test_c_on_every_target(name, target, tmp_path):
    support.assert_c_agrees(subject(name), tmp_path, hostile_rows(subject(name)), target)


@pytest.mark.parametrize(
    ("name", "optimize"), [(name, "size") for name in NAMES] + [("relu", "balanced")]
)
def test_other_styles(name, optimize, tmp_path):
    model, target = subject(name, optimize), list(TARGETS)[1 + NAMES.index(name) % 5]
    support.assert_c_agrees(model, tmp_path, hostile_rows(model), target)


@pytest.mark.parametrize("name", NAMES)
def test_c_and_interpreter_under_sanitizers(name, tmp_path, sanitized, interpreter):
    model, rows = subject(name), hostile_rows(subject(name))
    support.assert_c_agrees(model, tmp_path, rows, "host", cc=sanitized)
    data = skm.dumps(model.bundle.program)
    done = subprocess.run(
        [interpreter, "rows"],
        input=len(data).to_bytes(4, "little") + data + rows.tobytes(),
        capture_output=True,
        check=True,
    )
    words = np.frombuffer(done.stdout, np.int32).reshape(len(rows), -1)
    assert_same(
        reference.Result(words[:, 2:].view(np.float32), words[:, 0], words[:, 1]),
        reference.run(model.bundle.program, rows),
    )


@pytest.mark.parametrize("seed", range(12))
def test_random_networks(seed, tmp_path):
    rng = np.random.default_rng(seed)
    X, y = support.table(400, int(rng.integers(2, 20)), seed)
    X = (X * 10.0 ** rng.integers(-6, 7, X.shape[1])).astype([np.float32, np.float64][seed % 2])
    sizes, n_classes = tuple(rng.integers(1, 24, rng.integers(1, 5)).tolist()), seed % 4
    activation = ["relu", "tanh", "logistic", "relu", "identity"][seed % 5]
    network = (MLPClassifier if n_classes > 1 else MLPRegressor)(
        hidden_layer_sizes=sizes,
        activation=activation,
        solver="lbfgs",
        max_iter=25,
        random_state=seed,
    )
    model = support.compiled(
        make_pipeline(StandardScaler(), network),
        X,
        support.classes(y, range(n_classes)) if n_classes > 1 else y,
    )
    rows = hostile_rows(model, seed=seed)
    support.assert_native_and_onnx_agree(model, tmp_path, rows)
    support.assert_c_agrees(model, tmp_path, rows, ["cortex-m4", "cortex-m0plus"][seed % 3 == 0])
