// The names of avr-libc's stdio.h. What is written to any stream is debugging, and none has input.
#pragma once
#include <inttypes.h>
#include <stdarg.h>
#include <stddef.h>
#include <trenta_board.h>

#define EOF (-1)

TRENTA_C int printf(const char *, ...), sprintf(char *, const char *, ...), snprintf(char *, size_t, const char *, ...);
TRENTA_C int vprintf(const char *, va_list), vsprintf(char *, const char *, va_list);
TRENTA_C int vsnprintf(char *, size_t, const char *, va_list), sscanf(const char *, const char *, ...);
TRENTA_C int puts(const char *), putchar(int);

typedef struct { void *udata; } FILE;
__attribute__((weak)) FILE *trenta_streams[3];
#define stdin (trenta_streams[0])
#define stdout (trenta_streams[1])
#define stderr (trenta_streams[2])

enum { _FDEV_EOF = -2, _FDEV_ERR, _FDEV_SETUP_READ = 1, _FDEV_SETUP_WRITE, _FDEV_SETUP_RW };
#define FDEV_SETUP_STREAM(put, get, flags) {0}
#define fdev_setup_stream(stream, put, get, flags) ((void)(stream))
#define fdev_set_udata(stream, data) ((stream)->udata = (data))
#define fdev_get_udata(stream) ((stream)->udata)
#define fdevopen(put, get) (stdout)
#define fclose(stream) 0
#define fflush(stream) 0
#define fprintf(stream, ...) printf(__VA_ARGS__)
#define vfprintf(stream, format, args) vprintf(format, args)
#define fputs(text, stream) printf("%s", text)
#define fputc(c, stream) putchar(c)
#define putc(c, stream) putchar(c)
#define fwrite(bytes, size, count, stream) ((size_t)(count))
#define fread(bytes, size, count, stream) ((size_t)0)
#define feof(stream) 1
#define ferror(stream) 0
#define fgets(text, size, stream) ((char *)0)
#define fgetc(stream) EOF
#define getc(stream) EOF
#define getchar() EOF
#define scanf(...) EOF
