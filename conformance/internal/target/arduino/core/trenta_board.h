// The state of the simulated board, which code in C and in C++ shares.
#pragma once
#include <stdbool.h>
#include <stdint.h>

#ifdef __cplusplus
#define TRENTA_C extern "C"
#else
#define TRENTA_C
#endif

enum { TRENTA_PINS = 256, TRENTA_REGISTERS = 256, TRENTA_EEPROM_SIZE = 1024, TRENTA_MODULUS = 2147483647 };

// A pin that is connected gives its reading so many more times, and then 0. Any other gives noise.
struct TrentaInput {
    bool connected;
    int reading, reads;
};

struct TrentaBoard {
    // What was last written to each pin, from 0 to 255. See trenta_read_ports.
    int level[TRENTA_PINS];
    struct TrentaInput analog[TRENTA_PINS];
    // The frequency of the first tone since it was set to 0.
    unsigned first_tone;
    unsigned long long microseconds;
    // The states of two random generators.
    uint32_t noise, dice;
    // The registers by their addresses, and the three ports as trenta_read_ports last saw them.
    __attribute__((aligned(2))) volatile uint8_t registers[TRENTA_REGISTERS];
    uint8_t ports_seen[3];
    // If set, it gets each text for the screen, and a null pointer when the screen is cleared.
    void (*screen)(const char *text);
};

// It is weak, so that each file may define it.
__attribute__((weak)) struct TrentaBoard trenta_board;

// Steps a random generator, which starts at 1.
static inline uint32_t trenta_advance(uint32_t *state) {
    return *state = (uint32_t)((*state ? *state : 1) * 16807ULL % TRENTA_MODULUS);
}

// Sets the level of each pin whose bit has changed in a port's register.
TRENTA_C void trenta_read_ports(void);
// Returns a register that the hardware changes, once that has done all it was asked to.
TRENTA_C volatile uint8_t *trenta_polled(int address);
// Returns a byte of the EEPROM. Addresses wrap around.
TRENTA_C uint8_t *trenta_eeprom(uintptr_t address);
