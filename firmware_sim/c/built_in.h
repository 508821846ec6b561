/* The bundle that is compiled in. The build defines BUNDLE_NAME, its name, and the MODEL_* facts. */
#ifndef BUILT_IN_H
#define BUILT_IN_H

#include <stdint.h>

#define JOINED(name, suffix) name##suffix
#define ENTRY(name, suffix) JOINED(name, suffix)

int ENTRY(BUNDLE_NAME, _predict)(const float *x, float *y);
int ENTRY(BUNDLE_NAME, _predict_score)(const float *x, float *y, int32_t *score);
int ENTRY(BUNDLE_NAME, _self_test)(void);

#if MODEL_HAS_SCORE
#define RUN_BUILT_IN(x, y, score) ENTRY(BUNDLE_NAME, _predict_score)(x, y, score)
#else
#define RUN_BUILT_IN(x, y, score) (*(score) = 0, ENTRY(BUNDLE_NAME, _predict)(x, y))
#endif

#endif
