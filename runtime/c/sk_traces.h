/* From a water-Cherenkov station's FADC traces to its triggers and features, in integers.
 * runtime/traces.py defines them. Amplitudes are in sixteenths of a high-gain count.
 * Samples must have ten bits.
 */
#ifndef SK_TRACES_H
#define SK_TRACES_H

#include "sk_math.h"
#include "sk_trace_constants.h"

#define SK_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct {
    uint16_t high[SK_N_PMTS][SK_N_BINS], low[SK_N_PMTS][SK_N_BINS];
} sk_adc;

typedef struct {
    int32_t triggers, baselines[SK_N_PMTS], charges[SK_N_PMTS], features[SK_N_FEATURES];
} sk_readout;

SK_INLINE int32_t sk_baseline(const uint16_t *counts)
{
    int32_t sum = 0, t;
    for (t = 0; t < SK_BASELINE_BINS; t++) sum += counts[t];
    return (sum + 4) >> 3;
}

/* Whether at least two PMTs are above the level of time over threshold in this bin. */
SK_INLINE int sk_is_busy(const sk_adc *adc, const int32_t *baselines, int t)
{
    int pmt, count = 0;
    for (pmt = 0; pmt < SK_N_PMTS; pmt++)
        count += adc->high[pmt][t] * 16 - baselines[pmt] > SK_TOT_LEVEL;
    return count >= 2;
}

SK_INLINE int32_t sk_triggers(const sk_adc *adc, const int32_t *baselines)
{
    int32_t triggers = 0, busy = 0;
    int t, pmt;
    for (t = 0; t < SK_N_BINS; t++) {
        int32_t weakest = INT32_MAX;
        for (pmt = 0; pmt < SK_N_PMTS; pmt++) {
            weakest = sk_clamp(adc->high[pmt][t] * 16 - baselines[pmt], INT32_MIN, weakest);
        }
        if (weakest > SK_T1_LEVEL) triggers |= SK_T1;
        if (weakest > SK_T2_LEVEL) triggers |= SK_T2;
        busy += sk_is_busy(adc, baselines, t);
        if (busy && t >= SK_TOT_WINDOW) busy -= sk_is_busy(adc, baselines, t - SK_TOT_WINDOW);
        if (busy >= SK_TOT_BINS) triggers |= SK_TOT;
    }
    return triggers;
}

/* The low gain stands in wherever the high gain is saturated. */
SK_INLINE int32_t sk_signal(const sk_adc *adc, int pmt, int t, int32_t high_base, int32_t low_base)
{
    if (adc->high[pmt][t] < SK_ADC_TOP) return adc->high[pmt][t] * 16 - high_base;
    return (adc->low[pmt][t] * 16 - low_base) * SK_GAIN_RATIO;
}

/* Sums the PMTs that show a signal, scaled as if there were three. */
SK_INLINE void sk_sum_trace(const sk_adc *adc, sk_readout *out, int32_t *trace)
{
    int pmt, t, alive = 0;
    for (t = 0; t < SK_N_BINS; t++) trace[t] = 0;
    for (pmt = 0; pmt < SK_N_PMTS; pmt++) {
        const int32_t high_base = out->baselines[pmt], low_base = sk_baseline(adc->low[pmt]);
        int32_t charge = 0, highest = 0;
        for (t = 0; t < SK_N_BINS; t++) {
            const int32_t signal = sk_signal(adc, pmt, t, high_base, low_base);
            trace[t] += signal;
            charge += signal;
            if (signal > highest) highest = signal;
        }
        out->charges[pmt] = charge;
        if (highest > SK_ALIVE_LEVEL) alive++;
        else
            for (t = 0; t < SK_N_BINS; t++) trace[t] -= sk_signal(adc, pmt, t, high_base, low_base);
    }
    for (t = 0; alive < SK_N_PMTS && t < SK_N_BINS; t++)
        trace[t] = trace[t] * (alive == 2 ? 3 : 6) >> 1;
}

SK_INLINE void sk_add_excess(int32_t *sum, int32_t value, int32_t level)
{
    if (value > level) *sum += value - level;
}

/* The features of the bins from `start` to before `stop`, none of which is negative.
 * They must start at zero. */
SK_INLINE void sk_shape(const int32_t *light, int start, int stop, int32_t *features)
{
    static const int16_t spike_levels[] = SK_SPIKE_LEVELS, fresh_levels[] = SK_FRESH_LEVELS;
    static const uint8_t percentiles[] = SK_PERCENTILES;
    int32_t *const by_part = features + 8, *const spikes_over = by_part + SK_COUNT(percentiles) + 1;
    int32_t *const fresh_over = spikes_over + SK_COUNT(spike_levels);
    uint32_t charge = 0, peak = 1, so_far = 0, tenth, target;
    int32_t times[SK_COUNT(percentiles)], last = 0, glow = 0;
    int t, i, passed = 0;
    for (t = start; t < stop; t++) {
        charge += (uint32_t)light[t];
        if ((uint32_t)light[t] > peak) peak = (uint32_t)light[t];
    }
    tenth = charge / 10u;
    target = tenth * (percentiles[0] / 10u);
    for (t = start; t < stop; t++) {
        const uint32_t here = (uint32_t)light[t];
        const int32_t fresh = light[t] - (last * SK_DECAY >> 8), spike = fresh - glow;
        while (so_far + here > target) {
            times[passed++] = (t * 16 + (int32_t)((target - so_far) * 16u / here)) * SK_BIN_NS;
            target = passed < SK_COUNT(percentiles) ? tenth * (percentiles[passed] / 10u) : charge;
        }
        so_far += here;
        last = light[t];
        glow += sk_clamp(spike, INT32_MIN, SK_SPIKE) >> 2;
        if (spike <= SK_SIGNAL_LEVEL && fresh <= SK_SIGNAL_LEVEL) continue;
        sk_add_excess(by_part + passed, spike, SK_SPIKE);
        for (i = 0; i < SK_COUNT(spike_levels); i++)
            sk_add_excess(spikes_over + i, spike, spike_levels[i]);
        for (i = 0; i < SK_COUNT(fresh_levels); i++)
            sk_add_excess(fresh_over + i, fresh, fresh_levels[i]);
    }
    for (i = 8; i < SK_N_FEATURES; i++) features[i] /= SK_CHARGE_STEP;
    features[0] = (int32_t)(charge / SK_CHARGE_STEP);
    features[1] = stop - start;
    features[2] = times[2] - times[0];
    features[3] = times[4] - times[2];
    features[4] = (int32_t)((charge / peak << 8) + (charge % peak << 8) / peak);
    features[5] = (int32_t)((peak << 8) / SK_VEM_PEAK);
    features[6] = times[1] - times[0];
    features[7] = times[3] - times[2];
}

/* `trace` is scratch of SK_N_BINS words. */
SK_INLINE void sk_read_out(const sk_adc *adc, sk_readout *out, int32_t *trace)
{
    int t, first = -1, last = -1;
    for (t = 0; t < SK_N_PMTS; t++) out->baselines[t] = sk_baseline(adc->high[t]);
    out->triggers = sk_triggers(adc, out->baselines);
    sk_sum_trace(adc, out, trace);
    for (t = 0; t < SK_N_BINS; t++) {
        if (trace[t] < 0) trace[t] = 0;
        if (trace[t] <= SK_SIGNAL_LEVEL) continue;
        if (first < 0) first = t;
        last = t;
    }
    for (t = 0; t < SK_N_FEATURES; t++) out->features[t] = 0;
    if (first < 0) return;
    sk_shape(trace, first < SK_LEAD_BINS ? 0 : first - SK_LEAD_BINS,
             sk_clamp(last + 1 + SK_TAIL_BINS, 0, SK_N_BINS), out->features);
}

#endif
