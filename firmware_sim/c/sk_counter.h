/* emulator.py reads this too, with cffi, which takes no preprocessor lines. */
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
    uint32_t unaligned_address; /* 0 until there is such an access */
    int cpsr; /* Unicorn's number for this register, on a core with IT blocks; otherwise 0 */
    int (*read_register)(void *engine, int number, uint32_t *value);
    int (*write_register)(void *engine, int number, uint32_t *value);
} counter;

void count_block(void *, uint64_t, uint32_t, counter *);
void check_access(void *, int, uint64_t, int, int64_t, counter *);
