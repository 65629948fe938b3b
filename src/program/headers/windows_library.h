/* What the standard headers of Visual Studio and MinGW add to C, and their <conio.h> and <tchar.h>. It must suit every
   dialect of C and C++. A program may define any of these functions and types itself: see own_names.rs. */
#pragma once
#pragma GCC system_header
#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What `#ifdef _WIN32` and its kin find: see respell.rs. */
#define __NQ_WIN32 1
#define __NQ_WIN64 1
#define __NQWIN32 1
#define __NQ__WIN32 1
#define __NQ__WIN32__ 1
#define __NQ_MSC_VER 1930
#define __NQ__MINGW32__ 1
#define __NQ__MINGW64__ 1

#undef linux
#undef unix

#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define _I64_MAX LLONG_MAX
#define _I64_MIN LLONG_MIN
#define _UI64_MAX ULLONG_MAX
#define __cdecl
#define __stdcall
#define __fastcall
#define __declspec(what)
#define __forceinline __inline__
#define _inline __inline__
#define _countof(array) (sizeof(array) / sizeof((array)[0]))
#define __min(a, b) ((a) < (b) ? (a) : (b))
#define __max(a, b) ((a) > (b) ? (a) : (b))
#define _alloca __builtin_alloca
#define _abs64 llabs
#define _atoi64 atoll
#define _strdup strdup
#define _stricmp strcasecmp
#define stricmp strcasecmp
#define _fileno fileno
#define _flushall() fflush(NULL)
#define CLK_TCK CLOCKS_PER_SEC
#define _snprintf snprintf
#define _CrtSetDbgFlag(flags) 0
#define _CrtDumpMemoryLeaks() 0

typedef int errno_t;
typedef size_t rsize_t;

/* <tchar.h>, with narrow characters. */
typedef char TCHAR, _TCHAR;
#define _T(text) text
#define _tmain main
#define _tprintf printf
#define _tscanf scanf
#define _ttoi atoi

/* <conio.h>. A key is a character of standard input. */
#ifdef __cplusplus
extern "C"
#endif
int __nq_key_is_pressed(void);
static __inline__ int _getch(void) { return getchar(); }
static __inline__ int getch(void) { return getchar(); }
static __inline__ int _getche(void) { return getchar(); }
static __inline__ int getche(void) { return getchar(); }
static __inline__ int _kbhit(void) { return __nq_key_is_pressed(); }
static __inline__ int kbhit(void) { return __nq_key_is_pressed(); }
static __inline__ void clrscr(void) {}
static __inline__ void _sleep(unsigned long milliseconds) {}
#define _putch putchar
#define _cprintf printf

/* <io.h> and <fcntl.h>. There is only one mode here. */
enum { _O_TEXT = 0x4000, _O_BINARY = 0x8000, _O_WTEXT = 0x10000, _O_U16TEXT = 0x20000, _O_U8TEXT = 0x40000 };
static __inline__ int _setmode(int file, int mode) { return _O_TEXT; }

static __inline__ char *__nq_map_letters(char *text, int (*map)(int))
{
    for (char *at = text; *at; at++)
        *at = map((unsigned char)*at);
    return text;
}

static __inline__ char *strupr(char *text) { return __nq_map_letters(text, toupper); }
static __inline__ char *strlwr(char *text) { return __nq_map_letters(text, tolower); }
#define _strupr strupr
#define _strlwr strlwr

/* The "secure" functions. */
#define printf_s printf
#define fprintf_s fprintf
#define vprintf_s vprintf
#define strtok_s strtok_r
#define strnlen_s strnlen
#define _TRUNCATE ((size_t)-1)

/* Each %c, %s and %[ has the size of its buffer after the pointer, which the standard's functions do not take. */
enum { __NQ_MOST_FIELDS = 12 };
static __inline__ void __nq_pointers(const char *format, va_list arguments, void **pointers)
{
    int count = 0;
    while (count < __NQ_MOST_FIELDS && (format = strchr(format, '%')) && *++format) {
        int is_stored = *format != '%' && *format != '*';
        format += strspn(format, "*0123456789hlLjzt");
        if (is_stored)
            pointers[count++] = va_arg(arguments, void *);
        if (is_stored && *format && strchr("cs[", *format))
            (void)va_arg(arguments, unsigned);
        format += *format != '\0';
    }
}

#define __NQ_SCAN(function, source) \
    void *p[__NQ_MOST_FIELDS] = {0}; \
    va_list arguments; \
    va_start(arguments, format); \
    __nq_pointers(format, arguments, p); \
    va_end(arguments); \
    return function(source, format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11])

static __inline__ int scanf_s(const char *format, ...) { __NQ_SCAN(fscanf, stdin); }
static __inline__ int fscanf_s(FILE *file, const char *format, ...) { __NQ_SCAN(fscanf, file); }
static __inline__ int sscanf_s(const char *text, const char *format, ...) { __NQ_SCAN(sscanf, text); }

static __inline__ char *gets_s(char *line, size_t size)
{
    if (!fgets(line, size, stdin))
        return NULL;
    line[strcspn(line, "\n")] = '\0';
    return line;
}

static __inline__ int sprintf_s(char *text, size_t size, const char *format, ...)
{
    int length;
    va_list arguments;
    va_start(arguments, format);
    length = vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return length;
}

#define _snprintf_s(text, size, count, ...) snprintf(text, size, __VA_ARGS__)

static __inline__ int strncpy_s(char *to, size_t size, const char *from, size_t count)
{
    return snprintf(to, size, "%.*s", (int)strnlen(from, count), from) < 0;
}

static __inline__ int strcpy_s(char *to, size_t size, const char *from) { return strncpy_s(to, size, from, size); }

static __inline__ int strncat_s(char *to, size_t size, const char *from, size_t count)
{
    return strncpy_s(to + strlen(to), size - strlen(to), from, count);
}

static __inline__ int strcat_s(char *to, size_t size, const char *from) { return strncat_s(to, size, from, size); }
static __inline__ int memcpy_s(void *to, size_t size, const void *from, size_t count) { return !memcpy(to, from, count); }
static __inline__ int memmove_s(void *to, size_t size, const void *from, size_t count) { return !memmove(to, from, count); }
static __inline__ int fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }

static __inline__ int freopen_s(FILE **file, const char *name, const char *mode, FILE *old)
{
    return !(*file = freopen(name, mode, old));
}

#define localtime_s(parts, time) (!localtime_r(time, parts))
#define ctime_s(text, size, time) (!ctime_r(time, text))

/* It cannot be seeded. */
static __inline__ int rand_s(unsigned *number)
{
    static FILE *source;
    source = source ? source : fopen("/dev/urandom", "rb");
    return !source || fread(number, sizeof *number, 1, source) != 1;
}

static __inline__ char *itoa(int value, char *text, int base)
{
    sprintf(text, base == 16 ? "%x" : base == 8 ? "%o" : "%d", value);
    return text;
}

static __inline__ char *_itoa(int value, char *text, int base) { return itoa(value, text, base); }
static __inline__ int _itoa_s(int value, char *text, size_t size, int base) { return !itoa(value, text, base); }

/* In C++ they can take the size from an array. */
#ifdef __cplusplus
template <size_t __n> int strcpy_s(char (&to)[__n], const char *from) { return strcpy_s(to, __n, from); }
template <size_t __n> int strcat_s(char (&to)[__n], const char *from) { return strcat_s(to, __n, from); }
template <size_t __n> char *gets_s(char (&line)[__n]) { return gets_s(line, __n); }
template <size_t __n> int _itoa_s(int value, char (&text)[__n], int base) { return !itoa(value, text, base); }

template <size_t __n, class... Values> int sprintf_s(char (&text)[__n], const char *format, Values... values)
{
    return snprintf(text, __n, format, values...);
}
#endif
