"""One line of verify's result."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Check:
    name: str
    passed: bool
    detail: str
    mismatches: int | None = None
    first_row: int | None = None
    first_layer: str | None = None
    is_note: bool = False  # it says what could not be checked, and so neither passes nor fails

    @staticmethod
    def note(name: str, detail: str) -> "Check":
        return Check(name, True, detail, is_note=True)

    @property
    def result(self) -> str:
        if self.is_note:
            return "note"
        return "ok" if self.passed else "FAILED"
