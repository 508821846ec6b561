"""The C compiler, and a cache of what it builds that processes can share."""

import hashlib
import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from stationkit.runtime.errors import StationkitError

C_FOLDER = Path(__file__).with_name("c")


@cache
def cache_folder() -> Path:
    """Where builds are kept: $STATIONKIT_CACHE, the user's cache, or else this run's own folder."""
    folder = Path(os.environ.get("STATIONKIT_CACHE") or user_cache_path("stationkit"))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(_scratch().name)
    return folder.resolve()


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    # A fixed name under /tmp would let another user plant a library for us to load.
    return tempfile.TemporaryDirectory(prefix="stationkit-")


def compiler(cc: str | None = None) -> list[str]:
    """The command that compiles C: a vendor's, or the one in the ziglang wheel."""
    if cc:
        try:
            if command := shlex.split(cc):
                return command
        except ValueError as error:
            raise StationkitError(f"cannot read the compiler command {cc!r}: {error}") from error
        raise StationkitError(f"cannot read the compiler command {cc!r}: it is blank")
    spec = find_spec("ziglang")
    if spec is None or spec.origin is None:
        raise StationkitError("the ziglang package is missing; reinstall stationkit")
    return [str(Path(spec.origin).with_name("zig")), "cc"]


def build(
    name: str,
    sources: Sequence[Path],
    flags: Sequence[str],
    *,
    depends: Iterable[Path] = (),
    linker_script: Path | None = None,
    cc: str | None = None,
) -> Path:
    """Compile and link `sources` into a cached file called `name`.

    The runtime's headers are on the include path. The cache key covers them, the command, the
    sources, the headers beside the sources and `depends`, so a changed file is always rebuilt.
    """
    command = [*compiler(cc), *flags]
    folders = {C_FOLDER, *(source.parent for source in sources if source.suffix == ".c")}
    headers = sorted((h for f in folders for h in f.glob("*.h")), key=lambda h: (h.name, h))
    digest = hashlib.sha256(repr((command, _compiler_stamp(command[0]))).encode())
    scripts = [linker_script] if linker_script else []
    for file in (*sources, *headers, *depends, *scripts):
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    product = cache_folder() / f"{digest.hexdigest()[:24]}-{name}"
    if not product.exists():
        with tempfile.TemporaryDirectory(dir=cache_folder()) as scratch:
            draft = Path(scratch, name)
            inputs = [str(source.resolve()) for source in sources] + [f"-T{s}" for s in scripts]
            _run([*command, f"-I{C_FOLDER}", *inputs, "-o", str(draft)], Path(scratch))
            draft.replace(product)
    return product


def _compiler_stamp(program: str) -> int:
    path = Path(program)
    return path.stat().st_size if path.is_file() else 0


def _run(command: list[str], scratch: Path) -> None:
    caches = {"ZIG_GLOBAL_CACHE_DIR": cache_folder() / "zig", "ZIG_LOCAL_CACHE_DIR": scratch}
    environment = os.environ | {key: str(folder) for key, folder in caches.items()}
    try:
        done = subprocess.run(command, capture_output=True, text=True, env=environment)
    except OSError as error:
        raise StationkitError(f"cannot run the compiler {command[0]}: {error.strerror}") from error
    if done.returncode:
        raise StationkitError(f"the C compiler failed:\n{done.stderr.strip()[:2000]}")
