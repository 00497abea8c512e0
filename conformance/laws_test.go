package conformance

import (
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

// sokobanWithLaw returns Sokoban with a reference in Python, and one law.
func sokobanWithLaw(t *testing.T, holds string) workCopy {
	d := newWorkCopy(t, sokoban).inPython().
		write("suites/laws.txtar", "method Warehouse.move move\ncheck crates-kept\nload '1|2|0|0|1K1C$'\nmove R\nmove L\n")
	d.each(manifestName, func(text string) string {
		return text + "\n[[laws]]\nname = \"crates-kept\"\ntext = \"No crate is ever made.\"\nholds = '" + holds + "'\n"
	})
	return d
}

func TestAnInstructorsLaw(t *testing.T) {
	testenv.NeedLong(t)
	t.Parallel()
	d := sokobanWithLaw(t, `after.count("C") <= before.count("C")`)
	a, err := Load(d.dir)
	d.must(err)
	if !strings.Contains(a.Handout(), "- `crates-kept`: No crate is ever made.") {
		t.Errorf("the handout lacks the law:\n%s", a.Handout())
	}
	bundle, err := a.Copy(t.Context(), Options{Seed: 1}, Public)
	d.must(err)
	recorded := newWorkCopy(t, "")
	d.must(bundle.Save(recorded.dir, false))

	// Each does something else than the reference with a crate that is pushed against the edge.
	atEdge := func(statement string) string {
		const test = "        if line == \"C \":"
		return newWorkCopy(t, sokoban+"/accepted/python").
			edit("main.py", test, "        if line[0] == \"C\" and behind not in self.cells:\n            "+statement+"\n"+test).dir
	}
	drops := atEdge(`self.cells[ahead] = " "`)
	makes := atEdge(`self.cells.update({at: "C" for at, symbol in self.cells.items() if symbol == " "})`)
	for _, folder := range []workCopy{d, recorded} {
		folder.loses(drops)
		if lost, err := folder.examine(makes); err != nil || !slices.Contains(lost, "move crates-kept") {
			t.Errorf("making crates loses %q, %v", lost, err)
		}
	}
}

func TestALawThatTheReferenceBreaks(t *testing.T) {
	t.Parallel()
	_, err := sokobanWithLaw(t, `after.count("C") == before.count("C")`).examine(sokoban + "/accepted/python")
	if err == nil || !strings.Contains(err.Error(), "the reference breaks the law crates-kept") || !strings.Contains(err.Error(), manifestName+":") {
		t.Errorf("got %v", err)
	}
}
