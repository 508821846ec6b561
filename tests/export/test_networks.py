"""Networks with convolutions, branches and recurrence, from ONNX to every back end."""

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper

import stationkit
from stationkit.export import sessions
from stationkit.export.backends.c.choice import choose_kernels
from stationkit.firmware_sim import bench, entries
from stationkit.runtime import reference, skm
from stationkit.runtime.ops.base import Bounds
from stationkit.runtime.ops.conv import Conv
from stationkit.runtime.program import is_narrow
from tests import support
from tests.networks import ACTIVATIONS, Net, RandomNet, by_onnxruntime

TARGETS = ["cortex-m4", "cortex-m0plus", "host", "rv32imc", "ppc403", "cortex-a9"]


def exported(net, file, **options):
    """Checked on rows that the export has not seen."""
    X = net.rows(700)
    model = stationkit.compile(file, X[:400], **options)
    outputs, status = model.run(X[400:])
    assert (status == 0).mean() > 0.95
    expected = by_onnxruntime(file, X[400:])[status == 0]
    errors = np.sqrt(np.square(outputs[status == 0] - expected).mean(axis=0))
    assert (errors <= support.TOLERANCE * expected.std(axis=0) + 1e-6).all()
    return model


def kinds(model):
    return " ".join(node.op.kind_name() for node in model.bundle.program.layers)


def assert_all_back_ends_agree(model, folder, interpreter, target, cc=None):
    rows, program = support.hostile_rows(model, 12)[::4].copy(), model.bundle.program
    support.assert_native_and_onnx_agree(model, folder, rows)
    interpreted = support.interpret(interpreter, skm.dumps(program), rows)
    support.assert_same(interpreted, reference.run(program, rows))
    support.assert_c_agrees(model, folder, rows, target, cc)


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 60))]
)
def test_a_random_graph_on_every_back_end(seed, tmp_path, interpreter):
    net = RandomNet(seed)
    model = exported(net, net.draw(2 + seed % 7), optimize="size" if seed % 11 == 10 else "speed")
    assert_all_back_ends_agree(model, tmp_path, interpreter, TARGETS[seed % len(TARGETS)])


@pytest.mark.parametrize("seed", range(100, 116))
def test_a_random_graph_against_onnxruntime(seed):
    net = RandomNet(seed)
    exported(net, net.draw(2 + seed % 5))


def every_fast_kernel():
    net = Net()
    x = net.node("Relu", net.conv(net.input(3, 21), 8, 5, pads=[2, 2]))
    y = net.node("Relu", net.conv(x, 8, 3, group=8, pads=[2, 0]))
    y = net.node("Relu", net.node("Add", net.conv(y, 8, 3, dilations=[2], pads=[2, 2]), x))
    y = net.node("MaxPool", net.conv(y, 5, 2), kernel_shape=[2], strides=[2])
    y = net.recurrent("GRU", y, 5, linear_before_reset=1)[0]
    y = net.recurrent("GRU", y, 3, direction="reverse")[0]
    return net, net.model(net.dense(net.recurrent("LSTM", y, 6)[1], 7))


@pytest.mark.parametrize(
    ("target", "cc"),
    [
        ("cortex-m4", "arm-none-eabi-gcc"),
        ("cortex-m0plus", None),
        pytest.param("cortex-m4", None, marks=pytest.mark.slow),
        pytest.param("cortex-m0plus", "arm-none-eabi-gcc", marks=pytest.mark.slow),
        pytest.param("ppc403", None, marks=pytest.mark.slow),
    ],
)
def test_the_fast_kernels_and_every_entry(target, cc, tmp_path, tool):
    model = exported(*every_fast_kernel(), tolerance=0.01)
    program, rows = model.bundle.program, support.hostile_rows(model, 12)[::4].copy()
    forms = {kernel.FORM for kernel in choose_kernels(program, "", small=False)}
    assert forms >= {"take_columns", "patches", "depthwise", "one_pixel", "gates"}
    job, expected = (
        support.build_for(model, tmp_path, target, cc and tool(cc)),
        reference.run(program, rows),
    )
    support.assert_same(bench.results(job, rows), expected)
    assert entries.faults(job, rows, expected) == []
    values, _ = reference.trace(program, rows[:1])
    assert [q.tolist() for q in bench.trace(job, rows[0])] == [
        q[0].tolist() for q in values.values()
    ]


@pytest.mark.parametrize("target", ["cortex-m4", pytest.param("ppc403", marks=pytest.mark.slow)])
def test_a_vast_range_takes_long_inputs_but_no_long_state(target, tmp_path):
    net = Net()
    x = net.input(3, 11)
    parts = [net.recurrent("GRU", x, 5, linear_before_reset=n)[0] for n in (0, 1)]
    parts.append(net.node("Tanh", net.conv(x, 3, 3, pads=[1, 1])))
    file = net.model(net.dense(net.node("Concat", *parts, axis=1), 2))
    model = exported(net, file, ranges={"x0": (-2000, 2000)})
    kernels = choose_kernels(model.bundle.program, "", small=False)
    assert {kernel.FORM for kernel in kernels if kernel.wide} >= {"gates", "wide_patches"}
    support.assert_c_agrees(model, tmp_path, support.hostile_rows(model, 12)[::4].copy(), target)


def test_no_input_takes_a_narrow_sum_past_32_bits():
    """Each filter gets the input that suits its weights' signs, at the proved limits."""
    program = exported(*every_fast_kernel(), tolerance=0.01).bundle.program
    for node in program.find(Conv):
        assert is_narrow(node)
        op, bounds = node.op, node.inputs[0].bounds
        filters = op.weights.reshape(op.n_filters, -1).astype(np.int64)
        ends = filters * bounds.low[:-1].min(), filters * bounds.high[:-1].max()
        assert (np.maximum(*ends).sum(axis=1) + op.bias.clip(min=0) < 2**31).all()
        assert (np.minimum(*ends).sum(axis=1) + op.bias.clip(max=0) >= -(2**31)).all()
    wider = Bounds(4 * np.r_[bounds.low[:-1], 0], np.r_[4 * bounds.high[:-1], 0])
    with pytest.raises(stationkit.StationkitError, match="convolution's sums"):
        op.bounds(wider, wider)


def test_layers_are_fused_and_a_transpose_is_free():
    net = Net()
    x = net.node("Transpose", net.input(40, 3), perm=[0, 2, 1])
    x = net.node(
        "Pad", net.node("Div", net.node("Sub", x, [[0.5], [1.0], [0.0]]), 2.0), [0, 0, 4, 0, 0, 0]
    )
    x = net.node("BatchNormalization", net.conv(x, 6, 5), *net.rng.uniform(0.5, 2, (4, 6)))
    x = net.node("MaxPool", net.node("Relu", x), kernel_shape=[2], strides=[2])
    x = net.node("Relu", net.node("Add", net.conv(x, 6, 3, pads=[1, 1]), x))
    model = exported(net, net.model(net.dense(net.node("GlobalAveragePool", x), 2)))
    assert kinds(model) == "take conv conv conv"
    assert model.manifest.feature_columns == [range(i, 120, 3) for i in range(3)]


@pytest.mark.slow
def test_nothing_grows_with_the_samples(tmp_path):
    sizes = []
    for n_samples in (100, 1000):
        net = Net()
        x = net.node("Tanh", net.conv(net.input(2, n_samples), 4, 3))
        x = net.node("AveragePool", x, kernel_shape=[3], strides=[2], pads=[1, 1])
        model = exported(net, net.model(net.dense(net.node("GlobalMaxPool", x), 1)), name="net")
        model.save(tmp_path / str(n_samples))
        files = ["c/net.h", "card.md", "manifest.json", "tables/scales.csv", "tables/mix4_read.csv"]
        sizes.append([(tmp_path / str(n_samples) / name).stat().st_size for name in files])
    assert (np.array(sizes[1]) < 1.2 * np.array(sizes[0]) + 20).all()


@pytest.mark.slow
@pytest.mark.parametrize("activation", ["Relu", "Tanh"])
def test_a_mean_over_a_long_waveform(activation):
    net = Net()
    x = net.node(activation, net.conv(net.input(1, 20_000), 4, 5))
    exported(net, net.model(net.dense(net.node("GlobalAveragePool", x), 1)))


def test_a_dense_network_on_a_waveform_has_channels_too():
    net = Net()
    model = exported(net, net.model(net.dense(net.node("Relu", net.dense(net.input(3, 40), 4)), 1)))
    assert len(model.manifest.features) == 3


@pytest.mark.parametrize("kind", sorted(set(ACTIVATIONS)))
def test_an_activation_from_far_below_to_far_above(kind):
    net = Net()
    file = net.model(net.node("Sub", net.node(kind, net.node("Mul", net.input(1, 64), 3.0)), 0.3))
    model = stationkit.compile(file, net.rows(300), ranges={"x0": (-300, 300)})
    for size in (0.5, 5, 300):
        X = np.linspace(-size, size, 64 * 20, dtype=np.float32).reshape(64, 20).T.copy()
        expected = by_onnxruntime(file, X)
        assert np.abs(model.predict(X) - expected).max() < 0.002 * np.abs(expected).max()


def test_an_activation_that_is_spelt_out_is_one_table():
    net = Net()
    x = net.dense(net.input(5), 8)
    inner = net.node("Add", x, net.node("Mul", net.node("Pow", x, 3.0), 0.044715))
    gate = net.node("Add", net.node("Tanh", net.node("Mul", inner, 0.7979)), 1.0)
    y = net.node("Mul", net.node("Mul", x, 0.5), gate)
    assert kinds(exported(net, net.model(net.dense(y, 1)))) == "take conv octaves conv"


@pytest.mark.slow
def test_a_dense_network_of_forty_layers():
    net = Net()
    x = net.input(12)
    for _ in range(40):
        x = net.node("Relu", net.node("Mul", net.dense(x, 32), 1.15))
    exported(net, net.model(net.dense(x, 2)))


def test_an_anomaly_score_with_an_exponential_and_log_probabilities_beside_it():
    net = Net()
    x = net.input(10)
    code = net.node("Tanh", net.dense(x, 3))
    score = net.node(
        "ReduceMean", net.node("Pow", net.node("Sub", net.dense(code, 10), x), 2.0), [1]
    )
    heads = net.node("Exp", net.dense(code, 2)), net.node("LogSoftmax", net.dense(code, 3))
    exported(net, net.model(score, *heads))


def stateful_lstm(rows="rows"):
    """As PyTorch writes it: [steps, rows, inputs], and states of [1, rows, units]."""
    net = Net()
    tables = [net.constant(net.weights(1, 16, n, fan_in=n)) for n in (2, 4)]
    node = helper.make_node(
        "LSTM", ["x", *tables, "", "", "h", "c"], ["", "hn", "cn"], hidden_size=4
    )
    x, *states = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, [n_steps, rows, size])
        for name, n_steps, size in [("x", 5, 2), *((name, 1, 4) for name in ("h", "c", "hn", "cn"))]
    )
    graph = helper.make_graph([node], "lstm", [x, *states[:2]], states[2:], net.constants)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)


@pytest.mark.parametrize("rows", ["rows", 1])
def test_a_state_goes_in_and_out_and_none_stays_behind(rows):
    rng = np.random.default_rng(0)
    x, h, c = rng.normal(size=(300, 5, 2)), *rng.uniform(-1, 1, (2, 300, 1, 4))
    model = stationkit.compile(stateful_lstm(rows), {"x": x, "h": h, "c": c})
    session = sessions.session(stateful_lstm().SerializeToString())
    feed = {
        name: np.float32(each.swapaxes(0, 1)) for name, each in {"x": x, "h": h, "c": c}.items()
    }
    outputs = model.predict((x, h, c))
    assert support.error(outputs, np.hstack([each[0] for each in session.run(None, feed)])) < 0.002
    assert np.array_equal(model.predict((x[::-1], h[::-1], c[::-1]))[::-1], outputs)


def test_a_loop_that_is_a_recurrent_layer_becomes_one():
    """As Keras writes a SimpleRNN. With another activation, it stays unrolled."""
    for activation, expected in (("Tanh", 1), ("Softsign", 0)):
        net = Net()
        steps = net.node("Transpose", net.input(6, 2), perm=[1, 0, 2])
        fed, back = (net.constant(net.weights(n, 3, fan_in=n)) for n in (2, 3))
        start = net.node("MatMul", net.node("Gather", steps, 0), np.zeros((2, 3)))
        text = f"""body (int64 turn, bool going, float[n, 3] h) => (bool more, float[n, 3] next) {{
            more = Identity(going)
            x = Gather({steps.name}, turn)
            a = MatMul(x, {fed})
            b = MatMul(h, {back})
            sum = Add(a, b)
            next = {activation}(sum)
        }}"""
        last = net.node("Loop", 6, True, start, body=onnx.parser.parse_graph(text))
        last = type(last)(last.name, (3,))
        assert kinds(exported(net, net.model(net.dense(last, 2)))).count("recurrent") == expected


def test_a_gru_that_is_spelt_out_becomes_one_layer():
    """As Keras writes it on PyTorch. With a gate the other way round, it is no GRU."""
    for gate_sign, expected in ((1.0, 1), (-1.0, 0)):
        net, state = Net(), np.zeros((1, 4))
        kernel, weights, bias = net.weights(2, 12, fan_in=2), net.weights(4, 12), net.weights(2, 12)
        fed = net.node("Add", net.node("MatMul", net.input(3, 2), kernel), bias[0])
        for step in range(3):
            back = net.node("Add", net.node("MatMul", state, weights), bias[1])
            a, b = (
                net.node("Split", each, [4, 4, 4], axis=1, n_outputs=3)
                for each in (net.node("Gather", fed, step, axis=1), back)
            )
            update = net.node("Sigmoid", net.node("Mul", net.node("Add", a[0], b[0]), gate_sign))
            kept = net.node("Mul", net.node("Sigmoid", net.node("Add", a[1], b[1])), b[2])
            candidate = net.node("Tanh", net.node("Add", a[2], kept))
            change = net.node("Mul", update, net.node("Sub", state, candidate))
            state = net.node("Add", candidate, change)
        assert kinds(exported(net, net.model(net.dense(state, 2)))).count("recurrent") == expected


def test_a_quiet_channel_beside_a_loud_or_a_dead_one():
    net = Net()
    x = net.node("LayerNormalization", net.input(3, 32), np.ones(32), np.zeros(32))
    file = net.model(net.dense(x, 1))
    X = net.rng.normal(0, 2, (600, 3, 32)).astype(np.float32)
    X[:, :, 5:9] += net.rng.lognormal(3, 1, (600, 1, 1))
    model = stationkit.compile(file, X)
    X[:, 0, 20] = 1.5 * X.max()
    X[::2, 1] = 0
    rows = X.reshape(len(X), -1)
    support.assert_faithful(model, by_onnxruntime(file, rows), rows)


def test_a_model_that_would_lose_a_quiet_channel_is_refused():
    net = Net()
    power = net.node("ReduceSumSquare", net.input(3, 32), [2])
    file = net.model(net.dense(net.node("Log", net.node("Add", power, 1e-9)), 1))
    with pytest.raises(stationkit.StationkitError, match="dead or faint channel"):
        stationkit.compile(file, net.rows(400))


def quantised_activation(net, x):
    return net.node("DequantizeLinear", net.node("QuantizeLinear", x, 0.1), 0.1)


@pytest.mark.parametrize(
    ("layer", "cause"),
    [
        (
            lambda net, x: net.node("Cos", x),
            r"operator Cos \(in node 't0_0'\) is not supported\. docs",
        ),
        (quantised_activation, r"QuantizeLinear \(in node 't0_0'\).*Quantised activations"),
        (lambda net, x: net.node("ConvTranspose", x, net.weights(3, 2, 2)), "ConvTranspose"),
        (lambda net, x: net.recurrent("GRU", x, 2, clip=1.0)[1], r"'t1_0' \(GRU\).* a clip"),
        (
            lambda net, x: net.recurrent("RNN", x, 2, activations=["Sigmoid"])[1],
            "activations Sigmoid",
        ),
        (lambda net, x: net.node("Reciprocal", x), "Reciprocal of node 't0_0' has no finite value"),
        (lambda net, x: net.node("Sub", x, net.node("ReduceMean", x, [0])), "predicts otherwise"),
    ],
)
def test_what_is_refused_is_named(layer, cause):
    net = Net()
    file = net.model(layer(net, net.input(3, 8)))
    with pytest.raises(stationkit.StationkitError, match=cause) as refusal:
        stationkit.compile(file, net.rows(100))
    assert "Relu" not in str(refusal.value)


def test_a_recurrent_layer_with_a_fixed_batch_is_refused():
    with pytest.raises(stationkit.StationkitError, match="dynamic batch"):
        stationkit.compile(stateful_lstm(4), np.zeros((9, 18)))


@pytest.mark.slow
def test_a_budget_may_distil_a_network_on_channels():
    net = Net()
    x = net.node("Relu", net.conv(net.input(2, 40), 16, 5))
    file = net.model(net.dense(net.node("GlobalAveragePool", net.conv(x, 16, 5)), 1))
    model = stationkit.compile(file, net.rows(400), target="cortex-m4", max_instructions=6000)
    assert not model.manifest.budget.faithful and "dense" in kinds(model)


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["cases", "models"])
def test_models_with_stored_answers(folder, reference_data, cli, tmp_path):
    paths = [p for p in reference_data(folder).glob("*.onnx") if p.with_suffix(".npz").exists()]
    assert paths
    for path in paths:
        stored = np.load(path.with_suffix(".npz"))
        model = stationkit.compile(onnx.load(path), stored["calibration"])
        expected = stored["expected"].reshape(len(stored["rows"]), -1)
        support.assert_faithful(model, expected, stored["rows"])
        model.save(tmp_path / path.stem)
        cli("verify", tmp_path / path.stem, "--target", "cortex-m4")
