package mutant

import (
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

func treasure() Catalogue {
	return Catalogue{
		Mutants: []Change{
			{"load-checks-nothing", "load accepts an even side or a wall on a cell"},
			{"load-forgets-collision", "load turns COLLISION into GO"},
			{"show-sorts-players", "show lists the players from top to bottom"},
			{"go-one-place", "go moves one place"},
			{"go-stops-at-zero", "go never gives a negative position"},
			{"pass-sees-players", "pass is false if a player stands beyond"},
			{"pass-fails-off-board", "pass is an error off the board"},
			{"add-first", "a new player goes to the front of the list"},
			{"add-on-treasure", "a new player may stand on the treasure"},
			{"add-on-player", "a new player may stand on another"},
			{"add-full-is-fine", "add says nothing when there is no room"},
			{"maze-one-loop", "a new maze has one passage too many"},
			{"maze-cut-off", "a new maze lacks one passage"},
			{"maze-swaps-sides", "generate takes cols first"},
			{"maze-treasure-anywhere", "the treasure may lie on a passage"},
			{"cycles-repeat", "cycles may pick a passage twice"},
			{"cycles-any-wall", "cycles also opens the posts between passages"},
			{"cycles-as-many-as-fit", "cycles opens what it can when there are too few"},
			{"cycles-spares-last", "cycles refuses to open every passage"},
			{"spare-letters-ignored", "a frame may have too many letters"},
			{"reverse-order", "the last player to join moves first"},
			{"vacated-still-taken", "a cell left in this frame still counts as taken"},
			{"players-overlap", "players walk onto each other"},
			{"idle-gets-go", "a player that gives no direction gets GO"},
			{"collision-sticks", "a player keeps COLLISION after a good move"},
			{"standing-wins", "a player wins by standing on the treasure"},
			{"win-stops-frame", "players after the winner do not move"},
			{"others-play-on", "the losers do not get GAME_OVER"},
			{"quit-beats-win", "a quit takes the win away"},
			{"quit-skips-moves", "nobody moves in the frame of a quit"},
			{"last-frame-uncounted", "the frame that ends the game is not counted"},
			{"frames-after-end", "the frame count goes on after the end"},
		},
		Variants: []Change{
			{"comb-maze", "a maze is a comb, with the treasure in its last cell"},
			{"first-choice", "add and cycles take the first places in reading order"},
		},
		New: func(name string, o engine.Options) Machine {
			m := &treasureMachine{steeredMachine: newSteeredMachine("treasure", name, o)}
			m.requests = m.table()
			return m
		},
	}
}

// The fields of a configuration.
const (
	treasureFrame = iota
	treasurePlace
	treasurePlayers
)

type treasureMachine struct {
	steeredMachine
	requests map[string]steeredRequest
}

func (m *treasureMachine) Do(r engine.Request) (string, error) { return m.dispatch(r, m.requests) }

func (m *treasureMachine) table() map[string]steeredRequest {
	way := func(needsGame bool, answer func(from spot, letter rune) (string, error)) steeredRequest {
		return steeredRequest{"pt", needsGame, func(fields []string, n []int) (string, error) {
			if len(fields[1]) != 1 || !strings.Contains("URDL", fields[1]) {
				return "", errIllegalRequest
			}
			return answer(spot{n[1], n[0]}, rune(fields[1][0]))
		}}
	}
	return map[string]steeredRequest{
		"load": m.loading(func(c *engine.Config) {
			for i, p := range c.Values[treasurePlayers].Points {
				if m.bug.has("load-forgets-collision") && p.Tag == "COLLISION" {
					c.Values[treasurePlayers].Points[i].Tag = "GO"
				}
			}
		}),
		"show": m.showing(func(c *engine.Config) {
			if m.bug.has("show-sorts-players") {
				slices.SortStableFunc(c.Values[treasurePlayers].Points, func(a, b engine.Point) int { return a.Y - b.Y })
			}
		}),
		"go":       way(false, m.goTo),
		"pass":     way(true, m.pass),
		"add":      {"", true, func([]string, []int) (string, error) { return "", m.add() }},
		"generate": {"nn", false, func(_ []string, n []int) (string, error) { return "", m.generate(n[0], n[1]) }},
		"cycles":   {"n", true, func(_ []string, n []int) (string, error) { return "", m.cycles(n[0]) }},
		"move":     {"t", true, func(fields []string, _ []int) (string, error) { return "", m.move(fields[0]) }},
	}
}

func (m *treasureMachine) goTo(from spot, letter rune) (string, error) {
	to := from.ahead(letter, m.unless("go-one-place", 2, 1))
	if m.bug.has("go-stops-at-zero") {
		to = spot{max(0, to.x), max(0, to.y)}
	}
	return spot{to.y, to.x}.String(), nil
}

func (m *treasureMachine) pass(from spot, letter rune) (string, error) {
	to := from.ahead(letter, 2)
	if m.bug.has("pass-fails-off-board") && !m.game.Inside(to.x, to.y) {
		return "", errIllegalRequest
	}
	seen := m.bug.has("pass-sees-players") && treasureTaken(m.game.Values[treasurePlayers].Points, to)
	return strconv.FormatBool(m.open(from, letter) && !seen), nil
}

func (m *treasureMachine) open(from spot, letter rune) bool {
	for n := range 3 {
		if p := from.ahead(letter, n); !m.game.Inside(p.x, p.y) || m.game.At(p.x, p.y) == 'W' {
			return false
		}
	}
	return true
}

func treasureTaken(players []engine.Point, cell spot) bool {
	return slices.ContainsFunc(players, func(p engine.Point) bool { return spotOf(p) == cell })
}

func (m *treasureMachine) move(input string) error {
	v := m.game.Values
	players := v[treasurePlayers].Points
	letters, quit := strings.CutSuffix(input, "!")
	if m.bug.has("spare-letters-ignored") {
		letters = letters[:min(len(letters), len(players))]
	}
	if len(letters) != len(players) || strings.Trim(letters, "URDL-") != "" {
		return errIllegalRequest
	}
	for _, p := range players {
		if p.Tag == "WIN" || p.Tag == "GAME_OVER" {
			v[treasureFrame].N += m.unless("frames-after-end", 0, 1)
			return nil
		}
	}
	winner := -1
	if !quit || !m.bug.has("quit-skips-moves") {
		winner = m.movePlayers(letters)
	}
	if winner < 0 && !quit {
		v[treasureFrame].N++
		return nil
	}
	for i := range players {
		if i == winner && (!quit || !m.bug.has("quit-beats-win")) {
			players[i].Tag = "WIN"
		} else if quit || !m.bug.has("others-play-on") {
			players[i].Tag = "GAME_OVER"
		}
	}
	v[treasureFrame].N += m.unless("last-frame-uncounted", 1, 0)
	return nil
}

// movePlayers returns the index of the winner, or -1.
func (m *treasureMachine) movePlayers(letters string) int {
	players, goal := m.game.Values[treasurePlayers].Points, spotOf(m.game.Values[treasurePlace].Points[0])
	before, winner := slices.Clone(players), -1
	for turn := range players {
		i := m.unless("reverse-order", turn, len(players)-1-turn)
		p, letter := &players[i], rune(letters[i])
		to := spotOf(*p).ahead(letter, 2)
		taken := treasureTaken(players, to) && !m.bug.has("players-overlap") || m.bug.has("vacated-still-taken") && treasureTaken(before, to)
		switch {
		case letter == '-':
			if m.bug.has("idle-gets-go") {
				p.Tag = "GO"
			}
		case taken || !m.open(spotOf(*p), letter):
			p.Tag = "COLLISION"
		case m.bug.has("collision-sticks"):
			*p = to.point(p.Tag)
		default:
			*p = to.point("GO")
		}
		if spotOf(*p) == goal && (spotOf(before[i]) != goal || m.bug.has("standing-wins")) {
			winner = i
			if m.bug.has("win-stops-frame") {
				break
			}
		}
	}
	return winner
}
