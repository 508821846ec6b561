/* What lies beneath a program's firmware_main: bare_metal.c, or hosted.c on a computer. */
#ifndef SYSTEM_H
#define SYSTEM_H

#include <stdint.h>

/* Code in this section is neither counted nor sized when a model is measured. */
#ifdef HOSTED
#define HARNESS
#else
#define HARNESS __attribute__((section(".harness")))
#endif

/* Which update runs. It outlasts a warm reset, and after a power cut holds anything. */
typedef struct {
    uint32_t image, slot, n_words, checksum, meaning;
} update_record;
extern update_record last_update;

void firmware_main(void);

uint32_t system_flash_bytes(void);
uint32_t system_ram_bytes(void); /* static data, without stack and spare RAM */

/* The deepest that the stack has been since boot, in bytes from its top. */
uint32_t system_stack_bytes(void);

/* How deep the caller's own frame reaches, in the same measure. */
uint32_t system_stack_now(void);

/* The RAM that nothing else uses. Sets its size in words. */
uint32_t *system_spare_ram(uint32_t *n_words);

#endif
