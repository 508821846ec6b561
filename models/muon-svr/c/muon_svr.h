/* muon_svr: StandardScaler > SVR(rbf, 3765 vectors)
 *
 * Written by stationkit. Integer-only and reentrant: no FPU, heap, libc or mutable global.
 *
 * Inputs. In fixed point, q stands for q * 2^-shift.
 *   x[0] log10_energy (log10 EeV): shift 22; -0.9999678 to 3.499985
 *   x[1] zenith (degrees): shift 17; -44.41947 to 89.70791
 *   x[2] distance (m): shift 11; -3141.641 to 7831.475
 *   x[3] total_signal (VEM): shift 16; -90.00018 to 195.0002
 *   x[4] risetime (ns): shift 9; -9676.581 to 19470.34
 *   x[5] area_over_peak (bins): shift 17; -48.5001 to 106.7618
 * Outputs.
 *   y[0] prediction (VEM): shift 17
 * Status. 0: valid. k > 0: x[k - 1] is not accepted. -1: an output is beyond its format.
 * Unless it is 0, float outputs are NaN and fixed-point ones 0.
 */
#ifndef STATIONKIT_muon_svr_H
#define STATIONKIT_muon_svr_H

#include <stdint.h>

#define MUON_SVR_N_INPUTS 6
#define MUON_SVR_N_OUTPUTS 1
#define MUON_SVR_INPUT_SHIFTS {22, 17, 11, 16, 9, 17}
#define MUON_SVR_OUTPUT_SHIFTS {17}

#ifdef __cplusplus
extern "C" {
#endif

/* Each returns the status. */
int muon_svr_predict(const float *x, float *y);
int muon_svr_predict_fixed(const int32_t *x, int32_t *y);

/* Runs 10 golden rows, and returns how many differ. */
int muon_svr_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
