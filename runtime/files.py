"""Writing that leaves neither half a file nor a draft behind."""

import fcntl
import os
import shutil
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from stationkit.runtime.errors import StationkitError

SCRATCH_PREFIX = ".stationkit-"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft of the same name, which takes the place of `path` if the block succeeds."""
    target = path.resolve()
    with named_write_errors(path):
        if target.is_dir():
            raise StationkitError(f"cannot write {path}: it is a folder")
        if path.exists() and not path.is_file():
            yield path  # a pipe or a device is written to, never replaced
            return
        with scratch_folder(target.parent, uuid4().hex) as scratch:
            draft = scratch / path.name
            yield draft
            if target.exists() and target.stat().st_nlink > 1:
                shutil.copyfile(draft, target)  # a rename would part it from its other names
            else:
                inherit_access(target, draft)
                draft.replace(target)


@contextmanager
def named_write_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StationkitError(f"cannot write {path}: {error.strerror or error}") from error


def inherit_access(old: Path, draft: Path) -> None:
    """Give a draft the owner, mode and access list of the file that it replaces, if any."""
    if not old.exists():
        return
    with suppress(OSError):  # a group is its members' to give, and an owner only root's
        os.chown(draft, -1, old.stat().st_gid)
        os.chown(draft, old.stat().st_uid, -1)
    shutil.copystat(old, draft)
    os.utime(draft)  # or make would take it for unchanged


@contextmanager
def scratch_folder(parent: Path, name: str) -> Iterator[Path]:
    """An empty, hidden folder that lasts for the block. Runs that share its name take turns.

    A lock file stands beside it for as long as it exists. The system frees a killed run's lock,
    which tells its leftovers from the work of a live run.
    """
    scratch = parent / f"{SCRATCH_PREFIX}{name}"
    with _unwinding_signals(), ExitStack() as cleanup:
        if not parent.exists():
            cleanup.callback(remove_if_empty, parent)
        _sweep(parent)
        cleanup.callback(_sweep, parent)  # a signal may come before the new lock is held
        cleanup.enter_context(_locked(scratch.with_suffix(".lock"), fcntl.LOCK_EX))
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)
        shutil.rmtree(scratch, ignore_errors=True)  # the run that we waited for may have died
        scratch.mkdir(mode=0o700)
        yield scratch


def remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _sweep(parent: Path) -> None:
    for lock in parent.glob(f"{SCRATCH_PREFIX}*.lock"):
        with suppress(OSError), _locked(lock, fcntl.LOCK_EX | fcntl.LOCK_NB):
            shutil.rmtree(lock.with_suffix(""), ignore_errors=True)


@contextmanager
def _locked(path: Path, how: int) -> Iterator[None]:
    """Hold a lock file. Its holder deletes it, so whoever waited for it must open it anew."""
    while True:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a") as file:
            fcntl.flock(file, how)
            if _is_at(file.fileno(), path):
                try:
                    yield
                finally:
                    path.unlink(missing_ok=True)
                return


def _is_at(descriptor: int, path: Path) -> bool:
    try:
        return os.path.samestat(os.fstat(descriptor), path.stat())
    except FileNotFoundError:
        return False


@contextmanager
def _unwinding_signals() -> Iterator[None]:
    """A signal that would end the process at once lets the block clean up first."""

    def unwind(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    with ExitStack() as handlers:
        if threading.current_thread() is threading.main_thread():
            for number in (signal.SIGTERM, signal.SIGHUP):
                if signal.getsignal(number) is signal.SIG_DFL:
                    handlers.callback(signal.signal, number, signal.SIG_DFL)
                    signal.signal(number, unwind)
        yield
