package conformance

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/jdk"
	"github.com/trenta/trenta/conformance/internal/script"
)

// A suspicion is a wrong result that was not charged where it showed, since one
// of some other methods may be to blame. If neither they nor the method where it
// showed fail, it is charged after all: a flaky one where it showed, any other
// to the last of those methods.
type suspicion struct {
	methods []string
	found   *result // nil while the reading is being found
	outcome outcome
}

// users returns the methods behind a selected way.
func (x *exam) users(family string, s script.Selection) []string {
	if x.subject.java == nil {
		return []string{family}
	}
	return x.assignment.library.UsedBy(family, s[family])
}

func (x *exam) suspect(methods []string, o outcome) {
	if len(methods) > 0 && !slices.ContainsFunc(x.suspicions, func(s suspicion) bool { return s.found == x.current && slices.Equal(s.methods, methods) }) {
		x.suspicions = append(x.suspicions, suspicion{methods: methods, found: x.current, outcome: o})
	}
}

// failing reports whether one of the methods has failed, or with none given, any method.
func (x *exam) failing(methods ...string) bool {
	return slices.ContainsFunc(x.results, func(r *result) bool {
		return r.failure != nil && (len(methods) == 0 || slices.Contains(methods, r.method))
	})
}

// closeLoopholes sees that a submission which did anything wrong loses a mark for it.
func (x *exam) closeLoopholes() {
	for _, s := range x.suspicions {
		if s.found == nil || x.failing(s.methods...) || x.failing(s.found.method) {
			continue
		}
		var check *result
		for _, r := range x.results {
			if s.outcome.flaky && r == s.found || !s.outcome.flaky && r.method == s.methods[len(s.methods)-1] {
				check = r
			}
		}
		if check != nil {
			check.fail(s.outcome)
		}
	}
	if len(x.options.Only) > 0 {
		return // the method at fault may not have been examined
	}
	for _, r := range x.results {
		if r.blocked != nil && !x.failing() {
			r.fail(*r.blocked)
		}
	}
}

func (x *exam) newVerdict() *Verdict {
	return &Verdict{Rubric: x.rubric, Warnings: x.subject.warnings, Flags: x.flags, JDK: x.subject.jdk, Unconfined: x.options.Unconfined()}
}

// unexamined returns the verdict on a submission that does not run.
func (x *exam) unexamined() *Verdict {
	x.flagStandIns(x.subject.notBuilt)
	for _, r := range x.results {
		r.excuse = "the submission does not build"
	}
	v := x.newVerdict()
	v.NotCompiled, v.Refused = x.subject.notBuilt, x.subject.refused
	if v.Refused == "" {
		v.Methods = x.findings()
	}
	for i := range v.Methods {
		v.Methods[i].Cases = 0
	}
	if java := x.subject.java; java != nil && len(java.Missing) > 0 {
		v.Flags = append(v.Flags, "it uses "+strings.Join(java.Missing, " and ")+", which the assignment allows; grade it again with --classpath")
	}
	return v
}

func (x *exam) verdict() *Verdict {
	v := x.newVerdict()
	v.Choices, v.Methods = x.relevant(x.plan.referee.Reading), x.findings()
	if x.subject.java != nil && x.failing() {
		x.findCauses(v.Methods)
	}
	return v
}

func (x *exam) findings() (findings []Finding) {
	for _, r := range x.results {
		if len(findings) == 0 || findings[len(findings)-1].Name != r.method {
			findings = append(findings, Finding{Name: r.method, Failures: []Failure{}})
		}
		f := &findings[len(findings)-1]
		f.Cases += r.size()
		f.Checks = append(f.Checks, Check{Name: r.Name, Status: r.status(), Trivial: r.Trivial, Hidden: r.suite.Hidden})
		switch {
		case r.failure != nil:
			f.Failures = append(f.Failures, *r.failure)
		case r.status() != Blocked || f.Blocked != "":
		case r.blocked != nil && !r.suite.Hidden:
			f.Blocked = r.blocked.reason()
		default:
			f.Blocked = cmp.Or(r.excuse, "cases could not be set up or observed")
		}
	}
	return findings
}

// findCauses names, for each failing method, the failing methods that it calls and that do not call it.
func (x *exam) findCauses(findings []Finding) {
	graph, err := jdk.Calls(x.subject.java.classes)
	if err != nil {
		return // causes are a courtesy, and a class file that we cannot read loses only them
	}
	methodOf := func(node string) string {
		class, member, _ := strings.Cut(node, ".")
		if arity, isConstructor := strings.CutPrefix(member, "<init>/"); isConstructor {
			n, _ := strconv.Atoi(arity)
			return x.assignment.library.Method(class, "", n)
		}
		return x.assignment.library.Method(class, member, 0)
	}
	calls := map[string]map[string]bool{}
	for _, f := range findings {
		if len(f.Failures) == 0 {
			continue
		}
		front := slices.DeleteFunc(slices.Collect(maps.Keys(graph)), func(node string) bool { return methodOf(node) != f.Name })
		calls[f.Name] = map[string]bool{}
		for seen := map[string]bool{}; len(front) > 0; front = front[1:] {
			if node := front[0]; !seen[node] {
				seen[node], calls[f.Name][methodOf(node)] = true, true
				front = append(front, graph[node]...)
			}
		}
	}
	below := func(caller, callee string) bool {
		return calls[callee] != nil && calls[caller][callee] && !calls[callee][caller]
	}
	for i := range findings {
		for _, cause := range findings {
			deepest := !slices.ContainsFunc(findings, func(other Finding) bool { return below(cause.Name, other.Name) })
			if below(findings[i].Name, cause.Name) && deepest {
				findings[i].Causes = append(findings[i].Causes, cause.Name)
			}
		}
	}
}
