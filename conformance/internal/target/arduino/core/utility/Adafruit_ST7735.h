// Stubs for the driver of the screen.
#pragma once
#include "../SPI.h"
#include "Adafruit_GFX.h"

enum { INITR_GREENTAB, INITR_REDTAB, INITR_BLACKTAB };
enum { ST7735_TFTWIDTH = 128, ST7735_TFTHEIGHT = 160 };
enum {
    ST7735_BLACK = 0, ST7735_BLUE = 0x1f, ST7735_GREEN = 0x7e0, ST7735_CYAN = 0x7ff,
    ST7735_RED = 0xf800, ST7735_MAGENTA = 0xf81f, ST7735_YELLOW = 0xffe0, ST7735_WHITE = 0xffff,
};

class Adafruit_ST7735 : public Adafruit_GFX {
public:
    Adafruit_ST7735(uint8_t, uint8_t, uint8_t, uint8_t = 0, uint8_t = 0) : Adafruit_GFX(ST7735_TFTWIDTH, ST7735_TFTHEIGHT) {}
    static uint16_t Color565(uint8_t r, uint8_t g, uint8_t b) { return newColor(r, g, b); }
    TRENTA_IGNORED(initB) TRENTA_IGNORED(initG) TRENTA_IGNORED(initR) TRENTA_IGNORED(setAddrWindow) TRENTA_IGNORED(pushColor)
};
