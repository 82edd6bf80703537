/* What Visual C++ and MinGW add to the C library. Each name becomes ours only if the
   hand-in calls it and does not define it: see visualC in native.go. */
#pragma GCC system_header
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#ifdef __cplusplus
extern "C" {
#endif
int tavoliere_scan(FILE *file, const char *text, const char *format, ...);
void tavoliere_sleep(long long ms);
void tavoliere_move(int row);
#ifdef __cplusplus
}
#endif

#define tavoliere_scanf_s(...) tavoliere_scan(stdin, 0, __VA_ARGS__)
#define tavoliere_fscanf_s(file, ...) tavoliere_scan(file, 0, __VA_ARGS__)
#define tavoliere_sscanf_s(text, ...) tavoliere_scan(0, text, __VA_ARGS__)
#define tavoliere_printf_s printf
#define tavoliere_fprintf_s fprintf
#define tavoliere_sprintf_s snprintf
#define tavoliere_strtok_s strtok_r
#define tavoliere_stricmp strcasecmp
#define tavoliere_strcmpi strcasecmp
#define tavoliere_strnicmp strncasecmp
#define tavoliere_countof(array) (sizeof(array) / sizeof *(array))
#define tavoliere_clrscr() tavoliere_move(-1)
#define tavoliere_gotoxy(column, row) tavoliere_move(row)
#define tavoliere_textcolor(colour) ((void)0)
#define tavoliere_delay tavoliere_sleep

static __inline__ int tavoliere_fopen_s(FILE **file, const char *name, const char *mode) { return !(*file = fopen(name, mode)); }
static __inline__ int tavoliere_strcpy_s(char *to, size_t room, const char *from) { return snprintf(to, room, "%s", from), 0; }
static __inline__ int tavoliere_strcat_s(char *to, size_t room, const char *from) { return strncat(to, from, room - strlen(to) - 1), 0; }

static __inline__ char *tavoliere_gets_s(char *to, size_t room) {
  size_t count = 0;
  int byte;
  while ((byte = getchar()) != '\n' && byte != EOF)
    if (count + 1 < room) to[count++] = byte;
  to[count] = 0;
  return byte == EOF && !count ? 0 : to;
}
static __inline__ char *tavoliere_gets(char *to) { return tavoliere_gets_s(to, (size_t)-1); }

static __inline__ char *tavoliere_change(char *text, int (*change)(int)) {
  char *at;
  for (at = text; *at; at++) *at = change((unsigned char)*at);
  return text;
}
static __inline__ char *tavoliere_strupr(char *text) { return tavoliere_change(text, toupper); }
static __inline__ char *tavoliere_strlwr(char *text) { return tavoliere_change(text, tolower); }

static __inline__ char *tavoliere_strrev(char *text) {
  char *first = text, *last = text + strlen(text);
  while (first < --last) {
    char kept = *first;
    *first++ = *last;
    *last = kept;
  }
  return text;
}

static __inline__ char *tavoliere_itoa(int number, char *to, int base) {
  unsigned rest = number < 0 && base == 10 ? -number : number;
  char *at = to;
  do *at++ = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (number < 0 && base == 10) *at++ = '-';
  *at = 0;
  return tavoliere_strrev(to);
}

#ifdef __cplusplus
template <size_t room> int tavoliere_strcpy_s(char (&to)[room], const char *from) { return tavoliere_strcpy_s(to, room, from); }
template <size_t room> int tavoliere_strcat_s(char (&to)[room], const char *from) { return tavoliere_strcat_s(to, room, from); }
template <size_t room> char *tavoliere_gets_s(char (&to)[room]) { return tavoliere_gets_s(to, room); }
#endif
#ifndef _WIN32
typedef int errno_t;
#endif
