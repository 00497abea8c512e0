package player

import (
	"errors"
	"fmt"
	"math/rand"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/engine"
)

// Answers answers as a built-in player does, and leaves other requests to the referee.
func Answers(arena engine.Arena, name string, seed int64, referee func(engine.Request) (string, error)) func(engine.Request) (string, error) {
	random := rand.New(rand.NewSource(seed))
	var p engine.Player
	return func(r engine.Request) (string, error) {
		switch states := []string{engine.Go, engine.Collision, engine.Win, engine.GameOver}; {
		case r.Name == assignment.PlayRequest:
			p = arena.Player(name, random)
			return p.Move(""), nil
		case r.Name != assignment.TurnRequest:
			return referee(r)
		case p == nil:
			return "", errors.New("no game has begun: send play first")
		case !slices.Contains(states, r.Input()):
			return "", fmt.Errorf("turn takes one of %s", strings.Join(states, ", "))
		}
		return p.Move(r.Input()), nil
	}
}
