package exam_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/testdata/testenv"
)

// writeFolder makes a folder of files, given as names and texts in turn.
func writeFolder(t testing.TB, files ...string) string {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, file[0])
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(file[1]), 0o666))
	}
	return dir
}

const lifeSource = `def neighbours(board, row, col):
    near = [cell for line in board[max(row - 1, 0) : row + 2] for cell in line[max(col - 1, 0) : col + 2]]
    return near.count("o") - (board[row][col] == "o")

def step(board):
    def lives(row, col):
        count = neighbours(board, row, col)
        return count == 3 or count == 2 and board[row][col] == "o"
    return [["o" if lives(row, col) else "." for col in range(len(line))] for row, line in enumerate(board)]
`

const signSource = "def sign(n):\n    return (n > 0) - (n < 0)\n\ndef positive(n):\n    return sign(n) == 1\n\ndef negative(n):\n    return sign(n) == -1\n"

// BenchmarkStandIns compares whole grades of a wrong helper with correct callers, with stand-ins and without.
func BenchmarkStandIns(b *testing.B) {
	testenv.Need(b, "python3")
	for _, k := range []struct {
		name, source, old, new, manifest string
		suites                           map[string]string
	}{
		{"scripts", signSource, "(n > 0)", "(n > 2)", "", map[string]string{
			"sign":     "generate 200 cases\nlet n = random(-99, 99)\nwant m.sign(n)",
			"positive": "generate 200 cases\nlet n = random(-99, 99)\nwant m.positive(n)",
			"negative": "generate 200 cases\nlet n = random(-99, 99)\nwant m.negative(n)"}},
		{"games", lifeSource, "max(col - 1, 0)", "col - 1", `
[board]
notation = "lines"
rows = [1, 6]
cols = [1, 6]
cells = [".", "o"]
[python.ways]
"load(config)" = 'board = boardOf(config)'
"move()" = 'board = m.step(board)'
"show()" = 'board'
`, map[string]string{"neighbours": "generate 100 boards\ncells .o\nwant m.neighbours(boardOf(config), y, x)", "step": "generate 100 games"}},
	} {
		b.Run(k.name, func(b *testing.B) {
			var methods []string
			files := []string{"handout.md", "# m\n", "reference/m.py", k.source}
			for name, suite := range k.suites {
				methods, files = append(methods, "'m."+name+"'"), append(files, name+".txtar", "method m."+name+"\ncheck any 'Any.'\n"+suite+"\n")
			}
			slices.Sort(methods)
			files = append(files, "assignment.toml", "[python]\nmodules = ['m']\n[rubrics]\nclass = ["+strings.Join(methods, ", ")+"]\n"+k.manifest)
			benchmarkStandIns(b, writeFolder(b, files...), writeFolder(b, "m.py", strings.Replace(k.source, k.old, k.new, 1)))
		})
	}
}

// plainTarget is a library that can do all that a Python one can, except take stand-ins.
type plainTarget interface {
	target.Target
	target.Library
	target.Isolator
	target.Tracer
}

func benchmarkStandIns(b *testing.B, assignmentDir, submission string) {
	a := must(assignment.Load(builtIn, assignmentDir))
	grade := func(standIns bool) time.Duration {
		began := time.Now()
		e := must(exam.New(b.Context(), a, options.Options{Seed: 1, Jobs: 1}))
		defer e.Close()
		p, s, err := e.Open(b.Context(), submission)
		if err != nil {
			b.Fatal(err)
		}
		defer s.Close()
		if !standIns {
			s.Target = struct{ plainTarget }{s.Target.(plainTarget)}
		}
		if failing := failingMethods(must(exam.Run(b.Context(), p, s))); (len(failing) == 1) != standIns {
			b.Fatalf("%v fail", failing)
		}
		return time.Since(began)
	}
	var with, without time.Duration
	for b.Loop() {
		with, without = with+grade(true), without+grade(false)
	}
	b.ReportMetric(float64(with)/float64(without), "with/without")
}
