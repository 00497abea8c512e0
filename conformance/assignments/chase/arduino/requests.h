// Each function answers the request of its name with a sketch, and returns the line of the reply.
// That may be a std::string too, which takes longer to build.
#pragma once

const char *request_load(const char *config);
const char *request_show();
const char *request_move(int reading);
const char *request_screen();
const char *request_checkRange(int value, int low, int high);
const char *request_checkCollision(const char *a, const char *b);
const char *request_manhattanDistance(const char *a, const char *b);
const char *request_button(int reading);
const char *request_climb(const char *enemy, const char *player);
