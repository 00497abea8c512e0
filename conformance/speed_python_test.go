package conformance

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// pythonLoop makes the same calls with nothing around them.
const pythonLoop = `import noughts
for line in open("boards.txt"):
    noughts.winner([list(row) for row in line.split()])
`

// BenchmarkPython reports the time to grade 2,000 cases as a ratio to that of the same calls in a plain
// loop, with the interpreter's start. As in a batch, the cases have been made beforehand. The target is 3.
func BenchmarkPython(b *testing.B) {
	const cases = 2000
	rng, dir := rand.New(rand.NewPCG(1, 1)), b.TempDir()
	var suite, boards strings.Builder
	suite.WriteString("method noughts.winner\ncheck any 'It is right.'\n")
	for _, n := range rng.Perm(19683)[:cases] {
		var rows, lists []string
		for range 3 {
			row := []string{".XO"[n%3:][:1], ".XO"[n/3%3:][:1], ".XO"[n/9%3:][:1]}
			rows, lists, n = append(rows, strings.Join(row, "")), append(lists, `["`+strings.Join(row, `", "`)+`"]`), n/27
		}
		fmt.Fprintf(&suite, "case\nwant noughts.winner([%s])\n", strings.Join(lists, ", "))
		fmt.Fprintln(&boards, strings.Join(rows, " "))
	}
	work := filepath.Join(dir, "reference")
	if err := os.CopyFS(work, os.DirFS("../testdata/assignments/noughts/reference")); err != nil {
		b.Fatal(err)
	}
	for name, text := range map[string]string{
		"assignment.toml": "[python]\nmodules = ['noughts']\n[rubrics]\nclass = ['noughts.winner']\n",
		"winner.txtar":    suite.String(), "reference/boards.txt": boards.String(),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	a, err := Load(dir)
	if err != nil {
		b.Fatal(err)
	}
	e, err := NewExaminer(b.Context(), a, Options{Many: true})
	if err != nil {
		b.Fatal(err)
	}
	defer e.Close()
	// The interpreter itself, since a version manager's shim would flatter the ratio.
	python, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		b.Fatal(err)
	}
	var graded, plain time.Duration
	for b.Loop() {
		began := time.Now()
		v, err := e.Examine(b.Context(), work)
		graded += time.Since(began)
		if err != nil || v.Methods[0].Checks[0].Status != Held || v.Methods[0].Cases != cases {
			b.Fatalf("%v: %+v", err, v)
		}
		loop := exec.Command(string(python), "-B", "-c", pythonLoop)
		loop.Dir, began = work, time.Now()
		if out, err := loop.CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
		plain += time.Since(began)
	}
	b.ReportMetric(graded.Seconds()*1000/float64(b.N), "graded-ms")
	b.ReportMetric(plain.Seconds()*1000/float64(b.N), "plain-ms")
	b.ReportMetric(graded.Seconds()/plain.Seconds(), "graded/plain")
}
