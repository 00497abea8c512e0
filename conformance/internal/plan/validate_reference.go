package plan

import (
	"bytes"
	"maps"
	"slices"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const (
	// readingGames is the number of games on which a reference's choices are found,
	// and minTellingGames the number of them that must tell two values apart.
	readingGames, minTellingGames = 200, 4
	// wayScripts is the number of scripts on which each way is tried.
	wayScripts = 3
)

// validateReference looks for the instructor's mistakes that no case shows by itself.
func (p *Planner) validateReference(made *Plan) error {
	if err := p.validateLaws(made); err != nil || p.Reference == nil {
		return err
	}
	if err := p.validateWays(made); err != nil {
		return err
	}
	return p.validateChoices(made)
}

// validateWays tries each of the instructor's ways on a reference that is a library. Cases take a
// later way only for a submission with a bug, so a slip in it would cost that
// submission marks and show nowhere else. It need not give the right result
// there, but all that it names must exist.
func (p *Planner) validateWays(made *Plan) error {
	a := p.Assignment
	if !p.Reference.IsLibrary() {
		return nil
	}
	scripts, err := p.roundTrip()
	if err != nil {
		return err
	}
	for _, check := range made.Checks {
		for _, c := range check.Scripts {
			if s, ok := c.(*Script); ok && !p.SpeaksProtocol() {
				scripts = append(scripts, s)
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Library.Families)) {
		f := a.Library.Families[name]
		users := slices.DeleteFunc(slices.Clone(scripts), func(s *Script) bool { return !a.OwnsWay(f) || !slices.Contains(s.Families(), name) })
		for _, s := range users[:min(len(users), wayScripts)] {
			for way := range f.Ways {
				if err := p.validateWayOn(s, f, way); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

func (p *Planner) validateWayOn(s *Script, f *script.Family, way int) error {
	run, err := s.whole(p.Reference.Dialect(), script.Selection{f.Name: way})
	if err != nil {
		return err
	}
	transcripts, err := p.Reference.Run(p.ctx, []fuzz.Run{run})
	if err != nil {
		return err
	}
	for _, reply := range transcripts[0].Replies {
		if reply.Fault == nil || reply.Fault.Kind != fuzz.Missing || len(reply.Fault.Classes) == 0 {
			continue
		}
		named := false
		f.Ways[way].Walk(func(n *expr.Node) { named = named || n.Name == reply.Fault.Classes[0] })
		if named {
			return p.Assignment.Manifest.Fault("ways/"+f.Signature, "way %d of %s does not fit the reference: %s", way+1, f.Signature, reply.Fault.Message)
		}
	}
	return nil
}

// roundTrip returns a script that makes a game's requests, if there are boards to play on.
func (p *Planner) roundTrip() ([]*Script, error) {
	a := p.Assignment
	boards, err := p.Boards()
	if err != nil || len(boards) == 0 {
		return nil, err
	}
	input := expr.Text("")
	if len(a.Spec.Inputs) > 0 {
		input = expr.Text(a.Spec.Inputs[0])
	}
	s := &script.Script{Source: &suite.Case{Suite: &suite.Suite{Source: suite.Source{Path: assignment.ManifestFile}}}}
	for _, call := range []*expr.Node{expr.Apply(script.Load, expr.Text(a.Spec.Format.Print(boards[len(boards)-1]))),
		expr.Apply(script.Show), expr.Apply(script.Move, input), expr.Apply(assignment.TouchedRequest)} {
		if f := a.Library.Families[call.Name]; f != nil && len(f.Params) <= len(call.Args) {
			s.Statements = append(s.Statements, suite.Statement{Role: suite.Do, Claim: expr.Claim{Subject: call}})
		}
	}
	return []*Script{NewScript(a.Library, s)}, nil
}

// validateChoices refuses a reference that reads a choice otherwise than the handout says.
// A program has one reading, so in its edition each choice has its pinned value, or else its first.
func (p *Planner) validateChoices(made *Plan) error {
	a := p.Assignment
	if a.Game == nil || len(a.Spec.Choices) == 0 {
		return nil
	}
	builtIn := fuzz.Referee{Spec: a.Spec, Game: a.Game, Reading: p.FirstReading()}
	stated, err := fuzz.NewGenerator(&builtIn, 0).Next(p.ctx, script.Move, readingGames)
	if err != nil {
		return err
	}
	var cases []fuzz.Case
	for _, t := range stated {
		cases = append(cases, t.Case)
	}
	own, err := made.Referee.Prepare(p.ctx, cases)
	if err != nil {
		return a.Manifest.Fault("reference", "%v", err)
	}
	for _, c := range a.Spec.Choices {
		for _, value := range c.Values {
			builtIn.Reading = p.FirstReading()
			builtIn.Reading[c.Name] = value
			other, err := builtIn.Prepare(p.ctx, cases)
			if err != nil {
				return err
			}
			if forOther, forStated := tellingGames(a.Spec.Format, own, other, stated); forOther >= minTellingGames && forStated == 0 {
				return a.Manifest.Fault("reference", "the reference reads the choice %s as %s, and the handout says %s; write %s = %q under [pins]",
					c.Name, value, p.FirstReading()[c.Name], c.Name, value)
			}
		}
	}
	return nil
}

// tellingGames counts the games in which, where two readings first part, the
// reference goes with each. It looks only at the parts in which they differ.
func tellingGames(format *engine.Format, own, first, second []*fuzz.Trial) (forFirst, forSecond int) {
	for i := range own {
		for step := range min(own[i].Scored, first[i].Scored, second[i].Scored) {
			if first[i].Frames[step].Shown == second[i].Frames[step].Shown {
				continue
			}
			c, _, err := format.Scan(own[i].Frames[step].Shown)
			a, _, errA := format.Scan(first[i].Frames[step].Shown)
			b, _, errB := format.Scan(second[i].Frames[step].Shown)
			with := func(reading *engine.Config) bool {
				return bytes.Equal(c.Cells, reading.Cells) && (!bytes.Equal(a.Cells, b.Cells) || fuzz.WrongFields(c, reading)&fuzz.WrongFields(a, b) == 0)
			}
			switch {
			case err != nil || errA != nil || errB != nil:
			case with(a):
				forFirst++
			case with(b):
				forSecond++
			}
			break
		}
	}
	return forFirst, forSecond
}
