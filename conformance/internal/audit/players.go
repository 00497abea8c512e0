package audit

import (
	"context"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/player"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// auditPlayers examines the built-in players. The best must lose nothing; the others, and the best with a flaw, must.
func (e auditor) auditPlayers(ctx context.Context, audit *Audit) error {
	a := e.Assignment
	names := a.Arena().Players()
	best := names[len(names)-1]
	examine := func(w Witness, name, deafTo string) (err error) {
		w.Verdict, err = e.examine(ctx, fuzz.InProcess(func() func(engine.Request) (string, error) {
			answer := player.Answers(a.Arena(), name, e.Options.Seed, func(engine.Request) (string, error) { return "", engine.ErrMissing })
			return func(r engine.Request) (string, error) {
				if r.Name == assignment.TurnRequest && r.Input() == deafTo {
					r.Args = []string{engine.Collision}
				}
				return answer(r)
			}
		}))
		audit.Witnesses = append(audit.Witnesses, w)
		return err
	}
	err := examine(Witness{Kind: EngineWitness, Name: best}, best, "")
	for i := 0; i < len(names)-1 && err == nil; i++ {
		err = examine(Witness{Kind: MutantWitness, Name: names[i], Difference: "It is the built-in player " + names[i] + "."}, names[i], "")
	}
	for _, ending := range []string{engine.Win, engine.GameOver} {
		if err == nil {
			err = examine(Witness{Kind: MutantWitness, Name: "deaf-to-" + ending, Difference: "It plays on after " + ending + "."}, best, ending)
		}
	}
	return err
}
