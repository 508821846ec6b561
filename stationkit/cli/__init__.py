"""The command line. Each command imports what it needs when it runs, so that help is instant."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, NoReturn

import typer

from stationkit.cli.common import TARGET_NAMES
from stationkit.cli.guards import GuardedCommand
from stationkit.cli.output import checked
from stationkit.runtime.errors import CheckFailedError, StationkitError

COMMANDS = (
    "demo", "simulate", "train", "export", "predict", "verify",
    "measure", "run", "update", "firmware", "study", "report", "models",
)  # fmt: skip

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for _name in COMMANDS:
    app.command(cls=GuardedCommand)(getattr(import_module(f"stationkit.cli.{_name}"), _name))


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"stationkit {version('stationkit')}")
        raise typer.Exit


@app.callback()
def stationkit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Take small models onto detector hardware as bit-exact, integer-only C.

    Exit status: 0 good, 1 a check failed, 2 bad input.
    """


def _one_target_each(arguments: list[str]) -> list[str]:
    """`--target a b` means `--target a --target b`."""
    if not arguments or arguments[0] not in ("verify", "measure", "report"):
        return arguments
    targets = TARGET_NAMES.replace(",", "").split()
    spread: list[str] = []
    for argument in arguments:
        if argument in targets and spread[-2:-1] == ["--target"]:
            spread.append("--target")
        spread.append(argument)
    return spread


def main() -> None:
    sys.stdout = checked(sys.stdout, "standard output")
    sys.stderr = checked(sys.stderr, "standard error")
    try:
        try:
            app(_one_target_each(sys.argv[1:]), prog_name="stationkit")
        finally:
            sys.stdout.flush()  # here, where a failure can still be reported
    except CheckFailedError as error:
        _fail(error, 1)
    except (StationkitError, OSError) as error:
        _fail(error, 2)
    except MemoryError:
        _fail("there is not enough memory for this job", 2)


def _fail(cause: object, status: int) -> NoReturn:
    with suppress(StationkitError):  # standard error may be on the same full disk
        print(f"stationkit: {cause}", file=sys.stderr)
    sys.exit(status)
