"""host.py FOLDER MAIN WORDS ARGUMENT...: runs a hand-in. The signals are those of sandbox/signal.go.

WORDS names the slow modules that it mentions, which alone are loaded and adapted."""
import builtins
import io
import os
import sys
import time
import _thread
from importlib.machinery import PathFinder

folder, main, words = sys.argv[1:4]
Module = type(sys)
real_open, real_sleep, main_thread = io.open, time.sleep, _thread.get_ident()
keyboard = real_open(0, "rb", closefd=False)
clock = 1700000000.0
polls = 0


def signal(letter):
    os.write(1, b"\0\x1e~" + letter + b"\0")


class Keyboard(io.RawIOBase):
    """Like a console, it gives no more than a line at a time."""

    line = b""

    def readable(self):
        return True

    def readinto(self, buffer):
        if not self.line:
            signal(b"L")
            self.line = keyboard.readline()
        part, self.line = self.line[:len(buffer)], self.line[len(buffer):]
        buffer[:len(part)] = part
        return len(part)


def key():
    """A key is typed as a line: its first character, or Enter if it has none."""
    global polls
    polls = 0
    signal(b"K")
    return keyboard.readline().decode().rstrip("\r\n")[:1] or "\r"


def has_key():
    """None is there at first, for a loop that throws keys away; then one is, for a loop that awaits it."""
    global polls
    polls += 1
    return polls >= 20


def now():
    """The clock moves when it is read or slept on, so that no wait takes time."""
    global clock
    clock += 0.01
    return clock


def sleep(seconds):
    global clock
    clock += seconds
    if _thread.get_ident() != main_thread:  # a thread that sleeps in a loop must not spin
        real_sleep(0.002)


def command(line, *_, **__):
    if any(word in str(line).lower() for word in ("cls", "clear", "pause")):
        print()
    return 0


def lenient_open(file, mode="r", buffering=-1, encoding=None, errors=None, *rest, **named):
    """With no encoding named, a file from the student's Windows must read here too."""
    if "b" not in mode and encoding in (None, "locale"):
        encoding, errors = "utf-8", errors or "surrogateescape"
    return real_open(file, mode, buffering, encoding, errors, *rest, **named)


def idle(*_, **__):
    pass


class Colours:
    def __getattr__(self, name):
        return ""


def stand_in(name, **members):
    module = sys.modules[name] = Module(name)
    vars(module).update(members)


def run(path, module):
    """A file that is looked for beside the source is then looked for where the program runs."""
    name = os.path.relpath(path, folder)
    module.__file__ = os.path.join(os.getcwd(), os.path.basename(path))
    with real_open(path, encoding="utf-8") as file:
        exec(compile(file.read(), name, "exec"), vars(module))


class OwnModules:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and spec.origin.startswith(folder):
            spec.loader = OwnModules
        return spec

    create_module = staticmethod(idle)

    @staticmethod
    def exec_module(module):
        run(module.__spec__.origin, module)


def crashed(kind, error, trace):
    signal(b"M" if issubclass(kind, MemoryError) else b"C")
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


if "subprocess" in words:
    import subprocess
    subprocess.call = subprocess.check_call = command
    subprocess.run = lambda line, *_, **__: subprocess.CompletedProcess(line, command(line), "", "")
if "random" in words:
    import random
    seed = random.seed
    random.seed = lambda a=None, *rest: seed(now() if a is None else a, *rest)
    seed(1)
if "threading" in words:
    import threading
    threading.excepthook = lambda failure: failure.exc_type is SystemExit or crashed(*failure[:3])

stand_in("getpass", getpass=lambda prompt="Password: ", stream=None: input(prompt), getuser=lambda: "studente")
stand_in("winsound", Beep=idle, MessageBeep=idle, PlaySound=idle, __getattr__=lambda name: getattr(idle, name) if name[0] == "_" else 0)
stand_in("colorama", init=idle, deinit=idle, just_fix_windows_console=idle, Fore=Colours(), Back=Colours(), Style=Colours())
keys = dict(getwch=key, getwche=key, getch=lambda: key().encode(), getche=lambda: key().encode(), kbhit=has_key)
if os.name == "nt":
    import msvcrt
    vars(msvcrt).update(keys)
elif "msvcrt" in words:
    import subprocess  # it takes a system that has msvcrt for Windows
    stand_in("msvcrt", **keys)

time.sleep, os.system = sleep, command
time.time = time.monotonic = time.perf_counter = time.process_time = now
time.time_ns = time.monotonic_ns = time.perf_counter_ns = lambda: int(now() * 1e9)
os.get_terminal_size = lambda *_: os.terminal_size((80, 25))
builtins.open = io.open = lenient_open
sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8")
sys.excepthook = crashed
sys.meta_path.insert(sys.meta_path.index(PathFinder), OwnModules)
path = os.path.join(folder, main)
sys.path[:1] = [os.path.dirname(path), folder]
sys.argv[:4] = [os.path.basename(main)]
host, sys.modules["__main__"] = sys.modules["__main__"], Module("__main__")
run(path, sys.modules["__main__"])
