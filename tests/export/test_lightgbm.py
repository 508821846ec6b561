"""LightGBM: the original's branch on every row, and no file that ends the process."""

import re
import sys

import lightgbm
import numpy as np
import pandas as pd
import pytest
import skops.io
from sklearn.calibration import CalibratedClassifierCV
from sklearn.decomposition import PCA
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.frontends.files import open_model
from stationkit.export.frontends.lightgbm import OBJECTIVES
from tests import boosters, support
from tests.boosters import assert_every_branch, lightgbm_cuts, pick, trying_rows

QUIET = {"verbose": -1, "n_jobs": 1, "min_child_samples": 5}
REGRESSIONS = (*OBJECTIVES["identity"][:6], *OBJECTIVES["log"])
X, Y = boosters.table(np.random.default_rng(0))


def train(rows=X, y=Y, rounds=6, categorical="auto", init_model=None, **options):
    data = lightgbm.Dataset(rows, y, categorical_feature=categorical)
    return lightgbm.train(QUIET | {"num_leaves": 8} | options, data, rounds, init_model=init_model)


def random_model(rng, X, y):
    options = QUIET | {
        "n_estimators": int(rng.integers(1, 25)),
        "num_leaves": int(rng.integers(2, 40)),
        "max_bin": pick(rng, 7, 63, 255, 400),
        "zero_as_missing": pick(rng, False, True),
        "use_missing": pick(rng, True, True, False),
        "boost_from_average": pick(rng, True, False),
        "max_cat_to_onehot": pick(rng, 2, 20),
        "min_data_per_group": 5,
        "sigmoid": pick(rng, 1.0, 0.7),
    }
    forest = {"boosting_type": "rf", "subsample": 0.7, "subsample_freq": 1}
    options |= pick(rng, {}, {}, forest, {"boosting_type": "dart"}, {"extra_trees": True})
    kind = rng.integers(4)
    if kind == 0:
        model, y = lightgbm.LGBMClassifier(**options), support.classes(y, ["g", "h"])
    elif kind == 1:
        objective, names = pick(rng, "multiclass", "ova"), pick(rng, [3, 5, 9], [1, 2])
        model = lightgbm.LGBMClassifier(objective=objective, num_class=len(names), **options)
        y = support.classes(y, names)
    else:
        objective = pick(rng, *REGRESSIONS, "cross_entropy", "cross_entropy_lambda", "binary")
        model = lightgbm.LGBMRegressor(objective=objective, **options)
        y = 1.0 * (y > 2) if objective == "binary" else (y - y.min() + 1) / 20
        y = y * 20 if objective == "mape" else y  # which learns nothing from values below 1
    return support.fit(model, X, y, categorical_feature=pick(rng, [4], [4], "auto"))


@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(6, 120))]
)
def test_random_options(seed, tmp_path):
    rng = np.random.default_rng(seed)
    X, y = boosters.table(rng)
    model = random_model(rng, X, y)
    rows = trying_rows(X, lightgbm_cuts(model.booster_), rng)
    compiled = assert_every_branch(model, X, rows, support.original_outputs(model, rows))
    support.assert_native_and_onnx_agree(compiled, tmp_path, rows.astype(np.float32))
    model.booster_.save_model(tmp_path / "model.txt")
    opened = open_model(tmp_path / "model.txt", trust_pickle=False)
    assert np.array_equal(opened.predict(rows), model.booster_.predict(rows))


def test_each_split_keeps_its_own_rule_for_zero(tmp_path):
    booster = train(zero_as_missing=True, categorical=[4], init_model=train(categorical=[4]))
    rows = trying_rows(X, lightgbm_cuts(booster), np.random.default_rng(0))
    model = assert_every_branch(booster, X, rows, booster.predict(rows))
    assert {1, 7} == set(model.bundle.program.input.missing[model.bundle.program.input.column == 1])
    support.assert_c_agrees(model, tmp_path, rows.astype(np.float32), "cortex-m4")


def test_early_stopping_counts_the_trees_that_predict_does():
    valid = lightgbm.Dataset(X[:100], np.random.default_rng(0).normal(size=100) * 9 + Y[:100] / 3)
    booster = lightgbm.train(
        QUIET, lightgbm.Dataset(X, Y), 40, [valid], keep_training_booster=True,
        callbacks=[lightgbm.early_stopping(3, verbose=False)],
    )  # fmt: skip
    assert booster.best_iteration < booster.num_trees()
    assert_every_branch(booster, X, X, booster.predict(X))


def test_an_objective_of_the_users_own_gives_scores():
    def logistic(y, score):
        p = 1 / (1 + np.exp(-score))
        return p - y, p * (1 - p)

    model = lightgbm.LGBMClassifier(objective=logistic, n_estimators=5, **QUIET).fit(X, Y > 2)
    scores = model.predict(X, raw_score=True)
    assert (assert_every_branch(model, X, X, scores).predict(X) == (scores > 0)).all()


@pytest.mark.parametrize("ordered", [False, True])
def test_named_categories_and_columns_with_spaces(ordered, tmp_path):
    frame = pd.DataFrame(X[:, :3], columns=["p t", "η", "x"])
    frame.insert(1, "kind", pd.Categorical.from_codes((Y * 2 % 4).astype(int), list("ceμb")))
    frame["layer"] = pd.Categorical.from_codes((Y > 2) * 1, [30, 10], ordered=ordered)
    model = lightgbm.LGBMRegressor(n_estimators=5, **QUIET).fit(frame, Y)
    model.booster_.save_model(tmp_path / "model.txt")
    plain = frame.astype({"kind": str, "layer": int}).iloc[:, ::-1]
    for original in (model, tmp_path / "model.txt"):
        compiled = stationkit.compile(original, plain)
        support.assert_same_branches(compiled, model.predict(frame)[:, None], plain)


@pytest.mark.parametrize("declared", ["auto", ["layer"]])
@pytest.mark.parametrize("first_layer", [0, 1])
def test_categories_whose_column_is_open_need_a_data_frame(declared, first_layer):
    quality = pd.Categorical(1 + (Y * 2 % 3).astype(int), ordered=True)
    frame = pd.DataFrame({"layer": first_layer + (Y > 2), "quality": quality})
    booster = train(frame, Y + quality.codes, categorical=declared)
    support.assert_same_branches(
        stationkit.compile(booster, frame), booster.predict(frame)[:, None], frame
    )
    with pytest.raises(StationkitError, match=r"does not record which columns|no category '0'"):
        stationkit.compile(booster, frame.astype(int))


@pytest.mark.parametrize("steps", [[StandardScaler()], [SimpleImputer(), StandardScaler()]])
def test_in_a_pipeline(steps):
    counts = np.c_[X[:, :2].round(1), X[:, 3]]
    model = make_pipeline(*steps, lightgbm.LGBMClassifier(n_estimators=9, **QUIET))
    support.fit(model, counts, support.classes(Y, list("abc")))
    rows = np.r_[counts, counts + 0.5, counts + 0.05]
    compiled = assert_every_branch(model, counts, rows, support.original_outputs(model, rows))
    assert (compiled.predict(counts) == model.predict(counts)).all()


@pytest.mark.parametrize(
    "options", [{"sigmoid": 0.6}, {"boosting_type": "rf", "subsample": 0.7, "subsample_freq": 1}]
)
def test_calibrated(options):
    inner = lightgbm.LGBMClassifier(n_estimators=4, zero_as_missing=True, **QUIET, **options)
    model = support.fit(CalibratedClassifierCV(inner, cv=2), X, Y > 2)
    assert_every_branch(model, X, X, support.original_outputs(model, X))


@pytest.mark.parametrize(
    ("steps", "options", "cause"),
    [
        ([], {"linear_tree": True}, "linear_tree=True"),
        ([], {"reg_sqrt": True}, "reg_sqrt=True"),
        ([StandardScaler()], {"zero_as_missing": True}, "`missing` value"),
        ([SimpleImputer(), PCA(2)], {"zero_as_missing": True}, "behind PCA"),
    ],
)
def test_refusals(steps, options, cause):
    model = make_pipeline(*steps, lightgbm.LGBMRegressor(n_estimators=4, **QUIET, **options))
    with pytest.raises(StationkitError, match=cause):
        stationkit.compile(support.fit(model, X, Y), X)


def test_an_unfitted_model_is_refused():
    with pytest.raises(StationkitError, match="LGBMRegressor is not fitted"):
        stationkit.compile(lightgbm.LGBMRegressor(), X)


def test_training_rows_are_found():
    fresh, labels = boosters.table(np.random.default_rng(0), 1000)
    booster = train(fresh[:500], labels[:500], rounds=20)
    find = import_model(booster, fitted_inputs(booster), fresh, None).find_training_rows
    assert find(fresh[:500], labels[:500, None]).evidence
    assert not find(fresh[500:], labels[500:, None]).evidence


TEXT = train(categorical=[4], min_data_per_group=5).model_to_string()
SAVED_AGAIN = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff\n" + text,
    "edited": lambda text: text.replace("shrinkage=0.1", "shrinkage=0.10000"),
    "by the command line": lambda text: text.partition("pandas_categorical")[0],
}


@pytest.mark.parametrize("form", SAVED_AGAIN)
def test_a_file_that_was_saved_again(form, tmp_path):
    (tmp_path / "model").write_bytes(SAVED_AGAIN[form](TEXT).encode())
    opened = open_model(tmp_path / "model", trust_pickle=False)
    assert np.array_equal(opened.predict(X), lightgbm.Booster(model_str=TEXT).predict(X))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (r"Tree=5(.|\n)*", "", "cut short"),
        (r"\[num_leaves(.|\n)*", "", "cut short after its trees"),
        (r"_categorical:.*", "", "cut short after its trees"),
        (r"Tree=5(.|\n)*(?=end of trees)", "", "tree_sizes lists 6 of 5"),
        (r"split_feature=\d", "split_feature=9", "feature index 9"),
        (r"left_child=\S+", "left_child=0", "cycle"),
        (r"left_child=\S+", "left_child=-99", "child index"),
        (r"right_child=\S+", "right_child=7", "child index"),
        (r"leaf_value=\S+", "leaf_value=", "leaf_value has 7 entries"),
        (r"leaf_value=\S+", "leaf_value=nan", "leaf_value holds NaN"),
        (r"cat_boundaries=0", "cat_boundaries=9", "cat_boundaries"),
        (r"num_cat=[1-9]", "num_cat=0", "no category set"),
        (r"num_leaves=8", "num_leaves=eight", "num_leaves holds"),
        (r"num_class=1", "num_class=0", "num_class is 0"),
        (r"\nthreshold=", "\nthreshol=", "lacks LightGBM's field 'threshold'"),
    ],
)
def test_damage_is_named(old, new, cause, tmp_path):
    (tmp_path / "model.txt").write_text(re.sub(old, new, TEXT, count=1))
    with pytest.raises(StationkitError, match=f"is damaged: .*{cause}"):
        stationkit.compile(tmp_path / "model.txt", X)


@pytest.mark.slow
def test_random_damage_is_refused_or_followed(tmp_path):
    rng = np.random.default_rng(0)
    words = re.split(r"([ =\n:])", TEXT)
    n_words = words.index("importances" if "importances" in words else "feature_importances")
    refused = 0
    for _ in range(1500):
        changed = list(words)
        changed[rng.integers(n_words)] = pick(rng, "", "0", "1", "-1", "9", "1e9", "inf", "x", "\0")
        (tmp_path / "model.txt").write_text("".join(changed))
        try:
            assert len(open_model(tmp_path / "model.txt", trust_pickle=False).predict(X)) == len(X)
        except StationkitError:
            refused += 1
    assert 300 < refused < 1200


def test_a_skops_file_opens_without_trust_and_is_checked(tmp_path):
    model = make_pipeline(StandardScaler(), lightgbm.LGBMClassifier(n_estimators=3, **QUIET))
    skops.io.dump(support.fit(model, X, Y > 2), path := tmp_path / "model.skops")
    support.assert_faithful(stationkit.compile(path, X), support.original_outputs(model, X), X)
    boosters.edit_archive(path, lambda data: re.sub(rb"left_child=-?\d+", b"left_child=0", data))
    with pytest.raises(StationkitError, match=r"is damaged: .*cycle"):
        stationkit.compile(path, X)


def test_a_missing_library_gives_the_install_command(tmp_path, monkeypatch):
    (tmp_path / "model.txt").write_text(TEXT)
    monkeypatch.setitem(sys.modules, "lightgbm", None)
    with pytest.raises(StationkitError, match="Run: pip install lightgbm"):
        stationkit.compile(tmp_path / "model.txt", X)
