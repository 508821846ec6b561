"""A sound file that no front end reads is named for what it is, and never called damaged."""

import gzip
import io
import json
import pickle
import struct

import joblib
import lightgbm
import numpy as np
import pytest
import xgboost
from sklearn.linear_model import Ridge

from stationkit import StationkitError
from stationkit.export.frontends import fitted_inputs
from stationkit.export.frontends.files import open_model
from tests import support

X, Y = support.table(200)
XGBOOST = xgboost.train({"max_depth": 2}, xgboost.DMatrix(X, Y), 2)
LIGHTGBM = lightgbm.train({"verbose": -1}, lightgbm.Dataset(X, Y), 2)
GRAPH = b"\n\x14\n\x05input\x12\x0bPlaceholder"
OLD_XGBOOST = bytes(136) + struct.pack("<Q10sQ6s", 10, b"reg:linear", 6, b"gbtree") + bytes(160)
OLD_TORCH = pickle.dumps(0x1950A86A20F9469CFC6C, 2) + pickle.dumps({"fc.weight": [1.0]}, 2)


def arrays(save):
    save(file := io.BytesIO(), X)
    return file.getvalue()


FILES = {
    "TensorFlow Lite.*--tflite": b"\x1c\0\0\0TFL3" + bytes(40),
    "TensorFlow graph.*--graphdef": GRAPH,
    "is a TensorFlow graph": gzip.compress(GRAPH),
    "TensorFlow SavedModel": b"\x08\x01\x12\x1f\n\x07\x22\x05serve\x12" + GRAPH,
    "PyTorch checkpoint": OLD_TORCH,
    "safetensors": struct.pack("<Q", 0x280) + b'{"w":{"dtype":"F32","data_offsets":[0,4]}}',
    "old binary format": OLD_XGBOOST,
    "XGBoost model in the old": b"binf" + OLD_XGBOOST,
    "dump of XGBoost's": f"[\n{XGBOOST.get_dump(dump_format='json')[0]}]".encode(),
    "a dump of XGBoost": XGBOOST.get_dump()[0].encode(),
    "XGBoost's settings": XGBOOST.save_config().encode(),
    "dump of LightGBM's": json.dumps(LIGHTGBM.dump_model()).encode(),
    "conifer's JSON": b'{"max_depth": 1, "n_trees": 1, "trees": [[{"children_left": [-1]}]]}',
    "Keras architecture": b'{"class_name": "Sequential", "config": {}}',
    "ROOT file": b"root\0\0\xf3\x5c" + bytes(90),
    "arrays or rows": arrays(np.save),
    "a file of arrays": arrays(np.savez),
    "Git LFS pointer": b"version https://git-lfs.github.com/spec/v1\n",
    "web page": b"\n<!DOCTYPE html>\n<html></html>",
    "compressed.*Unpack it": gzip.compress(XGBOOST.save_raw("json")),
    "is JSON, but not": b'{"layers": [], "inputs": []}',
    "is empty": b"",
    "an archive": gzip.compress(bytes(257) + b"ustar"),
    "CVBooster": b'{"boosters": ["tree"], "best_iteration": -1}',
    "CatBoost model as code": b"#include <string>\nstatic const struct CatboostModel {",
}


@pytest.mark.parametrize("name", ["model.pkl", "model.xml.gz"])
@pytest.mark.parametrize("words", FILES)
def test_a_file_is_named_whatever_it_is_called(words, name, tmp_path):
    (tmp_path / name).write_bytes(FILES[words])
    with pytest.raises(StationkitError, match=words) as caught:
        open_model(tmp_path / name, trust_pickle=False)
    assert not any(word in str(caught.value) for word in ("is damaged", "--trust-pickle"))


def test_rows_are_no_model(tmp_path):
    (tmp_path / "rows.csv").write_text("x^2,y\n1,2\n")
    with pytest.raises(StationkitError, match="is no skops, XGBoost"):
        open_model(tmp_path / "rows.csv", trust_pickle=False)


def test_a_folder_is_named(tmp_path):
    with pytest.raises(StationkitError, match="it is a folder"):
        open_model(tmp_path, trust_pickle=False)
    (tmp_path / "saved_model.pb").touch()
    with pytest.raises(StationkitError, match="TensorFlow SavedModel"):
        open_model(tmp_path, trust_pickle=False)


@pytest.mark.parametrize("packing", [0, "protocol 0", "zlib", "gzip", "bz2", "xz", "lzma"])
def test_a_pickle_is_known_by_its_content(packing, tmp_path):
    model = Ridge().fit(X, Y)
    if packing == "protocol 0":
        (tmp_path / "model").write_bytes(pickle.dumps(model, 0))
    else:
        joblib.dump(model, tmp_path / "model", compress=packing)
    with pytest.raises(StationkitError, match="is a pickle"):
        open_model(tmp_path / "model", trust_pickle=False)
    assert (open_model(tmp_path / "model", trust_pickle=True).coef_ == model.coef_).all()


@pytest.mark.parametrize(
    ("needs", "words"),
    [(b"no_such_library.core\nModel", "pip install no_such_library$"), (b"json\nModel", "a class")],
)
def test_a_pickle_of_something_absent_is_not_damaged(needs, words, tmp_path):
    (tmp_path / "model").write_bytes(b"\x80\x02c" + needs + b"\n.")
    with pytest.raises(StationkitError, match=words):
        open_model(tmp_path / "model", trust_pickle=True)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("catboost_adult.cbm", "categorical features .'workclass'.* counters"),
        ("cms_l1_tau.pb", "TensorFlow graph"),
        ("cms_l1_trkqual.json", "conifer"),
        ("qonnx_jet.onnx", "QONNX"),
        ("tflm_hello.tflite", "TensorFlow Lite"),
    ],
)
def test_real_files_are_named(name, words, reference_data):
    with pytest.raises(StationkitError, match=words):
        fitted_inputs(open_model(reference_data(f"models/{name}"), trust_pickle=False))
