package assignment

import (
	"fmt"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
)

// markingSections tell students how to hand in, and what a person will mark.
func (a *Assignment) markingSections(b *strings.Builder) {
	s := a.Scheme
	var rules, criteria []string
	for _, r := range s.HandIn {
		rules = append(rules, handInLine(r))
	}
	section(b, "Handing in", "`trenta grade` checks these rules. Give it the very archive that you will hand in.", rules)
	for _, c := range s.Criteria {
		criteria = append(criteria, strings.TrimSpace(fmt.Sprintf("`%s`, weight %d. %s", c.Name, c.Weight, c.Text)))
	}
	lead := fmt.Sprintf("A person gives %d%% of the final mark, by these criteria. `trenta grade` shows the automatic mark alone.", s.ManualShare)
	if s.OnlyPassed {
		lead += " Only work that passes the automatic test goes on."
	}
	section(b, "Marked by hand", lead, criteria)
}

func handInLine(r manifest.HandInRule) string {
	either := func(patterns []string) string { return "`" + strings.Join(patterns, "` or `") + "`" }
	demand, outcome := "No file may lie in a folder.", "Otherwise you get a warning."
	switch {
	case len(r.Require) > 0:
		demand = "There must be a file named " + either(r.Require) + "."
	case len(r.Forbid) > 0 && len(r.Files) > 0:
		demand = fmt.Sprintf("The code in %s must not use the name %s, even for something of your own.", either(r.Files), either(r.Forbid))
	case len(r.Forbid) > 0:
		demand = fmt.Sprintf("Your code must not use the name %s, even for something of your own.", either(r.Forbid))
	case len(r.Files) > 0:
		demand = fmt.Sprintf("The first lines of each file named %s must match `%s`.", either(r.Files), r.Head)
	case r.Head != "":
		demand = fmt.Sprintf("The first lines of each source must match `%s`.", r.Head)
	}
	if r.Refuse {
		outcome = "Otherwise the submission is refused."
	} else if r.Cost > 0 {
		outcome = fmt.Sprintf("Otherwise the total falls by %d.", r.Cost)
	}
	return strings.TrimSpace(r.Text + " " + demand + " " + outcome)
}
