// The functions of avr-libc's stdlib.h that write numbers, and that other C libraries lack.
#pragma once
#include "trenta_board.h"

TRENTA_C char *itoa(int n, char *text, int base);
TRENTA_C char *utoa(unsigned n, char *text, int base);
TRENTA_C char *ltoa(long n, char *text, int base);
TRENTA_C char *ultoa(unsigned long n, char *text, int base);
TRENTA_C char *dtostrf(double n, signed char width, unsigned char places, char *text);

enum { DTOSTR_ALWAYS_SIGN = 1, DTOSTR_PLUS_SIGN = 2, DTOSTR_UPPERCASE = 4 };
TRENTA_C char *dtostre(double n, char *text, unsigned char places, unsigned char flags);
