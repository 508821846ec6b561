import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from scipy import special
from sklearn import metrics
from sklearn.compose import ColumnTransformer
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit import StationkitError
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.data.rows import narrow_types
from stationkit.runtime import native
from stationkit.runtime.bundle import file_hashes
from tests import support
from tests.support import fit, table
from tests.zoo import animal

X, Y = support.table(2000)
FRAME, LABELS = (
    pd.DataFrame(X, columns=["a", "rise time", "c", "d"]),
    support.classes(Y, ["no", "yes"]),
)
ESTIMATOR = support.fit(LogisticRegression(max_iter=500), FRAME, LABELS)


@pytest.fixture(scope="module")
def model():
    return stationkit.compile(ESTIMATOR, FRAME)


def test_rows_in_any_form(model):
    expected = model.predict_proba(X)
    forms = [
        FRAME.iloc[:, ::-1].assign(extra="text"),
        FRAME.convert_dtypes(),
        FRAME.rename(columns=str.upper),
        dict(FRAME),
        FRAME.to_records(),
        np.asfortranarray(X),
        X.tolist(),
        X.astype(">f8"),
        np.repeat(X, 2, axis=1)[:, ::2],
    ]
    for rows in forms:
        assert np.array_equal(model.predict_proba(rows), expected)
    assert model.predict(X[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (X[:, :3], "3 columns, and the model takes 4"),
        (X[0], "single row"),
        (FRAME.drop(columns="c"), "lacks the column 'c'"),
        (FRAME.assign(c="x"), "'c'"),
        (X * 1j, "complex"),
        (None, "shape"),
        (FRAME.assign(c=np.nan), "row 0: c is NaN"),
    ],
)
def test_bad_rows_are_named(model, rows, message):
    with pytest.raises(StationkitError, match=message):
        model.predict(rows)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"optimize": "fast"}, "speed"),
        ({"tolerance": 0}, "tolerance"),
        ({"max_flash": 100}, "needs a target"),
        ({"target": "z80"}, "cortex-m4"),
        ({"efficiency": 0.9}, "labels"),
        ({"efficiency": 1.5, "y": LABELS}, "between 0 and 1"),
        (
            {"background_rate": 1e-5, "y": LABELS, "signal": "yes"},
            "at least 200,000 background rows",
        ),
        ({"y": LABELS[1:]}, "2000 rows"),
        ({"y": Y}, "one of the classes"),
        ({"missing": -999}, "SimpleImputer"),
    ],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(StationkitError, match=message):
        stationkit.compile(ESTIMATOR, FRAME, **options)


def test_it_behaves_as_an_estimator(model):
    assert "LogisticRegression" in repr(model) and model.classes_.tolist() == ["no", "yes"]
    assert special.expit(model.decision_function(X)) == pytest.approx(
        model.predict_proba(X)[:, 1], abs=3e-4
    )
    for name in ("accuracy", "roc_auc", "neg_log_loss"):
        assert metrics.get_scorer(name)(model, FRAME, LABELS) == pytest.approx(
            metrics.get_scorer(name)(ESTIMATOR, FRAME, LABELS), abs=2e-3
        )
    assert not hasattr(animal("relu"), "predict_proba")
    assert np.array_equal(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))


def test_threads_share_a_model_and_split_a_large_batch(monkeypatch):
    model = animal("ranks")
    expected = model.predict_proba(X)
    with ThreadPoolExecutor(8) as pool:
        assert all(
            np.array_equal(each, expected) for each in pool.map(model.predict_proba, [X] * 64)
        )
    monkeypatch.setattr(native, "ROWS_PER_THREAD", 300)
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    assert np.array_equal(model.predict_proba(X), expected)


def test_a_trigger_resolves_a_background_rate_of_one_in_100_000():
    rng = np.random.default_rng(0)
    is_signal = np.arange(4_020_000) < 20_000
    x = (rng.normal(size=len(is_signal)) + 6 * is_signal)[:, None]
    estimator = LogisticRegression().fit(x[:40_000], is_signal[:40_000])
    estimator.coef_ *= 10  # its probabilities are all 1 long before the threshold
    model = stationkit.compile(estimator, x, is_signal, background_rate=1e-5)
    edge = np.linspace(3, 6, 3001)[model.trigger(np.linspace(3, 6, 3001)[:, None]).argmax()]
    assert special.ndtr(-edge) == pytest.approx(1e-5, rel=0.6)
    judged = model.manifest.trigger.background
    assert judged.total == 2_000_000 and judged.low < special.ndtr(-edge) * 1.5
    assert model.trigger([[np.nan]]).all()


@pytest.mark.parametrize("name", ["ranks", "wide_kernel"])
def test_any_binary_classifier_has_a_score(name):
    model = animal(name)
    assert (
        metrics.roc_auc_score(model.predict(X) == model.classes_[1], model.decision_function(X))
        > 0.9999
    )


def test_a_bundle_comes_back_and_is_replaced_whole(model, tmp_path):
    animal("keys").save(tmp_path / "my model")
    (tmp_path / "my model/c/notes.txt").write_text("mine")
    model.save(tmp_path / "my model")
    again = stationkit.load(tmp_path / "my model")
    assert again.manifest.name == "my_model" and np.array_equal(
        again.predict(FRAME), model.predict(FRAME)
    )
    assert file_hashes(tmp_path / "my model").keys() == {
        *again.manifest.sha256,
        "manifest.json",
        "c/notes.txt",
    }
    assert [path.name for path in tmp_path.iterdir()] == ["my model"]


def test_a_failed_save_leaves_the_old_bundle(model, tmp_path, monkeypatch):
    model.save(tmp_path / "m")
    before = file_hashes(tmp_path)

    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("stationkit.export.backends.tables.write", full_disk)
    with pytest.raises(StationkitError, match="No space"):
        animal("keys").save(tmp_path / "m")
    assert file_hashes(tmp_path) == before


def test_another_folder_is_never_overwritten(model, tmp_path):
    (tmp_path / "manifest.json").write_text('{"name": "a web app"}')
    for place in (tmp_path, tmp_path / "manifest.json"):
        with pytest.raises(StationkitError, match="not a bundle"):
            model.save(place)
    assert len(list(tmp_path.iterdir())) == 1


@pytest.mark.parametrize("name", ["manifest.json", "m.skm", "golden.npz", "m.onnx"])
def test_a_damaged_bundle_is_named(model, name, tmp_path):
    model.save(tmp_path / "m")
    (tmp_path / "m" / name).write_bytes((tmp_path / "m" / name).read_bytes()[:-9])
    with pytest.raises(StationkitError, match=f"{name} is damaged"):
        stationkit.load(tmp_path / "m")


@pytest.mark.slow
def test_running_a_bundle_imports_nothing_heavy_and_needs_no_home(tmp_path):
    """Two processes share a cold cache, while a third has nowhere to keep one."""
    script = (
        "import sys, stationkit; m = stationkit.load('castor'); "
        "m.predict(m.bundle.golden.held_out);assert not {'sklearn', 'xgboost', 'onnx', "
        "'onnxruntime', 'pandas', 'scipy'} & set(sys.modules)"
    )
    (tmp_path / "file").touch()
    homeless = {"HOME": str(tmp_path / "file"), "XDG_CACHE_HOME": "", "STATIONKIT_CACHE": ""}
    settings = [{"STATIONKIT_CACHE": str(tmp_path / "cache")}] * 2 + [homeless]
    processes = [
        subprocess.Popen([sys.executable, "-c", script], env=os.environ | each) for each in settings
    ]
    assert [process.wait() for process in processes] == [0, 0, 0]


def test_a_text_column_that_the_pipeline_drops_is_ignored(tmp_path):
    X, y = table()
    frame = pd.DataFrame(X, columns=list("abcd")).assign(run="first")
    steps = ColumnTransformer([("numbers", StandardScaler(), list("abcd"))])
    estimator = fit(make_pipeline(steps, Ridge()), frame, y)
    model = stationkit.compile(estimator, frame, feature_names=frame.columns)
    np.testing.assert_allclose(model.predict(frame), estimator.predict(frame), atol=0.002)
    frame.to_csv(tmp_path / "rows.csv", index=False)
    read = read_tables([str(tmp_path / "rows.csv")], Wanted.by(model.manifest))
    np.testing.assert_array_equal(model.predict(read.X), model.predict(frame))


def test_a_binary_file_keeps_its_narrow_types_for_the_export(tmp_path):
    np.save(tmp_path / "counts.npy", np.arange(12, dtype=np.int16).reshape(6, 2))
    rows = read_tables([str(tmp_path / "counts.npy")], Wanted(2)).as_stored()
    assert narrow_types(rows, Wanted(2)) == {0: np.int16, 1: np.int16}


@pytest.mark.parametrize("option", ["missing", "efficiency", "tolerance"])
def test_an_option_that_is_no_number_is_named(option):
    X, y = table()
    with pytest.raises(stationkit.StationkitError, match=f"{option} is a number"):
        stationkit.compile(Ridge().fit(X, y), X, y, **{option: "0.9"})
