/* From a water-Cherenkov station's FADC traces to its triggers and features, in integers.
 * runtime/traces.py defines them. Amplitudes are in sixteenths of a high-gain count, so the summed
 * trace has 2400 to a VEM peak and 7680 to a VEM of charge. Samples must have ten bits.
 */
#ifndef SK_TRACES_H
#define SK_TRACES_H

#include "sk_math.h"

enum { SK_PMTS = 3, SK_BINS = 768, SK_TRACE_FEATURES = 23 };
enum { SK_T1 = 1, SK_T2 = 2, SK_TOT = 4 };
#define SK_TRACE_SHIFTS {8, 0, 4, 4, 8, 8, 4, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8}

#define SK_ADC_TOP 1023
#define SK_GAIN_RATIO 32
#define SK_VEM_PEAK 2400

typedef struct {
    uint16_t high[SK_PMTS][SK_BINS], low[SK_PMTS][SK_BINS];
} sk_adc;

typedef struct {
    int32_t triggers, baselines[SK_PMTS], charges[SK_PMTS], features[SK_TRACE_FEATURES];
} sk_readout;

SK_INLINE int32_t sk_baseline(const uint16_t *counts)
{
    int32_t sum = 0, t;
    for (t = 0; t < 128; t++) sum += counts[t];
    return (sum + 4) >> 3;
}

/* Whether at least two PMTs are above 0.2 VEM peak in this bin. */
SK_INLINE int sk_is_busy(const sk_adc *adc, const int32_t *baselines, int t)
{
    int pmt, count = 0;
    for (pmt = 0; pmt < SK_PMTS; pmt++) count += adc->high[pmt][t] * 16 - baselines[pmt] > 160;
    return count >= 2;
}

SK_INLINE int32_t sk_triggers(const sk_adc *adc, const int32_t *baselines)
{
    int32_t triggers = 0, busy = 0;
    int t, pmt;
    for (t = 0; t < SK_BINS; t++) {
        int32_t weakest = INT32_MAX;
        for (pmt = 0; pmt < SK_PMTS; pmt++) {
            weakest = sk_clamp(adc->high[pmt][t] * 16 - baselines[pmt], INT32_MIN, weakest);
        }
        if (weakest > 1400) triggers |= SK_T1;
        if (weakest > 2560) triggers |= SK_T2;
        busy += sk_is_busy(adc, baselines, t);
        if (busy && t >= 120) busy -= sk_is_busy(adc, baselines, t - 120);
        if (busy >= 13) triggers |= SK_TOT;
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
    for (t = 0; t < SK_BINS; t++) trace[t] = 0;
    for (pmt = 0; pmt < SK_PMTS; pmt++) {
        const int32_t high_base = out->baselines[pmt], low_base = sk_baseline(adc->low[pmt]);
        int32_t charge = 0, highest = 0;
        for (t = 0; t < SK_BINS; t++) {
            const int32_t signal = sk_signal(adc, pmt, t, high_base, low_base);
            trace[t] += signal;
            charge += signal;
            if (signal > highest) highest = signal;
        }
        out->charges[pmt] = charge;
        if (highest > 96) alive++;
        else
            for (t = 0; t < SK_BINS; t++) trace[t] -= sk_signal(adc, pmt, t, high_base, low_base);
    }
    for (t = 0; alive < SK_PMTS && t < SK_BINS; t++)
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
    static const int16_t spike_levels[5] = {240, 480, 1080, 1560, 2400};
    static const int16_t fresh_levels[4] = {240, 480, 1200, 2400};
    uint32_t charge = 0, peak = 1, so_far = 0, tenth;
    int32_t times[5], last = 0, glow = 0;
    int t, i, passed = 0;
    for (t = start; t < stop; t++) {
        charge += (uint32_t)light[t];
        if ((uint32_t)light[t] > peak) peak = (uint32_t)light[t];
    }
    tenth = charge / 10u;
    for (t = start; t < stop; t++) {
        const uint32_t own = (uint32_t)light[t];
        const int32_t fresh = light[t] - (last * 174 >> 8), spike = fresh - glow;
        for (; passed < 5 && so_far + own > tenth * (uint32_t)(2 * passed + 1); passed++) {
            const uint32_t rest = tenth * (uint32_t)(2 * passed + 1) - so_far;
            times[passed] = (t * 16 + (int32_t)(rest * 16u / own)) * 25;
        }
        so_far += own;
        last = light[t];
        glow += sk_clamp(spike, INT32_MIN, 720) >> 2;
        if (spike <= 240 && fresh <= 240) continue;
        sk_add_excess(features + 8 + passed, spike, 720);
        for (i = 0; i < 5; i++) sk_add_excess(features + 14 + i, spike, spike_levels[i]);
        for (i = 0; i < 4; i++) sk_add_excess(features + 19 + i, fresh, fresh_levels[i]);
    }
    for (i = 8; i < SK_TRACE_FEATURES; i++) features[i] /= 30;
    features[0] = (int32_t)(charge / 30u);
    features[1] = stop - start;
    features[2] = times[2] - times[0];
    features[3] = times[4] - times[2];
    features[4] = (int32_t)((charge / peak << 8) + (charge % peak << 8) / peak);
    features[5] = (int32_t)((peak << 8) / SK_VEM_PEAK);
    features[6] = times[1] - times[0];
    features[7] = times[3] - times[2];
}

/* `trace` is scratch of SK_BINS words. */
SK_INLINE void sk_read_out(const sk_adc *adc, sk_readout *out, int32_t *trace)
{
    int t, first = -1, last = -1;
    for (t = 0; t < SK_PMTS; t++) out->baselines[t] = sk_baseline(adc->high[t]);
    out->triggers = sk_triggers(adc, out->baselines);
    sk_sum_trace(adc, out, trace);
    for (t = 0; t < SK_BINS; t++) {
        if (trace[t] < 0) trace[t] = 0;
        if (trace[t] <= SK_VEM_PEAK / 10) continue;
        if (first < 0) first = t;
        last = t;
    }
    for (t = 0; t < SK_TRACE_FEATURES; t++) out->features[t] = 0;
    if (first >= 0)
        sk_shape(trace, first < 2 ? 0 : first - 2, sk_clamp(last + 9, 0, SK_BINS), out->features);
}

#endif
