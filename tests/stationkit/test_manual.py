"""The manual's commands and the examples, run as a user would."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pytest

from stationkit.runtime import skm
from stationkit.runtime.ops import layer_kinds
from stationkit.runtime.ops.input import Input
from stationkit.runtime.ops.output import Output
from stationkit.runtime.program import Golden

TOP = Path(__file__).parents[2]
ENVIRONMENT = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}


def run(*command, folder, environment=ENVIRONMENT):
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def run_blocks(page, folder):
    """Every sh and python block in turn, except those that would run these tests."""
    blocks = re.findall(r"```(sh|python)\n(.*?)```", (TOP / page).read_text(), re.S)
    shells = {"sh": ("sh", "-ec"), "python": (sys.executable, "-c")}
    return "".join(
        run(*shells[kind], code, folder=folder) for kind, code in blocks if "make " not in code
    )


@pytest.mark.slow
def test_the_guide(tmp_path):
    shown = run_blocks("docs/guide.md", tmp_path)
    assert "different model" in shown and "simulated CASTOR octants" in shown
    assert "The model was not trained on the rows behind these figures" in shown
    assert (tmp_path / "review.html").exists() and (tmp_path / "build/small/front.png").exists()


def test_the_readme(tmp_path):
    run_blocks("README.md", tmp_path)
    assert list(tmp_path.glob("build/*/c/*.c"))


@pytest.mark.slow
def test_the_demo(tmp_path):
    shown = run("stationkit", "demo", "-o", "demo", folder=tmp_path)
    assert re.search(r"Mismatches against the reference +0 +0", shown)
    assert [
        float(each) for each in re.findall(r"efficiency, \w+ +([\d.]+)", shown)
    ] == pytest.approx([0.96] * 2, abs=0.015)
    assert (tmp_path / "demo/muon/muon.int.onnx").exists()


@pytest.mark.slow
def test_your_own_model_and_its_regression_check(tmp_path):
    shown = run(sys.executable, TOP / "examples/own_model/export.py", "tumour", folder=tmp_path)
    assert re.search(r"float (0\.9\d+), integer \1", shown)
    run(TOP / "examples/regression_check/check.sh", "tumour", folder=tmp_path)


def test_the_c_program(tmp_path, tool):
    run(tool("cmake"), TOP / "examples/c_program", folder=tmp_path)
    run(tool("cmake"), "--build", ".", folder=tmp_path)
    assert re.fullmatch(
        r"octant 0: 0% strangelet, dropped\noctant 1: (99|100)% strangelet, kept\n",
        run("./trigger", folder=tmp_path),
    )


def test_the_formats_page_lists_every_field_in_order():
    page = (TOP / "docs/formats.md").read_text()
    for record in (skm.Header, skm.Span, Input, *layer_kinds().values(), Output, Golden):
        row = re.search(rf"^\| {record.__name__} \|[ \d]*\|(.*)", page, re.M)[1]
        assert re.findall(r"\w+", row) == [each.name for each in fields(record)]


def test_links_lead_somewhere():
    for page in (*TOP.glob("*.md"), *TOP.glob("docs/*.md")):
        for target in re.findall(r"\]\(([^)#:]+)[^)]*\)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.slow
@pytest.mark.parametrize("way", ["wheel", "git"])
def test_a_clean_install_holds_every_file_and_runs_the_demo(way, tmp_path, tool):
    source, python = f"git+file://{TOP}", tmp_path / "env/bin/python"
    environment = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("VIRTUAL_ENV", "UV_PROJECT"))
    }
    environment["STATIONKIT_CACHE"] = str(tmp_path / "cache")
    run(sys.executable, "-m", "venv", "env", folder=tmp_path)
    if way == "wheel":
        shutil.copytree(
            TOP,
            tmp_path / "tree",
            symlinks=True,
            ignore=shutil.ignore_patterns(".*", "build", "*.egg-info"),
        )
        run(python, "-m", "pip", "wheel", "--no-deps", "./tree", folder=tmp_path)
        (source,) = tmp_path.glob("*.whl")
    run(python, "-m", "pip", "install", source, folder=tmp_path, environment=environment)
    (installed,) = tmp_path.glob("env/lib/*/site-packages/stationkit")
    tracked = run(
        tool("git"),
        "ls-files",
        "stationkit",
        "export",
        "firmware_sim",
        "models",
        "runtime",
        "training",
        folder=TOP,
    )
    assert [
        name
        for name in tracked.split()
        if not (installed / name.removeprefix("stationkit/")).exists()
    ] == []
    assert "Mismatches" in run(
        python.with_name("stationkit"), "demo", folder=tmp_path, environment=environment
    )
    run(
        python.with_name("stationkit"), "verify", "castor", folder=tmp_path, environment=environment
    )
