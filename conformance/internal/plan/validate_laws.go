package plan

import (
	"slices"

	"github.com/trenta/trenta/conformance/internal/law"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// validateLaws refuses a law that the reference breaks in one of the plan's games, or that cannot be worked out there.
func (p *Planner) validateLaws(made *Plan) error {
	m := p.Assignment.Manifest
	for _, stated := range m.Laws {
		l, err := law.Compile(stated.Holds, p.Assignment.Spec.Format)
		if err != nil {
			return err
		}
		for _, check := range made.Checks {
			for _, c := range slices.Concat(check.Games, check.Generated) {
				if g, isGame := c.(*Game); isGame {
					if err := p.validateLaw(stated.Name, l, g.Frames); err != nil {
						return err
					}
				}
			}
		}
	}
	return nil
}

func (p *Planner) validateLaw(name string, l *law.Law, frames []fuzz.Frame) error {
	m, format, last := p.Assignment.Manifest, p.Assignment.Spec.Format, ""
	for _, f := range frames {
		if f.Request.Name == script.Move && f.Refusal == "" && last != "" {
			before, _, _ := format.Scan(last) // both were printed or checked here
			after, _, _ := format.Scan(f.Shown)
			breach, err := l.Check(before, f.Request.Input(), after)
			if err != nil {
				return m.Fault("laws/"+name, "the law %s cannot be worked out for %s on '%s': %v", name, f.Request, last, err)
			}
			if breach != "" {
				return m.Fault("laws/"+name, "the reference breaks the law %s by %s on '%s', which gives '%s': %s", name, f.Request, last, f.Shown, breach)
			}
		}
		if f.Shown != "" {
			last = f.Shown
		}
	}
	return nil
}
