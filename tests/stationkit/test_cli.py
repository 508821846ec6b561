import io
import json
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import joblib
import numpy as np
import onnx
import pandas as pd
import pytest
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import stationkit
from stationkit.cli import COMMANDS
from stationkit.cli.common import print_json
from stationkit.cli.export import _describe
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.firmware_sim.targets import TARGETS
from stationkit.labelled import encode
from stationkit.reports.card import card
from stationkit.reports.review import review
from stationkit.runtime import skm
from stationkit.runtime.bundle import SHIPPED
from stationkit.runtime.task import Task
from stationkit.training import recipes
from stationkit.verification import verify
from tests import support

REAL = {"magic04.data": "10", "ccpp.csv": "EP"}


@pytest.mark.parametrize("name", REAL)
@pytest.mark.slow
def test_real_data_from_training_to_a_station(name, cli, reference_data, tmp_path):
    data, bundle = reference_data(name), tmp_path / "bundle"
    trained = json.loads(
        cli(
            "train",
            data,
            "--model",
            "mlp" if name == "ccpp.csv" else "xgb",
            "-o",
            tmp_path / "model",
            "--json",
        ).stdout
    )
    assert trained["metrics"].get("AUC", trained["metrics"].get("R2")) > 0.92
    cli("export", tmp_path / "model", "--data", data, "-o", bundle)
    cli("verify", bundle, "--data", data)
    summary = json.loads(
        cli("run", bundle, "--target", "cortex-m4", "--data", data, "--json").stdout
    )
    assert (summary["processed"], summary["mismatches"], summary["alarms"]) == (
        trained["training_rows"] + trained["test_rows"],
        0,
        [],
    )
    predicted = pd.read_csv(io.StringIO(cli("predict", bundle, data).stdout))
    if name == "magic04.data":
        assert list(predicted) == ["p_g", "p_h", "label", "status"]
        assert (predicted.label == pd.read_csv(data, header=None)[10]).mean() > 0.87


@pytest.mark.slow
@pytest.mark.parametrize("family", recipes.FAMILIES)
@pytest.mark.parametrize("name", REAL)
def test_each_family_verifies_on_real_data(name, family, reference_data, tmp_path):
    table = read_tables([str(reference_data(name))], Wanted(), REAL[name])
    rows = np.random.default_rng(0).permutation(len(table.X))[:500]
    trained = recipes.train_table(table.X[rows], table.label[rows], table.names, family, None, 0)
    recipes.save(trained.estimator, tmp_path / "model")
    stationkit.compile(
        tmp_path / "model", table.X, optimize="size" if family in ("rf", "xgb") else "speed"
    ).save(tmp_path / "bundle")
    checks = verify(tmp_path / "bundle", table.X[::20], [TARGETS["host"], TARGETS["cortex-m4"]])
    assert [check for check in checks if not check.passed] == []


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(SHIPPED / "castor", tmp_path / "castor")


def corrupt_c(folder):
    head, tail = (folder / "c/castor.c").read_text().split("castor_dense3_rows[", 1)
    (folder / "c/castor.c").write_text(
        head + "castor_dense3_rows[" + re.sub(r"SK_PAIR\(-?\d+", "SK_PAIR(77", tail, count=1)
    )


def corrupt_skm(folder):
    program = skm.loads((folder / "castor.skm").read_bytes())
    node = program.layers[2]
    changed = replace(node.op, weights=np.r_[77, node.op.weights[1:]].astype(np.int32))
    (folder / "castor.skm").write_bytes(skm.dumps(support.with_layers(program, {node: changed})))


def corrupt_onnx(folder):
    model = onnx.load(folder / "castor.int.onnx")
    table = next(each for each in model.graph.initializer if list(each.dims) == [6, 1])
    table.raw_data = (77).to_bytes(8, "little") + table.raw_data[8:]
    onnx.save(model, folder / "castor.int.onnx")


@pytest.mark.parametrize(
    ("corrupt", "check"),
    [(corrupt_c, "C on cortex-m4"), (corrupt_skm, "reference"), (corrupt_onnx, "integer ONNX")],
)
def test_one_wrong_weight_fails_verify_with_row_and_layer(corrupt, check, cli, copy):
    corrupt(copy)
    assert re.search(
        rf"{check} +FAILED .*first golden row \d+, in layer dense3",
        cli("verify", copy, status=1).stdout,
    )


def test_bad_input_exits_2_and_writes_nothing(cli, tmp_path):
    X, y = support.table(60)
    np.savetxt(tmp_path / "good.csv", X, delimiter=",")
    np.savetxt(tmp_path / "short.csv", X[:, :3], delimiter=",")
    np.savetxt(tmp_path / "gap.csv", np.where(X[5, 1] == X, np.nan, X), delimiter=",")
    joblib.dump(LogisticRegression(max_iter=999).fit(X, y > 0), tmp_path / "m.joblib")
    joblib.dump(KNeighborsRegressor().fit(X, y), tmp_path / "knn.joblib")
    (tmp_path / "cut.json").write_text('{"learner": {')
    before = set(tmp_path.iterdir())
    for arguments, message in {
        "m.joblib --data good.csv": "--trust-pickle",
        "cut.json --data good.csv": "damaged",
        "knn.joblib --data good.csv --trust-pickle": "KNeighborsRegressor is not supported",
        "m.joblib --data short.csv --trust-pickle": "3 columns",
        "m.joblib --data gap.csv --trust-pickle": "row 5 .* nan for x1",
    }.items():
        assert re.search(
            message, cli("export", *arguments.split(), "-o", "out", status=2, cwd=tmp_path).stderr
        )
    for arguments, message in {
        "predict castor none.csv": "cannot read none.csv",
        "predict nowhere good.csv": "not a bundle",
        "run castor": "--target",
        "run castor --port /nonexistent": "cannot open the port",
        "measure castor --target z80": "choose from",
    }.items():
        assert message in cli(*arguments.split(), status=2, cwd=tmp_path).stderr
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("scale", "y", "family", "message"),
    [
        (1, np.array(list("abcdefghijkl")), "lr", "leaves none to test on"),
        (1, np.arange(12) * 1e200, "lr", "label 1e.200 of row 1"),
        (1e200, np.arange(12), "dt", "row 1 .* too large for float32"),
        (1, np.arange(12), "xgb", r"rename the column 'q\[0\]'"),
    ],
)
def test_a_table_that_cannot_be_learnt_is_refused(scale, y, family, message):
    with pytest.raises(stationkit.StationkitError, match=message):
        recipes.train_table(np.arange(12.0)[:, None] * scale, y, ["q[0]"], family, None, 0)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", ["--version", "simulate castor -n 500"])
def test_a_full_disk_is_named(arguments):
    command = [Path(sys.executable).with_name("stationkit"), *arguments.split()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2 and re.fullmatch("stationkit: .*No space.*\n", done.stderr)


def test_json_is_only_ever_json(cli, capsys):
    assert cli("predict", "castor", "rows.csv", "-o", "-", "--json", status=2).stdout == ""
    print_json({"a": [1.5, np.inf, np.nan]})
    assert json.loads(capsys.readouterr().out) == {"a": [1.5, None, None]}


@pytest.mark.parametrize(
    ("task", "y", "encoded"),
    [
        (Task("value"), [1.5, 2], [1.5, 2]),
        (Task("probability", ("a", "b")), ["b", "a"], [1, 0]),
        (Task("probability", (0, 1)), [True, False], [1, 0]),
    ],
)
def test_labels_may_be_objects(task, y, encoded):
    assert encode(pd.Series(y, dtype=object), task, 2).ravel().tolist() == encoded
    for wrong in ("z", None):
        with pytest.raises(stationkit.StationkitError, match=f"label {wrong!r} of row 1"):
            encode(pd.Series([y[0], wrong], dtype=object), task, 2)


def test_a_search_with_a_column_selector_needs_no_trust(tmp_path):
    X, y = support.table(60)
    frame = pd.DataFrame(X, columns=list("abcd"))
    columns = make_column_transformer((StandardScaler(), make_column_selector("[abc]")))
    steps = make_pipeline(columns, LogisticRegression())
    search = GridSearchCV(steps, {}, scoring="roc_auc", cv=2).fit(frame, y > np.median(y))
    recipes.save(search, tmp_path / "m.skops")
    model = stationkit.compile(tmp_path / "m.skops", frame)
    assert np.array_equal(model.predict(frame), search.predict(frame))


def test_predict_writes_every_row_and_exits_1_if_one_is_flagged(cli, tmp_path):
    rows = pd.read_csv(io.StringIO(cli("simulate", "castor", "-n", 5).stdout))
    rows.loc[3, "ch4"] = 10**7
    rows.to_parquet(tmp_path / "rows.parquet")
    done = cli("predict", "castor", tmp_path / "rows.parquet", status=1)
    assert done.stdout.splitlines()[4] == "nan,nan,,4" and len(done.stdout.splitlines()) == 6
    assert "row 3 (from 0): ch4 is 10000000, outside" in done.stderr


def test_measure_gates_a_users_ci(cli):
    done = cli(
        "measure", "castor", "--target", "cortex-m4", "host", "--max-flash", 100_000, "--json"
    )
    m4, host = json.loads(done.stdout)["targets"].values()
    assert done.stderr == ""  # no progress into a pipe
    assert (
        m4["flash_bytes"] == m4["code_bytes"] + m4["table_bytes"]
        and m4["static_ram_bytes"] == 0 < m4["stack_bytes"]
    )
    assert sum(m4["layers"].values()) == pytest.approx(m4["instructions"]["mean"], rel=0.25)
    assert m4["cycles"]["mean"] > m4["instructions"]["mean"] and "estimated" in m4["timing"]
    assert host["instructions"] is None and host["microseconds"]["mean"] > 0
    worst = int(m4["instructions"]["worst"])
    cli("measure", "castor", "--max-instructions", worst)
    assert (
        "over the limit"
        in cli("measure", "castor", "--max-instructions", worst - 1, status=1).stderr
    )


def test_run_with_link_errors_records_and_a_plot(cli, tmp_path):
    options = [
        "--link-errors",
        0.001,
        "--rate",
        500_000,
        "--records",
        tmp_path / "events.parquet",
        "--plot",
        tmp_path / "run.png",
    ]
    summary = json.loads(
        cli("run", "castor", "--target", "cortex-m4", "--events", 5000, "--json", *options).stdout
    )
    assert (
        summary["mismatches"] == 0
        and summary["processed"] + summary["dropped"] == summary["offered"] == 5000
    )
    records = pd.read_parquet(tmp_path / "events.parquet")
    assert (records.fate == "processed").sum() == summary["processed"] < 5000
    assert records.latency_us.quantile(0.99) == pytest.approx(
        summary["latency_us"]["p99"], rel=0.01
    )
    assert (tmp_path / "run.png").read_bytes().startswith(b"\x89PNG")


def test_a_report_keeps_names_as_text(cli, tmp_path):
    X, y = support.table()
    frame = pd.DataFrame(X, columns=["<script>alert(1)</script>", "$x^$", "c", "d"])
    labels = support.classes(y, ["<i>$\\a$", "b"])
    estimator = support.fit(LogisticRegression(), frame, labels)
    model = stationkit.compile(estimator, frame, labels, efficiency=0.8, signal="<i>$\\a$")
    model.save(tmp_path / "m")
    cli("report", tmp_path / "m", "-o", tmp_path / "report.html", "--target", "cortex-m4")
    page = (tmp_path / "report.html").read_text()
    assert "&lt;script&gt;" in page and "<script" not in page and "<i>" not in page
    assert page.count('src="data:') == page.count("src=") == 3


def test_the_card_the_review_and_the_export_say_the_same(version_1, capsys):
    bundle = stationkit.load(version_1 / "sigmoid").bundle
    trigger = bundle.manifest.trigger
    fact = f"efficiency {trigger.efficiency}, background rate {trigger.background}"
    assert fact in card(bundle).markdown()
    page = review(
        stationkit.load(version_1 / "sigmoid").bundle,
        version_1 / "sigmoid/c",
        [TARGETS["cortex-m4"]],
        lambda _text: None,
    )
    assert any(fact in block.text for block in page.blocks)
    _describe(bundle, Path())
    assert fact in capsys.readouterr().out


def test_help_has_an_example_for_every_command_and_imports_nothing_slow(cli):
    for command in COMMANDS:
        assert f"Example: stationkit {command}" in cli(command, "--help").stdout
    assert stationkit.__version__ in cli("--version").stdout
    subprocess.run(
        [sys.executable, "-c", "import sys, stationkit.cli; assert 'numpy' not in sys.modules"],
        check=True,
    )
