package chase

import (
	"testing"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/gametest"
)

func TestRules(t *testing.T) {
	gametest.Run(t, New(), nil, []gametest.Example{
		{Rule: "no-button", Game: "9|9|play|0|5,5|0,0|9,9", Request: "move 171", Want: "9|9|play|0|5,5|0,0|9,9"},
		{Rule: "waits-for-start", Game: "9|9|lost|0|5,5|0,0|9,9", Request: "move 120", Want: "9|9|lost|0|5,5|0,0|9,9"},
		{Rule: "start-ignored", Game: "9|9|play|0|5,5|0,0|9,9", Request: "move 260", Want: "9|9|play|0|5,5|0,0|9,9"},
		{Rule: "edge-blocks", Game: "9|9|play|0|9,5|9,5|0,0", Request: "move 500", Want: "9|9|play|0|9,5|9,5|0,0"},
		{Rule: "player-moves", Game: "9|9|play|0|8,5|0,0|", Request: "move 420", Want: "9|9|play|0|9,5|0,0|"},
		{Rule: "enemy-climbs", Game: "9|9|play|0|5,5|0,0|0,6", Request: "move 1024", Want: "9|9|play|0|5,6|0,0|1,6"},
		{Rule: "enemy-order", Game: "9|9|play|0|5,5|0,0|9,9;0,9", Request: "move 170", Want: "9|9|play|0|5,4|0,0|8,9;0,8"},
		{Rule: "enemies-share", Game: "9|9|play|0|2,5|9,0|9,5;8,5", Request: "move 190", Want: "9|9|play|0|1,5|9,0|8,5;7,5"},
		{Rule: "late-touch", Game: "9|9|play|0|5,5|0,0|7,5", Request: "move 230", Want: "9|9|play|0|4,5|0,0|6,5"},
		{Rule: "food-eaten", Game: "9|9|play|4|5,5|9,9;2,3;1,5|", Request: "move 200", Want: "9|9|play|5|4,5|9,9;1,5|"},
		{Rule: "several-eaten", Game: "9|9|play|0|5,5|2,3;2,3;0,0|", Request: "move 200", Want: "9|9|play|2|4,5|0,0|"},
		{Rule: "game-lost", Game: "9|9|play|0|5,5|0,0;4,4|2,7;9,9", Request: "move 200", Want: "9|9|lost|1|4,5|0,0|2,7;9,9"},
		{Rule: "game-won", Game: "9|9|play|6|5,5|2,5|9,9", Request: "move 200", Want: "9|9|won|7|4,5||9,9"},
		{Rule: "win-comes-first", Game: "9|9|play|0|5,5|2,5|2,5", Request: "move 200", Want: "9|9|won|1|4,5||2,5"},
		{Rule: "start-resets", Game: "0|0|won|7|0,0||", Request: "move 330", Want: "0|0|play|0|0,0|0,0;0,0;0,0;0,0;0,0;0,0;0,0|0,0;0,0;0,0;0,0"},
		{Game: "9|9|play|0|5,5|0,0|", Request: "move UP", Want: "error"},
		{Rule: "enemy-stays", Request: "climb 3,3 3,3", Want: "3,3"},
		{Rule: "range-holds", Request: "checkRange 4 5 9", Want: "false"},
		{Rule: "range-ends", Request: "checkRange 9 5 9", Want: "true"},
		{Rule: "points-touch", Request: "checkCollision 0,0 0,8", Want: "false"},
		{Rule: "touch-limit", Request: "checkCollision 4,4 6,2", Want: "true"},
		{Rule: "touch-limit", Request: "checkCollision 4,4 7,4", Want: "false"},
		{Rule: "distance-sums", Request: "manhattanDistance 1,9 4,2", Want: "10"},
		{Rule: "button-ranges", Request: "button 300", Want: "START"},
		{Rule: "button-ends", Request: "button 1024", Want: "DOWN"},
		{Rule: "button-none", Request: "button 1025", Want: "NONE"},
		{Rule: "screen-intro", Game: "9|9|intro|0|4,4||", Request: "screen", Want: "green\tPress START\tintro"},
		{Rule: "screen-play", Game: "9|9|play|0|4,4|0,0|", Request: "screen", Want: "green\t\t"},
		{Rule: "screen-won", Game: "9|9|won|7|4,4||", Request: "screen", Want: "blue\tAti castigat! :) Scor: 7\tintro"},
		{Rule: "screen-lost", Game: "9|9|lost|2|4,4|0,0|", Request: "screen", Want: "red\tAti pierdut! :( Scor: 2\tfailed"},
	})
}

func TestJudges(t *testing.T) {
	gametest.Judge(t, New(), []gametest.Judgement{
		{Game: "9|5|won|7|0,0||", Request: "move 300", Got: "9|5|play|0|4,2|0,0;1,0;2,0;3,0;4,2;4,2;9,5|0,0;0,0;4,2;9,5"},
		{Game: "9|5|won|7|0,0||", Request: "move 300", Got: "9|5|play|0|5,3|0,0;1,0;2,0;3,0;4,2;4,2;9,5|0,0;0,0;4,2;9,5", Rule: "start-resets", Says: "expected 4,2"},
		{Game: "9|5|won|7|0,0||", Request: "move 300", Got: "9|5|play|0|4,2|0,0|0,0;0,0;4,2;9,5", Rule: "start-scatters", Says: "7 pieces of food, and this has 1"},
		{Game: "9|5|won|7|0,0||", Request: "move 300", Got: "9|5|play|0|4,2|0,0;1,0;2,0;3,0;4,2;4,2;9,6|0,0;0,0;4,2;9,5", Rule: "start-scatters", Says: "9,6"},
		{Game: "9|5|won|7|0,0||", Request: "move 300", Got: "garbage", Rule: "start-resets", Says: "not a configuration"},
		{Game: "9|9|play|6|5,5|2,5|", Request: "move 200", Got: "9|9|play|7|4,5||", Rule: "game-won", Says: "phase is play, expected won"},
	})
}

func TestIllegalConfigurations(t *testing.T) {
	gametest.Refuse(t, New(), map[string]string{
		"9|9|pause|0|4,4||": "phase",
		"9|9|play|0|10,4||": "off the board",
		"9|9|play|-1|4,4||": "score",
		"9|9|play|0|||":     "player has 0 points",
	})
}

func TestSpell(t *testing.T) {
	gametest.Spell(t, New(), map[string]string{"up": "145", "Start": "295", "NONE": "0", "200": "200"})
}

func TestProseOrderTriesUpAndDownFirst(t *testing.T) {
	gametest.Run(t, New(), engine.Reading{"order": "prose"}, []gametest.Example{
		{Rule: "enemy-order", Request: "climb 9,9 5,4", Want: "9,8"},
		{Rule: "enemy-order", Game: "9|9|play|0|5,5|0,0|9,0", Request: "move 170", Want: "9|9|play|0|5,4|0,0|9,1"},
	})
}

func TestGeneratedGamesReachEveryRule(t *testing.T) { gametest.Explore(t, New()) }

func BenchmarkStep(b *testing.B) { gametest.Benchmark(b, New()) }
