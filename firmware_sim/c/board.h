/* All that the station needs of a board. A port is one file that defines these. */
#ifndef BOARD_H
#define BOARD_H

#include <stdint.h>

/* The rate of board_cycles, in hertz. */
extern const uint32_t board_clock_hz;

/* How many bytes may arrive, without loss, while the station is busy. The host keeps no more
 * than this in flight, but always one frame, of up to 272 bytes. */
extern const uint32_t board_receive_bytes;

/* Sets up clocks, the serial line and the cycle counter. */
void board_start(void);

/* Waits for input. Points `bytes` at it, valid until the next call, and returns how much. */
uint32_t board_read(const uint8_t **bytes);

void board_write(const uint8_t *bytes, uint32_t count);

/* Counters that run up and wrap at 2^32. A board that cannot count instructions returns 0. */
uint32_t board_cycles(void);
uint32_t board_instructions(void);

#endif
