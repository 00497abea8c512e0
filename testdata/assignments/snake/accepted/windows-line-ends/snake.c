#include <stdio.h>
#include <string.h>

enum { SIDE = 128 };

static const char HEADS[] = "NESW", PARTS[] = "^>v<";
static const int DX[] = {0, 1, 0, -1}, DY[] = {-1, 0, 1, 0};
static char board[SIDE][SIDE];
static int rows;

/* Moves from a part of the snake back to its tail. */
static void find_tail(int *x, int *y) {
    for (int d = 0; d < 4; d++) {
        if (board[*y - DY[d]][*x - DX[d]] == PARTS[d]) {
            *x -= DX[d];
            *y -= DY[d];
            d = -1;
        }
    }
}

static void step(int x, int y, int heading) {
    static const int turns[] = {0, 1, 3};
    for (int i = 0; i < 3; i++) {
        int d = (heading + turns[i]) % 4;
        char *next = &board[y + DY[d]][x + DX[d]];
        if (*next != '.' && *next != '*') {
            continue;
        }
        int eats = *next == '*';
        *next = HEADS[d];
        board[y][x] = PARTS[d];
        if (!eats) {
            find_tail(&x, &y);
            board[y][x] = '.';
        }
        return;
    }
    board[y][x] = 'x';
}

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (in == NULL) {
        fputs("usage: snake IN OUT\n", stderr);
        return 2;
    }
    while (rows < SIDE && fgets(board[rows], SIDE, in) != NULL) {
        rows++;
    }
    for (int y = 1; y + 1 < rows; y++) {
        const char *head = strpbrk(board[y], HEADS);
        if (head != NULL) {
            step((int)(head - board[y]), y, (int)(strchr(HEADS, *head) - HEADS));
            break;
        }
    }
    FILE *out = fopen(argv[2], "w");
    for (int y = 0; out != NULL && y < rows; y++) {
        fprintf(out, "%.*s\r\n", (int)strcspn(board[y], "\n"), board[y]);
        printf("wrote row %d\n", y);
    }
    return out == NULL || fclose(out) != 0;
}
