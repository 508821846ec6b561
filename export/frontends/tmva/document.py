"""The XML of a weight file, streamed within limits, and the fields of its elements."""

import codecs
import gzip
import re
import zlib
from collections.abc import Callable, Generator
from contextlib import closing
from math import nan
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import numpy as np
from numpy.typing import ArrayLike

from stationkit.export.frontends.base import MalformedError, require, unsupported
from stationkit.export.frontends.trees import MOST_LEVELS
from stationkit.runtime.errors import StationkitError

METHODS = ("BDT", "MLP")
CHUNK_BYTES = 1 << 16
MOST_BYTES = 1 << 29  # unzipped: about three million tree nodes, as TMVA writes them
MOST_BYTES_WITHOUT_A_TAG = 1 << 22
MOST_ELEMENTS = 1 << 18  # in memory at once; a tree that has been read counts as one
ATTRIBUTES_AN_ELEMENT = 16  # one with more counts as several
MOST_TEXT_BYTES = 1 << 25  # over a million weights
WITH_TEXT = ("Option", "Neuron")
START = re.compile(rb"(?:\s+|<\?.*?\?>|<!--.*?-->)*+<(?:!DOCTYPE\s+)?MethodSetup\b", re.DOTALL)


def is_weight_file(path: Path) -> bool:
    with closing(_chunks(path)) as chunks:
        return START.match(next(chunks)) is not None


def parse(path: Path, take_tree: Callable[[Element], None]) -> Element:
    """Each BinaryTree is handed over as soon as it ends, and then emptied."""
    _check_bytes(path.stat().st_size)
    parser = _Parser(take_tree)
    try:
        with closing(_chunks(path)) as chunks:
            for chunk in chunks:
                parser.feed(chunk)
        return parser.close()
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        raise MalformedError(f"its XML is cut short or malformed ({cause})") from error


def _chunks(path: Path) -> Generator[bytes, None, None]:
    """Unzipped, and from the first tag on: XML allows nothing before its declaration."""
    with path.open("rb") as file:
        stream = gzip.GzipFile(fileobj=file) if file.peek().startswith(b"\x1f\x8b") else file
        try:
            yield stream.read(CHUNK_BYTES).removeprefix(codecs.BOM_UTF8).lstrip()
            while chunk := stream.read(CHUNK_BYTES):
                yield chunk
        except (EOFError, gzip.BadGzipFile, zlib.error) as error:
            raise MalformedError(f"it cannot be unzipped ({error})") from error


def _check_bytes(count: int) -> None:
    if count > MOST_BYTES:
        raise _too_large(f"over {MOST_BYTES:,} bytes of XML")


def _too_large(what: str) -> StationkitError:
    return StationkitError(f"the TMVA file has {what}, which is the limit. Train a smaller model")


class _Parser:
    def __init__(self, take_tree: Callable[[Element], None]) -> None:
        self._take_tree = take_tree
        self._builder = TreeBuilder()
        self._open_tags: list[str] = []
        self._n_elements = 0
        self._n_bytes = 0
        self._n_bytes_at_tag = 0
        self._n_text_bytes = 0
        # TMVA writes names and paths as the bytes that it was given. See `decoded`.
        self._expat = expat.ParserCreate("iso-8859-1")
        self._expat.buffer_text = True
        self._expat.StartElementHandler = self._start
        self._expat.EndElementHandler = self._end
        self._expat.CharacterDataHandler = self._text
        self._expat.StartDoctypeDeclHandler = _refuse_doctype

    def feed(self, chunk: bytes) -> None:
        self._n_bytes += len(chunk)
        _check_bytes(self._n_bytes)
        self._expat.Parse(chunk)
        gap = self._n_bytes - self._n_bytes_at_tag
        require(gap <= MOST_BYTES_WITHOUT_A_TAG, f"it has {gap:,} bytes without a tag")

    def close(self) -> Element:
        self._expat.Parse(b"", True)
        return self._builder.close()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        element = self._builder.start(tag, attributes)
        if not self._open_tags and method_of(element) not in METHODS:
            raise unsupported(f"The TMVA method {method_of(element)}", " and ".join(METHODS))
        self._open_tags.append(tag)
        self._n_elements += _size(element)
        self._n_bytes_at_tag = self._n_bytes
        if len(self._open_tags) > MOST_LEVELS:
            raise _too_large(f"over {MOST_LEVELS:,} levels of XML")
        if self._n_elements > MOST_ELEMENTS:
            raise _too_large(f"over {MOST_ELEMENTS:,} trees, neurons or nodes of one tree")

    def _end(self, tag: str) -> None:
        element = self._builder.end(tag)
        self._open_tags.pop()
        if tag == "BinaryTree" and self._open_tags[1:] == ["Weights"]:
            self._take_tree(element)
            self._n_elements -= sum(map(_size, element.iter())) - 1
            element.clear()

    def _text(self, text: str) -> None:
        if self._open_tags[-1] not in WITH_TEXT:
            return
        self._builder.data(text)
        self._n_text_bytes += len(text)
        if self._n_text_bytes > MOST_TEXT_BYTES:
            raise _too_large(f"over {MOST_TEXT_BYTES:,} bytes of weights")


def _size(element: Element) -> int:
    return 1 + len(element.attrib) // ATTRIBUTES_AN_ELEMENT


def _refuse_doctype(*_: object) -> None:
    raise StationkitError(
        "the TMVA file has a DOCTYPE, whose entities could fill the memory or name other files. "
        "TMVA writes none: remove it"
    )


def method_of(root: Element) -> str:
    method, separator, _title = text_in(root, "Method").partition("::")
    require(method and separator, "it names no method")
    return method


def child_of(element: Element, tag: str) -> Element:
    child = element.find(tag)
    if child is None:
        raise MalformedError(f"its <{element.tag}> has no <{tag}>")
    return child


def text_in(element: Element, attribute: str) -> str:
    text = element.get(attribute)
    if text is None:
        raise MalformedError(f"a <{element.tag}> has no {attribute}")
    return text


def name_in(element: Element, attribute: str) -> str:
    """Empty if there is none."""
    return decoded(element.get(attribute, ""))


def decoded(text: str) -> str:
    """As UTF-8 where it is that, or else as Latin-1."""
    try:
        return text.encode("latin-1").decode()
    except UnicodeError:
        return text


def integer_in(element: Element, attribute: str) -> int:
    text = text_in(element, attribute)
    if not re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", text):
        raise MalformedError(f"a <{element.tag}> has {text[:20]!r} for {attribute}")
    return int(text)


def real_in(element: Element, attribute: str) -> float:
    return real(text_in(element, attribute))


def real(text: str) -> float:
    """NaN for what is no number. Platforms spell that in many ways, in fields that go unused."""
    try:
        return float(text)
    except ValueError:
        return nan


def check_finite(values: ArrayLike, what: str) -> None:
    if not np.isfinite(values).all():
        raise StationkitError(
            f"the TMVA model has a {what} that is no finite number, as after a training that "
            "diverged or an edit. Train it again"
        )
