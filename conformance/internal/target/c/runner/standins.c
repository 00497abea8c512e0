/* A stand-in takes a function's place by a jump that is written over the function's first instructions. So it meets
 * every call, also one from the same file, and the submission is not built again.
 *
 * The line "standins" has a field for each: the function's index, and the operations that show its arguments. They and
 * the operations of an answer find the result's place in register 0, and those of the arguments in the next ones. */

#ifdef __x86_64__
typedef struct __attribute__((packed, may_alias)) { uint8_t operation; int32_t distance; } jump;
static jump jump_by(intptr_t distance) { return (jump){0xe9, (int32_t)(distance - (intptr_t)sizeof(jump))}; }
#else
typedef struct __attribute__((may_alias)) { uint32_t word; } jump;
static jump jump_by(intptr_t distance) { return (jump){0x14000000 | ((uint32_t)(distance / 4) & 0x3ffffff)}; }
#endif

static struct diversion { int index; char *show_arguments; jump own, away; } diversions[MAX_ARGS];
static int diversion_count;
static struct registers call_registers;
static char *answer_line;

static void write_jump(const struct diversion *d, jump code) {
    char *address = program->functions[d->index].address;
    *(jump *)address = code;
    __builtin___clear_cache(address, address + sizeof code);
}

/* The answers of this run, by a hash of the call. A search may make the same call a million times. */
enum { CHAINS = 1 << 14, MAX_KEPT = 64 << 20 };
static struct answer { struct answer *older; int index; char *code, arguments[]; } *answers[CHAINS];
static char *kept;
static size_t kept_size;

static void forget_answers(void) {
    if (kept_size > 0) memset(answers, 0, sizeof answers);
    kept_size = 0;
}

static void read_stand_ins(void) {
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    call_registers.at = reserve(MAX_REGISTERS * sizeof(struct block), MAP_PRIVATE);
    answer_line = reserve(MAX_LINE, MAP_PRIVATE);
    kept = reserve(MAX_KEPT, MAP_PRIVATE);
    for (char *field = shared->stand_ins; *field && diversion_count < MAX_ARGS; field += *field == '\t') {
        int index = (int)strtol(field, &field, 10);
        const struct trenta_function *f = &program->functions[index];
        uintptr_t start = (uintptr_t)f->address, first = start - start % page;
        if (f->stand_in && !mprotect((void *)first, start - first + sizeof(jump), PROT_READ | PROT_WRITE | PROT_EXEC)) {
            jump away = jump_by((intptr_t)f->stand_in - (intptr_t)start);
            diversions[diversion_count++] = (struct diversion){index, field, *(jump *)start, away};
        }
        field += strcspn(field, "\t");
    }
}

/* Comes before each request, since a fault may have ended the last in the submission's own function. */
static void divert_all(void) {
    if (shared->stand_ins[0] && !kept) read_stand_ins();
    for (int i = 0; i < diversion_count; i++) write_jump(&diversions[i], diversions[i].away);
}

/* Returns the operations that answer a call, or "". */
static char *ask(int index, const char *arguments) {
    uint32_t hash = (uint32_t)index;
    for (const char *c = arguments; *c; c++) hash = (hash ^ (unsigned char)*c) * 16777619;
    struct answer **chain = &answers[(hash ^ hash >> 16) % CHAINS];
    for (struct answer *a = *chain; a; a = a->older) {
        if (a->index == index && strcmp(a->arguments, arguments) == 0) return a->code;
    }
    char head[40];
    sprintf(head, "call\t%d\t", index);
    send_line(head, arguments);
    if (!read_line(answer_line)) _exit(0);
    char *code = answer_line + strlen("answer\t");
    size_t size = (sizeof(struct answer) + strlen(arguments) + strlen(code) + 2 + 15) / 16 * 16;
    if (kept_size + size <= MAX_KEPT) {
        struct answer *a = (struct answer *)(kept + kept_size);
        *a = (struct answer){*chain, index, NULL};
        a->code = strcpy(stpcpy(a->arguments, arguments) + 1, code);
        *chain = a;
        kept_size += size;
    }
    return code;
}

/* Adds a call's arguments to the reply, or nothing if they are not plain data. */
static void show_arguments(const struct diversion *d) {
    size_t start = reply_size;
    if (sigsetjmp(stop_peeking, 0) == 0) {
        pointer_count = 0;
        peeking = 1;
        operate_all(d->show_arguments);
    } else {
        sigprocmask(SIG_SETMASK, &(sigset_t){0}, NULL);
        reply[start] = 0;
    }
    peeking = 0;
    reply_size = start;
}

static void divert_again(const struct diversion *const *d) { write_jump(*d, (*d)->away); }

void trenta_stand_in(int index, void **places, int count) {
    const struct diversion *d = diversions;
    while (d->index != index) d++;
    char *interrupted = next;
    calling = 0;
    registers = &call_registers;
    clear_registers(registers);
    for (int i = 0; i < count; i++) set_register(i, places[i], 0);
    show_arguments(d);
    char *code = ask(index, reply + reply_size);
    reply[reply_size] = 0;
    operate_all(code);
    registers = &run_registers;
    next = interrupted;
    calling = 1;
    if (!*code) {
        /* The cleanup also runs when an exception passes. */
        __attribute__((cleanup(divert_again))) const struct diversion *lifted = d;
        write_jump(lifted, lifted->own);
        program->functions[index].call(places);
    }
}
