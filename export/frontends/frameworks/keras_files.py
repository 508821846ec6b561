""".keras and .h5 files, which open without trust if they hold only Keras's own plain layers."""

import json
import os
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from stationkit.export.frontends.base import needs_trust
from stationkit.export.frontends.libraries import imported, root_cause, silently
from stationkit.runtime.errors import StationkitError

PACKAGES = "keras torch onnxscript"
# Keras imports what a file names, and its own safe mode has had gaps.
PLAIN_MODULES = (
    "keras.constraints",
    "keras.dtype_policies",
    "keras.initializers",
    "keras.layers",
    "keras.ops",
    "keras.regularizers",
    "keras.src.layers",
    "keras.src.models",
    "keras.src.ops",
)
FUNCTION_MODULES = ("keras.activations", "keras.ops", "keras.src.activations.activations")
PLAIN_CLASSES = ("DTypePolicy", "Functional", "Model", "Sequential")
HOLDERS_OF_CODE = (
    "Lambda",
    "__lambda__",
    "TorchModuleWrapper",
    "TFSMLayer",
    "JaxLayer",
    "FlaxLayer",
)


def open_file(path: Path, trust_pickle: bool) -> Any | None:
    suffix = ".keras" if zipfile.is_zipfile(path) else ".h5"
    config = _zip_config(path, trust_pickle) if suffix == ".keras" else _hdf5_config(path)
    if config is None:
        return None
    if not trust_pickle and (code := dict.fromkeys(_code_in(config))):
        raise needs_trust(path, ", ".join(code))
    keras = _keras(path)
    try:
        with silently(), _with_suffix(path, suffix) as named:
            return keras.saving.load_model(named, compile=False, safe_mode=not trust_pickle)
    except Exception as error:  # Keras raises almost anything
        raise StationkitError(
            f"Keras {keras.__version__} cannot open {path}: {root_cause(error)}. If it has layers "
            "of your own, load it in Python and pass it to stationkit.compile"
        ) from error


def _zip_config(path: Path, trust_pickle: bool) -> Any | None:
    with zipfile.ZipFile(path) as archive:
        if "config.json" not in archive.namelist():
            return None
        if "model.weights.npz" in archive.namelist() and not trust_pickle:
            raise needs_trust(path, "pickled weights")
        return json.loads(archive.read("config.json"))


def _hdf5_config(path: Path) -> Any:
    with imported("h5py", path, PACKAGES).File(path, "r") as file:
        if "model_config" not in file.attrs:
            raise StationkitError(
                f"{path} is an HDF5 file without a Keras model; weights alone do not say what to "
                "compute. Save it with model.save('model.keras')"
            )
        return json.loads(file.attrs["model_config"])


def _code_in(config: Any) -> Iterator[str]:
    """The name of all that is not plain. What only training uses is not loaded."""
    if isinstance(config, list):
        for part in config:
            yield from _code_in(part)
    elif isinstance(config, dict):
        if "class_name" in config and not _is_plain(config.get("module"), config["class_name"]):
            is_function = config["class_name"] == "function"
            yield str(config.get("config") if is_function else config["class_name"])
        else:
            yield from _code_in([part for key, part in config.items() if key != "compile_config"])


def _is_plain(module: str | None, name: str) -> bool:
    if name in HOLDERS_OF_CODE:
        return False
    if name == "function":
        return module in FUNCTION_MODULES
    if module is None:  # as in .h5 files, whose names Keras looks up among its own
        return True
    return module.startswith(PLAIN_MODULES) or (module == "keras" and name in PLAIN_CLASSES)


def _keras(path: Path) -> Any:
    """By default Keras imports TensorFlow, even where only PyTorch is installed."""
    if "keras" not in sys.modules and not find_spec("tensorflow") and find_spec("torch"):
        os.environ.setdefault("KERAS_BACKEND", "torch")
    return imported("keras", path, PACKAGES)


@contextmanager
def _with_suffix(path: Path, suffix: str) -> Iterator[Path]:
    """Keras goes by the name, and must read the file as the kind that it was checked as."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(shutil.copyfile(path, Path(folder, f"model{suffix}")))
