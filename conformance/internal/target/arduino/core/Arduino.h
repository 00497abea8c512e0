// Stubs for the Arduino core. Time passes at once, and no interrupt ever fires.
// With TRENTA_UNO, code gets the names that it has on the Uno. Without it, as in an assignment's own files, it gets
// the variable stand_in, and none of the macros that would clash with the C++ library.
#pragma once
#include <ctype.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "avr/pgmspace.h"
#include "pins_arduino.h"
#include "trenta_board.h"
#include "trenta_numbers.h"

typedef uint8_t byte;
typedef bool boolean;

#define LOW 0
#define HIGH 1
#define INPUT 0
#define OUTPUT 1
#define INPUT_PULLUP 2
#define PI 3.14159265358979323846

#define bit(n) (1UL << (n))
#define bitRead(value, n) (((value) >> (n)) & 1)
#define bitSet(value, n) ((value) |= bit(n))
#define bitClear(value, n) ((value) &= ~bit(n))
#define lowByte(value) ((uint8_t)(value))
#define highByte(value) ((uint8_t)((value) >> 8))
#define interrupts() ((void)0)
#define noInterrupts() ((void)0)

TRENTA_C void pinMode(uint8_t pin, uint8_t mode);
TRENTA_C void digitalWrite(uint8_t pin, uint8_t value);
TRENTA_C int digitalRead(uint8_t pin);
TRENTA_C void analogWrite(uint8_t pin, int value);
TRENTA_C int analogRead(uint8_t pin);
TRENTA_C void analogReference(uint8_t mode);
TRENTA_C void shiftOut(uint8_t data, uint8_t clock, uint8_t order, uint8_t value);
TRENTA_C uint8_t shiftIn(uint8_t data, uint8_t clock, uint8_t order);
TRENTA_C void attachInterrupt(uint8_t number, void (*handler)(void), int mode);
TRENTA_C void detachInterrupt(uint8_t number);
TRENTA_C unsigned long micros(void);
TRENTA_C unsigned long millis(void);
TRENTA_C void delay(unsigned long time);
TRENTA_C void delayMicroseconds(unsigned time);
TRENTA_C void yield(void);
TRENTA_C long map(long n, long low, long high, long to_low, long to_high);

void setup(void);
void loop(void);

#ifdef __cplusplus
#include "HardwareSerial.h"
#include "WCharacter.h"

inline void tone(uint8_t, unsigned frequency, unsigned long = 0) {
    if (trenta_board.first_tone == 0) trenta_board.first_tone = frequency;
}
inline void noTone(uint8_t) {}

// No pulse comes.
inline unsigned long pulseIn(uint8_t, uint8_t, unsigned long timeout = 1000000) { return delay(timeout / 1000), 0; }
inline unsigned long pulseInLong(uint8_t pin, uint8_t state, unsigned long timeout = 1000000) {
    return pulseIn(pin, state, timeout);
}

inline void randomSeed(unsigned long seed) {
    if (seed % TRENTA_MODULUS != 0) trenta_board.dice = (uint32_t)(seed % TRENTA_MODULUS);
}
inline long random(long limit) { return limit == 0 ? 0 : (long)trenta_advance(&trenta_board.dice) % limit; }
inline long random(long low, long limit) { return low >= limit ? low : low + random(limit - low); }
#endif

#ifdef TRENTA_UNO
#include "trenta_uno.h"
#elif defined __cplusplus
#include "trenta_hosted.h"
#endif
