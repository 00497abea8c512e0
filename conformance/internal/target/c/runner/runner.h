/* What the runner and the generated dispatcher know of each other. */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Calls one function. It gets the place for the result, and then that of each argument. */
typedef void trenta_call(void **places);

struct trenta_function {
    const char *name;
    trenta_call *call;
    /* The function itself and, if it is marked, one of the same type that calls trenta_stand_in. */
    void *address, *stand_in;
};

/* What only C++ can do. */
struct trenta_cpp {
    void (*make_string)(void *place, const char *text);
    const char *(*string_text)(const void *place);
    /* Makes a call, and turns an exception into a fault. */
    void (*catching)(trenta_call *call, void **places);
    /* Flush std::cout, and make std::cin forget what it has read. */
    void (*flush_output)(void), (*clear_input)(void);
};

struct trenta_program {
    const struct trenta_function *functions;
    /* The address of a global variable is null if the submission lacks it. */
    void *const *globals;
    const struct trenta_cpp *cpp;
};

/* Answers requests until the input ends. */
int trenta_serve(const struct trenta_program *served, char **args);

/* Ends the request with a fault. The name is that of a function, a variable or an exception's class. */
__attribute__((noreturn)) void trenta_fail(const char *kind, const char *message, const char *name);

/* Answers a call of the function with this index, whose result and arguments are at some places. */
void trenta_stand_in(int index, void **places, int count);

#ifdef __cplusplus
}
#endif
