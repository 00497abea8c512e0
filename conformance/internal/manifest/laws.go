package manifest

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/law"
	"github.com/trenta/trenta/engine"
)

// A Law is a rule that holds at every step, however the open points are read.
type Law struct {
	Name string `toml:"name"`
	Text string `toml:"text"`
	// Holds is a condition on the configurations before and after a step.
	Holds string `toml:"holds"`
}

// addLaws makes each law a rule of the spec, whose format must be complete.
func (m *Manifest) addLaws(spec *engine.Spec) error {
	for _, l := range m.Laws {
		word := "laws/" + l.Name
		switch {
		case l.Name == "" || l.Text == "" || l.Holds == "" || strings.ContainsAny(l.Name, " \t,;"):
			return m.Fault(word, "a law needs a name without spaces, a text, and what holds")
		case slices.ContainsFunc(spec.Rules, func(r engine.Rule) bool { return r.Name == l.Name }),
			slices.ContainsFunc(spec.OpenPoints, func(p engine.OpenPoint) bool { return p.Name == l.Name }):
			return m.Fault(word, "there is already a rule, a law or an open point called %s", l.Name)
		case len(spec.Rules) == 64:
			return m.Fault(word, "a game has at most 64 rules, its laws among them")
		}
		compiled, err := law.Compile(l.Holds, spec.Format)
		if err != nil {
			return m.Fault(word, "the law %s: %v", l.Name, err)
		}
		rule := len(spec.Rules)
		spec.Rules = append(spec.Rules, engine.Rule{Name: l.Name, Text: l.Text})
		spec.Laws.Add(rule)
		spec.Invariants = append(spec.Invariants, engine.Invariant{Rule: rule, Check: func(before *engine.Config, input string, after *engine.Config) string {
			breach, _ := compiled.Check(before, input, after) // a condition that cannot be worked out costs no mark
			return breach
		}})
	}
	return nil
}
