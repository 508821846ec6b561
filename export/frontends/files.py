"""Model files. Each front end knows its own by their content; a pickle may hold any model."""

import bz2
import json
import lzma
import zlib
from codecs import BOM_UTF8
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import joblib

from stationkit.export.frontends import REGISTRY, foreign
from stationkit.runtime.errors import StationkitError, first_line

PICKLES = (".joblib", ".pkl", ".pickle", ".sav")  # for those that their start does not give away
PICKLES_START = (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05", b"ccopy_reg\n")
FORMATS = "skops, XGBoost, LightGBM, CatBoost, TMVA, ONNX, PyTorch, Keras or pickle file"
ZLIB_START = (b"x\x01", b"x^", b"x\x9c", b"x\xda")
DECOMPRESSORS: dict[tuple[bytes, ...], Callable[[], Any]] = {
    (b"\x1f\x8b",): partial(zlib.decompressobj, 16 + zlib.MAX_WBITS),
    ZLIB_START: zlib.decompressobj,
    (b"BZh",): bz2.BZ2Decompressor,
    (b"\xfd7zXZ", b"]\0\0"): lzma.LZMADecompressor,
}
COMPRESSED_BLOCK = 1 << 20  # bzip2 gives nothing before the end of its first


def open_model(path: Path, *, trust_pickle: bool) -> Any:
    if (path / "saved_model.pb").is_file():
        raise _named(path, foreign.SAVED_MODEL)
    if not path.is_file():
        cause = "it is a folder" if path.is_dir() else "there is no such file"
        raise StationkitError(f"cannot read the model {path}: {cause}")
    try:
        return _open(path, trust_pickle)
    except StationkitError:
        raise
    except PermissionError as error:
        raise StationkitError(f"cannot read the model {path}: {error.strerror}") from error
    except ImportError as error:
        raise StationkitError(
            f"{path} needs a library that cannot be imported ({first_line(error)}). Run: pip "
            f"install {(error.name or 'its library').partition('.')[0]}"
        ) from error
    except Exception as error:  # a damaged file makes these readers raise almost anything
        raise StationkitError(f"the model {path} is damaged: {first_line(error)}") from error


def _open(path: Path, trust_pickle: bool) -> Any:
    with path.open("rb") as file:
        start = file.read(COMPRESSED_BLOCK).removeprefix(BOM_UTF8)
    for entry in (each for each in REGISTRY if start.lstrip().startswith(each.files_start)):
        if (model := entry.load().open_file(path, trust_pickle)) is not None:
            return model
    packed = _decompressed(start)
    if known := foreign.recognise((packed or start)[: foreign.START_BYTES]):
        raise _named(path, known)
    if (packed or start).startswith(PICKLES_START):
        return _pickle(path, trust_pickle)
    if packed:
        raise StationkitError(f"{path} is compressed. Unpack it first")
    if start.lstrip().startswith((b"{", b"[")) and _is_json(path):
        raise StationkitError(
            f"{path} is JSON, but not as XGBoost's or CatBoost's save_model writes it. Give a "
            f"{FORMATS}"
        )
    if start and path.suffix.lower() in PICKLES:
        return _pickle(path, trust_pickle)
    if not start:
        raise StationkitError(f"{path} is empty")
    raise StationkitError(f"{path} is no {FORMATS}, unless it is cut short")


def _named(path: Path, known: foreign.Foreign) -> StationkitError:
    return StationkitError(f"{path} is {known.what}. {known.way_in}")


def _decompressed(start: bytes) -> bytes:
    """The start of what a compressed file holds. Empty for any other file."""
    if start.startswith(ZLIB_START) and start.isascii():  # text may start so too
        return b""
    for starts, decompressor in DECOMPRESSORS.items():
        if start.startswith(starts):
            return bytes(decompressor().decompress(start, foreign.START_BYTES))
    return b""


def _pickle(path: Path, trusted: bool) -> Any:
    if not trusted:
        raise StationkitError(
            f"{path} is a pickle, which runs code when it is opened. If you trust its source, "
            "pass --trust-pickle (in Python, load it yourself); or save the model with skops"
        )
    try:
        return joblib.load(path)
    except AttributeError as error:
        raise StationkitError(
            f"{path} needs a class or function that is not there ({first_line(error)}). Install "
            "the releases that saved it; or load it in Python, and pass it to stationkit.compile"
        ) from error


def _is_json(path: Path) -> bool:
    try:
        json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return False
    return True
