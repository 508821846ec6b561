/* The emulator's board: a mailbox in memory that the host fills and empties, as DMA would. */
#include "../board.h"
#include "../system.h"

#define BUFFER_BYTES 65536u

typedef struct {
    uint32_t instructions, cycles, n_in, n_out;
    uint8_t in[BUFFER_BYTES], out[BUFFER_BYTES];
} mailbox;

#define MAILBOX ((volatile mailbox *)0x40000000)

const uint32_t board_clock_hz = CLOCK_HZ;
const uint32_t board_receive_bytes = BUFFER_BYTES / 2;

/* The emulator stops at the first label, and starts again at the second. */
HARNESS __attribute__((noinline)) static void yield(void)
{
    __asm__ volatile(".globl board_pause, board_resume\nboard_pause: nop\nboard_resume: nop" ::
                         : "memory");
}

HARNESS void board_start(void) {}

HARNESS uint32_t board_read(const uint8_t **bytes)
{
    uint32_t count;
    while (!(count = MAILBOX->n_in)) yield();
    MAILBOX->n_in = 0;
    *bytes = (const uint8_t *)MAILBOX->in;
    return count;
}

HARNESS void board_write(const uint8_t *bytes, uint32_t count)
{
    while (count) {
        uint32_t at = MAILBOX->n_out;
        for (; count && at < BUFFER_BYTES; count--) MAILBOX->out[at++] = *bytes++;
        MAILBOX->n_out = at;
        if (at == BUFFER_BYTES) yield();
    }
}

HARNESS uint32_t board_cycles(void) { return MAILBOX->cycles; }
HARNESS uint32_t board_instructions(void) { return MAILBOX->instructions; }
