/* The runner reads requests, each a line of the operations that package ops describes, and replies with the values that
 * they show. A worker process does that, and is replaced when a run must not see what earlier ones left behind.
 * It is a shared library, so it gets the C library's functions even where a submission has its own of the same name.
 * Its parts are compiled as one file, since each grade waits for that. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <unwind.h>

#include "runner.h"

enum { MAX_LINE = 8 << 20, MAX_REPLY = 4 << 20, MAX_REGISTERS = 1 << 20, MAX_ARGS = 128, MAX_FRAMES = 24 };
/* A worker serves so many runs, which bounds what leaks can add up to. */
enum { RUNS_PER_WORKER = 250 };

/* What a worker leaves for the next, which goes on where it stopped. */
static struct {
    size_t start, end;
    char input[1 << 16];
    int replace;
    uint64_t seed;
    char stand_ins[MAX_LINE];
} *shared;

static const struct trenta_program *program;
static pid_t worker_id;
static volatile sig_atomic_t calling, ticks;

static void *reserve(size_t size, int sharing) {
    void *place = mmap(NULL, size, PROT_READ | PROT_WRITE, sharing | MAP_ANON, -1, 0);
    if (place == MAP_FAILED) {
        perror("cannot allocate memory");
        _exit(1);
    }
    return place;
}

__attribute__((noreturn)) static void replace_worker(void) {
    shared->replace = 1;
    _exit(0);
}

#include "lines.c"
#include "library.c"
#include "memory.c"
#include "show.c"
#include "alone.c"
#include "trace.c"
#include "operate.c"
#include "standins.c"

static char *stack_top;

static int overflows_stack(const char *address) {
    struct rlimit stack;
    uintptr_t depth = (uintptr_t)stack_top - (uintptr_t)address;
    return getrlimit(RLIMIT_STACK, &stack) == 0 && depth > stack.rlim_cur / 2 && depth < stack.rlim_cur + (64 << 20);
}

static void on_crash(int number, siginfo_t *info, void *context) {
    (void)context;
    if (getpid() != worker_id) _exit(128 + number);
    if (peeking) siglongjmp(stop_peeking, 1);
    if (sealed || (number == SIGSEGV && is_guarded(info->si_addr))) {
        send_line("unsure\t", "");
        replace_worker();
    }
    char head[40] = "stack\t\t\t";
    if (number != SIGSEGV || !overflows_stack(info->si_addr)) sprintf(head, "crash\t\t%d\t", number);
    send_stack(head);
    _exit(0);
}

static void on_tick(int number) {
    (void)number;
    ticks++;
    if (calling && ticks > 1) send_stack("stuck\t\t\t");
    limit_capture();
}

static void on_exit_call(void) {
    if (getpid() != worker_id) return;
    flush_output();
    send_stack("exit\t\t\t");
}

static void answer(char *code) {
    if (setjmp(request)) {
        restore_streams();
        return;
    }
    registers = &run_registers;
    counting = 0;
    reply[0] = 0;
    reply_size = 0;
    operate_all(code);
    flush_output();
    send_line("ok\t", reply);
}

static void begin_run(void) {
    clear_registers(&run_registers);
    forget_answers();
    seed_library(shared->seed);
}

static void work(void) {
    char *line = reserve(MAX_LINE, MAP_PRIVATE);
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){{0, 50000}, {0, 50000}}, NULL);
    worker_id = getpid();
    atexit(on_exit_call);
    begin_run();
    for (int runs = 0, used = 0; read_line(line);) {
        char *fields = line + strcspn(line, "\t");
        fields += *fields != 0;
        if (strncmp(line, "reset\t", 6) == 0) {
            shared->seed = strtoull(fields, &fields, 10);
            runs++;
            if (used && (*fields || runs > RUNS_PER_WORKER)) replace_worker();
            begin_run();
        } else if (strncmp(line, "standins", 8) == 0) {
            strcpy(shared->stand_ins, fields);
            replace_worker();
        } else if (strcmp(line, "start") != 0) { /* which is for the shell that starts this program */
            used = used || *fields;
            divert_all();
            answer(fields);
            if (alone) replace_worker();
        }
    }
    _exit(0);
}

static void handle_signals(void) {
    sigaltstack(&(stack_t){.ss_sp = reserve(1 << 18, MAP_PRIVATE), .ss_size = 1 << 18}, NULL);
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};
    struct sigaction crash = {.sa_sigaction = on_crash, .sa_flags = SA_ONSTACK | SA_SIGINFO};
    sigaddset(&crash.sa_mask, SIGVTALRM);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) sigaction(crashes[i], &crash, NULL);
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_tick, .sa_flags = SA_ONSTACK | SA_RESTART}, NULL);
}

/* The arguments are the marker, and "trusted" for the instructor's code. */
int trenta_serve(const struct trenta_program *served, char **args) {
    program = served;
    marker = args[1];
    trusted = args[2] != NULL;
    stack_top = __builtin_frame_address(0);
    shared = reserve(sizeof *shared, MAP_SHARED);
    reply = reserve(MAX_REPLY, MAP_PRIVATE);
    run_registers.at = reserve(MAX_REGISTERS * sizeof(struct block), MAP_PRIVATE);
    input_fd = fcntl(0, F_DUPFD_CLOEXEC, 64);
    reply_fd = fcntl(1, F_DUPFD_CLOEXEC, 64);
    if (!freopen("/dev/null", "r", stdin)) return 1;
    static char output[BUFSIZ]; /* a buffer from the heap would look like a leak */
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, output, _IOLBF, sizeof output);
    make_stream_files();
    open_trace_log();
    handle_signals();

    int status = 0;
    do {
        shared->replace = 0;
        pid_t worker = fork();
        if (worker == 0) work();
        if (worker < 0 || waitpid(worker, &status, 0) < 0) {
            perror("cannot create a process");
            _exit(1);
        }
    } while (shared->replace);
    if (WIFSIGNALED(status)) {
        sigaction(WTERMSIG(status), &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        raise(WTERMSIG(status));
    }
    _exit(WEXITSTATUS(status));
}
