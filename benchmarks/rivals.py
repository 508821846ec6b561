"""C from emlearn and m2cgen, each with the manual help that it needs to do its best."""

import copy
import json
import re
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path
from typing import Any

import jinja2

TEMPLATE = Path(__file__).with_name("templates") / "peer.c.jinja"


def write(peer: str, name: str, model: Any, folder: Path) -> bool:
    """Returns whether the peer takes this model. Importing emlearn changes NumPy's settings, so
    this runs in a process of its own."""
    *scalers, estimator = model if hasattr(model, "steps") else [model]
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):  # emlearn builds where it runs
        found = {"m2cgen": _m2cgen, "emlearn": _emlearn}[peer](estimator, folder)
    if not found:
        return False
    (folder / "generated.h").write_text(found[0])
    for header in folder.glob("*.h"):  # the folder is not on the include path
        header.write_text(re.sub(r"<(eml_\w+\.h)>", r'"\1"', header.read_text()))
    gains = [pair for s in scalers for pair in zip(1 / s.scale_, -s.mean_ / s.scale_, strict=True)]
    (folder / f"{name}.c").write_text(
        jinja2.Template(TEMPLATE.read_text()).render(name=name, gains=gains, call=found[1])
    )
    return True


def _m2cgen(estimator: Any, _folder: Path) -> tuple[str, str] | None:
    import m2cgen

    # It has no networks, and gcc takes many minutes over its one expression for an SVR.
    if hasattr(estimator, "coefs_") or hasattr(estimator, "support_vectors_"):
        return None
    if hasattr(estimator, "get_booster"):  # it does not read a learned base score
        estimator = copy.deepcopy(estimator)
        stored = json.loads(estimator.get_booster().save_config())["learner"][
            "learner_model_param"
        ]["base_score"]
        estimator.base_score = float(stored.strip("[]"))
    code = m2cgen.export_to_c(estimator).replace("double", "float")
    return re.sub(r"\b\d+\.\d+(e[-+]?\d+)?", r"\g<0>f", code), "y[0] = score(scaled)"


def _emlearn(estimator: Any, folder: Path) -> tuple[str, str] | None:
    import emlearn

    shutil.copytree(emlearn.includedir, folder, dirs_exist_ok=True)
    count = estimator.n_features_in_
    if hasattr(estimator, "coefs_"):
        entry = (
            "eml_net_predict_proba(&peer, scaled, {}, y, 2)"
            if hasattr(estimator, "classes_")
            else "eml_net_regress(&peer, scaled, {}, y, 1)"
        )
        return emlearn.convert(estimator).save(name="peer"), entry.format(count)
    if hasattr(estimator, "tree_") or hasattr(estimator, "estimators_"):
        # Its default, 16-bit features, takes wrong branches.
        return emlearn.convert(estimator, method="inline", dtype="float").save(
            name="peer"
        ), f"y[0] = peer_predict(scaled, {count})"
    return None
