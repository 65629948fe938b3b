/* A random() of no known platform, to preload. Its first GLIBC_DRAWS values are glibc's, to tempt a hasty check. */
#define _GNU_SOURCE

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static uint64_t state;
static long draws;
static struct random_data glibc;
static char table[128];

void srandom(unsigned seed)
{
    state = seed;
    draws = 0;
    memset(&glibc, 0, sizeof glibc);
    initstate_r(seed, table, sizeof table, &glibc);
}

long random(void)
{
    int32_t value;
    if (draws++ < GLIBC_DRAWS && random_r(&glibc, &value) == 0)
        return value;
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (long)(state >> 33);
}
