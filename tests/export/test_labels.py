"""A program gives the original's labels, or the model is refused."""

import numpy as np
import pytest
import skl2onnx
from onnx import TensorProto, helper, numpy_helper
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression, SGDClassifier

import stationkit
from stationkit.export.sessions import session
from tests.support import classes, fit, table

RNG = np.random.default_rng(0)
X = RNG.normal(size=(500, 4)).astype(np.float32)
CONSTANTS = {
    "w": RNG.normal(size=(4, 3)).astype(np.float32),
    "prior": np.float32([0, 1, -1]),
    "slight": np.float32([0, 1e-5, 0]),
    "half": np.float32(0.5),
    "second": np.array([1]),
    "turn": np.array([2, 0, 1]),
    "names": np.array([30, 10, 20, 40]),
    "merged": np.array([0, 1, 1]),
}
SOFTMAX = ("Softmax", "z", "y", {})


def arg_max(scores, output="label", **options):
    return "ArgMax", scores, output, {"axis": 1, "keepdims": 0} | options


def network(nodes, outputs="label y"):
    """These nodes follow the logits z."""
    graph = helper.make_graph(
        [
            helper.make_node(kind, inputs.split(), [output], **options)
            for kind, inputs, output, options in [("MatMul", "x w", "z", {}), *nodes]
        ],
        "network",
        [helper.make_tensor_value_info("x", TensorProto.FLOAT, [None, 4])],
        [helper.make_empty_tensor_value_info(name) for name in outputs.split()],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in CONSTANTS.items()],
    )
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid("ai.onnx.ml", 3)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def zip_map(keys):
    return "ZipMap", "y", "map", {"domain": "ai.onnx.ml", "classlabels_int64s": keys}


@pytest.mark.parametrize(
    ("nodes", "outputs"),
    [
        ([SOFTMAX, arg_max("z")], "label y"),
        ([SOFTMAX, arg_max("y", axis=-1)], "label y"),
        ([SOFTMAX, arg_max("z")], "label z"),
        ([("Mul", "z half", "t", {}), ("Softmax", "t", "y", {}), arg_max("z")], "label y"),
        ([("LogSoftmax", "z", "y", {}), arg_max("z")], "label y"),
        ([("Neg", "z", "n", {}), arg_max("n")], "label"),
        ([SOFTMAX, arg_max("y"), zip_map([0, 1, 2])], "label map"),
        (
            [
                SOFTMAX,
                arg_max("y", "i"),
                ("Gather", "turn i", "j", {}),
                ("Gather", "names j", "label", {}),
            ],
            "label y",
        ),
    ],
)
def test_onnx_labels_are_the_files(nodes, outputs):
    file = network(nodes, outputs)
    expected = session(file.SerializeToString()).run(["label"], {"x": X})[0]
    assert np.array_equal(stationkit.compile(file, X).predict(X), expected)


@pytest.mark.parametrize(
    ("nodes", "outputs", "named"),
    [
        ([("Neg", "y", "n", {}), arg_max("n")], "label y", "ArgMax of other scores"),
        ([("Add", "z prior", "n", {}), arg_max("n")], "label y", "ArgMax of other scores"),
        ([("Add", "z slight", "n", {}), arg_max("n")], "label y", "ArgMax of other scores"),
        ([("Relu", "z", "n", {}), arg_max("n")], "label y", "ArgMax of other scores"),
        ([("Gather", "y turn", "t", {"axis": 1}), arg_max("z")], "label t", "other scores"),
        ([("Gather", "y second", "t", {"axis": 1}), arg_max("z")], "label t", "other scores"),
        ([arg_max("y", select_last_index=1)], "label y", "select_last_index"),
        ([arg_max("y", axis=0)], "label y", "axis 0"),
        ([arg_max("y", "i"), ("Gather", "merged i", "label", {})], "label y", "merges classes"),
        ([arg_max("y", "i"), ("Cast", "i", "label", {"to": 9})], "label y", "merges classes"),
        ([arg_max("y", "i"), ("Gather", "turn i", "label", {})], "i label y", "second set"),
        ([arg_max("y"), ("Neg", "z", "n", {}), arg_max("n", "last")], "label last y", "'last'"),
        ([arg_max("y"), zip_map([2, 1, 0])], "label map", "ZipMap"),
        ([("Neg", "prior", "extra", {})], "y extra", "constant ONNX output"),
    ],
)
def test_other_onnx_labels_are_refused(nodes, outputs, named):
    with pytest.raises(stationkit.StationkitError, match=named):
        stationkit.compile(network([SOFTMAX, *nodes], outputs), X)


@pytest.mark.parametrize("estimator", [LogisticRegression(), GradientBoostingClassifier()])
def test_a_model_operators_label_is_compared_with_its_scores(estimator):
    fit(estimator, X[:60], classes(X[:60, 0], range(3)))
    file = skl2onnx.to_onnx(estimator, X[:1], options={"zipmap": False})
    file.graph.initializer.append(numpy_helper.from_array(CONSTANTS["turn"], "turn"))
    file.graph.node.append(helper.make_node("Gather", ["probabilities", "turn"], ["y"], axis=1))
    file.graph.output[1].name = "y"
    with pytest.raises(stationkit.StationkitError, match="does not follow from its outputs"):
        stationkit.compile(file, X)


def test_probabilities_that_saturate_and_hide_the_label_are_refused():
    rows, y = table()
    estimator = fit(SGDClassifier(loss="log_loss", random_state=0), rows, classes(y, range(4)))
    estimator.intercept_ += 1e5
    assert (estimator.predict(rows) != estimator.predict_proba(rows).argmax(axis=1)).any()
    with pytest.raises(stationkit.StationkitError, match="does not follow from its outputs"):
        stationkit.compile(estimator, rows)
