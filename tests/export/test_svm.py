"""Support vector machines with several classes, which vote pair by pair."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from sklearn import datasets
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC, NuSVC

import stationkit
from stationkit.runtime import reference, skm
from stationkit.runtime.ops.kernel_sum import KernelSum
from stationkit.runtime.records import UnsoundError
from tests import support
from tests.support import assert_faithful, classes, fit

X, Y = support.table(160, 3)
FRESH = support.table(1000, 3, seed=1)[0]
FOUR = classes(Y, ["e", "gamma", "mu", "pi"])
KERNELS = ["rbf", "linear", "poly", "sigmoid"]


def scaled(estimator):
    return make_pipeline(StandardScaler(), estimator)


def assert_as_the_original(model, estimator, rows):
    """A label may differ only where a pair's score is within its error of zero."""
    expected = estimator.decision_function(rows)
    assert_faithful(model, expected, rows)
    is_clear = np.ones(len(rows), bool)
    if model.manifest.task.votes == "by pair":
        is_clear = (np.abs(expected) > 0.01 * expected.std(axis=0)).all(axis=1)
    assert is_clear.mean() > 0.5
    assert np.array_equal(model.predict(rows)[is_clear], estimator.predict(rows)[is_clear])


@pytest.mark.parametrize("shape", ["ovr", "ovo"])
@pytest.mark.parametrize("kernel", KERNELS)
def test_every_kernel_gives_the_decisions_and_the_labels(kernel, shape):
    estimator = fit(scaled(SVC(kernel=kernel, decision_function_shape=shape)), X, FOUR)
    assert_as_the_original(stationkit.compile(estimator, X), estimator, FRESH)


def test_a_machine_fitted_to_a_sparse_matrix():
    estimator = fit(SVC(), sparse.csr_matrix(X), FOUR)
    assert_as_the_original(stationkit.compile(estimator, X), estimator, FRESH)


@pytest.mark.parametrize("y", [Y > 0, FOUR], ids=["two", "four"])
def test_a_polynomial_of_the_first_degree(y):
    estimator = fit(scaled(SVC(kernel="poly", degree=1, coef0=2, gamma=0.3)), X, y)
    assert_faithful(
        stationkit.compile(estimator, X), support.original_outputs(estimator, FRESH), FRESH
    )


@pytest.mark.parametrize("options", [{}, {"break_ties": True}, {"decision_function_shape": "ovo"}])
def test_tied_votes_go_where_the_original_sends_them(options):
    noise = np.random.default_rng(0).integers(4, size=len(X))
    estimator = fit(scaled(NuSVC(nu=0.7, **options)), X, noise)
    plain = fit(scaled(NuSVC(nu=0.7)), X, noise)
    tied = FRESH[plain.predict(FRESH) != plain.decision_function(FRESH).argmax(axis=1)]
    assert len(tied) > 10
    assert_as_the_original(stationkit.compile(estimator, X), estimator, tied)


def test_the_pairs_share_each_vector_and_name_their_outputs():
    estimator = fit(scaled(SVC(decision_function_shape="ovo")), X, classes(Y, [3, 5, 7]))
    names = [output.name for output in stationkit.compile(estimator, X).manifest.outputs]
    assert names == ["decision_3_vs_5", "decision_3_vs_7", "decision_5_vs_7"]
    machine = estimator[-1].set_params(decision_function_shape="ovr")
    (node,) = stationkit.compile(estimator, X).bundle.program.find(KernelSum)
    assert node.op.n_vectors == len(machine.support_vectors_)
    assert len(node.op.coefficients) == np.count_nonzero(machine.dual_coef_)


def test_probabilities_by_libsvm_are_refused_with_the_way_out():
    estimator = fit(SVC(probability=True), X, FOUR)
    with pytest.raises(stationkit.StationkitError, match=r"4 classes.*CalibratedClassifierCV\(SVC"):
        stationkit.compile(estimator, X)


@pytest.mark.slow
def test_votes_that_new_rows_would_change_are_refused_with_the_way_out():
    """The rows that it is checked on happen to show no changed vote, and 1 in 10,000 others do."""
    rows, y = support.table(2100, 5)
    y = classes(y + np.random.default_rng(0).normal(0, 0.7, len(y)), range(4))
    estimator = fit(scaled(SVC(kernel="poly")), rows, y)
    with pytest.raises(stationkit.StationkitError, match=r"count votes.*shape='ovo'"):
        stationkit.compile(estimator, rows[:200])
    estimator[-1].set_params(decision_function_shape="ovo")
    assert_as_the_original(stationkit.compile(estimator, rows), estimator, rows)


def test_the_terms_of_several_sums_are_proved():
    program = stationkit.compile(fit(scaled(SVC()), X, FOUR), X).bundle.program
    (node,) = program.find(KernelSum)
    op = node.op
    for damaged in (replace(op, outputs=op.outputs + 1), replace(op, n_terms=op.n_terms + 1)):
        with pytest.raises(UnsoundError, match="a kernel sum's terms"):
            support.with_layers(program, {node: damaged})


@pytest.mark.slow
@pytest.mark.parametrize("optimize", ["speed", "size"])
@pytest.mark.parametrize("shape", ["ovr", "ovo"])
def test_every_back_end_gives_the_same_bits(shape, optimize, tmp_path, interpreter):
    estimator = fit(scaled(SVC(decision_function_shape=shape)), X, classes(Y, range(6)))
    model = stationkit.compile(estimator, X, optimize=optimize)
    rows, program = support.hostile_rows(model, 100), model.bundle.program
    support.assert_native_and_onnx_agree(model, tmp_path, rows)
    interpreted = support.interpret(interpreter, skm.dumps(program), rows)
    support.assert_same(interpreted, reference.run(program, rows))
    for target in ("cortex-m0plus", "cortex-m4", "ppc403"):
        support.assert_c_agrees(model, tmp_path, rows, target)


@pytest.mark.slow
@pytest.mark.parametrize("scales", [False, True])
@pytest.mark.parametrize("name", ["iris", "wine", "digits"])
def test_the_usual_data_sets_verify_on_a_device(name, scales, tmp_path, cli):
    rows, y = getattr(datasets, f"load_{name}")(return_X_y=True)
    seen, fresh, y, _ = train_test_split(rows, y, random_state=0)
    estimator = fit(scaled(SVC()) if scales else SVC(), seen, y)
    stationkit.compile(estimator, seen).save(tmp_path / name)
    cli("verify", tmp_path / name, "--target", "cortex-m4")
    model = stationkit.load(tmp_path / name)
    assert_as_the_original(model, estimator, fresh[model.run(fresh)[1] == 0])
    assert "most votes" in (tmp_path / name / "c" / f"{name}.h").read_text()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_random_options_are_right_or_refused(seed):
    rng = np.random.default_rng(seed)
    shape, breaks_ties = [("ovr", False), ("ovr", True), ("ovo", False)][rng.integers(3)]
    kind, strength = (SVC, {"C": 10 ** rng.uniform(-1, 1.5)}) if seed % 3 else (NuSVC, {"nu": 0.4})
    machine = kind(
        kernel=rng.choice(KERNELS),
        degree=int(rng.integers(1, 4)),
        coef0=rng.choice([0.0, 1.0]),
        gamma=10 ** rng.uniform(-1.5, 0),
        class_weight=rng.choice([None, "balanced"]),
        decision_function_shape=shape,
        break_ties=breaks_ties,
        **strength,
    )
    estimator = fit(scaled(machine), X, classes(Y, rng.permutation(rng.integers(3, 7)) * 2))
    try:
        model = stationkit.compile(estimator, X)
    except stationkit.StationkitError as error:
        assert "count votes" in str(error) and machine.kernel != "linear"
    else:
        assert_as_the_original(model, estimator, FRESH)
