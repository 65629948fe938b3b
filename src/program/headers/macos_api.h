/* Stands in for the headers that only macOS has: <libc.h>, <mach/mach_time.h>, <MacTypes.h> and their kin. */
#pragma once
#pragma GCC system_header
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <sys/time.h>
#include <unistd.h>

typedef unsigned char Boolean;
typedef int SInt32;
typedef unsigned UInt32;
typedef long long SInt64;
typedef unsigned long long UInt64;

#define KERN_SUCCESS 0
#define NSEC_PER_SEC 1000000000ULL
#define NSEC_PER_MSEC 1000000ULL

typedef struct mach_timebase_info { uint32_t numer, denom; } mach_timebase_info_data_t;

static __inline__ uint64_t mach_absolute_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC); }

static __inline__ int mach_timebase_info(mach_timebase_info_data_t *base)
{
    base->numer = base->denom = 1;
    return KERN_SUCCESS;
}
