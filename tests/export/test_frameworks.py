"""The real PyTorch and Keras. Each expected value is the framework's own."""

import json
import os
import re
import threading
from collections import namedtuple
from importlib import import_module
from importlib.util import find_spec

import numpy as np
import onnx
import pytest

import stationkit
from stationkit import StationkitError
from tests.stationkit.test_manual import TOP, run

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore")]


def framework(name):
    if not find_spec(name):
        assert os.environ.get("STATIONKIT_TEST_FRAMEWORKS") != "required", f"{name} is missing"
        pytest.skip(f"{name} is not installed")
    return import_module(name)


@pytest.fixture
def torch():
    torch = framework("torch")
    torch.manual_seed(0)
    return torch


@pytest.fixture
def nn(torch):
    return torch.nn


@pytest.fixture(params=["dynamo", "torchscript"])
def exporter(request, monkeypatch, torch):
    """PyTorch has two, and the newer needs onnxscript."""
    if request.param == "dynamo":
        framework("onnxscript")
    else:
        where = "stationkit.export.frontends.frameworks.torch_network.find_spec"
        monkeypatch.setattr(where, lambda _name: None)


@pytest.fixture
def keras():
    os.environ.setdefault("KERAS_BACKEND", "torch")
    keras = framework("keras")
    keras.utils.set_random_seed(0)
    return keras


def rows(*shape, seed=0):
    return np.random.default_rng([seed, *shape]).normal(size=(600, *shape)).astype(np.float32)


def assert_right(model, X, *expected):
    expected = np.hstack([np.reshape(y, (len(y), -1)) for y in expected])
    outputs, status = model.run(X)
    assert not status.any()
    assert outputs.shape == expected.shape
    assert (np.sqrt(np.mean((outputs - expected) ** 2, axis=0)) < 0.004 * expected.std(0)).all()


def module_of(forward, **parts):
    """A module of the user's own class."""
    module = type("Net", (framework("torch").nn.Module,), {"forward": forward})()
    for name, part in parts.items():
        setattr(module, name, part)
    return module


def answers(module, *inputs):
    torch = framework("torch")
    with torch.no_grad():
        result = module(*map(torch.from_numpy, inputs))
    return [y.numpy() for y in torch.utils._pytree.tree_leaves(result)]


def mlp(nn, *last):
    return nn.Sequential(nn.Linear(5, 8), nn.Tanh(), nn.Linear(8, 2), *last)


def test_a_module_in_training_mode_is_exported_for_inference_and_left_alone(
    torch, nn, exporter, capfd
):
    X = rows(5) + 2
    module = nn.Sequential(
        nn.ReLU(inplace=True), nn.Linear(5, 8), nn.BatchNorm1d(8), nn.Dropout(), nn.Linear(8, 2)
    )
    module[0].eval()
    before = {name: value.clone() for name, value in module.state_dict().items()}
    model = stationkit.compile(module, X)
    assert capfd.readouterr() == ("", "")
    assert [part.training for part in module.modules()] == [True, False, True, True, True, True]
    assert all(torch.equal(before[name], value) for name, value in module.state_dict().items())
    assert np.array_equal(X, rows(5) + 2)
    assert_right(model, X, *answers(module.eval(), X.copy()))


def test_a_float64_module(torch, nn):
    module, X = mlp(nn).double(), rows(5).astype(np.float64)
    assert_right(stationkit.compile(module, X), X, *answers(module, X))
    assert module[0].weight.dtype == torch.float64


def test_rows_may_be_a_tensor(torch, nn):
    module, X = mlp(nn), rows(5)
    tensor = torch.tensor(X, requires_grad=True)
    assert_right(stationkit.compile(module, tensor), tensor, *answers(module, X))


def test_a_pruned_module(nn):
    module, X = mlp(nn), rows(5)
    import_module("torch.nn.utils.prune").l1_unstructured(module[0], "weight", 0.5)
    assert_right(stationkit.compile(module, X), X, *answers(module, X))


@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize("last", ["Softmax", "LogSoftmax"])
def test_a_classifier_gives_probabilities(nn, last, n_classes):
    scores, X = nn.Linear(5, n_classes), rows(5)
    model = stationkit.compile(nn.Sequential(scores, getattr(nn, last)(1)), X)
    (expected,) = answers(nn.Sequential(scores, nn.Softmax(1)), X)
    assert np.abs(model.predict_proba(X) - expected).max() < 0.005


@pytest.mark.parametrize(
    "forward",
    [lambda self, x: self.layer(x).squeeze(), lambda self, x: self.layer(x.view(1, 5))],
    ids=["squeezed", "one row at a time"],
)
def test_outputs_that_do_not_look_like_rows(nn, exporter, forward):
    module, X = module_of(forward, layer=nn.Linear(5, 1)), rows(5)
    assert_right(stationkit.compile(module, X), X, *answers(module.layer, X))


def test_the_export_is_held_to_pytorch_and_not_to_its_onnx(torch, nn):
    def forward(self, x):
        return self.net(x) * (1.05 if torch.onnx.is_in_onnx_export() else 1)

    with pytest.raises(StationkitError, match="PyTorch Net predicts otherwise"):
        stationkit.compile(module_of(forward, net=mlp(nn)), rows(5))


def test_a_branch_that_no_calibration_row_takes_is_refused(nn, exporter, capfd):
    def forward(self, x):
        return -self.net(x) if (x[:, 0] == 1.25).all() else self.net(x)

    with pytest.raises(StationkitError, match=r"cannot be written as ONNX.*branch"):
        stationkit.compile(module_of(forward, net=mlp(nn)), rows(5))
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("forward", "message"),
    [
        (lambda self, x: self.dropout(self.net(x), training=True), "other outputs each time"),
        (lambda self, x: self.gru(x)[0], "depend on the other rows"),
        (lambda self, x: self.net(x).mean(0), r"does not give output for each row"),
        (lambda self, x: (self.net(x), self.net(x).argmax(1)), "no floats as output_1"),
        (lambda self, x: self.net(x[:, :4]), r"fails on one row, of shape \[1, 5\]: mat1"),
        (lambda self, x: self.net(x).sort(1)[0], "in the ONNX of PyTorch Net: .*TopK"),
    ],
)
def test_what_is_no_function_of_one_row_is_refused(nn, forward, message):
    module = module_of(forward, net=mlp(nn), gru=nn.GRU(5, 2), dropout=nn.functional.dropout)
    with pytest.raises(StationkitError, match=message):
        stationkit.compile(module, rows(5))


def test_a_module_that_cannot_be_copied_is_refused(nn):
    module = mlp(nn)
    module.lock = threading.Lock()
    with pytest.raises(StationkitError, match=r"cannot be copied.*lock"):
        stationkit.compile(module, rows(5))


def test_the_float_model_has_the_users_names_and_none_of_their_paths(nn, tmp_path):
    module = module_of(lambda self, adc: {"energy": self.net(adc.flatten(1))}, net=nn.Linear(6, 1))
    stationkit.compile(module, rows(2, 3)).save(tmp_path / "net")
    file = onnx.load(tmp_path / "net/net.onnx")
    assert [each.name for each in (*file.graph.input, *file.graph.output)] == ["adc", "energy"]
    assert b"test_frameworks" not in file.SerializeToString()


def test_inputs_are_given_in_order_or_by_name(torch, nn):
    def forward(self, adc, angle, unused=None):
        return self.net(torch.cat([adc.flatten(1), angle[:, None]], 1))

    module, adc, angle = module_of(forward, net=mlp(nn)), rows(2, 2), rows()
    for X in ((adc, angle), {"angle": angle, "adc": adc}):
        flat = np.column_stack([adc.reshape(-1, 4), angle])
        assert_right(stationkit.compile(module, X), flat, *answers(module, adc, angle))
    with pytest.raises(StationkitError, match="angle"):
        stationkit.compile(module, adc)


@pytest.mark.parametrize("kind", ["pickle", "torchscript", "program", "program of one row"])
def test_a_saved_module_from_the_command_line(torch, nn, cli, tmp_path, kind):
    module, X = nn.Sequential(nn.Flatten(), nn.Linear(6, 5), nn.Dropout(), mlp(nn)), rows(2, 3)
    path, example = tmp_path / "net.pt", torch.from_numpy(X)
    if kind == "pickle":
        torch.save(module, path)
    elif kind == "torchscript":
        torch.jit.script(module).save(path)
    elif kind == "program":
        any_rows = [{0: torch.export.Dim.DYNAMIC}]
        program = torch.export.export(module.eval(), (example,), dynamic_shapes=any_rows)
        torch.export.save(program, path)
    else:
        torch.export.save(torch.export.export(module.eval(), (example[:1],)), path)
    np.save(tmp_path / "rows.npy", X)
    export = ("export", path, "--data", tmp_path / "rows.npy", "-o", tmp_path / "net", "--json")
    assert "--trust-pickle" in cli(*export, status=2).stderr
    done = cli(*export, "--trust-pickle")
    assert not done.stderr
    assert "torch" in json.loads(done.stdout)["versions"]
    assert_right(stationkit.load(tmp_path / "net"), X, *answers(module.eval(), X))


def test_saved_files_that_do_not_say_enough_are_refused(torch, nn, tmp_path):
    from stationkit.export.frontends.files import open_model

    torch.save(mlp(nn).state_dict(), tmp_path / "weights.pt")
    with pytest.raises(StationkitError, match="weights alone"):
        open_model(tmp_path / "weights.pt", trust_pickle=True)
    with pytest.raises(StationkitError, match=r"shape \[4, 5\]"):
        stationkit.compile(torch.export.export(mlp(nn), (torch.zeros(4, 5),)), rows(5))


def test_the_example_of_a_trigger_on_raw_traces(torch, tmp_path):
    shown = run(TOP / "examples/waveform_cnn/run.sh", folder=tmp_path)
    assert re.search(r"Processed +500\s+Dropped.*\s+Mismatches +0\b", shown)
    trigger = stationkit.load(tmp_path / "showers").manifest.trigger
    assert trigger.efficiency.value > 0.94 and trigger.background.value < 0.01


def test_a_pytorch_cnn_with_a_skip(nn, exporter):
    def forward(self, adc):
        h = self.first(adc).relu()
        return self.last((h + self.block(h)).relu().mean(2))

    block = nn.Sequential(nn.Conv1d(6, 6, 3, padding="same"), nn.BatchNorm1d(6), nn.SiLU())
    first, last = nn.Conv1d(3, 6, 5, stride=2), nn.Linear(6, 2)
    module, X = module_of(forward, first=first, block=block, last=last), rows(3, 40)
    assert_right(stationkit.compile(module, X), X, *answers(module.eval(), X))


def test_a_pytorch_gru_gives_its_sequence_and_then_its_state(nn, exporter):
    module, X = nn.GRU(3, 4, num_layers=2, batch_first=True), rows(6, 3)
    sequence, state = answers(module, X)
    assert_right(stationkit.compile(module, X), X, sequence, state.transpose(1, 0, 2))


def test_several_pytorch_outputs_keep_their_order(nn):
    Result = namedtuple("Result", ["time", "energy"])
    heads = {"a": nn.Linear(5, 1), "b": mlp(nn)}
    module, X = module_of(lambda self, x: Result(self.a(x)[:, 0], self.b(x)), **heads), rows(5)
    assert_right(stationkit.compile(module, X), X, *answers(module, X))


def keras_mlp(keras, *first):
    layers = keras.layers
    first = [*first, layers.Normalization(mean=np.arange(5) / 9, variance=np.arange(1, 6))]
    middle = [layers.Dense(8, "tanh"), layers.BatchNormalization(), layers.Dropout(0.5)]
    return keras.Sequential([keras.Input((5,)), *first, *middle, layers.Dense(3, "softmax")])


def test_a_keras_model_is_exported_quietly_and_left_alone(keras, capfd):
    original, X = keras_mlp(keras), rows(5)
    before = original.get_weights()
    capfd.readouterr()
    model = stationkit.compile(original, X)
    assert capfd.readouterr() == ("", "")
    assert all(map(np.array_equal, before, original.get_weights()))
    assert_right(model, X, original.predict(X))


def test_a_keras_subclass_takes_its_shape_from_the_rows(keras):
    class Net(keras.Model):
        def __init__(self):
            super().__init__()
            self.dense = keras.layers.Dense(1)

        def call(self, x):
            return self.dense(keras.ops.reshape(x, (-1, 6)))[:, 0]

    original, X = Net(), rows(2, 3)
    with pytest.raises(StationkitError, match="no weights yet"):
        stationkit.compile(original, X)
    expected = original.predict(X)
    assert_right(stationkit.compile(original, X), X, expected)


def test_keras_inputs_in_a_dictionary(keras):
    X = {"b": rows(2), "a": rows(2, seed=1)}
    inputs = {name: keras.Input((2,), name=name) for name in X}
    joined = keras.layers.Concatenate()(list(inputs.values()))
    original = keras.Model(inputs, keras.layers.Dense(2, "tanh")(joined))
    assert_right(stationkit.compile(original, X), X, original.predict(X))


def test_a_keras_branch_that_no_calibration_row_takes_is_refused(keras):
    def branch(x):
        return keras.ops.cond(keras.ops.all(x[:, 0] == 1.25), lambda: -x, lambda: x)

    with pytest.raises(StationkitError, match="ONNX"):
        stationkit.compile(keras_mlp(keras, keras.layers.Lambda(branch, (5,))), rows(5))


def test_a_stateful_keras_layer_is_refused(keras):
    gru = keras.layers.GRU(2, stateful=True, name="memory")
    original = keras.Sequential([keras.Input((4, 3), batch_size=1), keras.Sequential([gru])])
    with pytest.raises(StationkitError, match="memory is stateful"):
        stationkit.compile(original, rows(4, 3))


@pytest.mark.parametrize("suffix", [".keras", ".h5"])
def test_a_keras_file_needs_trust_only_for_code(keras, cli, tmp_path, suffix):
    X, path = rows(5), tmp_path / f"net{suffix}"
    original = keras_mlp(keras)
    original.compile("adam", lambda y, prediction: (y - prediction) ** 2)
    original.save(path)
    assert_right(stationkit.compile(path, X), X, original.predict(X))

    original = keras_mlp(keras, keras.layers.Lambda(lambda x: 2 * x + 1, output_shape=(5,)))
    original.save(path)
    with pytest.raises(StationkitError, match=r"holds Lambda.*--trust-pickle"):
        stationkit.compile(path, X)
    np.save(tmp_path / "rows.npy", X)
    export = ("export", path, "--data", tmp_path / "rows.npy", "-o", tmp_path / "net")
    unset = {name: value for name, value in os.environ.items() if name != "KERAS_BACKEND"}
    assert not cli(*export, "--trust-pickle", env=unset).stderr
    assert_right(stationkit.load(tmp_path / "net"), X, original.predict(X))


def test_a_keras_cnn_with_a_skip_and_two_outputs(keras, tmp_path):
    layers, adc, X = keras.layers, keras.Input((40, 3)), rows(40, 3)
    h = layers.Conv1D(6, 5, strides=2, activation="relu")(adc)
    h = h + layers.Conv1D(6, 3, padding="causal", dilation_rate=2, activation="silu")(h)
    h = layers.GlobalAveragePooling1D()(layers.MaxPooling1D(2)(h))
    original = keras.Model(adc, [layers.Dense(2, name="time")(h), layers.Dense(1, name="e")(h)])
    original.save(tmp_path / "cnn.keras")
    assert_right(stationkit.compile(tmp_path / "cnn.keras", X), X, *original.predict(X))


def test_a_keras_gru(keras):
    original = keras.Sequential(
        [keras.Input((None, 3)), keras.layers.GRU(4), keras.layers.Dense(2)]
    )
    X = rows(6, 3)
    assert_right(stationkit.compile(original, X), X, original.predict(X))


def test_a_file_of_keras_2(keras, reference_data):
    stored = np.load(reference_data("models/st_har.npz"))
    model = stationkit.compile(reference_data("models/st_har.h5"), stored["calibration"])
    assert_right(model, stored["rows"], stored["expected"])
