/* Written by `make generate` from sk_trace_constants.h.jinja. Do not edit. */
/* The constants of traces.py, for sk_traces.h. */
#define SK_N_GAINS 2
#define SK_N_PMTS 3
#define SK_N_BINS 768
#define SK_BIN_NS 25
#define SK_ADC_TOP 1023
#define SK_GAIN_RATIO 32
#define SK_PEAK_COUNTS 50
#define SK_BASELINE_BINS 128
#define SK_VEM_PEAK 2400
#define SK_VEM_CHARGE 7680
#define SK_CHARGE_STEP 30
#define SK_T1_LEVEL 1400
#define SK_T2_LEVEL 2560
#define SK_TOT_LEVEL 160
#define SK_TOT_BINS 13
#define SK_TOT_WINDOW 120
#define SK_ALIVE_LEVEL 96
#define SK_SIGNAL_LEVEL 240
#define SK_LEAD_BINS 2
#define SK_TAIL_BINS 8
#define SK_DECAY 174
#define SK_SPIKE 720
#define SK_N_GEOMETRY 4
#define SK_N_FEATURES 23
#define SK_PERCENTILES {10, 30, 50, 70, 90}
#define SK_SPIKE_LEVELS {240, 480, 1080, 1560, 2400}
#define SK_FRESH_LEVELS {240, 480, 1200, 2400}
#define SK_FEATURE_SHIFTS {8, 0, 4, 4, 8, 8, 4, 4, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8}
#define SK_SHOWER 6
enum { SK_T1 = 1, SK_T2 = 2, SK_TOT = 4 };
