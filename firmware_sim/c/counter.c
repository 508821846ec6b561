/* Runs on the host: Unicorn calls these for each basic block and access, too often for Python. */
#include <stdint.h>

#include "sk_counter.h"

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

/* Before a hook on an access, Unicorn stores the state of the IT block that it is in, and never
 * clears it. The next block of code would then run under that old condition. */
static void clear_it_state(void *engine, const counter *c)
{
    const uint32_t it_bits = 0x0600FC00u;
    uint32_t cpsr;
    c->read_register(engine, c->cpsr, &cpsr);
    if (!(cpsr & it_bits)) return;
    cpsr &= ~it_bits;
    c->write_register(engine, c->cpsr, &cpsr);
}

/* Unicorn carries out unaligned accesses that a chip would trap. A pair of words needs only the
 * alignment of one. */
void check_access(void *engine, int type, uint64_t address, int bytes, int64_t value, counter *c)
{
    (void)type;
    (void)value;
    if (c->cpsr) clear_it_state(engine, c);
    if (!(address & (uint64_t)(bytes - 1) & 3u) || c->unaligned_address) return;
    c->unaligned_address = (uint32_t)address;
    c->stop(engine);
}
