"""What a bundle in memory costs on a target: the meter that budgets and studies are given."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from stationkit.export import pipeline
from stationkit.export.backends import c
from stationkit.export.budget.search import BudgetSearch
from stationkit.export.frontends import fitted_inputs
from stationkit.export.frontends.base import Fitted
from stationkit.export.source import Source
from stationkit.firmware_sim import bench
from stationkit.firmware_sim.images import Build, DoesNotFitError
from stationkit.firmware_sim.targets import Target, find_target
from stationkit.runtime.arrays import Array, Floats
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError
from stationkit.runtime.manifest import Cost
from stationkit.runtime.native import Engine

LARGEST_STUDIED_BYTES = 24 << 20  # of tables; a larger model is sized, but not compiled


def cost_of(bundle: Bundle, target: Target, X: Array | None = None) -> Cost:
    """As `measure` finds it. Rows of X can raise the worst, but have no part in the mean."""
    # Checking alignment is slow, changes no figure, and is done by `verify`.
    with _written(bundle, replace(target, traps_unaligned=False)) as job:
        cost = bench.measure_worst(job).cost
        if X is None or cost.worst_instructions is None:
            return cost
        on_rows = bench.measure(job, X).cost
    return replace(
        cost,
        ram_bytes=max(cost.ram_bytes, on_rows.ram_bytes),
        worst_instructions=max(cost.worst_instructions, on_rows.worst_instructions or 0),
    )


@contextmanager
def _written(bundle: Bundle, target: Target) -> Iterator[Build]:
    bundle = bundle.with_manifest(name=bundle.manifest.name or "model")
    with c.temporary_sources(bundle) as folder:
        yield Build(bundle, folder, target)


def fit_on_target(
    source: Source,
    inputs: Fitted,
    X: Array,
    labels: Floats | None,
    options: pipeline.Options,
    target_name: str,
    limits: dict[str, int],
    progress: Callable[[str], None],
) -> pipeline.Exported:
    target = find_target(target_name)
    bench.check_countable(limits, [target])
    if not limits:
        exported = pipeline.export(source, inputs, X, options)
        costs = (cost_of(exported.bundle, target, X),)
        return replace(exported, bundle=exported.bundle.with_manifest(costs=costs))

    def search(rows: Array | None) -> pipeline.Exported:
        meter = partial(cost_of, target=target, X=rows)
        return BudgetSearch(source, inputs, X, labels, options, limits, meter, progress).run()

    # All the rows take long, and seldom cost more than those that the meter finds by itself.
    exported = search(None)
    if (cost_of(exported.bundle, target, X),) == exported.bundle.manifest.costs:
        return exported
    return search(X)


def study_cost(estimator: Any, X: Array, X_test: Array) -> dict[str, Any]:
    """A study's model on the Cortex-M4. What cannot be measured is NaN, with a note."""
    found: dict[str, Any] = dict.fromkeys(("onnx_bytes", "flash_bytes", "instructions"), np.nan)
    found |= {"quantised": np.full(len(X_test), np.nan), "note": ""}
    try:
        inputs = fitted_inputs(estimator)
        bundle = pipeline.export(
            pipeline.read(estimator, inputs, X, None), inputs, X, pipeline.Options()
        ).bundle
        found["quantised"] = Engine(bundle.program).run(X_test).outputs[:, 0]
        found["onnx_bytes"] = len(bundle.float_onnx or b"") or np.nan
        if len(bundle.skm) > LARGEST_STUDIED_BYTES:
            found["flash_bytes"] = len(bundle.skm)
            raise DoesNotFitError("too large to run; flash is that of its packed tables")
        with _written(bundle, find_target("cortex-m4")) as job:
            cost = bench.measure(job, bundle.golden.held_out[:32]).cost
    except StationkitError as error:
        return found | {"note": str(error)}
    return found | {"flash_bytes": cost.flash_bytes, "instructions": cost.instructions}
