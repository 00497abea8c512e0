/* What the runner and the generated dispatcher know of each other. */
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each calls one function. It gets the place for the result, and then that of each argument. */
extern void (*const trenta_calls[])(void **);

/* Ends the request with a fault. The name is that of a function or of an exception's class. */
__attribute__((noreturn)) void trenta_fail(const char *kind, const char *message, const char *name);

/* These make and read a std::string, and are null in C. */
extern void (*const trenta_make_string)(void *place, const char *text);
extern const char *(*const trenta_string_text)(const void *place);

#ifdef __cplusplus
}
#endif
