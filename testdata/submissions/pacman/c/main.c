/* Pac-Man for the board rubric. Build it with: cc -o prog main.c
 *
 * A blocked mover turns once, and moves if that way is free. Power shows 5 after
 * a pill. The loser of a meeting is back at once, so neither leaves its cell. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SIDE = 200, MAX_LINE = 2 * MAX_SIDE * (MAX_SIDE + 1) };
enum { MAX_GHOSTS = 4, PILL_TURNS = 5 };

typedef struct {
    char symbol, under;
    int x, y, dx, dy;
    bool done; /* it has had its part in this step */
} Mover;

typedef struct {
    int rows, cols, power, score, lives;
    int eaten; /* ghosts, on this pill */
    bool ate_pill;
    int count;
    Mover movers[MAX_GHOSTS + 1];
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
            if (count < 1 || count > 9 || x + count > g->cols || !text[1] || !strchr("XrpcodPW ", text[1])) return false;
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

static bool is_ghost(char symbol) { return strchr("rpco", symbol) != NULL; }

static bool load(const char *text, Game *g) {
    int *header[] = {&g->rows, &g->cols, &g->power, &g->score, &g->lives};
    for (int i = 0; i < 5; i++) {
        if (!read_number(&text, header[i])) return false;
    }
    if (g->power > PILL_TURNS || !read_board(text, g)) return false;
    int pacmen = 0, ghosts = 0;
    g->count = g->eaten = 0;
    for (int y = 0; y < g->rows; y++) {
        for (int x = 0; x < g->cols; x++) {
            char s = g->grid[y][x];
            if (s != 'X' && !is_ghost(s)) continue;
            if (s == 'X' ? ++pacmen > 1 : ++ghosts > MAX_GHOSTS) return false;
            int dx = (s == 'X') - (s == 'r' || s == 'p'), dy = (s == 'o') - (s == 'c');
            g->movers[g->count++] = (Mover){s, ' ', x, y, dx, dy, false};
        }
    }
    return true;
}

static void turn(Mover *m) {
    int dx = m->dx, dy = m->dy;
    switch (m->symbol) {
    case 'X':
    case 'r': m->dx = dy, m->dy = -dx; break;
    case 'p': m->dx = -dy, m->dy = dx; break;
    default: m->dx = -dx, m->dy = -dy;
    }
}

static bool blocked(const Game *g, const Mover *m) {
    int x = m->x + m->dx, y = m->y + m->dy;
    if (x < 0 || x >= g->cols || y < 0 || y >= g->rows) return true;
    return g->grid[y][x] == 'W' || (is_ghost(m->symbol) && is_ghost(g->grid[y][x]));
}

static void meet(Game *g, int x, int y) {
    for (int i = 0; i < g->count; i++) {
        if (g->movers[i].x == x && g->movers[i].y == y) g->movers[i].done = true;
    }
    if (g->power > 0) {
        g->score += 200 << g->eaten;
        if (g->eaten < MAX_GHOSTS - 1) g->eaten++;
    } else if (g->lives > 0) {
        g->lives--;
    }
}

static void act(Game *g, Mover *m) {
    if (blocked(g, m)) turn(m);
    if (blocked(g, m)) return;
    int x = m->x + m->dx, y = m->y + m->dy;
    char found = g->grid[y][x];
    if (found == 'X' || is_ghost(found)) {
        meet(g, x, y);
        return;
    }
    if (m->symbol == 'X') {
        if (found == 'd') g->score += 10;
        if (found == 'P') g->score += 50, g->power = PILL_TURNS, g->eaten = 0, g->ate_pill = true;
        found = ' ';
    }
    g->grid[m->y][m->x] = m->under;
    g->grid[y][x] = m->symbol;
    m->x = x, m->y = y, m->under = found;
}

static int reading_order(const void *first, const void *second) {
    const Mover *a = first, *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void move(Game *g) {
    if (g->lives == 0) return;
    qsort(g->movers, g->count, sizeof(Mover), reading_order);
    g->ate_pill = false;
    for (int i = 0; i < g->count; i++) g->movers[i].done = false;
    for (int i = 0; i < g->count; i++) {
        if (!g->movers[i].done) act(g, &g->movers[i]);
    }
    if (!g->ate_pill && g->power > 0 && --g->power == 0) g->eaten = 0;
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
            printf("ok\t%d|%d|%d|%d|%d|", game.rows, game.cols, game.power, game.score, game.lives);
            print_board(&game);
        }
        fflush(stdout);
    }
    return 0;
}
