"""What is refused before PyTorch or Keras is needed, so that neither need be installed."""

import json
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest

from stationkit import StationkitError
from stationkit.data.read import arrays_in_files
from stationkit.data.rows import arrays_in
from stationkit.data.unshaped import choose_inputs
from stationkit.export.frontends.files import open_model

DENSE = {"module": "keras.layers", "class_name": "Dense", "config": {"activation": "relu"}}
OWN_FUNCTION = {"module": "mine", "class_name": "function", "config": "bend"}
ADC, ANGLE = np.zeros((4, 3, 7)), np.zeros(4)


@pytest.fixture(autouse=True)
def without_frameworks(monkeypatch):
    for name in ("torch", "keras", "h5py"):
        monkeypatch.setitem(sys.modules, name, None)


def archive(path, members):
    with zipfile.ZipFile(path, "w") as file:
        for name, text in members.items():
            file.writestr(name, text)
    return path


def keras_members(layer, **more):
    config = {"module": "keras", "class_name": "Sequential", "config": {"layers": [DENSE, layer]}}
    return {"config.json": json.dumps(config | more)}


@pytest.mark.parametrize(
    ("members", "holds", "library"),
    [
        ({"net/data.pkl": "_modules"}, "a PyTorch model", "torch"),
        ({"net/archive_format": "pt2"}, "a PyTorch model", "torch"),
        (keras_members(DENSE | {"class_name": "Lambda"}), "Lambda", "keras"),
        (keras_members(DENSE | {"class_name": "TorchModuleWrapper"}), "TorchModule", "keras"),
        (keras_members({"module": "mine", "class_name": "Gain"}), "Gain", "keras"),
        (keras_members(DENSE | {"config": {"activation": OWN_FUNCTION}}), "bend", "keras"),
        (keras_members(DENSE) | {"model.weights.npz": ""}, "pickled weights", "keras"),
    ],
)
def test_a_file_that_can_run_code_needs_trust_and_then_its_library(
    members, holds, library, tmp_path
):
    path = archive(tmp_path / "model", members)
    with pytest.raises(StationkitError, match=f"holds {holds}.*--trust-pickle"):
        open_model(path, trust_pickle=False)
    with pytest.raises(StationkitError, match=f"needs {library}.*pip install {library}"):
        open_model(path, trust_pickle=True)


def test_a_plain_keras_file_needs_only_keras(tmp_path):
    archive(tmp_path / "new", keras_members(DENSE, compile_config={"loss": OWN_FUNCTION}))
    (tmp_path / "old").write_bytes(b"\x89HDF\r\n\x1a\n")
    for name in ("new", "old"):
        with pytest.raises(StationkitError, match="pip install keras"):
            open_model(tmp_path / name, trust_pickle=False)


def chosen(names, held):
    return [(each.name, each.shape) for each in choose_inputs(names, held)]


@pytest.mark.parametrize(
    ("names", "X", "expected"),
    [
        (["x"], ADC, [("x", (3, 7))]),
        (["x"], ADC.tolist(), [("x", (3, 7))]),
        (["x"], {"event": ANGLE, "adc": ADC}, [("adc", (3, 7))]),
        (["x"], pd.DataFrame({"x": ANGLE, "y": ANGLE}), [("", (2,))]),
        (["a", "b"], (ADC, ANGLE), [("a", (3, 7)), ("b", ())]),
        (["a", "b"], {"b": ANGLE, "c": ADC, "a": ADC}, [("a", (3, 7)), ("b", ())]),
        ([], (ADC, ANGLE), [("input_0", (3, 7)), ("input_1", ())]),
    ],
)
def test_inputs_take_their_shapes_from_the_rows(names, X, expected):
    assert chosen(names, arrays_in(X)) == expected


@pytest.mark.parametrize(
    ("names", "X"),
    [(["x"], {"a": ADC, "b": ADC}), (["a", "b"], {"a": ADC, "c": ADC}), (["a", "b"], ADC)],
)
def test_no_input_is_guessed(names, X):
    with pytest.raises(StationkitError, match="give an array for each input"):
        choose_inputs(names, arrays_in(X))


def test_a_files_label_is_no_input(tmp_path):
    (tmp_path / "rows.csv").write_text("a,kind,b\n1,0,2\n3,1,4\n")
    np.savez(tmp_path / "rows.npz", X=ADC, y=ANGLE)
    assert chosen([], arrays_in_files([f"{tmp_path}/rows.csv"], "kind")) == [("", (2,))]
    assert chosen([], arrays_in_files([f"{tmp_path}/rows.npz"], None)) == [("X", (3, 7))]
