#ifndef WORDS_H
#define WORDS_H

#include <stdbool.h>

typedef struct {
    int hits, near;
} Clue;

typedef struct Rack Rack;

/* Compares a guess with a code of the same length. */
Clue judge(const int code[], const int guess[], int n);

/* Moves each small letter on in the alphabet, which goes round. */
void shift(char *text, int by);

/* Says whether a text reads the same from both ends. */
bool is_palindrome(const char *text);

/* Finds a number in a sorted array, and returns its first index or -1. */
int find(const int *numbers, int n, int wanted);

Rack *rack_new(void);

/* Adds a tile, unless the rack holds seven. */
bool rack_add(Rack *rack, char tile);

/* Sums the tiles: 1 for a vowel and 3 for any other. */
int rack_value(const Rack *rack);

#endif
