/* castor: StandardScaler > MLPClassifier(11-6-1, logistic)
 *
 * Written by stationkit. Integer-only and reentrant: no FPU, heap, libc or mutable global.
 *
 * Inputs. In fixed point, q stands for q * 2^-shift.
 *   x[0] ch1 (counts): shift 0; -4139.017 to 27025.03
 *   x[1] ch2 (counts): shift 0; -3696.01 to 12408.01
 *   x[2] ch3 (counts): shift 0; -2853.007 to 8571.01
 *   x[3] ch4 (counts): shift 0; -2155.005 to 5897.007
 *   x[4] ch5 (counts): shift 0; -1828.004 to 4382.005
 *   x[5] ch6 (counts): shift 0; -1716.003 to 3744.004
 *   x[6] ch7 (counts): shift 0; -1535.003 to 3187.004
 *   x[7] ch8 (counts): shift 0; -1261.002 to 2561.003
 *   x[8] ch9 (counts): shift 0; -1330.003 to 2672.003
 *   x[9] ch10 (counts): shift 0; -1133.002 to 2266.003
 *   x[10] ch11 (counts): shift 0; -985.0019 to 1961.002
 * Outputs.
 *   y[0] p_0: shift 29
 *   y[1] p_1: shift 29
 * Status. 0: valid. k > 0: x[k - 1] is not accepted. -1: an output is beyond its format.
 * Unless it is 0, float outputs are NaN and fixed-point ones 0.
 */
#ifndef STATIONKIT_castor_H
#define STATIONKIT_castor_H

#include <stdint.h>

#define CASTOR_N_INPUTS 11
#define CASTOR_N_OUTPUTS 2
#define CASTOR_INPUT_SHIFTS {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0}
#define CASTOR_OUTPUT_SHIFTS {29, 29}
#define CASTOR_THRESHOLD (87898)

#ifdef __cplusplus
extern "C" {
#endif

/* Each returns the status. */
int castor_predict(const float *x, float *y);
int castor_predict_fixed(const int32_t *x, int32_t *y);

/* Also gives the score before the link function, in steps of 1.52587891e-05.
 * It is high for class 1. */
int castor_predict_score(const float *x, float *y, int32_t *score);

/* Keeps class 1.
 * 1 to keep the event: its score is at least the threshold, or its status is not 0. */
int castor_trigger(const float *x);

/* Runs 10 golden rows, and returns how many differ. */
int castor_self_test(void);

#ifdef __cplusplus
}
#endif

#endif
