package mutant

import "math"

func (m *huntMachine) target(ghost int) spot {
	m.survey()
	v := m.game.Values
	player, ghosts := spotOf(v[huntPlayer].Points[0]), v[huntGhosts].Points
	timed := v[huntAlive].N%80 >= m.unless("retreat-late", 68, 69)
	if m.bug.has("retreat-once") && v[huntAlive].N >= 80 || m.bug.has("blinky-never-retreats") && ghost == 0 {
		timed = false
	}
	if timed || v[huntFright].N > 0 {
		return m.corners[ghost]
	}
	switch ghost {
	case 1:
		return m.pinky(player, rune(v[huntPlayer].Points[0].Tag[0]))
	case 2:
		return m.inky(player, spotOf(ghosts[m.unless("inky-from-himself", 0, 2)]))
	case 3:
		dx, dy := player.gaps(spotOf(ghosts[3]))
		if m.unless("clyde-manhattan", dx*dx+dy*dy, (dx+dy)*(dx+dy)) <= m.unless("clyde-under-five", 25, 24) {
			return m.corners[3]
		}
	}
	return player
}

func (m *huntMachine) pinky(player spot, heading rune) spot {
	target := player
	for n := 1; n <= 4; n++ {
		if p := player.ahead(heading, n); m.free(p) || m.bug.has("pinky-targets-house") && m.at(p) == 'H' {
			target = p
		} else if m.bug.has("pinky-stops-at-wall") {
			break
		}
	}
	return target
}

func (m *huntMachine) inky(player, from spot) spot {
	whole := math.Trunc
	if m.bug.has("inky-floors") {
		whole = math.Floor
	}
	n := 2 * max(player.gaps(from))
	for k := n; k >= 1; k-- {
		along := func(from, to int) int { return from + int(whole(float64(2*(to-from)*k)/float64(n))) }
		if p := (spot{along(from.x, player.x), along(from.y, player.y)}); m.free(p) {
			return p
		}
	}
	return player
}

func (m *huntMachine) moveGhosts() {
	ghosts := m.game.Values[huntGhosts].Points
	targets := []spot{m.target(0), m.target(1), m.target(2), m.target(3)}
	for i, target := range targets {
		if m.game.Values[huntAlive].N < 10*i+m.unless("release-late", 0, min(i, 1)) {
			continue
		}
		if m.bug.has("targets-one-by-one") {
			target = m.target(i)
		}
		if here := spotOf(ghosts[i]); here == target {
			ghosts[i] = m.idle(here).point("")
		} else if path := m.path(here, target); path != nil {
			ghosts[i] = path[1].point("")
		}
	}
}

func (m *huntMachine) idle(here spot) spot {
	order := "ULDR"
	switch {
	case m.bug.has("idle-stays"):
		order = ""
	case m.bug.has("idle-clockwise"):
		order = "URDL"
	}
	for _, letter := range order {
		if p := here.ahead(letter, 1); m.at(p) != 'W' {
			return p
		}
	}
	return here
}
