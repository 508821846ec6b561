"""Model files: skops, XGBoost's JSON and UBJSON, ONNX, and, if trusted, pickles."""

import zipfile
from pathlib import Path
from typing import Any

import joblib
import onnx
import xgboost
from sklearn import metrics

from stationkit.export.importers import booster_files
from stationkit.export.importers.boosters import best_rounds
from stationkit.runtime.errors import StationkitError, first_line

PICKLES = (".joblib", ".pkl", ".pickle", ".sav", ".gz")
# Parts of supported models that skops does not list as safe. None runs code when it is rebuilt.
SKOPS_TRUSTED = (
    "numpy.dtype",
    "sklearn._loss.",
    "sklearn.compose._column_transformer.make_column_selector",
    "sklearn.ensemble._hist_gradient_boosting.",
    "sklearn.model_selection._split.",
    "sklearn.metrics._scorer.",
    "sklearn.neural_network._stochastic_optimizers.",
    "sklearn.tree._tree.Tree",
    "sklearn.utils._bunch.Bunch",
    "xgboost.core.Booster",
    "xgboost.sklearn.XGB",
)
# What a search scores with. By whole name, since their modules hold other functions too.
SCORING_FUNCTIONS = {
    f"{getattr(metrics, name).__module__}.{name}"
    for name in metrics.__all__
    if name.endswith(("_score", "_error", "_loss", "_deviance", "_corrcoef"))
}


def open_model(path: Path, *, trust_pickle: bool) -> Any:
    if not path.is_file():
        raise StationkitError(f"cannot read the model {path}: there is no such file")
    try:
        with path.open("rb") as file:
            start = file.read(64).lstrip()
        if start.startswith(b"PK"):
            return _skops(path, trust_pickle)
        if start.startswith(b"{") or path.suffix.lower() in (".json", ".ubj"):
            return _booster(path)
        if start.startswith(b"\x80") or path.suffix.lower() in PICKLES:
            return _pickle(path, trust_pickle)
        if start.startswith(b"\x08"):  # the field of an ONNX file's version
            return onnx.load(path, "protobuf")
    except StationkitError:
        raise
    except Exception as error:  # a damaged file makes these readers raise almost anything
        raise StationkitError(f"the model {path} is damaged: {first_line(error)}") from error
    raise StationkitError(
        f"{path} is damaged, or no skops, XGBoost JSON or UBJSON, ONNX or pickle file"
    )


def _pickle(path: Path, trusted: bool) -> Any:
    if not trusted:
        raise StationkitError(
            f"{path} is a pickle, which runs code when it is opened. If you trust its source, "
            "pass --trust-pickle (in Python, load it yourself); or save the model with skops"
        )
    return joblib.load(path)


def _skops(path: Path, trust_all: bool) -> Any:
    from skops import io  # takes a second to import

    unlisted = io.get_untrusted_types(file=path)
    unknown = [
        name
        for name in unlisted
        if not (name.startswith(SKOPS_TRUSTED) or name in SCORING_FUNCTIONS)
    ]
    if unknown and not trust_all:
        raise StationkitError(
            f"{path} holds {', '.join(unknown)}, which could run code when it is opened. "
            "If you trust its source, pass --trust-pickle"
        )
    if "xgboost.core.Booster" in unlisted:
        _check_boosters_in(path)
    return io.load(path, trusted=unlisted)


def _check_boosters_in(path: Path) -> None:
    """skops keeps each Booster's state as a member of its archive."""
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".bin") and (data := archive.read(name)).startswith(b"{"):
                booster_files.check(data)


def _booster(path: Path) -> xgboost.Booster:
    data = path.read_bytes()
    booster_files.check(data)
    booster = xgboost.Booster()
    booster.load_model(bytearray(data))
    # A file that a wrapper saved means what the wrapper predicts.
    return best_rounds(booster) if booster.attr("scikit_learn") else booster
