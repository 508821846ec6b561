"""Writing a bundle with all that is derived from it."""

from functools import cache
from pathlib import Path

from stationkit.export import backends
from stationkit.reports import budget, card
from stationkit.runtime import bundle as bundles
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.cache import digest
from stationkit.runtime.folders import files_in, replace_bundle
from stationkit.runtime.names import identifier

CARD = "card.md"
CARD_SOURCES = ("card.py", "budget.py", "page.py", "templates/page.md.jinja")


def save(bundle: Bundle, folder: Path, *, arduino: bool = False, slim: bool = False) -> None:
    name = bundle.manifest.name or identifier(folder.resolve().name)
    bundle = bundle.with_manifest(name=name, written_by=writer(), slim=slim)

    def fill(draft: Path) -> None:
        write_derived(bundle, draft, arduino=arduino)
        bundles.write(bundle, draft)
        if slim:
            for file in files_in(draft) - slim_files(bundle):
                (draft / file).unlink()

    replace_bundle(folder, fill)


def write_derived(bundle: Bundle, folder: Path, *, arduino: bool = False) -> None:
    """The files that follow from the program and the manifest."""
    backends.write_all(bundle, folder, arduino=arduino)
    (folder / CARD).write_bytes(card.card(bundle).markdown().encode())
    if bundle.manifest.budget:
        budget.write(bundle.manifest.budget, folder)


@cache
def writer() -> str:
    """Names the code that writes those files. While it stays the same, so do their bytes."""
    sources = (Path(card.__file__).parent / name for name in CARD_SOURCES)
    return f"{backends.writer()}.{digest(b''.join(map(Path.read_bytes, sources)))[:6]}"


def slim_files(bundle: Bundle) -> set[str]:
    return {bundles.MANIFEST, CARD, *bundle.file_names}
