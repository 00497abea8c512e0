// A stand-in for the TFT library. It keeps the texts on the screen, and draws nothing.
#pragma once
#include "Arduino.h"

enum { ST7735_BLACK = 0, ST7735_BLUE = 0x1f, ST7735_GREEN = 0x7e0, ST7735_RED = 0xf800, ST7735_YELLOW = 0xffe0, ST7735_WHITE = 0xffff };

// There is no card to load an image from.
struct PImage {
    bool isValid() const { return false; }
    explicit operator bool() const { return false; }
    int width() const { return 0; }
    int height() const { return 0; }
    void close() {}
};

class TFT : public Print {
public:
    TFT(uint8_t, uint8_t, uint8_t) {}
    int width() const { return 160; }
    int height() const { return 128; }
    PImage loadImage(const char *) { return {}; }
    static uint16_t newColor(uint8_t r, uint8_t g, uint8_t b) { return (uint16_t)((r >> 3) << 11 | (g >> 2) << 5 | b >> 3); }
    static uint16_t Color565(uint8_t r, uint8_t g, uint8_t b) { return newColor(r, g, b); }

    size_t put(const String &text) override { return stand_in.screen += text.c_str(), text.length(); }
    void text(const char *words, int, int) { put(String("\n") + words + "\n"); }
    void setCursor(int, int) { put("\n"); }
    void fillScreen(uint16_t) { stand_in.screen.clear(); }
    void background(uint16_t colour) { fillScreen(colour); }
    void background(uint8_t, uint8_t, uint8_t) { fillScreen(0); }

#define IGNORED(name) template <class... A> void name(A...) {}
    IGNORED(begin) IGNORED(initR) IGNORED(setRotation) IGNORED(image) IGNORED(stroke) IGNORED(noStroke) IGNORED(fill) IGNORED(noFill)
    IGNORED(textSize) IGNORED(setTextSize) IGNORED(setTextColor) IGNORED(setTextWrap) IGNORED(point) IGNORED(line) IGNORED(rect)
    IGNORED(circle) IGNORED(triangle) IGNORED(drawPixel) IGNORED(drawLine) IGNORED(drawRect) IGNORED(fillRect) IGNORED(drawCircle)
    IGNORED(fillCircle) IGNORED(drawChar) IGNORED(drawBitmap)
#undef IGNORED
};
