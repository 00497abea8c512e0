// Stubs for the SoftwareSerial library.
#pragma once
#include "Arduino.h"

class SoftwareSerial : public TrentaPort {
public:
    SoftwareSerial(uint8_t, uint8_t, bool = false) {}
    void begin(long) {}
    bool listen() { return false; }
    bool isListening() { return true; }
    bool stopListening() { return true; }
    bool overflow() { return false; }
    operator bool() const { return true; }
};
