// Stubs for the TFT library. Its screen lies on its long side.
#pragma once
#include "utility/Adafruit_ST7735.h"

class TFT : public Adafruit_ST7735 {
public:
    TFT(uint8_t select, uint8_t command, uint8_t reset) : Adafruit_ST7735(select, command, reset) { begin(); }
    void begin() { setRotation(1); }
};
