// A stand-in for the SD library. The card is there, and empty.
#pragma once

inline struct SDClass {
    bool begin(int = 0) { return true; }
    bool exists(const char *) { return false; }
} SD;
