package manifest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/games"
	"github.com/trenta/trenta/fuzz"
)

// FuzzManifest checks that any text gives an error that names the file, or a
// game whose generated configurations print and parse back equal.
func FuzzManifest(f *testing.F) {
	paths, _ := filepath.Glob(filepath.Join("..", "..", "assignments", "*", "assignment.toml")) // the pattern is valid
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte("\uFEFFgame = \"pacman\"\r\npass = 18\r\n[rubrics]\r\nboard = [\"move\"]\r\n[pins]\r\npill = 4\r\n[symbols]\r\n\" \" = \"_\"\r\n"))
	f.Add([]byte(`rubrics.board = ["move"]
reference.stdio = "./game"
[board]
rows = [2, 5]
fields = [{name = "score", range = [0, 9]}, {name = "way", words = ["U", "D"]}, {name = "body", points = "o", range = [1, 3]}]
symbols = [{symbol = " ", name = "floor"}, {symbol = "W", name = "wall", where = "border", min = 1, max = 3}]
`))
	f.Fuzz(func(t *testing.T, data []byte) {
		spec, game, err := describe(data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "assignment.toml") {
				t.Errorf("the error does not start with the file: %v", err)
			}
			return
		}
		if spec.Format == nil {
			return
		}
		if c := fuzz.NewDealer(spec, game, 1).Config(); c != nil {
			if again, err := spec.Format.Parse(spec.Format.Print(c)); err != nil || !again.Equal(c) {
				t.Errorf("%q does not parse back: %v", spec.Format.Print(c), err)
			}
		}
	})
}

func describe(data []byte) (spec *engine.Spec, game engine.Game, err error) {
	m, err := manifest.Decode("assignment.toml", data)
	if err == nil {
		err = m.Check()
	}
	if err != nil {
		return nil, nil, err
	}
	game = games.Named(m.Game)
	if game != nil {
		spec = game.Spec()
	}
	if spec, err = m.Spec(spec); err == nil {
		_, _, err = m.Pinned(spec)
	}
	return spec, game, err
}
