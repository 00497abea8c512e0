package treasure

import (
	"strings"
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/gametest"
)

func TestRules(t *testing.T) {
	gametest.Run(t, New(), nil, []gametest.Example{
		{Rule: "frame-rises", Game: "5|5|7|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move", Want: "5|5|8|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "idle-keeps-state", Game: "5|5|0|3,3|1,1,COLLISION|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move -", Want: "5|5|1|3,3|1,1,COLLISION|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "player-moves", Game: "5|5|0|3,3|1,1,COLLISION|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move R", Want: "5|5|1|3,3|1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "wall-collides", Game: "5|5|0|3,3|1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move D", Want: "5|5|1|3,3|1,3,COLLISION|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "player-collides", Game: "5|5|0|3,3|1,1,GO;1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move R-", Want: "5|5|1|3,3|1,1,COLLISION;1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "joining-order", Game: "5|5|0|3,3|1,3,GO;1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move LD", Want: "5|5|1|3,3|1,3,COLLISION;3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "vacated-cell", Game: "5|5|0|3,3|1,1,GO;1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move DL", Want: "5|5|1|3,3|3,1,GO;1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "standing-no-win", Game: "5|5|0|3,3|3,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move U", Want: "5|5|1|3,3|3,3,COLLISION|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "quit-ends", Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move R!", Want: "5|5|1|3,3|1,3,GAME_OVER|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "treasure-wins", Game: "5|5|0|3,3|1,1,GO;3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move -R", Want: "5|5|1|3,3|1,1,GAME_OVER;3,3,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "later-players-move", Game: "5|5|0|3,3|3,1,GO;1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move RD", Want: "5|5|1|3,3|3,3,WIN;3,1,GAME_OVER|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "win-beats-quit", Game: "5|5|0|3,3|3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move R!", Want: "5|5|1|3,3|3,3,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "ended-stays", Game: "5|5|4|3,3|3,3,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move L!", Want: "5|5|4|3,3|3,3,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Game: "5|5|4|3,3|3,3,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move LL", Want: "error"},
		{Game: "5|5|0|3,3|1,1,GO;1,3,GO;3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "move UxU", Want: "error"},
		{Rule: "go-two-places", Request: "go 1,5 U", Want: "-1,5"},
		{Rule: "pass-open", Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "pass 1,1 D", Want: "true"},
		{Rule: "pass-walled", Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "pass 1,3 D", Want: "false"},
		{Rule: "pass-ignores-players", Game: "5|5|0|3,3|1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "pass 1,1 R", Want: "true"},
		{Rule: "pass-off-board", Game: "3|3|0|1,1||3 $3 $3 $", Request: "pass 1,1 L", Want: "false"},
		{Rule: "not-a-cell", Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "pass 5,1 U", Want: "false"},
		{Rule: "not-a-cell", Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "pass 1,2 R", Want: "false"},
		{Rule: "add-free-cell", Game: "5|5|0|3,3|1,1,GO;3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Want: "5|5|0|3,3|1,1,GO;3,1,GO;1,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Rule: "add-no-room", Game: "3|3|0|1,1||3W$1W1 1W$3W$", Request: "add", Want: "error"},
		{Rule: "maze-fresh", Request: "generate 3 3", Want: "3|3|0|1,1||3W$1W1 1W$3W$"},
		{Rule: "maze-size", Request: "generate 5 6", Want: "error"},
		{Rule: "maze-size", Request: "generate 1001 3", Want: "error"},
		{Rule: "cycles-count", Game: "5|5|2|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "cycles 1", Want: "5|5|2|3,3||5W$1W3 1W$1W1 1W1 1W$1W3 1W$5W$"},
		{Rule: "cycles-too-few", Game: "5|5|2|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "cycles 2", Want: "error"},
	})
}

func TestJudges(t *testing.T) {
	gametest.Judge(t, New(), []gametest.Judgement{
		{Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Got: "5|5|0|3,3|1,1,GO;3,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Got: "5|5|0|3,3|3,1,GO;1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "add-joins-last", Says: "Player 1"},
		{Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Got: "5|5|0|3,3|1,1,GO;3,3,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "add-free-cell", Says: "on the treasure"},
		{Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Got: "5|5|0|3,3|1,1,GO;1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "add-free-cell", Says: "another player"},
		{Game: "5|5|0|3,3|1,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "add", Got: "5|5|0|3,3|1,1,GO;7,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "add-free-cell", Says: "not a cell"},
		{Request: "generate 5 5", Got: "5|5|0|1,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$"},
		{Request: "generate 5 7", Got: "5|5|0|1,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "maze-fresh", Says: "expected 5 × 7"},
		{Request: "generate 5 5", Got: "5|5|0|1,3||5W$1W3 1W$1W1 1W1 1W$1W3 1W$5W$", Rule: "maze-no-cycle", Says: "more than one way"},
		{Request: "generate 5 5", Got: "5|5|0|1,3||5W$1W3 1W$5W$1W3 1W$5W$", Rule: "maze-connected", Says: "no way from 1,1 to 3,1"},
		{Request: "generate 3 3", Got: "3|3|0|1,1||3W$2 1W$3W$"},
		{Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "cycles 1", Got: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Rule: "cycles-count", Says: "is 0, expected 1"},
		{Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "cycles 1", Got: "5|5|0|3,3||5W$1W3 1W$1W2 2W$1W3 1W$5W$", Rule: "cycles-keep-rest", Says: "2,2 has changed"},
		{Game: "5|5|0|3,3||5W$1W3 1W$1W1 3W$1W3 1W$5W$", Request: "cycles 1", Got: "garbage", Rule: "cycles-keep-rest", Says: "not a configuration"},
	})
}

func TestIllegalConfigurations(t *testing.T) {
	gametest.Refuse(t, New(), map[string]string{
		"3|4|0|1,1||4W$1W2 1W$4W$":                             "cols is 4",
		"3|3|0|1,1||3W$3W$3W$":                                 "the cell 1,1 is a wall",
		"5|5|0|1,2||5W$1W3 1W$1W1 3W$1W3 1W$5W$":               "treasure is at 1,2",
		"5|5|0|3,3|2,1,GO|5W$1W3 1W$1W1 3W$1W3 1W$5W$":         "player 1 is at 2,1",
		"5|5|0|3,3|1,1,GO;1,1,WIN|5W$1W3 1W$1W1 3W$1W3 1W$5W$": "two players",
	})
}

func TestSpell(t *testing.T) {
	gametest.Spell(t, New(), map[string]string{"ud-!": "UD-!", "up": "U", "left,none,r!": "L-R!", "north": "north"})
}

func TestGapIsAnOpenPoint(t *testing.T) {
	g := New()
	if _, o := g.Start(gametest.Parse(t, g, "3|3|0|1,1||3W$2 1W$3W$"), engine.Options{}); !o.Open.Has(gap) {
		t.Error("a hole in the border is not reported")
	}
}

func TestInputsShrink(t *testing.T) {
	if got := strings.Join(New().(engine.Steered).Simpler("U-L!"), " "); got != "U-L --L! U--!" {
		t.Errorf("Simpler gives %s", got)
	}
	if got := New().(engine.Seated).Unseat("U-L!", 2); got != "U-!" {
		t.Errorf("Unseat gives %s", got)
	}
}

func TestGeneratedGamesReachEveryRule(t *testing.T) { gametest.Explore(t, New()) }

func BenchmarkStep(b *testing.B) { gametest.Benchmark(b, New()) }
