"""Writing over a file or a bundle costs the user nothing, however the run ends."""

import hashlib
import itertools
import json
import multiprocessing
import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from stationkit import StationkitError
from stationkit.runtime import bundle as bundles
from stationkit.runtime.files import replacing
from stationkit.runtime.folders import replace_bundle
from stationkit.runtime.manifest import FORMAT
from stationkit.saving import save

# The children only move files, so they need none of the locks that other threads may hold.
pytestmark = pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
FILES = {
    "old": ["m.skm", "c/m.c", "tables/dense.csv", "arduino/m/src/m.c"],
    "new": ["m.skm", "c/m.c", "tables/forest.csv"],
    "third": ["m.skm", "tables/dense.csv", "tables/forest.csv"],
}


def export(folder, version):
    """A small bundle, each of whose files holds the name of its version."""

    def fill(draft):
        for name in FILES[version]:
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_text(version)
        manifest = {"format": FORMAT, "name": "m", "sha256": bundles.file_hashes(draft)}
        (draft / "manifest.json").write_text(json.dumps(manifest))

    replace_bundle(folder, fill)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "manifest.json")
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


def whole(version):
    return dict.fromkeys(FILES[version], version)


def identity(path):
    status = path.lstat()
    return status.st_ino, status.st_mode, status.st_uid, status.st_nlink


def interrupted(write, number, step):
    """Whether a child that gets the signal at its `step`th change to the disk ended by it."""

    def child():
        steps = itertools.count()

        def strike(event, _arguments):
            if event in ("os.rename", "os.mkdir", "fcntl.flock") and next(steps) == step:
                signal.raise_signal(number)

        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        sys.addaudithook(strike)
        write()

    process = multiprocessing.get_context("fork").Process(target=child)
    process.start()
    process.join()
    assert process.exitcode in (0, -number, 128 + number)
    return process.exitcode != 0


def test_the_users_files_stay_the_very_same(tmp_path):
    export(folder := tmp_path / "m", "old")
    (folder / ".git/refs/tags").mkdir(parents=True, mode=0o750)
    (folder / "c/main.c").touch(mode=0o600)
    (folder / "c/link").symlink_to("nowhere")
    os.mkfifo(folder / "pipe")
    folder.chmod(0o2750)
    (folder / "c/m.c").chmod(0o640)
    with (folder / "log").open("w") as log:
        mine = [folder / name for name in ("c", ".git/refs/tags", "c/main.c", "c/link", "pipe")]
        before = list(map(identity, mine)), identity(folder)[:3]
        export(folder, "new")
        log.write("still here")
    assert (list(map(identity, mine)), identity(folder)[:3]) == before
    assert contents(folder) == whole("new") | {"log": "still here", "c/main.c": ""}
    assert (folder / "c/m.c").stat().st_mode & 0o777 == 0o640
    assert not (folder / "arduino").exists()


def test_nothing_of_a_real_bundle_stays_behind(tmp_path):
    bundle = bundles.read(bundles.SHIPPED / "castor")
    save(bundle, tmp_path, arduino=True)
    export(tmp_path, "third")
    assert contents(tmp_path) == whole("third")


def test_an_edited_manifest_costs_no_file(tmp_path):
    export(folder := tmp_path / "m", "old")
    mine = ["notes.txt", "c/main.c", "../outside.csv", "tables/../../outside.csv"]
    for name in (*mine, "tables/dense.csv"):
        (folder / name).write_text("mine")
    manifest = json.loads((folder / "manifest.json").read_text())
    manifest["sha256"] |= dict.fromkeys(mine, hashlib.sha256(b"mine").hexdigest())
    (folder / "manifest.json").write_text(json.dumps(manifest))
    export(folder, "new")
    assert {(folder / name).read_text() for name in (*mine, "tables/dense.csv")} == {"mine"}
    before = contents(folder)
    with pytest.raises(StationkitError, match=r"dense\.csv is not part of the old bundle"):
        export(folder, "third")
    assert contents(folder) == before


def test_a_failure_half_way_is_undone(tmp_path):
    export(tmp_path, "new")
    (tmp_path / "arduino").write_text("mine")
    before = bundles.file_hashes(tmp_path)
    with pytest.raises(StationkitError, match="cannot write"):
        export(tmp_path, "old")
    assert bundles.file_hashes(tmp_path) == before


def test_exports_at_once_leave_one_whole_bundle(tmp_path):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(export, [tmp_path / "m"] * 60, itertools.cycle(FILES)))
    assert contents(tmp_path / "m") in map(whole, FILES)


@pytest.mark.parametrize("replaces", [True, False])
@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGTERM])
def test_a_kill_at_any_step_leaves_no_mixed_bundle(number, replaces, tmp_path):
    for step in itertools.count():
        folder = tmp_path / str(step)
        if replaces:
            export(folder, "old")
        if not interrupted(lambda folder=folder: export(folder, "new"), number, step):
            break
        left = contents(folder)
        if number == signal.SIGTERM:
            assert left in (whole("old") if replaces else {}, whole("new"))
        visible = {name: text for name, text in left.items() if not name.startswith(".")}
        assert len(set(visible.values())) <= 1
        if visible not in (whole("old"), whole("new")):
            with pytest.raises(StationkitError, match=r"was killed|cannot read"):
                bundles.read_manifest(folder)
        export(folder, "third")
        assert contents(folder) == whole("third")
    assert step > len(FILES["new"]) and not list(tmp_path.rglob(".stationkit-*"))


def write(path, text):
    with replacing(path) as draft:
        draft.write_text(text)


def test_a_file_keeps_its_mode_and_its_links(tmp_path):
    (path := tmp_path / "a").touch(mode=0o600)
    os.utime(path, (0, 0))
    (tmp_path / "soft").symlink_to("a")
    write(tmp_path / "soft", "1")
    assert path.stat().st_mode & 0o777 == 0o600 and path.stat().st_mtime > 0
    (tmp_path / "hard").hardlink_to(path)
    write(path, "2")
    assert contents(tmp_path) == dict.fromkeys(("a", "soft", "hard"), "2")


def test_only_a_dead_runs_draft_is_swept(tmp_path):
    def die():
        with replacing(tmp_path / "dead"):
            signal.raise_signal(signal.SIGKILL)

    (tmp_path / ".stationkit-settings").write_text("mine")
    with replacing(tmp_path / "live") as draft:
        draft.write_text("live")
        assert interrupted(die, signal.SIGKILL, step=-1)
        write(tmp_path / "next", "next")
    assert sorted(map(Path.read_text, tmp_path.iterdir())) == ["live", "mine", "next"]
