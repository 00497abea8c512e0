package grader

import (
	"fmt"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// A requestBug spoils the requests of one name, in one of several manners, on one in so many boards.
type requestBug struct {
	request, manner string
	rarity          int
}

// buggyProgram plays a game by its rules, but for some bugs. None of them can undo another.
func buggyProgram(a *conformance.Assignment, bugs ...requestBug) fuzz.Program {
	return fuzz.InProcess(func() func(engine.Request) (string, error) {
		rules, made := engine.NewSession(a.Engine(), a.Spec.Format, engine.Options{}), map[string]int{}
		return func(r engine.Request) (string, error) {
			answer, err := rules.Do(r)
			board, _ := rules.Do(engine.Request{Name: "show"})
			made[r.Name]++
			for _, b := range slices.SortedFunc(slices.Values(bugs), func(a, b requestBug) int { return strings.Compare(a.manner, b.manner) }) {
				switch struck := b.request == r.Name && (len(board.Text)+strings.Count(board.Text, "A"))%b.rarity == 0; {
				case b.manner == "tires" && b.request == r.Name && made[r.Name]%(20*b.rarity) == 0, b.manner == "refuses" && struck:
					return "", fmt.Errorf("no %s", r.Name)
				case b.manner == "crashes" && struck:
					panic(r.Name)
				case b.manner == "accepts" && b.request == r.Name:
					err = nil
				}
			}
			return answer.Text, err
		}
	})
}

func TestASecondBugNeverRaisesAMarkUnflagged(t *testing.T) {
	t.Parallel()
	c, random, rounds := openCatalogue(t, "invaders"), rand.New(rand.NewSource(1)), 6
	if testenv.Long() {
		rounds = 60
	}
	draw := func() requestBug {
		return requestBug{[]string{"load", "show", "move"}[random.Intn(3)], []string{"refuses", "crashes", "tires", "accepts"}[random.Intn(4)], 1 + random.Intn(9)}
	}
	var bugs []requestBug
	var programs []fuzz.Program
	for range rounds {
		a, b := draw(), draw()
		bugs, programs = append(bugs, a, b, requestBug{}), append(programs, buggyProgram(c.Assignment, a), buggyProgram(c.Assignment, b), buggyProgram(c.Assignment, a, b))
	}
	results := c.mark(t, 1, programs...)
	for pair := 2; pair < len(results); pair += 3 {
		for one := pair - 2; one < pair; one++ {
			if both, alone := results[pair], results[one]; *both.Mark > *alone.Mark+1 && len(both.Flags) == 0 {
				t.Errorf("%v get %d, and %v alone %d", bugs[pair-2:pair], *both.Mark, bugs[one], *alone.Mark)
			}
		}
	}
}
