"""Rows that have a shape, from Python and from every kind of file."""

import json

import awkward as ak
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import uproot
from pyarrow import parquet

import stationkit
from stationkit import StationkitError
from stationkit.data import binary
from stationkit.data.columns import Wanted
from stationkit.data.examples import read_examples
from stationkit.data.naming import ColumnNames
from stationkit.data.read import read_tables
from stationkit.data.rows import as_rows
from stationkit.runtime.input_arrays import InputArray, column_names
from tests import support
from tests.waveforms import counts, dense_network

ADC, GEO = InputArray("adc", (3, 8)), InputArray("geo", (2,))
WAVES, ANGLES = counts(40, 3, 8), counts(40, 2, seed=1) / 4
FLAT, LABELS = WAVES.reshape(40, -1), np.arange(40) % 2
BOTH = np.c_[FLAT, ANGLES]
ONE, TWO = Wanted(24, arrays=[ADC]), Wanted(26, arrays=[ADC, GEO])


def spread(name, values):
    names = InputArray(name, values.shape[1:]).cell_names
    return dict(zip(names, values.reshape(len(values), -1).T, strict=True))


def fixed_lists(values):
    items = pa.array(values.ravel())
    for length in reversed(values.shape[1:]):
        items = pa.FixedSizeListArray.from_arrays(items, length)
    return items


def as_records(path, columns):
    types = [(name, each.dtype, each.shape[1:]) for name, each in columns.items()]
    np.save(path, np.rec.fromarrays(list(columns.values()), types))


def as_tree(path, columns):
    with uproot.recreate(path) as file:
        types = {name: np.dtype((each.dtype, each.shape[1:])) for name, each in columns.items()}
        file.mktree("events", types).extend(columns)


def as_ntuple(path, columns):
    with uproot.recreate(path) as file:
        file.mkrntuple("events", {name: ak.Array(each.tolist()) for name, each in columns.items()})


def as_parquet(convert):
    return lambda path, columns: parquet.write_table(
        pa.table({name: convert(each) for name, each in columns.items()}), path
    )


def as_text(path, columns):
    cells = {k: v for name, each in columns.items() for k, v in spread(name, each).items()}
    pd.DataFrame(cells).iloc[:, ::-1].to_csv(path, index=False)


WRITERS = {
    "records.npy": as_records,
    "arrays.npz": lambda path, columns: np.savez(path, **columns),
    "tree.root": as_tree,
    "ntuple.root": as_ntuple,
    "fixed.parquet": as_parquet(fixed_lists),
    "lists.parquet": as_parquet(lambda values: pa.array(values.tolist())),
    "cells.csv": as_text,
}


@pytest.fixture(params=WRITERS)
def saved(request, tmp_path):
    def save(**columns):
        WRITERS[request.param](tmp_path / request.param, columns)
        return [str(tmp_path / request.param)]

    return save


def test_an_input_is_found_by_its_name_or_else_by_its_shape(saved):
    table = read_tables(saved(y=LABELS, geo=ANGLES, low=WAVES + 1, ADC=WAVES), TWO, "y")
    assert np.array_equal(table.X, BOTH) and np.array_equal(table.label, LABELS)
    assert table.names == column_names([ADC, GEO], 26)
    assert np.array_equal(read_tables(saved(y=LABELS, g=ANGLES, traces=WAVES), TWO).X, BOTH)
    assert np.array_equal(read_tables(saved(y=LABELS, adc=FLAT), ONE).X, FLAT)


@pytest.mark.parametrize("name", ["adc", "traces"])
def test_other_axes_are_refused(saved, name):
    source = saved(y=LABELS, **{name: WAVES.transpose(0, 2, 1).copy()})
    for label in ("y", None):
        with pytest.raises(StationkitError, match=r"\[rows, 8, 3\].*\[rows, 3, 8\]; transpose"):
            read_tables(source, ONE, label)


def test_two_arrays_that_could_be_the_input_are_refused(saved):
    with pytest.raises(StationkitError, match="nothing tells which is the model's input 'adc'"):
        read_tables(saved(high=WAVES, low=WAVES), ONE)


def test_a_model_of_plain_columns_trains_on_arrays_and_finds_their_numbers_again(saved):
    source = saved(adc=WAVES, geo=ANGLES, y=LABELS)
    table = read_examples(source, "y", ["adc,geo"], None)
    assert np.array_equal(table.X, BOTH)
    assert (table.names[9], table.names[-1]) == ("adc[1][1]", "geo[1]")
    picked = read_tables(source, Wanted(4, ["geo[1]", "adc[2][6]", "adc[2][7]", "adc[0][0]"]))
    assert np.array_equal(picked.X, BOTH[:, [25, 22, 23, 0]])
    assert np.array_equal(read_tables(source, Wanted(24)).X, FLAT)


def test_advice_names_an_array_once(tmp_path):
    as_tree(tmp_path / "t.root", {"event": np.arange(40), "adc": WAVES, "y": LABELS})
    with pytest.raises(StationkitError, match=r"give --features adc$"):
        read_examples([str(tmp_path / "t.root")], "y", [], None)


def test_channels_and_single_numbers_make_up_inputs_by_position(tmp_path):
    channels = {f"pmt{i}": WAVES[:, i] for i in range(3)}
    as_tree(tmp_path / "t.root", channels | {"zenith": ANGLES[:, 0], "r": ANGLES[:, 1]})
    table = read_tables([str(tmp_path / "t.root")], TWO)
    assert np.array_equal(table.X, BOTH)
    as_tree(tmp_path / "u.root", {"r": ANGLES[:, 1], "adc": WAVES, "zenith": ANGLES[:, 0]})
    named = Wanted(26, table.names, arrays=[ADC, GEO])
    assert np.array_equal(read_tables([str(tmp_path / "u.root")], named).X, BOTH)
    channels_last = Wanted(26, arrays=[InputArray("adc", (8, 3)), GEO])
    with pytest.raises(StationkitError, match=r"'pmt0' \[rows, 8\].*takes 'adc' \[rows, 8, 3\]"):
        read_tables([str(tmp_path / "t.root")], channels_last)


def test_another_column_never_fills_a_gap_in_an_array(tmp_path):
    frame = pd.DataFrame(spread("adc", WAVES)).drop(columns="adc[1][5]").assign(y=LABELS)
    frame.to_csv(tmp_path / "t.csv", index=False)
    with pytest.raises(StationkitError, match=r"lacks the column 'adc\[1\]\[5\]'"):
        read_tables([str(tmp_path / "t.csv")], ONE)


def test_bare_arrays_of_any_rank(tmp_path):
    def read(values, wanted):
        np.save(tmp_path / "t.npy", values)
        return read_tables([str(tmp_path / "t.npy")], wanted).X

    for values in (WAVES, FLAT, WAVES[..., None], np.asfortranarray(WAVES), WAVES.astype(">f4")):
        assert np.array_equal(read(values, ONE), FLAT)
    assert np.array_equal(read(BOTH, TWO), BOTH)
    assert np.array_equal(read(LABELS, Wanted(1)), LABELS[:, None])
    for wanted, cause in ((ONE, "transpose"), (Wanted(24), "flatten each row")):
        with pytest.raises(StationkitError, match=cause):
            read(WAVES.reshape(40, 8, 3), wanted)
    np.savez(tmp_path / "t.npz", X=WAVES, y=LABELS, bin_ns=25)
    table = read_tables([str(tmp_path / "t.npz")], ONE, "y")
    assert np.array_equal(table.X, FLAT) and np.array_equal(table.label, LABELS)
    np.savez(tmp_path / "t.npz", adc=WAVES, geo=ANGLES, times_ns=np.arange(8))
    assert np.array_equal(read_tables([str(tmp_path / "t.npz")], TWO).X, BOTH)


@pytest.mark.parametrize(
    ("row", "odd", "cause"),
    [
        (0, None, "the list is missing"),
        (37, [[1] * 8] * 2, "the list has 2 items, where others have 3"),
        (0, [[1] * 7, [1] * 9, [1] * 8], r"the list at \[0\] has 7 items, where others have 8"),
        (35, [[1] * 8, None, [1] * 8], r"the list at \[1\] is missing"),
    ],
)
def test_an_odd_list_is_named_by_row_and_column(row, odd, cause, tmp_path):
    lists = WAVES.tolist()
    lists[row] = odd
    table = pa.table({"y": LABELS, "adc": lists})
    parquet.write_table(table, tmp_path / "t.parquet")
    with pytest.raises(StationkitError, match=rf"row {row} \(from 0\), column 2 \(adc\): {cause}"):
        read_tables([str(tmp_path / "t.parquet")], ONE)
    for given in (table, table.to_pandas(), {"adc": lists}, lists):
        with pytest.raises(StationkitError, match=f"row {row}, (column|input) 'adc': {cause}"):
            as_rows(given, ONE)


@pytest.mark.parametrize("rows_a_basket", [3, 17, 40])
def test_baskets_and_chunks_need_not_agree(rows_a_basket, tmp_path, monkeypatch):
    monkeypatch.setattr(binary, "_chunk_rows", lambda _shapes: 7)
    with uproot.recreate(tmp_path / "t.root") as file:
        tree = file.mktree("events", {"adc": np.dtype((np.int16, (3, 8)))})
        for first in range(0, 40, rows_a_basket):
            tree.extend({"adc": WAVES[first : first + rows_a_basket]})
    assert np.array_equal(read_tables([str(tmp_path / "t.root")], ONE).X, FLAT)


def test_vectors_of_vectors_as_uproot_gives_them():
    def vector(values):
        items = values if values.ndim == 1 else np.fromiter(map(vector, values), object)
        return uproot.containers.STLVector(items)

    assert np.array_equal(as_rows({"adc": np.fromiter(map(vector, WAVES), object)}, ONE), FLAT)


def test_columns_of_other_kinds_do_not_hinder_the_search_by_shape(tmp_path):
    others = {"track": [{"x": 1.5, "hits": [1, 2]}] * 40, "words": [["a", "b"]] * 40}
    maps = pa.array([[("a", 1)]] * 40, pa.map_(pa.string(), pa.int8()))
    columns = others | {"traces": WAVES.tolist()}
    parquet.write_table(pa.table(columns | {"maps": maps}), tmp_path / "t.parquet")
    with uproot.recreate(tmp_path / "t.root") as file:
        file.mkrntuple("events", {name: ak.Array(each) for name, each in columns.items()})
    for name in ("t.parquet", "t.root"):
        assert np.array_equal(read_tables([str(tmp_path / name)], ONE).X, FLAT)


def test_a_jagged_branch_must_have_one_length(tmp_path):
    def read(lists):
        with uproot.recreate(tmp_path / "t.root") as file:
            hits = ak.Array([[1.5] * (i % 3) for i in range(40)])
            tree = file.mktree("events", {"hits": "var * float64", "adc": "var * int64"})
            tree.extend({"hits": hits, "adc": ak.Array(lists)})
        return read_tables([str(tmp_path / "t.root")], ONE).X

    assert np.array_equal(read(FLAT.tolist()), FLAT)
    with pytest.raises(StationkitError, match=r"row 39 .*\(adc\): the list has 0 items"):
        read([*FLAT[:39].tolist(), []])


@pytest.mark.slow
@pytest.mark.parametrize("name", ["shaped.npy", "flat.npy", "tree.root", "fixed.parquet"])
def test_the_widest_rows_take_memory_in_proportion(name, tmp_path):
    waves = counts(60, 4, 1 << 14).astype(np.float32)
    if name in WRITERS:
        WRITERS[name](tmp_path / name, {"adc": waves})
    else:
        np.save(tmp_path / name, waves if name == "shaped.npy" else waves.reshape(60, -1))
    wanted = Wanted(1 << 16, arrays=[InputArray("adc", waves.shape[1:])])
    table, peak = support.with_peak_bytes(lambda: read_tables([str(tmp_path / name)], wanted))
    assert np.array_equal(table.X, waves.reshape(60, -1)) and peak < 5 * waves.nbytes


def test_every_form_of_rows_in_python():
    frame = pd.DataFrame({"geo": list(ANGLES), "n": LABELS, "adc": list(WAVES)})
    cells = pd.DataFrame(spread("geo", ANGLES) | spread("adc", WAVES))
    forms = [(WAVES, ANGLES), [FLAT, ANGLES.tolist()], {"geo": ANGLES, "adc": WAVES}, frame, cells]
    for given in (*forms, BOTH, BOTH.tolist(), pd.DataFrame(BOTH)):
        assert np.array_equal(as_rows(given, TWO), BOTH)
    assert np.array_equal(as_rows(tuple(BOTH[:2]), TWO), BOTH[:2])
    assert np.array_equal(as_rows(WAVES.astype(object), ONE), FLAT)
    masked = as_rows({"adc": np.ma.masked_equal(WAVES, WAVES[0, 0, 0])}, ONE)
    assert np.array_equal(np.isnan(masked), WAVES[0, 0, 0] == FLAT)


def test_a_float32_batch_is_not_copied():
    batch = WAVES.astype(np.float32)
    for given in (batch, {"adc": batch}):
        assert np.shares_memory(as_rows(given, ONE), batch)


@pytest.mark.parametrize(
    ("given", "wanted", "cause"),
    [
        (WAVES.reshape(40, 8, 3), ONE, r"\[rows, 8, 3\].*'adc' \[rows, 3, 8\]; transpose"),
        (WAVES.reshape(40, 6, 4), ONE, r"\[rows, 6, 4\].*'adc' \[rows, 3, 8\]$"),
        (WAVES[0], ONE, "put a single row in a list"),
        ({"adc": WAVES.reshape(40, 8, 3), "geo": ANGLES}, TWO, "transpose"),
        ({"adc": WAVES, "goe": ANGLES}, TWO, r"lacks the input 'geo' \[rows, 2\]"),
        ((ANGLES, WAVES), TWO, r"array 0 \(from 0\) has the shape \[rows, 2\]"),
        ((WAVES,), TWO, "takes 2 arrays, and not 1"),
        ((WAVES, ANGLES[:7]), TWO, "different numbers of rows: 40, 7"),
        (WAVES, TWO, "a mapping by those names, a tuple in that order"),
        (WAVES, Wanted(24), "flatten each"),
    ],
)
def test_rows_of_another_shape_are_refused(given, wanted, cause):
    with pytest.raises(StationkitError, match=cause):
        as_rows(given, wanted)


@pytest.mark.parametrize(
    ("name", "columns"),
    [
        ("adc", range(24)),
        ("ADC[1]", range(8, 16)),
        ("adc[:][2]", range(2, 24, 8)),
        ("adc[0][2]..adc[2][2]", range(2, 24, 8)),
        ("geo[1]", [25]),
    ],
)
def test_a_name_stands_for_an_array_or_a_channel(name, columns):
    known = ColumnNames(column_names([ADC, GEO], 26), [ADC, GEO])
    assert known.columns(name) == list(columns)
    with pytest.raises(
        StationkitError, match=r"the model has no .*; it takes 'adc' \[rows, 3, 8\]"
    ):
        known.columns(f"{name}[9]")


def test_a_model_of_two_inputs_with_ranges_and_units():
    network, original = dense_network({"adc": (3, 8), "geo": (2,)})
    waves, angles = counts(600, 3, 8), counts(600, 2, seed=1)
    ranges = {"adc[1]": (0, 300), "adc": (-10, 1000)}
    model = stationkit.compile(network, (waves, angles), ranges=ranges, units={"adc": "counts"})
    assert not model.manifest.named
    expected = original(np.c_[waves.reshape(600, -1), angles])
    support.assert_faithful(model, expected, {"geo": angles, "adc": waves})
    columns = model.manifest.columns
    assert [each.accepts for each in columns[7:24:8]] == [(-10, 1000), (0, 300), (-10, 1000)]
    assert [each.unit for each in columns[23:25]] == ["counts", ""]
    waves[3, 1, 5] = 301
    with pytest.raises(StationkitError, match=r"row 3: adc\[1\]\[5\] is 301"):
        model.predict((waves, angles))


@pytest.mark.slow
def test_every_command_takes_an_array_branch(cli, tmp_path):
    network, original = dense_network({"input": (3, 120)})
    (tmp_path / "net.onnx").write_bytes(network.SerializeToString())
    waves = counts(400, 3, 120)
    expected = original(waves.reshape(400, -1))
    as_tree(tmp_path / "t.root", {"event": np.arange(400), "adc": waves, "y": expected[:, 0]})

    def run(*arguments):
        return json.loads(cli(*arguments, "--json", cwd=tmp_path).stdout)

    data = ("--data", "t.root")
    run("export", "net.onnx", *data, "--range", "input=0:255", "-o", "net")
    predicted = np.array(run("predict", "net", "t.root")["prediction"])
    assert support.error(predicted[:, None], expected) <= support.TOLERANCE
    assert run("verify", "net", *data)["passed"]
    assert run("measure", "net", *data)["targets"]["cortex-m4"]["rows"] == 400
    for target in ("host", "cortex-m4"):
        summary = run("run", "net", *data, "--target", target)
        assert (summary["processed"], summary["mismatches"], summary["alarms"]) == (400, 0, [])
    run("report", "net", "--target", "cortex-m4", "-o", "net.html")
    assert "A row holds input[3][120]" in (tmp_path / "net.html").read_text()
