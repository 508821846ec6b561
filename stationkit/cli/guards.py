"""What every command refuses before it starts: a dropped option, and writing over an input."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from typer.core import TyperCommand, TyperOption

from stationkit.data.sources import data_files, refuse_overwriting, split_source
from stationkit.runtime.errors import StationkitError

# The parameters that name files, in any command; `data` and `bundle` name several.
INPUT_FILES = ("model", "board", "linker_script")
OUTPUTS = ("output", "records", "plot")


class GuardedCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        _values, _rest, given = self.make_parser(ctx).parse_args(list(args))
        for option, count in Counter(given).items():
            takes_one = isinstance(option, TyperOption) and not (option.multiple or option.is_flag)
            if takes_one and count > 1:
                raise StationkitError(
                    f"{'/'.join(option.opts)} is given {count} times, and {self.name} takes one; "
                    "leave out the others"
                )
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        given = {key: value for key, value in ctx.params.items() if value}
        refuse_overwriting(_inputs(given), _outputs(given))
        return super().invoke(ctx)


def _inputs(given: Mapping[str, Any]) -> Iterator[Path]:
    yield from (Path(given[key]) for key in INPUT_FILES if key in given)
    yield from data_files(given.get("data", ()))
    if "bundle" in given:
        from stationkit.runtime.bundle import locate
        from stationkit.runtime.folders import bundle_files

        yield from bundle_files(locate(given["bundle"]))


def _outputs(given: Mapping[str, Any]) -> Iterator[Path]:
    yield Path("/dev/stdout")  # a shell's >> may lead it into an input
    for path in (split_source(str(given[key]))[0] for key in OUTPUTS if key in given):
        if path.is_dir():
            from stationkit.runtime.folders import bundle_files

            yield from bundle_files(path)
        else:
            yield path
