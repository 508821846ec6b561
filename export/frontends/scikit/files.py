"""skops files, which open without trust if they hold only the parts of supported models."""

import zipfile
from pathlib import Path
from typing import Any

from sklearn import metrics

from stationkit.export.frontends.base import needs_trust, require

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


def open_file(path: Path, trust_pickle: bool) -> Any:
    from skops import io  # takes a second to import

    unlisted = io.get_untrusted_types(file=path)
    unknown = [
        name
        for name in unlisted
        if not (name.startswith(SKOPS_TRUSTED) or name in SCORING_FUNCTIONS)
    ]
    if unknown and not trust_pickle:
        raise needs_trust(path, ", ".join(unknown))
    if "xgboost.core.Booster" in unlisted:
        _check_boosters_in(path)
    return io.load(path, trusted=unlisted)


def _check_boosters_in(path: Path) -> None:
    """skops keeps each Booster's state as a member of its archive."""
    from stationkit.export.frontends.xgboost import files

    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if name.endswith(".bin") and (data := archive.read(name)).startswith(b"{"):
                require(files.holds_model(data), "a Booster holds no model")
