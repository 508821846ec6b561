"""Which files are ONNX, and that a sound one is never called damaged."""

import warnings

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

import stationkit
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.frontends.files import open_model
from stationkit.export.frontends.onnx import open_file

X = np.random.default_rng(0).normal(size=(50, 4)).astype(np.float32)


def layer(kind="Relu", outputs=("y",), real=TensorProto.FLOAT, opsets=None, **options):
    """A MatMul, and then this operator."""
    weights = np.eye(4, dtype=helper.tensor_dtype_to_np_dtype(real))
    graph = helper.make_graph(
        [helper.make_node("MatMul", "xw", "h"), helper.make_node(kind, "h", outputs, **options)],
        "layer",
        [helper.make_tensor_value_info("x", real, [None, 4])],
        [helper.make_tensor_value_info(outputs[-1], real, [None, 4])],
        [numpy_helper.from_array(weights, "w")],
    )
    imports = [helper.make_opsetid(*each) for each in ({"": 17} | (opsets or {})).items()]
    return helper.make_model(graph, opset_imports=imports, ir_version=8, producer_name="test")


def refusal(model):
    with pytest.raises(stationkit.StationkitError) as caught:
        stationkit.compile(model, X)
    return str(caught.value)


def with_ir_version(version):
    file = layer()
    file.ir_version = version
    return file


def with_function():
    """It has the name of a standard operator, and another meaning."""
    file = layer(domain="mine", opsets={"mine": 1})
    body = [helper.make_node("Neg", "a", "b")]
    file.functions.append(helper.make_function("mine", "Relu", "a", "b", body, file.opset_import))
    return file


def with_input(value_info):
    file = layer()
    file.graph.input.append(value_info)
    return file


def with_sparse_weights():
    file = layer()
    values = numpy_helper.from_array(np.ones(1, np.float32), file.graph.initializer.pop().name)
    indices = numpy_helper.from_array(np.array([5]))
    file.graph.sparse_initializer.append(helper.make_sparse_tensor(values, indices, [4, 4]))
    return file


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (layer(opsets={"": 99}), "has ai.onnx opset 99, and onnxruntime"),
        (layer("NotYetKnown", opsets={"": 99}), "Upgrade onnxruntime, or export the model with"),
        (layer(opsets={"ai.onnx.ml": 99}), "has ai.onnx.ml opset 99, and onnxruntime"),
        (with_ir_version(99), "has IR version 99, and onnx"),
        (with_function(), "inline_local_functions"),
        (with_sparse_weights(), "sparse initializers"),
        (with_input(helper.make_tensor_value_info("s", TensorProto.STRING, [None, 1])), "'s'"),
        (with_input(helper.make_tensor_sequence_value_info("s", TensorProto.FLOAT, [1])), "'s'"),
        (layer("Atan", real=TensorProto.DOUBLE), "cannot run it: NOT_IMPLEMENTED"),
        (layer("Dropout", ("y", "mask")), "The output 'mask' of an ONNX Dropout"),
        (layer("Quant", domain="finn.custom_op.general"), "This is a QONNX model"),
        (layer("Im2Col", domain="qonnx.custom_op.general"), "without its quantisers"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_sound_files_are_refused_by_name(file, cause):
    message = refusal(file)
    assert cause in message
    assert "damaged" not in message


def test_the_opset_that_a_refusal_names_works():
    newest = int(refusal(layer(opsets={"": 99})).split()[-3])
    stationkit.compile(layer(opsets={"": newest}), X)
    assert f"opset {newest + 1}," in refusal(layer(opsets={"": newest + 1}))


def test_a_file_that_breaks_the_standard_is_damaged():
    assert "damaged: Unrecognized attribute: slope" in refusal(layer(slope=2))
    linear = {"domain": "ai.onnx.ml", "opsets": {"ai.onnx.ml": 1}, "coefficients": [1.0] * 3}
    assert "damaged: coefficients has a wrong" in refusal(layer("LinearRegressor", **linear))
    garbled = onnx.load_from_string(layer().SerializeToString().replace(b"Relu", b"R\xfflu"))
    assert "damaged: an operator's name" in refusal(garbled)


def test_external_weights(tmp_path):
    path = tmp_path / "model.onnx"
    onnx.save(layer(), path, save_as_external_data=True, location="w.bin", size_threshold=0)
    assert stationkit.compile(path, X).run(X)[0] == pytest.approx(X.clip(0), abs=0.01)
    assert "was not loaded" in refusal(onnx.load(path, load_external_data=False))
    (tmp_path / "w.bin").unlink()
    assert "keeps weights in another file" in refusal(path)


@pytest.mark.parametrize(
    "data",
    [
        b"\x08\x01\x12\x06\x0a\x04\x22\x02tf",  # a TensorFlow SavedModel: a version, and a graph
        numpy_helper.from_array(X).SerializeToString(),
        b"\x08",
        b"\x08" + b"\xff" * 40,
        b"run: 12\n",
        b"",
    ],
    ids=range(6),
)
def test_other_content_is_left_to_others(data, tmp_path):
    (tmp_path / "model.onnx").write_bytes(data)
    assert open_file(tmp_path / "model.onnx", False) is None


def test_the_version_need_not_come_first(tmp_path):
    data = layer().SerializeToString()
    (tmp_path / "model").write_bytes(data[2:] + data[:2])
    assert open_file(tmp_path / "model", False) == layer()


def test_a_file_that_is_cut_short_is_damaged(tmp_path):
    data = layer().SerializeToString()
    graph_start = data.index(layer().graph.SerializeToString())  # till then it could be anything
    for length in range(graph_start, len(data)):
        (tmp_path / "model.onnx").write_bytes(data[:length])
        with pytest.raises(stationkit.StationkitError, match="damaged"):
            fitted_inputs(open_model(tmp_path / "model.onnx", trust_pickle=False))


@pytest.mark.slow
def test_none_of_onnxs_own_examples_is_called_damaged():
    with warnings.catch_warnings(action="ignore"):
        from onnx.backend.test.case.node import collect_testcases

        messages = {case.name: _outcome(case.model) for case in collect_testcases(None)}
    assert list(messages.values()).count("") > 100
    assert {name: text for name, text in messages.items() if "damaged" in text} == {}


def _outcome(file):
    try:
        fitted = fitted_inputs(file)
        import_model(file, fitted, np.ones((4, fitted.count), np.float32), None)
    except stationkit.StationkitError as error:
        return str(error)
    return ""
