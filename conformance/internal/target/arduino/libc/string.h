// The names of avr-libc's string.h.
#pragma once
#include <stddef.h>
#include <trenta_board.h>

TRENTA_C void *memcpy(void *, const void *, size_t), *memmove(void *, const void *, size_t), *memset(void *, int, size_t);
TRENTA_C void *memccpy(void *, const void *, int, size_t), *memmem(const void *, size_t, const void *, size_t);
TRENTA_C void *memchr(const void *, int, size_t), *memrchr(const void *, int, size_t);
TRENTA_C int memcmp(const void *, const void *, size_t), ffs(int), ffsl(long), ffsll(long long);
TRENTA_C int strcmp(const char *, const char *), strncmp(const char *, const char *, size_t);
TRENTA_C int strcasecmp(const char *, const char *), strncasecmp(const char *, const char *, size_t);
TRENTA_C char *strcpy(char *, const char *), *strncpy(char *, const char *, size_t), *strdup(const char *);
TRENTA_C char *strcat(char *, const char *), *strncat(char *, const char *, size_t);
TRENTA_C char *strchr(const char *, int), *strchrnul(const char *, int), *strrchr(const char *, int);
TRENTA_C char *strstr(const char *, const char *), *strcasestr(const char *, const char *), *strpbrk(const char *, const char *);
TRENTA_C char *strtok(char *, const char *), *strtok_r(char *, const char *, char **), *strsep(char **, const char *);
TRENTA_C char *strlwr(char *), *strupr(char *), *strrev(char *);
TRENTA_C size_t strlen(const char *), strnlen(const char *, size_t);
TRENTA_C size_t strspn(const char *, const char *), strcspn(const char *, const char *);
TRENTA_C size_t strlcpy(char *, const char *, size_t), strlcat(char *, const char *, size_t);
