#include "words.h"

#include <stdlib.h>
#include <string.h>

#define COLOURS 6
#define TILES 7

struct Rack {
    char tiles[TILES];
    int count;
};

Clue judge(const int code[], const int guess[], int n) {
    Clue clue = {0, 0};
    int left[COLOURS] = {0}, tried[COLOURS] = {0};
    for (int i = 0; i < n; i++) {
        if (code[i] == guess[i]) {
            clue.hits++;
        } else {
            left[code[i]]++;
            tried[guess[i]]++;
        }
    }
    for (int c = 0; c < COLOURS; c++) {
        clue.near += left[c] < tried[c] ? left[c] : tried[c];
    }
    return clue;
}

void shift(char *text, int by) {
    for (int i = 0; text[i] != '\0'; i++) {
        if (text[i] >= 'a' && text[i] <= 'z') {
            text[i] = (char)('a' + (text[i] - 'a' + by) % 26);
        }
    }
}

bool is_palindrome(const char *text) {
    int n = (int)strlen(text);
    for (int i = 0; i < n / 2; i++) {
        if (text[i] != text[n - 1 - i]) {
            return false;
        }
    }
    return true;
}

int find(const int *numbers, int n, int wanted) {
    int low = 0, high = n;
    while (low < high) {
        int middle = (low + high) / 2;
        if (numbers[middle] < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < n && numbers[low] == wanted ? low : -1;
}

Rack *rack_new(void) { return calloc(1, sizeof(Rack)); }

bool rack_add(Rack *rack, char tile) {
    if (rack->count == TILES) {
        return false;
    }
    rack->tiles[rack->count++] = tile;
    return true;
}

int rack_value(const Rack *rack) {
    int value = 0;
    for (int i = 0; i < rack->count; i++) {
        value += strchr("aeiou", rack->tiles[i]) ? 1 : 3;
    }
    return value;
}
