// What a sketch prints on the serial port is debugging, and it never gets input.
#pragma once
#include "Stream.h"

#define HAVE_HWSERIAL0
#define SERIAL_RX_BUFFER_SIZE 64
#define SERIAL_TX_BUFFER_SIZE 64

#define TRENTA_FRAMES(ending, first) \
    SERIAL_5##ending = first, SERIAL_6##ending = first + 2, SERIAL_7##ending = first + 4, SERIAL_8##ending = first + 6
enum {
    TRENTA_FRAMES(N1, 0x00), TRENTA_FRAMES(E1, 0x20), TRENTA_FRAMES(O1, 0x30),
    TRENTA_FRAMES(N2, 0x08), TRENTA_FRAMES(E2, 0x28), TRENTA_FRAMES(O2, 0x38),
};

inline class HardwareSerial : public TrentaPort {
public:
    using TrentaPort::write;
    size_t write(uint8_t c) override { return putchar(c), 1; }
    int availableForWrite() override { return SERIAL_TX_BUFFER_SIZE - 1; }
    void begin(unsigned long, uint8_t = SERIAL_8N1) {}
    operator bool() const { return true; }
} Serial;
