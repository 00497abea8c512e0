package hunt

import (
	"testing"

	"github.com/trenta/trenta/engine/internal/gametest"
)

func TestRules(t *testing.T) {
	gametest.Run(t, New(), nil, []gametest.Example{
		{Rule: "clock-runs", Game: "1|9|0|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move -", Want: "1|9|1|0|0|3|2,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "ghost-stranded", Game: "1|9|40|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move -", Want: "1|9|41|0|0|3|2,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "ghost-waits", Game: "1|9|19|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|20|0|0|3|2,0,L|7,0;7,0;8,0;8,0|1d7 1H$"},
		{Rule: "ghost-steps", Game: "1|9|30|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|31|0|0|3|2,0,L|7,0;7,0;7,0;7,0|1d7 1H$"},
		{Rule: "ghost-idles", Game: "1|9|0|5|0|3|3,0,L|7,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|1|4|0|3|2,0,L|6,0;8,0;8,0;8,0|1d7 1H$"},
		{Rule: "player-stops", Game: "1|9|0|0|0|3|6,0,R|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move -", Want: "1|9|1|0|0|3|6,0,R|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "player-turns", Game: "1|9|0|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move R", Want: "1|9|1|0|0|3|4,0,R|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "turn-forgotten", Game: "1|9|0|0|0|3|3,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move U", Want: "1|9|1|0|0|3|2,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "house-shut", Game: "1|9|0|0|0|3|5,0,L|8,0;8,0;8,0;8,0|1d5 1H1W1H$", Request: "move R", Want: "1|9|1|0|0|3|4,0,L|8,0;8,0;8,0;8,0|1d5 1H1W1H$"},
		{Rule: "early-restart", Game: "1|9|0|0|0|0|3,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "move restart", Want: "1|9|1|0|0|0|2,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "dot-eaten", Game: "1|9|0|0|0|3|2,0,L|8,0;8,0;8,0;8,0|2d5 1W1H$", Request: "move -", Want: "1|9|1|0|10|3|1,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "power-eaten", Game: "1|9|0|9|0|3|2,0,L|8,0;8,0;8,0;8,0|1d1P5 1W1H$", Request: "move -", Want: "1|9|1|29|50|3|1,0,L|8,0;8,0;8,0;8,0|1d6 1W1H$"},
		{Rule: "eats-standing", Game: "1|9|0|0|0|3|0,0,L|8,0;8,0;8,0;8,0|2d5 1W1H$", Request: "move -", Want: "1|9|1|0|10|3|0,0,L|8,0;8,0;8,0;8,0|1 1d5 1W1H$"},
		{Rule: "ghost-harmless", Game: "1|9|0|1|0|3|3,0,L|1,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|1|0|0|3|2,0,L|2,0;8,0;8,0;8,0|1d7 1H$"},
		{Rule: "ghost-catches", Game: "1|9|5|0|0|3|3,0,L|1,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|0|0|0|2|4,0,L|8,0;8,0;8,0;8,0|1d7 1H$"},
		{Rule: "walks-into-ghost", Game: "1|9|5|0|0|0|1,0,R|8,0;8,0;8,0;2,0|1d1 1d5 1H$", Request: "move -", Want: "1|9|0|0|10|-1|4,0,L|8,0;8,0;8,0;8,0|1d7 1H$"},
		{Rule: "game-won", Game: "1|9|5|0|0|3|1,0,L|0,0;8,0;8,0;8,0|1d7 1H$", Request: "move -", Want: "1|9|5|0|10|3|0,0,L|0,0;8,0;8,0;8,0|8 1H$"},
		{Rule: "ended-stays", Game: "1|9|0|0|0|-1|3,0,L|8,0;8,0;8,0;8,0|1d7 1H$", Request: "move R", Want: "1|9|0|0|0|-1|3,0,L|8,0;8,0;8,0;8,0|1d7 1H$"},
		{Rule: "restarts", Game: "1|9|7|7|70|1|0,0,R|8,0;8,0;8,0;8,0|8 1H$", Request: "move restart", Want: "1|9|0|0|0|3|4,0,L|8,0;8,0;8,0;8,0|1P3d1 2d1P1H$"},
		{Game: "1|9|7|7|70|1|0,0,R|8,0;8,0;8,0;8,0|8 1H$", Request: "move UL", Want: "error"},
		{Rule: "blinky-chases", Game: "1|9|67|0|0|3|1,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "blinky", Want: "1,0"},
		{Rule: "timed-retreat", Game: "1|9|148|0|0|3|1,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "blinky", Want: "7,0"},
		{Rule: "fright-retreat", Game: "1|9|0|1|0|3|1,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "inky", Want: "7,0"},
		{Rule: "pinky-leads", Game: "1|9|0|0|0|3|1,0,R|8,0;8,0;8,0;8,0|1d1 1W5 1H$", Request: "pinky", Want: "5,0"},
		{Rule: "pinky-falls-back", Game: "1|9|0|0|0|3|4,0,R|8,0;8,0;8,0;8,0|1d6 1W1H$", Request: "pinky", Want: "6,0"},
		{Rule: "inky-doubles", Game: "1|9|0|0|0|3|5,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "inky", Want: "2,0"},
		{Rule: "inky-shortens", Game: "2|5|0|0|0|3|1,0,R|4,1;4,1;4,1;4,1|1d4 $4 1H$", Request: "inky", Want: "0,0"},
		{Rule: "inky-shortens", Game: "2|5|0|0|0|3|0,0,R|3,1;4,1;4,1;4,1|1d4 $4 1H$", Request: "inky", Want: "0,0"},
		{Rule: "inky-falls-back", Game: "1|9|0|0|0|3|5,0,R|5,0;8,0;8,0;8,0|1d7 1H$", Request: "inky", Want: "5,0"},
		{Rule: "clyde-chases", Game: "1|9|0|0|0|3|2,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "clyde", Want: "2,0"},
		{Rule: "clyde-shies", Game: "1|9|0|0|0|3|3,0,R|8,0;8,0;8,0;8,0|1d7 1H$", Request: "clyde", Want: "0,0"},
		{Rule: "pac-new-game", Request: "pac 0000\n0220\n0220\n0000\n", Want: "4|4|0|0|0|3|2,3,L|1,1;2,1;1,2;2,2|1P2d1P$1d2H1d$1d2H1d$1P1d1 1P$"},
		{Rule: "start-nearest", Request: "pac 000\n020", Want: "2|3|0|0|0|3|1,0,L|1,1;1,1;1,1;1,1|1P1 1P$1P1H1P$"},
		{Rule: "house-shared", Request: "pac 2200", Want: "1|4|0|0|0|3|2,0,L|0,0;1,0;1,0;1,0|2H1 1P$"},
		{Rule: "unreachable-empty", Request: "pac 02000", Want: "1|5|0|0|0|3|2,0,L|1,0;1,0;1,0;1,0|1 1H1 1d1P$"},
		{Rule: "pac-refused", Request: "pac 0010", Want: "error"},
		{Rule: "tile-of-pixel", Request: "tile 25,779", Want: "0,29"},
		{Rule: "tile-off-screen", Request: "tile -1,26", Want: "error"},
		{Rule: "tile-off-screen", Request: "tile 0,780", Want: "error"},
		{Rule: "path-shortest", Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,0", Want: "0,0;1,0;2,0"},
		{Rule: "path-through-house", Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 1,2 2,1", Want: "1,2;2,2;2,1"},
		{Rule: "path-one-point", Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,1 0,1", Want: "0,1"},
		{Rule: "path-none", Game: "1|3|0|0|0|3|0,0,L|2,0;2,0;2,0;2,0|1d1W1H$", Request: "path 0,0 2,0"},
		{Rule: "path-from-nowhere", Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 1,1"},
		{Rule: "pac-shape", Request: "pac 023", Want: "error"},
		{Rule: "path-from-nowhere", Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 3,0"},
	})
}

func TestJudges(t *testing.T) {
	gametest.Judge(t, New(), []gametest.Judgement{
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,2", Got: "0,0;1,0;2,0;2,1;2,2"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,2", Got: "0,0;0,1;0,2;1,2;2,2"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,2", Got: "1,0;2,0;2,1;2,2", Rule: "path-through-house", Says: "starts at 1,0"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,0", Got: "0,0;1,0", Rule: "path-shortest", Says: "ends at 1,0"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 2,0", Got: "0,0;2,0", Rule: "path-shortest", Says: "not neighbours"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 1,0 0,1", Got: "1,0;1,1;0,1", Rule: "path-shortest", Says: "a wall"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 1,0", Got: "0,0;0,1;0,0;1,0", Rule: "path-shortest", Says: "has 4 cells, but a shortest one has 2"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 1,0", Got: "0,0;;", Rule: "path-shortest", Says: "point 2"},
		{Game: "3|3|0|0|0|3|0,0,L|2,2;2,2;2,2;2,2|3d$1d1W1d$2d1H$", Request: "path 0,0 1,1", Got: "0,0", Rule: "path-none", Says: "must be empty"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|4,0;2,0;5,0;5,0|1d4 1H$6 $"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|0|0|0|2|3,1,L|5,0;5,0;5,0;5,0|1d4 1H$6 $"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|5,1;2,0;5,0;5,0|1d4 1H$6 $"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|5,1;1,1;5,0;5,0|1d4 1H$6 $", Rule: "ghost-catches", Says: "lives is 3, expected 2"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|5,0;2,0;5,0;5,0|1d4 1H$6 $", Rule: "ghost-steps", Says: "Blinky is at 5,0, expected 4,0 or 5,1"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|4,0;0,0;5,0;5,0|1d4 1H$6 $", Rule: "pinky-leads", Says: "Pinky is at 0,0, expected 1,1 or 2,0"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|11|0|0|3|1,1,R|4,0;2,0;4,0;5,0|1d4 1H$6 $", Rule: "ghost-waits", Says: "Inky"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "2|6|10|0|0|3|1,1,R|4,0;2,0;5,0;5,0|1d4 1H$6 $", Rule: "clock-runs", Says: "alive"},
		{Game: "2|6|10|0|0|3|0,1,R|5,0;1,0;5,0;5,0|1d4 1H$6 $", Request: "move -", Got: "garbage", Rule: "clock-runs", Says: "not a configuration"},
	})
}

func TestIllegalConfigurations(t *testing.T) {
	gametest.Refuse(t, New(), map[string]string{
		"1|2|0|0|0|3|0,0,L|1,0;1,0;1,0;1,0|2d$":     "no ghost house",
		"1|2|0|0|0|3|0,0,L|1,0;1,0;1,0;1,0|1W1H$":   "no free cell",
		"1|2|0|0|0|3|1,0,L|1,0;1,0;1,0;1,0|1d1H$":   "the player is at 1,0",
		"1|3|0|0|0|3|0,0,L|1,0;1,0;2,0;1,0|1d1H1W$": "Inky is at 2,0",
	})
}

func TestSpell(t *testing.T) {
	gametest.Spell(t, New(), map[string]string{"u": "U", "Left": "L", "none": "-", "RESTART": "restart", "x": "x"})
}

func TestGeneratedGamesReachEveryRule(t *testing.T) { gametest.Explore(t, New()) }

func BenchmarkStep(b *testing.B) { gametest.Benchmark(b, New()) }
