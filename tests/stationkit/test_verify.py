"""`verify` fails on a change to any file, even where the manifest's hashes are made to match."""

import json
import re
import shutil
from dataclasses import replace

import numpy as np
import onnx
import pandas as pd
import pytest
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError
from stationkit.firmware_sim.targets import TARGETS
from stationkit.runtime import bundle as bundles
from stationkit.runtime import skm
from stationkit.verification import files, verify
from tests import support
from tests.zoo import animal

X, Y = support.table()


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "sigmoid"
    animal("sigmoid").save(folder, arduino=True)
    return folder


@pytest.fixture
def ours(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "sigmoid")


@pytest.fixture
def old(version_1, tmp_path):
    """Another release wrote it, so its files cannot simply be written again and compared."""
    return shutil.copytree(version_1 / "sigmoid", tmp_path / "old")


def edit_manifest(folder, change):
    manifest = json.loads((folder / "manifest.json").read_text())
    change(manifest)
    (folder / "manifest.json").write_text(json.dumps(manifest))


def refresh_hashes(folder):
    def refresh(manifest):
        manifest["sha256"] = {name: bundles.file_hash(folder / name) for name in manifest["sha256"]}

    edit_manifest(folder, refresh)


def failed(folder, rows=None, targets=()):
    checks = verify(folder, rows, [TARGETS[name] for name in targets])
    return {check.name: check.detail for check in checks if not check.passed}


def change_a_digit(path):
    """The last one, so that the file stays well formed."""
    head, digit, tail = re.fullmatch(rb"(.*)(\d)(\D*)", path.read_bytes(), re.S).groups()
    path.write_bytes(head + (b"1" if digit == b"0" else b"0") + tail)


def change_a_weight(path):
    model = onnx.load(path)
    table = max(model.graph.initializer, key=lambda each: len(each.dims) * each.dims[:1].count(4))
    values = onnx.numpy_helper.to_array(table)
    table.CopyFrom(onnx.numpy_helper.from_array(values[::-1].copy(), table.name))
    onnx.save(model, path)


def change_the_threshold(path):
    program = skm.loads(path.read_bytes())
    score = replace(program.score, threshold=program.score.threshold + 1)
    path.write_bytes(skm.dumps(replace(program, score=score)))


def change_golden(path, name="outputs"):
    with np.load(path) as stored:
        arrays = dict(stored)
    arrays[name][:9] = arrays[name][9:18]
    np.savez(path, **arrays)


CHANGES = {".onnx": change_a_weight, ".skm": change_the_threshold, ".npz": change_golden}


def test_the_untouched_bundles_pass_with_refreshed_hashes(ours, old):
    for folder in (ours, old):
        refresh_hashes(folder)
        assert failed(folder, X, ["host"]) == {}


def test_a_change_to_each_file_in_turn_fails(ours):
    names = list(stationkit.load(ours).manifest.sha256)
    assert len(names) > 50
    for name in names:
        before = (ours / name).read_bytes()
        CHANGES.get((ours / name).suffix, change_a_digit)(ours / name)
        refresh_hashes(ours)
        assert set(failed(ours)) - {"files"}, name
        (ours / name).write_bytes(before)
    refresh_hashes(ours)
    assert failed(ours) == {}


@pytest.mark.parametrize("array", ["inputs", "original", "score", "step_checksums", "labels"])
def test_a_change_to_any_golden_array_fails(array, ours, old):
    # Version 1 has no checksum, and nothing else to hold its labels to.
    for folder in [ours] if array == "labels" else [ours, old]:
        change_golden(folder / "golden.npz", array)
        refresh_hashes(folder)
        assert failed(folder)


def swap_features(manifest):
    first, second = manifest["features"][:2]
    first["name"], second["name"] = second["name"], first["name"]


MANIFEST_CHANGES = {
    "classes": lambda manifest: manifest["task"]["classes"].reverse(),
    "features": swap_features,
    "hashes": lambda manifest: manifest["sha256"].clear(),
    "threshold": lambda manifest: manifest["trigger"].update(threshold=5),
    "range": lambda manifest: manifest["features"][0].update(accepts=[-1e9, 1e9]),
    "shift": lambda manifest: manifest["features"][0].update(fixed_shift=3),
}


@pytest.mark.parametrize("change", MANIFEST_CHANGES)
def test_a_changed_manifest_fails(change, ours, old):
    for folder in (ours, old):
        edit_manifest(folder, MANIFEST_CHANGES[change])
        assert failed(folder, targets=["host"] if change == "shift" else [])
    with pytest.raises(StationkitError, match="damaged"):
        stationkit.load(ours)


def test_a_manifest_cannot_loosen_its_own_tolerance(ours):
    edit_manifest(ours, lambda manifest: manifest.update(tolerance=1))
    assert "changed after it was written" in failed(ours)["manifest"]


C_CHANGES = {
    "sigmoid_trigger is wrong": ("sigmoid.c", "score >= SIGMOID", "score < SIGMOID"),
    "threshold in sigmoid.h": ("sigmoid.h", "_THRESHOLD (", "_THRESHOLD (1 + "),
    "sigmoid_predict is wrong": ("sigmoid.c", "sigmoid_run(x, 0, y, 0)", "0"),
    "sigmoid_predict_fixed is wrong": ("sigmoid.c", "sigmoid_run(x, 1, y, 0)", "0"),
    "sigmoid_self_test returns": ("sigmoid.c", "failures += !same", "failures += same"),
}


@pytest.mark.parametrize("fault", C_CHANGES)
def test_every_entry_of_the_c_is_run(fault, old):
    name, before, after = C_CHANGES[fault]
    (old / "c" / name).write_text((old / "c" / name).read_text().replace(before, after))
    refresh_hashes(old)
    assert fault in failed(old, targets=["cortex-m4"])["C on cortex-m4"]


@pytest.mark.parametrize("suffix", [".mem", ".coe", ".csv"])
def test_an_emptied_table_of_another_release_fails(suffix, old):
    (old / f"tables/dense1_weights{suffix}").write_text("")
    refresh_hashes(old)
    assert f"dense1_weights{suffix}" in failed(old)["derived files"]


def test_the_float_onnx_of_another_model_fails(old, tmp_path):
    other = support.fit(LogisticRegression(), X, Y > 0)
    (old / "sigmoid.onnx").write_bytes(stationkit.compile(other, X).bundle.float_onnx)
    refresh_hashes(old)
    assert list(failed(old)) == ["float ONNX"]


def test_a_float_onnx_with_other_labels_fails(old):
    model = onnx.load(old / "sigmoid.onnx")
    (classes,) = (each for each in model.graph.initializer if each.name.startswith("classes"))
    classes.CopyFrom(onnx.numpy_helper.from_array(np.array([7, 3], np.int32), classes.name))
    onnx.save(model, old / "sigmoid.onnx")
    refresh_hashes(old)
    assert "labels" in failed(old)["float ONNX"]


def test_rows_that_the_converter_misroutes_do_not_fail_right_trees(tmp_path):
    rng = np.random.default_rng(0)
    rows = 2 * rng.integers(400, size=(3000, 2)).astype(float)  # so that cuts lie on odd numbers
    trees = make_pipeline(StandardScaler(), GradientBoostingClassifier(n_estimators=30))
    support.fit(trees, rows, np.sin(rows[:, 0] / 20) + rng.normal(size=3000) > 0)
    model = stationkit.compile(trees, rows)
    model.save(tmp_path)
    new = np.r_[rows, rows[:600] + 1]
    assert model.predict_proba(new) == pytest.approx(trees.predict_proba(new), rel=0.02)
    checks = {check.name: check for check in verify(tmp_path, new, [])}
    assert checks["rows on a cut"].is_note and all(check.passed for check in checks.values())


def test_the_score_inside_the_integer_onnx_is_compared(old):
    model = onnx.load(old / "sigmoid.int.onnx")
    for node in model.graph.node:
        for names in (node.input, node.output):
            names[:] = ["moved" if name == "step_dense3" else name for name in names]
    model.graph.node.append(onnx.helper.make_node("Neg", ["moved"], ["step_dense3"]))
    onnx.save(model, old / "sigmoid.int.onnx")
    refresh_hashes(old)
    assert "in layer dense3" in failed(old)["integer ONNX"]


def test_flagged_rows_fail_unless_they_are_few(saved):
    rows = X[:500].copy()
    rows[1:, 2] = 1e9
    assert re.match(
        r"499 of 500 are flagged.*row 1 .*x2 is 1e\+09", failed(saved, rows)["your rows"]
    )
    assert failed(saved, np.r_[X, rows[:2]]) == {}


def test_a_wild_row_of_yours_hides_no_error(tmp_path):
    """The program is the right one for far inputs alone, as the measure once let it be."""
    estimator = support.fit(Ridge(), X, Y)
    wide = X.copy()
    wide[:, 0] *= 1e4
    stationkit.compile(estimator, wide).save(tmp_path / "m")
    bundle = stationkit.load(tmp_path / "m").bundle
    ordinary = replace(bundle.golden, original=bundle.golden.original.copy())
    n_held_out = len(ordinary.held_out)
    ordinary.inputs[1:n_held_out] = X[1:n_held_out]
    ordinary.original[1:n_held_out, 0] = estimator.predict(X[1:n_held_out])
    stationkit.Model(replace(bundle, golden=ordinary)).save(tmp_path / "m")
    assert {"original, held-out rows", "float ONNX, your rows"} <= set(
        failed(tmp_path / "m", np.r_[X, wide[:2]])
    )


def test_a_budget_bundle_is_not_called_the_original(version_1, cli):
    shown = cli("verify", version_1 / "budget", "--target", "host").stdout
    deviation = stationkit.load(version_1 / "budget").manifest.budget.deviation
    assert not re.search("^ *original", shown, re.M)
    assert re.search(
        rf"budget +note .*different model.*by {deviation:.2g}", " ".join(shown.split())
    )


def test_a_budget_s_plot_and_table_are_checked(version_1, tmp_path):
    stationkit.load(version_1 / "budget").save(tmp_path)
    (tmp_path / "front.png").write_bytes((version_1 / "budget/front.png").read_bytes())
    pd.read_csv(tmp_path / "front.csv")[1:].to_csv(tmp_path / "front.csv", index=False)
    refresh_hashes(tmp_path)
    *_, derived = files.check(tmp_path, stationkit.load(tmp_path).bundle)
    assert derived.detail.endswith("front.csv, front.png")
