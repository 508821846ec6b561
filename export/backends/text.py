"""Templates, and users' names made safe for the files that they are written into."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import jinja2

from stationkit.runtime.bundle import Bundle
from stationkit.runtime.ops.base import Operation
from stationkit.runtime.program import Node
from stationkit.runtime.records import Field


def meaning(bundle: Bundle, node: Node[Operation], table: Field) -> str:
    """What the numbers in a table stand for, in words that go beside them."""
    steps = {size for step in bundle.manifest.steps if step.name == node.name for size in step.step}
    result = f"{steps.pop():.9g}" if len(steps) == 1 else "each result's own size"
    return table.meaning.format(op=node.op, result=result)


def comment(text: object) -> str:
    """Text that cannot end a C comment, start another, or form a trigraph."""
    printable = re.sub(r"[^ -~]|\\", "_", str(text))
    return re.sub(r"\*(?=/)|/(?=\*)|\?(?=\?)", r"\g<0> ", printable)


def lines(items: Iterable[str], per_line: int) -> Iterator[str]:
    items = iter(items)
    while line := ", ".join(islice(items, per_line)):
        yield line


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("stationkit.export.backends"),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.filters |= {"comment": comment}


def render(template: str, path: Path, **values: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(_templates.get_template(f"{template}.jinja").generate(**values))
