/* A program that is built for tracing calls __sanitizer_cov_trace_pc at the start of each basic block. Each jump from
 * one block to another is logged once in a request. The log is a mapped file, so it outlasts any crash. */

enum { MAX_JUMPS = 1 << 18, MAX_BLOCKS = 5000000, KNOWN_JUMPS = 1 << 14, FRAMES = 1 << 10 };

/* A block is named by the address after its call. */
struct jump_taken { uint32_t request, from, to; };
static struct { uint32_t count; struct jump_taken jumps[MAX_JUMPS]; } *trace_log;
static uint32_t traced_request, blocks_run;

static void open_trace_log(void) {
    const char *file = getenv("TRENTA_TRACE_LOG");
    if (!file) return;
    trace_log = mmap(NULL, sizeof *trace_log, PROT_READ | PROT_WRITE, MAP_SHARED, open(file, O_RDWR | O_CLOEXEC), 0);
    if (trace_log == MAP_FAILED) trace_log = NULL;
}

static void begin_trace(long number) {
    traced_request = (uint32_t)number;
    blocks_run = 0;
}

void __sanitizer_cov_trace_pc(void) {
    /* The last block in each frame, so that a jump is still known after a call; and a hash table of jumps. */
    static uint32_t last[FRAMES];
    static struct jump_taken known[KNOWN_JUMPS];
    if (!trace_log) return;
    if (++blocks_run > MAX_BLOCKS) abort(); /* it hangs, and this gives its stack at once */
    uint32_t *frame = &last[(uintptr_t)__builtin_frame_address(0) / 16 % FRAMES];
    struct jump_taken taken = {traced_request, *frame, (uint32_t)(uintptr_t)__builtin_return_address(0)};
    *frame = taken.to;
    uint32_t i = (taken.from * 31 + taken.to) % KNOWN_JUMPS;
    for (int tries = 0; tries < 16 && known[i].request == taken.request; tries++, i = (i + 1) % KNOWN_JUMPS) {
        if (known[i].from == taken.from && known[i].to == taken.to) return;
    }
    known[i] = taken;
    uint32_t count = trace_log->count;
    if (count < MAX_JUMPS) {
        trace_log->jumps[count] = taken;
        trace_log->count = count + 1;
    }
}
