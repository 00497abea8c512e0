// This folder has the headers in which this machine's C library takes names that avr-libc leaves free, such as
// index and y1. They declare only avr-libc's functions, which the machine's library then defines, or else trenta_core.c.
#pragma once
#include <stddef.h>
#include <trenta_numbers.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7fffffff
#define RANDOM_MAX 0x7fffffff

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef int (*__compar_fn_t)(const void *, const void *);

TRENTA_C __attribute__((noreturn)) void abort(void), exit(int);
TRENTA_C void *malloc(size_t), *calloc(size_t, size_t), *realloc(void *, size_t), free(void *);
TRENTA_C void *bsearch(const void *, const void *, size_t, size_t, __compar_fn_t);
TRENTA_C void qsort(void *, size_t, size_t, __compar_fn_t), srand(unsigned), srandom(unsigned);
TRENTA_C int (abs)(int), atoi(const char *), rand(void), atexit(void (*)(void));
TRENTA_C long labs(long), atol(const char *), strtol(const char *, char **, int), random(void);
TRENTA_C unsigned long strtoul(const char *, char **, int);
TRENTA_C double atof(const char *), strtod(const char *, char **);
TRENTA_C div_t div(int, int);
TRENTA_C ldiv_t ldiv(long, long);
