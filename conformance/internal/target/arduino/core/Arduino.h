// A stand-in for the Arduino core. Time passes at once, and the hardware is the variable stand_in.
#pragma once
#include <ctype.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <type_traits>

#include "WString.h"

typedef uint8_t byte;
typedef uint16_t word;
typedef bool boolean;

enum { LOW, HIGH };
enum { INPUT, OUTPUT, INPUT_PULLUP };
enum { LED_BUILTIN = 13, A0, A1, A2, A3, A4, A5, A6, A7 };

#define PI 3.14159265358979323846
#define PROGMEM
#define F(text) (text)
#define PSTR(text) (text)
#define pgm_read_byte(address) (*(address))
#define pgm_read_word(address) (*(address))
#define pgm_read_byte_near(address) (*(address))
#define pgm_read_word_near(address) (*(address))
#define bit(n) (1UL << (n))
#define bitRead(value, n) (((value) >> (n)) & 1)
#define bitSet(value, n) ((value) |= bit(n))
#define bitClear(value, n) ((value) &= ~bit(n))
#define lowByte(value) ((uint8_t)(value))
#define highByte(value) ((uint8_t)((value) >> 8))

struct StandIn {
    enum { PINS = 256, HELD_READS = 100 };
    // What was last written to each pin.
    int level[PINS] = {};
    // A pin that is connected gives its reading so many more times, and then 0. Any other gives noise.
    struct { bool connected; int reading, reads; } analog[PINS] = {};
    // The frequency of the first tone since it was set to 0.
    unsigned first_tone = 0;
    // The texts on the screen, each with a line feed after it.
    std::string screen;
    unsigned long long microseconds = 0;
    uint32_t noise = 1, dice = 1;

    void press(uint8_t pin, int reading) { analog[pin] = {true, reading, HELD_READS}; }
    static uint32_t advance(uint32_t &state) { return state = (uint32_t)(state * 16807ULL % 2147483647); }
};
inline StandIn stand_in;

inline void pinMode(uint8_t, uint8_t) {}
inline void digitalWrite(uint8_t pin, int value) { stand_in.level[pin] = value ? 255 : 0; }
inline void analogWrite(uint8_t pin, int value) { stand_in.level[pin] = value; }
inline int digitalRead(uint8_t pin) { return stand_in.level[pin] != 0; }

inline int analogRead(uint8_t pin) {
    auto &input = stand_in.analog[pin < A0 ? pin + A0 : pin];
    if (!input.connected) return (int)(StandIn::advance(stand_in.noise) % 1024);
    if (input.reads == 0) return 0;
    input.reads--;
    return input.reading;
}

inline void tone(uint8_t, unsigned frequency, unsigned long = 0) {
    if (stand_in.first_tone == 0) stand_in.first_tone = frequency;
}
inline void noTone(uint8_t) {}

inline void delayMicroseconds(unsigned long time) { stand_in.microseconds += time; }
inline void delay(unsigned long time) { delayMicroseconds(1000 * time); }
inline unsigned long micros() { return stand_in.microseconds += 1004; }
inline unsigned long millis() { return micros() / 1000; }
inline void interrupts() {}
inline void noInterrupts() {}

inline void randomSeed(unsigned long seed) {
    if (seed % 2147483647 != 0) stand_in.dice = (uint32_t)(seed % 2147483647);
}
inline long random(long limit) { return limit == 0 ? 0 : (long)StandIn::advance(stand_in.dice) % limit; }
inline long random(long low, long limit) { return low >= limit ? low : low + random(limit - low); }

template <class A, class B> constexpr std::common_type_t<A, B> min(A a, B b) { return a < b ? a : b; }
template <class A, class B> constexpr std::common_type_t<A, B> max(A a, B b) { return a > b ? a : b; }
template <class A, class B, class C> constexpr A constrain(A a, B low, C high) { return a < low ? low : a > high ? high : a; }
template <class A> constexpr A sq(A a) { return a * a; }
inline unsigned abs(unsigned n) { return n; }
inline unsigned long abs(unsigned long n) { return n; }
inline long map(long n, long low, long high, long to_low, long to_high) { return (n - low) * (to_high - to_low) / (high - low) + to_low; }

inline bool isDigit(int c) { return isdigit(c); }
inline bool isAlpha(int c) { return isalpha(c); }
inline bool isAlphaNumeric(int c) { return isalnum(c); }
inline bool isSpace(int c) { return isspace(c); }
inline bool isWhitespace(int c) { return isblank(c); }
inline char *ltoa(long n, char *text, int base) { return strcpy(text, String(n, base).c_str()); }
inline char *itoa(int n, char *text, int base) { return ltoa(n, text, base); }

// Print is what the serial port and the screen share.
class Print {
public:
    virtual size_t put(const String &text) = 0;
    template <class... A> size_t print(A... args) { return put(String(args...)); }
    template <class... A> size_t println(A... args) { return put(String(args...) + "\n"); }
    size_t write(char c) { return print(c); }
    size_t write(const char *text) { return print(text); }
};

// What a sketch prints on the serial port is debugging, and it never gets input.
inline class HardwareSerial : public Print {
public:
    size_t put(const String &text) override { return fwrite(text.c_str(), 1, text.length(), stdout); }
    void begin(unsigned long) {}
    void end() {}
    void flush() {}
    int available() { return 0; }
    int read() { return -1; }
    explicit operator bool() { return true; }
} Serial;

void setup();
void loop();
