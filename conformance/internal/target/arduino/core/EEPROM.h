// The EEPROM library. The memory starts as a new chip's does, with each byte at 255.
#pragma once
#include "avr/eeprom.h"

// One byte of the memory.
struct EERef {
    int index;
    EERef(int at) : index(at) {}
    EERef(const EERef &) = default;
    uint8_t &operator*() const { return *trenta_eeprom((uintptr_t)index); }
    operator uint8_t() const { return **this; }
    EERef &operator=(const EERef &other) { return update(*other); }
    EERef &operator=(uint8_t value) { return update(value); }
    EERef &update(uint8_t value) { return **this = value, *this; }
#define TRENTA_ASSIGNS(op) EERef &operator op(uint8_t value) { return **this op value, *this; }
    TRENTA_ASSIGNS(+=) TRENTA_ASSIGNS(-=) TRENTA_ASSIGNS(*=) TRENTA_ASSIGNS(/=) TRENTA_ASSIGNS(%=)
    TRENTA_ASSIGNS(&=) TRENTA_ASSIGNS(|=) TRENTA_ASSIGNS(^=) TRENTA_ASSIGNS(<<=) TRENTA_ASSIGNS(>>=)
    EERef &operator++() { return *this += 1; }
    EERef &operator--() { return *this -= 1; }
    uint8_t operator++(int) { return (**this)++; }
    uint8_t operator--(int) { return (**this)--; }
};

struct EEPtr {
    int index;
    EEPtr(int at) : index(at) {}
    operator int() const { return index; }
    EERef operator*() const { return index; }
    EEPtr &operator++() { return index++, *this; }
    EEPtr &operator--() { return index--, *this; }
    EEPtr operator++(int) { return index++; }
    EEPtr operator--(int) { return index--; }
};

inline struct EEPROMClass {
    EERef operator[](int at) { return at; }
    uint8_t read(int at) { return EERef(at); }
    void write(int at, uint8_t value) { EERef{at} = value; }
    void update(int at, uint8_t value) { write(at, value); }
    uint16_t length() { return TRENTA_EEPROM_SIZE; }
    EEPtr begin() { return 0; }
    EEPtr end() { return length(); }
    template <class T> T &get(int at, T &value) {
        return eeprom_read_block((void *)&value, (void *)(intptr_t)at, sizeof value), value;
    }
    template <class T> const T &put(int at, const T &value) {
        return eeprom_write_block((const void *)&value, (void *)(intptr_t)at, sizeof value), value;
    }
} EEPROM;
