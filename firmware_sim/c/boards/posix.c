/* A computer as the board: the link is standard input and output, and a cycle is a nanosecond. */
#define _POSIX_C_SOURCE 200809L
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "../board.h"

const uint32_t board_clock_hz = 1000000000u;
const uint32_t board_receive_bytes = 1024; /* the least that a pseudo-terminal holds */

void board_start(void) {}

uint32_t board_read(const uint8_t **bytes)
{
    static uint8_t buffer[4096];
    const ssize_t count = read(STDIN_FILENO, buffer, sizeof buffer);
    if (count <= 0) exit(0);
    *bytes = buffer;
    return (uint32_t)count;
}

void board_write(const uint8_t *bytes, uint32_t count)
{
    while (count) {
        const ssize_t written = write(STDOUT_FILENO, bytes, count);
        if (written <= 0) exit(0);
        bytes += written;
        count -= (uint32_t)written;
    }
}

uint32_t board_cycles(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint32_t)now.tv_sec * 1000000000u + (uint32_t)now.tv_nsec;
}

uint32_t board_instructions(void) { return 0; }
