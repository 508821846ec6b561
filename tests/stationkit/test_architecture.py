"""docs/architecture.md, followed to the letter in a copy of the source."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOP = Path(__file__).parents[2]
FOLDERS = ("export", "firmware_sim", "models", "runtime", "stationkit", "training", "tests")

# The features skip a layer, and two values each have two users.
EXPORT_A_GATED_NETWORK = """
import numpy as np
from stationkit import Model
from stationkit.export import pipeline
from stationkit.export.graph import GraphBuilder
from stationkit.export.frontends.base import Fitted
from stationkit.export.ops.activation import Activation
from stationkit.export.ops.dense import Dense
from stationkit.export.ops.features import Feature, Features
from stationkit.export.ops.gate import Gate
from stationkit.export.source import Source
from stationkit.runtime.task import Task

rng = np.random.default_rng(0)
X = rng.normal(1, 2, size=(3000, 16)).astype(np.float32)
W, V = rng.normal(size=(16, 16)) / 8, rng.normal(size=(2, 16))

def original(x):
    h = x @ W.T
    return (h * np.tanh(h) * x) @ V.T

b = GraphBuilder(16)
x = b.add(Features(tuple(map(Feature, range(16)))), b.columns)
h = b.add(Dense(W, np.zeros(16)), x)
gated = b.add(Gate(), h, b.add(Activation("tanh"), h))
graph = b.finish(b.add(Dense(V, np.zeros(2)), b.add(Gate(), gated, x)))
source = Source(graph, Task("value"), "gated", original, bytes, ())
options = pipeline.Options("gated", with_float_onnx=False)
model = Model(pipeline.export(source, Fitted(16), X, options).bundle)
fresh = rng.normal(1, 2, size=(1000, 16))
assert np.std(model.predict(fresh) - original(fresh)) < 0.002 * original(fresh).std()
model.save("gated")
"""


@pytest.mark.slow
def test_an_operation_can_be_added_from_the_page_alone(tmp_path):
    for folder in FOLDERS:
        shutil.copytree(TOP / folder, tmp_path / folder, symlinks=True)
    shutil.copy(TOP / "pyproject.toml", tmp_path)
    page = (TOP / "docs/architecture.md").read_text()
    blocks = re.findall(r"```\w+\n(?:#|//) (\S+)\n(.*?)```", page, re.S)
    assert len(blocks) >= 5
    for path, code in blocks:
        with (tmp_path / path).open("a") as file:
            file.write(code)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_ADDOPTS": ""}
        command = [sys.executable, *arguments]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    python("-m", "stationkit.generate")
    report = python("-m", "pytest", "-v", "tests/runtime/test_operations.py")
    assert "every_back_end[FixedProduct] PASSED" in report
    python("-c", EXPORT_A_GATED_NETWORK)
    command_line = "from stationkit.cli import main; main()"
    assert "cortex-m4" in python("-c", command_line, "verify", "gated", "--target", "all")
