package conformancetest_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Game is Space Invaders, as a student might write it in Go.
type Game struct {
	rows      [][]byte
	army, gun int // headings
}

func Parse(config string) (*Game, error) {
	var rows, cols int
	if _, err := fmt.Sscanf(config, "%d|%d|", &rows, &cols); err != nil {
		return nil, err
	}
	g, guns := &Game{army: -1, gun: 1}, 0
	for text := range strings.SplitSeq(strings.TrimSuffix(config[strings.LastIndexByte(config, '|')+1:], "$"), "$") {
		var row []byte
		for ; len(text) >= 2 && '1' <= text[0] && text[0] <= '9' && strings.Contains(" RAGCsS", text[1:2]); text = text[2:] {
			row = append(row, strings.Repeat(text[1:2], int(text[0]-'0'))...)
		}
		has := func(symbol string) bool { return bytes.Contains(row, []byte(symbol)) }
		top, bottom := len(g.rows) == 0, len(g.rows) == rows-1
		if text != "" || len(row) != cols || has("R") && !top || has("G") && !bottom || has("C") && bottom {
			return nil, fmt.Errorf("row %d is illegal", len(g.rows))
		}
		g.rows, guns = append(g.rows, row), guns+bytes.Count(row, []byte("G"))
	}
	if len(g.rows) != rows || guns > 1 {
		return nil, errors.New("the rows or the guns are too many or too few")
	}
	return g, nil
}

func (g *Game) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%d|%d|", len(g.rows), len(g.rows[0]))
	for _, row := range g.rows {
		for _, symbol := range row {
			b.Write([]byte{'1', symbol})
		}
		b.WriteByte('$')
	}
	return b.String()
}

func (g *Game) Move(string) error {
	rows, cols := len(g.rows), len(g.rows[0])
	stuck := func(symbol byte, heading int) bool {
		return slices.ContainsFunc(g.rows, func(row []byte) bool { return row[max(0, heading)*(cols-1)] == symbol })
	}
	// step turns a kind of element at its edge, and returns how far it then goes.
	step := func(symbol byte, heading *int) int {
		if stuck(symbol, *heading) {
			*heading = -*heading
		}
		if stuck(symbol, *heading) {
			return 0
		}
		return *heading
	}
	dx := map[byte]int{'R': -1, 'A': step('A', &g.army), 'G': step('G', &g.gun)}
	dy := map[byte]int{'s': -1, 'S': 1}
	arrivals := map[[2]int][]byte{}
	for y, row := range g.rows {
		for x, symbol := range row {
			if to := [2]int{x + dx[symbol], y + dy[symbol]}; symbol != ' ' {
				arrivals[to], row[x] = append(arrivals[to], symbol), ' '
			}
		}
	}
	for to, symbols := range arrivals {
		if x, y := to[0], to[1]; len(symbols) == 1 && x >= 0 && y >= 0 && y < rows {
			g.rows[y][x] = symbols[0]
		}
	}
	if bottom := g.rows[rows-1]; !slices.Contains(bottom, 'G') {
		bottom[cols/2], g.gun = 'G', 1
	}
	return nil
}
