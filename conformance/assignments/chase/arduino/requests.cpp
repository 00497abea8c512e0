#include "requests.h"

#include "chase.h"

namespace {

bool started, loaded;
const char *const NO_GAME = "error\tno game is loaded";

void switchOn() {
    if (started) return;
    started = true;
    stand_in.press(PIN_BUTTONS, 0);
    setup();
}

// The line lasts until the next request.
const char *ok(const String &fields) {
    static String line;
    line = "ok\t" + fields;
    return line.c_str();
}

const char *truth(bool holds) { return holds ? "ok\ttrue" : "ok\tfalse"; }

Point point(const char *text) {
    Point p = {0, 0};
    sscanf(text, "%d,%d", &p.x, &p.y);
    return p;
}

String led() {
    String colours;
    if (stand_in.level[PIN_RED]) colours += " and red";
    if (stand_in.level[PIN_GREEN]) colours += " and green";
    if (stand_in.level[PIN_BLUE]) colours += " and blue";
    return colours == "" ? "off" : colours.substring(5);
}

// The words on the screen, but for the pieces of the game.
String message() {
    String words, word;
    for (char c : stand_in.screen + " ") {
        if (!isspace((unsigned char)c)) {
            word += c;
            continue;
        }
        if (strspn(word.c_str(), "C*#") < word.length()) words += " " + word;
        word = "";
    }
    return words.substring(1);
}

String tune() {
    switch (stand_in.first_tone) {
    case 0: return "";
    case TUNE_INTRO: return "intro";
    case TUNE_FAILED: return "failed";
    }
    return String("a tune that starts at ") + stand_in.first_tone + " Hz";
}

} // namespace

const char *request_load(const char *config) {
    switchOn();
    if (!load(config)) return "error\tload returned false";
    loaded = true;
    return "ok";
}

const char *request_show() { return loaded ? ok(show()) : NO_GAME; }

const char *request_move(int reading) {
    if (!loaded) return NO_GAME;
    // This is longer than any wait for a button to settle, and uneven, since a sketch may take its seed from the clock.
    delayMicroseconds(1000000 + StandIn::advance(stand_in.noise) % 1000000);
    stand_in.press(PIN_BUTTONS, reading);
    loop();
    stand_in.press(PIN_BUTTONS, 0);
    return "ok";
}

const char *request_screen() {
    if (!loaded) return NO_GAME;
    stand_in.screen.clear();
    stand_in.first_tone = 0;
    screen();
    return ok(led() + "\t" + message() + "\t" + tune());
}

const char *request_checkRange(int value, int low, int high) {
    switchOn();
    return truth(checkRange(value, low, high));
}

const char *request_checkCollision(const char *a, const char *b) {
    switchOn();
    return truth(checkCollision(point(a), point(b)));
}

const char *request_manhattanDistance(const char *a, const char *b) {
    switchOn();
    return ok(String(manhattanDistance(point(a), point(b))));
}

const char *request_button(int reading) {
    switchOn();
    return ok(button(reading));
}

const char *request_climb(const char *enemy, const char *player) {
    switchOn();
    Point next = climb(point(enemy), point(player));
    return ok(String(next.x) + "," + next.y);
}
