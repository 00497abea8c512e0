package mutant

// arrive lets a mover do what it does to the floor of a cell.
func (g *pacmanGame) arrive(m *pacmanMover, x, y int) {
	cell := &g.floor[y][x]
	switch {
	case m.isPacMan() && g.bug.has("returned-loser-skips-food") && stepsSince(m.backAt, g.steps) <= 1:
	case m.isPacMan():
		if g.past.deaths == 0 || !g.bug.has("no-points-after-death") {
			g.eat(*cell)
		}
		if !g.bug.has("dots-stay") || *cell != 'd' {
			*cell = ' '
		}
	case g.bug.has("ghost-loses-dot") && *cell == 'd', g.bug.has("ghost-loses-pill") && *cell == 'P':
		*cell = ' '
	case g.bug.has("pill-becomes-dot") && *cell == 'P':
		*cell = 'd'
	case g.bug.has("ghost-scores"):
		g.score += g.value(*cell)
	}
}

func (g *pacmanGame) value(food byte) int {
	switch {
	case food == 'd' && g.bug.has("dot-worth-one"):
		return 1
	case food == 'd', food == 'P' && g.bug.has("pill-worth-ten"):
		return 10
	case food == 'P':
		return 50
	}
	return 0
}

func (g *pacmanGame) eat(food byte) {
	if g.bug.has("extra-life") && g.score < 10000 && g.score+g.value(food) >= 10000 {
		g.lives++
	}
	g.score += g.value(food)
	if food == ' ' || food == 'P' && g.bug.has("pill-does-not-renew") && g.power > 0 {
		return
	}
	if food == 'P' {
		g.past.pills++
		if g.bug.has("third-pill-is-a-dot") && g.past.pills == 3 || g.bug.has("no-power-after-death") && g.past.deaths > 0 {
			return
		}
	}
	if g.ate != 'P' {
		g.ate = food
	}
	if food == 'P' {
		if g.power == 0 || !g.bug.has("second-pill-keeps-chain") {
			g.endChain()
		}
		g.power = 5
		if g.bug.has("pill-lasts-three") {
			g.power = 3
		}
	}
}

func (g *pacmanGame) fadePower() {
	showsFive := g.reading["pill"] != "4" && !g.bug.has("pill-lasts-four")
	if g.bug.has("meeting-changes-pill") && g.met() {
		showsFive = !showsFive
	}
	switch {
	case g.ate == 'P' && showsFive,
		g.bug.has("power-never-falls"),
		g.bug.has("dot-keeps-power") && g.ate == 'd',
		g.bug.has("power-sticks-at-one") && g.power == 1:
	case g.power > 0, g.bug.has("power-goes-negative"):
		g.power--
		if g.power == 0 {
			g.endChain()
		}
	}
}
