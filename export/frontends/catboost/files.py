"""CatBoost's files. It trusts their indices, so a model only reaches it as checked JSON."""

import json
import re
import subprocess
import sys
import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from stationkit.export.frontends.base import (
    MAX_OUTPUTS,
    MalformedError,
    check_indices,
    check_outputs,
    labels,
    require,
)
from stationkit.export.frontends.catboost import trees
from stationkit.export.frontends.libraries import imported
from stationkit.export.ops.forest import Forest
from stationkit.runtime.errors import StationkitError, listed
from stationkit.runtime.task import Label

BINARY_START = b"CBM1"
JSON_KEY = re.compile(rb'"features_info"\s*:\s*{')  # which even a file that is cut short has
ONLY_NUMBERS = (
    "Only numeric features are supported: train it on codes or one-hot columns as numbers"
)
OBSTACLES = {
    "categorical": f"which it turns into hashes and counters. {ONLY_NUMBERS}",
    "text": f"which it turns into tokens. {ONLY_NUMBERS}",
    "embedding": f"which it turns into estimates. {ONLY_NUMBERS}",
    "infinite": "whose borders it cannot write out. Train it with NaN in the place of infinities",
}
MULTILABEL = ("MultiLogloss", "MultiCrossEntropy")
CLASSIFYING = ("Logloss", "CrossEntropy", "Focal", "MultiClass", "MultiClassOneVsAll", *MULTILABEL)
CLASS_KEYS = ("class_params", "multiclass_params")  # the second in older releases
PLACE_IN_SOURCE = re.compile(r"^.*\.(cpp|h):\d+: ")  # with which its errors start
CONVERTER = Path(__file__).with_name("to_json.py")
PATIENCE_S, PATIENCE_S_PER_MB = 120, 10


@dataclass(frozen=True)
class Training:
    """What a model records of its task."""

    loss: str
    classes: tuple[Label, ...]
    cut: float  # of a binary classifier's probability

    @property
    def classifies(self) -> bool:
        return self.loss in CLASSIFYING or bool(self.classes)


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    """A file means what the wrapper for its task predicts."""
    data = path.read_bytes()
    if not (data.startswith(BINARY_START) or JSON_KEY.search(data)):
        return None
    catboost = imported("catboost", path, "catboost")
    with _json_file() as file:
        file.write_bytes(checked_json(data))
        try:
            classifies = training_of(catboost.CatBoost().load_model(file, format="json")).classifies
            wrapper = catboost.CatBoostClassifier if classifies else catboost.CatBoostRegressor
            return wrapper().load_model(file, format="json")
        except catboost.CatBoostError as error:
            raise MalformedError(PLACE_IN_SOURCE.sub("", str(error))) from error


def training_of(model: Any) -> Training:
    """A sum of models names its loss apart from any parameters, or not at all."""
    metadata = dict(model.get_metadata())
    parameters, apart = (
        json.loads(metadata.get(key) or "{}") for key in ("params", "loss_function")
    )
    loss = parameters.get("loss_function", apart).get("type", "no loss")
    cut = float(metadata.get("binclass_probability_threshold", 0.5))
    return Training(str(loss), labels(model.classes_), cut)


def checked_json(data: bytes) -> bytes:
    """From the bytes of a file in either format."""
    text = _binary_as_json(data) if data.startswith(BINARY_START) else data.removeprefix(BOM_UTF8)
    stored = json.loads(text)
    _refuse_obstacles(stored["features_info"])
    forest, _ = trees.forest_of(stored)
    for key in CLASS_KEYS:
        if classes := stored.get("model_info", {}).get(key):
            _check_classes(json.loads(classes) if isinstance(classes, str) else classes, forest)
    return text


def _check_classes(classes: Any, forest: Forest) -> None:
    positions = classes["class_to_label"]
    fits = len(positions) in (len(forest.bias), max(len(forest.bias), 2))
    require(fits, f"class_to_label has {len(positions)} entries")
    count = classes.get("classes_count") or len(classes["class_names"]) or MAX_OUTPUTS
    check_outputs(count, "classes_count")
    require(len(classes["class_names"]) in (0, count), "class_names has a wrong length")
    check_indices(positions, count, "class_to_label entry")


def read_model(model: Any) -> Any:
    """The JSON of one that is in memory."""
    with _json_file() as file:
        model.save_model(file, format="json")
        return json.loads(file.read_bytes())


def check_features_of(model: Any) -> None:
    from stationkit.export.frontends.catboost.to_json import obstacles

    _refuse_obstacles(obstacles(model))


def _refuse_obstacles(info: dict[str, Any]) -> None:
    for kind, cause in OBSTACLES.items():
        if features := info.get(f"{kind}_features"):
            names = [each.get("feature_id") or each["flat_feature_index"] for each in features]
            raise StationkitError(
                f"the CatBoost model has {kind} features ({listed(names)}), {cause}"
            )


def _binary_as_json(data: bytes) -> bytes:
    """In another process, which a damaged file may end."""
    with _json_file() as file:
        try:
            done = subprocess.run(
                [sys.executable, "-P", CONVERTER, file],
                input=data,
                capture_output=True,
                timeout=PATIENCE_S + PATIENCE_S_PER_MB * len(data) / 1e6,
            )
        except subprocess.TimeoutExpired as error:
            raise MalformedError("CatBoost hangs on it") from error
        require(done.returncode >= 0, "CatBoost crashes on it")
        last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        require(done.returncode == 0, PLACE_IN_SOURCE.sub("", last_words))
        return file.read_bytes()


@contextmanager
def _json_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "model.json")
