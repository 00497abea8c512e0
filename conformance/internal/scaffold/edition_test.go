package scaffold

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
)

// wantStarter checks that the Java starter of a folder has some texts in some files.
func wantStarter(t *testing.T, files map[string]string, want map[string][]string) {
	t.Helper()
	dir, folder := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, folder); err != nil {
		t.Fatal(err)
	}
	a, err := assignment.Load(os.DirFS("../../assignments"), dir)
	if err != nil {
		t.Fatal(err)
	}
	s, err := NewStarter(a, "java")
	if err != nil {
		t.Fatal(err)
	}
	for file, texts := range want {
		for _, text := range texts {
			if !strings.Contains(s.Files[file], text) {
				t.Errorf("%s does not hold %q:\n%s", file, text, s.Files[file])
			}
		}
	}
}

const renames = `extends = "invaders"
classes.Gun = "Cannon"
[methods]
canMove = "isFree"
"BattleField.toString" = "draw"
"BattleField.setBattleFieldElement(x, y, e)" = "put(e, y, x)"
"Gun(x, rows, cols)" = "Gun(rows, cols, x)"
[attributes]
"BattleField.rows" = "height"
`

func TestAnInheritedStarterFollowsTheEdition(t *testing.T) {
	wantStarter(t, map[string]string{"assignment.toml": renames}, map[string][]string{
		"BattleField.java": {"private int height;", "public int rows()", "public void put(BattleFieldElement element, int y, int x) {",
			"dots. */\n    public String draw()"},
		"BattleFieldElement.java": {"protected int rows;", "public abstract boolean isFree();", "public String toString()"},
		"Cannon.java":             {"public Cannon(int rows, int cols, int x) {", "super(x, rows - 1, rows, cols);", "boolean isFree()"},
	})
}

func TestAnEditionsOwnStarterIsLeftAlone(t *testing.T) {
	const own = "package exam;\nclass Cannon { Cannon(int rows, int cols, int x) {} }\n"
	wantStarter(t, map[string]string{"assignment.toml": renames, "starter/java/exam/Cannon.java": own}, map[string][]string{"exam/Cannon.java": {own}})
}

func TestAStarterKeepsTheReferencesPackages(t *testing.T) {
	wantStarter(t, map[string]string{
		"assignment.toml":      "rubrics.class = [\"Route.start\"]\n",
		"a.txtar":              "method Route.start\ncheck a 'It starts.'\nwant Route.start()\n",
		"reference/Route.java": "// package not.this;\npackage exam.route;\nimport exam.Cell;\npublic class Route { public static Cell start() { return null; } }",
		"reference/Cell.java":  "package exam;\npublic class Cell {}",
	}, map[string][]string{
		"exam/route/Route.java": {"package exam.route;\n\nimport exam.Cell;\n\npublic class Route"},
		"exam/Cell.java":        {"package exam;\n\npublic class Cell"},
	})
}
