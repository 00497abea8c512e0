package fuzztest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/trenta/trenta/fuzz/fuzztest"
)

// Game is the beginning of a Space Invaders: it parses and prints, and nothing moves yet.
type Game struct {
	size string
	rows []string
}

func Parse(config string) (*Game, error) {
	bar := strings.LastIndexByte(config, '|')
	g := &Game{size: config[:bar+1]}
	for row := range strings.SplitSeq(strings.TrimSuffix(config[bar+1:], "$"), "$") {
		cells := ""
		for ; len(row) >= 2 && '1' <= row[0] && row[0] <= '9'; row = row[2:] {
			cells += strings.Repeat(row[1:2], int(row[0]-'0'))
		}
		if row != "" {
			return nil, fmt.Errorf("expected a count and a symbol at %q", row)
		}
		g.rows = append(g.rows, cells)
	}
	return g, nil
}

func (g *Game) String() string {
	text := g.size
	for _, row := range g.rows {
		for i := range len(row) {
			text += "1" + row[i:i+1]
		}
		text += "$"
	}
	return text
}

func (g *Game) Move(string) error { return nil }

// In a fuzz target, data comes from f.Fuzz, and an error goes to t.Fatal.
func Example() {
	data := []byte("a seed")
	fmt.Println("parser:", fuzztest.Parser("invaders", data, Parse))
	fmt.Println("move:", fuzztest.Move("invaders", data, Parse, (*Game).Move))
	// Output:
	// parser: <nil>
	// move: it must hold that a shot comes from the cell behind it
	// load  3|4|1 2R1 $3 1s$3 1G$
	// move
	// shows 3|4|1 1R1R1 $1 1 1 1s$1 1 1 1G$
}

func TestUnknownGameListsTheKnown(t *testing.T) {
	if err := fuzztest.Parser("tetris", nil, Parse); err == nil || !strings.Contains(err.Error(), "invaders, pacman") {
		t.Errorf("got %v", err)
	}
}

func TestPanicIsReportedWithItsInput(t *testing.T) {
	err := fuzztest.Parser("invaders", []byte("odd"), func(config string) (*Game, error) {
		_ = strings.Split(config, "|")[1]
		return Parse(config)
	})
	if err == nil || !strings.Contains(err.Error(), "nothing panics") || !strings.Contains(err.Error(), `load  "`) {
		t.Errorf("got %v", err)
	}
}
