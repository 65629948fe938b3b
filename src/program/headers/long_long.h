/* On Windows and macOS an int64_t is a long long. The program's is renamed to these: see respell.rs. */
#pragma once
#pragma GCC system_header
#include <inttypes.h>

typedef long long __NQint64_t;
typedef unsigned long long __NQuint64_t;
#ifdef __cplusplus
namespace std {
using ::__NQint64_t;
using ::__NQuint64_t;
}
#endif

#undef PRId64
#undef PRIi64
#undef PRIu64
#undef PRIx64
#undef SCNd64
#undef SCNu64
#define PRId64 "lld"
#define PRIi64 "lli"
#define PRIu64 "llu"
#define PRIx64 "llx"
#define SCNd64 "lld"
#define SCNu64 "llu"
