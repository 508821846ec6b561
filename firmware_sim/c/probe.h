/* Included before a bundle's C, to report the integers after each step to bench.c. */
#include <stdint.h>

void bench_probe(const void *values, uint32_t value_bytes, uint32_t count);
#define SK_PROBE(values, count) bench_probe(values, sizeof *(values), count)
