"""Maze Workbench starts every Python program through this file.

It gives the program its clock and its chance from the number in MAZE_SEED, so that a run repeats
exactly and sleeping takes no time. With MAZE_TRACE=1 it also says where a run crashed or spent its time.
"""
import sys

MODULES_AT_START = set(sys.modules)

import builtins
import datetime
import io
import os
import random
import time

HERE = os.path.dirname(os.path.abspath(__file__))
SOURCES = os.path.join(HERE, "sources", "")
with open(os.path.join(HERE, "main.txt"), encoding="utf-8") as named:
    MAIN = os.path.normpath(SOURCES + named.read())
RUN_FOLDER = os.getcwd()
SEED = int(os.environ.get("MAZE_SEED", 0))
IS_HURRIED = os.environ.get("MAZE_HURRY") == "1"
IS_TRACING = os.environ.get("MAZE_TRACE") == "1"


class Builtin:
    """Stands for a function such as time.time. Like those, it does not become a method when a class holds it."""

    def __init__(self, function):
        self.function = function

    def __call__(self, *arguments, **named):
        return self.function(*arguments, **named)


# The clock, in nanoseconds

MICROSECOND = 1000
MILLISECOND = 1000 * MICROSECOND
SECOND = 1000 * MILLISECOND

chance = random.Random(f"chance {SEED}")
elapsed = chance.randrange(400 * MILLISECOND)
looks = 0


def since_start():
    """Time passes whenever the program looks at the clock, so that a loop which waits for it ends."""
    global elapsed, looks
    looks += 1
    if IS_HURRIED:
        elapsed += SECOND + MILLISECOND
    elif looks <= 250:  # these give other seeds, and yet fall in one second, as in life
        elapsed += 1013 * MICROSECOND + 7
    else:
        elapsed += 20 * MICROSECOND
    return elapsed


def now():
    return (1700000000 + 97 * (SEED % 2000000)) * SECOND + since_start()


def sleep(seconds):
    global elapsed
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    elapsed += int(seconds * SECOND)


def monotonic(real=time.monotonic):
    """Libraries really wait by this clock, so they keep the real one."""
    is_students = sys._getframe(2).f_code.co_filename.startswith(SOURCES)
    return since_start() / SECOND if is_students else real()


def at_our_time(convert):
    return Builtin(lambda seconds=None: convert(time.time() if seconds is None else seconds))


class OurDatetime(datetime.datetime):
    __slots__ = ()

    @classmethod
    def now(cls, tz=None):
        return cls.fromtimestamp(time.time(), tz)

    @classmethod
    def today(cls):
        return cls.now()

    @classmethod
    def utcnow(cls):
        return cls.now(datetime.timezone.utc).replace(tzinfo=None)


def replace_clock():
    for name, read in ("time", now), ("perf_counter", since_start), ("process_time", since_start):
        setattr(time, name + "_ns", Builtin(read))
        setattr(time, name, Builtin(lambda read=read: read() / SECOND))
    time.monotonic = Builtin(monotonic)
    time.monotonic_ns = Builtin(since_start)
    time.sleep = Builtin(sleep)
    time.localtime = at_our_time(time.localtime)
    time.gmtime = at_our_time(time.gmtime)
    time.ctime = at_our_time(time.ctime)
    strftime = time.strftime
    time.strftime = Builtin(lambda form, when=None: strftime(form, when or time.localtime()))
    OurDatetime.__module__ = OurDatetime.__name__ = OurDatetime.__qualname__ = "datetime"
    datetime.datetime = OurDatetime


# Chance

def replace_chance():
    real_seed = random.Random.seed
    real_getpid = os.getpid
    first_process = real_getpid()

    def seed(self, a=None, version=2):
        real_seed(self, chance.getrandbits(128) if a is None else a, version)

    random.Random.seed = seed
    random.seed = random._inst.seed
    random.seed()
    os.urandom = random._urandom = lambda size: bytes(chance.getrandbits(8) for _ in range(size))
    # No process has so high a number, so a signal that is sent to it reaches nobody.
    os.getpid = lambda: 5000000 + SEED % 2000000 if real_getpid() == first_process else real_getpid()


# Files

def open_in_run_folder(file, mode="r", *others, real_open=open, **named):
    """At home, a file beside the script is in the current folder too. Here that is the run's own."""
    is_named = isinstance(file, (str, os.PathLike))
    if is_named and os.path.dirname(os.path.abspath(file)) == os.path.dirname(MAIN):
        name = os.path.join(RUN_FOLDER, os.path.basename(file))
        if "r" not in mode or os.path.exists(name) or not os.path.exists(file):
            file = name
            named.pop("opener", None)  # an older pathlib's would open the first name
    return real_open(file, mode, *others, **named)


# Traces. Each is a line on standard error, with tabs between its fields.

def without_folders(text):
    return text.replace(SOURCES, "").replace(RUN_FOLDER + os.sep, "")


def trace(word, name, message, stack):
    """The stack is pairs of a frame and a line, from the innermost out."""
    places = []
    for frame, line in stack:
        file = frame.f_code.co_filename
        if file.startswith(SOURCES):
            places.append(file[len(SOURCES):].replace(os.sep, "/") + f":{line}")
    message = " ".join(without_folders(message).split())[:200]
    fields = [word, name, message, *list(dict.fromkeys(places))[:48]]
    if IS_TRACING:
        os.write(2, ("\1" + "\t".join(fields) + "\n").encode("utf-8", "replace"))


samples = 0


def on_tick(number, frame):
    global samples
    samples += 1
    stack = []
    while frame and len(stack) < 48:
        stack.append((frame, frame.f_lineno))
        frame = frame.f_back
    if samples <= 600:
        trace("sample", "", "", stack)


def on_crash(kind, error, calls):
    stack = []
    while calls:
        stack.append((calls.tb_frame, calls.tb_lineno))
        calls = calls.tb_next
    if not issubclass(kind, SystemExit):  # which only ends a thread
        trace("crash", kind.__name__, str(error), reversed(stack))
        print_crash(kind, error, stack)


def print_crash(kind, error, stack):
    """Says what Python would, without this computer's folders."""
    print("Traceback (most recent call last):", file=sys.stderr)
    own = [(frame.f_code, line) for frame, line in stack if frame.f_code.co_filename.startswith(SOURCES)]
    for code, line in own[-10:]:
        print(f'  File "{code.co_filename[len(SOURCES):]}", line {line}, in {code.co_name}', file=sys.stderr)
    print(without_folders(f"{kind.__name__}: {error}"), file=sys.stderr)


def watch():
    import signal
    import threading
    threading.excepthook = lambda crash: on_crash(crash.exc_type, crash.exc_value, crash.exc_traceback)
    if hasattr(signal, "setitimer"):  # Windows has none
        import atexit
        signal.signal(signal.SIGPROF, on_tick)
        signal.setitimer(signal.ITIMER_PROF, 0.3, 0.05)
        atexit.register(signal.setitimer, signal.ITIMER_PROF, 0)  # once Python has dropped its handlers, a tick would kill it


# The program

def run():
    # It finds its modules beside it, and failing that in the folders above.
    folder = os.path.dirname(MAIN)
    sys.path[0] = folder
    above = os.path.dirname(folder)
    while os.path.join(above, "").startswith(SOURCES):
        sys.path.append(above)
        above = os.path.dirname(above)
    # A student's own signal.py must be found, though we have imported Python's.
    for name in set(sys.modules) - MODULES_AT_START:
        if name not in sys.builtin_module_names and os.path.exists(os.path.join(folder, name + ".py")):
            del sys.modules[name]

    program = type(sys)("__main__")
    program.__file__ = MAIN
    sys.argv[0] = os.path.basename(MAIN)
    program.__package__ = folder[len(SOURCES):].replace(os.sep, ".") or None
    sys.modules["maze_harness"] = sys.modules["__main__"]
    sys.modules["__main__"] = program
    with open(MAIN, "rb") as source:
        code = compile(source.read(), MAIN, "exec")
    builtins.open = io.open = Builtin(open_in_run_folder)
    sys.setrecursionlimit(sys.getrecursionlimit() + 20)  # for our own calls
    exec(code, program.__dict__)


replace_clock()
replace_chance()
sys.excepthook = on_crash
if IS_TRACING:
    watch()
run()
