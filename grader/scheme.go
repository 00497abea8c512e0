package grader

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance"
)

const maxWeight = 1_000_000

var errWeightless = errors.New("every weight would be 0; leave some method a weight")

// Weigh changes weights in an assignment's scheme, of methods that are graded under the options.
func Weigh(a *conformance.Assignment, o conformance.Options, weights map[string]int) error {
	methods, err := a.Methods(o)
	if err == nil {
		weights, err = exactWeights(weights, methods)
	}
	if err != nil {
		return err
	}
	changed, total := maps.Clone(a.Scheme.Methods), 0
	for _, method := range methods {
		w := changed[method]
		if weight, ok := weights[method]; ok {
			w.Weight = weight
		}
		changed[method], total = w, total+w.Weight
	}
	if total == 0 {
		return errWeightless
	}
	a.Scheme.Methods = changed
	return nil
}

// exactWeights checks weights, and gives them by their methods' exact names.
func exactWeights(given map[string]int, methods []string) (map[string]int, error) {
	weights := map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		method, err := findMethod(name, methods)
		if err != nil {
			return nil, fmt.Errorf("--weight: %w", err)
		}
		if weights[method] = given[name]; weights[method] < 0 || weights[method] > maxWeight {
			return nil, fmt.Errorf("--weight: a weight is from 0 to %d, not %d", maxWeight, weights[method])
		}
	}
	return weights, nil
}

// findMethod accepts a method's name in any case and with any spaces, and
// without its class or its parameters if no other method has that name.
func findMethod(name string, methods []string) (string, error) {
	if slices.Contains(methods, name) {
		return name, nil
	}
	loose := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, " ", "")) }
	found := slices.DeleteFunc(slices.Clone(methods), func(m string) bool {
		m, name := loose(m), loose(name)
		return m != name && !strings.HasSuffix(m, "."+name) && !strings.HasPrefix(m, name+"(")
	})
	if len(found) == 1 {
		return found[0], nil
	} else if len(found) > 1 {
		methods = found
	}
	return "", fmt.Errorf("%q names no one method; give one of %s", name, strings.Join(methods, ", "))
}

// scheme returns the one scheme by which all results are to be marked.
func (rp Report) scheme(ctx context.Context, l *ledger) (conformance.Scheme, error) {
	s := conformance.Scheme{Methods: map[string]conformance.Weighting{}}
	weights, err := exactWeights(rp.Weights, l.methods)
	if err != nil {
		return s, err
	}
	for r, err := range l.records(ctx) {
		if err != nil {
			return s, err
		}
		own := r.scheme()
		if rp.Scheme != nil {
			own = *rp.Scheme
		}
		own.Pass, own.Scoring = *cmp.Or(rp.Pass, &own.Pass), cmp.Or(rp.Scoring, own.Scoring)
		differs := s.Scoring != "" && (s.Pass != own.Pass || s.Scoring != own.Scoring)
		s.Pass, s.Scoring = own.Pass, own.Scoring
		total := 0
		for _, m := range r.Methods {
			w, ok := own.Methods[m.Name]
			if !ok {
				return s, fmt.Errorf("--assignment has no method %s; the results are for %s", m.Name, r.Assignment)
			}
			if weight, ok := weights[m.Name]; ok {
				w.Weight = weight
			}
			earlier, seen := s.Methods[m.Name]
			differs = differs || seen && earlier != w
			s.Methods[m.Name], total = w, total+w.Weight
		}
		if differs {
			return s, fmt.Errorf("%s has other weights, scoring or pass mark than the rest; give --assignment to mark all alike", l.entries[r.Submission].path)
		}
		if total == 0 && len(r.Methods) > 0 {
			return s, errWeightless
		}
	}
	return s, nil
}

// scheme returns what the result was last marked by.
func (r *Result) scheme() conformance.Scheme {
	s := conformance.Scheme{Pass: r.Pass, Scoring: r.Scoring, Methods: map[string]conformance.Weighting{}}
	for _, m := range r.Methods {
		s.Methods[m.Name] = conformance.Weighting{Weight: m.Weight, Require: m.Require, Uncounted: m.Uncounted}
	}
	return s
}

// applyScheme marks the result by a scheme.
func (r *Result) applyScheme(s conformance.Scheme) {
	r.Scoring, r.Pass = s.Scoring, s.Pass
	for i := range r.Methods {
		m := &r.Methods[i]
		rule := s.Methods[m.Name]
		m.Weight, m.Require, m.Uncounted = rule.Weight, rule.Require, rule.Uncounted
	}
	r.score()
}

// commandUnder returns the result's command, with the flags that give its mark under another scheme.
func (r *Result) commandUnder(s conformance.Scheme) string {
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
