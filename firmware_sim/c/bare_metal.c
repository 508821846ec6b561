/* From reset to firmware_main, on each processor. link.ld defines the symbols. */
#include "system.h"

#define PAINT 0xA5A5A5A5u

extern uint32_t flash_start[], flash_end[], data_image[], data_start[], data_end[];
extern uint32_t bss_start[], bss_end[], spare_start[], stack_bottom[], stack_top[];

__attribute__((section(".noinit"))) update_record last_update;

void reset(void);

HARNESS __attribute__((used, noreturn)) void boot(void)
{
    volatile uint32_t *word, *const in_use = stack_top - system_stack_now() / 4;
    for (word = data_start; word < data_end; word++) *word = data_image[word - data_start];
    for (word = bss_start; word < bss_end; word++) *word = 0;
    for (word = stack_bottom; word < in_use; word++) *word = PAINT;
    for (;;) firmware_main();
}

#if defined(__ARM_ARCH_PROFILE) && __ARM_ARCH_PROFILE == 'M'
HARNESS static void fault(void)
{
    for (;;) {
    }
}

/* The core loads its stack pointer from this table. */
__attribute__((section(".vectors"), used)) static void (*const vectors[])(void) = {
    (void (*)(void))stack_top, reset, fault, fault, fault, fault, fault,
};
#endif

/* reset sets the stack pointer. system_stack_now is in assembly so that it has no frame. */
__asm__(".section .harness, \"ax\"\n"
        ".globl reset, system_stack_now\n"
#if defined(__arm__)
        ".syntax unified\n.thumb\n"
        ".thumb_func\nreset:\n"
        "    ldr r0, =stack_top\n    mov sp, r0\n    bl boot\n"
        ".thumb_func\nsystem_stack_now:\n"
        "    ldr r0, =stack_top\n    mov r1, sp\n    subs r0, r0, r1\n    bx lr\n"
        ".ltorg\n"
#elif defined(__riscv)
        "reset:\n"
        "    la sp, stack_top\n    call boot\n"
        "system_stack_now:\n"
        "    la a0, stack_top\n    sub a0, a0, sp\n    ret\n"
#elif defined(__powerpc__)
        "reset:\n"
        "    lis 1, (stack_top - 16)@ha\n    addi 1, 1, (stack_top - 16)@l\n    bl boot\n"
        "system_stack_now:\n"
        "    lis 3, stack_top@ha\n    addi 3, 3, stack_top@l\n    subf 3, 1, 3\n    blr\n"
#else
#error "no start-up code for this processor"
#endif
        ".text\n");

HARNESS static uint32_t bytes_between(const uint32_t *start, const uint32_t *end)
{
    return (uint32_t)((uintptr_t)end - (uintptr_t)start);
}

HARNESS uint32_t system_flash_bytes(void) { return bytes_between(flash_start, flash_end); }

HARNESS uint32_t system_ram_bytes(void)
{
    return bytes_between(data_start, bss_end) + sizeof last_update;
}

HARNESS uint32_t system_stack_bytes(void)
{
    const uint32_t *word = stack_bottom;
    while (*word == PAINT) word++;
    return bytes_between(word, stack_top);
}

HARNESS uint32_t *system_spare_ram(uint32_t *n_words)
{
    *n_words = bytes_between(spare_start, stack_bottom) / 4;
    return spare_start;
}
