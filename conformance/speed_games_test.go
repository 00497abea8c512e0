package conformance

import (
	"fmt"
	"os"
	"testing"
	"testing/fstest"
	"time"

	"github.com/trenta/trenta/testdata/testenv"
)

const markingManifest = `[python]
modules = ["g"]
[rubrics]
class = ["g.put"]
[board]
notation = "lines"
rows = [3, 3]
cols = [3, 3]
starts = ["...\n...\n..."]
inputs = ["0,0", "0,1", "0,2", "1,0", "1,1", "1,2", "2,0", "2,1", "2,2"]
cells = [".", "X", "O"]
[python.ways]
"load(config)" = 'board = boardOf(config)'
"move(input)" = 'board = g.put(board, point(input))'
"show()" = 'board'
`

// markingReference is completed by what it does with a move to a cell that is taken.
const markingReference = `def put(board, at):
    if board[at[0]][at[1]] != ".":
        %s
    new = [list(row) for row in board]
    new[at[0]][at[1]] = "X" if sum(row.count(".") for row in board) %% 2 else "O"
    return new
`

// BenchmarkRefusedMoves reports the time to grade a game whose reference refuses moves, over that
// of the same game if it ignores them. The aim is 3.
func BenchmarkRefusedMoves(b *testing.B) {
	testenv.Need(b, "python3")
	var refusing, ignoring time.Duration
	for b.Loop() {
		refusing += timeMarking(b, `raise ValueError("taken")`)
		ignoring += timeMarking(b, "return board")
	}
	b.ReportMetric(float64(refusing)/float64(ignoring), "refusing/ignoring")
}

func timeMarking(b *testing.B, onTaken string) time.Duration {
	dir := b.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		manifestName:     {Data: []byte(markingManifest)},
		"handout.md":     {Data: []byte("# Marking\n")},
		"put.txtar":      {Data: []byte("method g.put\ncheck any 'It marks the cell.'\ngenerate 30 games\n")},
		"reference/g.py": {Data: fmt.Appendf(nil, markingReference, onTaken)},
	}); err != nil {
		b.Fatal(err)
	}
	began := time.Now()
	a, err := Load(dir)
	if err != nil {
		b.Fatal(err)
	}
	e, err := NewExaminer(b.Context(), a, Options{Seed: 1})
	if err != nil {
		b.Fatal(err)
	}
	defer e.Close()
	if v, err := e.Examine(b.Context(), dir+"/reference"); err != nil || len(v.Methods[0].Failures) > 0 {
		b.Fatalf("%+v, error %v", v, err)
	}
	return time.Since(began)
}
