#include "coins.h"

int coins_left(const Field *field) {
    int coins = 0;
    for (int y = 0; y < field->rows; y++) {
        for (int x = 0; x < field->cols; x++) {
            coins += field->cells[y][x] == 'o';
        }
    }
    return coins;
}

void move(Field *field, char input) {
    int robot = 0;
    while (field->cells[robot / field->cols][robot % field->cols] != 'R') {
        robot++;
    }
    int y = robot / field->cols + (input == 'D') - (input == 'U');
    int x = robot % field->cols + (input == 'R') - (input == 'L');
    if (y < 0 || y >= field->rows || x < 0 || x >= field->cols || field->cells[y][x] == 'W') {
        return;
    }
    if (field->cells[y][x] == 'o') {
        field->score += 10;
    }
    field->cells[robot / field->cols][robot % field->cols] = ' ';
    field->cells[y][x] = 'R';
}
