"""The host back end: the C kernels, vectorised for this machine, compiled once and cached."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from enum import IntFlag
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from cffi import FFI

from stationkit.runtime import skm
from stationkit.runtime.arrays import Array, Floats, Ints
from stationkit.runtime.cache import note, noted
from stationkit.runtime.errors import CheckFailedError
from stationkit.runtime.ops.base import Layer
from stationkit.runtime.ops.dense import Dense
from stationkit.runtime.ops.symmetric_trees import SymmetricTrees
from stationkit.runtime.ops.trees import Trees
from stationkit.runtime.program import VERSION, Node, Program, Value, is_narrow
from stationkit.runtime.reference import Result
from stationkit.runtime.toolchain import C_FOLDER, build

SOURCES = (C_FOLDER / "host" / "host.c", C_FOLDER / "sk_model.c")
# NumPy's names for the processor's features, old and new, and what they let the compiler use.
INSTRUCTION_SETS = (
    ({"AVX512_CLX", "AVX512_ICL"}, "x86_64_v4+avx512vnni"),
    ({"AVX512_SKX", "X86_V4"}, "x86_64_v4"),
    ({"AVX2", "X86_V3"}, "x86_64_v3"),
)
WIDEST_IN_LARGE_BLOCKS = 24  # values, for a block of rows to stay in the first-level cache
ROWS_PER_THREAD = 50_000  # below this, starting a thread costs more than a fast model's work

_ffi = FFI()
_ffi.cdef("""
    void *sk_host_open(const void *words, uint32_t n_words, const char *promises, int small);
    void sk_host_close(void *host);
    int64_t sk_host_run(void *host, const void *x, int is_double, int64_t n_rows, void *y,
                        void *status, void *score, void *trace);
""")
_buffer, _NULL = _ffi.from_buffer, _ffi.NULL
_FLOAT32 = np.dtype(np.float32)


@cache
def instruction_sets() -> list[str]:
    """The builds that this processor can run, best first."""
    simd = np.show_config(mode="dicts")["SIMD Extensions"]
    found = {*simd.get("baseline", ()), *simd.get("found", ())}
    return [*(name for features, name in INSTRUCTION_SETS if features & found), "baseline"]


@cache
def checked_library(candidates: tuple[str, ...]) -> Path:
    """The build for the first of these instruction sets that agrees with the reference."""
    failures = []
    for instruction_set in candidates:
        flags = ["-O3", "-shared", "-fPIC", "-s", *f"-mcpu={instruction_set}".split()]
        library = build("host.so", SOURCES, flags)
        if (failure := _self_check(library)) is None:
            return library
        failures.append(f"{instruction_set}: {failure}")
    raise CheckFailedError(
        f"no build of the host's library passes its check on this computer ({'; '.join(failures)})"
        ". Reinstall stationkit, or use the bundle's C or ONNX"
    )


def _self_check(library: Path) -> str | None:
    """How the library fails, if it does. A pass is remembered."""
    key = f"{library.name}.check"
    if noted(key) == "passed":
        return None
    command = [sys.executable, "-P", "-m", "stationkit.runtime.self_check", str(library)]
    same_modules = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, capture_output=True, text=True, env=same_modules)
    if done.returncode:
        return done.stderr.strip().rpartition("\n")[2] or f"it crashes, with {done.returncode}"
    note(key, "passed")
    return None


@cache
def _opened(library: Path) -> Any:
    return _ffi.dlopen(str(library))


def usable_cores() -> int:
    """The cores that large batches use. OMP_NUM_THREADS limits them, as it does for NumPy."""
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, int(limit)) if limit.isdecimal() else os.cpu_count() or 1


class Promise(IntFlag):
    """What the library may assume of a layer."""

    NARROW = 1
    PAIRS_IN = 2  # its input holds two 16-bit numbers in each word
    PAIRS_OUT = 4


def _promises(program: Program, node: Node[Layer]) -> Promise:
    promises = Promise.NARROW if is_narrow(node) else Promise(0)
    if any(_is_paired(program, value) for value in node.inputs):
        promises |= Promise.PAIRS_IN
    if _is_paired(program, node.output):
        promises |= Promise.PAIRS_OUT
    return promises


def _is_paired(program: Program, value: Value) -> bool:
    """Whether it passes only between narrow dense layers."""
    ends: list[Node[Any]] = [program.producer(value), *program.users(value)]
    return len(ends) > 1 and all(isinstance(end.op, Dense) and is_narrow(end) for end in ends)


class UncheckedEngine:
    """Runs one program on C-contiguous float32 or float64 rows. Threads may share it."""

    def __init__(self, program: Program, library: Path) -> None:
        lib = _opened(library)
        promises = bytes(_promises(program, node) for node in program.layers)
        has_trees = any(isinstance(node.op, Trees | SymmetricTrees) for node in program.layers)
        small = program.widest > WIDEST_IN_LARGE_BLOCKS and not has_trees
        self._data = skm.dumps(replace(program, version=VERSION))
        handle = lib.sk_host_open(_buffer(self._data), len(self._data) // 4, promises, small)
        if handle == _NULL:
            raise MemoryError("no memory for the model's tables")
        self._handle = _ffi.gc(handle, lib.sk_host_close)
        self._call = lib.sk_host_run
        self._n_out = program.output.n_out
        self._widths = [value.size for value in program.integers.values()]
        self._spare = [0, *(node.op.spare for node in program.layers)]

    def valid_outputs(self, X: Array) -> Floats | None:
        """The outputs, or None if a row is flagged. This is the short way for a single row."""
        rows = len(X)
        if rows >= 2 * ROWS_PER_THREAD:
            result = self.run(X)
            return None if result.status.any() else result.outputs
        y = np.empty((rows, self._n_out), _FLOAT32)
        if self._call(self._handle, _buffer(X), X.itemsize == 8, rows, _buffer(y), *_NO_EXTRAS):
            return None
        return y

    def run(self, X: Array) -> Result:
        y = np.empty((len(X), self._n_out), _FLOAT32)
        status, score = np.zeros((2, len(X)), np.int32)
        threads = min(len(X) // ROWS_PER_THREAD, usable_cores())
        if threads < 2:
            self._fill(X, y, status, score)
        else:
            with ThreadPoolExecutor(threads) as pool:
                parts = (np.array_split(array, threads) for array in (X, y, status, score))
                list(pool.map(self._fill, *parts))
        return Result(y, status, score)

    def trace(self, row: Array) -> list[Ints]:
        """One row's integers after the input conversion and after each layer."""
        ends = np.cumsum(np.add(self._widths, self._spare))
        values = np.empty(ends[-1], np.int32)
        y, status, score = np.empty(self._n_out, _FLOAT32), *np.empty((2, 1), np.int32)
        self._fill(np.ascontiguousarray(row[None]), y, status, score, _buffer(values))
        spans = zip(np.split(values, ends[:-1]), self._widths, strict=True)
        return [span[:width] for span, width in spans]

    def _fill(self, X: Array, y: Floats, status: Ints, score: Ints, trace: Any = _NULL) -> None:
        results = _buffer(y), _buffer(status), _buffer(score), trace
        if self._call(self._handle, _buffer(X), X.itemsize == 8, len(X), *results) < 0:
            raise MemoryError("no memory for a block of rows")


class Engine(UncheckedEngine):
    """On a library that has passed its check: by default, the fastest."""

    def __init__(self, program: Program, instruction_set: str | None = None) -> None:
        candidates = [instruction_set] if instruction_set else instruction_sets()
        super().__init__(program, checked_library(tuple(candidates)))


_NO_EXTRAS = (_NULL, _NULL, _NULL)
