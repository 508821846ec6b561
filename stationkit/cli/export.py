"""stationkit export"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from stationkit.cli import common
from stationkit.runtime.errors import StationkitError

if TYPE_CHECKING:
    from stationkit.runtime.manifest import Manifest


def export(
    model: Annotated[
        Path,
        typer.Argument(metavar="MODEL", help="A skops, XGBoost or ONNX file; or a trusted pickle."),
    ],
    data: Annotated[
        list[str],
        typer.Option(
            "--data",
            metavar="DATA",
            help=f"Calibration rows in {common.FORMATS}. {common.SEVERAL}",
        ),
    ],
    output: Annotated[
        Path, typer.Option("-o", "--output", metavar="BUNDLE", help="The folder to write.")
    ],
    label: common.LabelOption = None,
    name: Annotated[
        str | None,
        typer.Option(
            "--name", metavar="NAME", help="For the C functions. By default, the folder's."
        ),
    ] = None,
    optimize: Annotated[
        Literal["speed", "size", "balanced"], typer.Option(help="What to save on the device.")
    ] = "speed",
    trust_pickle: Annotated[
        bool, typer.Option("--trust-pickle", help="Open a pickle or joblib file, which runs code.")
    ] = False,
    missing: Annotated[
        float | None, typer.Option(metavar="VALUE", help="What an XGBoost model takes as missing.")
    ] = None,
    efficiency: Annotated[
        float | None, typer.Option(metavar="E", help="Set a trigger to keep this share of signal.")
    ] = None,
    background_rate: Annotated[
        float | None,
        typer.Option(metavar="R", help="Set a trigger to keep this share of background."),
    ] = None,
    signal: Annotated[
        str | None,
        typer.Option(
            metavar="CLASS", help="The class to keep. Only 0/1, -1/1 and False/True imply it."
        ),
    ] = None,
    ranges: Annotated[
        list[str] | None,
        typer.Option(
            "--range",
            metavar="COLUMN=LOW:HIGH",
            help="The range to accept, in place of the calibrated one. Give one or more.",
        ),
    ] = None,
    tolerance: Annotated[
        float, typer.Option(metavar="T", help="The largest RMS error, over the output's spread.")
    ] = 0.002,
    target: common.TargetOption = None,
    max_flash: common.MaxFlashOption = None,
    max_ram: common.MaxRamOption = None,
    max_instructions: common.MaxInstructionsOption = None,
    unit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="COLUMN=UNIT",
            help="Of a feature or of `prediction`, for the C header and reports.",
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
        from stationkit.data.columns import Wanted
        from stationkit.data.read import read_tables
        from stationkit.export.frontends import fitted_inputs
        from stationkit.export.frontends.files import open_model
        from stationkit.runtime import bundle
        from stationkit.runtime.folders import check_replaceable

        check_replaceable(output)
        units = _by_column("--unit", "distance=m", unit or [])
        ends = _by_column("--range", "adc=0:4095", ranges or [])
        given_ranges = {column: _range(text) for column, text in ends.items()}
        estimator = open_model(model, trust_pickle=trust_pickle)
        table = read_tables(data, Wanted.by_original(fitted_inputs(estimator)), label)
        compile(
            estimator, table.as_stored(), table.label,
            name=name, optimize=optimize, tolerance=tolerance, missing=missing,
            target=target, max_flash=max_flash, max_ram=max_ram, max_instructions=max_instructions,
            efficiency=efficiency, background_rate=background_rate, signal=signal,
            ranges=given_ranges,
            feature_names=table.names, units=units,
            progress=show,
        ).save(output, arduino=arduino)  # fmt: skip
    manifest = bundle.read_manifest(output)
    if as_json:
        return common.print_json({"bundle": str(output), **msgspec.to_builtins(manifest)})
    return _describe(manifest, output)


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


def _describe(manifest: "Manifest", folder: Path) -> None:
    print(f"Wrote {folder}: {manifest.description}")
    print(
        f"C entry: {manifest.name}_predict, {len(manifest.features)} inputs, "
        f"{len(manifest.outputs)} outputs"
    )
    print(*manifest.error_sentences, sep="\n")
    _describe_against_labels(manifest)
    for cost in manifest.costs:
        text = f"On {cost.target}: {cost.flash_bytes:,} bytes of flash, {cost.ram_bytes:,} of RAM"
        if cost.worst_instructions is not None:
            text += f", at most {cost.worst_instructions:,} instructions seen"
        print(text)
    for note in manifest.notes:
        print(note)
    if manifest.float_onnx_left_out:
        print(f"{manifest.name}.onnx is left out: {manifest.float_onnx_left_out}")
    if manifest.budget:
        from stationkit.saving import front_rows
        from stationkit.training.document import shown

        rows = front_rows(manifest.budget)
        common.print_table(
            list(rows[0]),
            [[shown(cell) for cell in row.values()] for row in rows],
        )
        print(manifest.budget.verdict)


def _describe_against_labels(manifest: "Manifest") -> None:
    from stationkit.runtime.manifest import NOT_MEASURED
    from stationkit.training.metrics import Enhancement

    if not manifest.metrics:
        return
    for key, value in manifest.metrics["program"].items():
        print(f"{key}: {value:.5g}; the original's {manifest.metrics['original'][key]:.5g}")
    if not manifest.metrics["program"]:
        print(f"Metrics: {NOT_MEASURED}, as no row is new to the model")
        return
    if trigger := manifest.trigger:
        enhancement = Enhancement.of(trigger.efficiency, trigger.background)
        print(
            f"The trigger keeps class {trigger.signal}. On rows that did not set it, with 90% "
            "intervals:"
        )
        print(f"  efficiency {trigger.efficiency}")
        print(f"  background rate {trigger.background}")
        print(f"  enhancement {enhancement or NOT_MEASURED}")
    print(manifest.judged_rows)
