/* Linked into each C, C++ and FORTRAN hand-in. Its output comes at once, its clock is
   ours, and it says when it wants a key. The signals are those of sandbox/signal.go. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

static int get_byte(void);
static void put_bytes(const char *bytes, int count);

static void send_signal(char letter) {
  char bytes[] = {0, 0x1e, '~', letter, 0};
  put_bytes(bytes, sizeof bytes);
}

/* The clock moves when it is read or slept on, so that no wait takes time. */
#define START_SECONDS 1700000000LL
static long long elapsed_ms;
static long long read_clock(void) { return __sync_add_and_fetch(&elapsed_ms, 10); }

static int is_main_thread(void);
static void doze(void);

/* A thread that sleeps in a loop must not spin. */
void tavoliere_sleep(long long ms) {
  __sync_add_and_fetch(&elapsed_ms, ms);
  if (!is_main_thread()) doze();
}

static int run_command(const char *command) {
  const char *line_ends[] = {"cls", "CLS", "Cls", "clear", "pause", "PAUSE", "Pause"};
  unsigned i;
  for (i = 0; command && i < sizeof line_ends / sizeof *line_ends; i++)
    if (strstr(command, line_ends[i])) {
      put_bytes("\n", 1);
      break;
    }
  return 0;
}

/* A move of the cursor becomes a gap or a new line, so that texts stay apart. */
void tavoliere_move(int row) {
  static int last;
  put_bytes(row == last ? " " : "\n", 1);
  last = row;
}

static int polls;

/* A key is typed as a line: its first character, or Enter if it has none. */
int tavoliere_key(void) {
  int key, rest;
  polls = 0;
  send_signal('K');
  for (rest = key = get_byte(); rest != '\n' && rest != EOF;) rest = get_byte();
  return key == '\n' ? '\r' : key;
}

/* No key is there at first, for a loop that throws keys away; then one is, for a loop that awaits it. */
int tavoliere_has_key(void) { return ++polls >= 20; }

/* Visual C++'s scanf_s takes a size after each text. */
int tavoliere_scan(FILE *file, const char *text, const char *format, ...) {
  void *to[12] = {0};
  int count = 0;
  const char *at = format;
  va_list list;
  va_start(list, format);
  while ((at = strchr(at, '%')) && count < 12) {
    int skipped = *++at == '*';
    at += strspn(at, "*0123456789hlLzjt");
    if (!*at) break;
    if (*at != '%' && !skipped) {
      to[count++] = va_arg(list, void *);
      if (strchr("cs[", *at)) (void)va_arg(list, unsigned);
    }
    at++;
  }
  va_end(list);
#define TARGETS to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11]
  return text ? sscanf(text, format, TARGETS) : fscanf(file, format, TARGETS);
}

static unsigned next_seed(void) {
  static unsigned seed = 1;
  return seed = seed * 1664525u + 1013904223u;
}

#ifdef _WIN32
#include "on_windows.h"
#else
#include "on_unix.h"
#endif

#ifdef __cplusplus
}
#endif
