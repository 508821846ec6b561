"""The station's constants as C, from their one definition in Python. Run this to write them."""

from collections.abc import Mapping
from pathlib import Path

from stationkit.firmware_sim import protocol
from stationkit.firmware_sim.images import FIRMWARE
from stationkit.runtime import traces
from stationkit.runtime.toolchain import C_FOLDER

LINK_CONSTANTS = ("REPLY", "EVENT_AREA", "SLOT_AREA", "ESTIMATED", "KEPT")
TRACE_CONSTANTS = (
    "N_PMTS", "N_BINS", "BIN_NS", "ADC_TOP", "GAIN_RATIO", "BASELINE_BINS", "VEM_PEAK",
    "CHARGE_STEP", "T1_LEVEL", "T2_LEVEL", "TOT_LEVEL", "TOT_BINS", "TOT_WINDOW", "SHOWER",
    "ALIVE_LEVEL", "SIGNAL_LEVEL", "LEAD_BINS", "TAIL_BINS", "DECAY", "PERCENTILES", "SPIKE",
    "SPIKE_LEVELS", "FRESH_LEVELS", "N_GEOMETRY", "N_FEATURES", "FEATURE_SHIFTS",
)  # fmt: skip


def headers() -> dict[Path, str]:
    of_link = {"PROTOCOL_VERSION": protocol.VERSION, "REPLY_HEADER": protocol.REPLY_HEADER.size}
    of_link |= {name: getattr(protocol, name) for name in LINK_CONSTANTS}
    of_link |= protocol.Kind.__members__
    of_link |= protocol.Code.__members__
    of_traces = {name: getattr(traces, name) for name in TRACE_CONSTANTS}
    of_traces |= traces.Triggers.__members__
    return {
        FIRMWARE / "protocol.h": _header("firmware_sim/protocol.py", "", of_link),
        C_FOLDER / "sk_trace_constants.h": _header("runtime/traces.py", "SK_", of_traces),
    }


def _header(source: str, prefix: str, values: Mapping[str, int | tuple[int, ...]]) -> str:
    lines = [f"/* Written from {source} by `python -m stationkit.firmware_sim.headers`. */"]
    for name, value in values.items():
        literal = "{" + ", ".join(map(str, value)) + "}" if isinstance(value, tuple) else value
        lines.append(f"#define {prefix}{name} {literal}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for path, text in headers().items():
        path.write_text(text)
