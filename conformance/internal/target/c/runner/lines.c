/* The lines that the runner reads and writes. */

static int input_fd, reply_fd;
static const char *marker;
static char *reply, *next;
static size_t reply_size;
static jmp_buf request;
/* While it reads the arguments of a stand-in, a fault only means that they are not plain data. */
static volatile sig_atomic_t peeking;
static sigjmp_buf stop_peeking;

static int read_line(char *line) {
    for (size_t size = 0; size + sizeof shared->input <= MAX_LINE;) {
        if (shared->start == shared->end) {
            ssize_t got = read(input_fd, shared->input, sizeof shared->input);
            if (got <= 0) return 0;
            shared->start = 0;
            shared->end = (size_t)got;
        }
        char *end = memccpy(line + size, shared->input + shared->start, '\n', shared->end - shared->start);
        size_t taken = end ? (size_t)(end - line) - size : shared->end - shared->start;
        shared->start += taken;
        size += taken;
        if (end) {
            end[-1] = 0;
            return 1;
        }
    }
    return 0;
}

/* Sends a line. The line feed before it ends any that the submission left open. */
static void send_line(const char *head, const char *rest) {
    const char *texts[] = {"\n", marker, head, rest, "\n"};
    struct iovec parts[5];
    for (int i = 0; i < 5; i++) parts[i] = (struct iovec){(void *)texts[i], strlen(texts[i])};
    if (writev(reply_fd, parts, 5) < 0) _exit(1);
}

struct frames { int count; char text[MAX_FRAMES * 20], *end; };

static _Unwind_Reason_Code add_frame(struct _Unwind_Context *context, void *data) {
    struct frames *f = data;
    int exact = 0;
    uintptr_t address = _Unwind_GetIPInfo(context, &exact);
    f->end += sprintf(f->end, "%llx ", (unsigned long long)address - !exact);
    f->count++;
    return f->count < MAX_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void send_stack(const char *head) {
    struct frames f = {0};
    f.end = f.text;
    _Unwind_Backtrace(add_frame, &f);
    send_line(head, f.text);
}

static void flush_output(void) {
    if (program->cpp) program->cpp->flush_output();
    fflush(stdout);
}

void trenta_fail(const char *kind, const char *message, const char *name) {
    char head[600];
    if (peeking) siglongjmp(stop_peeking, 1);
    calling = 0;
    flush_output();
    snprintf(head, sizeof head, "%s\t%.100s\t", kind, name);
    char *text = head + strlen(head);
    sprintf(text, "%.400s", message);
    for (; *text; text++) *text = (unsigned char)*text < ' ' ? ' ' : *text;
    strcat(head, "\t");
    send_stack(head);
    longjmp(request, 1);
}

__attribute__((noreturn)) static void fail(const char *message) { trenta_fail("error", message, ""); }

static char take_letter(void) {
    next += *next == ' ';
    return *next && *next != '\t' ? *next++ : 0;
}

/* No number of a request has a sign, and this takes a fraction of strtol's time. */
static long take_number(void) {
    long number = 0;
    for (next += *next == ' '; *next >= '0' && *next <= '9'; next++) number = 10 * number + (*next - '0');
    return number;
}

static int hex(char digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static void take_bytes(char *place) {
    for (take_letter(); *next > ' '; next += 2) *place++ = (char)(hex(next[0]) << 4 | hex(next[1]));
}
