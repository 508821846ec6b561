"""What a model's results mean to the readout behind a station, which an update must not change."""

import json
import zlib
from dataclasses import dataclass

from stationkit.runtime.bundle import Bundle
from stationkit.runtime.task import Label

UNKNOWN = 0  # in place of a checksum


def outputs_checksum(bundle: Bundle) -> int:
    """Of the kind of the outputs, and of their classes in order. The .skm file has neither."""
    task = bundle.manifest.task
    classes = [[_plain(label) for label in group] for group in (task.classes, *task.groups)]
    return zlib.crc32(json.dumps([task.outputs, classes]).encode()) or 1


def _plain(label: Label) -> str | float:
    """1, 1.0 and True are one class."""
    return label if isinstance(label, str) else float(label)


def kept_class(bundle: Bundle) -> Label | None:
    """None without a threshold."""
    trigger = bundle.manifest.trigger
    return trigger.signal if trigger else None


def trigger_text(bundle: Bundle) -> str:
    kept = kept_class(bundle)
    if kept is None:
        return "The model has no threshold, so it keeps every event that it is given."
    return f"The trigger keeps the class {kept}."


@dataclass(frozen=True)
class Meaning:
    """As far as a station tells it. None is not known."""

    triggers: int | None  # as in a program's Score
    outputs: int | None  # their checksum

    def change_by(self, bundle: Bundle) -> str | None:
        """How this model is known to differ, beyond its numbers."""
        triggers = bundle.program.score.triggers
        if self.outputs not in (None, outputs_checksum(bundle)):
            names = ", ".join(output.name for output in bundle.manifest.outputs)
            return f"has other classes or outputs than the station's model ({names})"
        if self.triggers and not triggers:
            return "has no threshold, so the station would stop triggering and keep every event"
        if self.triggers and triggers != self.triggers:
            return f"keeps the class {kept_class(bundle)}, and the station's model the other one"
        return None
