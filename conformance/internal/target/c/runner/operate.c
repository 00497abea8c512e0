/* The operations of a request. */

static void call_function(long index) {
    void *places[MAX_ARGS];
    for (long i = 0, count = take_number(); i < count; i++) places[i] = take_place();
    if (counting) allocated -= heap_size();
    ticks = 0;
    calling = 1;
    if (program->cpp) program->cpp->catching(program->functions[index].call, places);
    else program->functions[index].call(places);
    if (getpid() != worker_id) _exit(0); /* the call has forked, and this is its child */
    calling = 0;
    spoil_result(program->functions[index].name, places[0]);
    if (counting) allocated += heap_size();
}

static void find_global(long number) {
    char *address = program->globals[take_number()], name[100];
    size_t length = strcspn(++next, " \t");
    if (!address) {
        snprintf(name, sizeof name, "%.*s", (int)length, next);
        trenta_fail("missing", "variable", name);
    }
    next += length;
    set_register(number, address, 0);
}

static void operate_on(char operation, long number, char *place) {
    char *other, kind;
    switch (operation) {
    case 'a': note_pointer(*(char **)place); break;
    case 'b':
        for (long i = 0; i < number; i++) place[i] = 0;
        take_bytes(place);
        break;
    case 'c': memmove(place, take_place(), (size_t)number); break;
    case 'd': set_register(number, *(char **)place, 0); break;
    case 'D': set_register(number, load('c', take_place()) ? *(char **)place : place, 0); break;
    case 'p': *(char **)place = take_place(); break;
    case 's': program->cpp->make_string(place, take_place()); break;
    case 'S':
        other = take_place();
        if (other != place) program->cpp->make_string(place, program->cpp->string_text(other));
        break;
    case 'x':
        other = take_place();
        kind = take_letter();
        store(take_letter(), place, load(kind, other));
        break;
    case 'i': type_input(place); break;
    case 'P':
        flush_output();
        if (capturing) fputs(place, stdout);
        break;
    case 'O': *(char **)place = end_capture(); break;
    case 'H':
        store('d', place, allocated > 0 ? allocated : 0);
        counting = 0;
        break;
    case 'l':
        other = take_place();
        show_elements(place, (long)load(take_letter(), other));
        put_char(',');
        break;
    default:
        show(place);
        put_char(',');
    }
}

static void operate(char operation) {
    long number = take_number();
    size_t size;
    switch (operation) {
    case 'n': case 'N':
        size = (size_t)take_number();
        take_bytes(set_register(number, operation == 'n' ? calloc(size, 1) : allocate_guarded(size), size));
        break;
    case 'f': call_function(number); break;
    case 'g': find_global(number); break;
    case 'k': be_alone(); break;
    case 't': begin_trace(number); break;
    case 'o': begin_capture(); break;
    case 'h':
        counting = 1;
        allocated = 0;
        break;
    default: operate_on(operation, number, take_place());
    }
}

static void operate_all(char *code) {
    next = code;
    for (char operation = take_letter(); operation; operation = take_letter()) operate(operation);
}
