/* A stand-in, for systems that lack it. */
#pragma once
#pragma GCC system_header
#include <stdio.h>
#ifdef __cplusplus
extern "C" {
#endif
int getch(void), _getch(void), getche(void), _getche(void), kbhit(void), _kbhit(void);
#ifdef __cplusplus
}
#endif
#define putch putchar
#define _putch putchar
#define cprintf printf
#define _cprintf printf
