"""Columns with an array in each row, read back by each format's own library."""

import tracemalloc

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import uproot
from pyarrow import parquet

from stationkit.data.write import write_table

WAVES = np.arange(5 * 2 * 3, dtype=np.float32).reshape(5, 2, 3) / 4
CHUNKS = [
    {"waves": np.asfortranarray(WAVES[:3]), "n": np.arange(3)},
    {"waves": WAVES[3:], "n": np.arange(3, 5)},
]
READERS = {
    "t.npy": np.load,
    "t.npz": lambda path: dict(np.load(path)),
    "t.npz:rows": lambda path: np.load(path.with_name("t.npz"))["rows"],
    "t.parquet": lambda path: parquet.read_table(path).to_pydict(),
    "t.root": lambda path: uproot.open(path)["events"].arrays(library="np"),
}


@pytest.mark.parametrize("name", READERS)
def test_arrays_keep_their_shape(name, tmp_path):
    write_table(str(tmp_path / name), CHUNKS)
    columns = READERS[name](tmp_path / name)
    assert np.array_equal(columns["waves"], WAVES)
    assert list(columns["n"]) == [0, 1, 2, 3, 4]
    assert len(list(tmp_path.iterdir())) == 1


def test_the_shape_is_part_of_the_type(tmp_path):
    write_table(str(tmp_path / "t.parquet"), CHUNKS)
    nested = pa.list_(pa.list_(pa.float32(), 3), 2)
    assert parquet.read_schema(tmp_path / "t.parquet").field("waves").type == nested
    write_table(str(tmp_path / "t.root"), CHUNKS)
    assert uproot.open(tmp_path / "t.root")["events/waves"].typename == "float[2][3]"


def test_text_has_a_column_for_each_element(tmp_path):
    write_table(str(tmp_path / "t.csv"), CHUNKS)
    frame = pd.read_csv(tmp_path / "t.csv")
    assert list(frame)[2:4] == ["waves[0][2]", "waves[1][0]"]
    assert np.array_equal(frame, np.c_[WAVES.reshape(5, -1), np.arange(5)])


@pytest.mark.parametrize("name", ["t.npy", "t.npz:rows"])
def test_a_field_may_have_any_name(name, tmp_path):
    write_table(str(tmp_path / name), [{"μ": np.arange(6)}] * 2)
    assert READERS[name](tmp_path / name)["μ"].tolist() == [*range(6)] * 2


def test_an_npz_keeps_text_that_grows_longer(tmp_path):
    write_table(str(tmp_path / "t.npz"), [{"kind": np.array([text])} for text in ("a", "long")])
    assert np.load(tmp_path / "t.npz")["kind"].tolist() == ["a", "long"]


@pytest.mark.parametrize("name", READERS)
def test_the_rows_are_never_all_in_memory(name, tmp_path):
    n_chunks = 40
    shape = (100, 3, 120)
    write_table(str(tmp_path / name), CHUNKS)  # so that imports are not counted
    chunks = (
        {"waves": np.full(shape, i, np.float32), "n": np.arange(100)} for i in range(n_chunks)
    )
    tracemalloc.start()
    try:
        write_table(str(tmp_path / name), chunks)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < n_chunks * np.empty(shape, np.float32).nbytes / 3
