"""TMVA's weight files, plain or gzipped, read without ROOT."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from stationkit.export.frontends.base import Fitted, quietly, refuse_missing
from stationkit.export.frontends.heads import Head
from stationkit.export.frontends.joining import join
from stationkit.export.frontends.preprocessing import Preprocessing, Scaled
from stationkit.export.frontends.tmva import document
from stationkit.export.frontends.tmva.normalize import UNCHANGED, Range
from stationkit.export.frontends.tmva.reader import Reader
from stationkit.export.graph import FloatGraph
from stationkit.export.graph_onnx import float_model
from stationkit.export.ops.dense import scaling
from stationkit.export.ops.features import Feature
from stationkit.export.source import Source
from stationkit.runtime.arrays import Array


def owns(model: Any) -> bool:
    return isinstance(model, Reader)


def open_file(path: Path, trust_pickle: bool) -> Reader | None:
    return Reader.of_file(path) if document.is_weight_file(path) else None


def fitted_inputs(model: Reader) -> Fitted:
    return Fitted(len(model.header.variables), model.header.names)


@quietly()
def import_model(model: Reader, fitted: Fitted, X: Array, missing: float | None) -> Source:
    refuse_missing(missing)
    head = _in_target_units(model.method.head(), model.target_ranges)
    steps = Preprocessing.of_values(
        Scaled(Feature(column), each.gain, each.offset)
        for column, each in enumerate(model.variable_ranges)
    )
    normalises = _changes(model.variable_ranges)
    ops = join(steps, head, model.normalised if normalises else None, X)
    graph = FloatGraph.chain(fitted.count, ops)
    description = f"Normalize > {head.description}" if normalises else head.description
    return Source(graph, head.task, description, model.predict, partial(float_model, graph), ())


def _changes(ranges: list[Range]) -> bool:
    return any(each != UNCHANGED for each in ranges)


def _in_target_units(head: Head, ranges: list[Range]) -> Head:
    if not _changes(ranges):
        return head
    gain = np.array([each.gain for each in ranges])
    offset = np.array([each.offset for each in ranges])
    return replace(head, rest=(*head.rest, scaling(1 / gain, -offset / gain)))
