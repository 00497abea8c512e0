// Stubs for the drawing functions of the TFT library. They keep the texts on the screen, and draw nothing.
#pragma once
#include "../Arduino.h"

// It is a struct, and not the number that it is on the Uno, so that a variable may have its name.
struct color {
    uint16_t bits;
    color() = default;
    constexpr color(uint16_t value) : bits(value) {}
    constexpr operator uint16_t() const { return bits; }
};

// The Uno's int is an int16_t, and this machine's is not. A sketch's own swap is preferred to these.
#ifdef TRENTA_UNO
template <class = void> void swap(int &a, int &b) {
    int was = a;
    a = b, b = was;
}
template <class = void> void swap(int16_t &a, int16_t &b) {
    int16_t was = a;
    a = b, b = was;
}
#endif

// No image can be loaded.
struct PImage {
    static PImage loadImage(const char *) { return {}; }
    bool isValid() const { return false; }
    operator bool() const { return false; }
    int width() const { return 0; }
    int height() const { return 0; }
    void close() {}
};

#define TRENTA_IGNORED(name) template <class... Args> void name(Args...) {}

class Adafruit_GFX : public Print {
    static void show(const char *text) {
        if (trenta_board.screen) trenta_board.screen(text);
    }

protected:
    int16_t WIDTH, HEIGHT;
    uint8_t rotation = 0;

public:
    Adafruit_GFX(int16_t width, int16_t height) : WIDTH(width), HEIGHT(height) {}
    int width() const { return rotation % 2 ? HEIGHT : WIDTH; }
    int height() const { return rotation % 2 ? WIDTH : HEIGHT; }
    void setRotation(uint8_t quarters) { rotation = quarters % 4; }
    uint8_t getRotation() const { return rotation; }
    static uint16_t newColor(uint8_t r, uint8_t g, uint8_t b) { return (uint16_t)((r >> 3) << 11 | (g >> 2) << 5 | b >> 3); }
    PImage loadImage(const char *) { return {}; }

    size_t put(const String &text) override { return show(text.c_str()), text.length(); }
    void text(const char *words, int, int) { put(String("\n") + words + "\n"); }
    void textWrap(const char *words, int x, int y) { text(words, x, y); }
    void setCursor(int, int) { put("\n"); }
    void fillScreen(uint16_t) { show(nullptr); }
    void background(uint16_t) { show(nullptr); }
    void background(uint8_t, uint8_t, uint8_t) { show(nullptr); }

    TRENTA_IGNORED(stroke) TRENTA_IGNORED(noStroke) TRENTA_IGNORED(fill) TRENTA_IGNORED(noFill) TRENTA_IGNORED(image)
    TRENTA_IGNORED(point) TRENTA_IGNORED(line) TRENTA_IGNORED(rect) TRENTA_IGNORED(quad) TRENTA_IGNORED(circle)
    TRENTA_IGNORED(triangle) TRENTA_IGNORED(textSize) TRENTA_IGNORED(setTextSize) TRENTA_IGNORED(setTextColor)
    TRENTA_IGNORED(setTextWrap) TRENTA_IGNORED(invertDisplay) TRENTA_IGNORED(drawPixel) TRENTA_IGNORED(drawLine)
    TRENTA_IGNORED(drawFastHLine) TRENTA_IGNORED(drawFastVLine) TRENTA_IGNORED(drawRect) TRENTA_IGNORED(fillRect)
    TRENTA_IGNORED(drawRoundRect) TRENTA_IGNORED(fillRoundRect) TRENTA_IGNORED(drawCircle) TRENTA_IGNORED(fillCircle)
    TRENTA_IGNORED(drawCircleHelper) TRENTA_IGNORED(fillCircleHelper) TRENTA_IGNORED(drawTriangle)
    TRENTA_IGNORED(fillTriangle) TRENTA_IGNORED(drawChar) TRENTA_IGNORED(drawBitmap)
};
