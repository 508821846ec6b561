"""A model's name in C."""

import re

# A model's header must not hide one of these from a user's build.
TAKEN_NAMES = {
    "arduino",
    "float",
    "limits",
    "math",
    "signal",
    "stdint",
    "stdio",
    "stdlib",
    "string",
    "time",
}


def identifier(name: str) -> str:
    """The name as a C identifier that clashes with nothing in the runtime."""
    plain = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:48] or "model"
    clashes = (
        plain[0].isdigit() or re.match("sk(_|$)", plain.lower()) or plain.lower() in TAKEN_NAMES
    )
    return f"model_{plain}" if clashes else plain
