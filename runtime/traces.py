"""From a water-Cherenkov station's FADC traces to its triggers and features, in integers.

This is the definition that training uses, and c/sk_traces.h its twin for the station.
Amplitudes are in sixteenths of a high-gain count, and the trace is the sum of three PMTs.
"""

from dataclasses import dataclass
from enum import IntFlag

import numpy as np

from stationkit.runtime.arrays import Floats, Ints

N_GAINS, N_PMTS, N_BINS = 2, 3, 768  # high gain first
BIN_NS = 25
ADC_TOP = 1023
GAIN_RATIO = 32
PEAK_COUNTS = 50  # of a vertical muon
CHARGE_OVER_PEAK = 3.2
BASELINE_BINS = 128  # well before the trigger, near bin 242
VEM_PEAK = N_PMTS * 16 * PEAK_COUNTS  # in the summed trace

T1_LEVEL, T2_LEVEL, TOT_LEVEL = 1400, 2560, 160  # 1.75, 3.2 and 0.2 VEM peak, in one PMT
TOT_BINS, TOT_WINDOW = 13, 120
ALIVE_LEVEL = 96  # a PMT that stays below six counts is left out of the sum
SIGNAL_LEVEL = VEM_PEAK // 10
LEAD_BINS, TAIL_BINS = 2, 8
DECAY = 174  # / 256: what is left of the light one bin later, for a decay time of 65 ns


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
    ("signal_100ns", 8, "VEM"),  # within so long of the start
    ("signal_200ns", 8, "VEM"),
    ("signal_400ns", 8, "VEM"),
    ("signal_800ns", 8, "VEM"),
    ("spike_signal", 8, "VEM"),  # fresh light in bins that have over 0.5 VEM peak of it
    ("jump_signal", 8, "VEM"),  # rises of fresh light by over 0.5 VEM peak
    ("roughness", 8, "VEM"),  # all changes of fresh light from bin to bin
    ("jitter", 8, "VEM peak^2"),  # their squares
)
FEATURE_NAMES = tuple(name for name, _, _ in FEATURES)
FEATURE_SHIFTS = np.array([shift for _, shift, _ in FEATURES])
# What only the array's reconstruction knows, and sends with its request.
GEOMETRY = {"log10_energy": "log10 EeV", "zenith": "degrees", "distance": "m", "azimuth": "rad"}
COLUMNS = (*GEOMETRY, *FEATURE_NAMES)


@dataclass(frozen=True, eq=False)
class Readout:
    triggers: Ints
    baselines: Ints  # [events, PMTs] of the high gain
    charges: Ints  # [events, PMTs]
    features: Ints  # [events, features]


def read_out(adc: Ints) -> Readout:
    """For counts of the shape [events, gains, PMTs, bins]."""
    baselines = adc[..., :BASELINE_BINS].sum(axis=-1, dtype=np.int32) + 4 >> 3
    signals = adc[:, 0].astype(np.int32) * 16 - baselines[:, 0, :, None]
    triggers = _triggers(signals)
    event, pmt, at = np.nonzero(adc[:, 0] >= ADC_TOP)
    signals[event, pmt, at] = (
        adc[event, 1, pmt, at].astype(np.int32) * 16 - baselines[event, 1, pmt]
    ) * GAIN_RATIO
    alive = signals.max(axis=2) > ALIVE_LEVEL
    trace = (signals * alive[..., None]).sum(axis=1, dtype=np.int32)
    trace = trace * np.array([0, 6, 3, 2], np.int32)[alive.sum(axis=1), None] >> 1
    return Readout(triggers, baselines[:, 0], signals.sum(axis=2, dtype=np.int32), shape(trace))


def _triggers(signals: Ints) -> Ints:
    weakest = signals.min(axis=1).max(axis=1)
    over = np.cumsum((signals > TOT_LEVEL).sum(axis=1, dtype=np.int8) >= 2, axis=1, dtype=np.int16)
    busiest = np.maximum(
        over[:, TOT_WINDOW - 1], (over[:, TOT_WINDOW:] - over[:, :-TOT_WINDOW]).max(axis=1)
    )
    return np.asarray(
        (weakest > T1_LEVEL) + 2 * (weakest > T2_LEVEL) + 4 * (busiest >= TOT_BINS), np.int32
    )


def shape(trace: Ints) -> Ints:
    """The features of summed traces, [events, bins]. One without a signal has all 0."""
    above, bins, rows = trace > SIGNAL_LEVEL, np.arange(trace.shape[1]), np.arange(len(trace))
    start = np.maximum(above.argmax(axis=1) - LEAD_BINS, 0)
    stop = np.minimum(len(bins) - above[:, ::-1].argmax(axis=1) + TAIL_BINS, len(bins))
    inside = (bins >= start[:, None]) & (bins < stop[:, None])
    light = np.maximum(trace, 0) * inside
    so_far = np.cumsum(light, axis=1, dtype=np.int32)
    charge, peak = so_far[:, -1].astype(np.int64), np.maximum(light.max(axis=1), 1)

    def time(tenths: int) -> Ints:
        """When the charge passes this share, in sixteenths of a nanosecond."""
        target = charge // 10 * tenths
        at = (so_far > target[:, None]).argmax(axis=1)
        own = np.maximum(light[rows, at], 1)
        return np.asarray((at * 16 + (target - so_far[rows, at] + own) * 16 // own) * BIN_NS)

    def within(n_bins: int) -> Ints:
        return np.asarray(so_far[rows, np.minimum(start + n_bins, len(bins)) - 1])

    # Taking off what remains of earlier light leaves each particle as a short pulse.
    fresh = light.copy()
    fresh[:, 1:] -= light[:, :-1] * DECAY >> 8
    change = np.diff(fresh, axis=1, prepend=0) * inside
    jitter = np.square(np.abs(change) >> 4, dtype=np.int64).sum(axis=1) >> 6
    t10, t30, t50, t70, t90 = map(time, (1, 3, 5, 7, 9))
    features = [
        charge // 30,
        stop - start,
        t50 - t10,
        t90 - t50,
        (charge << 8) // peak,
        (peak << 8) // VEM_PEAK,
        t30 - t10,
        t70 - t50,
        *(within(n_bins) // 30 for n_bins in (4, 8, 16, 32)),
        (fresh * (fresh > VEM_PEAK // 2)).sum(axis=1) // 30,
        (change * (change > VEM_PEAK // 2)).sum(axis=1) // 30,
        (np.abs(change) >> 1).sum(axis=1) // 15,
        np.minimum(jitter, 1 << 23) * 186 >> 8,
    ]
    return np.asarray(np.column_stack(features) * above.any(axis=1)[:, None], np.int32)


def as_floats(features: Ints) -> Floats:
    """The features in their units, as a model reads them."""
    return np.ldexp(features.astype(np.float32), -FEATURE_SHIFTS.astype(np.int32))
