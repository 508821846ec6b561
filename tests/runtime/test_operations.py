"""Each operation's examples, and random graphs of them, through every back end."""

import zlib
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stationkit
from stationkit import generate
from stationkit.export import backends
from stationkit.export.backends.c.arrays import Tables
from stationkit.export.backends.c.choice import choose_kernels
from stationkit.export.backends.c.memory import plan_memory
from stationkit.export.ops.base import FloatOp
from stationkit.export.ops.features import Features
from stationkit.export.ops.links import Complement, Exp
from stationkit.export.quantise import rules
from stationkit.firmware_sim import bench
from stationkit.runtime import native, reference, self_check, skm
from stationkit.runtime.arena import plan_arena
from stationkit.runtime.bits import float_bits
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.output import Output
from stationkit.runtime.program import Golden, ProgramBuilder, Score
from stationkit.runtime.records import UnsoundError
from tests import support
from tests.runtime.test_skm import assert_damage_is_refused_or_harmless, verdicts_of_c
from tests.support import assert_same
from tests.zoo import animal

KINDS = list(layer_kinds().values())
ROWS = self_check.example_rows(np.random.default_rng(0))
EXAMPLES = list(self_check.example_programs(np.random.default_rng(0), ROWS))
SLOTS = EXAMPLES[0][1].input


def as_model(program, optimize="speed"):
    """With as much of a manifest as the back ends read."""
    result = reference.run(program, ROWS[:2])
    golden = Golden(float_bits(ROWS[:2]).ravel(), float_bits(result.outputs).ravel(), result.status)
    bundle = animal("relu").bundle
    manifest = replace(
        bundle.manifest,
        optimize=optimize,
        features=bundle.manifest.features[:1] * program.n_columns,
        outputs=bundle.manifest.outputs[:1] * program.output.n_out,
        steps=tuple(replace(bundle.manifest.steps[0], name=name) for name in program.integers),
    )
    return stationkit.Model(
        replace(bundle, program=replace(program, golden=golden), manifest=manifest)
    )


def random_graph(seed, n_layers):
    """Each layer reads any earlier value, and any value may be the result or the score."""
    rng = np.random.default_rng(seed)
    builder = ProgramBuilder(self_check.N_COLUMNS, SLOTS)
    values = {builder.input: SLOTS.encode(ROWS)[0]}
    while len(values) <= n_layers:
        kind = Dense if rng.random() < 0.5 else rng.choice(KINDS)
        inputs = rng.choice(list(values)[-4:], kind.N_INPUTS)
        op = rng.choice(list(kind.examples(rng, values[inputs[0]])))
        if kind is Dense and rng.random() < 0.7:  # wide enough for the C's arena
            n_out = int(rng.integers(13, 40))
            weights, bias = np.resize(op.weights, n_out * op.n_in), np.resize(op.bias, n_out)
            op = replace(op, n_out=n_out, weights=weights, bias=bias)
        try:
            value = builder.add(op, *inputs)
        except UnsoundError:
            continue
        values[value] = op.apply(*(values[each] for each in inputs))
    result = rng.choice(list(values)[1:])
    score = next((value.name for value in values if value.size == 1), "")
    return builder.finish(Output.plain(np.full(result.size, 8)), result, Score(score))


def graph_with_an_arena(first_seed):
    """Searched for, as each new operation changes what a seed draws."""
    for seed in range(first_seed, first_seed + 100):
        program = random_graph(seed, 9)
        memory = plan_memory(program, choose_kernels(program, "graph", small=False))
        if any("arena[" in line for line in memory.declarations):
            return program
    raise AssertionError("no graph uses the arena")


@pytest.mark.parametrize("name", backends.NAMES)
def test_a_back_end_has_each_operation_or_says_why_not(name):
    back_end = backends.back_ends()[name]
    assert {kind for kind in KINDS if not back_end.has(kind)} == set(back_end.LACKS)
    assert all(back_end.LACKS.values())


def test_a_missing_operation_is_refused_by_name(monkeypatch, tmp_path):
    onnx = backends.back_ends()["onnx"]
    monkeypatch.delitem(onnx.EMITTERS, Dense)
    monkeypatch.setitem(onnx.LACKS, Dense, "it is too dense")
    with pytest.raises(stationkit.StationkitError, match="onnx back end has no dense: it is too"):
        animal("relu").save(tmp_path / "bundle")
    assert not (tmp_path / "bundle").exists()


def test_each_float_operation_has_a_rule():
    kinds = set(FloatOp.__subclasses__())
    assert kinds - set(rules.input_format.registry) == {Features}  # which reads floats
    assert kinds - set(rules.quantise.registry) == {Complement, Exp}  # which the output does


def test_the_generated_headers_are_current():
    for path, text in generate.headers().items():
        assert path.read_text() == text, f"{path.name} is stale: run make generate"


@pytest.mark.parametrize("kind", KINDS)
def test_an_operation_on_every_back_end(kind, tmp_path, interpreter):
    programs = [program for _, program in EXAMPLES if type(program.layers[-1].op) is kind]
    assert programs
    for program in programs:
        support.assert_native_and_onnx_agree(as_model(program), tmp_path, ROWS)
        interpreted = support.interpret(interpreter, skm.dumps(program), ROWS)
        assert_same(interpreted, reference.run(program, ROWS))
    support.assert_c_agrees(as_model(programs[0]), tmp_path, ROWS, "cortex-m4")
    support.assert_c_agrees(as_model(programs[-1], "size"), tmp_path, ROWS, "cortex-m0plus")


@pytest.mark.parametrize("kind", KINDS)
def test_no_damage_takes_a_kernel_out_of_bounds(kind, interpreter):
    program = next(program for _, program in EXAMPLES if type(program.layers[-1].op) is kind)
    assert_damage_is_refused_or_harmless(as_model(program).bundle.skm, ROWS[-40:], interpreter)


def test_a_table_holds_integers_of_32_bits():
    dense = EXAMPLES[0][1].layers[0].op
    for bias in (dense.bias + 0.5, dense.bias + 2**32, dense.bias[None]):
        with pytest.raises(UnsoundError, match="the bias of its dense"):
            replace(dense, bias=bias).check_limits()


def test_tables_with_the_same_bytes_stay_apart():
    tables = Tables(packed=False)
    tables.declare("first", np.array([0, 0, 1, 0], np.int32), False, 0)
    assert tables.declare("second", np.array([0, 1], np.int64), False, 0)[0].startswith(
        "{second, 2"
    )


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), n_layers=st.integers(1, 12))
def test_a_graph_keeps_its_bits_in_its_file(seed, n_layers, interpreter):
    program = random_graph(seed, n_layers)
    data, expected = skm.dumps(program), reference.run(program, ROWS)
    assert skm.dumps(skm.loads(data)) == data
    assert_same(reference.run(skm.loads(data), ROWS), expected)
    assert_same(support.interpret(interpreter, data, ROWS), expected)
    assert_same(native.Engine(program).run(ROWS), expected)
    assert_same(native.Engine(program).run(ROWS[-1:]), expected[-1:])


@pytest.mark.parametrize(
    ("seed", "target"), [(12, "cortex-m4"), (15, "cortex-m0plus"), (16, "host")]
)
def test_a_graph_in_c_and_onnx(seed, target, tmp_path):
    model = as_model(graph_with_an_arena(seed))
    support.assert_native_and_onnx_agree(model, tmp_path, ROWS)
    support.assert_c_agrees(model, tmp_path, ROWS, target)
    # Probes show every value, also those that the result does not depend on.
    expected, _ = reference.trace(model.bundle.program, ROWS[-1:])
    found = bench.trace(support.build_for(model, tmp_path, target), ROWS[-1])
    assert [q.tolist() for q in found] == [q[0].tolist() for q in expected.values()]
    assert "int32_t arena[" in (tmp_path / "relu.c").read_text()


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(seed=st.integers(0, 2**32), sizes=st.lists(st.integers(1, 99), min_size=9, max_size=9))
def test_values_that_live_together_lie_apart(seed, sizes):
    program = random_graph(seed, 8)
    values = list(program.integers.values())
    size = dict(zip(values, sizes, strict=True))
    arena = plan_arena(program, size)
    for early, late in combinations(values, 2):
        born = program.nodes.index(program.producer(late))
        is_needed = any(early in node.inputs for node in program.nodes[born:])
        if is_needed or early.name == program.score.value:
            low, high = sorted((early, late), key=arena.offsets.get)
            assert arena.offsets[low] + size[low] <= arena.offsets[high]
    assert all(0 <= arena.offsets[value] <= arena.size - size[value] for value in values)


def test_a_chain_takes_only_its_two_largest_neighbours():
    program = animal("relu").bundle.program
    sizes = dict(zip(program.integers.values(), [10, 6, 6, 10, 1], strict=True))
    assert plan_arena(program, sizes).size == 16


@pytest.mark.parametrize(
    ("word", "change", "cause"),
    [(0, 1, "holds no value"), (2, -4, "no room of its own"), (3, 1, "no room of its own")],
)
def test_a_file_whose_values_collide_is_refused(word, change, cause, interpreter):
    """The first layer's input starts at 0 and has 5 words, and its result follows it."""
    words = np.frombuffer(skm.dumps(EXAMPLES[0][1]), "<i4").copy()
    windows = np.lib.stride_tricks.sliding_window_view(words, 5)
    kind_at = np.flatnonzero((windows == [Dense.KIND, 0, 5, 5, 5]).all(axis=1))[0]
    words[kind_at + 1 + word] += change
    words.view("<u4")[-1] = zlib.crc32(words[:-1].tobytes())
    with pytest.raises(stationkit.StationkitError, match=cause):
        skm.loads(words.tobytes())
    assert verdicts_of_c([words.tobytes()], interpreter)[0].startswith(b"5 ")  # SK_MALFORMED
