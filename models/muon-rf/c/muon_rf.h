/* muon_rf: RandomForestRegressor(12 trees, 5,868 nodes)
 *
 * Written by stationkit. Integer-only and reentrant: no FPU, heap, libc or mutable global.
 *
 * Inputs. In fixed point, q stands for q * 2^-shift.
 *   x[0] log10_energy (log10 EeV): shift 22; any finite value, or NaN
 *   x[1] zenith (degrees): shift 17; any finite value, or NaN
 *   x[2] distance (m): shift 11; any finite value, or NaN
 *   x[3] total_signal (VEM): shift 16; any finite value, or NaN
 *   x[4] risetime (ns): shift 9; any finite value, or NaN
 *   x[5] area_over_peak (bins): shift 17; any finite value, or NaN
 * Outputs.
 *   y[0] prediction (VEM): shift 10
 * Status. 0: valid. k > 0: x[k - 1] is not accepted. -1: an output is beyond its format.
 * Unless it is 0, float outputs are NaN and fixed-point ones 0.
 */
#ifndef STATIONKIT_muon_rf_H
#define STATIONKIT_muon_rf_H

#include <stdint.h>

#define MUON_RF_N_INPUTS 6
#define MUON_RF_N_OUTPUTS 1
#define MUON_RF_INPUT_SHIFTS {22, 17, 11, 16, 9, 17}
#define MUON_RF_OUTPUT_SHIFTS {10}

#ifdef __cplusplus
extern "C" {
#endif

/* Each returns the status. */
int muon_rf_predict(const float *x, float *y);
int muon_rf_predict_fixed(const int32_t *x, int32_t *y);

/* Runs 10 golden rows, and returns how many differ. */
int muon_rf_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
