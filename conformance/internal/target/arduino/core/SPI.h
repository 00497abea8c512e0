// A stand-in for the SPI library, which the screen's library needs on a real board.
#pragma once

inline struct SPIClass {
    void begin() {}
    void end() {}
} SPI;
