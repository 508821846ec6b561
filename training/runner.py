"""A study's tasks, on all local cores or on a Dask cluster, each kept on disk once it is done."""

import inspect
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import Any

import joblib
import numpy as np
from threadpoolctl import threadpool_limits

from stationkit.runtime.arrays import Array
from stationkit.runtime.errors import StationkitError, first_line
from stationkit.runtime.files import replacing

Case = tuple[Any, ...]  # an experiment's arguments
Outcome = dict[str, Array]
# It gives numbers and arrays, and depends on its arguments alone.
Experiment = Callable[..., Mapping[str, Any]]
PACKAGE = Path(__file__).parents[1]
COMPUTING_PARTS = ("training", "runtime", "export", "firmware_sim")
LIBRARIES = ("numpy", "scipy", "scikit-learn", "xgboost")


@dataclass(frozen=True)
class Runner:
    folder: Path
    progress: Callable[[str], None] = lambda _text: None
    n_jobs: int = -1

    def map(self, title: str, task: Experiment, cases: Sequence[Case]) -> list[Outcome]:
        """The outcome for each case. Those that this code has found before are kept."""
        stamp = (task.__module__, task.__name__, _sources(), *map(version, LIBRARIES))
        keys = [joblib.hash((stamp, *map(_content, case))) for case in cases]
        paths = [self.folder / f"{key}.npz" for key in keys]
        waiting = [index for index, path in enumerate(paths) if not path.exists()]
        self.progress(f"{title}: {len(cases) - len(waiting)} of {len(cases)}")
        parallel = joblib.Parallel(self.n_jobs, return_as="generator_unordered", batch_size=1)
        finished = parallel(
            joblib.delayed(_single_threaded)(task, index, cases[index]) for index in waiting
        )
        with warnings.catch_warnings():
            # joblib takes a worker that grew with a large forest for a leak, and renews it.
            warnings.filterwarnings("ignore", "A worker stopped while some jobs were given")
            for done, (index, outcome) in enumerate(finished, len(cases) - len(waiting) + 1):
                with replacing(paths[index]) as draft:
                    np.savez(draft, allow_pickle=False, **outcome)
                self.progress(f"{title}: {done} of {len(cases)}")
        return list(map(_load, paths))


def _sources() -> str:
    """A digest of the code behind the tasks, which can change while the version does not."""
    paths = sorted(path for part in COMPUTING_PARTS for path in (PACKAGE / part).rglob("*.*"))
    texts = [path.read_bytes() for path in paths if path.suffix in (".py", ".c", ".h", ".jinja")]
    return str(joblib.hash(texts))


def _content(argument: Any) -> Any:
    """Pickles differ by which equal strings are one object, so arguments are hashed apart."""
    if isinstance(argument, np.ndarray):
        return joblib.hash(argument)
    return inspect.getsource(argument) if callable(argument) else repr(argument)


def _single_threaded(task: Experiment, index: int, case: Case) -> tuple[int, Mapping[str, Any]]:
    """With one thread, sums keep their order, so results do not depend on the workers."""
    with threadpool_limits(1):
        return index, task(*case)


def _load(path: Path) -> Outcome:
    with np.load(path) as arrays:
        return dict(arrays)


@contextmanager
def on_cluster(address: str | None) -> Iterator[None]:
    """Within this, runners use the Dask scheduler at the address, if there is one."""
    if address is None:
        yield
        return
    try:
        from distributed import Client

        client = Client(address, timeout=15)
        client.wait_for_workers(1, timeout=60)
    except ImportError as error:
        raise StationkitError(
            "--scheduler needs Dask: install stationkit with its [dask] extra"
        ) from error
    except (OSError, ValueError) as error:
        raise StationkitError(
            f"cannot use the Dask scheduler at {address}: {first_line(error)}"
        ) from error
    with client, joblib.parallel_config(backend="dask"):
        yield
