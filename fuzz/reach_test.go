package fuzz_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func stones(rows, cols int) *engine.Spec {
	return &engine.Spec{Format: &engine.Format{Lines: &engine.Lines{}, Rows: engine.Range{Min: rows, Max: rows}, Cols: engine.Range{Min: cols, Max: cols},
		Symbols: []engine.Symbol{{Char: '.', Text: "."}, {Char: '#', Text: "#"}}}}
}

// stepping returns a program whose step changes the board's text. Its judge takes any one new stone.
func stepping(step func(string) string) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		var board string
		return func(r engine.Request) (string, error) {
			switch r.Name {
			case "load":
				board = r.Input()
			case "move":
				board = step(board)
			case "show":
				return board, nil
			case "judge":
				return fmt.Sprint(strings.Count(r.Args[2], "#") == strings.Count(r.Args[0], "#")+1), nil
			default:
				return "", engine.ErrMissing
			}
			return "", nil
		}
	})
}

func firstFree(board string) string { return strings.Replace(board, ".", "#", 1) }

func findingOn(t *testing.T, r *fuzz.Referee, p fuzz.Program, board string, steps int) *fuzz.Finding {
	t.Helper()
	c, _ := r.Spec.Format.Parse(board)
	trials, err := r.Prepare(t.Context(), []fuzz.Case{{Config: c, Steps: slices.Repeat([]engine.Request{{Name: "move"}}, steps)}})
	if err != nil {
		t.Fatal(err)
	}
	transcripts, _ := p.Run(t.Context(), []fuzz.Run{trials[0].Run})
	f, err := r.Compare(t.Context(), trials[0], &transcripts[0], true)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestBoardsThatCanOccur(t *testing.T) {
	r := &fuzz.Referee{Spec: stones(1, 5), Reference: stepping(firstFree)}
	if boards, trials, err := r.All(t.Context(), 100); len(boards) != 32 || len(trials) != 32 {
		t.Errorf("without starts there are %d boards and %d steps, want 32 (%v)", len(boards), len(trials), err)
	}
	if _, _, err := r.All(t.Context(), 20); err == nil {
		t.Error("32 boards fit a limit of 20")
	}
	var err error
	if r.Boards, err = r.Reach(t.Context(), []*engine.Config{r.Spec.Format.Blank(1, 5)}, 1, 40); len(r.Boards) != 6 {
		t.Fatalf("%d boards were reached, want 6 (%v)", len(r.Boards), err)
	}
	trials, err := fuzz.NewGenerator(r, 1).Next(t.Context(), "move", 50)
	if err != nil || slices.ContainsFunc(trials, func(t *fuzz.Trial) bool { return bytes.Contains(t.Case.Config.Cells, []byte(".#")) }) {
		t.Errorf("a generated board cannot occur (%v)", err)
	}
	// Free shrinking would end on a lone stone in the middle.
	stuck := stepping(func(board string) string {
		if board[2] == '#' {
			return board
		}
		return firstFree(board)
	})
	f, err := r.Shrink(t.Context(), stuck, findingOn(t, r, stuck, "####.", 1), true, 200)
	if err != nil || string(f.Case.Config.Cells) != "###.." {
		t.Errorf("it shrinks to %s, want ###.. (%v)", f.Case.Config.Cells, err)
	}
}

func TestReferenceJudges(t *testing.T) {
	r := &fuzz.Referee{Spec: stones(1, 5), Reference: stepping(firstFree), Judged: true}
	fromRight := stepping(func(board string) string { return board[1:] + "#" })
	if f := findingOn(t, r, fromRight, ".....", 4); f != nil {
		t.Errorf("another right result is refused: %q", f.Differences)
	}
	if f := findingOn(t, r, stepping(func(board string) string { return firstFree(firstFree(board)) }), ".....", 4); f == nil || f.Steps() != 1 {
		t.Errorf("two stones in a step give the finding %v", f)
	}
}

func TestCountsOfSymbols(t *testing.T) {
	spec := stones(6, 6)
	spec.Format.Symbols[1].Legal.Max = 1000
	spec.Format.Symbols = append(spec.Format.Symbols, engine.Symbol{Char: 'x', Text: "x", Absent: true})
	dealer, most := fuzz.NewDealer(spec, nil, 1), 0
	for range 200 {
		c := dealer.Config()
		most = max(most, bytes.Count(c.Cells, []byte("#")))
		if bytes.Contains(c.Cells, []byte("x")) {
			t.Fatalf("an absent symbol is on %s", c.Cells)
		}
	}
	if most != 9 {
		t.Errorf("boards of 36 cells hold up to %d stones, want 9", most)
	}
}
