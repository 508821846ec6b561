"""A command writes all that it has, or exits 2."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest

STATIONKIT = Path(sys.executable).with_name("stationkit")


def run(arguments, folder, room=resource.RLIM_INFINITY, **streams):
    """With `room` bytes for each file, as on a disk that fills up."""
    return subprocess.run(
        [STATIONKIT, *arguments.split()],
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": "1", "PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        text=True,
        **{"stderr": subprocess.PIPE} | streams,
    )


@pytest.mark.parametrize("arguments", ["simulate castor -n 100", "models", "--help"])
def test_a_short_write_is_reported(arguments, tmp_path):
    with (tmp_path / "out").open("w") as file:
        done = run(arguments, tmp_path, room=300, stdout=file)
    assert done.returncode == 2
    assert done.stderr == "stationkit: cannot write standard output: File too large\n"


def test_the_status_needs_no_room_for_the_message(tmp_path):
    with (tmp_path / "out").open("w") as file:
        assert run("--help", tmp_path, room=300, stdout=file, stderr=file).returncode == 2


def test_a_reader_that_has_gone_is_no_failed_check(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    done = run("--help", tmp_path, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (2, "")


def test_a_closed_output_is_reported():
    done = subprocess.run(["sh", "-c", '"$0" --version >&-', STATIONKIT], capture_output=True)
    assert done.returncode == 2 and b"cannot write standard output" in done.stderr


def test_rows_are_not_appended_to_their_own_file(tmp_path):
    (tmp_path / "rows.csv").write_text("1,2\n")
    with (tmp_path / "rows.csv").open("a") as file:
        assert "is an input" in run("predict castor rows.csv", tmp_path, stdout=file).stderr
