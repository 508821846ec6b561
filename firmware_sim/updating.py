"""An update that leaves the meaning of a station's results as it was."""

import numpy as np

from stationkit.firmware_sim.meaning import Meaning, outputs_checksum
from stationkit.firmware_sim.station import Station
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.errors import StationkitError

TRIAL_WORDS = 4096  # of rows: under two seconds at 115,200 baud
FEWEST_TRIAL_ROWS = 16


def update(station: Station, bundle: Bundle, *, force: bool = False) -> list[str]:
    """Returns what the station could not tell of its old model."""
    station.check_can_read(bundle.skm)
    old = _running_meaning(station, bundle)
    if (change := old.change_by(bundle)) and not force:
        raise StationkitError(
            f"{bundle.manifest.name} {change}. Nothing was changed; if you mean it, give --force"
        )
    station.update(bundle.skm, outputs_checksum(bundle))
    told = {"classes": old.outputs, "threshold": old.triggers}
    return [name for name, value in told.items() if value is None]


def _running_meaning(station: Station, bundle: Bundle) -> Meaning:
    greeting, program = station.greeting, bundle.program
    theirs = (greeting.schema, greeting.n_columns, greeting.n_outputs)
    if theirs != (program.schema, program.n_columns, program.output.n_out):
        return Meaning(None, None)  # the station refuses this itself, even with force
    if greeting.triggers is not None:
        return Meaning(greeting.triggers, greeting.outputs_checksum or None)
    return Meaning(triggers=1 if _drops_a_row(station, bundle) else None, outputs=None)


def _drops_a_row(station: Station, bundle: Bundle) -> bool:
    """Protocol 1 shows a threshold only so. Its models can keep no class but the second."""
    golden = bundle.golden
    valid = np.flatnonzero(golden.status == 0)
    by_output = valid[np.argsort(golden.outputs[valid, -1])]  # so that both extremes are tried
    count = max(TRIAL_WORDS // bundle.program.n_columns, FEWEST_TRIAL_ROWS)
    picked = np.unique(np.linspace(0, len(valid) - 1, count).astype(int))
    answers = station.run_rows(golden.inputs[by_output[picked]])
    return bool((answers.answered & ~answers.kept).any())
