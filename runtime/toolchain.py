"""The C compiler. A build is used again only if all that went into it is known, and unchanged."""

import os
import platform
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from stationkit.runtime import cache
from stationkit.runtime.errors import StationkitError

C_FOLDER = Path(__file__).with_name("c")
COMPILER_VARIABLES = ("CPATH", "C_INCLUDE_PATH", "LIBRARY_PATH", "ZIG_LIB_DIR", "ZIG_LIBC")
# The assembler and the linker read further files on these commands, and do not list them.
ASSEMBLER_INCLUDES = (b".incbin", b".include")
LINKER_INCLUDE = re.compile(rb"\b(INCLUDE|INPUT|GROUP|STARTUP)\b")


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
    linker_script: Path | None = None,
    cc: str | None = None,
) -> Path:
    """Compile and link `sources` into a file in the cache whose name ends in `name`.

    The runtime's headers are on the include path.
    """
    command = [*compiler(cc), *flags, f"-I{C_FOLDER}"]
    recipe = _Recipe(name, command, [source.resolve() for source in sources], linker_script)
    # A vendor's command may be a wrapper that reads anything, so only running it tells its result.
    if cc or LINKER_INCLUDE.search(recipe.script_text):
        return recipe.make()
    return _found_without_compiler(recipe) or _found_or_made(recipe)


@dataclass(frozen=True)
class _Recipe:
    name: str
    command: list[str]
    sources: list[Path]
    linker_script: Path | None

    @property
    def script_text(self) -> bytes:
        return self.linker_script.read_bytes() if self.linker_script else b""

    @property
    def to_compile(self) -> list[Path]:
        return [source for source in self.sources if source.suffix != ".o"]

    @property
    def listing_key(self) -> str:
        return cache.digest(repr((self.command, self.to_compile)).encode())

    @property
    def is_stationkits(self) -> bool:
        """Whether all that it compiles is the package's own C."""
        package = C_FOLDER.resolve().parents[1]
        folders = {package / "runtime", package / "firmware_sim"}
        return all(folders & set(source.parents) for source in self.to_compile)

    def files_read(self) -> list[Path]:
        """As the compiler lists them now."""
        rules = (_run([*self.command, "-M", str(source)]) for source in self.to_compile)
        return [file for rule in rules for file in _prerequisites(rule)]

    def key(self, files_read: list[Path]) -> str | None:
        """Of all that decides the product. None if that is not known."""
        try:
            contents = [file.read_bytes() for file in (*self.sources, *files_read)]
            program = Path(self.command[0]).stat()
        except (OSError, ValueError):
            return None
        if any(command in content for content in contents for command in ASSEMBLER_INCLUDES):
            return None
        facts = (
            self.name,
            self.command,
            (program.st_size, program.st_mtime_ns),
            (platform.machine(), platform.libc_ver()),  # computers may share a home folder
            [os.environ.get(variable) for variable in COMPILER_VARIABLES],
            [cache.digest(content) for content in (*contents, self.script_text)],
        )
        return cache.digest(repr(facts).encode())

    def make(self) -> Path:
        script = [f"-T{self.linker_script}"] if self.linker_script else []
        with tempfile.TemporaryDirectory(dir=cache.cache_folder()) as scratch:
            draft = Path(scratch, self.name)
            _run([*self.command, *map(str, self.sources), *script, "-o", str(draft)])
            if not draft.is_file():
                raise StationkitError(f"the compiler {self.command[0]} wrote no file")
            return cache.store(draft)


def _found_without_compiler(recipe: _Recipe) -> Path | None:
    """For a quick start: stationkit's own C reads the files that it read last time.

    A user's C may not, since a new header can hide an old one.
    """
    if not recipe.is_stationkits:
        return None
    key = recipe.key([Path(line) for line in cache.noted(recipe.listing_key).splitlines()])
    return cache.find(key) if key else None


def _found_or_made(recipe: _Recipe) -> Path:
    files = recipe.files_read()
    if (key := recipe.key(files)) is None:
        return recipe.make()
    if recipe.is_stationkits:
        cache.note(recipe.listing_key, "\n".join(map(str, files)))
    if product := cache.find(key):
        return product
    product = recipe.make()
    if recipe.key(files) == key:  # or a file was edited while the compiler ran
        cache.note(key, product.name)
    return product


def _prerequisites(rule: str) -> list[Path]:
    """The files after the colon of a rule for make."""
    words = re.findall(r"(?:\\[ #]|\S)+", rule.partition(": ")[2].replace("\\\n", " "))
    return [Path(re.sub(r"\\([ #])", r"\1", word).replace("$$", "$")) for word in words]


def _run(command: list[str]) -> str:
    zig_cache = cache.cache_folder() / "zig"
    done = _attempt(command, zig_cache)
    # zig keeps its own libraries there, and does not notice if one is damaged.
    if done.returncode and (b"ld.lld" in done.stderr or bytes(zig_cache) in done.stderr):
        done = _attempt(command, None)
        if not done.returncode:
            shutil.rmtree(zig_cache, ignore_errors=True)
    if done.returncode:
        message = done.stderr.decode(errors="replace").strip()[:2000]
        raise StationkitError(f"the C compiler failed:\n{message}")
    return os.fsdecode(done.stdout)


def _attempt(command: list[str], zig_cache: Path | None) -> subprocess.CompletedProcess[bytes]:
    with tempfile.TemporaryDirectory(dir=cache.cache_folder()) as scratch:
        caches = {"ZIG_GLOBAL_CACHE_DIR": str(zig_cache or scratch), "ZIG_LOCAL_CACHE_DIR": scratch}
        try:
            return subprocess.run(command, capture_output=True, env=os.environ | caches)
        except OSError as error:
            raise StationkitError(
                f"cannot run the compiler {command[0]}: {error.strerror}"
            ) from error
