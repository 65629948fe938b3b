/* What <stdio.h> and <stdlib.h> bring in on macOS, and not here. It must suit every dialect of C and C++. */
#pragma once
#pragma GCC system_header
#include <signal.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <time.h>

/* What `#ifdef __APPLE__` finds: see respell.rs. */
#define __NQ__APPLE__ 1
#define __NQ__MACH__ 1

#undef linux
#undef unix

#define __unused __attribute__((unused))
#define fpurge(file) 0
#define CLOCK_UPTIME_RAW CLOCK_MONOTONIC

static __inline__ uint64_t clock_gettime_nsec_np(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return now.tv_sec * 1000000000ULL + now.tv_nsec;
}

/* The C library here has these only if it is new, so ours go by other names. */
static __inline__ uint32_t __nq_arc4random(void)
{
    static FILE *source;
    uint32_t number = 0;
    source = source ? source : fopen("/dev/urandom", "rb");
    return source && fread(&number, sizeof number, 1, source) ? number : 0;
}

static __inline__ uint32_t __nq_arc4random_uniform(uint32_t limit) { return limit ? __nq_arc4random() % limit : 0; }

static __inline__ size_t __nq_strlcpy(char *to, const char *from, size_t size) { return snprintf(to, size, "%s", from); }

static __inline__ size_t __nq_strlcat(char *to, const char *from, size_t size)
{
    size_t length = strlen(to);
    return length + __nq_strlcpy(to + length, from, size - length);
}

#define arc4random() __nq_arc4random()
#define arc4random_uniform(limit) __nq_arc4random_uniform(limit)
#define srandomdev() srandom(__nq_arc4random())
#define sranddev() srand(__nq_arc4random())
#define strlcpy __nq_strlcpy
#define strlcat __nq_strlcat
