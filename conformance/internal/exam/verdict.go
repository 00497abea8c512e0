package exam

import (
	"cmp"
	"slices"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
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
	if !x.isLibrary() {
		return []string{family}
	}
	return x.Assignment.Library.UsedBy(family, s[family])
}

func (x *exam) suspect(methods []string, o outcome) {
	if len(methods) > 0 && !slices.ContainsFunc(x.suspicions, func(s suspicion) bool { return s.found == x.current && slices.Equal(s.methods, methods) }) {
		x.suspicions = append(x.suspicions, suspicion{methods: methods, found: x.current, outcome: o})
	}
}

// failing reports whether one of the methods has failed, or with none given, any method.
func (x *exam) failing(methods ...string) bool {
	return slices.ContainsFunc(x.results, func(r *result) bool {
		return r.failure != nil && (len(methods) == 0 || slices.Contains(methods, r.Method))
	})
}

// chargeUnattributed sees that a submission which did anything wrong loses a mark for it.
func (x *exam) chargeUnattributed() {
	for _, s := range x.suspicions {
		if s.found == nil || x.failing(s.methods...) || x.failing(s.found.Method) {
			continue
		}
		var check *result
		for _, r := range x.results {
			if s.outcome.flaky && r == s.found || !s.outcome.flaky && r.Method == s.methods[len(s.methods)-1] {
				check = r
			}
		}
		if check != nil {
			check.fail(s.outcome)
		}
	}
	if len(x.Options.Only) > 0 {
		return // the method at fault may not have been examined
	}
	for _, r := range x.results {
		if r.blocked != nil && !x.failing() {
			r.fail(*r.blocked)
		}
	}
}

func (x *exam) newVerdict() *verdict.Verdict {
	return &verdict.Verdict{Rubric: x.Rubric, Warnings: x.submission.Warnings, Flags: slices.Concat(x.submission.Flags, x.flags), JDK: x.submission.Toolchain, Unconfined: x.Options.Unconfined()}
}

// unexamined returns the verdict on a submission that does not run.
func (x *exam) unexamined() *verdict.Verdict {
	for _, r := range x.results {
		r.excuse = "the submission does not build"
	}
	v := x.newVerdict()
	v.NotCompiled, v.Refused = x.submission.NotBuilt, x.submission.Refused
	if v.Refused == "" {
		v.Methods = x.findings()
	}
	for i := range v.Methods {
		v.Methods[i].Cases = 0
	}
	return v
}

func (x *exam) verdict() *verdict.Verdict {
	v := x.newVerdict()
	v.Choices, v.Methods = x.Relevant(x.plan.Referee.Reading), x.findings()
	if graph, ok := x.submission.Target.(target.CallGraph); ok && x.failing() {
		findCauses(graph, v.Methods)
	}
	return v
}

func (x *exam) findings() (findings []verdict.Finding) {
	for _, r := range x.results {
		if len(findings) == 0 || findings[len(findings)-1].Name != r.Method {
			findings = append(findings, verdict.Finding{Name: r.Method, Failures: []verdict.Failure{}})
		}
		f := &findings[len(findings)-1]
		f.Cases += r.Size()
		f.Checks = append(f.Checks, verdict.Check{Name: r.Name, Status: r.status(), Trivial: r.Trivial, Hidden: r.Suite.Hidden})
		switch {
		case r.failure != nil:
			f.Failures = append(f.Failures, *r.failure)
		case r.status() != verdict.Blocked || f.Blocked != "":
		case r.blocked != nil && !r.Suite.Hidden:
			f.Blocked = r.blocked.reason()
		default:
			f.Blocked = cmp.Or(r.excuse, "cases could not be set up or observed")
		}
	}
	return findings
}

// findCauses names, for each failing method, the failing methods that it calls and that do not call it.
func findCauses(graph target.CallGraph, findings []verdict.Finding) {
	var failing []string
	for _, f := range findings {
		if len(f.Failures) > 0 {
			failing = append(failing, f.Name)
		}
	}
	calls := graph.Callees(failing)
	below := func(caller, callee string) bool {
		return calls[callee] != nil && calls[caller][callee] && !calls[callee][caller]
	}
	for i := range findings {
		for _, cause := range findings {
			deepest := !slices.ContainsFunc(findings, func(other verdict.Finding) bool { return below(cause.Name, other.Name) })
			if below(findings[i].Name, cause.Name) && deepest {
				findings[i].Causes = append(findings[i].Causes, cause.Name)
			}
		}
	}
}
