"""What commit 9969409 stored opens whole, and gives the same bits. Never make the archive again."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import stationkit
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime import reference, skm
from stationkit.runtime.ops.trees import Trees
from stationkit.verification import verify
from tests.support import assert_same, interpret

NAMES = [
    "assert", "budget", "front", "kernel", "keys", "mixed", "quantiles", "ranks", "relu", "sets",
    "sigmoid", "softmax", "wide", "wide_kernel",
]  # fmt: skip


def failures(folder, target):
    return [check for check in verify(folder, None, [TARGETS[target]]) if not check.passed]


def test_the_bundles_use_every_operation_of_their_version(version_1):
    programs = [stationkit.load(version_1 / name).bundle.program for name in NAMES]
    kinds = {type(layer.op).__name__ for each in programs for layer in each.layers}
    assert kinds == {"Dense", "Lookup", "Trees", "KernelSum", "Softmax", "Sort"}
    assert {int(code) for each in programs for code in each.input.encoding} == set(range(5))
    forests = [node.op for each in programs for node in each.find(Trees)]
    assert {int(code) for forest in forests for code in forest.test} == set(range(3))
    assert any(len(each.output.exp2) for each in programs)


@pytest.mark.parametrize("name", NAMES)
def test_a_bundle_gives_its_stored_bits(name, version_1):
    model = stationkit.load(version_1 / name)
    with np.load(version_1 / name / "golden.npz") as stored:
        outputs, status = model.run(stored["inputs"])
        assert outputs.tobytes() == stored["outputs"].tobytes()
        assert status.tolist() == stored["status"].tolist()
    # A station knows its model by this file's checksum.
    assert model.bundle.skm == next((version_1 / name).glob("*.skm")).read_bytes()
    assert failures(version_1 / name, "cortex-m4") == []


@pytest.mark.parametrize("name", NAMES)
def test_the_interpreter_runs_a_file_as_stored_and_as_migrated(name, version_1, interpreter):
    bundle = stationkit.load(version_1 / name).bundle
    migrated = skm.dumps(replace(bundle.program, version=2))
    assert [skm.version_of(data) for data in (bundle.skm, migrated)] == [1, 2]
    for data in (bundle.skm, migrated):
        assert_same(interpret(interpreter, data, bundle.golden.inputs), bundle.golden.result)
    assert_same(reference.run(skm.loads(migrated), bundle.golden.inputs), bundle.golden.result)


@pytest.mark.parametrize("name", ["budget", "sigmoid", "softmax"])
def test_a_bundle_can_be_saved_again(name, version_1, tmp_path):
    stationkit.load(version_1 / name).save(tmp_path)
    assert stationkit.load(tmp_path).bundle.skm == stationkit.load(version_1 / name).bundle.skm
    assert failures(tmp_path, "host") == []


def test_a_bundle_keeps_its_rule_for_sparse_rows(version_1):
    absent = [stationkit.load(version_1 / name).manifest.absent for name in ("ranks", "keys")]
    assert absent == ["missing", "zero"]


def test_a_run_record_keeps_its_columns_and_their_meaning(version_1, tmp_path, cli):
    again = tmp_path / "records.csv"
    cli("run", version_1 / "sigmoid", "--target", "cortex-m4", "--events", 40, "--records", again)
    stored, new = pd.read_csv(version_1 / "records.csv"), pd.read_csv(again)
    costs = ["service_us", "latency_us", "instructions"]
    same = stored.columns.drop(costs)
    pd.testing.assert_frame_equal(new[same], stored[same])
    assert np.allclose(new[costs], stored[costs], rtol=0.2)
