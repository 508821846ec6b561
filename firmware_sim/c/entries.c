/* A test bench for every entry of a bundle's C, called through the bundle's own header.
 *
 * It answers a row, given as floats and then in fixed point, with one record of words.
 */
#include "board.h"
#include "system.h"

#define JOINED(name, suffix) name##suffix
#define NAMED(name, suffix) JOINED(name, suffix)
#define ENTRY(suffix) NAMED(BUNDLE_NAME, suffix)
#define MACRO(suffix) NAMED(MODEL_MACROS, suffix)

typedef struct {
    float floats[MODEL_COLUMNS];
    int32_t fixed[MODEL_COLUMNS];
} row;

HARNESS static void send(int32_t word) { board_write((const uint8_t *)&word, sizeof word); }

/* What the header says, and the self-test's verdict. It stands before the first record. */
HARNESS static void describe(void)
{
    static const int8_t input_shifts[] = MACRO(_INPUT_SHIFTS);
    static const int8_t output_shifts[] = MACRO(_OUTPUT_SHIFTS);
    uint32_t i;
    send(ENTRY(_self_test)());
    send(MACRO(_N_INPUTS));
    send(MACRO(_N_OUTPUTS));
#if MODEL_TRIGGERS
    send(MACRO(_THRESHOLD));
#else
    send(0);
#endif
    send((int32_t)sizeof input_shifts);
    for (i = 0; i < sizeof input_shifts; i++) send(input_shifts[i]);
    for (i = 0; i < MODEL_OUTPUTS; i++) send(i < sizeof output_shifts ? output_shifts[i] : INT8_MIN);
}

HARNESS __attribute__((noinline)) static void answer(const row *x)
{
    /* Static, so that an entry which writes nothing gives the last row's outputs every time. */
    static float floats[MODEL_OUTPUTS];
    static int32_t fixed[MODEL_OUTPUTS];
    send(ENTRY(_predict)(x->floats, floats));
    board_write((const uint8_t *)floats, sizeof floats);
    send(ENTRY(_predict_fixed)(x->fixed, fixed));
    board_write((const uint8_t *)fixed, sizeof fixed);
#if MODEL_TRIGGERS
    send(ENTRY(_trigger)(x->floats));
#else
    send(1);
#endif
}

HARNESS void firmware_main(void)
{
    static row x;
    uint32_t filled = 0;
    int described = 0;
    board_start();
    for (;;) {
        const uint8_t *bytes;
        uint32_t count = board_read(&bytes);
        while (count--) {
            ((volatile uint8_t *)&x)[filled++] = *bytes++;
            if (filled < sizeof x) continue;
            if (!described) describe();
            answer(&x);
            described = 1;
            filled = 0;
        }
    }
}
