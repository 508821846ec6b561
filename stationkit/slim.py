"""A slim bundle lists every file in its manifest, and stores only those that nothing can derive."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stationkit.runtime import bundle as bundles


@contextmanager
def whole_folder(folder: Path) -> Iterator[Path]:
    """The folder itself, or for a slim bundle a temporary copy with the files that it left out."""
    if not bundles.read_manifest(folder).slim:
        yield folder
        return
    from stationkit import saving  # its back ends take half a second to import

    bundle = bundles.read(folder)
    bundles.read_intact(folder, saving.CARD, bundle.manifest)
    with tempfile.TemporaryDirectory() as scratch:
        whole = Path(scratch)
        if bundle.manifest.written_by == saving.writer():  # then the manifest's hashes must hold
            saving.write_derived(bundle, whole)
            for file in saving.slim_files(bundle):
                shutil.copyfile(folder / file, whole / file)
        else:
            saving.save(bundle, whole)
        yield whole


@contextmanager
def with_c(folder: Path) -> Iterator[tuple[bundles.Bundle, Path]]:
    """The bundle, and a folder with its C. This is quicker than the whole."""
    bundle = bundles.read(folder)
    if not bundle.manifest.slim:
        yield bundle, folder / "c"
        return
    from stationkit.export.backends import c

    with c.temporary_sources(bundle) as c_folder:
        yield bundle, c_folder
