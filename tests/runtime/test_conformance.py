"""Every operation through every back end, with equality demanded."""

import numpy as np
import pytest
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime import native, reference
from stationkit.runtime.ops import trees
from stationkit.runtime.ops.input import Encoding
from tests import support
from tests.support import assert_same, hostile_rows
from tests.zoo import NAMES, animal

# As wide as AVX-512 and as plain as on Arm; and it stops at undefined behaviour.
PORTABLE = "baseline -DPORTABLE_LANES=16 -O1 -fsanitize=undefined -fsanitize-trap=undefined"


def test_the_zoo_uses_every_form_of_what_exports_make():
    programs = [animal(name).bundle.program for name in NAMES]
    layers = [node for each in programs for node in each.layers]
    wide = {node.op.kind_name() for node in layers if node.output.bounds.wide}
    assert wide >= {"dense", "kernel_sum"}
    assert {int(code) for each in programs for code in each.input.encoding} == set(Encoding)
    forests = [node.op for each in programs for node in each.find(trees.Trees)]
    assert {int(code) for forest in forests for code in forest.test} == set(trees.Test)
    assert any(each.output.is_exponential for each in programs)


@pytest.mark.parametrize("name", NAMES)
def test_native_and_onnx(name, tmp_path):
    support.assert_native_and_onnx_agree(animal(name), tmp_path, hostile_rows(animal(name), 2000))


@pytest.mark.parametrize("name", NAMES)
def test_every_instruction_set_and_batch_size(name):
    program, rows = animal(name).bundle.program, hostile_rows(animal(name))[::-1].copy()
    for instruction_set in (*native.instruction_sets(), PORTABLE):
        engine = native.Engine(program, instruction_set)
        for count in (0, 1, 2, 5, 9, 33, 129, len(rows)):
            part = rows[len(rows) - count :]
            assert_same(engine.run(part), reference.run(program, part))
    with np.errstate(invalid="ignore"):
        assert_same(engine.run(rows.astype(np.float64)), reference.run(program, rows))
    for ours, theirs in zip(
        engine.trace(rows[-1]), reference.trace(program, rows[-1:])[0].values(), strict=True
    ):
        assert ours.tolist() == theirs[0].tolist()


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("name", NAMES)
def test_c_on_every_target(name, target, tmp_path):
    support.assert_c_agrees(animal(name), tmp_path, hostile_rows(animal(name)), target)


@pytest.mark.parametrize(
    ("name", "optimize"), [(name, "size") for name in NAMES] + [("relu", "balanced")]
)
def test_other_styles(name, optimize, tmp_path):
    model, target = animal(name, optimize), list(TARGETS)[1 + NAMES.index(name) % 5]
    support.assert_c_agrees(model, tmp_path, hostile_rows(model), target)


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_c_and_interpreter_under_sanitizers(name, tmp_path, sanitized, interpreter):
    model, rows = animal(name), hostile_rows(animal(name))
    support.assert_c_agrees(model, tmp_path, rows, "host", cc=sanitized)
    interpreted = support.interpret(interpreter, model.bundle.skm, rows)
    assert_same(interpreted, reference.run(model.bundle.program, rows))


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
