package exam

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
)

// maxAnswers bounds the wrong answers that a verdict identifies for each method.
const maxAnswers = 32

func (x *exam) newVerdict() *verdict.Verdict {
	s := x.submission
	return &verdict.Verdict{Rubric: x.Rubric, NotCompiled: s.NotBuilt, Refused: s.Refused, Warnings: s.Warnings,
		Flags: slices.Concat(s.Flags, x.flags), JDK: s.Toolchain, Unconfined: x.Options.Unconfined()}
}

// unexamined returns the verdict on a submission that does not run.
func (x *exam) unexamined() (*verdict.Verdict, error) {
	p, err := x.Plan(x.FirstReading())
	if err != nil {
		return nil, err
	}
	v := x.newVerdict()
	if v.Refused != "" {
		return v, nil
	}
	for _, check := range p.Checks {
		f := findingFor(v, check.Method)
		f.Checks, f.Blocked = append(f.Checks, recordOf(check, verdict.Blocked)), "the submission does not build"
	}
	return v, nil
}

// findingFor returns the verdict's last finding, after adding one if that is another method's.
func findingFor(v *verdict.Verdict, method string) *verdict.Finding {
	if len(v.Methods) == 0 || v.Methods[len(v.Methods)-1].Name != method {
		v.Methods = append(v.Methods, verdict.Finding{Name: method, Failures: []verdict.Failure{}})
	}
	return &v.Methods[len(v.Methods)-1]
}

func recordOf(c *plan.Check, status verdict.CheckStatus) verdict.Check {
	return verdict.Check{Name: c.Name, Status: status, Trivial: c.Trivial, Hidden: c.Suite.Hidden}
}

// verdict writes a decision down.
func (x *exam) verdict(d *blame.Decision) *verdict.Verdict {
	v := x.newVerdict()
	v.Choices, v.Next, v.NextReason = x.Relevant(x.plan.Referee.Reading), d.Next, d.NextReason
	if n := len(x.plan.LeftOut); n > 0 {
		v.Warnings = append(v.Warnings, fmt.Sprintf("%d inherited checks are not scored in this edition; trenta audit lists them", n))
	}
	for i, check := range x.log.checks {
		r, f := d.Checks[i], findingFor(v, check.Method)
		f.Cases += check.Size()
		f.Checks, f.Games, f.Causes = append(f.Checks, recordOf(check, r.Status)), d.Games[f.Name], d.Causes[f.Name]
		switch r.Status {
		case verdict.Failed:
			f.Failures = append(f.Failures, x.failure(i, r))
			if len(f.Failures) == 1 {
				f.Answers = x.answers(f.Name)
			}
		case verdict.Blocked:
			f.Blocked = cmp.Or(f.Blocked, x.whyBlocked(i, r))
		case verdict.Unproven:
			f.Unproven = cmp.Or(f.Unproven, x.whyUnproven(check, r))
		}
	}
	// The game's rules go from the most basic on, and the other checks of a method build on them.
	for _, f := range v.Methods {
		order := func(f verdict.Failure) uint { return uint(x.Assignment.Rule(f.Check)) } // -1 comes last
		slices.SortStableFunc(f.Failures, func(a, b verdict.Failure) int { return cmp.Compare(order(a), order(b)) })
	}
	return v
}

func (x *exam) failure(check int, r blame.Ruling) verdict.Failure {
	o, c := x.log.shown[check], x.log.checks[check]
	f := o.Describe()
	f.Check, f.Rule, f.Flaky, f.Hidden = c.Name, c.Text, o.Flaky, c.Suite.Hidden || r.Case.Hidden
	return f
}

func (x *exam) whyBlocked(check int, r blame.Ruling) string {
	if r.Case == nil || r.Case.Hidden || x.log.checks[check].Suite.Hidden {
		return cmp.Or(x.log.excuses[check], "cases could not be set up or observed")
	}
	o := x.log.outcomes[r.Case]
	return o.Reason()
}

func (x *exam) whyUnproven(check *plan.Check, r blame.Ruling) string {
	switch {
	case r.NotRun && x.log.Late:
		return fmt.Sprintf("some cases were not run, since the submission had used up its %v", x.Assignment.Limits().Total)
	case r.NotRun || x.log.alwaysFatal(check.Method):
		return "some cases were not run, since those before them hung or ended the program"
	}
	broken, _ := x.Assignment.Spec.Touched(engine.Outcome{Rules: r.Broken})
	return "no case shows them apart from what is broken: " + strings.Join(broken, ", ")
}

// answers identifies some of a method's wrong cases, each with its wrong answer. Submissions
// with the same bug pick the same ones, since the order depends on the case alone.
func (x *exam) answers(method string) []string {
	var sums [][2]uint32
	for c := range x.log.wrongCases(method) {
		if o := x.log.outcomes[c]; o.Case != nil && !c.Hidden {
			name := method + o.Case.Key()
			sums = append(sums, [2]uint32{crc32.ChecksumIEEE([]byte(name)), crc32.ChecksumIEEE(fmt.Append(nil, name, o.Requests, o.Answer))})
		}
	}
	slices.SortFunc(sums, func(a, b [2]uint32) int { return slices.Compare(a[:], b[:]) })
	var answers []string
	for _, sum := range slices.Compact(sums) {
		answers = append(answers, fmt.Sprintf("%08x", sum[1]))
	}
	return answers[:min(len(answers), maxAnswers)]
}
