import os
import subprocess
import sys
from pathlib import Path

import pytest

# Tests run side by side, one a core.
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(variable, "1")


@pytest.fixture(scope="session")
def reference_data():
    """Find a public data set or physics reference that the repository does not hold."""
    folder = Path(os.environ.get("STATIONKIT_TEST_DATA", "/nonexistent"))

    def find(name):
        if not (folder / name).exists():
            pytest.skip(f"{name} is not in the folder that STATIONKIT_TEST_DATA names")
        return folder / name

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
