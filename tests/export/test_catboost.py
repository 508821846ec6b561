"""CatBoost: the original's branch on every row, symmetric trees in their own form, safe files."""

import json
import sys

import catboost
import numpy as np
import pandas as pd
import pytest
import skops.io
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.frontends.files import open_model
from stationkit.export.quantise import symmetric
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from tests import boosters, support
from tests.boosters import assert_every_branch, catboost_cuts, pick, trying_rows

QUIET = {"verbose": False, "allow_writing_files": False, "thread_count": 1}
X, Y = boosters.table(np.random.default_rng(0))


def regressor(**options):
    return catboost.CatBoostRegressor(**QUIET | {"iterations": 6, "depth": 3} | options)


def classifier(**options):
    return catboost.CatBoostClassifier(**QUIET | {"iterations": 6, "depth": 3} | options)


def random_model(rng, X, y):
    options = {
        "iterations": int(rng.integers(1, 40)),
        "depth": int(rng.integers(1, 9)),
        "learning_rate": 0.2,
        "border_count": pick(rng, 5, 32, 254, 400),
        "nan_mode": pick(rng, "Min", "Max"),
        "grow_policy": pick(rng, "SymmetricTree", "SymmetricTree", "Depthwise", "Lossguide"),
        "ignored_features": pick(rng, None, [2]),
    }
    two = np.c_[y, X[:, 0] * 30]
    kind, loss, target = pick(
        rng,
        (classifier, pick(rng, "Logloss", "Focal:focal_alpha=0.5;focal_gamma=2"), y > 2),
        (classifier, "Logloss", support.classes(y, ["g", "h"])),
        (classifier, pick(rng, "MultiClass", "MultiClassOneVsAll"), support.classes(y, [3, 5, 9])),
        (classifier, "MultiLogloss", (two > 1) * 1),
        (regressor, pick(rng, "RMSE", "MAE", "Huber:delta=1", "Quantile:alpha=0.8"), y + 100),
        (regressor, pick(rng, "Poisson", "Tweedie:variance_power=1.5"), np.abs(y)),
        (regressor, "MultiRMSE", two),
        (regressor, "MultiQuantile:alpha=0.2,0.8", y),
    )
    return kind(loss_function=loss, **options).fit(X.copy(), target)


def outputs(model, rows):
    return getattr(model, "predict_proba", model.predict)(rows.copy()).reshape(len(rows), -1)


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 100))]
)
def test_random_options(seed, tmp_path):
    rng = np.random.default_rng(seed)
    X, y = boosters.table(rng)
    model = random_model(rng, X, y)
    rows = trying_rows(X, catboost_cuts(model), rng)
    model.save_model(tmp_path / "model.json", format="json")
    original = pick(rng, model, open_model(tmp_path / "model.json", trust_pickle=False))
    optimize = pick(rng, "speed", "speed", "size")
    compiled = assert_every_branch(original, X, rows, outputs(model, rows), optimize=optimize)
    support.assert_native_and_onnx_agree(compiled, tmp_path, rows.astype(np.float32))
    if isinstance(model, catboost.CatBoostClassifier):
        assert (compiled.predict(X).ravel() == model.predict(X.copy()).ravel()).mean() > 0.99


def test_symmetric_trees_give_the_bits_of_their_branches(monkeypatch):
    model = regressor(iterations=30, depth=5).fit(X.copy(), Y)
    cheap = stationkit.compile(model, X)
    monkeypatch.setattr(symmetric, "FEWEST_LEVELS", 99)
    branching = stationkit.compile(model, X)
    assert cheap.bundle.program.find(SymmetricTrees)
    assert not branching.bundle.program.find(SymmetricTrees)
    rows = support.hostile_rows(cheap)
    support.assert_same(cheap.engine.run(rows), branching.engine.run(rows))


def test_a_binary_file_keeps_names_classes_and_a_threshold(tmp_path):
    frame = pd.DataFrame(X, columns=list("abcde"))
    model = classifier().fit(frame, support.classes(Y, ["g", "h"]))
    model.set_probability_threshold(0.7)
    model.save_model(tmp_path / "model")
    compiled = stationkit.compile(tmp_path / "model", frame[list("edcba")])
    assert compiled.predict(frame[list("badce")]).tolist() == model.predict(frame).tolist()
    assert (model.predict(frame) == "h").mean() < (model.predict_proba(frame)[:, 1] > 0.5).mean()


def test_early_stopping_a_scale_and_a_sum_of_models():
    stopped = regressor(iterations=60, early_stopping_rounds=2, learning_rate=0.5)
    stopped.fit(X.copy(), Y, eval_set=(X[:99].copy(), Y[:99] / 3 + 1))
    stopped.set_scale_and_bias(-2.5, 7.0)
    assert stopped.tree_count_ < 60
    both = catboost.sum_models([regressor().fit(X.copy(), -Y), regressor(depth=2).fit(X.copy(), Y)])
    for model in (stopped, both):
        assert_every_branch(model, X, X, model.predict(X.copy()))


def test_a_sum_of_classifiers_in_a_file_is_a_classifier(tmp_path):
    both = catboost.sum_models([classifier().fit(X.copy(), cut < Y) for cut in (1, 2)], [0.5, 0.5])
    both.save_model(tmp_path / "model.json", format="json")
    opened = open_model(tmp_path / "model.json", trust_pickle=False)
    assert_every_branch(opened, X, X, both.predict(X.copy(), "Probability"))


@pytest.mark.parametrize(
    ("loss", "y"), [("Poisson", np.abs(Y)), ("Logloss", Y > 2), ("MultiClass", Y // 2 % 3)]
)
def test_the_plain_class_gives_its_raw_scores(loss, y):
    model = catboost.CatBoost(QUIET | {"iterations": 6, "loss_function": loss}).fit(X.copy(), y)
    compiled = assert_every_branch(model, X, X, model.predict(X.copy()))
    if loss != "Poisson":
        assert (compiled.predict(X) == model.predict(X.copy(), "Class").ravel()).all()


def test_training_rows_are_found():
    fresh, labels = boosters.table(np.random.default_rng(0), 1000)
    model = regressor(iterations=20).fit(fresh[:500].copy(), labels[:500])
    find = import_model(model, fitted_inputs(model), fresh, None).find_training_rows
    assert find(fresh[:500], labels[:500, None]).evidence
    assert not find(fresh[500:], labels[500:, None]).evidence


def test_in_a_pipeline():
    counts = np.c_[X[:, :2].round(1), X[:, 3]]
    model = make_pipeline(StandardScaler(), classifier()).fit(counts, Y > 2)
    rows = np.r_[counts, counts + 0.5, counts + 0.05]
    assert_every_branch(model, counts, rows, model.predict_proba(rows))
    assert counts.flags.writeable


@pytest.mark.slow
def test_a_budget_prunes_symmetric_trees():
    model = regressor(iterations=60, depth=6).fit(X.copy(), Y)
    small = stationkit.compile(model, X, Y, target="cortex-m4", max_flash=2500)
    assert support.error(small.run(X)[0], model.predict(X.copy())[:, None]) < 0.5


@pytest.mark.parametrize("form", [None, "cbm", "json"])
def test_categorical_counters_are_refused_by_name(form, tmp_path):
    frame = pd.DataFrame({"x": X[:, 0], "kind": support.classes(Y, list("abcdef"))})
    model = regressor(cat_features=["kind"]).fit(frame, Y)
    if form:
        model.save_model(tmp_path / "model", format=form)
    with pytest.raises(StationkitError, match=r"categorical features \('kind'\).* counters"):
        stationkit.compile(tmp_path / "model" if form else model, frame)


@pytest.mark.parametrize("saved", [False, True])
def test_infinite_borders_are_named(saved, tmp_path):
    model = regressor().fit(np.where(Y[:, None] > 2, -np.inf, X[:, :1]), Y)
    model.save_model(tmp_path / "model")
    with pytest.raises(StationkitError, match=r"^the CatBoost model has infinite features \('0'\)"):
        stationkit.compile(tmp_path / "model" if saved else model, X[:, :1])


def test_refusals():
    with pytest.raises(StationkitError, match="RMSEWithUncertainty"):
        stationkit.compile(regressor(loss_function="RMSEWithUncertainty").fit(X.copy(), Y), X)
    with pytest.raises(StationkitError, match="CatBoostRegressor is not fitted"):
        stationkit.compile(regressor(), X)


@pytest.fixture
def saved(tmp_path):
    regressor().fit(X.copy(), Y).save_model(tmp_path / "model.json", format="json")
    return tmp_path / "model.json"


def first_tree(stored):
    return stored["oblivious_trees"][0]


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda m: first_tree(m)["splits"][0].update(split_index=999), "split_index 999"),
        (lambda m: first_tree(m)["leaf_values"].pop(), "leaf_values has a wrong length"),
        (lambda m: first_tree(m)["splits"].pop(), "leaf_weights has a wrong length"),
        (lambda m: m["features_info"]["float_features"].pop(0), "feature_index"),
        (lambda m: m["features_info"]["float_features"][0]["borders"].insert(0, 9), "borders"),
        (lambda m: m.pop("oblivious_trees"), "lacks CatBoost's field"),
        (lambda m: m.update(scale_and_bias=[1, [1, 2]]), "scale_and_bias"),
    ],
)
def test_damage_is_named(edit, cause, saved):
    boosters.edited_json(saved, edit)
    with pytest.raises(StationkitError, match=f"is damaged: .*{cause}"):
        stationkit.compile(saved, X)


def leaves_of(value, path=()):
    inner = value.items() if isinstance(value, dict) else enumerate(value[:3])
    for key, each in inner:
        yield (*path, key)
        if isinstance(each, dict | list):
            yield from leaves_of(each, (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize("policy", ["SymmetricTree", "Lossguide"])
def test_any_wrong_field_of_json_is_refused_or_followed(policy, tmp_path):
    path = tmp_path / "model.json"
    model = classifier(grow_policy=policy, iterations=2).fit(X.copy(), (Y // 2 % 3).astype(int))
    model.save_model(path, format="json")
    sound = json.loads(path.read_text())
    sound["model_info"]["params"] = {"loss_function": {"type": "MultiClass"}}
    refused = 0
    for *keys, last in leaves_of(sound):
        for wrong in (None, -1, 99, "x", [], {}):
            stored = inner = json.loads(json.dumps(sound))
            for key in keys:
                inner = inner[key]
            inner[last] = wrong
            path.write_text(json.dumps(stored))
            try:
                opened = open_model(path, trust_pickle=False)
                if (fitted := fitted_inputs(opened)).count == X.shape[1]:
                    import_model(opened, fitted, X[:20], None)
            except StationkitError:
                refused += 1
    assert refused > 200


@pytest.mark.slow
def test_a_damaged_binary_file_does_not_end_the_process(tmp_path):
    regressor().fit(X.copy(), Y).save_model(path := tmp_path / "model.cbm")
    sound, rng = np.frombuffer(path.read_bytes(), np.uint8), np.random.default_rng(0)
    refused = 0
    for trial in range(24):
        data = sound.copy()
        data[len(data) - 1 - rng.integers(1500, size=4)] = rng.integers(256, size=4)
        path.write_bytes(data[: -trial * 40] if trial % 8 == 7 else data)
        try:
            open_model(path, trust_pickle=False).predict(X.copy())
        except StationkitError:
            refused += 1
    assert refused >= 6


@pytest.mark.slow
def test_a_skops_file_opens_without_trust_and_is_checked(tmp_path):
    model = make_pipeline(StandardScaler(), classifier()).fit(X, Y > 2)
    skops.io.dump(model, path := tmp_path / "model.skops")
    support.assert_faithful(stationkit.compile(path, X), model.predict_proba(X), X)
    boosters.edit_archive(path, lambda data: data[:-900] if data.startswith(b"CBM1") else data)
    with pytest.raises(StationkitError, match="is damaged"):
        stationkit.compile(path, X)


def test_a_missing_library_gives_the_install_command(saved, monkeypatch):
    monkeypatch.setitem(sys.modules, "catboost", None)
    with pytest.raises(StationkitError, match="Run: pip install catboost"):
        stationkit.compile(saved, X)
