/* Stands in for <windows.h> and <conio.h>, which programs include to pause or to colour their output. */
#ifndef __NQ_WINDOWS
#define __NQ_WINDOWS
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef void *HANDLE;
#define getch() getchar()
#define _getch() getchar()
#define clrscr() ((void)0)
#define Sleep(milliseconds) ((void)0)
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#endif
