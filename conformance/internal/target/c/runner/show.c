/* Writes values into the reply as a suite would. A layout, which package ops makes of a type, says how. */

static void put_char(char c) {
    if (reply_size > MAX_REPLY - 2) fail("its result is too large");
    reply[reply_size++] = c;
    reply[reply_size] = 0;
}

static void put(const char *text) {
    while (*text) put_char(*text++);
}

static void put_unsigned(uint64_t n) {
    if (n > 9) put_unsigned(n / 10);
    put_char((char)('0' + n % 10));
}

static void put_signed(int64_t n) {
    if (n < 0) put_char('-');
    put_unsigned(n < 0 ? -(uint64_t)n : (uint64_t)n);
}

static void put_fraction(int digits, long double n) {
    char text[60];
    snprintf(text, sizeof text, "%.*Lg", digits, n);
    put(n != n ? "nan" : text);
}

static void put_bytes(const char *bytes, long count) {
    put_char('"');
    for (long i = 0; i < count; i++) {
        unsigned char c = (unsigned char)bytes[i];
        const char *digits = "0123456789abcdef";
        if (c >= ' ' && c <= '~' && c != '"' && c != '\\') put_char((char)c);
        else put((char[]){'\\', 'x', digits[c >> 4], digits[c & 15], 0});
    }
    put_char('"');
}

static long text_length(const char *text, long max) {
    long length = 0;
    while (length < max && text[length]) length++;
    return length;
}

static void put_text(const char *text, long max) { put_bytes(text, text_length(text, max)); }

static void show(const char *place);

/* The layout that comes next is a stride, a length, and so many characters of an element's layout. */
static void show_elements(const char *place, long count) {
    long stride = take_number(), length = take_number();
    char *layout = next;
    if (!place && count < 0) {
        put("null");
    } else if (take_letter() == 'T') {
        put_bytes(place, count);
    } else {
        put_char('[');
        for (long i = 0; i < count; i++) {
            next = layout;
            show(place + i * stride);
            if (i + 1 < count) put_char(',');
        }
        put_char(']');
    }
    next = layout + length;
}

/* The pointers among the arguments of a stand-in. What one points to is taken to end where the next starts. */
static const char *pointers[MAX_ARGS];
static int pointer_count;

static void note_pointer(const char *pointer) {
    for (int i = 0; i < pointer_count && pointer; i++) {
        if (pointers[i] == pointer) fail("two arguments are the same memory");
    }
    pointers[pointer_count++] = pointer;
}

/* A string that may be written to is taken to have the zeros after it, up to so many, as its room. */
enum { MAX_SPARE = 256 };

/* Works out the number of elements at a pointer, by the extent that comes next. */
static long take_extent(const char *start) {
    char rule = take_letter();
    long count = take_number();
    for (long factors = take_number(); factors > 0; factors--) {
        const char *place = take_place();
        long double product = count * load(take_letter(), place);
        count = product < 0 ? 0 : product > MAX_REPLY ? MAX_REPLY : (long)product;
    }
    if (!start) return -1;
    long stride = strtol(next, NULL, 10), room = room_at(start);
    if (room >= 0) {
        if (rule != 'e' || count > room / stride) count = room / stride;
    } else if (rule == 'r') {
        fail("the length of an array is not known");
    } else if (rule == 'z' || rule == 'Z') {
        long length = text_length(start, MAX_REPLY) + 1;
        for (int spare = 0; rule == 'Z' && spare < MAX_SPARE && !start[length]; spare++) length++;
        if (length > count) count = length;
    }
    for (int i = 0; i < pointer_count; i++) {
        if (pointers[i] > start && pointers[i] - start < count * stride) count = (pointers[i] - start) / stride;
    }
    return count;
}

static void show(const char *place) {
    char kind = take_letter(), *const *pointer = (char *const *)place;
    switch (kind) {
    case 't': put_text(place, take_number()); break;
    case 'T': put_bytes(place, 1); break;
    case 's': put_text(program->cpp->string_text(place), MAX_REPLY); break;
    case 'z':
        if (is_guarded(*pointer)) trenta_fail("unsure", "", ""); /* a copy would not point into the argument */
        if (*pointer) put_text(*pointer, MAX_REPLY);
        else put("null");
        break;
    case 'p': put(*pointer ? "Pointer" : "null"); break;
    case 'y': /* which holds another number if it was never set */
        if (*place & ~1) put_unsigned((unsigned char)*place);
        else put(*place ? "true" : "false");
        break;
    case '[': show_elements(place, take_number()); break;
    case '*': show_elements(*pointer, take_extent(*pointer)); break;
    case 'v': show_elements(pointer[0], (pointer[1] - pointer[0]) / take_number()); break;
    case '{':
        put_char('[');
        for (long fields = take_number(); fields > 0; fields--) {
            show(place + take_number());
            if (fields > 1) put_char(',');
        }
        put_char(']');
        break;
    case 'f': put_fraction(9, load(kind, place)); break;
    case 'g': case 'h': put_fraction(17, load(kind, place)); break;
    case 'd': put_signed(AT(int64_t, place)); break;
    case 'D': put_unsigned(AT(uint64_t, place)); break;
    default: put_signed((int64_t)load(kind, place));
    }
}
