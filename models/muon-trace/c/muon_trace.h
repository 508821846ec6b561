/* muon_trace: StandardScaler > MLPRegressor(23-32-16-1, relu) > inverse target transform
 *
 * Written by stationkit. Integer-only and reentrant: no FPU, heap, libc or mutable global.
 *
 * Inputs. In fixed point, q stands for q * 2^-shift.
 *   x[0] total_signal (VEM): shift 16; -90.00018 to 195.0002
 *   x[1] trace_length (bins): shift 0; -478.0009 to 1028.001
 *   x[2] risetime (ns): shift 9; -9676.581 to 19470.34
 *   x[3] falltime (ns): shift 9; -11084.4 to 22478.15
 *   x[4] area_over_peak (bins): shift 17; -48.5001 to 106.7618
 *   x[5] peak (VEM peak): shift 18; -28.20709 to 58.30085
 *   x[6] early_time (ns): shift 11; -3417.194 to 6881.258
 *   x[7] late_time (ns): shift 9; -10710.96 to 21515.65
 *   x[8] spikes_0_to_10 (VEM): shift 20; -6.808607 to 13.6172
 *   x[9] spikes_10_to_30 (VEM): shift 19; -11.33987 to 22.67971
 *   x[10] spikes_30_to_50 (VEM): shift 20; -7.042982 to 14.08595
 *   x[11] spikes_50_to_70 (VEM): shift 20; -5.46876 to 10.93751
 *   x[12] spikes_70_to_90 (VEM): shift 20; -4.96876 to 9.937511
 *   x[13] spikes_90_to_100 (VEM): shift 21; -2.519536 to 5.039069
 *   x[14] spikes_over_10 (VEM): shift 18; -25.64067 to 52.72272
 *   x[15] spikes_over_20 (VEM): shift 18; -25.50005 to 51.57428
 *   x[16] spikes_over_45 (VEM): shift 18; -24.36333 to 48.72662
 *   x[17] spikes_over_65 (VEM): shift 18; -23.34379 to 46.68756
 *   x[18] spikes_over_100 (VEM): shift 18; -21.87504 to 43.75005
 *   x[19] fresh_over_10 (VEM): shift 18; -29.5899 to 60.98445
 *   x[20] fresh_over_20 (VEM): shift 18; -29.32428 to 59.50398
 *   x[21] fresh_over_50 (VEM): shift 18; -27.53521 to 55.07038
 *   x[22] fresh_over_100 (VEM): shift 18; -24.39067 to 48.78131
 * Outputs.
 *   y[0] prediction (VEM): shift 12
 * Status. 0: valid. k > 0: x[k - 1] is not accepted. -1: an output is beyond its format.
 * Unless it is 0, float outputs are NaN and fixed-point ones 0.
 */
#ifndef STATIONKIT_muon_trace_H
#define STATIONKIT_muon_trace_H

#include <stdint.h>

#define MUON_TRACE_N_INPUTS 23
#define MUON_TRACE_N_OUTPUTS 1
#define MUON_TRACE_INPUT_SHIFTS {16, 0, 9, 9, 17, 18, 11, 9, 20, 19, 20, 20, 20, 21, 18, 18, 18, 18, 18, 18, 18, 18, 18}
#define MUON_TRACE_OUTPUT_SHIFTS {12}

#ifdef __cplusplus
extern "C" {
#endif

/* Each returns the status. */
int muon_trace_predict(const float *x, float *y);
int muon_trace_predict_fixed(const int32_t *x, int32_t *y);

/* Runs 10 golden rows, and returns how many differ. */
int muon_trace_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
