/* A test bench: runs the built-in model on rows of raw floats, and reports what each one cost.
 *
 * It answers a row with words in the machine's byte order: with probes, the instruction count and
 * the values after each step; then status, score, instructions, cycles, stack, and the outputs.
 */
#include "board.h"
#include "built_in.h"
#include "system.h"

#ifdef HOSTED
#define REPEATS 16 /* one call is shorter than a reading of the clock */
#else
#define REPEATS 1
#endif

#define SEND(object) board_write((const uint8_t *)&(object), sizeof(object))

HARNESS void bench_probe(const void *values, uint32_t value_bytes, uint32_t count)
{
    const uint32_t instructions = board_instructions();
    uint32_t i;
    SEND(instructions);
    for (i = 0; i < count; i++) {
        const int32_t value =
            value_bytes == 2 ? ((const int16_t *)values)[i] : ((const int32_t *)values)[i];
        SEND(value);
    }
}

HARNESS __attribute__((noinline)) static void answer(const float *x)
{
    struct {
        int32_t status, score;
        uint32_t instructions, cycles, stack_bytes;
        float outputs[MODEL_OUTPUTS];
    } record;
    const uint32_t instructions = board_instructions(), cycles = board_cycles();
    int repeat;
    for (repeat = 0; repeat < (WITH_PROBES ? 1 : REPEATS); repeat++) {
        record.status = RUN_BUILT_IN(x, record.outputs, &record.score);
    }
    record.cycles = (board_cycles() - cycles) / REPEATS;
    record.instructions = board_instructions() - instructions;
    record.stack_bytes = 0;
    /* The word after the row asks for the depth of the stack, which takes long to find. */
    if (((const uint8_t *)x)[4 * MODEL_COLUMNS])
        record.stack_bytes = system_stack_bytes() - system_stack_now();
    SEND(record);
}

HARNESS void firmware_main(void)
{
    union {
        float x[MODEL_COLUMNS + 1];
        uint8_t bytes[4 * (MODEL_COLUMNS + 1)];
    } row;
    uint32_t filled = 0;
    board_start();
    for (;;) {
        const uint8_t *bytes;
        uint32_t count = board_read(&bytes);
        while (count--) {
            ((volatile uint8_t *)row.bytes)[filled++] = *bytes++;
            if (filled < sizeof row) continue;
            answer(row.x);
            filled = 0;
        }
    }
}
