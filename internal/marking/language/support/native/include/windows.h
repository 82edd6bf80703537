/* A stand-in for the calls that dress up a console, for systems that lack it. */
#pragma once
#pragma GCC system_header
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
extern "C" {
#endif
void tavoliere_sleep(long long ms);
void tavoliere_move(int row);
#ifdef __cplusplus
}
#endif

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT;
typedef short SHORT;
typedef long LONG;
typedef char CHAR, TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef unsigned char BYTE, boolean;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD, *LPDWORD;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define TEXT(text) text
#define MAX_PATH 260
#define CP_UTF8 65001
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define STD_INPUT_HANDLE ((DWORD)-10)
#define STD_OUTPUT_HANDLE ((DWORD)-11)
#define STD_ERROR_HANDLE ((DWORD)-12)
#define FOREGROUND_BLUE 0x01
#define FOREGROUND_GREEN 0x02
#define FOREGROUND_RED 0x04
#define FOREGROUND_INTENSITY 0x08
#define BACKGROUND_BLUE 0x10
#define BACKGROUND_GREEN 0x20
#define BACKGROUND_RED 0x40
#define BACKGROUND_INTENSITY 0x80
#define ENABLE_PROCESSED_OUTPUT 1
#ifndef ENABLE_VIRTUAL_TERMINAL_PROCESSING
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 0x0004
#endif
#define SW_MAXIMIZE 3
#define SW_SHOWMAXIMIZED 3

static __inline__ void Sleep(DWORD ms) { tavoliere_sleep(ms); }
static __inline__ DWORD GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }
static __inline__ HANDLE GetStdHandle(DWORD which) { return (HANDLE)1; }
static __inline__ HWND GetConsoleWindow(void) { return (HWND)1; }
static __inline__ BOOL SetConsoleCursorPosition(HANDLE console, COORD to) { return tavoliere_move(to.Y), 1; }
static __inline__ BOOL GetConsoleMode(HANDLE console, DWORD *mode) { return *mode = 3, 1; }
static __inline__ BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *to) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
  return *to = usual, 1;
}

#define TAVOLIERE_IDLE(name, first) static __inline__ BOOL name(first argument, ...) { return 1; }
TAVOLIERE_IDLE(Beep, DWORD)
TAVOLIERE_IDLE(MessageBeep, UINT)
TAVOLIERE_IDLE(ShowWindow, HWND)
TAVOLIERE_IDLE(SetConsoleCP, UINT)
TAVOLIERE_IDLE(SetConsoleOutputCP, UINT)
TAVOLIERE_IDLE(SetConsoleTitle, const void *)
TAVOLIERE_IDLE(SetConsoleTitleA, const void *)
TAVOLIERE_IDLE(SetConsoleTitleW, const void *)
TAVOLIERE_IDLE(SetConsoleMode, HANDLE)
TAVOLIERE_IDLE(SetConsoleTextAttribute, HANDLE)
TAVOLIERE_IDLE(GetConsoleCursorInfo, HANDLE)
TAVOLIERE_IDLE(SetConsoleCursorInfo, HANDLE)
TAVOLIERE_IDLE(SetConsoleWindowInfo, HANDLE)
TAVOLIERE_IDLE(SetConsoleScreenBufferSize, HANDLE)
TAVOLIERE_IDLE(FillConsoleOutputCharacter, HANDLE)
TAVOLIERE_IDLE(FillConsoleOutputCharacterA, HANDLE)
TAVOLIERE_IDLE(FillConsoleOutputAttribute, HANDLE)
TAVOLIERE_IDLE(FlushConsoleInputBuffer, HANDLE)
