package mutant

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

// gridMutants are the slips in reading and writing that Space Invaders and Pac-Man share.
func gridMutants() []Change {
	return []Change{
		{"run-of-ten", "writes a run of ten or more with one count, such as 10W"},
		{"long-run-cut", "writes only the first nine cells of a longer run"},
		{"size-swapped", "writes the columns before the rows"},
		{"split-run-refused", "refuses two pairs of one symbol in a row, unless the first is a nine"},
	}
}

func gridVariants() []Change {
	return []Change{
		{"runs-of-one", "writes each cell as a run of its own"},
		{"remainder-first", "writes the rest of a long run before its nines"},
	}
}

// A gridGame has a board, and steps that take no input.
type gridGame interface {
	load(text string) error
	move() error
	show() string
}

// A gridMachine answers the protocol for a gridGame.
type gridMachine struct {
	game   gridGame
	loaded bool
}

func (m *gridMachine) Do(r engine.Request) (string, error) {
	switch {
	case r.Name == "load" && len(r.Args) == 1:
		err := m.game.load(r.Args[0])
		m.loaded = m.loaded || err == nil
		return "", err
	case r.Name != "load" && r.Name != "move" && r.Name != "show":
		return "", engine.ErrMissing
	case r.Name == "load" || r.Input() != "":
		return "", errors.New("wrong number of fields")
	case !m.loaded:
		return "", errors.New("no game is loaded")
	case r.Name == "move":
		return "", m.game.move()
	}
	return m.game.show(), nil
}

// A runGrid is a board, row by row, that is written as runs.
type runGrid [][]byte

func (g runGrid) inside(x, y int) bool { return y >= 0 && y < len(g) && x >= 0 && x < len(g[0]) }

func (g runGrid) count(symbols string) int {
	n := 0
	for _, row := range g {
		for _, symbol := range row {
			if strings.IndexByte(symbols, symbol) >= 0 {
				n++
			}
		}
	}
	return n
}

// runAt returns how many equal cells end at x, y.
func (g runGrid) runAt(x, y int) int {
	n := 1
	for x-n >= 0 && g[y][x-n] == g[y][x] {
		n++
	}
	return n
}

// readRunGrid returns the numbers between the size and the board, and the board.
func readRunGrid(text string, fields int, bug bugs) ([]int, runGrid, error) {
	parts := strings.Split(text, "|")
	if len(parts) != fields+3 {
		return nil, nil, errors.New("wrong number of fields")
	}
	var numbers []int
	for _, part := range parts[:fields+2] {
		n, err := strconv.ParseUint(part, 10, 31)
		if err != nil {
			return nil, nil, err
		}
		numbers = append(numbers, int(n))
	}
	board, ended := strings.CutSuffix(parts[fields+2], "$")
	var g runGrid
	for pairs := range strings.SplitSeq(board, "$") {
		var row []byte
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] < '1' || pairs[i] > '9' || i+1 == len(pairs) {
				return nil, nil, errors.New("expected a count and a symbol")
			}
			if bug.has("split-run-refused") && i > 0 && pairs[i-1] == pairs[i+1] && pairs[i-2] != '9' {
				return nil, nil, errors.New("a symbol is repeated")
			}
			row = append(row, strings.Repeat(pairs[i+1:i+2], int(pairs[i]-'0'))...)
		}
		if len(row) != numbers[1] || len(row) == 0 {
			return nil, nil, errors.New("a row has the wrong width")
		}
		g = append(g, row)
	}
	if !ended || len(g) != numbers[0] {
		return nil, nil, errors.New("wrong number of rows")
	}
	return numbers[2:], g, nil
}

func (g runGrid) write(bug bugs, fields ...int) string {
	size := []int{len(g), len(g[0])}
	if bug.has("size-swapped") {
		slices.Reverse(size)
	}
	text := make([]byte, 0, 256)
	for _, n := range slices.Concat(size, fields) {
		text = append(strconv.AppendInt(text, int64(n), 10), '|')
	}
	for _, row := range g {
		for x := 0; x < len(row); {
			start := x
			for x < len(row) && row[x] == row[start] {
				x++
			}
			text = appendGridRun(text, row[start], x-start, bug)
		}
		text = append(text, '$')
	}
	return string(text)
}

func appendGridRun(text []byte, symbol byte, length int, bug bugs) []byte {
	for length > 0 {
		n := min(length, 9)
		switch {
		case bug.has("run-of-ten"):
			n = length
		case bug.has("long-run-cut"):
			length = n
		case bug.has("runs-of-one"):
			n = 1
		case bug.has("remainder-first"):
			n = (length-1)%9 + 1
		}
		text = append(strconv.AppendInt(text, int64(n), 10), symbol)
		length -= n
	}
	return text
}
