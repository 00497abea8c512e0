package grader

import (
	"os"
	"slices"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/testdata/testenv"
)

// The games without Java classes have bugs of the kinds that their mutants lack: limits, illegal input, and other requests between steps.
func TestPlantedBugsInPrograms(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "python3")
	for _, game := range []string{"chase", "hunt", "treasure"} {
		var file struct {
			Bug []struct {
				Name, Method, Sample string
				Edits                []edit
			}
		}
		data, err := os.ReadFile("../testdata/bugs/" + game + ".toml")
		if err == nil {
			err = toml.Unmarshal(data, &file)
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, b := range file.Bug {
			t.Run(game+"/"+b.Name, func(t *testing.T) {
				t.Parallel()
				var g *Grader
				switch b.Sample {
				case "python":
					g = javaGrader(t, game, conformance.Options{Stdio: "python3 main.py", Only: []string{b.Method}})
				case "classes":
					g = javaGrader(t, game, conformance.Options{Only: []string{b.Method}})
				default:
					g = cGrader(t, game)
				}
				if r := gradePath(t, g, patched(t, game+"/"+b.Sample, b.Edits...)); !slices.Contains(losses(r), b.Method) {
					t.Errorf("%s keeps its marks:\n%s", b.Method, fullReport(r))
				}
			})
		}
	}
}
