// Print is what the serial port, the screen and files share. A subclass overrides write or put.
#pragma once
#include <stdint.h>

#include "Printable.h"
#include "WString.h"

class Print {
    int write_error_ = 0;

    template <class Whole> size_t put_whole(Whole n, int base) {
        if (base == 0) return write((uint8_t)n);
        String digits(n, (unsigned char)base);
        digits.toUpperCase();
        return put(digits);
    }
    size_t end_line(size_t count) { return count + println(); }

protected:
    void setWriteError(int error = 1) { write_error_ = error; }

public:
    int getWriteError() { return write_error_; }
    void clearWriteError() { write_error_ = 0; }
    virtual int availableForWrite() { return 0; }
    virtual void flush() {}

    virtual size_t put(const String &text) { return write(text.c_str(), text.length()); }
    virtual size_t write(uint8_t c) { return put(String((char)c)); }
    virtual size_t write(const uint8_t *bytes, size_t count) {
        size_t done = 0;
        while (done < count && write(bytes[done])) done++;
        return done;
    }
    size_t write(const char *bytes, size_t count) { return write((const uint8_t *)bytes, count); }
    size_t write(const char *text) { return put(text); }

    size_t print(const String &text) { return put(text); }
    size_t print(const char *text) { return put(text); }
    size_t print(const __FlashStringHelper *text) { return put(text); }
    size_t print(char c) { return put(String(c)); }
    size_t print(int n, int base = DEC) { return put_whole(n, base); }
    size_t print(unsigned n, int base = DEC) { return put_whole(n, base); }
    size_t print(long n, int base = DEC) { return put_whole(n, base); }
    size_t print(unsigned long n, int base = DEC) { return put_whole(n, base); }
    size_t print(long long n, int base = DEC) { return put_whole(n, base); }
    size_t print(unsigned long long n, int base = DEC) { return put_whole(n, base); }
    size_t print(double n, int places = 2) { return put(String(n, (unsigned char)places)); }
    size_t print(const Printable &thing) { return thing.printTo(*this); }

    size_t println() { return put("\n"); }
    size_t println(const Printable &thing) { return end_line(print(thing)); }
    template <class... Args> size_t println(Args... args) { return end_line(print(args...)); }
};

// With these, write(0) is not ambiguous.
#define TRENTA_WRITE_NUMBERS \
    using Print::write; \
    size_t write(int n) { return write((uint8_t)n); } \
    size_t write(unsigned n) { return write((uint8_t)n); } \
    size_t write(long n) { return write((uint8_t)n); } \
    size_t write(unsigned long n) { return write((uint8_t)n); }
