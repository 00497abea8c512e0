// Program memory is ordinary memory here.
#pragma once
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define PROGMEM
#define PGM_P const char *
#define PGM_VOID_P const void *
#define PSTR(text) ((const char *)(text))

// An int and a pointer are words on the Uno, and larger here. So what is larger than a byte is read whole.
#ifdef __cplusplus
extern "C++" {
template <class Raw> struct TrentaFlash {
    template <class T> static T read(const T *at) { return *at; }
    static Raw read(const void *at) { return *(const Raw *)at; }
    static Raw read(const char *at) { return *(const Raw *)at; }
    static Raw read(const uint8_t *at) { return *(const Raw *)at; }
    static Raw read(uintptr_t at) { return *(const Raw *)at; }
    static Raw read(const int16_t *at) { return *(const Raw *)at; }
};
}
#define TRENTA_READ(type, address) (TrentaFlash<type>::read(address))
#else
#define TRENTA_READ(type, address) __builtin_choose_expr(sizeof *(address) > 1, *(address), *(const type *)(address))
#endif

#define pgm_read_byte(address) (*(const uint8_t *)(address))
#define pgm_read_word(address) TRENTA_READ(uint16_t, address)
#define pgm_read_dword(address) TRENTA_READ(uint32_t, address)
#define pgm_read_float(address) TRENTA_READ(float, address)
#define pgm_read_ptr(address) (*(void *const *)(address))
#define pgm_read_byte_near pgm_read_byte
#define pgm_read_word_near pgm_read_word
#define pgm_read_dword_near pgm_read_dword
#define pgm_read_float_near pgm_read_float
#define pgm_read_ptr_near pgm_read_ptr

#define memchr_P memchr
#define memcmp_P memcmp
#define memcpy_P memcpy
#define memmem_P memmem
#define strcasecmp_P strcasecmp
#define strcasestr_P strcasestr
#define strcat_P strcat
#define strchr_P strchr
#define strcmp_P strcmp
#define strcpy_P strcpy
#define strcspn_P strcspn
#define strlcat_P strlcat
#define strlcpy_P strlcpy
#define strlen_P strlen
#define strncasecmp_P strncasecmp
#define strncat_P strncat
#define strncmp_P strncmp
#define strncpy_P strncpy
#define strnlen_P strnlen
#define strpbrk_P strpbrk
#define strrchr_P strrchr
#define strsep_P strsep
#define strspn_P strspn
#define strstr_P strstr
#define strtok_P strtok
#define printf_P printf
#define fprintf_P fprintf
#define sprintf_P sprintf
#define snprintf_P snprintf
#define vfprintf_P vfprintf
#define vsprintf_P vsprintf
#define vsnprintf_P vsnprintf
#define sscanf_P sscanf
#define puts_P puts
#define fputs_P fputs
#define strtok_rP strtok_r
