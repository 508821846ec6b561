/* Frames on the serial line: COBS-encoded, closed by a CRC-32, and ended by a zero byte. */
#ifndef FRAMES_H
#define FRAMES_H

#include <stdint.h>

#include "board.h"
#include "sk_model.h"

#define LONGEST_REQUEST 268 /* decoded, with its CRC */

typedef struct {
    uint32_t length; /* beyond LONGEST_REQUEST, the frame is lost already */
    uint32_t to_copy; /* bytes left in this COBS block */
    uint32_t zero_follows;
    uint8_t bytes[LONGEST_REQUEST];
} frame_reader;

static inline uint32_t get_word(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint8_t *put_word(uint8_t *bytes, uint32_t word)
{
    int i;
    for (i = 0; i < 4; i++) *bytes++ = (uint8_t)(word >> 8 * i);
    return bytes;
}

static inline uint32_t crc_of(const uint8_t *bytes, uint32_t count)
{
    uint32_t crc = 0;
    for (; count >= 4; count -= 4, bytes += 4) crc = sk_crc(crc, get_word(bytes), 4);
    for (; count; count--) crc = sk_crc(crc, *bytes++, 1);
    return crc;
}

/* Takes bytes from `*next` up to `end`, or up to the end of a good frame. Returns that frame's
 * length without its CRC, or else 0. Whatever came before, a zero byte starts a new frame. */
static inline uint32_t read_frame(frame_reader *reader, const uint8_t **next, const uint8_t *end)
{
    uint32_t length = reader->length, to_copy = reader->to_copy,
             zero_follows = reader->zero_follows;
    uint32_t found = 0;
    const uint8_t *at = *next;
    while (!found && at < end) {
        uint8_t byte = *at++;
        if (!byte) {
            const int whole = !to_copy && length > 4 && length <= LONGEST_REQUEST;
            if (whole && crc_of(reader->bytes, length - 4) == get_word(reader->bytes + length - 4))
                found = length - 4;
            length = to_copy = zero_follows = 0;
            continue;
        }
        if (to_copy) {
            to_copy--;
        } else {
            const uint32_t stands_for_zero = zero_follows;
            to_copy = byte - 1u;
            zero_follows = byte != 0xFF;
            if (!stands_for_zero) continue;
            byte = 0;
        }
        if (length < LONGEST_REQUEST) reader->bytes[length] = byte;
        if (length <= LONGEST_REQUEST) length++;
    }
    *next = at;
    reader->length = length;
    reader->to_copy = to_copy;
    reader->zero_follows = zero_follows;
    return found;
}

/* Sends the bytes from `start` to `end` as a frame. It is encoded in place, so there must be room
 * for one byte before them and five after, and they are spoilt. */
static inline void write_frame(uint8_t *start, uint8_t *end)
{
    uint8_t *code = start - 1, *unsent = code, *at;
    end = put_word(end, crc_of(start, (uint32_t)(end - start)));
    *end = 0;
    for (at = start; at <= end; at++) {
        if (at - code == 0xFF) { /* a full block: its last byte, once sent, holds the next code */
            *code = 0xFF;
            board_write(unsent, (uint32_t)(at - unsent));
            unsent = code = at - 1;
        }
        if (!*at) {
            *code = (uint8_t)(at - code);
            code = at;
        }
    }
    board_write(unsent, (uint32_t)(end + 1 - unsent));
}

#endif
