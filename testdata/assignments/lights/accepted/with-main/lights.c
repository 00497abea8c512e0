/* Goes over every light for each press, prompts, and has a game of its own. */
#include <stdio.h>
#include <stdlib.h>
#include "lights.h"

int lights[SIDE][SIDE], presses = 0;

bool press(int row, int column) {
    if ((unsigned) row >= SIDE || (unsigned) column >= SIDE) return false;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) lights[y][x] ^= abs(y - row) + abs(x - column) <= 1;
    return ++presses;
}

int lit(void) {
    int n = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++) n += lights[y][x] == 1;
    return n;
}

void draw(void) {
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) printf("%c", ".#"[lights[y][x]]);
        puts("");
    }
    printf("Presses: %d", presses);
}

bool ask(void) {
    int row, column;
    printf("Row and column? ");
    if (scanf("%d", &row) != 1 || scanf("%d", &column) != 1) return false;
    return press(row - 1, column - 1);
}

int main(void) {
    press(1, 2);
    presses = 0;
    do draw(); while (lit() > 0 && ask());
    return 0;
}
