/* A function of the program's hides the library's, also from other libraries. These are
   weak, so that a student's own wins, and named by label, so that no header objects. */
#include <poll.h>
#include <pthread.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <stdio_ext.h>
/* A student may well have a function called read. */
ssize_t __read(int, void *, size_t), __write(int, const void *, size_t);
#define read __read
#define write __write
#endif

#define QUOTED(text) #text
#define LABEL(prefix, name) QUOTED(prefix) #name
#define STAND_IN(type, name, parameters) \
  __attribute__((weak)) type our_##name parameters __asm__(LABEL(__USER_LABEL_PREFIX__, name)); \
  type our_##name parameters

static int get_byte(void) {
  unsigned char byte;
  return read(0, &byte, 1) == 1 ? byte : EOF;
}

static void put_bytes(const char *bytes, int count) {
  fflush(stdout);
  if (write(1, bytes, count) < 0) return;
}

static __thread int is_main;
static int is_main_thread(void) { return is_main; }
static void doze(void) { poll(0, 0, 2); }

__attribute__((constructor(101))) static void prepare(void) {
  is_main = 1;
  setvbuf(stdout, NULL, _IONBF, 0);
}

STAND_IN(int, system, (const char *command)) { return run_command(command); }
STAND_IN(int, getch, (void)) { return tavoliere_key(); }
STAND_IN(int, _getch, (void)) { return tavoliere_key(); }
STAND_IN(int, getche, (void)) { return tavoliere_key(); }
STAND_IN(int, _getche, (void)) { return tavoliere_key(); }
STAND_IN(int, kbhit, (void)) { return tavoliere_has_key(); }
STAND_IN(int, _kbhit, (void)) { return tavoliere_has_key(); }
STAND_IN(unsigned, sleep, (unsigned seconds)) { return tavoliere_sleep(seconds * 1000LL), 0; }
STAND_IN(int, usleep, (unsigned micros)) { return tavoliere_sleep(micros / 1000), 0; }
STAND_IN(int, nanosleep, (const struct timespec *span, struct timespec *left)) {
  return tavoliere_sleep(span->tv_sec * 1000LL + span->tv_nsec / 1000000), 0;
}
STAND_IN(clock_t, clock, (void)) { return read_clock() * (CLOCKS_PER_SEC / 1000); }
STAND_IN(time_t, time, (time_t *to)) {
  time_t now = START_SECONDS + read_clock() / 1000;
  return to ? *to = now : now;
}
STAND_IN(int, clock_gettime, (int which, struct timespec *to)) {
  long long now = read_clock();
  to->tv_sec = START_SECONDS + now / 1000;
  to->tv_nsec = now % 1000 * 1000000;
  return 0;
}
STAND_IN(int, gettimeofday, (struct timeval *to, void *zone)) {
  long long now = read_clock();
  to->tv_sec = START_SECONDS + now / 1000;
  to->tv_usec = now % 1000 * 1000;
  return 0;
}
/* std::random_device */
STAND_IN(unsigned, _ZNSt13random_device9_M_getvalEv, (void *self)) { return next_seed(); }

#ifdef __GLIBC__
/* On Windows, flushing the keyboard drops the rest of the line. */
STAND_IN(int, fflush, (FILE *file)) {
  if (file != stdin) return fflush_unlocked(file);
  __fpurge(file);
  return 0;
}

/* There, too, it does no harm to close a file twice, or one that never opened. A failed reopening closes, and frees nothing. */
STAND_IN(int, fclose, (FILE *file)) {
  if (!file || fileno(file) < 0) return EOF;
  return freopen("", "r", file) ? EOF : 0;
}
#endif
