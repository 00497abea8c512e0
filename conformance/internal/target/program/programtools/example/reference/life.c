#include <stdio.h>

enum { SIDE = 64 };

static char board[SIDE][SIDE];

static int neighbours(int row, int col) {
    int count = 0;
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = col - 1; x <= col + 1; x++) {
            count += y >= 0 && x >= 0 && (y != row || x != col) && board[y][x] == '#';
        }
    }
    return count;
}

int main(int argc, char **argv) {
    FILE *in = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *out = in != NULL ? fopen(argv[2], "w") : NULL;
    if (out == NULL) {
        fputs("usage: life IN OUT\n", stderr);
        return 2;
    }
    int rows = 0;
    while (rows < SIDE - 1 && fscanf(in, "%62s", board[rows]) == 1) {
        rows++;
    }
    for (int y = 0; y < rows; y++) {
        for (int x = 0; board[y][x] != '\0'; x++) {
            int count = neighbours(y, x);
            fputc(count == 3 || (count == 2 && board[y][x] == '#') ? '#' : '.', out);
        }
        fputc('\n', out);
    }
    return fclose(out) != 0;
}
