package manifest

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Manual describes the part of the mark that a person gives.
type Manual struct {
	// Share is its percentage of the total. At 0 nothing is marked by hand.
	Share *int `toml:"share,omitempty"`
	// OnlyPassed says that only work which passes the automatic test goes on.
	OnlyPassed *bool       `toml:"only_passed,omitempty"`
	Criteria   []Criterion `toml:"criteria,omitempty"`
}

// A Criterion is one thing that a person marks, from 0 to 30.
type Criterion struct {
	Name string `toml:"name"`
	Text string `toml:"text,omitempty"`
	// Weight is 1 unless it is given.
	Weight int `toml:"weight,omitempty"`
}

// A HandInRule is one demand on the files that are handed in: Require, Flat, Head or Forbid.
// Breaking it gives a warning, unless it has a Cost or is set to Refuse.
type HandInRule struct {
	// Require lists patterns of names. Some file must match one of them.
	Require []string `toml:"require,omitempty"`
	// Flat forbids folders.
	Flat bool `toml:"flat,omitempty"`
	// Head is a regular expression that the first lines of each source must match, or of each file that matches Files.
	Head  string   `toml:"head,omitempty"`
	Files []string `toml:"files,omitempty"`
	// Forbid lists names that the code of those files must not use.
	Forbid []string `toml:"forbid,omitempty" json:",omitempty"`

	Cost   int  `toml:"cost,omitempty"`
	Refuse bool `toml:"refuse,omitempty"`
	// Text tells students the rule in the instructor's words.
	Text string `toml:"text,omitempty"`
}

// markingOver merges [manual] key by key. A list of criteria or of rules replaces the inherited one.
func (m *Manifest) markingOver(base *Manifest) {
	m.Manual.Share, m.Manual.OnlyPassed = cmp.Or(m.Manual.Share, base.Manual.Share), cmp.Or(m.Manual.OnlyPassed, base.Manual.OnlyPassed)
	if m.Manual.Criteria == nil {
		m.Manual.Criteria = base.Manual.Criteria
	}
	if m.HandIn == nil {
		m.HandIn = base.HandIn
	}
}

// InForce returns the values with their defaults. All are zero if nothing is marked by hand.
func (m Manual) InForce() (share int, onlyPassed bool, criteria []Criterion) {
	if m.Share == nil || *m.Share == 0 {
		return 0, false, nil
	}
	for _, c := range m.Criteria {
		c.Weight = cmp.Or(c.Weight, 1)
		criteria = append(criteria, c)
	}
	return *m.Share, m.OnlyPassed != nil && *m.OnlyPassed, criteria
}

var (
	criterionName = regexp.MustCompile(`^\pL[\pL\pN _-]*$`)
	dottedName    = regexp.MustCompile(`^[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)*$`)
)

func (m *Manifest) checkMarking() error {
	manual := m.Manual
	switch {
	case manual.Share == nil && (manual.Criteria != nil || manual.OnlyPassed != nil):
		return m.Fault("manual", "[manual] needs share, the percentage of the total that is marked by hand")
	case manual.Share != nil && (*manual.Share < 0 || *manual.Share > 100):
		return m.Fault("manual/share", "share is %d, and must be a percentage from 0 to 100", *manual.Share)
	case manual.Share != nil && *manual.Share > 0 && len(manual.Criteria) == 0:
		return m.Fault("manual/share", "there is nothing to mark by hand: add [[manual.criteria]], each with a name")
	}
	// The names head the columns of a sheet, beside these.
	taken := []string{"submission", "automatic", "comment"}
	for _, c := range manual.Criteria {
		key := strings.ToLower(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(c.Name))
		switch {
		case !criterionName.MatchString(c.Name):
			return m.Fault("criteria/"+c.Name, "%q cannot be a criterion's name: give a word or a few", c.Name)
		case slices.Contains(taken, key):
			return m.Fault("criteria/"+c.Name, "the sheet of marks already has a column %q; give the criterion another name", c.Name)
		case c.Weight < 0 || c.Weight > 10000:
			return m.Fault("criteria/"+c.Name, "the weight of %q is %d, and must be from 1 to 10000", c.Name, c.Weight)
		}
		taken = append(taken, key)
	}
	for i, rule := range m.HandIn {
		if key, problem := rule.problem(); problem != "" {
			return m.Fault("hand_in/"+key, "rule %d of [[hand_in]]: %s", i+1, problem)
		}
	}
	return nil
}

// problem says what is wrong with a rule, if anything, and by which word to find its line.
func (r HandInRule) problem() (word, problem string) {
	kinds := slices.DeleteFunc([]bool{len(r.Require) > 0, r.Flat, r.Head != "", len(r.Forbid) > 0}, func(set bool) bool { return !set })
	switch {
	case len(kinds) != 1:
		return "hand_in", "give it exactly one of require, flat, head and forbid"
	case r.Files != nil && r.Head == "" && len(r.Forbid) == 0:
		return "files", "files goes with head or forbid; for files that must be there, use require"
	case r.Cost < 0 || r.Cost > 30:
		return "cost", "cost is the number of marks that are lost, from 0 to 30"
	case r.Cost > 0 && r.Refuse:
		return "refuse", "it has both cost and refuse; keep one"
	}
	if _, err := regexp.Compile(r.Head); err != nil {
		return "head", "head is not a regular expression: " + strings.TrimPrefix(err.Error(), "error parsing regexp: ")
	}
	for _, name := range r.Forbid {
		if !dottedName.MatchString(name) {
			return name, `"` + name + `" is not a name, such as "sorted" or "Arrays.sort"`
		}
	}
	for _, pattern := range slices.Concat(r.Require, r.Files) {
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return pattern, `"` + pattern + `" is not a pattern of names, such as "*.pdf"`
		}
	}
	return "", ""
}
