package plan

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
)

func TestARestrictedEditionKeepsEachRuleOrSaysSo(t *testing.T) {
	dir := t.TempDir()
	const text = "extends = \"invaders\"\ndrop = [\"move/spacecraft-leaves\"]\n[restrict]\nrows = [6, 8]\ncols = [9, 11]\nmax = { R = 0 }\n"
	if err := os.WriteFile(filepath.Join(dir, assignment.ManifestFile), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	a, err := assignment.Load(os.DirFS("../../assignments"), dir)
	if err != nil {
		t.Fatal(err)
	}
	p, err := NewAuthor(t.Context(), a, options.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	made, err := p.Plan(p.FirstReading())
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range []string{"army-turns", "gun-appears"} {
		touches := func(c Case) bool { return c.(*Game).Reached().Has(a.Rule(rule)) }
		if !slices.ContainsFunc(made.Checks, func(c *Check) bool { return c.Name == rule && slices.ContainsFunc(c.Games, touches) }) {
			t.Errorf("the rule %s has no game in place of its written ones", rule)
		}
	}
	if !slices.Contains(made.LeftOut, "move/spacecraft-flies") || slices.Contains(made.LeftOut, "move/spacecraft-leaves") {
		t.Errorf("left out are %q; want the check of a spacecraft that was not dropped, and not the other", made.LeftOut)
	}
	for _, check := range made.Checks {
		for _, c := range slices.Concat(check.Games, check.Generated) {
			if g, ok := c.(*Game); ok && a.Manifest.Restrict.Excludes(a.Spec.Format, g.Frames[0].Request.Input()) {
				t.Fatalf("%s plays on %s", check.Name, g.Frames[0].Request.Input())
			}
		}
	}
}
