package plan

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func builtIn(t *testing.T, name string, o options.Options) (*Planner, *Plan) {
	t.Helper()
	p, made, err := planWith(t, valueOr(assignment.Load(os.DirFS("../../assignments"), name)), o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, made
}

// setter is the method whose cases are compared.
const setter = "BattleField.setBattleField"

func caseKeys(made *Plan) (keys []string) {
	for _, check := range made.Checks {
		for _, c := range slices.Concat(check.Games, check.Scripts, check.Generated) {
			if check.Method == setter {
				keys = append(keys, c.Key())
			}
		}
	}
	return keys
}

func TestAMethodsCasesDependOnTheSeedAlone(t *testing.T) {
	p, made := builtIn(t, "invaders", options.Options{Seed: 1, Only: []string{setter, "BattleField.move"}})
	alone := p.ForRubric(p.Rubric, []string{setter})
	if keys := caseKeys(made); len(keys) == 0 || !slices.Equal(keys, caseKeys(valueOr(alone.Plan(p.FirstReading())))) {
		t.Error("the cases change with the other methods that are graded")
	}
	other := p.ForRubric(p.Rubric, alone.Methods)
	other.Options.Seed++
	if slices.Equal(caseKeys(made), caseKeys(valueOr(other.Plan(p.FirstReading())))) {
		t.Error("another seed gives the same cases")
	}
	if alone.Checksum("") != other.Checksum("") || alone.Checksum("") == p.Checksum("") {
		t.Error("the checksum must depend on the methods, and not on the seed")
	}
}

func TestReadingsAreToldApartByGames(t *testing.T) {
	p, _ := builtIn(t, "pacman", options.Options{Only: []string{"Maze.getFilename"}})
	if cases := valueOr(p.ReadingCases()); len(cases.Readings) < 2 || len(cases.Games) == 0 {
		t.Errorf("%d games tell %d readings apart", len(cases.Games), len(cases.Readings))
	}
}

func TestPlayersGetMatches(t *testing.T) {
	_, made := builtIn(t, "treasure-player", options.Options{})
	if i := slices.IndexFunc(made.Checks, func(c *Check) bool { return len(c.Matches) == 0 && len(c.Scripts) == 0 }); i >= 0 {
		t.Errorf("the check %s has neither matches nor scripts", made.Checks[i].Name)
	}
}

const slideManifest = `rubrics.board = ["move"]
[board]
notation = "lines"
rows = [1, 1]
cols = [2, 4]
cells = [".", "o"]
`

// sliding is a game whose row turns by some cells at each move.
func sliding(by func() int) target.Target {
	return target.InProcess(fuzz.InProcess(func() func(engine.Request) (string, error) {
		row := ""
		return func(r engine.Request) (string, error) {
			switch r.Name {
			case "load":
				row = r.Input()
			case "move":
				n := by()
				row = row[n:] + row[:n]
			case "show":
				return row, nil
			case "start":
				return "o..", nil
			default:
				return "", engine.ErrMissing
			}
			return "", nil
		}
	})).Target
}

func TestGamesAreCheckedAgainstTheReference(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	steady, random := func() int { return 1 }, func() int { return rng.IntN(2) }
	const played = `reference = ["start"]` + "\n"
	for _, test := range []struct {
		board, lines string
		by           func() int // nil for no reference
		want         string
	}{
		{"", "load o..\nmove\nexpect ..o\ngenerate 20 games", steady, "<nil>"},
		{played, "generate all games", steady, "<nil>"},
		{played, "generate all boards\ngiven load(config)\nwant show()", steady, "<nil>"},
		{played, "generate all boards\nwhere cols > 3\nwant show()", steady, "a.txtar:4: only 0 of 3 generated boards suit this case"},
		{"[[laws]]\nname = 'stays'\ntext = 'T.'\nholds = 'before.at(0, 0) == after.at(0, 0)'", "generate 20 games", steady, "stays"},
		{"", "load o..\nmove\nexpect .o.", steady, "a.txtar:5: the reference gives '..o'"},
		{"", "load o..\n! move", steady, "a.txtar:4: the reference takes move"},
		{"", "generate 20 games", random, "a.txtar:3: the reference does not repeat itself"},
		{"", "load o..\nmove\nexpect ..o", nil, "<nil>"},
		{"", "load o..\nmove", nil, "a.txtar:4: there is no reference to say what move gives"},
		{"", "generate 20 games", nil, "a.txtar:3: generated cases need a reference"},
	} {
		files := map[string]string{assignment.ManifestFile: slideManifest + test.board, "a.txtar": "method move\ncheck c 'C.'\n" + test.lines}
		if test.by != nil {
			files["reference/main"] = ""
		}
		if _, _, err := planWith(t, valueOr(folder(t, files)), options.Options{}, sliding(test.by)); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%q gives the error %v, want %s", test.lines, err, test.want)
		}
	}
}

func TestAnEditionsReferenceMustReadChoicesAsTheHandoutDoes(t *testing.T) {
	a := valueOr(folder(t, map[string]string{assignment.ManifestFile: "extends = 'pacman'\n[rubrics]\nclass = []\nboard = ['load']", "reference/main": ""}))
	choice := a.Spec.Choices[0]
	for value, want := range map[string]string{choice.Values[0]: "<nil>", choice.Values[1]: "the reference reads the choice " + choice.Name} {
		reference := target.InProcess(fuzz.InProcess(func() func(engine.Request) (string, error) {
			return a.EngineAnswers(engine.Reading{choice.Name: value}, 0)
		}))
		if _, _, err := planWith(t, a, options.Options{}, reference.Target); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives the error %v, want %s", value, err, want)
		}
	}
}

func TestALaterWayMustFitTheReference(t *testing.T) {
	_, err := newFixture(t, moduleManifest+`ways."twice(n)" = ['m.factor(n)', 'm.fatcor(n)']`, "want twice(1)")
	if want := "way 2 of twice(n) does not fit the reference"; !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
