package hunt

import (
	_ "embed" // for the maze
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/trenta/trenta/engine"
)

//go:embed maze.pac
var openingMaze string

// pacSymbols holds the symbol of each digit of a .pac file.
const pacSymbols = string(empty) + string(wall) + string(house)

// Opening is a new game in trenta's own maze.
func (g game) Opening(engine.Rand) *engine.Config {
	c, err := g.Import(openingMaze)
	if err != nil {
		panic("the embedded maze is not legal: " + err.Error())
	}
	return c
}

// Recognises lets a faulty first line through, so that Import can say what is wrong with it.
func (game) Recognises(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && '0' <= line[0] && line[0] <= '2' && !strings.ContainsAny(line, "|$")
}

func (g game) Import(text string) (*engine.Config, error) {
	c, err := readPac(g.spec.Format, text)
	if err != nil {
		return nil, err
	}
	survey(c).newGame(c)
	return c, nil
}

// readPac returns the walls and the house of a .pac text. It skips blank lines, and blanks around a line.
func readPac(f *engine.Format, text string) (*engine.Config, error) {
	c := f.Blank(0, 0)
	first := engine.Error{Line: 1, Column: 1}
	number := 0
	for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		number++
		row := strings.TrimSpace(line)
		if row == "" {
			continue
		}
		indent := utf8.RuneCountInString(line[:len(line)-len(strings.TrimLeftFunc(line, unicode.IsSpace))])
		if c.Rows == 0 {
			c.Cols, first = len(row), engine.Error{Line: number, Column: indent + 1, Text: line}
		}
		if x, message := addRow(c, row); message != "" {
			return nil, &engine.Error{Line: number, Column: indent + x + 1, Text: line, Message: message}
		}
	}
	if c.Rows == 0 {
		first.Message = "the maze is empty; a .pac file has lines of the digits 0 (free), 1 (wall) and 2 (ghost house)"
		return nil, &first
	}
	if err := checkBoard(c); err != nil {
		first.Message = err.Error() + " (0 is free, 1 a wall and 2 the house)"
		return nil, &first
	}
	return c, nil
}

// addRow appends a row to the board, or says where in the row it is wrong, and why.
func addRow(c *engine.Config, row string) (x int, message string) {
	for x, char := range row {
		if char < '0' || char > '2' {
			return x, fmt.Sprintf("unknown character %q; a .pac file holds only 0 (free), 1 (wall) and 2 (ghost house)", string(char))
		}
	}
	switch {
	case len(row) != c.Cols:
		return min(len(row), c.Cols), fmt.Sprintf("this line is %d wide, but the first is %d; all must be equally long", len(row), c.Cols)
	case c.Cols > engine.MaxSide:
		return engine.MaxSide, fmt.Sprintf("the maze has %d columns, and may have at most %d", c.Cols, engine.MaxSide)
	case c.Rows == engine.MaxSide:
		return 0, fmt.Sprintf("the maze may have at most %d rows", engine.MaxSide)
	}
	for i := range len(row) {
		c.Cells = append(c.Cells, pacSymbols[row[i]-'0'])
	}
	c.Rows++
	return 0, ""
}
