/* Calls the shipped CASTOR trigger. Build it with CMake, or with:
 *   cc -I BUNDLE/c main.c BUNDLE/c/castor.c
 */
#include <stdio.h>

#include "castor.h"

static const int32_t octants[2][CASTOR_N_INPUTS] = {
    {10700, 3700, 2300, 1300, 700, 370, 185, 90, 40, 19, 8},     /* ordinary */
    {10500, 3800, 2400, 1450, 880, 550, 380, 280, 230, 205, 190}, /* deep light: a strangelet */
};

int main(void)
{
    static const int shifts[] = CASTOR_OUTPUT_SHIFTS;
    if (castor_self_test() != 0) return 1;
    for (int i = 0; i < 2; i++) {
        float x[CASTOR_N_INPUTS];
        int32_t y[CASTOR_N_OUTPUTS];
        /* ADC counts go in as they are, and probabilities come out in fixed point. */
        if (castor_predict_fixed(octants[i], y) != 0) return 1;
        for (int channel = 0; channel < CASTOR_N_INPUTS; channel++) x[channel] = (float)octants[i][channel];
        printf("octant %d: %ld%% strangelet, %s\n", i, 100L * y[1] >> shifts[1],
               castor_trigger(x) ? "kept" : "dropped");
    }
    return 0;
}
