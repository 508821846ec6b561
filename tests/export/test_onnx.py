"""ONNX files as other tools write them, and the float ONNX that a bundle holds."""

import numpy as np
import onnx
import onnxmltools
import pytest
import skl2onnx
import xgboost
from onnx import TensorProto, helper, numpy_helper
from onnxmltools.convert.common.data_types import FloatTensorType
from scipy import special
from sklearn import ensemble as e
from sklearn import linear_model as lm
from sklearn import preprocessing as pre
from sklearn import svm, tree
from sklearn.compose import TransformedTargetRegressor
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.sessions import last_output, session
from tests import support
from tests.support import classes, fit, original_outputs, table

X, Y = table()
X = X.astype(np.float32)
TWO, THREE = classes(Y, ["h", "g"]), classes(Y, [7, 3, 5])
NET = {"hidden_layer_sizes": (7, 4), "solver": "lbfgs", "max_iter": 40, "random_state": 0}
RNG = np.random.default_rng(0)
W1, B1, W2, B2 = (RNG.normal(size=shape).astype(np.float32) for shape in ((4, 6), 6, (6, 3), 3))
GAIN, SHIFT = 1 / X.std(axis=0), -X.mean(axis=0) / X.std(axis=0)
HIDDEN = (X * GAIN + SHIFT).astype(float) @ W1 + B1


def scaled(*steps):
    return make_pipeline(pre.StandardScaler(), *steps)


@pytest.mark.parametrize(
    ("estimator", "y"),
    [
        (scaled(MLPRegressor(**NET)), Y),
        (scaled(MLPClassifier(activation="tanh", **NET)), TWO),
        (scaled(PCA(3), MLPClassifier(**NET)), THREE),
        (scaled(PCA(3, whiten=True), lm.Ridge()), Y),
        (make_pipeline(SimpleImputer(), pre.MinMaxScaler(clip=True), lm.Ridge()), Y),
        (scaled(lm.PoissonRegressor()), np.exp(Y)),
        (scaled(lm.LogisticRegression()), TWO),
        (scaled(lm.LogisticRegression()), THREE),
        (svm.LinearSVC(), TWO),
        (svm.LinearSVC(), THREE),
        (scaled(svm.SVR()), Y),
        (scaled(svm.SVR(kernel="poly")), Y),
        (scaled(svm.SVC()), TWO),
        (scaled(svm.SVC(probability=True, random_state=0)), TWO),
        (tree.DecisionTreeRegressor(max_depth=6), Y),
        (e.RandomForestRegressor(4, max_depth=5), np.c_[Y, Y**2]),
        (e.RandomForestClassifier(5, max_depth=5), TWO),
        (e.RandomForestClassifier(5, max_depth=5), THREE),
        (e.GradientBoostingRegressor(n_estimators=6), Y),
        (e.GradientBoostingClassifier(n_estimators=6), TWO),
        (e.GradientBoostingClassifier(n_estimators=6), THREE),
    ],
)
def test_as_skl2onnx_writes_them(estimator, y, tmp_path):
    onnx.save(skl2onnx.to_onnx(fit(estimator, X, y), X[:1]), tmp_path / "model.onnx")
    model = stationkit.compile(tmp_path / "model.onnx", X)
    support.assert_faithful(model, original_outputs(estimator, X), X)
    if y.dtype.kind != "f":
        assert (model.predict(X) == estimator.predict(X)).mean() >= 0.995
    assert model.manifest.float_onnx_left_out is None


def test_trees_behind_a_scaler_branch_as_the_file_does():
    counts = X.round()
    file = skl2onnx.to_onnx(fit(scaled(e.RandomForestRegressor(5)), counts, Y), counts[:1])
    support.assert_same_branches(
        stationkit.compile(file, counts),
        last_output(session(file.SerializeToString()), counts),
        counts,
    )


@pytest.mark.parametrize("y", [Y, (Y > 0.5).astype(int), classes(Y, range(3))])
def test_as_onnxmltools_writes_them(y):
    gaps = np.where(RNG.random(X.shape) < 0.1, np.nan, X).astype(np.float32)
    wrapper = (xgboost.XGBRegressor if y.dtype.kind == "f" else xgboost.XGBClassifier)(
        n_estimators=6
    ).fit(gaps, y)
    file = onnxmltools.convert_xgboost(wrapper, initial_types=[("x", FloatTensorType([None, 4]))])
    support.assert_same_branches(
        stationkit.compile(file, gaps), last_output(session(file.SerializeToString()), gaps), gaps
    )


def network(nodes, opset=17, batch="rows", **constants):
    """Scaling as Mul and Add, and a first layer, before these nodes. They lead from h to y."""
    broadcast = {"broadcast": 1} if opset < 7 else {}
    first = [
        ("Mul", "x gain", "g", broadcast),
        ("Add", "g shift", "s", broadcast),
        ("Gemm", "s w1 b1", "h", {"transB": 1} | broadcast),
    ]
    constants |= {"gain": GAIN, "shift": SHIFT, "w1": W1.T, "b1": B1, "w2": W2, "b2": B2}
    graph = helper.make_graph(
        [
            helper.make_node(kind, inputs.split(), [output], **options)
            for kind, inputs, output, options in first + nodes
        ],
        "network",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [batch, 4])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [batch, None])],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=8)


LAST = [("MatMul", "a w2", "m", {}), ("Add", "m b2", "y", {})]


@pytest.mark.parametrize(
    ("kind", "options", "function"),
    [
        ("Relu", {}, lambda h: np.maximum(h, 0)),
        ("LeakyRelu", {"alpha": 0.2}, lambda h: np.maximum(h, 0.2 * h)),
        ("Elu", {}, lambda h: np.where(h > 0, h, np.expm1(h))),
        ("Softplus", {}, lambda h: np.logaddexp(h, 0)),
        ("Gelu", {}, lambda h: h * special.ndtr(h)),
        ("Clip", {"min": 0.0, "max": 6.0}, lambda h: h.clip(0, 6)),
    ],
)
def test_activations(kind, options, function, tmp_path):
    model = stationkit.compile(
        network([(kind, "h", "a", options), *LAST], 20 if kind == "Gelu" else 10), X
    )
    support.assert_faithful(model, function(HIDDEN) @ W2 + B2, X)
    support.assert_native_and_onnx_agree(model, tmp_path, support.hostile_rows(model))
    support.assert_c_agrees(model, tmp_path, support.hostile_rows(model), "cortex-m4")


@pytest.mark.parametrize(("opset", "batch"), [(6, 1), (9, 1), (10, 789_444), (13, 32)])
def test_old_opsets_and_fixed_batches(opset, batch):
    nodes = [
        ("Reshape", "h shape", "r", {}),
        ("Tanh", "r", "a", {}),
        ("Gemm", "a w2 b2", "y", {"broadcast": 1} if opset < 7 else {}),
    ]
    model = stationkit.compile(network(nodes, opset, batch, shape=np.array([batch, 6])), X)
    support.assert_faithful(model, np.tanh(HIDDEN) @ W2 + B2, X)


@pytest.mark.parametrize(
    ("nodes", "function"),
    [
        (LAST, lambda a: a @ W2 + B2),
        ([("Mul", "a b1", "y", {})], lambda a: a * B1),
        ([("Tanh", "a", "y", {})], np.tanh),
        ([("Gather", "a second", "y", {"axis": 1})], lambda a: a[:, [1]]),
    ],
)
def test_what_follows_a_softmax_gives_values(nodes, function):
    file = network([("Softmax", "h", "a", {}), *nodes], second=np.array([1]))
    model = stationkit.compile(file, X)
    support.assert_faithful(model, function(special.softmax(HIDDEN, axis=1)), X)
    assert np.array_equal(model.predict(X), model.run(X)[0].squeeze())


@pytest.mark.parametrize(
    "estimator", [lm.Ridge(), scaled(MLPRegressor(**NET)), tree.DecisionTreeRegressor(max_depth=4)]
)
def test_integer_inputs(estimator):
    counts = (X * GAIN * 20).astype(np.int64)
    file = skl2onnx.to_onnx(fit(estimator, counts, Y), counts[:1])
    model = stationkit.compile(file, counts)
    support.assert_faithful(model, original_outputs(estimator, counts), counts)


def test_a_layer_after_a_softmax_of_two():
    nodes = [("MatMul", "h two", "t", {}), ("Softmax", "t", "a", {}), ("Tanh", "a", "y", {})]
    model = stationkit.compile(network(nodes, two=W2[:, :2]), X)
    support.assert_faithful(model, np.tanh(special.softmax(HIDDEN @ W2[:, :2], axis=1)), X)


def test_integer_arithmetic_is_refused():
    file = network([("Relu", "h", "y", {})], three=np.array(3))
    file.graph.input[0].CopyFrom(helper.make_tensor_value_info("n", TensorProto.INT64, [None, 4]))
    file.graph.node.insert(0, helper.make_node("Cast", ["third"], ["x"], to=TensorProto.FLOAT))
    file.graph.node.insert(0, helper.make_node("Div", ["n", "three"], ["third"]))
    with pytest.raises(stationkit.StationkitError, match="computes in integers"):
        stationkit.compile(file, X.round())


def test_wrapped_batch_normalisation_and_log_softmax():
    scale, bias, mean, variance = RNG.uniform(0.5, 2, (4, 6)).astype(np.float32)
    nodes = [
        ("Unsqueeze", "h", "u", {"axes": [1]}),
        ("Transpose", "u", "t", {"perm": [0, 2, 1]}),
        ("BatchNormalization", "t scale bias mean variance", "n", {"momentum": 0.9}),
        ("Squeeze", "n", "q", {"axes": [2]}),
        ("Relu", "q", "a", {}),
        ("Gemm", "a w2 b2", "z", {}),
        ("LogSoftmax", "z", "y", {"axis": 1}),
    ]
    model = stationkit.compile(
        network(nodes, 9, scale=scale, bias=bias, mean=mean, variance=variance), X
    )
    expected = special.softmax(
        np.maximum((HIDDEN - mean) / np.sqrt(variance + 1e-5) * scale + bias, 0) @ W2 + B2, axis=1
    )
    support.assert_faithful(model, expected, X)
    assert (model.predict(X) == expected.argmax(axis=1)).mean() > 0.995


@pytest.mark.parametrize(
    ("nodes", "named"),
    [
        ([("Sin", "h", "y", {})], "operator Sin"),
        ([("MatMul", "h h", "y", {})], "MatMul of two branches"),
        ([("RandomNormalLike", "b1", "r", {}), ("Add", "h r", "y", {})], "RandomNormalLike"),
        ([("Div", "b1 h", "y", {})], "Div"),
        ([("Tanh", "h", "a", {}), ("Log", "a", "y", {"name": "late"})], "Log of node 'late'"),
        ([("Sin", "h", "y", {"name": "wave"})], "Sin .in node 'wave'"),
        ([("Relu", "nowhere", "y", {})], "damaged"),
    ],
)
def test_other_graphs_are_refused(nodes, named):
    with pytest.raises(stationkit.StationkitError, match=named):
        stationkit.compile(network(nodes), X)


@pytest.mark.parametrize(("opset", "axis"), [(17, 0), (11, 0)])
def test_a_softmax_across_rows_is_refused_by_name(opset, axis):
    nodes = [("Reshape", "h shape", "r", {}), ("Softmax", "r", "y", {"axis": axis, "name": "soft"})]
    with pytest.raises(stationkit.StationkitError, match=f"'soft'.*Softmax along axis {axis} "):
        stationkit.compile(network(nodes, opset, shape=np.array([-1, 2, 3])), X)


def test_an_old_softmax_takes_the_later_axes_with_it():
    nodes = [("Reshape", "h shape", "r", {}), ("Softmax", "r", "y", {"axis": 1})]
    model = stationkit.compile(network(nodes, 11, shape=np.array([-1, 2, 3])), X)
    support.assert_faithful(model, special.softmax(HIDDEN, axis=1), X)


@pytest.mark.parametrize("opset", [10, 17, 19])
def test_quantised_weights(opset):
    codes = RNG.integers(-127, 128, (6, 3)).astype(np.int8)
    nodes = [("DequantizeLinear", "codes step zero", "w", {}), ("MatMul", "h w", "y", {})]
    file = network(nodes, opset, codes=codes, step=np.float32(0.01), zero=np.int8(3))
    support.assert_faithful(stationkit.compile(file, X), HIDDEN @ (codes - 3.0) * 0.01, X)


def test_products_of_tensors_with_several_axes():
    left, right = RNG.normal(size=(4, 3)), RNG.normal(size=(2, 5))
    nodes = [
        ("Reshape", "h shape", "r", {}),
        ("Transpose", "r", "t", {"perm": [0, 2, 1]}),
        ("MatMul", "left t", "l", {}),
        ("MatMul", "l right", "m", {}),
        ("Flatten", "m", "f", {}),
        ("Concat", "f h f", "y", {"axis": 1}),
    ]
    file = network(
        nodes, shape=np.array([-1, 2, 3]), left=np.float32(left), right=np.float32(right)
    )
    product = (left @ HIDDEN.reshape(-1, 2, 3).transpose(0, 2, 1) @ right).reshape(len(X), -1)
    support.assert_faithful(stationkit.compile(file, X), np.c_[product, HIDDEN, product], X)


def test_a_wide_layer_is_read_without_a_square_matrix():
    width = 4096
    up, down = np.float32(RNG.normal(size=(6, width))), np.float32(RNG.normal(size=(width, 1)))
    nodes = [
        ("MatMul", "h up", "u", {}),
        ("BatchNormalization", "u ones ones ones ones", "n", {"epsilon": 0.0}),
        ("Relu", "n", "a", {}),
        ("Reshape", "a shape", "r", {}),
        ("Mul", "r ones", "m", {}),
        ("MatMul", "m down", "y", {}),
    ]
    ones = np.ones(width, np.float32)
    file = network(nodes, up=up, down=down, ones=ones, shape=np.array([-1, width]))
    fitted = fitted_inputs(file)
    graph, peak_bytes = support.with_peak_bytes(lambda: import_model(file, fitted, X, None).graph)
    assert peak_bytes < width**2
    assert support.error(graph.evaluate(X), np.maximum(HIDDEN @ up, 0) @ down) < 1e-5


@pytest.mark.parametrize(
    ("estimator", "y"),
    [
        (scaled(MLPClassifier(**NET)), TWO),
        (e.RandomForestClassifier(3), TWO),
        (svm.LinearSVC(), TWO),
        (scaled(svm.SVC()), TWO),
        (xgboost.XGBRegressor(n_estimators=4), Y),
    ],
)
def test_the_float_model_is_the_original(estimator, y):
    model = stationkit.compile(fit(estimator, X, y), X)
    expected = original_outputs(estimator, X)
    assert support.error(last_output(session(model.bundle.float_onnx), X), expected) < 1e-4


def test_a_converter_that_is_wrong_is_left_out_with_the_reason(tmp_path):
    estimator = fit(e.HistGradientBoostingRegressor(loss="poisson", max_iter=5), X, np.exp(Y))
    model = stationkit.compile(estimator, X)
    model.save(tmp_path / "m")
    assert "converter" in model.manifest.float_onnx_left_out
    assert [path.name for path in (tmp_path / "m").glob("*.onnx")] == ["m.int.onnx"]


@pytest.mark.parametrize(
    "undo", [{"transformer": StandardScaler()}, {"func": np.log1p, "inverse_func": np.expm1}]
)
def test_the_float_model_undoes_a_transformed_target(undo):
    X, y = support.table()
    targets = np.exp(np.c_[y, X[:, 0]] / 3)
    estimator = TransformedTargetRegressor(make_pipeline(StandardScaler(), Ridge()), **undo)
    model = stationkit.compile(estimator.fit(X, targets), X)
    outputs = last_output(session(model.bundle.float_onnx), X)
    assert support.error(outputs, estimator.predict(X)) < 1e-4


def staircase(mode, cuts, input_type, as_doubles):
    """A stump for each cut, so that the output counts the cuts that send a value right."""
    n = len(cuts)
    numbers = {
        "nodes_values": np.c_[cuts, np.zeros((n, 2))].ravel(),
        "target_weights": np.tile([0.0, 1.0], n),
    }
    if as_doubles:
        numbers = {f"{key}_as_tensor": numpy_helper.from_array(own) for key, own in numbers.items()}
    node = helper.make_node(
        "TreeEnsembleRegressor", ["x"], ["y"], domain="ai.onnx.ml", n_targets=1,
        nodes_treeids=np.repeat(range(n), 3), nodes_nodeids=[0, 1, 2] * n,
        nodes_featureids=[0] * 3 * n, nodes_modes=[mode, "LEAF", "LEAF"] * n,
        nodes_truenodeids=[1, 0, 0] * n, nodes_falsenodeids=[2, 0, 0] * n,
        target_treeids=np.repeat(range(n), 2), target_nodeids=[1, 2] * n, target_ids=[0] * 2 * n,
        **numbers,
    )  # fmt: skip
    inputs = [helper.make_tensor_value_info("x", input_type, [None, 1])]
    outputs = [helper.make_tensor_value_info("y", TensorProto.FLOAT, [None, 1])]
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", 3)]
    graph = helper.make_graph([node], "stairs", inputs, outputs)
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


@pytest.mark.parametrize("mode", ["BRANCH_LT", "BRANCH_LEQ"])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("input_type", "as_doubles"),
    [(TensorProto.FLOAT, False), (TensorProto.DOUBLE, False), (TensorProto.DOUBLE, True)],
)
def test_values_on_and_beside_a_cut(mode, dtype, input_type, as_doubles):
    cuts = np.array([-0.3, 0, 0.1, 0.5, 0.7, 1.1, 3])
    file = staircase(mode, cuts, input_type, as_doubles)
    beside = [np.nextafter(cuts.astype(np.float32), np.float32(end)) for end in (-9, 9)]
    rows = np.concatenate([cuts, *beside]).astype(dtype)[:, None]
    model = stationkit.compile(file, RNG.uniform(-1, 4, (200, 1)).astype(dtype))
    support.assert_same_branches(model, last_output(session(file.SerializeToString()), rows), rows)


def test_fractions_for_an_integer_input_are_refused():
    counts = X.astype(np.int64)
    file = skl2onnx.to_onnx(fit(lm.Ridge(), counts, Y), counts[:1])
    with pytest.raises(stationkit.StationkitError, match="takes integers"):
        stationkit.compile(file, X)


def test_the_reference_session_fuses_no_nodes():
    """Optimised, onnxruntime multiplies by quantised weights with inputs of 8 bits."""
    weights = RNG.integers(-127, 128, (64, 32)).astype(np.int8)
    constants = {"q": weights, "step": np.float32(0.01), "zero": np.int8(0)}
    graph = helper.make_graph(
        [
            helper.make_node("DequantizeLinear", list(constants), ["w"]),
            helper.make_node("MatMul", ["x", "w"], ["y"]),
        ],
        "weights",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [None, 64])],
        [helper.make_tensor_value_info("y", TensorProto.FLOAT, [None, 32])],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    file = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 19)], ir_version=9)
    rows = RNG.normal(size=(50, 64))
    outputs = last_output(session(file.SerializeToString()), rows)
    assert support.error(outputs, rows @ weights * 0.01) < 1e-5
