// Stubs for the Wire library. Each device takes what it is sent, and answers with zeros.
#pragma once
#include "Arduino.h"

#define BUFFER_LENGTH 32
#define WIRE_HAS_END 1

inline class TwoWire : public TrentaPort {
    int unread_ = 0;

public:
    void begin(int = 0) {}
    void setClock(uint32_t) {}
    void setWireTimeout(uint32_t = 0, bool = false) {}
    bool getWireTimeoutFlag() { return false; }
    void clearWireTimeoutFlag() {}
    void beginTransmission(int) {}
    uint8_t endTransmission(uint8_t = true) { return 0; }
    uint8_t requestFrom(int, int count, int = 0, int = 0, int = 0) {
        return (uint8_t)(unread_ = count < BUFFER_LENGTH ? count : BUFFER_LENGTH);
    }
    int available() override { return unread_; }
    int peek() override { return unread_ > 0 ? 0 : -1; }
    int read() override { return unread_ > 0 ? (unread_--, 0) : -1; }
    void onReceive(void (*)(int)) {}
    void onRequest(void (*)()) {}
} Wire;
