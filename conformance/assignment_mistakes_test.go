package conformance

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

// A mistake is an edit of an assignment, and the error that it must give in place of a mark.
type mistake struct{ file, old, replacement, want string }

func testMistakes(t *testing.T, start func(*testing.T) workCopy, submission string, mistakes []mistake) {
	for _, m := range mistakes {
		t.Run(m.replacement, func(t *testing.T) {
			t.Parallel()
			d := start(t).edit(m.file, m.old, m.replacement)
			lost, err := d.examine(submission)
			if err == nil {
				t.Fatalf("there is no error, and the submission loses %q", lost)
			}
			if got := filepath.ToSlash(strings.ReplaceAll(err.Error(), d.dir, "")); !regexp.MustCompile(m.want).MatchString(got) {
				t.Errorf("the error is\n%s\nwant %s", got, m.want)
			}
		})
	}
}

func copyOfSokoban(t *testing.T) workCopy { return newWorkCopy(t, sokoban) }

func TestMistakesInTheFiles(t *testing.T) {
	t.Parallel()
	testMistakes(t, copyOfSokoban, sokoban+"/accepted/python", []mistake{
		{manifestName, "title =", "titel =", `assignment.toml:2: unknown key "titel"; the keys are .*title`},
		{manifestName, "format = 1", "format = 2", `assignment.toml:1: .*install a newer one`},
		{manifestName, "format = 1", `uncounted = ["mvoe"]`, `assignment.toml:1: unknown method "mvoe" in uncounted; the methods are`},
		{manifestName, "format = 1", "format =\u00a01", `assignment.toml:1:.*non-breaking space`},
		{manifestName, "move = 4", "move = -4", `assignment.toml:16: "move" is -4`},
		{manifestName, `"Warehouse.move" = 6`, `Warehouse.move = 6`, `assignment.toml:15:.*goes in quotes`},
		{manifestName, `colour = "red"`, `color = "red"`, `assignment.toml:30: unknown key "color"`},
		{manifestName, `"red"`, `"pink"`, `assignment.toml:30: unknown colour "pink"; it is one of red`},
		{manifestName, `folder = "reference"`, `folder = "../solution"`, `assignment.toml:4: .*inside the assignment`},
		{manifestName, `folder = "reference"`, `folder = "accepted/python"`, `assignment.toml:4: .*stdio =`},
		{manifestName, `name = "overboard"`, `name = "fill"`, `assignment.toml:67: there is already a rule`},
		{manifestName, "game.move(input)", "game.move(inptu)", `assignment.toml:37: .*unknown variable inptu; the variables here are game, input`},
		{manifestName, "game.move(input)", "game.mvoe(input)", `assignment.toml:37: mvoe is in neither the rubric nor the handout; write move`},
		{manifestName, "encode(grid", "encod(grid", `assignment.toml:38: .*unknown function encod; .* encode`},
		{manifestName, `"move(input)"`, `"step(input)"`, `move.txtar:6: there is no way to move in Java`},
		{manifestName, `"load(config)"`, `"load()"`, `assignment.toml:\d+: the way load\(\): the keys`},
		{"suites/move.txtar", "Warehouse.move move", "Warehouse.move mvoe", `move.txtar:1: unknown method "mvoe"; the methods are`},
		{"suites/move.txtar", "check walk", "check wlak", `move.txtar:3: wlak is not one of the game's rules`},
		{"suites/move.txtar", "move D", "move D\nsteer fill D\nload '1|2|0|0|1K1 $'", `move.txtar:4: steer takes a rule of a built-in game`},
		{"suites/move.txtar", "move D", "move S", `move.txtar:7: unknown input "S"; the inputs are U, D, L, R`},
		{"suites/move.txtar", "1K1 $2 $", "2K$2 $", `move.txtar:4: .*not a legal configuration`},
		{"suites/cell-at.txtar", "game.cellAt(3, 1)", "gmae.cellAt(3, 1)", `cell-at.txtar:14: unknown variable gmae`},
		{"suites/cell-at.txtar", "cells ' WCOK'", "# no cells", `cell-at.txtar:8: unknown variable x`},
		{"suites/cell-at.txtar", "WCOK", "WCOk", `cell-at.txtar:4: cells names "k"`},
		{"suites/crates.txtar", "ask crates == 3", "ask crates 1 2 == 3", `crates.txtar:5: the way crates\(\) cannot take`},
	})
}

func TestMistakesThatAJavaReferenceShows(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	const reference = "reference/Warehouse.java"
	impatient := func(t *testing.T) workCopy {
		return copyOfSokoban(t).edit(manifestName, "[[open_points]]", "[limits]\ncall_seconds = 0.5\n[[open_points]]")
	}
	testMistakes(t, impatient, sokoban+"/accepted/python", []mistake{
		{manifestName, "game.moves", "game.steps", `assignment.toml:38: way 2 of show\(\) does not fit the reference: .*steps`},
		{manifestName, "game.touched", "game.tuoched", `txtar:\d+: .*must answer touched, or the open points would be scored.*tuoched`},
		{"suites/crates.txtar", "crates() == 1", "crates() == 2", `crates.txtar:14: the reference fails this: crates\(\) gives 1`},
		{reference, "filled++;", "filled++", `assignment.toml:4: .*does not build:\nWarehouse.java:62`},
		{reference, "filled++;", "while (filled >= 0) {}", `txtar:\d+: .*reference is at fault: .*did not finish within.*Warehouse.java:62`},
		{reference, "moves++;", "moves += 1 + 0 / (rows - 4);", `move.txtar:42: .*reference is at fault: .*ArithmeticException.*Warehouse.java:71`},
	})
	testMistakes(t, copyOfSokoban, sokoban+"/accepted/other-java", []mistake{
		{"reference/Route.java", "int start = 0;", "int start = 0 / (route.length() - 6);", `route-expand.txtar:8: the reference fails on .*ArithmeticException`},
	})
}

func TestMistakesThatAPythonReferenceShows(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	inPython := func(t *testing.T) workCopy { return newWorkCopy(t, sokoban).inPython() }
	testMistakes(t, inPython, sokoban+"/accepted/python", []mistake{
		{"reference/main.py", `"touched":`, `"tuoched":`, `txtar:\d+: .*must answer touched`},
		{"reference/main.py", `"overboard"`, `"overbored"`, `txtar:\d+: .*"overbored", which is neither`},
		{"reference/main.py", "self.filled += 1", "self.filled += None", `(?s)txtar:\d+: .*reference is at fault: .*TypeError`},
		{"reference/main.py", "def main() -> None:", "def main()", `(?s)assignment.toml:4: .*reference is at fault: .*SyntaxError`},
		{"suites/move.txtar", "1|3|8|3|", "1|3|8|2|", `move.txtar:37: the reference gives '1\|3\|8\|3\|`},
	})
	testMistakes(t, inPython, sokoban+"/accepted/other-java", []mistake{
		{"suites/crates.txtar", "crates() == 1", "crates() == 2", `crates.txtar:14: the reference fails this`},
		{"suites/route-length.txtar", `length("UD")`, `lenght("UD")`, `route-length.txtar:5: lenght is in neither the rubric nor the handout; write length`},
	})
}

func TestMistakesWithNoReference(t *testing.T) {
	t.Parallel()
	testMistakes(t, recordedSokoban, sokoban+"/accepted/python", []mistake{
		{"move.txtar", "expect '1|2|1|0|1 1K$'", "expect", `move.txtar:4: there is no reference to say what move R gives`},
		{"move.txtar", "1|2|1|0|1 1K$", "1|2|1|0|2K$", `move.txtar:5: .*not a legal configuration`},
		{"move.txtar", "check fill", "generate 5 games\ncheck fill", `move.txtar:6: generated cases need a reference`},
	})
}

func TestMistakesInAnEdition(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	edition := func(t *testing.T) workCopy {
		return newWorkCopy(t, "").write(manifestName, "extends = \"pacman\"\n[pins]\nturn = \"once\"\n[classes]\nGhost = \"Enemy\"\n[symbols]\nW = \"#\"\n")
	}
	testMistakes(t, edition, pacmanSamples+"python", []mistake{
		{manifestName, "pacman", "pacmen", `assignment.toml:1: unknown assignment "pacmen".* pacman`},
		{manifestName, "turn", "turns", `assignment.toml:3: unknown pin "turns"; .*turn-back`},
		{manifestName, "once", "twice", `assignment.toml:3: choice turn has no value "twice"; its values are`},
		{manifestName, "Ghost", "Ghoul", `assignment.toml:5: unknown class "Ghoul" in \[classes\]; the classes are .*Ghost`},
		{manifestName, `Ghost = "Enemy"`, `Ghoul = "Wall"`, `assignment.toml:5: unknown class "Ghoul"`},
		{manifestName, "Enemy", "Wall", `assignment.toml:5: two classes are both called Wall`},
		{manifestName, "Enemy", "enemy", `assignment.toml:5: "enemy" cannot be a class's name`},
		{manifestName, "#", "d", `assignment.toml:7: two symbols are both written "d"`},
	})
	otherReading := func(t *testing.T) workCopy {
		return pacmanEdition(t, "").copy(pacmanSamples+"correct", "reference")
	}
	testMistakes(t, otherReading, pacmanSamples+"python", []mistake{
		{"reference/Reading.java", `BACK = "same-step"`, `BACK = "own-step"`, `assignment.toml: the reference reads the choice turn-back as own-step.*\[pins\]`},
		{"reference/Reading.java", `PILL = "5"`, `PILL = "4"`, `assignment.toml: the reference reads the choice pill as 4`},
	})
}
