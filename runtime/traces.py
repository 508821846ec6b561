"""From a water-Cherenkov station's FADC traces to its triggers and features, in integers.

This is the definition that training uses, and c/sk_traces.h its twin for the station, whose
constants are generated from these.
Amplitudes are in sixteenths of a high-gain count, and the trace is the sum of three PMTs.
"""

from dataclasses import dataclass
from enum import IntFlag
from itertools import pairwise

import numpy as np

from stationkit.runtime.arrays import Bools, Floats, Ints

N_GAINS, N_PMTS, N_BINS = 2, 3, 768  # high gain first
BIN_NS = 25
ADC_TOP = 1023
GAIN_RATIO = 32
PEAK_COUNTS = 50  # of a vertical muon
CHARGE_OVER_PEAK = 3.2
BASELINE_BINS = 128  # well before the trigger, near bin 242
VEM_PEAK = N_PMTS * 16 * PEAK_COUNTS  # in the summed trace
VEM_CHARGE = round(VEM_PEAK * CHARGE_OVER_PEAK)
CHARGE_STEP = VEM_CHARGE >> 8  # of a feature in VEM

T1_LEVEL, T2_LEVEL, TOT_LEVEL = 1400, 2560, 160  # 1.75, 3.2 and 0.2 VEM peak, in one PMT
TOT_BINS, TOT_WINDOW = 13, 120
ALIVE_LEVEL = 96  # a PMT that stays below six counts is left out of the sum
SIGNAL_LEVEL = VEM_PEAK // 10
LEAD_BINS, TAIL_BINS = 2, 8
DECAY = 174  # / 256: what is left of the light one bin later, for a decay time of 65 ns
PERCENTILES = (10, 30, 50, 70, 90)
SPIKE = 3 * VEM_PEAK // 10
SPIKE_PERCENTS = (10, 20, 45, 65, 100)  # of a VEM peak
FRESH_PERCENTS = (10, 20, 50, 100)
SPIKE_LEVELS = tuple(percent * VEM_PEAK // 100 for percent in SPIKE_PERCENTS)
FRESH_LEVELS = tuple(percent * VEM_PEAK // 100 for percent in FRESH_PERCENTS)


class Triggers(IntFlag):
    T1 = 1
    T2 = 2
    TOT = 4


SHOWER = Triggers.T2 | Triggers.TOT  # what a station reports to the centre

# Name, fractional bits and unit.
FEATURES = (
    ("total_signal", 8, "VEM"),
    ("trace_length", 0, "bins"),
    ("risetime", 4, "ns"),  # from 10% to 50% of the charge
    ("falltime", 4, "ns"),  # from 50% to 90%
    ("area_over_peak", 8, "bins"),
    ("peak", 8, "VEM peak"),
    ("early_time", 4, "ns"),  # from 10% to 30%
    ("late_time", 4, "ns"),  # from 50% to 70%
    # Spikes of over 0.3 VEM peak, in each part of the trace by its percent of the charge.
    *((f"spikes_{a}_to_{b}", 8, "VEM") for a, b in pairwise((0, *PERCENTILES, 100))),
    # All that spikes, and all that fresh light, have above so many hundredths of a VEM peak.
    *((f"spikes_over_{percent}", 8, "VEM") for percent in SPIKE_PERCENTS),
    *((f"fresh_over_{percent}", 8, "VEM") for percent in FRESH_PERCENTS),
)
FEATURE_NAMES = tuple(name for name, _, _ in FEATURES)
FEATURE_SHIFTS = tuple(shift for _, shift, _ in FEATURES)
# What only the array's reconstruction knows, and sends with its request.
GEOMETRY = {"log10_energy": "log10 EeV", "zenith": "degrees", "distance": "m", "azimuth": "rad"}
N_GEOMETRY = len(GEOMETRY)
N_FEATURES = len(FEATURES)
COLUMNS = (*GEOMETRY, *FEATURE_NAMES)
UNITS = GEOMETRY | {name: unit for name, _, unit in FEATURES}


@dataclass(frozen=True, eq=False)
class Readout:
    triggers: Ints
    baselines: Ints  # [events, PMTs] of the high gain
    charges: Ints  # [events, PMTs]
    features: Ints  # [events, features]


def read_out(adc: Ints) -> Readout:
    """For counts of the shape [events, gains, PMTs, bins]."""
    baselines = _baselines(adc)
    triggers = _triggers(_high_gain(adc, baselines))
    signals = pmt_signals(adc)
    alive = signals.max(axis=2) > ALIVE_LEVEL
    trace = (signals * alive[..., None]).sum(axis=1, dtype=np.int32)
    trace = trace * np.array([0, 6, 3, 2], np.int32)[alive.sum(axis=1), None] >> 1
    return Readout(triggers, baselines[:, 0], signals.sum(axis=2, dtype=np.int32), shape(trace))


def pmt_signals(adc: Ints) -> Ints:
    """[events, PMTs, bins] above the baseline, from the low gain where the high one saturates."""
    baselines = _baselines(adc)
    signals = _high_gain(adc, baselines)
    event, pmt, at = np.nonzero(adc[:, 0] >= ADC_TOP)
    low_gain = adc[event, 1, pmt, at].astype(np.int32) * 16 - baselines[event, 1, pmt]
    signals[event, pmt, at] = low_gain * GAIN_RATIO
    return signals


def _baselines(adc: Ints) -> Ints:
    return np.asarray(adc[..., :BASELINE_BINS].sum(axis=-1, dtype=np.int32) + 4 >> 3)


def _high_gain(adc: Ints, baselines: Ints) -> Ints:
    return adc[:, 0].astype(np.int32) * 16 - baselines[:, 0, :, None]


def _triggers(signals: Ints) -> Ints:
    weakest = signals.min(axis=1).max(axis=1)
    over = np.cumsum((signals > TOT_LEVEL).sum(axis=1, dtype=np.int8) >= 2, axis=1, dtype=np.int16)
    in_window = over[:, TOT_WINDOW:] - over[:, :-TOT_WINDOW]
    busiest = np.maximum(over[:, TOT_WINDOW - 1], in_window.max(axis=1))
    fired = np.array([weakest > T1_LEVEL, weakest > T2_LEVEL, busiest >= TOT_BINS])
    return np.asarray(np.array([Triggers.T1, Triggers.T2, Triggers.TOT]) @ fired, np.int32)


def shape(trace: Ints) -> Ints:
    """The features of summed traces, [events, bins]. One without a signal has all 0."""
    above = trace > SIGNAL_LEVEL
    bins = np.arange(trace.shape[1])
    start = np.maximum(above.argmax(axis=1) - LEAD_BINS, 0)
    stop = np.minimum(len(bins) - above[:, ::-1].argmax(axis=1) + TAIL_BINS, len(bins))
    inside = (bins >= start[:, None]) & (bins < stop[:, None])
    light = np.maximum(trace, 0) * inside
    so_far = np.cumsum(light, axis=1, dtype=np.int32)
    charge = so_far[:, -1].astype(np.int64)
    peak = np.maximum(light.max(axis=1), 1)

    # The bin in which the charge passes each percentile, and that time in sixteenths of a ns.
    targets = charge[:, None] // 10 * (np.array(PERCENTILES) // 10)
    by_percentile = targets.T.astype(np.int32)[:, :, None]
    passes = np.column_stack([(so_far > target).argmax(axis=1) for target in by_percentile])
    in_bin = np.maximum(np.take_along_axis(light, passes, axis=1), 1)
    rest = targets - np.take_along_axis(so_far, passes, axis=1) + in_bin
    t10, t30, t50, t70, t90 = ((passes * 16 + rest * 16 // in_bin) * BIN_NS).T
    sizes = [charge // CHARGE_STEP, stop - start]
    heights = [(charge << 8) // peak, (peak << 8) // VEM_PEAK]
    pulses = _pulses(light, inside, passes) // CHARGE_STEP
    columns = [*sizes, t50 - t10, t90 - t50, *heights, t30 - t10, t70 - t50, pulses]
    return np.asarray(np.column_stack(columns) * above.any(axis=1, keepdims=True), np.int32)


def _pulses(light: Ints, inside: Bools, passes: Ints) -> Ints:
    """A muon gives its light in one bin, where electrons and photons give a steady glow.

    Fresh light is a bin's light less what remains of earlier light. The glow follows it slowly,
    and a spike is what stands above the glow.
    """
    fresh = light.T.copy()
    fresh[1:] -= light.T[:-1] * DECAY >> 8
    spikes = np.zeros_like(fresh)
    glow = np.zeros(len(light), np.int32)
    for at in np.flatnonzero(inside.any(axis=0)):
        np.subtract(fresh[at], glow, out=spikes[at])
        glow += np.minimum(spikes[at], SPIKE) >> 2
    bins, row = np.nonzero((np.maximum(spikes, fresh) > SIGNAL_LEVEL) & inside.T)
    spikes = spikes[bins, row]
    fresh = fresh[bins, row]

    def over(values: Ints, level: int, cells: Ints, n_cells: int = 1) -> Ints:
        sums = np.bincount(cells, np.maximum(values - level, 0), len(light) * n_cells)
        return sums.astype(np.int64).reshape(-1, n_cells)

    n_parts = len(PERCENTILES) + 1
    part = (bins[:, None] >= passes[row]).sum(axis=1)
    sums = [over(spikes, SPIKE, row * n_parts + part, n_parts)]
    sums += [over(spikes, level, row) for level in SPIKE_LEVELS]
    return np.hstack(sums + [over(fresh, level, row) for level in FRESH_LEVELS])


def as_floats(features: Ints) -> Floats:
    """The features in their units, as a model reads them."""
    return np.ldexp(features.astype(np.float32), -np.array(FEATURE_SHIFTS, np.int32))
