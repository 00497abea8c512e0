package conformance

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/trenta/trenta/testdata/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

// A workCopy is a folder that a test edits, as an instructor would.
type workCopy struct {
	t   *testing.T
	dir string
}

const sokoban = "../testdata/assignments/sokoban"

const manifestName = "assignment.toml"

// newWorkCopy returns a copy of a folder, or an empty one.
func newWorkCopy(t *testing.T, from string) workCopy {
	t.Helper()
	testenv.Need(t, "javac", "python3")
	d := workCopy{t, t.TempDir()}
	if from != "" {
		d.copy(from, ".")
	}
	return d
}

func (d workCopy) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d workCopy) copy(from, to string) workCopy {
	d.t.Helper()
	d.must(os.CopyFS(filepath.Join(d.dir, to), os.DirFS(from)))
	return d
}

func (d workCopy) write(name, text string) workCopy {
	d.t.Helper()
	d.must(os.MkdirAll(filepath.Dir(filepath.Join(d.dir, name)), 0o700))
	d.must(os.WriteFile(filepath.Join(d.dir, name), []byte(text), 0o600))
	return d
}

// edit replaces a text, which must be there, in the files that match a pattern.
func (d workCopy) edit(pattern, old, replacement string) workCopy {
	d.t.Helper()
	found := false
	d.each(pattern, func(text string) string {
		found = found || strings.Contains(text, old)
		return strings.ReplaceAll(text, old, replacement)
	})
	if !found {
		d.t.Fatalf("%s does not hold %q", pattern, old)
	}
	return d
}

func (d workCopy) each(pattern string, change func(string) string) {
	d.t.Helper()
	names, err := fs.Glob(os.DirFS(d.dir), pattern)
	d.must(err)
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(d.dir, name))
		d.must(err)
		d.write(name, change(string(data)))
	}
}

func (d workCopy) remove(names ...string) workCopy {
	for _, name := range names {
		d.must(os.RemoveAll(filepath.Join(d.dir, name)))
	}
	return d
}

// inPython gives a copy of Sokoban a reference in Python.
func (d workCopy) inPython() workCopy {
	return d.remove("reference").copy(sokoban+"/accepted/python", "reference").
		edit(manifestName, `folder = "reference"`, `stdio = "python3 main.py"`).
		edit("suites/crates-any.txtar", "game.crates()", "crates()").
		edit("suites/route-expand.txtar", `("U12L2D")`, `("U12L") == "ULLLLLLLLLLLL"`).
		edit("reference/main.py", `elif request not in`, "elif request == \"touched\":\n                reply = f\"ok\\t{game.touched if game else ''}\"\n            elif request not in").
		edit("reference/main.py", "class Warehouse:\n", "class Warehouse:\n    touched = \"\"\n").
		edit("reference/main.py", `        if line == "C ":`, "        self.touched = \"overboard\" if line[0] == \"C\" and behind not in self.cells else \"\"\n        if line == \"C \":")
}

// examine returns the checks that a submission does not meet, each as "method check".
func (d workCopy) examine(submission string) (lost []string, err error) {
	d.t.Helper()
	a, err := Load(d.dir)
	if err != nil {
		return nil, err
	}
	a.loaded.Manifest.Suspects = new(testenv.Long()) // they cost a process, and change no check
	o := Options{Seed: 1}
	if _, err := os.Stat(filepath.Join(submission, "main.py")); err == nil {
		o.Stdio = "python3 main.py"
	}
	e, err := NewExaminer(d.t.Context(), a, o)
	if err != nil {
		return nil, err
	}
	defer e.Close()
	v, err := e.Examine(d.t.Context(), newWorkCopy(d.t, submission).dir)
	if err != nil {
		return nil, err
	}
	if v.Refused != "" || v.NotCompiled != "" {
		return []string{v.Refused + v.NotCompiled}, nil
	}
	for _, m := range v.Methods {
		for _, c := range m.Checks {
			if c.Status != Held {
				lost = append(lost, m.Name+" "+c.Name)
			}
		}
	}
	return lost, nil
}

func (d workCopy) loses(submission string, want ...string) {
	d.t.Helper()
	lost, err := d.examine(submission)
	d.must(err)
	if !slices.Equal(lost, want) {
		d.t.Errorf("%s loses %q, want %q", submission, lost, want)
	}
}

func TestReferenceInPython(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := newWorkCopy(t, sokoban).inPython()
	d.loses(sokoban + "/accepted/other-java")
	d.loses(sokoban + "/accepted/python")
	d.loses(sokoban+"/rejected/hole-stays", "Warehouse.move fill", "Warehouse.move any-game")
}

func TestReferenceWithoutTouched(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := newWorkCopy(t, sokoban).edit(manifestName, `"touched()" = 'game.touched'`, "")
	d.each(manifestName, func(text string) string { return text[:strings.Index(text, "[[open_points]]")] })
	d.loses(sokoban + "/accepted/python")
	d.loses(sokoban+"/accepted/other-java", "Warehouse.move any-game") // with no open point, the edge is scored
}

func TestJavaReferenceAnswersRequestsOfSeveralFields(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := newWorkCopy(t, sokoban).edit(manifestName, "[java.ways]\n", "[java.ways]\n\"cell(x, y)\" = '[game.cellAt(x, y), x]'\n").
		write("suites/cell.txtar", "method crates\ncheck cell 'It gives a cell.'\nload '1|2|0|0|1K1C$'\nask cell 1 0 == C 1\n")
	d.loses(sokoban+"/accepted/python", "crates cell")
}

func TestNoBoard(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := newWorkCopy(t, "").write(manifestName, "[rubrics]\nclass = [\"Route.expand\", \"Route.length\"]\n").
		copy(sokoban+"/reference", "reference").
		write("expand.txtar", "method Route.expand\ncheck counts 'It repeats.'\nwant Route.expand(\"12L\")\nwant Route.expand(\"2\")\n").
		write("length.txtar", "method Route.length\ncheck steps 'It counts.'\nwant Route.length(\"2LU\") == 3\n")
	d.loses(sokoban + "/accepted/other-java")
	wrong := newWorkCopy(t, sokoban+"/accepted/other-java").edit("Route.java", "number += c", "number = c")
	d.loses(wrong.dir, "Route.expand counts")
}

// recordedSokoban returns Sokoban with no reference, and a few written cases.
func recordedSokoban(t *testing.T) workCopy {
	return newWorkCopy(t, "").write(manifestName, `[rubrics]
class = ["Warehouse.move"]
board = ["move"]
[board]
inputs = ["R"]
fields = [{ name = "moves" }, { name = "filled" }]
symbols = [{ symbol = " ", name = "floor" }, { symbol = "C", name = "crate" }, { symbol = "O", name = "hole" }, { symbol = "K", name = "keeper", max = 1 }]
[java.ways]
"load(config)" = 'game = new Warehouse(config)'
"move(input)" = 'game.move(input)'
"show()" = 'game.toString()'
`).write("move.txtar", `method Warehouse.move move
check walk 'It walks.'
load '1|2|0|0|1K1 $'
move R
expect '1|2|1|0|1 1K$'
check fill 'It fills.'
load '1|3|0|0|1K1C1O$'
move R
expect '1|3|1|1|1 1K1 $'
`)
}

func TestNoReference(t *testing.T) {
	t.Parallel()
	d := recordedSokoban(t)
	d.loses(sokoban + "/accepted/python")
	d.loses(sokoban+"/rejected/hole-stays", "Warehouse.move fill")
}

func TestFilesSavedOnWindows(t *testing.T) {
	t.Parallel()
	for _, encode := range []func(string) (string, error){
		unicode.UTF8BOM.NewEncoder().String,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String,
	} {
		d := recordedSokoban(t)
		d.each("*", func(text string) string {
			text, err := encode(strings.ReplaceAll(text, "\n", "\r\n"))
			d.must(err)
			return text
		})
		d.loses(newWorkCopy(t, sokoban+"/accepted/python").edit("main.py", "self.filled += 1", "pass").dir, "move fill")
	}
}

const pacmanSamples = "../testdata/submissions/pacman/"

// pacmanEdition returns an edition with some settings.
func pacmanEdition(t *testing.T, settings string) workCopy {
	return newWorkCopy(t, "").write(manifestName, "extends = \"pacman\"\n"+settings)
}

func TestChangedRule(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := pacmanEdition(t, "[[rules]]\nname = \"eats-dot\"\ntext = \"A dot is worth 20.\"\n").
		copy(pacmanSamples+"correct", "reference").edit("reference/Dot.java", "return 10", "return 20").
		write("dot.txtar", "method Maze.move move\ncheck eats-dot\nload '1|3|0|0|3|1X2d$'\nmove\nexpect '1|3|0|20|3|1 1X1d$'\n")
	d.loses(d.dir + "/reference")
	d.loses(pacmanSamples+"correct", "Maze.move eats-dot")
}

func TestChangedRuleLeavesOpenPointsOpen(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	// The sample differs from the reference wherever the rules are open.
	other := newWorkCopy(t, pacmanSamples+"python").edit("main.py", `"d": 10`, `"d": 20`)
	d := pacmanEdition(t, "[pins]\nturn = \"own-step\"\nturn-back = \"own-step\"\npill = 4\n").
		copy(pacmanSamples+"correct", "reference").edit("reference/Dot.java", "return 10", "return 20").
		edit("reference/Reading.java", `= "same-step"`, `= "own-step"`).edit("reference/Reading.java", `"5"`, `"4"`)
	d.loses(other.dir)
	// What a meeting fixes is still scored.
	if lost, err := d.examine(other.edit("main.py", "self.lives - 1", "self.lives").dir); err != nil || !slices.Contains(lost, "move life-lost") {
		t.Errorf("a meeting that costs no life loses %q, %v", lost, err)
	}
}

func TestEdition(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := pacmanEdition(t, `pass = 18
scoring = "count"
imports = "refuse"
[weights]
"Maze.move" = 20
[require]
"Maze.move" = 15
[pins]
turn = "own-step"
[classes]
Ghost = "Enemy"
MazeElement = "Tile"
[symbols]
" " = "_"
[methods]
"Maze.move" = "step"
"MazeElement.move(x, y)" = "move(y, x)"
[attributes]
"Maze.score" = "points"
[restrict]
rows = [1, 20]
`)
	a, err := Load(d.dir)
	d.must(err)
	if s := a.Scheme; s.Pass != 18 || s.Scoring != "count" || s.Methods["Maze.move"] != (Weighting{Weight: 20, Require: 15}) {
		t.Errorf("the scheme is %+v", s)
	}
	renamed := newWorkCopy(t, pacmanSamples+"correct").edit("*.java", "' '", "'_'").edit("Maze.java", "score", "points").
		edit("*.java", "move(int x, int y)", "move(int y, int x)").edit("*.java", ".move(x, y)", ".move(y, x)").
		edit("Maze.java", "void move()", "void step()")
	for from, to := range a.loaded.Manifest.Classes {
		renamed.each("*.java", func(text string) string { return regexp.MustCompile(`\b`+from+`\b`).ReplaceAllString(text, to) })
		d.must(os.Rename(filepath.Join(renamed.dir, from+".java"), filepath.Join(renamed.dir, to+".java")))
	}
	if lost, err := d.examine(renamed.dir); err != nil || !slices.Contains(lost, "Maze.move pacman-turns") {
		t.Errorf("against the pin, it loses %q, %v", lost, err)
	}
	d.loses(renamed.edit("Reading.java", ` TURN = "same-step"`, ` TURN = "own-step"`).dir)
	renamed.each("Maze.java", func(text string) string { return "import prog.io.*;\n" + text })
	d.loses(renamed.dir, "Maze.java:1 imports prog.io.*, which is not in the standard library, and the assignment refuses that")
}
