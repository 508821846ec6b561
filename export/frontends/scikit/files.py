"""skops files, which open without trust if they hold only the parts of supported models."""

import json
import zipfile
from collections.abc import Callable
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias

from sklearn import metrics

from stationkit.export.frontends.base import needs_trust, require

# Parts of supported models that skops does not list as safe. None runs code when it is rebuilt.
SKOPS_TRUSTED = (
    "catboost.core.CatBoost",
    "collections.OrderedDict",
    "lightgbm.basic.Booster",
    "lightgbm.sklearn.LGBM",
    "numpy.dtype",
    "sklearn._loss.",
    "sklearn.calibration._CalibratedClassifier",
    "sklearn.calibration._SigmoidCalibration",
    "sklearn.calibration._TemperatureScaling",
    "sklearn.compose._column_transformer.make_column_selector",
    "sklearn.ensemble._hist_gradient_boosting.",
    "sklearn.model_selection._search_successive_halving.Halving",
    "sklearn.model_selection._search_successive_halving._SubsampleMetaSplitter",
    "sklearn.model_selection._split.",
    "sklearn.metrics._scorer.",
    "sklearn.neural_network._stochastic_optimizers.",
    "sklearn.tree._tree.Tree",
    "sklearn.utils._bunch.Bunch",
    "sklearn.utils._metadata_requests.MetadataRequest",
    "sklearn.utils._metadata_requests.MethodMetadataRequest",
    "xgboost.core.Booster",
    "xgboost.sklearn.XGB",
)
# What a search scores with. By whole name, since their modules hold other functions too.
SCORING_FUNCTIONS = {
    f"{getattr(metrics, name).__module__}.{name}"
    for name in metrics.__all__
    if name.endswith(("_score", "_error", "_loss", "_deviance", "_corrcoef"))
}
# A search's distributions are left out: SciPy rebuilds one by running source text from its state.
DISTRIBUTIONS = "scipy.stats."
NONE = {"__loader__": "JsonNode", "__module__": "builtins", "__class__": "str", "content": "null"}
SCHEMA = "schema.json"
Node: TypeAlias = dict[str, Any]


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    with zipfile.ZipFile(path) as archive:
        if SCHEMA not in archive.namelist():
            return None
    from skops import io  # takes a second to import

    data = path.read_bytes()
    unlisted = io.get_untrusted_types(data=data)
    if any(name.startswith(DISTRIBUTIONS) for name in unlisted):
        data = _rewritten(data, _no_distribution)
        unlisted = io.get_untrusted_types(data=data)
    if not trust_pickle and (unknown := [name for name in unlisted if not _is_trusted(name)]):
        raise needs_trust(path, ", ".join(unknown))
    if "lightgbm.basic.Booster" in unlisted:
        data = _rewritten(data, _checked_lightgbm)
    _check_boosters_in(data)
    return io.loads(data, trusted=unlisted)


def _is_trusted(name: str) -> bool:
    if not name.startswith(SKOPS_TRUSTED):
        return name in SCORING_FUNCTIONS
    return not name.startswith("sklearn.") or _is_defined_there(name)


def _is_defined_there(name: str) -> bool:
    """A module also holds all that it imports, such as functools.partial."""
    module, _, member = name.rpartition(".")
    try:
        return bool(getattr(import_module(module), member).__module__ == module)
    except (ImportError, AttributeError):
        return False


def _rewritten(data: bytes, change: Callable[[Node], Node]) -> bytes:
    """The archive with each node of its schema changed."""
    changed = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        new.writestr(SCHEMA, json.dumps(json.loads(old.read(SCHEMA), object_hook=change)))
        for name in set(old.namelist()) - {SCHEMA}:
            new.writestr(name, old.read(name))
    return changed.getvalue()


def _no_distribution(node: Node) -> Node:
    """None in its place. A fitted search has no more use for it."""
    return NONE if str(node.get("__module__")).startswith(DISTRIBUTIONS) else node


def _checked_lightgbm(node: Node) -> Node:
    """A Booster's state has its trees as text, under one of two keys."""
    from stationkit.export.frontends.lightgbm import text

    for key in node.keys() & {"handle", "_handle"}:
        checked = text.write(text.parse(json.loads(node[key]["content"])))
        node[key] = NONE | {"content": json.dumps(checked)}
    return node


def _check_boosters_in(data: bytes) -> None:
    """skops keeps the state of each XGBoost or CatBoost model as a member of its archive."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        for state in (archive.read(name) for name in archive.namelist() if name.endswith(".bin")):
            if state.startswith(b"{"):
                from stationkit.export.frontends.xgboost.files import holds_model

                require(holds_model(state), "a Booster holds no model")
            elif state.startswith(b"CBM1"):
                from stationkit.export.frontends.catboost.files import checked_json

                checked_json(state)
