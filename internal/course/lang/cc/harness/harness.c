// Maze Workbench links this into every program that it builds.
//
// It gives the program its clock and its chance from the number in MAZE_SEED, so that a run repeats
// exactly and sleeping takes no time. On Linux it also says where a run crashed or spent its time,
// and what it made with new.

#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <time.h>

// REPLACES gives a function the name of the library's one. It is weak, as a student may have a
// variable called time; but a sanitizer's own weak functions would then come first.
#define QUOTE(text) #text
#define SPELL(text) QUOTE(text)
#define NAMED(name) __asm__(SPELL(__USER_LABEL_PREFIX__) name)
#if defined(SANITIZED) || defined(_WIN32)
#define REPLACES(name) NAMED(name)
#else
#define REPLACES(name) NAMED(name) __attribute__((weak))
#endif

// The tester looks for these words in a program that a Makefile has built.
__attribute__((used)) const char maze_harness_sign[] = "MAZE HARNESS" " IS LINKED";

// Chance

static uint64_t setting(const char *name) {
    const char *value = getenv(name);
    return value ? strtoull(value, NULL, 10) : 0;
}

static uint64_t seed(void) {
    static uint64_t plus_one; // 0 until it has been read
    if (plus_one == 0)
        plus_one = setting("MAZE_SEED") + 1;
    return plus_one - 1;
}

// scramble gives unrelated numbers for neighbouring ones.
static uint64_t scramble(uint64_t n) {
    for (int round = 0; round < 3; round++)
        n = (n ^ (n >> 31)) * 6364136223846793005u + 1442695040888963407u;
    return n ^ (n >> 32);
}

static unsigned draw(void) {
    static uint64_t draws;
    return (unsigned)scramble((seed() << 32) + __atomic_add_fetch(&draws, 1, __ATOMIC_RELAXED));
}

// The clock, in nanoseconds

#define MICROSECOND INT64_C(1000)
#define MILLISECOND (1000 * MICROSECOND)
#define SECOND (1000 * MILLISECOND)

static int64_t elapsed;

static void pass(int64_t time) { __atomic_add_fetch(&elapsed, time, __ATOMIC_RELAXED); }

// Time passes whenever the program looks at the clock, so that a loop which waits for it ends.
// The first looks are a millisecond apart, and so give other seeds; hundreds still fall in one
// second, as in life. Later ones are closer, for a program that times its own steps.
static int64_t since_start(void) {
    static int64_t looks, hurried = -1;
    if (hurried < 0)
        hurried = setting("MAZE_HURRY") != 0;
    int is_early = __atomic_add_fetch(&looks, 1, __ATOMIC_RELAXED) <= 250;
    pass(hurried ? SECOND + MILLISECOND : is_early ? 1013 * MICROSECOND + 7 : 20 * MICROSECOND);
    return scramble(seed()) % (400 * MILLISECOND) + __atomic_load_n(&elapsed, __ATOMIC_RELAXED);
}

static int64_t now(void) { return (1700000000 + 97 * (int64_t)(seed() % 2000000)) * SECOND + since_start(); }

// C's library

time_t our_time(time_t *) REPLACES("time");
time_t our_time(time_t *to) {
    time_t seconds = now() / SECOND;
    if (to)
        *to = seconds;
    return seconds;
}

clock_t our_clock(void) REPLACES("clock");
clock_t our_clock(void) { return since_start() / (SECOND / CLOCKS_PER_SEC); }

int our_gettimeofday(struct timeval *, void *) REPLACES("gettimeofday");
int our_gettimeofday(struct timeval *to, void *zone) {
    int64_t time = now();
    if (to)
        *to = (struct timeval){time / SECOND, time % SECOND / MICROSECOND};
    return 0;
}

int our_nanosleep(const struct timespec *, struct timespec *) REPLACES("nanosleep");
int our_nanosleep(const struct timespec *time, struct timespec *left) {
    pass(time->tv_sec * SECOND + time->tv_nsec);
    return 0;
}

unsigned our_sleep(unsigned) REPLACES("sleep");
unsigned our_sleep(unsigned seconds) {
    pass(seconds * SECOND);
    return 0;
}

int our_usleep(unsigned) REPLACES("usleep");
int our_usleep(unsigned microseconds) {
    pass(microseconds * MICROSECOND);
    return 0;
}

// No process has so high a number, so a signal that is sent to it reaches nobody.
int our_getpid(void) REPLACES("getpid");
int our_getpid(void) { return 5000000 + seed() % 2000000; }

#ifdef _WIN32

// Windows' programs call a DLL's function through a pointer with such a name.
static void our_windows_sleep(unsigned long milliseconds) { pass(milliseconds * MILLISECOND); }
static unsigned long our_tick_count(void) { return now() / MILLISECOND; }
void *windows_time NAMED("__imp__time64") = our_time;
void *windows_getpid NAMED("__imp__getpid") = our_getpid;
void *windows_sleep NAMED("__imp_Sleep") = our_windows_sleep;
void *windows_tick_count NAMED("__imp_GetTickCount") = our_tick_count;

// Under MinGW, abort and an uncaught exception would exit with 3, as any program may. This is Windows' own status for them.
static void on_abort(int number) { _exit(0xC0000409); }
__attribute__((constructor)) static void watch_for_abort(void) { signal(SIGABRT, on_abort); }

#else

int our_clock_gettime(clockid_t, struct timespec *) REPLACES("clock_gettime");
int our_clock_gettime(clockid_t clock, struct timespec *to) {
    int64_t time = now();
    *to = (struct timespec){time / SECOND, time % SECOND};
    return 0;
}

unsigned our_arc4random(void) REPLACES("arc4random");
unsigned our_arc4random(void) { return draw(); }

unsigned our_arc4random_uniform(unsigned) REPLACES("arc4random_uniform");
unsigned our_arc4random_uniform(unsigned bound) { return bound ? draw() % bound : 0; }

int our_getentropy(unsigned char *, size_t) REPLACES("getentropy");
int our_getentropy(unsigned char *to, size_t size) {
    for (size_t i = 0; i < size; i++)
        to[i] = draw();
    return 0;
}

long our_getrandom(unsigned char *, size_t, unsigned) REPLACES("getrandom");
long our_getrandom(unsigned char *to, size_t size, unsigned flags) { return our_getentropy(to, size) + size; }

#endif

// g++'s C++ library. All of random_device is here, or a static link would bring the library's own beside it.

unsigned gnu_random(void *) REPLACES("_ZNSt13random_device9_M_getvalEv");
unsigned gnu_random(void *device) { return draw(); }

void gnu_open(void *, void *) REPLACES("_ZNSt13random_device7_M_initERKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEE");
void gnu_open(void *device, void *name) {}

// The library's own strings call this one, whose name spells the type of a size.
#ifdef _WIN64
void gnu_open_text(void *, void *, size_t) REPLACES("_ZNSt13random_device7_M_initEPKcy");
#else
void gnu_open_text(void *, void *, size_t) REPLACES("_ZNSt13random_device7_M_initEPKcj");
#endif
void gnu_open_text(void *device, void *name, size_t size) {}

void gnu_close(void *) REPLACES("_ZNSt13random_device7_M_finiEv");
void gnu_close(void *device) {}

double gnu_entropy(void *) REPLACES("_ZNKSt13random_device13_M_getentropyEv");
double gnu_entropy(void *device) { return 32; }

int64_t gnu_system_clock(void) REPLACES("_ZNSt6chrono3_V212system_clock3nowEv");
int64_t gnu_system_clock(void) { return now(); }

int64_t gnu_steady_clock(void) REPLACES("_ZNSt6chrono3_V212steady_clock3nowEv");
int64_t gnu_steady_clock(void) { return now(); }

// clang's C++ library

unsigned llvm_random(void *) REPLACES("_ZNSt3__113random_deviceclEv");
unsigned llvm_random(void *device) { return draw(); }

int64_t llvm_system_clock(void) REPLACES("_ZNSt3__16chrono12system_clock3nowEv");
int64_t llvm_system_clock(void) { return now() / MICROSECOND; }

int64_t llvm_steady_clock(void) REPLACES("_ZNSt3__16chrono12steady_clock3nowEv");
int64_t llvm_steady_clock(void) { return now(); }

void llvm_sleep(const int64_t *) REPLACES("_ZNSt3__111this_thread9sleep_forERKNS_6chrono8durationIxNS_5ratioILl1ELl1000000000EEEEE");
void llvm_sleep(const int64_t *time) { pass(*time > 0 ? *time : 0); }

#ifdef COUNTING

// Counting. The linker sends the program's new and delete here, and the real ones still do the work.

#include <unistd.h>

enum { MOST_NEWS = 255, BLOCK_STEP = 16, FOLLOWED_HEAP = 16 << 20 };

// A row for each new in the program. Row 0 stands for none.
static struct tally {
    uintptr_t address;
    unsigned made, alive, turns, has_deleted;
} tallies[1 + MOST_NEWS];

static unsigned char row_of_block[FOLLOWED_HEAP / BLOCK_STEP];
static uintptr_t heap_start;

// Counting ends for good if it cannot be right, as with a second thread.
static int is_counting;
static __thread int is_first_thread;

static void start_counting(void) {
    heap_start = (uintptr_t)sbrk(0) - (1 << 20); // the libraries have taken a little already
    is_counting = is_first_thread = 1;
}

// row_of gives where a block's row is noted, or NULL for one that lies too far out to be followed.
static unsigned char *row_of(void *block) {
    uintptr_t offset = (uintptr_t)block - heap_start;
    return offset < FOLLOWED_HEAP ? &row_of_block[offset / BLOCK_STEP] : NULL;
}

static void *count_new(void *block, void *caller) {
    uintptr_t address = (uintptr_t)caller - 1; // within the call, and not after it
    if (!is_first_thread)
        is_counting = 0;
    for (int tries = 0; is_counting && tries < MOST_NEWS; tries++) {
        int row = 1 + (address + tries) % MOST_NEWS;
        struct tally *tally = &tallies[row];
        if (tally->address != address && tally->address != 0)
            continue;
        tally->address = address;
        tally->made++;
        tally->turns += tally->has_deleted;
        tally->has_deleted = 0;
        unsigned char *noted = row_of(block);
        if (noted) {
            *noted = row;
            tally->alive++;
        }
        return block;
    }
    is_counting = 0;
    return block;
}

static void *count_delete(void *block) {
    unsigned char *noted = row_of(block);
    if (!is_first_thread)
        is_counting = 0;
    if (is_counting && noted && *noted) {
        tallies[*noted].alive--;
        tallies[*noted].has_deleted = 1;
        *noted = 0;
    }
    return block;
}

// These are the linker's names for new, new[], delete and delete[], and for the last two with a size.
void *__real__Znwm(size_t), *__real__Znam(size_t);
void __real__ZdlPv(void *), __real__ZdaPv(void *), __real__ZdlPvm(void *, size_t), __real__ZdaPvm(void *, size_t);

void *__wrap__Znwm(size_t size) { return count_new(__real__Znwm(size), __builtin_return_address(0)); }
void *__wrap__Znam(size_t size) { return count_new(__real__Znam(size), __builtin_return_address(0)); }
void __wrap__ZdlPv(void *block) { __real__ZdlPv(count_delete(block)); }
void __wrap__ZdaPv(void *block) { __real__ZdaPv(count_delete(block)); }
void __wrap__ZdlPvm(void *block, size_t size) { __real__ZdlPvm(count_delete(block), size); }
void __wrap__ZdaPvm(void *block, size_t size) { __real__ZdaPvm(count_delete(block), size); }

#endif

#if defined(__GLIBC__) && !defined(SANITIZED)

#include <link.h>
#include <setjmp.h>
#include <stdio.h>
#include <sys/personality.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <unwind.h>

// Traces. With MAZE_TRACE=1, each is a line on standard error: \1, a word, and the callers' addresses.

enum { MOST_FRAMES = 48, MOST_SAMPLES = 600, STACK_SIZE = 8 << 20 };

static int is_tracing;
static uintptr_t program_start, stack_start;

struct trace {
    uintptr_t frames[MOST_FRAMES], stack_end;
    int count;
};

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *frame, void *to) {
    struct trace *trace = to;
    int was_interrupted;
    uintptr_t address = _Unwind_GetIPInfo(frame, &was_interrupted);
    if (trace->count == 0 && !was_interrupted)
        return _URC_NO_REASON; // our own handler
    if (trace->count == 0)
        trace->stack_end = _Unwind_GetCFA(frame);
    // A caller's address is that of the instruction after its call.
    trace->frames[trace->count++] = address - program_start - !was_interrupted;
    return trace->count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

// A stack that the program has damaged can make the walk crash. It then ends where it is.
static __thread sigjmp_buf walk_failed;
static __thread volatile int is_walking;

static void walk_stack(struct trace *trace) {
    trace->count = 0;
    if (sigsetjmp(walk_failed, 1) == 0) {
        is_walking = 1;
        _Unwind_Backtrace(add_frame, trace);
    }
    is_walking = 0;
}

// This does without the library's write, as a student may have a variable of that name.
static void print_line(const char *line, int size) {
    if (is_tracing && syscall(SYS_write, STDERR_FILENO, line, size) < 0)
        is_tracing = 0;
}

static void print_trace(const char *word, const struct trace *trace) {
    char line[32 + 20 * MOST_FRAMES];
    int size = sprintf(line, "\1%s", word);
    for (int i = 0; i < trace->count; i++)
        size += sprintf(line + size, " %lx", (unsigned long)trace->frames[i]);
    line[size++] = '\n';
    print_line(line, size);
}

static void on_tick(int number) {
    static int samples;
    struct trace trace;
    if (samples++ < MOST_SAMPLES) {
        walk_stack(&trace);
        print_trace("sample", &trace);
    }
}

static void on_crash(int number, siginfo_t *info, void *context) {
    if (is_walking)
        siglongjmp(walk_failed, 1);
    struct trace trace;
    walk_stack(&trace);
    uintptr_t depth = stack_start - trace.stack_end;
    int is_overflow = trace.count > 0 && depth > STACK_SIZE - (64 << 10) && depth < (uintptr_t)1 << 40;
    int is_null = info->si_code == SEGV_MAPERR && (uintptr_t)info->si_addr < 4096;
    const char *word = "wild";
    if (number == SIGABRT)
        word = "abort";
    else if (number == SIGFPE)
        word = "divide";
    else if (number == SIGILL || number == SIGTRAP)
        word = "trap";
    else if (is_overflow)
        word = "overflow";
    else if (is_null)
        word = "null";
    print_trace(word, &trace);
    signal(number, SIG_DFL);
    raise(number);
}

static int note_program_start(struct dl_phdr_info *first, size_t size, void *unused) {
    program_start = first->dlpi_addr;
    return 1;
}

// The handlers have a stack of their own, so they leave the program's as it is, and outlive its overflow.
static void watch(void) {
    static char own_stack[128 << 10];
    sigaltstack(&(stack_t){.ss_sp = own_stack, .ss_size = sizeof own_stack}, NULL);
    dl_iterate_phdr(note_program_start, NULL);
    stack_start = (uintptr_t)__builtin_frame_address(0);
    is_tracing = setting("MAZE_TRACE") != 0;

    struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    sigaddset(&crash.sa_mask, SIGPROF);
    int crashes[] = {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        sigaction(crashes[i], &crash, NULL);

    // Most runs end before the first sample.
    sigaction(SIGPROF, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_ONSTACK | SA_RESTART}, NULL);
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {0, 100000}, .it_interval = {0, 20000}}, NULL);
}

// Addresses are chance too: they are what a variable that was never set often holds. So the program starts
// again with fixed ones, and with an environment of a fixed size, as that moves the stack.
static void start_again(char **arguments) {
    char chance[40], trace[20], hurry[20];
    sprintf(chance, "MAZE_SEED=%010llu", (unsigned long long)seed());
    sprintf(trace, "MAZE_TRACE=%d", setting("MAZE_TRACE") != 0);
    sprintf(hurry, "MAZE_HURRY=%d", setting("MAZE_HURRY") != 0);
    char *environment[] = {chance, trace, hurry, "MAZE_STARTED=1", "PATH=/usr/local/bin:/usr/bin:/bin", "LC_ALL=C", NULL};
    personality(ADDR_NO_RANDOMIZE);
    arguments[0] = "program";
    execve("/proc/self/exe", arguments, environment); // where that fails, the program goes on as it is
}

__attribute__((constructor(101))) static void begin(int count, char **arguments) {
    if (!getenv("MAZE_SEED"))
        return;
    if (!getenv("MAZE_STARTED"))
        start_again(arguments);
    watch();
#ifdef COUNTING
    start_counting();
#endif
}

#ifdef COUNTING

// This comes after the program's own destructors. Its trace has four numbers for each new.
__attribute__((destructor(101))) static void print_tallies(void) {
    static char line[32 + 50 * MOST_NEWS];
    int size = sprintf(line, "\1%s", "blocks");
    for (int row = 1; row <= MOST_NEWS; row++) {
        struct tally t = tallies[row];
        if (t.address != 0)
            size += sprintf(line + size, " %lx %x %x %x", (unsigned long)(t.address - program_start), t.made, t.alive, t.turns);
    }
    line[size++] = '\n';
    if (is_counting)
        print_line(line, size);
}

#endif

#endif
