/* Registers, and the numbers in memory. */

/* A register holds an address, and the size of the memory there if the runner has allocated it. */
struct block { char *start; size_t size; };
static struct registers { struct block *at; size_t used; } run_registers, *registers;

static void clear_registers(struct registers *r) {
    memset(r->at, 0, r->used * sizeof *r->at);
    r->used = 0;
}

static char *set_register(long number, char *start, size_t size) {
    if (number >= MAX_REGISTERS) fail("the case is too long");
    if (!start) fail("a pointer that is needed is NULL");
    registers->at[number] = (struct block){start, size};
    if ((size_t)number >= registers->used) registers->used = (size_t)number + 1;
    return start;
}

static char *take_place(void) {
    char *place = registers->at[take_number()].start;
    if (!place) fail("an earlier call gave no result");
    return place + take_number();
}

/* Returns the number of bytes from an address to the end of the run's block that holds it, or -1. */
static long room_at(const char *address) {
    for (size_t i = 0; i < run_registers.used; i++) {
        size_t offset = (uintptr_t)address - (uintptr_t)run_registers.at[i].start;
        if (offset < run_registers.at[i].size) return (long)(run_registers.at[i].size - offset);
    }
    return -1;
}

/* Memory that ends where nothing may be touched is taken from one area, so a fault there is easy to tell. */
enum { GUARDED_AREA = 256 << 20, GUARD = 64 << 10 };
static char *guarded_area;

static int is_guarded(const void *address) {
    return guarded_area && (uintptr_t)address - (uintptr_t)guarded_area < GUARDED_AREA;
}

static char *allocate_guarded(size_t size) {
    static size_t used = GUARD;
    if (!guarded_area) guarded_area = mmap(NULL, GUARDED_AREA, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    size_t pages = (size + GUARD - 1) / GUARD * GUARD;
    char *start = guarded_area + used;
    used += pages + GUARD;
    if (used > GUARDED_AREA || mprotect(start, pages, PROT_READ | PROT_WRITE) != 0) trenta_fail("unsure", "", "");
    return start + pages - size;
}

#define NUMBERS(X) X('a', int8_t) X('b', int16_t) X('c', int32_t) X('d', int64_t) X('A', uint8_t) X('B', uint16_t) \
    X('C', uint32_t) X('D', uint64_t) X('f', float) X('g', double) X('h', long double)
/* No call of memcpy, which a sanitizer would check, and the place need not be aligned. */
#define AT(type, place) ((struct __attribute__((packed, may_alias)) { type n; } *)(place))->n
#define LOAD(letter, type) case letter: return AT(type, place);
#define STORE(letter, type) case letter: AT(type, place) = (type)value; break;

static long double load(char kind, const char *place) {
    switch (kind) {
    NUMBERS(LOAD)
    default: return *place != 0;
    }
}

static void store(char kind, char *place, long double value) {
    switch (kind) {
    NUMBERS(STORE)
    default: *place = value != 0;
    }
}
