/* The C library as a submission meets it: random numbers, the clock, the standard streams and the heap. */

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

/* A clock starts at a time that depends on the run's seed, when it is first read. So srand(time(NULL)) repeats itself. */
struct run_clock { clockid_t source; int64_t first; };
static struct run_clock seconds = {CLOCK_PROCESS_CPUTIME_ID, 0}, nanoseconds = {CLOCK_MONOTONIC, 0};
static uint64_t run_seed, entropy;
enum { BILLION = 1000000000 };

static void seed_library(uint64_t seed) {
    run_seed = entropy = seed;
    seconds.first = nanoseconds.first = 0;
    srand((unsigned)(seed >> 31));
    srand48((long)(seed >> 31));
#ifndef __GLIBC__ /* whose rand is random */
    srandom((unsigned)(seed >> 31));
#endif
}

static int64_t read_clock(struct run_clock *c) {
    struct timespec t = {0};
    clock_gettime(c->source, &t);
    int64_t now = (int64_t)t.tv_sec * BILLION + t.tv_nsec, start = 1700000000 + (int64_t)(run_seed % 100000000);
    if (!c->first) c->first = now;
    return start * BILLION + now - c->first;
}

time_t time(time_t *place) {
    time_t now = (time_t)(read_clock(&seconds) / BILLION);
    if (place) *place = now;
    return now;
}

/* std::chrono::system_clock::now and std::random_device, by their names in GCC's library. */
int64_t _ZNSt6chrono3_V212system_clock3nowEv(void) { return read_clock(&nanoseconds); }

unsigned _ZNSt13random_device9_M_getvalEv(void) {
    entropy = entropy * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)(entropy >> 32);
}

/* The files that can take the place of the standard input and output. */
static int stream_files[2];

static void make_stream_files(void) {
    const char *folder = getenv("TMPDIR");
    for (int i = 0; i < 2; i++) {
        char name[4096];
        snprintf(name, sizeof name, "%s/trenta-XXXXXX", folder ? folder : "/tmp");
        stream_files[i] = mkstemp(name);
        unlink(name);
    }
}

/* Makes a standard stream a file with some text, and reports whether it could. */
static int redirect(int fd, const char *text) {
    int file = stream_files[fd];
    return ftruncate(file, 0) == 0 && pwrite(file, text, strlen(text), 0) >= 0 && lseek(file, 0, SEEK_SET) == 0 &&
           dup2(file, fd) == fd;
}

static volatile sig_atomic_t capturing;
static int typing;

static void type_input(const char *text) {
    typing = 0;
    if (!redirect(0, text)) fail("its standard input cannot be set");
    typing = *text != 0;
    rewind(stdin);
    if (program->cpp) program->cpp->clear_input();
}

static void begin_capture(void) {
    flush_output();
    if (!redirect(1, "")) fail("its standard output cannot be caught");
    capturing = 1;
}

static void limit_capture(void) {
    if (capturing && lseek(1, 0, SEEK_CUR) > MAX_REPLY) {
        send_stack("output\t\t\t");
        _exit(0);
    }
}

static char *end_capture(void) {
    flush_output();
    limit_capture();
    capturing = 0;
    size_t size = (size_t)lseek(1, 0, SEEK_END);
    char *text = size <= MAX_REPLY ? calloc(size + 1, 1) : NULL;
    int complete = text && pread(1, text, size, 0) >= 0;
    dup2(reply_fd, 1);
    return complete ? text : NULL;
}

static void restore_streams(void) {
    if (capturing) free(end_capture());
    if (typing) type_input("");
}

/* What the function gave that last reached its end without a return. */
static struct { const char *function; size_t size; _Alignas(64) char bytes[1 << 16]; } no_result;
enum { PATTERN = 0xc5 };

/* Returns that result: a pattern, or a bool that is valid. */
void *trenta_no_result(const char *function, int zero, size_t size) {
    int fits = size <= sizeof no_result.bytes;
    no_result.function = fits ? function : NULL;
    no_result.size = size;
    return memset(fits ? no_result.bytes : malloc(size), zero ? 0 : size == 1 ? 1 : PATTERN, size);
}

/* Where a suite itself gets such a result, even a bool is the pattern, and so neither true nor false. */
static void spoil_result(const char *function, char *place) {
    if (no_result.function && !strcmp(no_result.function, function) && !memcmp(place, no_result.bytes, no_result.size)) {
        memset(place, PATTERN, no_result.size);
    }
    no_result.function = NULL;
}

/* The calls of a request have allocated so many bytes more than they freed, if it counts them. */
static int counting;
static int64_t allocated;

#ifndef __APPLE__
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));
#endif

static int64_t heap_size(void) {
#ifdef __APPLE__
    return (int64_t)mstats().bytes_used;
#else
    if (__sanitizer_get_current_allocated_bytes) return (int64_t)__sanitizer_get_current_allocated_bytes();
#ifdef __GLIBC__
#pragma GCC diagnostic ignored "-Wdeprecated-declarations" /* libraries without mallinfo2 are still in use */
    struct mallinfo heap = mallinfo();
    return (int64_t)heap.uordblks + heap.hblkhd;
#else
    fail("leaked needs the address sanitizer on this system");
#endif
#endif
}
