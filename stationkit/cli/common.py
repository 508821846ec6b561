"""Options and output that commands share: results on standard output, progress on the other."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Annotated

import typer

BundleArgument = Annotated[
    str, typer.Argument(metavar="BUNDLE", help="A bundle's folder, or a shipped model's name.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
CcOption = Annotated[
    str | None, typer.Option("--cc", metavar="COMMAND", help="A vendor's C compiler, for zig's.")
]


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, indent=2, allow_nan=False))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(title=title or None, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
    for position, name in enumerate(header):
        table.add_column(name, justify="right" if position else "left", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    # Without markup, brackets in a user's names stay text. A pipe has no width to wrap at.
    width = None if sys.stdout.isatty() else 200
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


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
