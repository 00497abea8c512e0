// Pac-Man for the board rubric. Build it with: go build -o prog main.go
//
// Pac-Man, Blinky and Pinky turn and move in one step, while Inky and Clyde
// spend a step on turning back. Power shows 5 after a pill. The loser of a
// meeting is off the board until its cell is free at the end of a later step.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

var configuration = regexp.MustCompile(`^\d+\|\d+\|[0-5]\|\d+\|\d+\|(([1-9][XrpcodPW ])+\$)+$`)

var headings = map[byte][2]int{'X': {1, 0}, 'r': {-1, 0}, 'p': {-1, 0}, 'c': {0, -1}, 'o': {0, 1}}

type mover struct {
	symbol, under byte
	x, y, dx, dy  int
	lostAt        int // the step in which it left the board, or 0
}

type game struct {
	rows, cols, power, score, lives int
	grid                            [][]byte
	movers                          []*mover
	step, pillAt                    int
	eaten                           int // ghosts, on this pill
}

func load(text string) (*game, error) {
	h, grid, err := decode(text)
	if err != nil {
		return nil, err
	}
	g := &game{rows: h[0], cols: h[1], power: h[2], score: h[3], lives: h[4], grid: grid}
	pacMen := 0
	for y, row := range grid {
		for x, symbol := range row {
			if d, ok := headings[symbol]; ok {
				g.movers = append(g.movers, &mover{symbol: symbol, under: ' ', x: x, y: y, dx: d[0], dy: d[1]})
			}
			if symbol == 'X' {
				pacMen++
			}
		}
	}
	if pacMen > 1 || len(g.movers)-pacMen > 4 {
		return nil, errors.New("there is room for one Pac-Man and four ghosts")
	}
	return g, nil
}

func (g *game) String() string {
	return fmt.Sprintf("%d|%d|%d|%d|%d|%s", g.rows, g.cols, g.power, g.score, g.lives, encode(g.grid))
}

func (g *game) move() {
	if g.lives == 0 {
		return
	}
	g.step++
	sort.SliceStable(g.movers, func(i, j int) bool {
		a, b := g.movers[i], g.movers[j]
		return a.y*g.cols+a.x < b.y*g.cols+b.x
	})
	for _, m := range g.movers {
		if m.lostAt == 0 && g.findWay(m) {
			g.advance(m)
		}
	}
	if g.power > 0 && g.pillAt != g.step {
		if g.power--; g.power == 0 {
			g.eaten = 0
		}
	}
	for _, m := range g.movers {
		if m.lostAt != 0 && m.lostAt < g.step && g.moverAt(m.x, m.y) == nil {
			m.lostAt, m.under, g.grid[m.y][m.x] = 0, g.grid[m.y][m.x], m.symbol
		}
	}
}

func (g *game) moverAt(x, y int) *mover {
	for _, m := range g.movers {
		if m.x == x && m.y == y && m.lostAt == 0 {
			return m
		}
	}
	return nil
}

// findWay turns a mover that is blocked, and tells whether it goes ahead in this step.
func (g *game) findWay(m *mover) bool {
	for turns := 0; turns < 4; turns++ {
		x, y := m.x+m.dx, m.y+m.dy
		if x >= 0 && x < g.cols && y >= 0 && y < g.rows && g.grid[y][x] != 'W' &&
			(m.symbol == 'X' || g.grid[y][x] == 'X' || g.moverAt(x, y) == nil) {
			return true
		}
		switch m.symbol {
		case 'X', 'r':
			m.dx, m.dy = m.dy, -m.dx
		case 'p':
			m.dx, m.dy = -m.dy, m.dx
		default:
			m.dx, m.dy = -m.dx, -m.dy
			return false
		}
	}
	return false
}

func (g *game) advance(m *mover) {
	x, y := m.x+m.dx, m.y+m.dy
	if other := g.moverAt(x, y); other != nil {
		if g.meet(m, other); m.lostAt != 0 {
			return
		}
	}
	found := g.grid[y][x]
	if m.symbol == 'X' {
		switch found {
		case 'd':
			g.score += 10
		case 'P':
			g.score += 50
			g.power, g.pillAt, g.eaten = 5, g.step, 0
		}
		found = ' '
	}
	g.grid[m.y][m.x], g.grid[y][x] = m.under, m.symbol
	m.x, m.y, m.under = x, y, found
}

func (g *game) meet(pacMan, ghost *mover) {
	if ghost.symbol == 'X' {
		pacMan, ghost = ghost, pacMan
	}
	loser := pacMan
	if g.power > 0 {
		loser = ghost
		g.score += 200 << g.eaten
		if g.eaten < 3 {
			g.eaten++
		}
	} else {
		g.lives--
	}
	loser.lostAt, g.grid[loser.y][loser.x] = g.step, loser.under
}

// decode reads the numbers before the board, of which the first two are its size, and the board.
func decode(text string) (header []int, grid [][]byte, err error) {
	if !configuration.MatchString(text) {
		return nil, nil, errors.New("expected rows|cols|power|score|lives|board")
	}
	fields := strings.Split(text, "|")
	for _, field := range fields[:len(fields)-1] {
		n, err := strconv.Atoi(field)
		if err != nil {
			return nil, nil, err
		}
		header = append(header, n)
	}
	for _, pairs := range strings.Split(strings.TrimSuffix(fields[len(header)], "$"), "$") {
		var row []byte
		for i := 0; i < len(pairs); i += 2 {
			row = append(row, strings.Repeat(pairs[i+1:i+2], int(pairs[i]-'0'))...)
		}
		if len(row) != header[1] {
			return nil, nil, errors.New("a row does not have the stated width")
		}
		grid = append(grid, row)
	}
	if len(grid) != header[0] {
		return nil, nil, errors.New("the board does not have the stated height")
	}
	return header, grid, nil
}

func encode(grid [][]byte) []byte {
	var text []byte
	for _, row := range grid {
		for x, symbol := range row {
			if x > 0 && symbol == row[x-1] && text[len(text)-2] < '9' {
				text[len(text)-2]++
			} else {
				text = append(text, '1', symbol)
			}
		}
		text = append(text, '$')
	}
	return text
}

func main() {
	var current *game
	in := bufio.NewScanner(os.Stdin)
	in.Buffer(nil, 1<<22)
	for in.Scan() {
		request, argument, _ := strings.Cut(in.Text(), "\t")
		reply := "ok"
		switch {
		case request == "load":
			if g, err := load(argument); err != nil {
				reply = "error\t" + err.Error()
			} else {
				current = g
			}
		case request != "move" && request != "show":
			reply = "missing"
		case current == nil:
			reply = "error\tno game is loaded"
		case request == "move":
			current.move()
		default:
			reply = "ok\t" + current.String()
		}
		fmt.Println(reply) // os.Stdout has no buffer to flush
	}
}
