"""Files as people save them."""

import numpy as np
import pandas as pd
import pytest
import uproot

from stationkit import StationkitError
from stationkit.data import blocks
from stationkit.data.columns import Wanted
from stationkit.data.read import read_chunks, read_tables
from stationkit.data.write import write_table

FRAME = pd.DataFrame(
    {
        "rise time": [1.5, -2.25, 3e-7, 4.0],
        "b": [10, 20, 30, 45],
        "c": [0.1, 1234.5, 7.0, 8.125],
        "kind": list("ghgh"),
    }
)
NAMES, X = ["rise time", "b", "c"], FRAME.iloc[:, :3].to_numpy()
CLEAN = FRAME.to_csv(index=False)
HEADER, BODY = CLEAN.split("\n", 1)
GERMAN = FRAME.to_csv(index=False, sep=";", decimal=",")


def read(folder, content, wanted=None, label="kind"):
    (folder / "rows.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_tables([str(folder / "rows.csv")], wanted or Wanted(3, NAMES), label)


SAVED = {
    "clean": CLEAN,
    "decimal commas": GERMAN,
    "semicolons": FRAME.to_csv(index=False, sep=";"),
    "quoted decimal commas": FRAME.to_csv(index=False, decimal=","),
    "tabs and decimal commas": FRAME.to_csv(index=False, sep="\t", decimal=","),
    "runs of spaces": FRAME.rename(columns={"rise time": "rise_time"}).to_string(index=False),
    "byte-order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "bare CR": CLEAN.replace("\n", "\r"),
    "blank and empty lines": "\n" + CLEAN.replace("\n", "\n \n") + ",,,\n",
    "comments and a title": f"# run 7, 12\nStation report, 2024\n\n{HEADER}\n# pause\n{BODY}",
    "a padded title with a number": "Run,12,2024,\n" + CLEAN,
    "a title with a quotation": '"Run 12" of 2024\n' + CLEAN,
    "a name over two lines": CLEAN.replace("rise time", '"rise\ntime"'),
    "a padded title": "sep=;\nRun 12;;;\n" + GERMAN,
    "a header in a comment": f"# made by hand\n# {CLEAN}",
    "other spellings": f" Rise_Time ,B, c,KIND\n{BODY}",
    "spaces after commas": CLEAN.replace(",", ", "),
    "all quoted": FRAME.to_csv(index=False, quoting=1),
    "an index, reordered, with notes": FRAME.assign(note='a, "b"\nc').iloc[:, ::-1].to_csv(),
    "R's row names": FRAME.to_csv(index_label=False),
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "no last newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_it_reads_as_the_clean_file(content, tmp_path):
    table = read(tmp_path, content)
    assert np.array_equal(table.X, X) and table.label.tolist() == list("ghgh")


@pytest.mark.parametrize(
    "content",
    [
        BODY,
        "# Title\n" + BODY,
        "Title\n" + CLEAN,
        FRAME.iloc[:, :3].to_csv(header=False),
        pd.DataFrame(X).to_csv(),
        FRAME.iloc[:, :3].to_csv(),
    ],
)
def test_columns_match_by_position(content, tmp_path):
    assert np.array_equal(read(tmp_path, content, Wanted(3), None).X, X)


def test_a_saved_index_is_not_trained_on(tmp_path):
    assert read(tmp_path, FRAME.to_csv(), Wanted(), "-1").names == NAMES


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.replace("20", "2O"), r"rows.csv, line 3, column 2 \(b\): '2O' is not a number"),
        ("\n#\n" + CLEAN.replace(",30,", ","), "line 6: 3 fields, where the other rows have 4"),
        (CLEAN.replace("1.5,10,", "1.5,"), "line 2: 3 fields"),
        (CLEAN + HEADER + "\n", "line 6: the header stands here again"),
        (f"{HEADER}\nns,m,VEM,\n{BODY}", "line 2, column 1"),
        (GERMAN.replace("1234,5", "1.234,5"), "line 3, column 3.*decimal mark"),
        ('rise time,b,c,kind\n1,"1,234",3,g\n', "decimals or thousands"),
        ("rise time;b;c;kind\n1;12.143;3;g\n", "decimals or thousands"),
        (CLEAN.replace(",h\n", ',"h\n', 1), "quotation mark"),
        (CLEAN.replace(",g\n", ",\n", 1), "line 2, column 4.*label is missing"),
        (CLEAN.replace("b,c", "x,y"), "lacks the columns 'b', 'c'"),
        (FRAME.assign(x=1).rename(columns={"x": "b"}).to_csv(), "exactly one column for 'b'"),
        (CLEAN.encode("utf-16"), "UTF-8"),
        (CLEAN + "\0" * 20, "line 6: a zero byte"),
        (HEADER, "no rows"),
        ("", "is empty"),
    ],
)
def test_a_fault_is_named(content, message, tmp_path):
    with pytest.raises(StationkitError, match=message):
        read(tmp_path, content)


def test_a_damaged_first_row_is_not_taken_for_a_title(tmp_path):
    with pytest.raises(StationkitError, match="line 1: 'x' in column 1 is not a number"):
        read(tmp_path, BODY.replace("1.5", "x"), Wanted(3), "3")
    with pytest.raises(StationkitError, match="line 1: this could be a damaged row"):
        read(tmp_path, BODY.replace("1.5,", ""), Wanted(3), "3")


def test_a_line_may_be_long(tmp_path):
    rows = np.random.default_rng(0).normal(size=(3, 8000))
    content = pd.DataFrame(rows).to_csv(index=False, header=False)
    assert np.array_equal(read(tmp_path, content, Wanted(), None).X, rows)
    faulty = content.replace(f",{rows[2, 7000]},", ",7 ns,")
    with pytest.raises(StationkitError, match="line 6, column 7001: '7 ns' is not a number"):
        read(tmp_path, content + faulty, Wanted(), None)
    with pytest.raises(StationkitError, match="lines under 4 MB"):
        read(tmp_path, "1," * 2_200_000, Wanted(), None)


def test_grouped_numbers_are_no_classes(tmp_path):
    with pytest.raises(StationkitError, match=r"line 2, column 2 .*'1\.234,5' is not a number"):
        read(tmp_path, "a;y\n0,5;1.234,5\n1,5;2.345,5\n", Wanted(), "y")


ROWS = "4,5,6,7\n8,9,1,2\n3,3,3,3\n"
LABELLED = "4.5,5,6,g\n8,9.5,1,h\n3,3,3.5,g\n"
NAMED = "a7,5,6,1\nb8,9.5,1,2\nc9,3,3.5,3\n"


@pytest.mark.parametrize(
    ("content", "first"),
    [
        ("0.0,1,2,3\n" + ROWS, [0, 1, 2]),
        ("a,b,c,d\n0,1,2,3\n" + ROWS, [0, 1, 2]),
        ("# a,b,c,d\n0,1,2,3\n" + ROWS, [0, 1, 2]),
        ("0,1,2,g\n" + LABELLED, [0, 1, 2]),
        ("NA,NA,NA,g\n" + LABELLED, [np.nan] * 3),
        (",,2,g\n" + LABELLED, [np.nan, np.nan, 2]),
        ('# a note,"left open\n1,2,3,4\n' + ROWS, [1, 2, 3]),
    ],
)
def test_a_first_row_is_kept(content, first, tmp_path):
    rows = read(tmp_path, content, Wanted(3), "3").X
    assert len(rows) == 4 and np.array_equal(rows[0], first, equal_nan=True)


@pytest.mark.parametrize(
    "content",
    [
        "0,1,2,3\n" + ROWS,
        "0 1 2 3\n" + ROWS.replace(",", ".5 "),
        ",0,1,2\n" + ROWS,
        "0,1,2,kind\n" + LABELLED,
        "1.5,x,y,g\n" + LABELLED,
        "?,?,?,g\n" + LABELLED,
        "error,error,error,g\n" + LABELLED,
        "#DIV/0!,#REF!,#N/A,g\n" + LABELLED,
        "###,2,3,g\n" + LABELLED,
        "1.5m,2s,3kg,g\n" + LABELLED,
        ",,,g\n" + LABELLED,
        "5,g\n" + LABELLED,
        "1,2\n\n" + ROWS,
        "1;2;3;4\n" + ROWS,
        "Title\n" + ROWS,
        "Run 12,,,\n" + ROWS,
        "z1,,,\n" + NAMED,
        "z1,2\n" + NAMED,
        "#z1,2,3,4\n" + NAMED,
        '"Run 5\n' + ROWS * 400,
    ],
    ids=lambda content: content.partition("\n")[0],
)
def test_a_doubtful_first_line_is_refused(content, tmp_path):
    with pytest.raises(StationkitError, match=r"rows.csv, line 1\b"):
        read(tmp_path, content, Wanted(3, unread={0} if NAMED in content else ()), "3")


def test_a_header_of_numbers_is_no_row(tmp_path):
    table = read(tmp_path, "400,410,420,kind\n" + LABELLED, Wanted(2, ["420", "400"]), None)
    assert table.X.tolist() == [[6, 4.5], [1, 8], [3.5, 3]]
    with pytest.raises(StationkitError, match="line 242: the header stands here again"):
        read(tmp_path, pd.DataFrame(X.repeat(60, axis=0)).to_csv() * 2, Wanted(3), None)
    with pytest.raises(StationkitError, match="line 1: '0,1,2' could be a row, or a header"):
        read(tmp_path, "0,1,2\n4,5,6\n7,8,9\n", Wanted(3), None)


def test_a_header_that_lacks_its_last_name_is_not_shifted(tmp_path):
    with pytest.raises(StationkitError, match="the header has 3 names, and the rows 4"):
        read(tmp_path, "a,b,c\n0.5,2,3,0\n1.5,5,6,1\n", Wanted(3, list("abc")), None)


def test_a_column_that_starts_late_is_not_dropped(tmp_path):
    with pytest.raises(StationkitError, match="line 301: column 3 has a value"):
        read(tmp_path, "1.5,2,\n" * 300 + "1,2,3\n", Wanted(2), None)


@pytest.mark.parametrize(
    ("content", "line"),
    [(",\n1,2\n3,4\n", 1), ("1,2\n3,4\n,\n", 3), ('1,2\n"",""\n3,4\n', 2), ('a\n1\n""\n2\n', 3)],
)
def test_a_row_of_missing_values_is_not_lost(content, line, tmp_path):
    with pytest.raises(StationkitError, match=f"line {line}: this is an empty row"):
        read(tmp_path, content, Wanted(takes_nan=True), None)


@pytest.mark.parametrize("block_characters", [1, 3, 5, 100])
def test_predictions_stay_in_step_with_the_rows(block_characters, tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CHARACTERS", block_characters)

    def count(content):
        (tmp_path / "t.csv").write_text(content)
        chunks = read_chunks([str(tmp_path / "t.csv")], Wanted(2), every_row=True)
        return sum(len(chunk.X) for chunk in chunks)

    assert count("a,b\n1,2\n\n3,4\n,\n,\n") == 2
    with pytest.raises(StationkitError, match="line 3: this is an empty row"):
        count("a,b\n1,2\n,\n# a note\n3,4\n")


@pytest.mark.parametrize("dtype", [object, "category"])
def test_a_null_is_no_class(dtype, tmp_path):
    labels = pd.Series(["g", None, "h", "g"], dtype=dtype)
    FRAME.assign(kind=labels).to_parquet(tmp_path / "t.parquet")
    with pytest.raises(StationkitError, match=r"row 1 .*the label is missing"):
        read_tables([str(tmp_path / "t.parquet")], Wanted(), "kind")


def test_a_row_is_not_taken_for_a_comment(tmp_path):
    content = "id,a\nx,1\n# a note\n# y,3\n#12,2\nz,4\n"
    with pytest.raises(StationkitError, match="line 5: this could be a row or a comment"):
        read(tmp_path, content, Wanted(1, ["a"]), None)
    table = read(tmp_path, content.replace("#12", '"#12"'), Wanted(1, ["a"]), None)
    assert table.X.tolist() == [[1], [2], [4]]
    with pytest.raises(StationkitError, match="line 3, column 1"):
        read(tmp_path, CLEAN.replace("-2.25", "#DIV/0!"))


def test_missing_values_keep_their_rows(tmp_path):
    assert np.isnan(
        read(tmp_path, CLEAN.replace("20", "").replace("30", "NA")).X[:, 1]
    ).tolist() == [False, True, True, False]
    with pytest.raises(
        StationkitError, match="line 3: this is an empty row, or a row of missing values"
    ):
        read(tmp_path, "a,b\n1,2\n,\n3,4\n", Wanted(2, takes_nan=True), None)


def test_lines_keep_their_numbers_across_blocks(tmp_path, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_CHARACTERS", 500)
    content = HEADER + "\n" + (BODY + '1,2,3,"g\n\nh"\n\n') * 300
    assert len(read(tmp_path, content).X) == 1500
    with pytest.raises(StationkitError, match="line 2402, column 3"):
        read(tmp_path, content + "1,2,x,g\n")


@pytest.mark.parametrize(
    "name", ["t.csv", "t.tsv", "t.npy", "t.npz", "t.npz:rows", "t.parquet", "t.root", "t.root:tree"]
)
def test_every_format_comes_back(name, tmp_path):
    chunk = {key: np.array(FRAME[key].tolist()) for key in FRAME}
    write_table(str(tmp_path / name), [chunk, chunk])
    table = read_tables([str(tmp_path / name)], Wanted(3, ["c", "B", "rise time"]), "kind")
    assert (
        np.array_equal(table.X, np.r_[X, X][:, ::-1]) and table.label.tolist() == list("ghgh") * 2
    )


@pytest.mark.parametrize("name", ["t.npy", "t.npz", "t.parquet", "t.root"])
def test_a_damaged_binary_file_is_named(name, tmp_path):
    write_table(str(tmp_path / name), [{"a": np.arange(5000.0)}])
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:700])
    with pytest.raises(StationkitError, match=name):
        read_tables([str(tmp_path / name)], Wanted())


def test_an_rntuple_is_read(tmp_path):
    with uproot.recreate(tmp_path / "t.root") as file:
        file.mkrntuple("events", dict(zip("abc", X.T.copy(), strict=True)))
    table = read_tables([str(tmp_path / "t.root")], Wanted(2, ["c", "a"]))
    assert np.array_equal(table.X, X[:, [2, 0]])


def test_writing_keeps_text_as_text_and_loses_nothing(tmp_path):
    write_table(str(tmp_path / "t.csv"), [{"=a": np.array(["@x", "-1", "a,b"])}])
    assert pd.read_csv(tmp_path / "t.csv")["'=a"].tolist() == ["'@x", "-1", "a,b"]
    write_table(str(tmp_path / "t.root:first"), [{"a": np.arange(3)}])
    with pytest.raises(StationkitError, match="also holds first"):
        write_table(str(tmp_path / "t.root:second"), [{"a": np.arange(3)}])

    def failing():
        yield {"a": np.arange(3)}
        raise StationkitError("half-way")

    before = (tmp_path / "t.csv").read_text()
    with pytest.raises(StationkitError):
        write_table(str(tmp_path / "t.csv"), failing())
    assert (tmp_path / "t.csv").read_text() == before and len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize("suffix", [".root", ".npz"])
def test_a_file_of_several_parts_loses_none(suffix, tmp_path):
    path, rows = tmp_path / f"t{suffix}", [{"a": np.arange(3)}]
    write_table(f"{path}:first", rows)
    before = path.read_bytes()
    with pytest.raises(StationkitError, match="also holds first"):
        write_table(str(path), rows)
    assert path.read_bytes() == before
    path.write_text("notes")
    with pytest.raises(StationkitError, match="not what its name says"):
        write_table(f"{path}:first", rows)
    for target in (str(path), f"{path}:first", f"{path}:folder/first"):
        path.write_text("")
        write_table(target, rows)
        write_table(target, [{"a": np.arange(2)}])
        assert read_tables([target], Wanted()).X.tolist() == [[0], [1]]


def test_y_is_the_label_or_is_refused(tmp_path):
    path, y = str(tmp_path / "t.npz"), np.arange(4) + 0.5
    np.savez(path, X=X, y=y[:, None])
    table = read_tables([path], Wanted(), "-1")
    assert np.array_equal(table.X, X) and np.array_equal(table.label, y)
    for wrong in (y[1:], y[None], np.c_[y, y]):
        np.savez(path, X=X, y=wrong)
        with pytest.raises(StationkitError, match="y has the shape"):
            read_tables([path], Wanted(), "-1")
    assert np.array_equal(read_tables([f"{path}:X"], Wanted()).X, X)
