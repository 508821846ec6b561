"""Auger: raw traces of three PMTs, the PMTs' health, and the load on a station's radio."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np
from scipy import stats

from stationkit.firmware_sim.events import DEFAULT_SIZES, Events, Fault, Prepared
from stationkit.firmware_sim.monitor import FALSE_ALARM, Alarm, InputCheck, Monitor, differ, shift
from stationkit.firmware_sim.readout import EventSource, Observer, Outcome, Run, Summary
from stationkit.firmware_sim.station import Answers, Station, Stop
from stationkit.observers import MeanError
from stationkit.runtime import traces
from stationkit.runtime.arrays import Floats, Ints
from stationkit.runtime.bundle import Bundle
from stationkit.runtime.manifest import Manifest
from stationkit.training.jobs import RUN_SEED, MuonMatch
from stationkit.training.muon import simulate

USUAL_RATE_HZ = 20
USUAL_EVENTS = 1000
LONE_MUON_SHARE = 0.2
PMT_NAMES = [f"pmt{n + 1}" for n in range(traces.N_PMTS)]
# The words of a station's readout:
TRIGGERS = 0
BASELINES = slice(1, 1 + traces.N_PMTS)
CHARGES = slice(1 + traces.N_PMTS, 1 + 2 * traces.N_PMTS)

PEDESTAL_COUNTS_PER_UNIT = 5  # a baseline fault of size 1
LEAST_BASELINE_SHIFT = 0.5  # counts; a change of noise or rounding alone moves it by less
SHOWER_VEM = 3.0  # in the mean PMT; shares of a smaller charge are mostly noise
SILENT_VEM, SILENT_SHARE = 0.5, 0.05  # a PMT below both has missed a shower
MISSED_SHOWERS = 0.1  # the share that a healthy PMT may miss

RADIO_BITS_PER_S = 1200
RAW_EVENT_BITS = traces.N_GAINS * traces.N_PMTS * traces.N_BINS * 10
ESTIMATE_BITS = 56  # a 32-bit time stamp, a 16-bit estimate and 8 bits of flags


def source(bundle: Bundle, match: MuonMatch, n_events: int | None, seed: int) -> EventSource:
    n_events = n_events or USUAL_EVENTS
    checks = (InputCheck(bundle, drifts=False), BaselineCheck(), ChargeCheck())
    observers = [Radio(), Monitor(checks, n_events)]
    if match.estimates_muon_signal:
        observers.insert(0, MeanError("the muon signal", "VEM"))
    geometry = [name for name in bundle.manifest.feature_names if name in traces.GEOMETRY]
    faults = dict.fromkeys(DEFAULT_SIZES, PMT_NAMES)
    faults["range"] = [*geometry, "signal"]
    description = "simulated three-PMT traces of showers and lone muons"
    blocks = _blocks(n_events, seed)
    return EventSource(description, n_events, blocks, USUAL_RATE_HZ, observers, faults, is_raw=True)


def _blocks(n_events: int, seed: int) -> Iterator["Traces"]:
    rng = np.random.default_rng([seed, 2])
    blocks = simulate.blocks(RUN_SEED + seed)
    while n_events:
        block = next(blocks)
        # One station of each shower, which keeps events independent, as a station sees them.
        order = rng.permutation(len(block))
        firsts = np.unique(block.stations.shower[order], return_index=True)[1]
        showers = block[order[firsts][:n_events]]
        is_lone = rng.random(len(showers)) < LONE_MUON_SHARE
        if is_lone.any():
            showers.adc[is_lone] = simulate.lone_muons(int(is_lone.sum()), rng)
            showers.muon_vem[is_lone] = np.nan
        yield Traces(showers.geometry, truth=showers.muon_vem, adc=showers.adc)
        n_events -= len(showers)


@dataclass(frozen=True, eq=False)
class Traces(Events):
    """Their rows are the showers' geometry."""

    adc: Ints = field(kw_only=True)  # [events, gains, PMTs, bins]

    def send(self, station: Station, stop: Stop) -> Answers:
        return station.run_traces(self.rows, self.adc, stop)

    def prepared(self, manifest: Manifest) -> Prepared:
        readout = traces.read_out(self.adc)
        columns = np.column_stack([self.rows, traces.as_floats(readout.features)])
        inputs = columns[:, [traces.COLUMNS.index(name) for name in manifest.feature_names]]
        words = np.column_stack(list(vars(readout).values()))
        return Prepared(inputs, readout.triggers & traces.SHOWER != 0, words)

    def with_fault(self, fault: Fault, strength: Floats, manifest: Manifest) -> Self:
        if fault.channel not in traces.GEOMETRY:
            return replace(self, adc=_spoilt(self.adc, fault, strength[:, None, None, None]))
        index = list(traces.GEOMETRY).index(fault.channel)
        column = manifest.columns[manifest.feature_names.index(fault.channel)]
        return replace(self, rows=fault.in_column(self.rows, index, column, strength))


def _spoilt(adc: Ints, fault: Fault, strength: Floats) -> Ints:
    pmts = [fault.channel in (name, "signal") for name in PMT_NAMES]
    counts = adc[:, :, pmts].astype(np.float32)
    if fault.kind == "baseline":
        counts += strength * fault.size * PEDESTAL_COUNTS_PER_UNIT
    else:
        # All three PMTs at twenty times their gain stand for showers far beyond the training.
        gain = 20 * fault.size if fault.kind == "range" else fault.size
        pedestal = counts[..., : traces.BASELINE_BINS].mean(axis=-1, keepdims=True)
        counts = pedestal + (counts - pedestal) * (1 + strength * (gain - 1))
    spoilt = adc.copy()
    spoilt[:, :, pmts] = np.rint(counts).clip(0, traces.ADC_TOP)
    return spoilt


class BaselineCheck:
    def values(self, outcome: Outcome) -> Floats:
        return outcome.answers.readout[:, BASELINES] / 16  # in counts

    def alarms(self, before: Floats, now: Floats) -> Iterator[Alarm]:
        for name, old, new in zip(PMT_NAMES, before.T, now.T, strict=True):
            if differ(old, new) and abs(new.mean() - old.mean()) >= LEAST_BASELINE_SHIFT:
                yield Alarm("baseline", name, shift(old, new))


class ChargeCheck:
    """PMTs are judged against each other, since showers vary too much in size."""

    def values(self, outcome: Outcome) -> Floats:
        return outcome.answers.readout[:, CHARGES] / (traces.VEM_CHARGE / traces.N_PMTS)

    def alarms(self, before: Floats, now: Floats) -> Iterator[Alarm]:
        # Showers are chosen by charge, since the triggers need PMTs that may be dead.
        before = before[before.mean(axis=1) > SHOWER_VEM]
        now = now[now.mean(axis=1) > SHOWER_VEM]
        yield from list(_dead_pmts(now)) or _drifting_pmt(_shares(before), _shares(now))


def _shares(charges: Floats) -> Floats:
    return np.asarray(charges / charges.sum(axis=1, keepdims=True))


def _dead_pmts(charges: Floats) -> Iterator[Alarm]:
    is_missed = (charges < SILENT_VEM) & (_shares(charges) < SILENT_SHARE)
    for name, missed in zip(PMT_NAMES, is_missed.T, strict=True):
        if stats.binom.sf(missed.sum() - 1, len(missed), MISSED_SHOWERS) < FALSE_ALARM:
            yield Alarm("dead", name, f"it gives no charge in {missed.mean():.0%} of showers")


def _drifting_pmt(before: Floats, now: Floats) -> Iterator[Alarm]:
    """Shares add up to 1, so a drift moves them all: that of its PMT twice as far as the others."""
    if any(map(differ, before.T, now.T)):
        old = before.mean(axis=0)
        new = now.mean(axis=0)
        pmt = int(np.abs(new - old).argmax())
        detail = f"its share of the charge moved from {old[pmt]:.1%} to {new[pmt]:.1%}"
        yield Alarm("gain", PMT_NAMES[pmt], detail)


class Radio(Observer):
    """The triggers that fired, and what sending each estimate would take of the radio."""

    def __init__(self) -> None:
        self._fired = dict.fromkeys(traces.Triggers, 0)

    def observe(self, outcome: Outcome) -> None:
        words = outcome.answers.readout[outcome.served, TRIGGERS]
        for trigger in self._fired:
            self._fired[trigger] += int(np.count_nonzero(words & trigger))

    def figures(self, run: Run) -> Summary:
        load = None
        if run.counts.answered:
            estimates_per_s = run.rate_hz * run.counts.kept / run.counts.answered
            load = ESTIMATE_BITS * estimates_per_s / RADIO_BITS_PER_S
        radio = {
            "bits_per_s": RADIO_BITS_PER_S,
            "load": load,
            "most_estimates_per_s": RADIO_BITS_PER_S / ESTIMATE_BITS,
            "seconds_per_raw_event": RAW_EVENT_BITS / RADIO_BITS_PER_S,
        }
        return {"triggers": {key.name: n for key, n in self._fired.items()}, "radio": radio}

    def lines(self, summary: Summary) -> Mapping[str, str]:
        return {
            "Triggers T1 / T2 / ToT": "{triggers[T1]:,} / {triggers[T2]:,} / {triggers[TOT]:,}",
            f"Load on the {RADIO_BITS_PER_S} bit/s radio": "{radio[load]:.0%}",
            "A raw event would take it": "{radio[seconds_per_raw_event]:.0f} s",
        }
