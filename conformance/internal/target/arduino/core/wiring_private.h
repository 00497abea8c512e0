// The macros of the core that sketches borrow.
#pragma once
#include "Arduino.h"
#include "avr/io.h"

#define sbi(reg, n) ((reg) |= _BV(n))
#define cbi(reg, n) ((reg) &= ~_BV(n))
typedef void (*voidFuncPtr)(void);
