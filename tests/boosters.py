"""LightGBM and CatBoost models with random options, and rows that try each of their rules."""

import json
import re
import zipfile

import numpy as np

import stationkit
from stationkit.export.frontends import fitted_inputs, import_model
from stationkit.runtime.bits import from_keys, order_keys
from tests import support

CODES = np.array([0, 1, 2, 3, 5, 31, 32, 211, 2212])
NEAR_ZERO = [0.0, -0.0, 1e-45, -1e-45, 1e-35, -1e-35, 1.0000001e-35, -1.0000001e-35]
ODD_CODES = [-1.0, -0.99, 0.99, 2.5, 4.0, 33.0, 210.99, 2213.0, -7.0, 3e9, -3e9, 1e30]


def table(rng, n=500):
    """Columns with gaps, with many zeros, with counts and with codes; and a target of them all."""
    X, y = support.table(n, 5, rng.integers(1000))
    X[:, 3] = np.where(rng.random(n) < 0.3, 0, X[:, 0] * X[:, 3]).round()
    X[:, 4] = rng.choice(CODES, n)
    has_gap = rng.random(n) < 0.15
    X[has_gap, 1] = np.nan
    if rng.random() < 0.5:
        X[rng.random(n) < 0.1, 4] = np.nan
    y = y + 2 * has_gap + 2 * (X[:, 3] == 0) + 2 * np.isin(X[:, 4], [0, 3, 211])
    return X.astype(rng.choice([np.float32, np.float64])), y


def pick(rng, *choices):
    return choices[rng.integers(len(choices))]


def lightgbm_cuts(booster):
    """Each split's column and threshold, as its text has them."""
    text = booster.model_to_string()
    columns, thresholds = (
        " ".join(re.findall(f"^{key}=(.*)", text, re.MULTILINE)).split()
        for key in ("split_feature", "threshold")
    )
    return set(zip(map(int, columns), map(float, thresholds), strict=True))


def catboost_cuts(model):
    return {(column, cut) for column, cuts in model.get_borders().items() for cut in cuts}


def trying_rows(X, cuts, rng):
    """Ordinary rows, and rows with one value on or beside a cut, missing, tiny or an odd code."""
    cells = [(column, x) for column in range(X.shape[1]) for x in (np.nan, *NEAR_ZERO)] * 4
    cells += [(4, code) for code in (*CODES, *ODD_CODES)] * 4
    for column, cut in (each for each in sorted(cuts) if abs(each[1]) < 1e30):
        cells += [(column, x) for x in from_keys(order_keys(cut) + np.arange(-1, 2))] * 2
    rows = X[rng.integers(len(X), size=len(cells))].astype(np.float32)
    columns, values = zip(*cells, strict=True)
    rows[np.arange(len(cells)), columns] = values
    # In float64, a float32 stands for its shortest decimal.
    return np.r_[X, rows if X.dtype == np.float32 else rows.astype(str).astype(float)]


def assert_every_branch(model, X, rows, expected, **options):
    """The imported graph to nine digits, and then the program to its tolerance."""
    expected = np.reshape(expected, (len(rows), -1))
    graph = import_model(model, fitted_inputs(model), X, None).graph
    np.testing.assert_allclose(graph.evaluate(rows), expected, rtol=1e-6, atol=1e-9)
    compiled = stationkit.compile(model, X, **options)
    support.assert_faithful(compiled, expected, rows)
    assert compiled.bundle.float_onnx, compiled.manifest.float_onnx_left_out
    return compiled


def edited_json(path, edit):
    stored = json.loads(path.read_text())
    edit(stored)
    path.write_text(json.dumps(stored))


def edit_archive(path, edit):
    with zipfile.ZipFile(path) as archive:
        members = {name: edit(archive.read(name)) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
