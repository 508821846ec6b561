/* Flash from 0, RAM from 0x20000000. The build fills in the sizes, and checks the image against
 * them itself, so that it can say how many bytes are missing. */
ENTRY(reset)

SECTIONS {
    . = 0;
    flash_start = .;
    .harness : { KEEP(*(.vectors)) *(.harness .harness.*) }
    .text : { *(.text .text.*) }
    .rodata : { *(.rodata .rodata.* .srodata .srodata.* .sdata2 .sdata2.* .got2) }
    data_image = ALIGN(4);
    . = 0x20000000;
    /* First, so that each image finds and replaces what the one before it left there. */
    .noinit (NOLOAD) : { *(.noinit) }
    .data ALIGN(4) : AT(data_image) {
        data_start = .;
        *(.data .data.* .sdata .sdata.*)
        data_end = ALIGN(4);
    }
    flash_end = data_image + (data_end - data_start);
    .bss (NOLOAD) : ALIGN(4) {
        bss_start = .;
        *(.bss .bss.* .sbss .sbss.* COMMON)
        bss_end = ALIGN(4);
    }
    spare_start = ALIGN(4);
    stack_top = 0x20000000 + ${ram_bytes};
    stack_bottom = stack_top - ${stack_bytes};
    /DISCARD/ : { *(.ARM.exidx*) *(.ARM.extab*) *(.eh_frame*) }
}
