package invaders_test

import (
	"testing"

	"github.com/trenta/trenta/engine/internal/gametest"
	"github.com/trenta/trenta/engine/invaders"
)

func TestLaws(t *testing.T) {
	const crossing, even, edges = "3|4|1S2 1R$1s1 1C1 $1G3 $", "1|4|4 $", "3|3|1A1 1A$3 $1G2 $"
	trace := func(name, want string, shown ...string) gametest.Trace {
		return gametest.Trace{Name: name, Shown: shown, Want: want}
	}
	gametest.Traces(t, invaders.New(), []gametest.Trace{
		trace("the shots pass", "", crossing, "3|4|1s1 1R1 $1S1 1C1 $1 1G2 $"),
		trace("one of them survives", "", crossing, "3|4|2 1R1 $1S1 1C1 $1 1G2 $"),
		trace("the spacecraft waits", "play-goes-on", crossing, "3|4|3 1R$2 1C1 $1 1G2 $"),
		trace("the casemate moves", "nothing-created", crossing, "3|4|2 1R1 $1C3 $1 1G2 $"),
		trace("an exception", "play-goes-on", crossing, ""),
		trace("left of the middle", "", even, "1|4|1 1G2 $", "1|4|2 1G1 $"),
		trace("and then heading left", "play-goes-on", even, "1|4|1 1G2 $", "1|4|1G3 $"),
		trace("at the edge", "play-goes-on", even, "1|4|1G3 $"),
		trace("no gun", "one-gun", even, even),
		trace("two guns", "one-gun", even, "1|4|1 2G1 $"),
		trace("aliens go their own ways", "", edges, "3|3|1 2A$3 $1 1G1 $", "3|3|1A1 1A$3 $2 1G$"),
		trace("but not down", "nothing-created", edges, "3|3|3 $1A1 1A$1 1G1 $"),
		trace("a fair exception", "done", edges, ""),
	})
}
