// What Arduino.h adds for a sketch. These are macros on the Uno, so a variable may be called max, and round gives a long.
#pragma once
#include "avr/eeprom.h"
#include "avr/interrupt.h"
#include "avr/io.h"
#include "binary.h"
#include "trenta_board.h"
#include "util/delay.h"

typedef unsigned word;

#define HALF_PI (PI / 2)
#define TWO_PI (PI * 2)
#define DEG_TO_RAD (PI / 180)
#define RAD_TO_DEG (180 / PI)
#define EULER 2.71828182845904523536

#define LSBFIRST 0
#define MSBFIRST 1
#define CHANGE 1
#define FALLING 2
#define RISING 3
#define EXTERNAL 0
#define DEFAULT 1
#define INTERNAL 3
#define SERIAL 0
#define DISPLAY 1

#define min(a, b) ((b) > (a) ? (a) : (b))
#define max(a, b) ((b) < (a) ? (a) : (b))
#define abs(n) ((n) <= 0 ? -(n) : (n))
#define constrain(n, low, high) ((low) > (n) ? (low) : (high) < (n) ? (high) : (n))
#define round(n) ((long)((n) < 0 ? (n) - 0.5 : (n) + 0.5))
#define sq(n) ((n) * (n))
#define radians(angle) (DEG_TO_RAD * (angle))
#define degrees(angle) (RAD_TO_DEG * (angle))
#define bitToggle(value, n) ((value) ^= bit(n))
#define bitWrite(value, n, on) ((on) ? bitSet(value, n) : bitClear(value, n))

#define clockCyclesPerMicrosecond() (F_CPU / 1000000)
#define clockCyclesToMicroseconds(cycles) ((cycles) / clockCyclesPerMicrosecond())
#define microsecondsToClockCycles(time) (clockCyclesPerMicrosecond() * (time))
#define _NOP() ((void)0)

TRENTA_C void init(void);

#ifdef __cplusplus
#define F(text) ((const __FlashStringHelper *)(text))
inline uint16_t makeWord(uint16_t value) { return value; }
inline uint16_t makeWord(uint8_t high, uint8_t low) { return (uint16_t)(high << 8 | low); }
#define word(...) makeWord(__VA_ARGS__)
#endif
