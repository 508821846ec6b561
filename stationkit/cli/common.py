"""Options and output that commands share: results on standard output, progress on the other."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

if TYPE_CHECKING:
    from stationkit.reports.page import Page
    from stationkit.runtime.arrays import Array
    from stationkit.runtime.bundle import Bundle
    from stationkit.runtime.manifest import Manifest

Chunk = TypeVar("Chunk", bound=Mapping[str, Sized])

TARGET_NAMES = "host, cortex-m0plus, cortex-m4, cortex-a9, rv32imc or ppc403"
FORMATS = "CSV, TSV, NumPy, Parquet or ROOT (file.root:tree)"
SEVERAL = "Give one or more, or a pattern in quotes."


def option(metavar: str, text: str, *names: str, **limits: Any) -> Any:
    """One that takes a value. By default it has its parameter's name."""
    return typer.Option(*names, metavar=metavar, help=text, **limits)


def output_option(metavar: str, text: str) -> Any:
    return option(metavar, text, "-o", "--output")


BundleArgument = Annotated[
    str, typer.Argument(metavar="BUNDLE", help="A bundle's folder, or a shipped model's name.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
CcOption = Annotated[str | None, option("COMMAND", "A vendor's C compiler, for zig's.", "--cc")]
DataOption = Annotated[list[str] | None, option("DATA", f"Rows in {FORMATS}. {SEVERAL}", "--data")]
LabelOption = Annotated[
    str | None, option("COLUMN", "The label's name, or its index from 0.", "--label")
]
SeedOption = Annotated[int, option("S", "The random seed.", min=0, max=2**32 - 1)]
TargetOption = Annotated[str | None, option("TARGET", f"{TARGET_NAMES}.", "--target")]
TargetsOption = Annotated[
    list[str] | None, option("TARGET", f"{TARGET_NAMES}; or all. Give one or more.", "--target")
]
ClockOption = Annotated[float | None, option("MHZ", "Your chip's clock.", "--clock")]
FlashOption = Annotated[int | None, option("BYTES", "Your chip's flash.", "--flash")]
RamOption = Annotated[int | None, option("BYTES", "Your chip's RAM.", "--ram")]
MaxFlashOption = Annotated[int | None, option("BYTES", "Code and tables.", "--max-flash")]
MaxRamOption = Annotated[int | None, option("BYTES", "Static RAM and stack.", "--max-ram")]
MaxInstructionsOption = Annotated[
    int | None, option("N", "For one row, in the worst case seen.", "--max-instructions")
]
BaudOption = Annotated[int, option("RATE", "Of a real serial port.", min=50)]
LinkErrorsOption = Annotated[
    float, option("PER_BYTE", "The chance that a byte is flipped, lost, inserted or repeated.")
]


def print_json(result: Mapping[str, object]) -> None:
    """JSON has no infinity or NaN, so they become null."""
    print(json.dumps(json.loads(json.dumps(result), parse_constant=lambda _name: None), indent=2))


def print_table(
    header: Sequence[str], rows: Iterable[Sequence[object]], numbers: bool = True
) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for position, name in enumerate(header):
        table.add_column(name, justify="right" if position and numbers else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # Without markup, brackets in a user's names stay text. A pipe has no width to wrap at.
    width = None if sys.stdout.isatty() else 200
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def print_page(page: "Page") -> None:
    """A heading is only a blank line, since the text makes sense without it."""
    for block in page.blocks:
        print("" if block.kind == "heading" else block.text)
        if block.rows:
            print_table(block.header, block.cells)


@contextmanager
def progress(text: str) -> Iterator[Callable[[str], None]]:
    """Show a spinner on a terminal, and nothing when piped. Yields a way to change its text."""
    if not sys.stderr.isatty():
        yield lambda _text: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status(Text(text)) as status:
        yield lambda text: status.update(Text(text))


def counted(chunks: Iterable[Chunk], show: Callable[[int], None]) -> Iterator[Chunk]:
    """Shows after each chunk of columns how many rows are done."""
    done = 0
    for chunk in chunks:
        yield chunk
        done += len(next(iter(chunk.values())))
        show(done)


def bundle_with_c(name: str) -> "AbstractContextManager[tuple[Bundle, Path]]":
    from stationkit.runtime.bundle import locate
    from stationkit.slim import with_c

    return with_c(locate(name))


def read_rows(
    data: Sequence[str] | None, manifest: "Manifest", label: str | None = None
) -> "Array | None":
    """The rows of all --data options, as the bundle's columns."""
    if not data:
        return None
    from stationkit.data.columns import Wanted
    from stationkit.data.read import read_tables

    return read_tables(data, Wanted.by(manifest), label).X


def target_names(given: Sequence[str] | None, default: Sequence[str]) -> list[str]:
    from stationkit.firmware_sim.targets import TARGETS

    names = [name for each in given or default for name in each.split(",")]
    return list(TARGETS) if "all" in names else list(dict.fromkeys(names))
