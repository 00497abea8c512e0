package mutant

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/engine"
)

func hunt() Catalogue {
	return Catalogue{
		Mutants: []Change{
			{"load-checks-nothing", "load accepts a board without a house"},
			{"load-forgets-heading", "load always heads the player left"},
			{"show-hides-loss", "show never gives lives under 0"},
			{"pac-dots-everywhere", "cells that the player cannot reach get dots"},
			{"pac-dot-under-player", "the player starts on a dot"},
			{"pac-house-optional", "a maze without a house is accepted"},
			{"nearest-last", "of equally near cells the last is taken"},
			{"nearest-manhattan", "nearness is Manhattan distance"},
			{"house-wraps", "spare ghosts start on the first house cells again"},
			{"tile-rounds", "a pixel goes to the nearest multiple of 26"},
			{"tile-takes-780", "pixel 780 is on the screen"},
			{"tile-takes-negative", "pixels left of the screen are in column 0"},
			{"path-depth-first", "the search finds a way, but not the shortest"},
			{"path-lacks-start", "a path leaves out its first cell"},
			{"path-avoids-house", "a ghost never enters the house"},
			{"blinky-never-retreats", "Blinky ignores the timed retreat"},
			{"pinky-stops-at-wall", "Pinky does not look through walls"},
			{"pinky-targets-house", "Pinky takes a house cell for free"},
			{"inky-floors", "Inky's quotients are rounded down"},
			{"inky-from-himself", "Inky's vector starts at Inky"},
			{"clyde-under-five", "Clyde still chases from exactly 5 cells"},
			{"clyde-manhattan", "Clyde measures Manhattan distance"},
			{"retreat-late", "the retreat begins at 69"},
			{"retreat-once", "there is no retreat after the first 80 ticks"},
			{"turn-into-wall", "the player turns even if the way is shut"},
			{"player-enters-house", "the player may enter the house"},
			{"eats-only-moving", "the player eats only after a move"},
			{"fright-adds-up", "a power dot adds 30 to fright"},
			{"fright-fades-early", "fright falls before the second look for a hit"},
			{"no-first-hit", "there is no look for a hit before the ghosts move"},
			{"no-second-hit", "there is no look for a hit after the ghosts move"},
			{"hit-keeps-heading", "the player keeps his heading after a hit"},
			{"hit-keeps-clock", "alive goes on after a hit"},
			{"win-plays-on", "the winning tick is played to its end"},
			{"lost-at-zero", "the game is lost at 0 lives"},
			{"release-late", "ghosts leave one tick late"},
			{"targets-one-by-one", "Inky's target uses Blinky's new cell"},
			{"idle-stays", "a ghost on its target stays"},
			{"idle-clockwise", "an idle ghost tries U, R, D, L"},
			{"restart-any-time", "restart acts in a running game"},
			{"restart-keeps-score", "a restart keeps the score"},
		},
		Variants: []Change{
			{"ties-reversed", "of equally short ways it prefers R, D, L, U"},
			{"ties-by-chance", "of equally short ways it takes a random one"},
		},
		New: func(name string, o engine.Options) Machine {
			m := &huntMachine{steeredMachine: newSteeredMachine("hunt", name, o)}
			m.requests = m.table()
			return m
		},
	}
}

// The fields of a configuration.
const (
	huntAlive = iota
	huntFright
	huntScore
	huntLives
	huntPlayer
	huntGhosts
)

type huntMachine struct {
	steeredMachine
	requests map[string]steeredRequest
	// These follow from the board, and are worked out when first needed.
	surveyed  *engine.Config
	start     spot
	corners   [4]spot
	reachable []int
}

func (m *huntMachine) Do(r engine.Request) (string, error) { return m.dispatch(r, m.requests) }

func (m *huntMachine) table() map[string]steeredRequest {
	requests := map[string]steeredRequest{
		"load": m.loading(func(c *engine.Config) {
			if m.bug.has("load-forgets-heading") {
				c.Values[huntPlayer].Points[0].Tag = "L"
			}
		}),
		"show": m.showing(func(c *engine.Config) {
			lives := &c.Values[huntLives].N
			*lives = m.unless("show-hides-loss", *lives, max(0, *lives))
		}),
		"pac":  {"t", false, func(fields []string, _ []int) (string, error) { return "", m.pac(fields[0]) }},
		"tile": {"p", false, func(_ []string, n []int) (string, error) { return m.tile(n[0], n[1]) }},
		"move": {"t", true, func(fields []string, _ []int) (string, error) { return "", m.move(fields[0]) }},
		"path": {"pp", true, func(_ []string, n []int) (string, error) {
			var cells []string
			for _, p := range m.path(spot{n[0], n[1]}, spot{n[2], n[3]}) {
				cells = append(cells, p.String())
			}
			return strings.Join(cells[m.unless("path-lacks-start", 0, min(1, len(cells))):], ";"), nil
		}},
	}
	for ghost, name := range []string{"blinky", "pinky", "inky", "clyde"} {
		requests[name] = steeredRequest{"", true, func([]string, []int) (string, error) { return m.target(ghost).String(), nil }}
	}
	return requests
}

func (m *huntMachine) tile(x, y int) (string, error) {
	if x < m.unless("tile-takes-negative", 0, -25) || y < 0 || max(x, y) > m.unless("tile-takes-780", 779, 780) {
		return "", errIllegalRequest
	}
	half := m.unless("tile-rounds", 0, 13)
	return spot{(x + half) / 26, (y + half) / 26}.String(), nil
}

func (m *huntMachine) pac(text string) error {
	lines := strings.Fields(text)
	digits := strings.Join(lines, "")
	if !strings.Contains(digits, "0") || !strings.Contains(digits, "2") && !m.bug.has("pac-house-optional") || strings.Trim(digits, "012") != "" ||
		slices.ContainsFunc(lines, func(line string) bool { return len(line) != len(lines[0]) }) {
		return errIllegalRequest
	}
	m.game = m.format.Blank(len(lines), len(lines[0]))
	m.game.Cells = []byte(strings.NewReplacer("0", " ", "1", "W", "2", "H").Replace(digits))
	m.newGame()
	return nil
}

func (m *huntMachine) move(input string) error {
	if !slices.Contains([]string{"U", "L", "D", "R", "-", "restart"}, input) {
		return errIllegalRequest
	}
	v := m.game.Values
	ended := m.cleared() || v[huntLives].N < m.unless("lost-at-zero", 0, 1)
	if input == "restart" && (ended || m.bug.has("restart-any-time")) {
		score := m.unless("restart-keeps-score", 0, v[huntScore].N)
		m.newGame()
		v[huntScore].N = score
		return nil
	}
	if ended {
		return nil
	}
	m.movePlayer(input)
	if m.cleared() && !m.bug.has("win-plays-on") || !m.bug.has("no-first-hit") && m.hit() {
		return nil
	}
	m.moveGhosts()
	fright := max(0, v[huntFright].N-1)
	v[huntFright].N = m.unless("fright-fades-early", v[huntFright].N, fright)
	if m.bug.has("no-second-hit") || !m.hit() {
		v[huntAlive].N++
		v[huntFright].N = fright
	}
	return nil
}

func (m *huntMachine) cleared() bool { return !strings.ContainsAny(string(m.game.Cells), "dP") }

func (m *huntMachine) movePlayer(input string) {
	v := m.game.Values
	player := &v[huntPlayer].Points[0]
	enters := func(letter string) bool {
		p := spotOf(*player).ahead(rune(letter[0]), 1)
		return m.free(p) || m.bug.has("player-enters-house") && m.at(p) == 'H'
	}
	if input != "-" && input != "restart" && (enters(input) || m.bug.has("turn-into-wall")) {
		player.Tag = input
	}
	if enters(player.Tag) {
		*player = spotOf(*player).ahead(rune(player.Tag[0]), 1).point(player.Tag)
	} else if m.bug.has("eats-only-moving") {
		return
	}
	switch m.at(spotOf(*player)) {
	case 'd':
		v[huntScore].N += 10
		m.game.Put(player.X, player.Y, ' ')
	case 'P':
		v[huntScore].N += 50
		v[huntFright].N = 30 + m.unless("fright-adds-up", 0, v[huntFright].N)
		m.game.Put(player.X, player.Y, ' ')
	}
}

func (m *huntMachine) hit() bool {
	v := m.game.Values
	player := v[huntPlayer].Points[0]
	if v[huntFright].N > 0 || !slices.Contains(v[huntGhosts].Points, spotOf(player).point("")) {
		return false
	}
	v[huntLives].N--
	v[huntAlive].N = m.unless("hit-keeps-clock", 0, v[huntAlive].N)
	m.goHome()
	if m.bug.has("hit-keeps-heading") {
		v[huntPlayer].Points[0].Tag = player.Tag
	}
	return true
}
