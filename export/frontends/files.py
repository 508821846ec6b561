"""Model files. Each front end knows its own by their content; a pickle may hold any model."""

import json
from pathlib import Path
from typing import Any

import joblib

from stationkit.export.frontends import REGISTRY
from stationkit.runtime.errors import StationkitError, first_line

PICKLES = (".joblib", ".pkl", ".pickle", ".sav", ".gz")  # joblib may have compressed them
FORMATS = "skops, XGBoost JSON or UBJSON, ONNX, PyTorch, Keras or pickle file"


def open_model(path: Path, *, trust_pickle: bool) -> Any:
    if not path.is_file():
        raise StationkitError(f"cannot read the model {path}: there is no such file")
    try:
        return _open(path, trust_pickle)
    except StationkitError:
        raise
    except Exception as error:  # a damaged file makes these readers raise almost anything
        raise StationkitError(f"the model {path} is damaged: {first_line(error)}") from error


def _open(path: Path, trust_pickle: bool) -> Any:
    with path.open("rb") as file:
        start = file.read(64).lstrip()
    for entry in (each for each in REGISTRY if start.startswith(each.files_start)):
        if (model := entry.load().open_file(path, trust_pickle)) is not None:
            return model
    if start.startswith(b"\x80") or path.suffix.lower() in PICKLES:
        return _pickle(path, trust_pickle)
    if _is_json(path):
        raise StationkitError(
            f"{path} is JSON, but not as XGBoost's save_model writes it. Give a {FORMATS}"
        )
    raise StationkitError(f"{path} is damaged, or no {FORMATS}")


def _pickle(path: Path, trusted: bool) -> Any:
    if not trusted:
        raise StationkitError(
            f"{path} is a pickle, which runs code when it is opened. If you trust its source, "
            "pass --trust-pickle (in Python, load it yourself); or save the model with skops"
        )
    return joblib.load(path)


def _is_json(path: Path) -> bool:
    try:
        json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return False
    return True
