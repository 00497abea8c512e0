package exam

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/trenta/trenta/conformance/internal/blame"
	"github.com/trenta/trenta/conformance/internal/explain"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// maxAnswers bounds the wrong answers that a verdict identifies for each method.
const maxAnswers = 32

func newVerdict(p *plan.Planner, s *target.Submission) *verdict.Verdict {
	return &verdict.Verdict{Rubric: p.Rubric, NotCompiled: s.NotBuilt, Refused: s.Refused, Warnings: s.Warnings,
		Flags: slices.Clone(s.Flags), JDK: s.Toolchain, Unconfined: p.Options.Unconfined()}
}

// unexamined returns the verdict on a submission that does not run.
func unexamined(p *plan.Planner, s *target.Submission) (*verdict.Verdict, error) {
	made, err := p.Plan(p.FirstReading())
	if err != nil {
		return nil, err
	}
	v := newVerdict(p, s)
	if v.Refused != "" {
		return v, nil
	}
	for _, check := range made.Checks {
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
func (x *exam) verdict(e *explain.Explanation) *verdict.Verdict {
	v := newVerdict(x.Planner, x.submission)
	v.Flags, v.Suspects = append(v.Flags, x.flags...), e.Suspects(e.ShownBy)
	v.Choices, v.Next, v.NextReason = x.Relevant(x.Plan.Referee.Reading), e.Next, e.NextReason
	if n := len(x.Plan.LeftOut); n > 0 {
		v.Warnings = append(v.Warnings, fmt.Sprintf("%d inherited checks are not scored in this edition; trenta audit lists them", n))
	}
	for i, check := range x.Planned {
		r, f := e.Checks[i], findingFor(v, check.Method)
		f.Cases += check.Size()
		f.Checks, f.Games, f.Proved = append(f.Checks, x.counted(check, r)), e.Games[f.Name], e.Proved[f.Name]
		f.Causes = slices.Concat(f.Proved, slices.DeleteFunc(slices.Clone(e.Suspected[f.Name]), func(m string) bool { return slices.Contains(f.Proved, m) }))
		switch r.Status {
		case verdict.Failed:
			f.Failures = append(f.Failures, e.Failure(i))
			if len(f.Failures) == 1 {
				f.Answers = x.answers(f.Name)
			}
		case verdict.Blocked:
			f.Blocked = cmp.Or(f.Blocked, explain.WhyBlocked(x.Log, i, r))
		case verdict.Unproven:
			f.Unproven = cmp.Or(f.Unproven, explain.WhyUnproven(x.Log, i, r))
		}
	}
	x.addNotes(v)
	// The method to fix next has had its turn first, since tracing has a short budget.
	for i, f := range v.Methods {
		if f.Name == e.ShownBy {
			v.Methods[i].Suspects = v.Suspects
		} else if len(e.Suspected[f.Name]) == 0 {
			v.Methods[i].Suspects = e.Suspects(f.Name)
		}
	}
	// The game's rules go from the most basic on, and the other checks of a method build on them.
	for _, f := range v.Methods {
		order := func(f verdict.Failure) uint { return uint(x.Assignment.Rule(f.Check)) } // -1 comes last
		slices.SortStableFunc(f.Failures, func(a, b verdict.Failure) int { return cmp.Compare(order(a), order(b)) })
	}
	return v
}

// counted returns the record of a check. One that has only scripts gets the counts from which it can earn a part.
func (x *exam) counted(check *plan.Check, r blame.Ruling) verdict.Check {
	c := recordOf(check, r.Status)
	if check.Size() > len(check.Scripts) || check.Rule != 0 || r.Status == verdict.Blocked || r.Status == verdict.Held && r.Excused == 0 {
		return c
	}
	c.Cases, c.Right, c.Blocked = len(r.Counted), r.Right, r.Excused
	alike := map[[sha256.Size]byte]int{} // the texts may be large boards
	for _, record := range r.Counted {
		expected := sha256.Sum256([]byte(x.Expected(record)))
		alike[expected]++
		c.Commonest = max(c.Commonest, alike[expected])
		if record.Best == nil && record.Cure == nil {
			c.NotRun++
		}
	}
	return c
}

// addNotes adds what a reader should know about a verdict's lost marks.
func (x *exam) addNotes(v *verdict.Verdict) {
	if x.noBoard && slices.ContainsFunc(v.Methods, func(f verdict.Finding) bool { return f.Blocked != "" }) {
		v.Flags = append(v.Flags, "no board could be loaded and shown again, so some methods could not be reached")
	}
	// A built-in game has no reference that could stand in, in any copy.
	_, intercepts := x.Target.(target.Interceptor)
	if intercepts && x.Recorded() && x.Assignment.Game == nil && len(v.Methods) > 1 && len(x.Failures("")) > 0 {
		v.Warnings = append(v.Warnings, "the final mark may be higher: a function that fails only because it calls a wrong one "+
			"loses marks here, but not when your instructor grades it")
	}
}

// answers identifies some of a method's wrong cases, each with its wrong answer. Submissions
// with the same bug pick the same ones, since the order depends on the case alone.
func (x *exam) answers(method string) []string {
	var sums [][2]uint32
	for _, c := range x.Failures(method) {
		if a := x.Wrong(c); a.Case != nil && !c.Hidden {
			name := method + a.Case.Key()
			sums = append(sums, [2]uint32{crc32.ChecksumIEEE([]byte(name)), crc32.ChecksumIEEE(fmt.Append(nil, name, c.Requests, c.Answer))})
		}
	}
	slices.SortFunc(sums, func(a, b [2]uint32) int { return slices.Compare(a[:], b[:]) })
	var answers []string
	for _, sum := range slices.Compact(sums) {
		answers = append(answers, fmt.Sprintf("%08x", sum[1]))
	}
	return answers[:min(len(answers), maxAnswers)]
}
