/* Runs on the host: Unicorn calls count_block for each basic block, too often for Python. */
#include <stdint.h>

typedef struct {
    uint16_t bytes, instructions;
    uint32_t cycles;
} block_cost;

typedef struct {
    block_cost *blocks; /* by half the address; `bytes` is 0 until the block is first seen */
    uint32_t first, end; /* the addresses that count */
    uint32_t branch_cycles, big_endian;
    uint32_t *mailbox; /* the firmware reads its counters here */
    void (*describe)(uint32_t address, uint32_t bytes);
    int (*stop)(void *engine);
    int64_t blocks_left;
    uint32_t instructions, cycles, expected;
} counter;

void count_block(void *engine, uint64_t address, uint32_t bytes, counter *c)
{
    if (--c->blocks_left < 0) c->stop(engine);
    if (address < c->first || address >= c->end) return;
    const block_cost *block = c->blocks + address / 2;
    if (block->bytes != bytes) c->describe((uint32_t)address, bytes);
    c->instructions += block->instructions;
    c->cycles += block->cycles + (address != c->expected ? c->branch_cycles : 0);
    c->expected = (uint32_t)address + bytes;
    c->mailbox[0] = c->big_endian ? __builtin_bswap32(c->instructions) : c->instructions;
    c->mailbox[1] = c->big_endian ? __builtin_bswap32(c->cycles) : c->cycles;
}
