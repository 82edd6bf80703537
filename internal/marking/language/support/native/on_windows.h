/* The program is linked statically, so all that it asks of the system passes through its
   own table of imports, or through the C library's. Those tables are pointed at us. */
#include <signal.h>
#include <time.h>
#include <windows.h>

static BOOL(WINAPI *real_read)(HANDLE, LPVOID, DWORD, LPDWORD, LPOVERLAPPED);
static VOID(WINAPI *real_sleep)(DWORD);
static HANDLE keyboard, screen;
static DWORD main_thread;

static int get_byte(void) {
  unsigned char byte;
  DWORD count;
  return real_read(keyboard, &byte, 1, &count, NULL) && count == 1 ? byte : EOF;
}

static void put_bytes(const char *bytes, int count) {
  DWORD written;
  WriteFile(screen, bytes, count, &written, NULL);
}

static int is_main_thread(void) { return GetCurrentThreadId() == main_thread; }
static void doze(void) { real_sleep(2); }

/* Like a console, it gives no more than a line at a time. */
static BOOL WINAPI our_read(HANDLE file, LPVOID to, DWORD room, LPDWORD count, LPOVERLAPPED later) {
  static int within_line;
  int byte = 0;
  if (file != keyboard) return real_read(file, to, room, count, later);
  if (!within_line) send_signal('L');
  for (*count = 0; *count < room && byte != '\n' && (byte = get_byte()) != EOF;) ((char *)to)[(*count)++] = byte;
  within_line = byte != '\n';
  return TRUE;
}

static VOID WINAPI our_sleep(DWORD ms) { ms ? tavoliere_sleep(ms) : real_sleep(0); }
static void our_c_sleep(unsigned long ms) { tavoliere_sleep(ms); }
static BOOL WINAPI our_beep(DWORD pitch, DWORD ms) { return TRUE; }
static BOOL WINAPI our_move(HANDLE console, COORD to) { return tavoliere_move(to.Y), TRUE; }
static DWORD WINAPI our_ticks(void) { return read_clock(); }
static ULONGLONG WINAPI our_long_ticks(void) { return read_clock(); }
static long our_clock(void) { return read_clock(); }
static int our_random(unsigned *to) { return *to = next_seed(), 0; }

static BOOL WINAPI our_screen(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *to) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
  return *to = usual, TRUE;
}

static long long our_time64(long long *to) {
  long long now = START_SECONDS + read_clock() / 1000;
  return to ? *to = now : now;
}

static long our_time32(long *to) {
  long now = our_time64(NULL);
  return to ? *to = now : now;
}

static VOID WINAPI our_file_time(FILETIME *to) {
  const long long seconds_before_1970 = 11644473600LL;
  long long now = ((seconds_before_1970 + START_SECONDS) * 1000 + read_clock()) * 10000;
  memcpy(to, &now, sizeof now);
}

static BOOL WINAPI our_counter(LARGE_INTEGER *to) {
  QueryPerformanceFrequency(to);
  to->QuadPart = to->QuadPart / 1000 * read_clock();
  return TRUE;
}

/* These are in the thread library, which the linker wraps. */
struct span { time_t tv_sec; long tv_nsec; };
int __wrap_nanosleep(const struct span *span, struct span *left) {
  return tavoliere_sleep(span->tv_sec * 1000LL + span->tv_nsec / 1000000), 0;
}
int __wrap_clock_gettime(int which, struct span *to) {
  long long now = read_clock();
  to->tv_sec = START_SECONDS + now / 1000;
  to->tv_nsec = now % 1000 * 1000000;
  return 0;
}

static const struct { const char *name; void *ours; } stand_ins[] = {
  {"ReadFile", (void *)our_read}, /* the only one for the C library */
  {"Sleep", (void *)our_sleep}, {"Beep", (void *)our_beep}, {"system", (void *)run_command},
  {"_sleep", (void *)our_c_sleep}, {"SetConsoleCursorPosition", (void *)our_move}, {"GetConsoleScreenBufferInfo", (void *)our_screen},
  {"_getch", (void *)tavoliere_key}, {"_getche", (void *)tavoliere_key}, {"_kbhit", (void *)tavoliere_has_key},
  {"getch", (void *)tavoliere_key}, {"getche", (void *)tavoliere_key}, {"kbhit", (void *)tavoliere_has_key},
  {"clock", (void *)our_clock}, {"GetTickCount", (void *)our_ticks}, {"GetTickCount64", (void *)our_long_ticks},
  {"time", sizeof(void *) == 8 ? (void *)our_time64 : (void *)our_time32}, {"_time64", (void *)our_time64}, {"_time32", (void *)our_time32},
  {"GetSystemTimeAsFileTime", (void *)our_file_time}, {"QueryPerformanceCounter", (void *)our_counter}, {"rand_s", (void *)our_random},
};

static void redirect(HMODULE module, unsigned count) {
  char *base = (char *)module;
  IMAGE_NT_HEADERS *headers;
  IMAGE_IMPORT_DESCRIPTOR *library;
  if (!module) return;
  headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  library = (IMAGE_IMPORT_DESCRIPTOR *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress);
  for (; library->Name; library++) {
    IMAGE_THUNK_DATA *named = (IMAGE_THUNK_DATA *)(base + library->OriginalFirstThunk);
    void **slot = (void **)(base + library->FirstThunk);
    for (; library->OriginalFirstThunk && named->u1.AddressOfData; named++, slot++) {
      unsigned i;
      DWORD before;
      for (i = 0; i < count && !IMAGE_SNAP_BY_ORDINAL(named->u1.Ordinal); i++)
        if (!strcmp((char *)((IMAGE_IMPORT_BY_NAME *)(base + named->u1.AddressOfData))->Name, stand_ins[i].name) &&
            VirtualProtect(slot, sizeof *slot, PAGE_READWRITE, &before)) {
          *slot = stand_ins[i].ours;
          VirtualProtect(slot, sizeof *slot, before, &before);
        }
    }
  }
}

static void crash(int cause) {
  send_signal('C');
  TerminateProcess(GetCurrentProcess(), cause);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) { return crash(exception->ExceptionRecord->ExceptionCode), 0; }

/* This one leaves too little stack to look for a handler. */
static LONG WINAPI on_overflow(EXCEPTION_POINTERS *exception) {
  return exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW ? on_exception(exception) : EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void prepare(void) {
  ULONG spare = 64 << 10;
  BOOL(WINAPI *keep_stack)(PULONG) = (BOOL(WINAPI *)(PULONG))GetProcAddress(GetModuleHandleA("kernel32.dll"), "SetThreadStackGuarantee");
  real_read = ReadFile;
  real_sleep = Sleep;
  keyboard = GetStdHandle(STD_INPUT_HANDLE);
  screen = GetStdHandle(STD_OUTPUT_HANDLE);
  main_thread = GetCurrentThreadId();
  setvbuf(stdout, NULL, _IONBF, 0);
  setvbuf(stderr, NULL, _IONBF, 0);
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  SetUnhandledExceptionFilter(on_exception);
  AddVectoredExceptionHandler(1, on_overflow);
  if (keep_stack) keep_stack(&spare);
  signal(SIGABRT, crash);
  redirect(GetModuleHandleA("msvcrt.dll"), 1);
  redirect(GetModuleHandleA("ucrtbase.dll"), 1);
  redirect(GetModuleHandleA(NULL), sizeof stand_ins / sizeof *stand_ins);
}
