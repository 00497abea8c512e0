// Stubs for the SPI library, which the screen's library needs on a real board. Each device answers with zeros.
#pragma once
#include "Arduino.h"

#define SPI_HAS_TRANSACTION 1
enum { SPI_MODE0 = 0, SPI_MODE1 = 4, SPI_MODE2 = 8, SPI_MODE3 = 12 };
enum { SPI_CLOCK_DIV4, SPI_CLOCK_DIV16, SPI_CLOCK_DIV64, SPI_CLOCK_DIV128, SPI_CLOCK_DIV2, SPI_CLOCK_DIV8, SPI_CLOCK_DIV32 };

class SPISettings {
public:
    SPISettings() {}
    SPISettings(uint32_t, uint8_t, uint8_t) {}
};

inline class SPIClass {
public:
    static void begin() {}
    static void end() {}
    static void beginTransaction(SPISettings) {}
    static void endTransaction() {}
    static uint8_t transfer(uint8_t) { return 0; }
    static uint16_t transfer16(uint16_t) { return 0; }
    static void transfer(void *bytes, size_t count) { memset(bytes, 0, count); }
    static void setBitOrder(uint8_t) {}
    static void setDataMode(uint8_t) {}
    static void setClockDivider(uint8_t) {}
    static void usingInterrupt(uint8_t) {}
    static void notUsingInterrupt(uint8_t) {}
    static void attachInterrupt() {}
    static void detachInterrupt() {}
} SPI;
