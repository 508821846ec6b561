/* Arm's MPS2 board with a Cortex-M4, as QEMU emulates it: UART 0 and timer 0. */
#include "board.h"

typedef struct {
    uint32_t data, state, control, interrupts, divider;
} uart;

typedef struct {
    uint32_t control, value, reload;
} timer;

#define UART ((volatile uart *)0x40004000)
#define TIMER ((volatile timer *)0x40000000)
enum { TX_FULL = 1, RX_FULL = 2, TX_ENABLE = 1, RX_ENABLE = 2 };

const uint32_t board_clock_hz = 25000000u;
/* QEMU holds bytes back until the UART is read. Real hardware needs an interrupt and a ring. */
const uint32_t board_receive_bytes = 1024;

void board_start(void)
{
    UART->divider = 25000000u / 115200u;
    UART->control = TX_ENABLE | RX_ENABLE;
    TIMER->reload = UINT32_MAX;
    TIMER->control = 1;
}

uint32_t board_read(const uint8_t **bytes)
{
    static uint8_t byte;
    while (!(UART->state & RX_FULL)) {
    }
    byte = (uint8_t)UART->data;
    *bytes = &byte;
    return 1;
}

void board_write(const uint8_t *bytes, uint32_t count)
{
    while (count--) {
        while (UART->state & TX_FULL) {
        }
        UART->data = *bytes++;
    }
}

uint32_t board_cycles(void) { return ~TIMER->value; /* it counts down */ }
uint32_t board_instructions(void) { return 0; }
