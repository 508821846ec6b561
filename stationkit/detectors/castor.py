"""CASTOR: simulated octants, and the trigger's efficiency for strangelets."""

from stationkit.firmware_sim.events import Events
from stationkit.firmware_sim.monitor import InputCheck, Monitor
from stationkit.firmware_sim.readout import EventSource, Observer
from stationkit.observers import Efficiency
from stationkit.runtime.bits import to_float32
from stationkit.runtime.bundle import Bundle
from stationkit.training.castor import simulate
from stationkit.training.jobs import RUN_SEED, CastorMatch

OCTANTS = 8  # in one collision
USUAL_RATE_HZ = 50_000
USUAL_EVENTS = 20_000


def source(
    bundle: Bundle, match: CastorMatch, n_events: int | None, signal_share: float, seed: int
) -> EventSource:
    n_events = n_events or USUAL_EVENTS
    seed += RUN_SEED
    chunks = simulate.chunks(n_events, seed, match.calorimeter, signal_share=signal_share)
    blocks = (Events(to_float32(counts), truth=is_signal) for counts, is_signal in chunks)
    observers: list[Observer] = []
    kept_position = {1: 1, -1: 0}.get(bundle.program.score.triggers)
    if kept_position is not None and kept_position == match.strangelet_class:
        observers += [Efficiency("octant"), Efficiency("collision", OCTANTS)]
    observers.append(Monitor([InputCheck(bundle)], n_events))
    description = f"simulated CASTOR octants, {signal_share:g} with a strangelet"
    return EventSource(description, n_events, blocks, USUAL_RATE_HZ, observers)
