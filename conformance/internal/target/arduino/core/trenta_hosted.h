// What Arduino.h adds for code that has this machine's libraries: an assignment's own, and a sketch that needs them.
#pragma once
#include <string>
#include <type_traits>

#include "Arduino.h"

typedef uint16_t word;
#define F(text) (text)

// The hardware, as an assignment sees it.
struct StandIn {
    enum { PINS = TRENTA_PINS, HELD_READS = 100 };
    // What was last written to each pin.
    struct Levels {
        int &operator[](int pin) const { return trenta_read_ports(), trenta_board.level[pin]; }
        int *begin() const { return &(*this)[0]; }
        int *end() const { return begin() + PINS; }
    } level;
    TrentaInput (&analog)[PINS] = trenta_board.analog;
    unsigned &first_tone = trenta_board.first_tone;
    unsigned long long &microseconds = trenta_board.microseconds;
    uint32_t &noise = trenta_board.noise, &dice = trenta_board.dice;
    // The texts on the screen, each with a line feed after it.
    std::string screen;

    StandIn();
    void press(uint8_t pin, int reading) { analog[pin] = {true, reading, HELD_READS}; }
    static uint32_t advance(uint32_t &state) { return trenta_advance(&state); }
};

// The namespace keeps the linker from taking a sketch's variable of that name for it.
inline namespace trenta_hosted {
inline StandIn stand_in;
}

inline StandIn::StandIn() {
    trenta_board.screen = [](const char *text) {
        if (text) stand_in.screen += text;
        else stand_in.screen.clear();
    };
}

template <class A, class B> constexpr std::common_type_t<A, B> min(A a, B b) { return a < b ? a : b; }
template <class A, class B> constexpr std::common_type_t<A, B> max(A a, B b) { return a > b ? a : b; }
template <class A, class B, class C> constexpr A constrain(A a, B low, C high) {
    return a < low ? low : a > high ? high : a;
}
template <class A> constexpr A sq(A a) { return a * a; }
inline unsigned abs(unsigned n) { return n; }
inline unsigned long abs(unsigned long n) { return n; }
