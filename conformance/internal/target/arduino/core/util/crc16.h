// Checksums, a byte at a time.
#pragma once
#include <stdint.h>

static inline uint16_t trenta_crc_low_first(uint16_t crc, uint8_t data, uint16_t polynomial) {
    crc ^= data;
    for (int i = 0; i < 8; i++) crc = (uint16_t)(crc >> 1 ^ (crc & 1) * polynomial);
    return crc;
}
static inline uint16_t trenta_crc_high_first(uint16_t crc, uint8_t data, uint16_t polynomial) {
    crc ^= (uint16_t)(data << 8);
    for (int i = 0; i < 8; i++) crc = (uint16_t)(crc << 1 ^ (crc >> 15) * polynomial);
    return crc;
}

#define _crc16_update(crc, data) trenta_crc_low_first(crc, data, 0xa001)
#define _crc_ccitt_update(crc, data) trenta_crc_low_first(crc, data, 0x8408)
#define _crc_ibutton_update(crc, data) ((uint8_t)trenta_crc_low_first((uint8_t)(crc), data, 0x8c))
#define _crc_xmodem_update(crc, data) trenta_crc_high_first(crc, data, 0x1021)
#define _crc8_ccitt_update(crc, data) ((uint8_t)(trenta_crc_high_first((uint16_t)((crc) << 8), data, 0x700) >> 8))
