"""Several files are all read, as the same columns, and none is written over."""

import shutil

import numpy as np
import pandas as pd
import pytest
from typer.testing import CliRunner

import stationkit
from stationkit import StationkitError
from stationkit.cli import app
from stationkit.cli.study import _octants
from stationkit.data.columns import Wanted
from stationkit.data.read import read_tables
from stationkit.data.write import write_table
from stationkit.runtime.bundle import SHIPPED, file_hashes

FIRST = pd.DataFrame({"a": [1.5, 2.5], "b": [10, 20], "y": [0, 1]})
SECOND = pd.DataFrame({"a": [3.5, 4.5], "b": [30, 40], "y": [1, 1]})
BOTH = [[1.5, 10], [2.5, 20], [3.5, 30], [4.5, 40]]
NAMED, NAMELESS, TRAINING = Wanted(2, ["a", "b"]), Wanted(2), Wanted()


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(second, wanted, label="y", first=FIRST, header=True):
    first.to_csv("1.csv", index=False)
    second.to_csv("2.csv", index=False, header=header)
    return read_tables(["1.csv", "2.csv"], wanted, label)


def invoke(command):
    return CliRunner().invoke(app, command.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("second", "wanted"),
    [
        (SECOND[["y", "b", "a"]].assign(spare=7), NAMED),
        (SECOND[["y", "b", "a"]], TRAINING),
        (SECOND[["y", "a", "b"]].rename(columns=str.upper), NAMELESS),
        (SECOND.astype({"y": bool}), NAMED),
    ],
)
def test_columns_match_across_files(second, wanted):
    table = read(second, wanted)
    assert (table.X.tolist(), table.label.tolist()) == (BOTH, [0, 1, 1, 1])
    assert table.place(3) == "2.csv, row 1 (from 0)"


@pytest.mark.parametrize(
    ("second", "wanted", "label", "message"),
    [
        (SECOND[["b", "a", "y"]], NAMELESS, "y", "2.csv .* no names to tell which order"),
        (SECOND.rename(columns={"b": "c"}), NAMELESS, "y", "2.csv has the features 'a', 'c'"),
        (SECOND.assign(c=1), TRAINING, "y", "2.csv has the features .* --features"),
        (SECOND[["y", "a", "b"]], TRAINING, "-1", "'y' in 1.csv and 'b' in 2.csv"),
        (SECOND.assign(y=["g", "h"]), NAMED, "y", "numbers from 1.csv.* text from 2.csv"),
        (SECOND.assign(b=["30", "x"]), NAMED, "y", "^2.csv, line 3, column 2"),
    ],
)
def test_files_that_disagree_are_refused(second, wanted, label, message):
    with pytest.raises(StationkitError, match=message):
        read(second, wanted, label)


def test_a_file_without_a_header_needs_one_certain_order():
    assert read(SECOND, NAMED, "2", header=False).X.tolist() == BOTH
    with pytest.raises(StationkitError, match=r"2\.csv has no header"):
        read(SECOND[["b", "a", "y"]], NAMED, "2", FIRST[["b", "a", "y"]], header=False)
    with pytest.raises(StationkitError, match=r"2\.csv has 3 columns of features, and 1\.csv 2"):
        read(SECOND.assign(c=5), TRAINING, "-1", header=False)


def test_formats_and_types_mix_without_loss():
    FIRST.astype({"a": "f4", "b": "i2"}).to_parquet("1.parquet")
    SECOND.assign(b=[0.1, 70000]).to_csv("2.csv", index=False)
    stored = read_tables(["1.parquet", "2.csv"], NAMED).as_stored()
    assert stored[:, 1].tolist() == [10, 20, 0.1, 70000]


def test_patterns():
    for name, frame in (("run2.root", SECOND), ("run1.root", FIRST), ("run[1].root", SECOND)):
        write_table(f"{name}:t", [{key: frame[key].to_numpy() for key in frame}])
    assert read_tables(["run?.root:t"], NAMED).X.tolist() == BOTH
    assert read_tables(["run[1].root"], NAMED).X.tolist() == BOTH[2:]
    with pytest.raises(StationkitError, match=r"no file matches none\*"):
        read_tables(["run1.root", "none*.root"], NAMED)
    with pytest.raises(StationkitError, match="would count twice"):
        read_tables(["run1.root", "run?.root"], NAMED)
    with pytest.raises(StationkitError, match="would count twice"):
        read_tables(["run1.root", "run1.root"], NAMED)


def test_predict_and_study_take_every_file():
    for seed in (1, 2):
        invoke(f"simulate castor -n 20 --seed {seed} -o part{seed}.csv")
    rows = pd.concat([pd.read_csv("part1.csv"), pd.read_csv("part2.csv")])
    invoke("predict castor part1.csv part[2].csv -o out.csv")
    expected = stationkit.load("castor").predict_proba(rows)
    assert pd.read_csv("out.csv").iloc[:, :2].to_numpy() == pytest.approx(expected)
    assert np.array_equal(_octants(["part*.csv"])[0], rows.iloc[:, :-1])

    rows[:3].assign(ch1=[5, 1e12, 5], ch12=0).to_csv("part3.csv", index=False)
    assert "part3.csv, row 1 (from 0)" in invoke("predict castor part*.csv -o out.csv").output
    with pytest.raises(StationkitError, match=r"part1\.csv lacks the column 'ch12'"):
        _octants(["part*.csv"])


@pytest.mark.parametrize(
    "command",
    [
        "train t.csv --label a --label=b -o m",
        "predict castor t.csv -oa.csv --output b.csv",
        "run castor --target host --target cortex-m4",
        "export m --data t.csv -o b --efficiency 0.9 --efficiency 0.8",
    ],
)
def test_no_option_is_dropped(command):
    with pytest.raises(StationkitError, match="is given 2 times"):
        invoke(command)


@pytest.mark.parametrize(
    "command",
    [
        "predict castor a.csv b.csv -o b.csv",
        "predict castor *.csv -o link",
        "train a.csv b.csv -o b.csv",
        "train t.root:first -o t.root",
        "run castor --target host --data *.csv --records b.csv",
        "predict mine a.csv -o mine/tables/index.csv",
        "report mine -o mine/card.md",
        "firmware castor --board board.c -o board.c",
        "export mine/castor.onnx --data a.csv -o mine",
        "export m.json --data mine/golden.npz:inputs -o mine",
    ],
)
def test_no_input_is_written_over(command, tmp_path):
    shutil.copytree(SHIPPED / "castor", "mine")
    for name in ("a.csv", "b.csv", "t.root", "board.c"):
        (tmp_path / name).write_text(name)
    (tmp_path / "link").symlink_to("b.csv")
    before = file_hashes(tmp_path)
    with pytest.raises(StationkitError, match="is an input"):
        invoke(command)
    assert file_hashes(tmp_path) == before
