"""CatBoost's files. It trusts their indices, so a model only reaches it as checked JSON."""

import json
import re
import subprocess
import sys
import tempfile
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from stationkit.export.frontends.base import MalformedError, require, unsupported
from stationkit.export.frontends.catboost import trees
from stationkit.export.frontends.libraries import imported

BINARY_START = b"CBM1"
JSON_KEY = re.compile(rb'"features_info"\s*:\s*{')  # which even a file that is cut short has
OTHER_FEATURES = ("categorical_features", "text_features", "embedding_features")
CONVERTER = Path(__file__).with_name("to_json.py")
PATIENCE_S, PATIENCE_S_PER_MB = 120, 10


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    data = path.read_bytes()
    if not (data.startswith(BINARY_START) or JSON_KEY.search(data)):
        return None
    catboost = imported("catboost", path, "catboost")
    with _json_file() as file:
        file.write_bytes(checked_json(data))
        return catboost.CatBoost().load_model(file, format="json")


def checked_json(data: bytes) -> bytes:
    """From the bytes of a file in either format."""
    text = _binary_as_json(data) if data.startswith(BINARY_START) else data.removeprefix(BOM_UTF8)
    stored = json.loads(text)
    _refuse_other_features(stored["features_info"])
    trees.forest_of(stored)
    return text


def read_model(model: Any) -> Any:
    """The JSON of one that is in memory."""
    check_features_of(model)
    with _json_file() as file:
        model.save_model(file, format="json")
        return json.loads(file.read_bytes())


def check_features_of(model: Any) -> None:
    from stationkit.export.frontends.catboost.to_json import other_features

    _refuse_other_features(other_features(model))


def _refuse_other_features(info: dict[str, Any]) -> None:
    for kind in (each for each in OTHER_FEATURES if info.get(each)):
        first = info[kind][0]
        name = first.get("feature_id") or first["flat_feature_index"]
        uses = "counters and hashes" if kind == OTHER_FEATURES[0] else "estimates"
        raise unsupported(
            f"CatBoost's use of {uses} for {kind.replace('_', ' ')}, here for {len(info[kind])} "
            f"from {name!r} on,",
            "numeric features; give it codes or one-hot columns as numbers",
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
        require(done.returncode == 0, last_words)
        return file.read_bytes()


@contextmanager
def _json_file() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "model.json")
