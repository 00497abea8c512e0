// Each function answers the request of its name with a sketch, and returns the line of the reply.
#pragma once
#include <string>

std::string request_load(const char *config);
std::string request_show();
std::string request_move(int reading);
std::string request_screen();
std::string request_checkRange(int value, int low, int high);
std::string request_checkCollision(const char *a, const char *b);
std::string request_manhattanDistance(const char *a, const char *b);
std::string request_button(int reading);
std::string request_climb(const char *enemy, const char *player);
