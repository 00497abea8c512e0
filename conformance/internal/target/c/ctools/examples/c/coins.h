#ifndef COINS_H
#define COINS_H

#define MAX_SIDE 8

typedef struct {
    int rows, cols, score;
    char cells[MAX_SIDE][MAX_SIDE];
} Field;

/* Returns the number of coins on the field. */
int coins_left(const Field *field);

/* Plays one step. The input is 'U', 'D', 'L' or 'R'. */
void move(Field *field, char input);

#endif
