/* The limits that go with Windows's generator. An `int` there can start at LONG_MAX. */
#pragma once
#pragma GCC system_header
#include <limits.h>
#include <stdlib.h>

#undef RAND_MAX
#undef LONG_MAX
#undef LONG_MIN
#undef ULONG_MAX
#define RAND_MAX 32767
#define LONG_MAX 2147483647L
#define LONG_MIN (-LONG_MAX - 1)
#define ULONG_MAX 4294967295UL
