"""stationkit export"""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.data.read import Table
    from stationkit.runtime.bundle import Bundle


def export(
    model: Annotated[
        Path,
        typer.Argument(
            metavar="MODEL",
            help="A skops, XGBoost, LightGBM, CatBoost, TMVA, ONNX, Keras or PyTorch file, or a "
            "pickle.",
        ),
    ],
    data: Annotated[
        list[str],
        common.option("DATA", f"Calibration rows in {common.FORMATS}. {common.SEVERAL}", "--data"),
    ],
    output: Annotated[Path, common.output_option("BUNDLE", "The folder to write.")],
    label: common.LabelOption = None,
    name: Annotated[
        str | None,
        common.option("NAME", "For the C functions. By default, the folder's.", "--name"),
    ] = None,
    optimize: Annotated[
        Literal["speed", "size", "balanced"], typer.Option(help="What to save on the device.")
    ] = "speed",
    trust_pickle: Annotated[
        bool,
        typer.Option("--trust-pickle", help="Open a file that can run code, such as a pickle."),
    ] = False,
    missing: Annotated[
        float | None, common.option("VALUE", "What an XGBoost model takes as missing.")
    ] = None,
    efficiency: Annotated[
        float | None, common.option("E", "Set a trigger to keep this share of signal.")
    ] = None,
    background_rate: Annotated[
        float | None, common.option("R", "Set a trigger to keep this share of background.")
    ] = None,
    signal: Annotated[
        str | None,
        common.option("CLASS", "The class to keep. Only 0/1, -1/1 and False/True imply it."),
    ] = None,
    ranges: Annotated[
        list[str] | None,
        common.option(
            "COLUMN=LOW:HIGH",
            "The range to accept, in place of the calibrated one. COLUMN may be an input array, "
            "or a channel such as adc[1]. Give one or more.",
            "--range",
        ),
    ] = None,
    tolerance: Annotated[
        float, common.option("T", "The largest RMS error, over the output's spread.")
    ] = 0.002,
    target: common.TargetOption = None,
    max_flash: common.MaxFlashOption = None,
    max_ram: common.MaxRamOption = None,
    max_instructions: common.MaxInstructionsOption = None,
    unit: Annotated[
        list[str] | None,
        common.option(
            "COLUMN=UNIT", "Of a feature, an array or `prediction`, for the C header and reports."
        ),
    ] = None,
    arduino: Annotated[
        bool, typer.Option("--arduino", help="Also write an Arduino and PlatformIO library.")
    ] = False,
    as_json: common.JsonOption = False,
) -> None:
    """Write a model as ONNX, tables and integer-only C.

    Nothing is written unless the integer program is faithful to the original.

    Example: stationkit export energy.json --data events.csv --label energy -o build/energy
    """
    with common.progress("Reading") as show:
        import msgspec

        from stationkit.compiler import compile
        from stationkit.export.frontends.files import open_model
        from stationkit.runtime import bundle
        from stationkit.runtime.folders import check_replaceable

        check_replaceable(output)
        units = _by_column("--unit", "distance=m", unit or [])
        ends = _by_column("--range", "adc=0:4095", ranges or [])
        given_ranges = {column: _range(text) for column, text in ends.items()}
        estimator = open_model(model, trust_pickle=trust_pickle)
        X, table = _calibration_rows(estimator, data, label)
        exported = compile(
            estimator, X, table.label,
            name=name, optimize=optimize, tolerance=tolerance, missing=missing,
            target=target, max_flash=max_flash, max_ram=max_ram, max_instructions=max_instructions,
            efficiency=efficiency, background_rate=background_rate, signal=signal,
            ranges=given_ranges,
            feature_names=table.names, units=units,
            progress=show,
        )  # fmt: skip
        exported.save(output, arduino=arduino)
    manifest = bundle.read_manifest(output)
    if as_json:
        return common.print_json({"bundle": str(output), **msgspec.to_builtins(manifest)})
    return _describe(replace(exported.bundle, manifest=manifest), output)


def _calibration_rows(estimator: Any, data: list[str], label: str | None) -> tuple[Any, "Table"]:
    from stationkit.data.categories import with_categories
    from stationkit.data.columns import Wanted
    from stationkit.data.read import arrays_in_files, read_tables
    from stationkit.data.unshaped import choose_inputs
    from stationkit.export.frontends import fitted_inputs
    from stationkit.export.frontends.base import Fitted
    from stationkit.runtime.input_arrays import dealt_out

    if (fitted := with_categories(fitted_inputs(estimator), None)).count:
        table = read_tables(data, Wanted.by_original(fitted), label)
        return table.as_stored(), table
    fitted = Fitted.of_arrays(choose_inputs(fitted.unshaped, arrays_in_files(data, label)))
    table = read_tables(data, Wanted.by_original(fitted), label)
    return dealt_out(table.X, fitted.input_arrays), table


def _by_column(option: str, example: str, given: list[str]) -> dict[str, str]:
    values = {}
    for text in given:
        column, _, value = text.rpartition("=")
        if not column:
            raise StationkitError(f"{option} is like {example}, not {text!r}")
        if column in values:
            raise StationkitError(f"{option} is given twice for {column}")
        values[column] = value
    return values


def _range(text: str) -> tuple[float, float]:
    try:
        low, high = map(float, text.split(":"))
    except ValueError as error:
        raise StationkitError(f"a range is two numbers, like 0:4095, not {text!r}") from error
    return low, high


def _describe(bundle: "Bundle", folder: Path) -> None:
    from stationkit.reports import card
    from stationkit.reports.page import Page

    manifest = bundle.manifest
    print(
        f"Wrote {folder}. C entry: {manifest.name}_predict, {bundle.program.n_columns} inputs, "
        f"{len(manifest.outputs)} outputs"
    )
    page = Page(manifest.name)
    card.add_model(page, manifest)
    card.add_findings(page, bundle)
    common.print_page(page)
