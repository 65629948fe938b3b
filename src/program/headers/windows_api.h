/* Stands in for <windows.h>, which programs include for its types, to time themselves, to pause, and to colour their
   output. The clocks are real, and the console's functions do nothing. */
#pragma once
#pragma GCC system_header
#include <time.h>

#define TRUE 1
#define FALSE 0
#define VOID void
#define CONST const
#define WINAPI
#define MAX_PATH 260
#define MAXDWORD 0xffffffff
#define TEXT(text) text
#define ZeroMemory(start, bytes) memset(start, 0, bytes)
#define CopyMemory memcpy

/* A `long` is wider here, but these must suit `%ld` and `%lu`. */
typedef long LONG;
typedef unsigned long DWORD, ULONG;
typedef char CHAR;
typedef unsigned char BYTE, UCHAR, BOOLEAN, boolean;
typedef short SHORT;
typedef unsigned short WORD, USHORT;
typedef int BOOL, INT, INT32;
typedef unsigned UINT, UINT32;
typedef long long LONGLONG, LONG64, INT64;
typedef unsigned long long ULONGLONG, ULONG64, UINT64, DWORD64, DWORDLONG;
typedef size_t SIZE_T;
typedef float FLOAT;
typedef double DOUBLE;
typedef void *HANDLE, *LPVOID;
typedef const char *LPCSTR;

typedef union {
    struct { unsigned LowPart; int HighPart; };
    long long QuadPart;
} LARGE_INTEGER;

static __inline__ int QueryPerformanceFrequency(LARGE_INTEGER *per_second) { return !!(per_second->QuadPart = 10000000); }

static __inline__ int QueryPerformanceCounter(LARGE_INTEGER *count)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    count->QuadPart = now.tv_sec * 10000000LL + now.tv_nsec / 100;
    return 1;
}

static __inline__ unsigned long long GetTickCount64(void)
{
    LARGE_INTEGER count;
    QueryPerformanceCounter(&count);
    return count.QuadPart / 10000;
}

static __inline__ unsigned long GetTickCount(void) { return (unsigned)GetTickCount64(); }
static __inline__ unsigned long timeGetTime(void) { return GetTickCount(); }
static __inline__ void Sleep(unsigned long milliseconds) {}

typedef struct { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;

static __inline__ void GetSystemTime(SYSTEMTIME *now)
{
    time_t seconds = time(NULL);
    struct tm *parts = gmtime(&seconds);
    now->wYear = parts->tm_year + 1900, now->wMonth = parts->tm_mon + 1, now->wDay = parts->tm_mday;
    now->wDayOfWeek = parts->tm_wday, now->wHour = parts->tm_hour, now->wMinute = parts->tm_min;
    now->wSecond = parts->tm_sec, now->wMilliseconds = GetTickCount() % 1000;
}

static __inline__ void GetLocalTime(SYSTEMTIME *now) { GetSystemTime(now); }

typedef struct { short X, Y; } COORD;
typedef struct { short Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;

typedef struct {
    COORD dwSize, dwCursorPosition;
    WORD wAttributes;
    SMALL_RECT srWindow;
    COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define MB_OK 0
#define CP_UTF8 65001
#define STD_INPUT_HANDLE (-10)
#define STD_OUTPUT_HANDLE (-11)
#define INVALID_HANDLE_VALUE ((void *)-1)
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8
#define BACKGROUND_BLUE 16
#define BACKGROUND_GREEN 32
#define BACKGROUND_RED 64
#define BACKGROUND_INTENSITY 128

static __inline__ void *GetStdHandle(int which) { return NULL; }
static __inline__ int GetConsoleMode(void *console, unsigned long *mode) { return !(*mode = 0); }
static __inline__ int SetConsoleMode(void *console, unsigned long mode) { return 1; }
static __inline__ int SetConsoleCP(unsigned page) { return 1; }
static __inline__ int SetConsoleOutputCP(unsigned page) { return 1; }
static __inline__ int SetConsoleTitle(const void *title) { return 1; }
static __inline__ int SetConsoleTitleA(const char *title) { return 1; }
static __inline__ int SetConsoleTextAttribute(void *console, unsigned colour) { return 1; }
static __inline__ int SetConsoleCursorInfo(void *console, const CONSOLE_CURSOR_INFO *cursor) { return 1; }
static __inline__ int SetConsoleCursorPosition(void *console, COORD place) { return 1; }

static __inline__ int GetConsoleCursorInfo(void *console, CONSOLE_CURSOR_INFO *cursor)
{
    return !!ZeroMemory(cursor, sizeof *cursor);
}

static __inline__ int GetConsoleScreenBufferInfo(void *console, CONSOLE_SCREEN_BUFFER_INFO *screen)
{
    return !!ZeroMemory(screen, sizeof *screen);
}

static __inline__ int MessageBox(void *window, const void *text, const void *title, unsigned buttons) { return 1; }
#define MessageBoxA MessageBox
static __inline__ int Beep(unsigned long pitch, unsigned long milliseconds) { return 1; }
