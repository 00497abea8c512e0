package plan

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/fuzz"
)

// dialectFor returns the dialect in which the reference can run a script, or nil if it cannot.
func (p *Planner) dialectFor(c *Script) target.Dialect {
	switch {
	case p.Reference == nil:
		return nil
	case p.SpeaksProtocol():
	case p.Reference.IsLibrary():
		return p.Reference.Dialect()
	case slices.ContainsFunc(c.Statements, func(s suite.Statement) bool { return !p.Assignment.Library.IsRequest(s.Claim) }):
		return nil
	}
	return target.Protocol{}
}

// Consult returns what the reference gives for a script's statements. It returns false if the reference cannot run them.
func (p *Planner) Consult(c *Script) (values []script.Value, ran bool, err error) {
	d := p.dialectFor(c)
	if d == nil {
		return nil, false, nil
	}
	run, err := c.whole(d, nil)
	if err != nil {
		return nil, true, err
	}
	transcripts, err := p.Reference.Run(p.ctx, []fuzz.Run{run})
	if err != nil {
		return nil, true, err
	}
	for _, reply := range transcripts[0].Replies {
		values = append(values, d.Value(reply))
	}
	return values, true, nil
}

// Complete puts scripts to the reference program. It fills in each want that
// has no relation. A script that the reference fails is an error if it must
// hold, and is left out if not.
func (p *Planner) Complete(scripts []*script.Script, mustHold bool) ([]Case, error) {
	cases := make([]Case, 0, len(scripts))
	for _, s := range scripts {
		c := NewScript(p.Assignment.Library, s)
		values, ran, err := p.Consult(c)
		switch blank := slices.IndexFunc(s.Statements, IsBlank); {
		case err != nil:
			return nil, err
		case ran:
			err = p.fillIn(c, values)
		case blank >= 0:
			return nil, s.Source.Suite.Fault(s.Statements[blank].Line, "say what is wanted, such as == 3; only a reference that can run these statements can fill it in")
		case !mustHold && p.Reference != nil && slices.Contains(c.Families(), script.Move):
			continue // it may have been written for a rule that has changed
		}
		if err == nil {
			cases = append(cases, c)
		} else if mustHold {
			return nil, err
		}
	}
	return cases, nil
}

// IsBlank reports whether a statement waits for the reference to say what is wanted.
func IsBlank(s suite.Statement) bool { return s.Role == suite.Want && s.Relation == "" }

// fillIn completes a script with the reference's values. Its error says where the reference fails the script.
func (p *Planner) fillIn(c *Script, values []script.Value) (err error) {
	standsIn := !p.SpeaksProtocol() && !p.Reference.IsLibrary()
	for i, value := range values {
		s := &c.Statements[i]
		if standsIn && value.Fault != nil && value.Fault.Kind == fuzz.Missing && !slices.ContainsFunc(c.Statements, IsBlank) {
			return nil // the way is one for a library alone
		}
		if IsBlank(*s) {
			if s.Claim, err = value.Claim(s.Subject); err != nil {
				return c.Source.Suite.Fault(s.Line, "%w", err)
			}
		}
		if m := script.Match(p.Assignment.Spec.Format, s.Claim, value); m != nil {
			if f := value.Fault; f != nil {
				m.Got = strings.Join(append([]string{f.Message}, f.Where[:min(len(f.Where), 1)]...), " at ")
			}
			return c.Source.Suite.Fault(s.Line, "the reference fails this: %s gives %s, and the suite wants %s", s.Subject, m.Got, m.Want)
		}
	}
	return nil
}
