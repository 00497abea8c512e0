// Package record writes the reference's answers into suites: an instructor's own, and those of a students' copy.
package record

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Recording is what the reference would change in an assignment's own suites.
type Recording struct {
	// Changes are in the order of files and lines.
	Changes []Change
	// texts has each suite as it was read, by path.
	texts map[string]string
}

// A Change is one line of a suite, before and after.
type Change struct {
	File     string
	Line     int
	Old, New string
}

// Record asks the reference for the values that the named suites, or else all
// of the folder's own, leave blank or have otherwise. It changes no file. Of the
// options, only the class path counts.
func Record(ctx context.Context, a *assignment.Assignment, o options.Options, names ...string) (*Recording, error) {
	if a.Layers[0].Dir == "" {
		return nil, fmt.Errorf("%s is built in, and cannot be changed; put your own suites in a folder whose %s says extends = %q", a.Name, assignment.ManifestFile, a.Name)
	}
	e, err := plan.NewAuthor(ctx, a, options.Options{ClassPath: o.ClassPath})
	if err != nil {
		return nil, err
	}
	defer e.Close()
	if e.Recorded() {
		return nil, fmt.Errorf("%s has no reference to record from: name one under [reference] in %s", a.Name, assignment.ManifestFile)
	}
	suites, err := chooseSuites(e.Suites, names)
	if err != nil {
		return nil, err
	}
	r := &Recording{texts: map[string]string{}}
	var faults []error
	for _, s := range suites {
		r.texts[s.Path] = s.Text
		author := authorOf(ctx, e, s)
		draft := &draft{Suite: s, lines: strings.Split(s.Text, "\n")}
		for c := range suite.Cases([]*suite.Suite{s}) {
			switch c.Kind() {
			case suite.WrittenGame:
				faults = append(faults, author.recordGame(draft, c))
			case suite.Script:
				faults = append(faults, author.recordScript(draft, c))
			}
		}
		r.Changes = append(r.Changes, draft.changes()...)
	}
	return r, cmp.Or(ctx.Err(), errors.Join(faults...))
}

// An author asks the reference about the cases of one suite.
type author struct {
	*plan.Planner
	ctx context.Context
}

// authorOf takes a rubric that the suite scores: the reference's own, if it can.
func authorOf(ctx context.Context, p *plan.Planner, s *suite.Suite) author {
	a, rubric := p.Assignment, assignment.BoardRubric
	library := p.Reference != nil && p.Reference.IsLibrary()
	if slices.ContainsFunc(s.Methods, a.InClassRubric) && (library || !a.ScoresBoard(s)) {
		rubric = assignment.ClassRubric
	}
	return author{p.ForRubric(rubric, a.MethodsOf(rubric)), ctx}
}

// chooseSuites finds the folder's own suites by their names or paths.
func chooseSuites(all []*suite.Suite, names []string) ([]*suite.Suite, error) {
	own := slices.DeleteFunc(slices.Clone(all), func(s *suite.Suite) bool { return s.Inherited })
	var known, wanted []string
	for _, s := range own {
		known = append(known, assignment.SuiteName(s.Name))
	}
	for _, name := range names {
		short := assignment.SuiteName(strings.ReplaceAll(name, `\`, "/"))
		wanted = append(wanted, short)
		if !slices.Contains(known, short) {
			return nil, fmt.Errorf("the folder has no suite %q of its own; it has %s", name, cmp.Or(strings.Join(known, ", "), "none"))
		}
	}
	return slices.DeleteFunc(own, func(s *suite.Suite) bool {
		return len(names) > 0 && !slices.Contains(wanted, assignment.SuiteName(s.Name))
	}), nil
}

func (e author) recordGame(d *draft, c *suite.Case) error {
	r := e.Author(c)
	trials, err := r.Prepare(e.ctx, []fuzz.Case{plan.WrittenCase(r.Spec.Format, c)})
	if err != nil {
		return d.Fault(c.Line, "%w", err)
	}
	if err := e.ConfirmGames(r, c, trials); err != nil {
		return err
	}
	for i, step := range c.Steps {
		f, expects := trials[0].Frames[i], step.Blank > 0 || step.Shown != nil
		// These are left to the author: turning a mistyped board into a test of refusal would hide the slip.
		switch {
		case step.Refused && f.Refusal == "":
			return d.Fault(step.Line, "the reference takes %s, so it cannot be marked with !", step.Request)
		case !step.Refused && f.Refusal != "":
			return d.Fault(step.Line, "the reference refuses %s: %s; fix it, or mark it with !", step.Request, f.Refusal)
		case expects && f.Shown == "":
			return d.Fault(max(step.Line, step.Blank), "expect follows a request that changes a loaded game, and %s does not", step.Request.Name)
		}
		if step.Blank > 0 {
			d.setExpect(step.Blank, f.Shown)
		}
		if step.Shown != nil && !sameConfig(r.Spec.Format, *step.Shown, f.Shown) {
			d.setExpect(step.Line, f.Shown)
		}
		blank := step.Reply == nil && f.Shown == "" && !step.Refused && !strings.ContainsAny(f.Reply, "\r\n")
		if blank || step.Reply != nil && strings.TrimRight(*step.Reply, "\t") != strings.TrimRight(f.Reply, "\t") {
			if err := d.setReply(step.Line, f.Reply); err != nil {
				return err
			}
		}
	}
	return nil
}

func sameConfig(format *engine.Format, written, shown string) bool {
	a, _, err := format.Scan(written)
	b, _, _ := format.Scan(shown) // the reference's is sound
	return err == nil && a.Equal(b)
}

// recordScript fills in a script that runs once. One that runs on several boards or cells has no one value, and is only checked.
func (e author) recordScript(d *draft, c *suite.Case) error {
	p, err := e.NewPlan(e.Author(c).Reading)
	if err != nil {
		return err
	}
	p.Maker.Protocol = e.Assignment.ScoresBoard(c.Suite)
	made := e.Only(p, c)
	if made == nil {
		_, err := e.Scripts(p, c, 0)
		return err
	}
	values, err := e.valuesOf(e.Author(c), made)
	if err != nil {
		return err
	}
	for i := range made.Statements {
		s := &made.Statements[i]
		if i >= len(values) && script.IsBlank(*s) {
			return d.Fault(s.Line, "say what is wanted, such as == 3; "+
				"the reference can fill in only requests such as show(), unless it is in the submissions' own language")
		} else if i >= len(values) {
			continue
		}
		var m *script.Mismatch
		if !script.IsBlank(*s) {
			if m, err = made.Match(e.Assignment.Spec.Format, i, values[i]); err != nil {
				return err
			} else if m == nil {
				continue
			}
		}
		if s.Claim, err = e.claimFor(c, s, values[i], m); err != nil {
			return d.Fault(s.Line, "%w", err)
		}
		d.setClaim(s.Line, s.Claim)
	}
	return e.Confirm(made)
}

// valuesOf returns what the reference gives for a script's statements, as far as it can be asked.
func (e author) valuesOf(r *fuzz.Referee, s *plan.Script) ([]script.Value, error) {
	values, err := e.Consult(s)
	if values != nil || err != nil {
		return values, err
	}
	var asked fuzz.Case
	for _, statement := range s.Statements {
		call := statement.Subject
		known := slices.Contains([]string{script.Load, script.Move, script.Show}, call.Name) || e.Assignment.Spec.Query(call.Name) != nil
		if call.Op != expr.Function || !known || !(&expr.Node{Op: expr.List, Args: call.Args}).Constant() || e.Rubric == assignment.ClassRubric && statement.Relation == "throws" {
			break
		}
		asked.Steps = append(asked.Steps, target.RequestOf(call))
	}
	trials, err := r.Prepare(e.ctx, []fuzz.Case{asked})
	for i := 0; err == nil && i < len(trials[0].Frames); i++ {
		reply := fuzz.Reply{Text: trials[0].Frames[i].Reply}
		if refusal := trials[0].Frames[i].Refusal; refusal != "" {
			reply.Fault = &fuzz.Fault{Kind: fuzz.Error, Message: refusal}
		}
		values = append(values, script.ValueOf(reply, true))
	}
	return values, err
}

// claimFor returns the claim to write in place of a blank one, or of one with a mismatch. Only a plain value is ever replaced.
func (e author) claimFor(c *suite.Case, s *suite.Statement, v script.Value, m *script.Mismatch) (expr.Claim, error) {
	source := c.Body[slices.IndexFunc(c.Body, func(source *suite.Statement) bool { return source.Line == s.Line })]
	board := s.Relation == "shows" || s.Relation == "encodes"
	plain := !slices.ContainsFunc(source.Operands, func(n *expr.Node) bool { return !n.Constant() && n.Op != expr.Class })
	if m != nil && (s.Role != suite.Want || !plain || !board && !slices.Contains([]string{"==", script.Unordered, script.Throws}, s.Relation)) {
		return s.Claim, fmt.Errorf("the reference fails this: %s; that is no plain value, so fix it by hand", m.Explain(s, v))
	}
	blank := expr.Claim{Subject: s.Subject}
	if s.Relation == script.Unordered || m == nil && !board {
		blank = s.Claim
	}
	claim, err := v.Claim(blank)
	_, _, unread := e.Assignment.Spec.Format.Scan(v.Text)
	if unread == nil && v.Fault == nil && (board || s.Relation == "" && s.Subject.Name == script.Show) {
		claim.Relation, claim.Operands = cmp.Or(s.Relation, "shows"), []*expr.Node{expr.Text(v.Text)}
	}
	return claim, err
}
