// Space Invaders for the board rubric. Build it with: go build -o prog main.go
package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
)

var configuration = regexp.MustCompile(`^\d+\|\d+\|(([1-9][RAGCsS ])+\$)+$`)

type game struct {
	rows, cols int
	grid       [][]byte
	army, gun  int // headings: -1 is left and 1 is right
}

func load(text string) (*game, error) {
	header, grid, err := decode(text)
	if err != nil {
		return nil, err
	}
	for y, row := range grid {
		guns, bottom := bytes.Count(row, []byte("G")), y == len(grid)-1
		if y > 0 && bytes.ContainsRune(row, 'R') || bottom && bytes.ContainsRune(row, 'C') || !bottom && guns > 0 {
			return nil, errors.New("an element is on a row where it may not stand")
		}
		if guns > 1 {
			return nil, errors.New("there is room for one gun only")
		}
	}
	return &game{rows: header[0], cols: header[1], grid: grid, army: -1, gun: 1}, nil
}

func (g *game) String() string { return fmt.Sprintf("%d|%d|%s", g.rows, g.cols, encode(g.grid)) }

func (g *game) atEdge(symbol byte, heading int) bool {
	for _, row := range g.grid {
		if heading < 0 && row[0] == symbol || heading > 0 && row[g.cols-1] == symbol {
			return true
		}
	}
	return false
}

// stride turns a heading round at an edge, and returns how far the elements of that symbol go.
func (g *game) stride(symbol byte, heading *int) int {
	if g.atEdge(symbol, *heading) {
		*heading = -*heading
	}
	if g.atEdge(symbol, *heading) {
		return 0
	}
	return *heading
}

func (g *game) move() {
	dx := map[byte]int{'A': g.stride('A', &g.army), 'G': g.stride('G', &g.gun), 'R': -1}
	dy := map[byte]int{'s': -1, 'S': 1}
	arrivals := map[[2]int][]byte{}
	for y, row := range g.grid {
		for x, symbol := range row {
			if symbol != ' ' {
				to := [2]int{x + dx[symbol], y + dy[symbol]}
				arrivals[to] = append(arrivals[to], symbol)
				row[x] = ' '
			}
		}
	}
	for to, symbols := range arrivals {
		if x, y := to[0], to[1]; len(symbols) == 1 && x >= 0 && y >= 0 && y < g.rows {
			g.grid[y][x] = symbols[0]
		}
	}
	if bottom := g.grid[g.rows-1]; !bytes.ContainsRune(bottom, 'G') {
		bottom[g.cols/2], g.gun = 'G', 1
	}
}

// decode reads the numbers before the board, of which the first two are its size, and the board.
func decode(text string) (header []int, grid [][]byte, err error) {
	if !configuration.MatchString(text) {
		return nil, nil, errors.New("expected rows|cols|board")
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
