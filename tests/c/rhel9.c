/* Landlock as RHEL 9 has it, to preload: it claims version 6, and rejects that version's scope for signals. */
#define _GNU_SOURCE

#include <dlfcn.h>
#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/syscall.h>

enum { ASKS_FOR_VERSION = 1, SCOPE_SIGNAL = 2 };

long syscall(long number, long a, long b, long c, long d, long e, long f)
{
    static long (*real)(long, ...);
    real = real ? real : (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    if (number == SYS_landlock_create_ruleset && (int)c == ASKS_FOR_VERSION) {
        fputs("claimed 6\n", stderr);
        return 6;
    }
    if (number == SYS_landlock_create_ruleset && b >= 24 && ((uint64_t *)a)[2] & SCOPE_SIGNAL) {
        errno = EINVAL;
        return -1;
    }
    return real(number, a, b, c, d, e, f);
}
