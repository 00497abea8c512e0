#include "lights.h"

#include <stdio.h>

int lights[SIDE][SIDE];
int presses;

static bool inside(int row, int column) { return row >= 0 && row < SIDE && column >= 0 && column < SIDE; }

static void flip(int row, int column) {
    if (inside(row, column)) {
        lights[row][column] = !lights[row][column];
    }
}

bool press(int row, int column) {
    if (!inside(row, column)) {
        return false;
    }
    flip(row, column);
    flip(row - 1, column);
    flip(row + 1, column);
    flip(row, column - 1);
    flip(row, column + 1 < SIDE - 1 ? column + 1 : -1);
    presses++;
    return true;
}

int lit(void) {
    int count = 0;
    for (int at = 0; at < SIDE * SIDE; at++) {
        count += lights[at / SIDE][at % SIDE];
    }
    return count;
}

void draw(void) {
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            putchar(lights[row][column] ? '#' : '.');
        }
        putchar('\n');
    }
    printf("Presses: %d\n", presses);
}

bool ask(void) {
    int row, column;
    return scanf("%d %d", &row, &column) == 2 && press(row - 1, column - 1);
}
