/* Runs firmware_main as a process, on a stack of its own whose depth can be read. */
#include <pthread.h>
#include <string.h>

#include "system.h"

#define PAINT 0xA5
#define STACK_BYTES (8 << 20)
#define SPARE_WORDS (8 << 20)

static unsigned char stack[STACK_BYTES] __attribute__((aligned(16384)));
static unsigned char *stack_top;
static uint32_t spare[SPARE_WORDS];
update_record last_update;

static void *run(void *unused)
{
    stack_top = __builtin_frame_address(0);
    firmware_main();
    return unused;
}

int main(void)
{
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack, PAINT, sizeof stack);
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, sizeof stack);
    return pthread_create(&thread, &attributes, run, NULL) || pthread_join(thread, NULL);
}

#ifdef __linux__
extern char __executable_start[], etext[], edata[], end[];
uint32_t system_flash_bytes(void) { return (uint32_t)(etext - __executable_start); }
uint32_t system_ram_bytes(void)
{
    return (uint32_t)((size_t)(end - edata) - sizeof stack - sizeof spare);
}
#else
uint32_t system_flash_bytes(void) { return 0; }
uint32_t system_ram_bytes(void) { return 0; }
#endif

__attribute__((no_sanitize("address"))) uint32_t system_stack_bytes(void)
{
    const unsigned char *byte = stack;
    while (*byte == PAINT) byte++;
    return (uint32_t)(stack_top - byte);
}

__attribute__((noinline)) uint32_t system_stack_now(void)
{
    return (uint32_t)(stack_top - (unsigned char *)__builtin_frame_address(0));
}

uint32_t *system_spare_ram(uint32_t *n_words)
{
    *n_words = SPARE_WORDS;
    return spare;
}
