/* Space Invaders for the board rubric. Build it with: cc -o prog main.c */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 200, MAX_LINE = 2 * MAX_SIDE * (MAX_SIDE + 1) };

typedef struct {
    int rows, cols;
    int army, gun; /* headings: -1 is left and 1 is right */
    char grid[MAX_SIDE][MAX_SIDE];
} Game;

/* Reads a number and the bar after it. */
static bool read_number(const char **text, int *number) {
    size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 10 || (*text)[digits] != '|') return false;
    long long value = 0;
    for (; **text != '|'; ++*text) value = 10 * value + (**text - '0');
    ++*text;
    *number = (int)value;
    return *number == value;
}

static bool read_board(const char *text, Game *g) {
    if (g->rows < 1 || g->rows > MAX_SIDE || g->cols < 1 || g->cols > MAX_SIDE) return false;
    for (int y = 0; y < g->rows; y++) {
        for (int x = 0; x < g->cols; text += 2) {
            int count = text[0] - '0';
            if (count < 1 || count > 9 || x + count > g->cols || !text[1] || !strchr("RAGCsS ", text[1])) return false;
            memset(&g->grid[y][x], text[1], count);
            x += count;
        }
        if (*text++ != '$') return false;
    }
    return *text == '\0';
}

static void print_board(const Game *g) {
    for (int y = 0; y < g->rows; y++) {
        for (int x = 0, run; x < g->cols; x += run) {
            run = 1;
            while (run < 9 && x + run < g->cols && g->grid[y][x + run] == g->grid[y][x]) run++;
            putchar('0' + run);
            putchar(g->grid[y][x]);
        }
        putchar('$');
    }
    putchar('\n');
}

static bool load(const char *text, Game *g) {
    if (!read_number(&text, &g->rows) || !read_number(&text, &g->cols) || !read_board(text, g)) return false;
    int guns = 0;
    for (int y = 0; y < g->rows; y++) {
        bool bottom = y == g->rows - 1;
        for (int x = 0; x < g->cols; x++) {
            char symbol = g->grid[y][x];
            if ((symbol == 'R' && y > 0) || (symbol == 'C' && bottom)) return false;
            if (symbol == 'G' && (!bottom || ++guns > 1)) return false;
        }
    }
    g->army = -1;
    g->gun = 1;
    return true;
}

static bool at_edge(const Game *g, char symbol, int heading) {
    for (int y = 0; y < g->rows; y++) {
        if (g->grid[y][heading < 0 ? 0 : g->cols - 1] == symbol) return true;
    }
    return false;
}

static void move(Game *g) {
    static char next[MAX_SIDE][MAX_SIDE]; /* 0 where nothing has arrived */
    if (at_edge(g, 'A', g->army)) g->army = -g->army;
    if (at_edge(g, 'G', g->gun)) g->gun = -g->gun;
    int march = at_edge(g, 'A', g->army) ? 0 : g->army;
    for (int y = 0; y < g->rows; y++) memset(next[y], 0, g->cols);
    for (int y = 0; y < g->rows; y++) {
        for (int x = 0; x < g->cols; x++) {
            int nx = x, ny = y;
            switch (g->grid[y][x]) {
            case ' ': continue;
            case 'A': nx += march; break;
            case 'G': nx += g->cols > 1 ? g->gun : 0; break;
            case 'R': nx--; break;
            case 's': ny--; break;
            case 'S': ny++; break;
            }
            if (nx >= 0 && ny >= 0 && ny < g->rows) next[ny][nx] = next[ny][nx] ? ' ' : g->grid[y][x];
        }
    }
    for (int y = 0; y < g->rows; y++) {
        for (int x = 0; x < g->cols; x++) g->grid[y][x] = next[y][x] ? next[y][x] : ' ';
    }
    if (!memchr(g->grid[g->rows - 1], 'G', g->cols)) {
        g->grid[g->rows - 1][g->cols / 2] = 'G';
        g->gun = 1;
    }
}

int main(void) {
    static char line[MAX_LINE];
    static Game game, loaded;
    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\r\n")] = '\0';
        char *argument = line + strcspn(line, "\t");
        if (*argument) *argument++ = '\0';
        if (strcmp(line, "load") == 0) {
            bool legal = load(argument, &loaded);
            if (legal) game = loaded;
            puts(legal ? "ok" : "error\tthis is not a legal configuration");
        } else if (strcmp(line, "move") != 0 && strcmp(line, "show") != 0) {
            puts("missing");
        } else if (game.rows == 0) {
            puts("error\tno game is loaded");
        } else if (strcmp(line, "move") == 0) {
            move(&game);
            puts("ok");
        } else {
            printf("ok\t%d|%d|", game.rows, game.cols);
            print_board(&game);
        }
        fflush(stdout);
    }
    return 0;
}
