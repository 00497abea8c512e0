package result

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance"
)

// Scheme returns what the result was last marked by.
func (r *Result) Scheme() conformance.Scheme {
	s := conformance.Scheme{Pass: r.Pass, Scoring: r.Scoring, Methods: map[string]conformance.Weighting{}}
	for _, m := range r.Methods {
		s.Methods[m.Name] = conformance.Weighting{Weight: m.Weight, Require: m.Require, Uncounted: m.Uncounted}
	}
	if m := r.Manual; m != nil {
		s.ManualShare, s.OnlyPassed = m.Share, m.OnlyPassed
		for _, c := range m.Criteria {
			s.Criteria = append(s.Criteria, conformance.Criterion{Name: c.Name, Weight: c.Weight})
		}
	}
	return s
}

// ApplyScheme marks the result by a scheme.
func (r *Result) ApplyScheme(s conformance.Scheme) {
	r.SetWeights(s)
	r.Score()
}

// SetWeights gives the result a scheme's weights, scoring and pass mark. It must then be scored.
func (r *Result) SetWeights(s conformance.Scheme) {
	r.Scoring, r.Pass = s.Scoring, s.Pass
	for i := range r.Methods {
		m := &r.Methods[i]
		rule := s.Methods[m.Name]
		m.Weight, m.Require, m.Uncounted = rule.Weight, rule.Require, rule.Uncounted
	}
}

// CommandUnder returns the result's command, with the flags that give its mark under another scheme.
func (r *Result) CommandUnder(s conformance.Scheme) string {
	command := r.Command
	if r.Pass != s.Pass {
		command = withFlag(command, "--pass ", strconv.Itoa(s.Pass))
	}
	if r.Scoring != s.Scoring {
		command = withFlag(command, "--scoring ", s.Scoring)
	}
	for _, m := range r.Methods {
		weight := s.Methods[m.Name].Weight
		if m.Weight == weight {
			continue
		}
		// Every shell takes double quotes alike, around any name but an odd one.
		name, quote := m.Name, `"`
		if strings.ContainsAny(name, "\"$`!%\\") {
			name, quote = strings.ReplaceAll(name, "'", `'\''`), "'"
		}
		command = withFlag(command, "--weight "+quote+name+"=", strconv.Itoa(weight)+quote)
	}
	return command
}

// addedFlags are those that earlier reports put at the end of a command.
var (
	addedFlag  = regexp.MustCompile(` --(?:pass|scoring) \w+| --weight "[^"]*"`)
	addedFlags = regexp.MustCompile(`(?:` + addedFlag.String() + `)*$`)
)

// withFlag ends a command with a flag, in place of one that began the same. The last use of a flag counts.
func withFlag(command, start, rest string) string {
	if command == "" {
		return ""
	}
	at := addedFlags.FindStringIndex(command)[0]
	others := slices.DeleteFunc(addedFlag.FindAllString(command[at:], -1), func(flag string) bool { return strings.HasPrefix(flag, " "+start) })
	return command[:at] + strings.Join(others, "") + " " + start + rest
}
