"""A model's name in C."""

import re

# A model's header must not hide one of these from a user's build, even where a file's name has no
# letter case. C++'s own headers have no suffix, but include those of C.
_STANDARD_C = """
    assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal
    stdalign stdarg stdatomic stdbit stdbool stdckdint stdcountof stddef stdfix stdint stdio stdlib
    stdnoreturn string tgmath threads time uchar wchar wctype
"""
_POSIX = """
    aio cpio devctl dirent dlfcn endian fcntl fmtmsg fnmatch ftw glob grp iconv langinfo libgen
    libintl monetary mqueue ndbm netdb nl_types poll pthread pwd regex sched search semaphore spawn
    strings stropts syslog tar termios ulimit unistd utime utmpx wordexp
"""
_GLIBC_AND_NEWLIB = """
    aliases alloca ar argp argz byteswap crypt elf envlock envz err error execinfo fastmath
    features fpregdef fpu_control fstab fts gconv getopt gshadow ieee754 ieeefp ifaddrs lastlog link
    malloc mcheck memory mntent newlib nss obstack paths picolibc printf proc_service pty re_comp
    reent regdef regexp resolv sgidefs sgtty shadow stab stdio_ext syscall sysexits termio thread_db
    ttyent ucontext unctrl utmp values wait
"""
_COMPILERS = """
    arm_acle arm_bf16 arm_cde arm_cmse arm_fp16 arm_mve arm_neon cpuid cxxabi gcov mm_malloc omp
    syslimits unwind varargs
"""
_ARDUINO = """
    arduino binary client hardwareserial ipaddress new pins_arduino print printable server stream
    udp wcharacter wstring
"""
_STATION = "board built_in frames models probe system"
_PREDEFINED_MACROS = "i386 linux unix"  # the station's build would put a 1 in the name's place
TAKEN_NAMES = {
    name
    for group in (
        _STANDARD_C, _POSIX, _GLIBC_AND_NEWLIB, _COMPILERS, _ARDUINO, _STATION, _PREDEFINED_MACROS
    )
    for name in group.split()
}  # fmt: skip


def identifier(name: str) -> str:
    """The name as a C identifier that clashes with nothing in the runtime or the system."""
    plain = re.sub(r"[^A-Za-z0-9]+", "_", name).strip("_")[:48] or "model"
    clashes = (
        plain[0].isdigit() or re.match("sk(_|$)", plain.lower()) or plain.lower() in TAKEN_NAMES
    )
    return f"model_{plain}" if clashes else plain
