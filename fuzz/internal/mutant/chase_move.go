package mutant

import (
	"math/rand"
	"slices"

	"github.com/trenta/trenta/engine"
)

func (m *chaseMachine) move(button string) {
	v := m.game.Values
	playing := v[chasePhase].Word == "play"
	switch {
	case button == "START":
		if !playing || m.bug.has("start-in-play") {
			m.start()
		}
	case button == "NONE":
		if playing && m.bug.has("idle-moves-enemies") {
			m.moveEnemies()
		}
	case playing || m.bug.has("moves-after-end") && v[chasePhase].Word == "lost":
		to := spotOf(v[chasePlayer].Points[0]).ahead(rune(button[0]), 1)
		if m.game.Inside(to.x, to.y) && (!m.bug.has("edge-too-near") || button != "RIGHT" || to.x < m.game.Cols-1) {
			m.arrive(to)
		} else if m.bug.has("edge-moves-enemies") {
			m.moveEnemies()
		}
	}
}

func (m *chaseMachine) start() {
	c, r := m.game, m.rand
	if m.bug.has("start-always-same") {
		r = rand.New(rand.NewSource(1))
	}
	less, more := m.unless("start-rounds-up", 1, 0), m.unless("start-off-arena", 0, 1)
	player := spot{(c.Cols - less) / 2, (c.Rows - less) / 2}
	scatter := func(n int) (points []engine.Point) {
		for len(points) < n {
			p := spot{r.Intn(c.Cols + more), r.Intn(c.Rows + more)}
			if !m.bug.has("start-spares-player") || !m.touch(p, player) || max(c.Rows, c.Cols) < 7 {
				points = append(points, p.point(""))
			}
		}
		return points
	}
	c.Values = []engine.Value{
		chasePhase:   {Word: "play"},
		chaseScore:   {N: m.unless("start-keeps-score", 0, c.Values[chaseScore].N)},
		chasePlayer:  {Points: []engine.Point{player.point("")}},
		chaseFood:    {Points: scatter(m.unless("start-six-food", 7, 6))},
		chaseEnemies: {Points: scatter(4)},
	}
}

func (m *chaseMachine) arrive(player spot) {
	v := m.game.Values
	v[chasePlayer].Points[0] = player.point("")
	var left []engine.Point
	eaten := 0
	for _, food := range v[chaseFood].Points {
		if m.touch(spotOf(food), player) && (!m.bug.has("eats-one") || eaten == 0) {
			eaten++
		} else {
			left = append(left, food)
		}
	}
	v[chaseFood].Points = left
	v[chaseScore].N += eaten
	if len(left) == 0 && (!m.bug.has("loss-before-win") || !m.caught()) {
		v[chasePhase].Word = "won"
	} else if m.caught() {
		v[chasePhase].Word = "lost"
	}
	if v[chasePhase].Word == "play" || m.bug.has("enemies-move-at-end") {
		m.moveEnemies()
	}
	if m.bug.has("late-touch-kills") && v[chasePhase].Word == "play" && m.caught() {
		v[chasePhase].Word = "lost"
	}
}

func (m *chaseMachine) caught() bool {
	player := spotOf(m.game.Values[chasePlayer].Points[0])
	return slices.ContainsFunc(m.game.Values[chaseEnemies].Points, func(p engine.Point) bool { return m.touch(spotOf(p), player) })
}

func (m *chaseMachine) moveEnemies() {
	enemies := m.game.Values[chaseEnemies].Points
	for i := range enemies {
		next := m.climb(spotOf(enemies[i]), spotOf(m.game.Values[chasePlayer].Points[0])).point("")
		if !m.bug.has("enemies-block") || !slices.Contains(enemies, next) {
			enemies[i] = next
		}
	}
}
