// The EEPROM by addresses. A variable that is declared EEMEM is in ordinary memory, and is read and written there.
#pragma once
#include <stddef.h>

#include "../trenta_board.h"

#define EEMEM
#define eeprom_is_ready() 1
#define eeprom_busy_wait() ((void)0)

static inline uint8_t *trenta_stored(const void *at, size_t offset) {
    return (uintptr_t)at <= UINT16_MAX ? trenta_eeprom((uintptr_t)at + offset) : (uint8_t *)at + offset;
}
static inline void eeprom_read_block(void *to, const void *at, size_t count) {
    for (size_t i = 0; i < count; i++) ((uint8_t *)to)[i] = *trenta_stored(at, i);
}
static inline void eeprom_write_block(const void *from, void *at, size_t count) {
    for (size_t i = 0; i < count; i++) *trenta_stored(at, i) = ((const uint8_t *)from)[i];
}
#define eeprom_update_block eeprom_write_block

#define TRENTA_STORED(name, type) \
    static inline type eeprom_read_##name(const void *at) { \
        type value; \
        return eeprom_read_block(&value, at, sizeof value), value; \
    } \
    static inline void eeprom_write_##name(void *at, type value) { eeprom_write_block(&value, at, sizeof value); } \
    static inline void eeprom_update_##name(void *at, type value) { eeprom_write_##name(at, value); }
TRENTA_STORED(byte, uint8_t)
TRENTA_STORED(word, uint16_t)
TRENTA_STORED(dword, uint32_t)
TRENTA_STORED(float, float)
