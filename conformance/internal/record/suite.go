package record

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
)

// A recorder writes a suite again as plain cases with all their right answers.
type recorder struct {
	author
	source   *suite.Suite
	sections suite.Sections
	// classes is the planner of the class rubric, in which every case may apply.
	classes *plan.Planner
}

// Suite returns the text of a suite that needs no reference, or "" if none of its cases applies.
func Suite(ctx context.Context, e *plan.Planner, s *suite.Suite) (string, error) {
	r := &recorder{author: authorOf(ctx, e, s), source: s, classes: e.ForRubric(assignment.ClassRubric, e.Assignment.MethodsOf(assignment.ClassRubric))}
	var b, notes strings.Builder
	private := Private(s)
	for _, check := range s.Checks {
		if slices.Contains(private, check.Name) {
			fmt.Fprintf(&notes, "# The check %s needs the instructor's reference, so only the final grade has it.\n", check.Name)
			continue
		}
		cases, err := r.cases(check)
		if err != nil {
			return "", err
		}
		if cases == "" {
			continue
		}
		head := []string{"check", check.Name, check.Text}
		if check.Trivial {
			head = append(head, "trivial")
		}
		fmt.Fprintf(&b, "\n%s\n%s", suite.QuoteAll(head), cases)
	}
	if b.Len() == 0 {
		return "", nil
	}
	methods := e.Assignment.Manifest.Methods()
	head := "method " + suite.QuoteAll(slices.DeleteFunc(slices.Clone(s.Methods), func(m string) bool { return !slices.Contains(methods, m) })) + "\n"
	if s.Hidden {
		head += "hidden\n"
	}
	return head + notes.String() + b.String() + r.sections.String(), nil
}

// Private names the checks of a suite that only the reference can judge, and that [Suite] leaves out.
func Private(s *suite.Suite) (names []string) {
	for _, check := range s.Checks {
		if slices.ContainsFunc(check.Cases, func(c *suite.Case) bool { return slices.ContainsFunc(c.Body, script.NeedsReference) }) {
			names = append(names, check.Name)
		}
	}
	return names
}

// cases writes a check's cases. One whose answers depend on a choice is written for each value.
func (r *recorder) cases(check *suite.Check) (string, error) {
	choices, readings := r.readings(check)
	written := make([]map[*suite.Case][]recordedCase, len(readings))
	for i, reading := range readings {
		made, err := r.makeCheck(check, reading)
		if err != nil {
			return "", err
		}
		// Cases keep their order, since a mark may depend on which are left out after a hang.
		written[i] = map[*suite.Case][]recordedCase{}
		cases := slices.Concat(made.Games, made.Scripts, made.Generated, made.Ordinary)
		for n, c := range cases {
			text, err := r.write(c)
			if err != nil {
				return "", err
			}
			written[i][c.Origin()] = append(written[i][c.Origin()], recordedCase{text, c.IsGenerated(), n >= len(cases)-len(made.Ordinary)})
		}
	}
	var b strings.Builder
	for _, c := range check.Cases {
		var versions [][]recordedCase
		var conditions [][]string
		for i, reading := range readings {
			if r.classes.Applies(c, reading) {
				versions, conditions = append(versions, written[i][c]), append(conditions, slices.Clone(c.When))
				for _, name := range choices {
					if condition := name + "=" + reading[name]; !slices.Contains(c.When, condition) {
						conditions[len(conditions)-1] = append(conditions[len(conditions)-1], condition)
					}
				}
			}
		}
		if len(slices.CompactFunc(slices.Clone(versions), slices.Equal)) == 1 {
			versions, conditions = versions[:1], [][]string{c.When}
		}
		for i, version := range versions {
			for _, made := range version {
				// A condition that the author did not write must not help to find a submission's choices.
				made.generated = made.generated || len(conditions[i]) > len(c.When)
				b.WriteString(made.head(c, conditions[i]) + made.text)
			}
		}
	}
	return b.String(), nil
}

// makeCheck returns a check's cases for both rubrics. They are requests, which suit both, unless they are for classes alone.
func (r *recorder) makeCheck(check *suite.Check, reading engine.Reading) (*plan.Check, error) {
	p, err := r.NewPlan(reading)
	if err != nil {
		return nil, err
	}
	p.Maker.Protocol = r.Assignment.ScoresBoard(r.source)
	made := &plan.Check{Check: check, Suite: r.source}
	if err := r.AddCases(p, made, check.Cases); err != nil || !p.Maker.Protocol {
		return made, err
	}
	p.Maker.Protocol = false
	rest := slices.DeleteFunc(slices.Clone(check.Cases), func(c *suite.Case) bool { return !assignment.ClassOnly(c) })
	return made, r.classes.AddCases(p, made, rest)
}

// A recordedCase is the lines of a case after its head.
type recordedCase struct {
	text                string
	generated, ordinary bool
}

func (c recordedCase) head(from *suite.Case, conditions []string) string {
	head := "case\n"
	if from.Fresh {
		head = "case fresh\n"
	} else if from.Sharers != nil {
		head = "case shared\n"
	} else if c.ordinary {
		head = "case ordinary\n"
	} else if c.generated {
		head = "case generated\n"
	}
	if len(conditions) > 0 {
		head += "when " + suite.QuoteAll(conditions) + "\n"
	}
	return head
}

// readings returns the choices that a check may depend on, and every reading of
// them. A reference program knows no choices, so only those that scripts find count.
func (r *recorder) readings(check *suite.Check) (choices []string, readings []engine.Reading) {
	readings = []engine.Reading{r.FirstReading()}
	for _, choice := range r.Free() {
		if len(r.ScriptsOf(choice.Name)) == 0 || !slices.ContainsFunc(check.Cases, func(c *suite.Case) bool { return mayDependOn(c, choice.Name) }) {
			continue
		}
		var wider []engine.Reading
		for _, reading := range readings {
			for _, value := range choice.Values {
				wider = append(wider, maps.Clone(reading))
				wider[len(wider)-1][choice.Name] = value
			}
		}
		choices, readings = append(choices, choice.Name), wider
	}
	return choices, readings
}

func mayDependOn(c *suite.Case, choice string) bool {
	found := slices.ContainsFunc(c.When, func(condition string) bool { return strings.HasPrefix(condition, choice+"=") })
	for _, s := range c.Body {
		for _, part := range append([]*expr.Node{s.Subject}, s.Operands...) {
			part.Walk(func(n *expr.Node) {
				found = found || n.Op == expr.Variable && n.Name == "reference" || n.Op == expr.Function && n.Name == script.Choice
			})
		}
	}
	return found
}

// write returns the lines of a case after its head.
func (r *recorder) write(c plan.Case) (string, error) {
	var b strings.Builder
	if s, ok := c.(*plan.Script); ok {
		r.RecordScript(&b, s)
		return b.String(), nil
	}
	g := c.(*plan.Game)
	suite.WriteLimit(&b, g.From)
	frames := g.Frames
	if r.Assignment.Manifest.Board.Asks(manifest.JudgeRequest) && len(frames) > 1 {
		return "", r.source.Fault(g.From.Line, "only the reference can judge these moves, and this copy has none; mark the suite hidden, or make a package that holds the reference")
	}
	for i, f := range frames {
		if f.Shown == "" && strings.ContainsAny(f.Reply, "\r\n") {
			return "", r.source.Fault(g.From.Line, "the reply to %s has several lines, and cannot be written down for a copy; ask for it in a script, or hide this suite", f.Request.Name)
		}
		r.sections.WriteFrame(&b, f, i == 0, true)
		if rules, open := r.Assignment.Spec.Touched(f.Outcome); len(rules)+len(open) > 0 {
			fmt.Fprintln(&b, "touched", suite.QuoteAll(append(rules, open...)))
		}
	}
	if g.Watched() && r.Reference != nil {
		b.WriteString("watched edition\n")
	} else if g.Watched() {
		b.WriteString("watched\n")
	}
	if g.From.Varies && len(frames) > 1 {
		fmt.Fprintln(&b, suite.QuoteAll(append([]string{"varies"}, g.From.Scattered...)))
	}
	if g.From.Goal != "" && r.Reference == nil {
		fmt.Fprintln(&b, suite.QuoteAll(append([]string{"steer", g.From.Goal}, g.From.Inputs...)))
	}
	return b.String(), nil
}
