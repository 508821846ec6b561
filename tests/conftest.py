import os
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

# Tests run side by side, one a core.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(variable, "1")
os.environ.setdefault("ASAN_OPTIONS", "detect_leaks=0")  # it needs ptrace, which containers forbid


@pytest.fixture(scope="session")
def reference_data():
    """Find a public data set or physics reference that the repository does not hold."""
    folder = Path(os.environ.get("STATIONKIT_TEST_DATA") or "/nonexistent")

    def find(name):
        if not (folder / name).exists():
            pytest.skip(f"{name} is not in the folder that STATIONKIT_TEST_DATA names")
        return folder / name

    return find


@pytest.fixture(scope="session")
def tool():
    """Find a program that users need not have."""

    def find(name):
        if not (path := shutil.which(name)):
            assert os.environ.get("STATIONKIT_TEST_TOOLS") != "required", f"{name} is missing"
            pytest.skip(f"{name} is not installed")
        return path

    return find


@pytest.fixture(scope="session")
def cli():
    """Run the real command line, and check its exit status."""

    def run(*arguments, status=0, **options):
        command = [Path(sys.executable).with_name("stationkit"), *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == status, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def sanitized(tool):
    """A compiler whose programs stop at undefined behaviour, and at any access out of bounds."""
    return f"{tool('gcc')} -fsanitize=address,undefined -fno-sanitize-recover=all"


@pytest.fixture(scope="session")
def interpreter(sanitized):
    from stationkit.runtime.toolchain import C_FOLDER, build

    sources = [Path(__file__).parent / "runtime/interpret.c", C_FOLDER / "sk_model.c"]
    return build("interpret", sources, ["-O1"], cc=sanitized)


@pytest.fixture(scope="session")
def version_1(tmp_path_factory):
    """What commit 9969409 stored: bundles, a run record, and the station's image for `sigmoid`."""
    folder = tmp_path_factory.mktemp("version_1")
    with tarfile.open(Path(__file__).parent / "stored/version_1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder
