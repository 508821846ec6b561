"""skops files, which open without trust if they hold only the parts of supported models."""

import json
import zipfile
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

from sklearn import metrics

from stationkit.export.frontends.base import needs_trust, require

# Parts of supported models that skops does not list as safe. None runs code when it is rebuilt.
SKOPS_TRUSTED = (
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


def open_file(path: Path, trust_pickle: bool) -> Any:
    from skops import io  # takes a second to import

    data = path.read_bytes()
    unlisted = io.get_untrusted_types(data=data)
    if any(name.startswith(DISTRIBUTIONS) for name in unlisted):
        data = _without_distributions(data)
        unlisted = io.get_untrusted_types(data=data)
    if not trust_pickle and (unknown := [name for name in unlisted if not _is_trusted(name)]):
        raise needs_trust(path, ", ".join(unknown))
    if "xgboost.core.Booster" in unlisted:
        _check_boosters_in(path)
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


def _without_distributions(data: bytes) -> bytes:
    """The archive with None in their place. A fitted search has no more use for them."""

    def kept(node: dict[str, Any]) -> dict[str, Any]:
        return NONE if str(node.get("__module__")).startswith(DISTRIBUTIONS) else node

    changed = BytesIO()
    with zipfile.ZipFile(BytesIO(data)) as old, zipfile.ZipFile(changed, "w") as new:
        new.writestr(SCHEMA, json.dumps(json.loads(old.read(SCHEMA), object_hook=kept)))
        for name in set(old.namelist()) - {SCHEMA}:
            new.writestr(name, old.read(name))
    return changed.getvalue()


def _check_boosters_in(path: Path) -> None:
    """skops keeps each Booster's state as a member of its archive."""
    from stationkit.export.frontends.xgboost import files

    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".bin") and (data := archive.read(name)).startswith(b"{"):
                require(files.holds_model(data), "a Booster holds no model")
