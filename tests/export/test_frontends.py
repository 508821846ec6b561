"""Each model and file finds its own front end, and no other is imported."""

import subprocess
import sys

import pytest
import skl2onnx
import xgboost
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.export.frontends.files import open_model
from tests import support

X, Y = support.table(200)
BOOSTER = xgboost.XGBRegressor(n_estimators=2, max_depth=2).fit(X, Y).get_booster()


def imported_by(code, folder):
    start = "import sys, numpy, stationkit; X = numpy.random.default_rng(0).normal(size=(99, 4))"
    script = f"{start}; {code}; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return set(done.stdout.split())


def test_an_onnx_file_imports_no_other_library(tmp_path):
    file = skl2onnx.to_onnx(Ridge().fit(X, Y), X[:1].astype("float32"))
    (tmp_path / "m.onnx").write_bytes(file.SerializeToString())
    assert not imported_by("stationkit.compile('m.onnx', X)", tmp_path) & {"sklearn", "xgboost"}


def test_a_scikit_learn_model_imports_no_xgboost(tmp_path):
    code = "from sklearn.linear_model import Ridge; stationkit.compile(Ridge().fit(X, X[:, 0]), X)"
    assert not imported_by(code, tmp_path) & {"xgboost", "onnx_ir"}


@pytest.mark.parametrize(
    ("start", "form"), [(b"\xef\xbb\xbf", "json"), (b"\n ", "json"), (b"", "ubj")]
)
def test_a_file_is_known_by_its_content(start, form, tmp_path):
    (tmp_path / "model.onnx").write_bytes(start + BOOSTER.save_raw(form))
    model = stationkit.compile(tmp_path / "model.onnx", X)
    support.assert_same_branches(model, BOOSTER.inplace_predict(X)[:, None], X)


@pytest.mark.parametrize(
    "text",
    [
        '{"oblivious_trees": []}',
        '{"learner": "forest"}',
        '{"settings": {"learner": {"rate": 1}}}',
    ],
    ids=range(3),
)
def test_other_json_is_not_called_damaged(text, tmp_path):
    (tmp_path / "model.json").write_text(text)
    with pytest.raises(stationkit.StationkitError, match="is JSON, but not as XGBoost's"):
        open_model(tmp_path / "model.json", trust_pickle=False)


@pytest.mark.parametrize("form", ["json", "ubj"])
@pytest.mark.parametrize("length", [5, 30, -20])
def test_a_file_that_is_cut_short_is_damaged(form, length, tmp_path):
    (tmp_path / "model").write_bytes(BOOSTER.save_raw(form)[:length])
    with pytest.raises(stationkit.StationkitError, match=r"is damaged|is cut short"):
        open_model(tmp_path / "model", trust_pickle=False)


def test_many_scaled_columns_need_no_square_matrix():
    rows, y = support.table(20, 4096)
    model = make_pipeline(StandardScaler(), Ridge()).fit(rows, y)
    fitted = fitted_inputs(model)
    source, peak_bytes = support.with_peak_bytes(lambda: import_model(model, fitted, rows, None))
    assert peak_bytes < 4096**2
    assert source.graph.evaluate(rows)[:, 0] == pytest.approx(model.predict(rows))
