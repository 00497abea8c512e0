package conformance

import (
	"context"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// auditPlayers examines the built-in players. The best must lose nothing; the others, and the best with a flaw, must.
func (e *Examiner) auditPlayers(ctx context.Context, audit *Audit) error {
	a := e.assignment
	names := a.Arena().Players()
	best := names[len(names)-1]
	examine := func(w Witness, player, deafTo string) (err error) {
		w.Verdict, err = e.examine(ctx, &subject{program: fuzz.InProcess(func() func(engine.Request) (string, error) {
			answer := a.playerAnswers(player, e.options.Seed, func(engine.Request) (string, error) { return "", engine.ErrMissing })
			return func(r engine.Request) (string, error) {
				if r.Name == turnRequest && r.Input() == deafTo {
					r.Args = []string{engine.Collision}
				}
				return answer(r)
			}
		})})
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
