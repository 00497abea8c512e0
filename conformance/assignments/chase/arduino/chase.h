// What the grader calls in a sketch. It uses its own copy of this file, so do not change it.
#pragma once
#include <Arduino.h>

const int PIN_BUTTONS = A0;
const int PIN_RED = 3, PIN_GREEN = 5, PIN_BLUE = 6, PIN_SPEAKER = 7;

// The first note of each tune, in hertz. The other notes are up to you.
const int TUNE_INTRO = 494, TUNE_FAILED = 392;

struct Point {
  int x, y;
};

bool checkRange(int value, int low, int high);
bool checkCollision(Point a, Point b);
int manhattanDistance(Point a, Point b);
String button(int reading);
Point climb(Point enemy, Point player);

// Makes a configuration the game. For an illegal one it returns false, and changes nothing.
bool load(String config);
String show();
// Sets the LED, writes the message and plays the tune of the game as it is now.
void screen();

void setup();
// Reads PIN_BUTTONS, and plays one step.
void loop();
