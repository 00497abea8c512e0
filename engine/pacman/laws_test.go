package pacman_test

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/engine/internal/gametest"
	"github.com/trenta/trenta/engine/pacman"
)

func TestLaws(t *testing.T) {
	const (
		weak   = "1|12|0|0|3|4 1X1r4 1W1d$"
		died   = "1|12|0|0|2|4 1r5 1W1d$"
		strong = "1|8|5|0|3|1X1r1p3 1W1d$"
		last   = "1|5|0|0|1|1X1r1 1W1d$"
	)
	trace := func(name, want string, shown ...string) gametest.Trace {
		return gametest.Trace{Name: name, Shown: shown, Want: want}
	}
	lanes := func(power, score, lives int, top, bottom string) string {
		return fmt.Sprintf("3|8|%d|%d|%d|%s1W1d$8W$%s2W$", power, score, lives, top, bottom)
	}
	gametest.Traces(t, pacman.New(), []gametest.Trace{
		trace("back in the next step", "", weak, died, "1|12|0|0|2|3 1r1X5 1W1d$"),
		trace("both stay, and meet again", "", weak, "1|12|0|0|2|4 1X1r4 1W1d$", "1|12|0|0|1|4 1X1r4 1W1d$"),
		trace("shown once more before he leaves", "", weak, "1|12|0|0|2|4 1X1r4 1W1d$", died, "1|12|0|0|2|3 1r1X5 1W1d$"),
		trace("no life lost", "life-lost", weak, "1|12|0|0|3|4 1r5 1W1d$"),
		trace("they pass for free", "life-lost", weak, "1|12|0|0|3|4 1r1X4 1W1d$"),
		trace("points for losing", "life-lost", weak, "1|12|0|200|2|4 1r5 1W1d$"),
		trace("an exception", "life-lost", weak, ""),
		trace("food lost", "food-stays", weak, "1|12|0|0|2|4 1r5 1W1 $"),
		trace("a wall lost", "food-stays", weak, "1|12|0|0|2|4 1r6 1d$"),
		trace("never back", "loser-returns", weak, died, "1|12|0|0|2|3 1r6 1W1d$", "1|12|0|0|2|2 1r7 1W1d$"),
		trace("back far away", "loser-returns", weak, "1|12|0|0|2|4 1r4 1X1W1d$"),
		trace("doubled", "movers-kept", weak, "1|12|0|0|2|4 2r4 1W1d$"),
		trace("two ghosts at once", "", strong, "1|8|4|600|3|1 1X4 1W1d$"),
		trace("one ghost a step", "", strong, "1|8|4|200|3|1X1r1p3 1W1d$", "1|8|3|600|3|1X1r1p3 1W1d$"),
		trace("a repeat gives nothing", "", strong, "1|8|4|200|3|1X1r1p3 1W1d$", "1|8|3|200|3|1X1r1p3 1W1d$", "1|8|2|200|3|1X1r1p3 1W1d$",
			"1|8|1|200|3|1X1r1p3 1W1d$"),
		trace("or the same again", "", strong, "1|8|4|200|3|1X1r1p3 1W1d$", "1|8|3|400|3|1X1r1p3 1W1d$"),
		trace("no doubling", "ghost-chain", strong, "1|8|4|400|3|1 1X4 1W1d$"),
		trace("life lost with power", "ghost-eaten", strong, "1|8|4|600|2|1 1X4 1W1d$"),
		trace("points from nowhere", "score-adds-up", weak, "1|12|0|10|2|4 1r5 1W1d$"),
		trace("power from nowhere", "power-from-pills", weak, "1|12|3|0|2|4 1r5 1W1d$"),
		trace("power stands still", "power-from-pills", strong, "1|8|5|600|3|1 1X4 1W1d$"),
		trace("also at a death", "power-from-pills", "1|5|1|0|3|1X1r1 1W1d$", "1|5|1|0|2|1r2 1W1d$"),
		trace("the winner may turn", "", "2|5|5|0|3|3 1W1d$1X1r1 2W$", "2|5|4|200|3|3 1W1d$1X2 2W$", "2|5|3|200|3|1X2 1W1d$1 1r1 2W$"),
		trace("but not jump", "moves-on", "1|6|5|0|3|1X1r2 1W1d$", "1|6|4|200|3|2 1X1 1W1d$"),
		trace("a bystander goes on", "", lanes(5, 0, 3, "1X1r4 ", "5 1p"), lanes(4, 200, 3, "1 1X4 ", "4 1p1 ")),
		trace("and does not wait", "moves-on", lanes(5, 0, 3, "1X1r4 ", "5 1p"), lanes(4, 200, 3, "1 1X4 ", "5 1p")),
		trace("unless a life is lost", "", lanes(0, 0, 3, "1X1r4 ", "5 1p"), lanes(0, 0, 2, "1 1r4 ", "5 1p"), lanes(0, 0, 2, "1X1r4 ", "4 1p1 ")),
		trace("and then for one step", "moves-on", lanes(0, 0, 3, "1X1r4 ", "5 1p"), lanes(0, 0, 2, "1 1r4 ", "5 1p"), lanes(0, 0, 2, "1X1r4 ", "5 1p")),
		trace("it keeps its heading", "moves-on", lanes(0, 0, 3, "1X1r4 ", "5 1p"), lanes(0, 0, 2, "1 1r4 ", "4 1p1 "), lanes(0, 0, 2, "1X1r4 ", "5 1p")),
		trace("a ghost that vanishes is paid for", "ghost-chain", "2|5|5|0|3|1 1o1 1W1d$1 1X1r2W$", "2|5|4|200|3|3 1W1d$2 1X2W$"),
		trace("a pill comes too late", "life-lost", "2|5|0|0|3|1o3W1d$1X1P1 2W$", "2|5|5|250|3|1 3W1d$1 1X1 2W$"),
		trace("but not one under the ghost", "", "1|6|0|0|3|1X1 1P1r1W1d$", "1|6|0|0|3|1 1X1r1 1W1d$", "1|6|5|250|3|2 1X1 1W1d$"),
		trace("not back across a wall", "loser-returns", "3|5|0|0|3|3 1W1d$5W$1 1X1r2W$", "3|5|0|0|2|3 1W1d$5W$1 1r1 2W$",
			"3|5|0|0|2|1 1X1 1W1d$5W$1r2 2W$"),
		trace("back late, and off at once", "", weak, died, "1|12|0|0|2|3 1r6 1W1d$", "1|12|0|0|2|2 1r2 1X4 1W1d$"),
		trace("another loser takes the cell for a moment", "", "4|8|1|0|3|4 1o1 1W1d$2 1X1p2 2W$6 2W$6 2W$",
			"4|8|0|200|3|6 1W1d$3 1X1o1 2W$6 2W$6 2W$", "4|8|0|200|2|6 1W1d$6 2W$4 1o1 2W$6 2W$",
			"4|8|0|200|2|6 1W1d$4 1X1 2W$6 2W$4 1o1 2W$", "4|8|0|200|2|6 1W1d$2 1p2 1X2W$4 1o1 2W$6 2W$"),
		trace("the last power may lose", "", "1|5|1|0|3|1X1r1 1W1d$", "1|5|0|0|2|1r2 1W1d$"),
		trace("an exception at the last life", "done", last, ""),
		trace("a new game after it", "done", last, "1|5|0|0|3|1X1r1 1W1d$"),
		trace("no life below zero", "lives-counted", last, "1|5|0|0|0|1r2 1W1d$", "1|5|0|0|-1|1 1r1 1W1d$"),
		trace("the maze starts again at once", "done", "1|3|0|0|3|1X1d1P$", "1|3|0|10|3|1X1d1P$"),
	})
}
