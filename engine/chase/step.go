package chase

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
	"github.com/trenta/trenta/engine/internal/ruling"
)

type state struct {
	config *engine.Config
	order  string
	rand   engine.Rand
	rules  engine.Set // those that the current step has touched
}

func (game) Start(c *engine.Config, o engine.Options) (engine.State, engine.Outcome) {
	return &state{config: c.Clone(), order: order(o.Reading), rand: o.Rand}, engine.Outcome{}
}

func (s *state) Config() *engine.Config { return s.config }

func (s *state) Step(input string) (engine.Outcome, error) {
	reading, err := place.Number("a reading", input)
	if err != nil {
		return engine.Outcome{}, err
	}
	s.rules = 0
	playing := s.config.Values[phaseField].Word == play
	switch name := pressed(reading).name; {
	case name == none:
		s.rules.Add(noButton)
	case name == start && playing:
		s.rules.Add(startIgnored)
	case name == start && s.rand == nil:
		return engine.Outcome{}, random.ErrNoChance
	case name == start:
		s.begin()
	case playing:
		s.move(name[0])
	default:
		s.rules.Add(waitsForStart)
	}
	return engine.Outcome{Rules: s.rules}, nil
}

func (s *state) begin() {
	c := s.config
	s.rules.Add(startResets)
	s.rules.Add(startScatters)
	reset(c)
	c.Values[foodField].Points = scatter(c, s.rand, newFood)
	c.Values[enemiesField].Points = scatter(c, s.rand, newEnemies)
}

// reset sets the parts of a new game that are not left to chance.
func reset(c *engine.Config) {
	c.Values[phaseField].Word = play
	c.Values[scoreField].N = 0
	c.Values[playerField].Points = []engine.Point{{X: (c.Cols - 1) / 2, Y: (c.Rows - 1) / 2}}
}

func scatter(c *engine.Config, r engine.Rand, n int) []engine.Point {
	points := make([]engine.Point, n)
	for i := range points {
		points[i] = engine.Point{X: r.Intn(c.Cols), Y: r.Intn(c.Rows)}
	}
	return points
}

func (s *state) move(direction byte) {
	v := s.config.Values
	player := place.Toward(v[playerField].Points[0], direction, 1)
	if !s.config.Inside(player.X, player.Y) {
		s.rules.Add(edgeBlocks)
		return
	}
	s.rules.Add(playerMoves)
	v[playerField].Points[0] = player
	s.eat(player)
	caught := slices.ContainsFunc(v[enemiesField].Points, func(p engine.Point) bool { return touch(p, player) })
	switch {
	case len(v[foodField].Points) == 0:
		v[phaseField].Word = won
		s.rules.Add(gameWon)
		if caught {
			s.rules.Add(winComesFirst)
		}
	case caught:
		v[phaseField].Word = lost
		s.rules.Add(gameLost)
	default:
		s.pursue(player)
	}
}

func (s *state) eat(player engine.Point) {
	food := &s.config.Values[foodField]
	before := len(food.Points)
	food.Points = slices.DeleteFunc(food.Points, func(p engine.Point) bool { return touch(p, player) })
	eaten := before - len(food.Points)
	s.config.Values[scoreField].N += eaten
	if eaten > 0 {
		s.rules.Add(foodEaten)
	}
	if eaten > 1 {
		s.rules.Add(severalEaten)
	}
}

func (s *state) pursue(player engine.Point) {
	enemies := s.config.Values[enemiesField].Points
	for i, enemy := range enemies {
		next, rule := climb(enemy, player, s.order)
		s.rules.Add(enemyClimbs)
		s.rules.Add(rule)
		if !s.rules.Has(enemiesShare) && slices.Contains(enemies, next) {
			s.rules.Add(enemiesShare)
		}
		if touch(next, player) {
			s.rules.Add(lateTouch)
		}
		enemies[i] = next
	}
}

// climb returns an enemy's next point, and the rule that sends it there.
func climb(enemy, player engine.Point, order string) (engine.Point, int) {
	rule := enemyClimbs
	if enemy.X != player.X && enemy.Y != player.Y {
		rule = enemyOrder
	}
	for i := range len(order) {
		if next := place.Toward(enemy, order[i], 1); distance(next, player) < distance(enemy, player) {
			return next, rule
		}
	}
	return enemy, enemyStays
}

func touch(a, b engine.Point) bool { return max(place.Apart(a, b)) <= reach }

func distance(a, b engine.Point) int {
	dx, dy := place.Apart(a, b)
	return dx + dy
}

// Judge accepts any legal new game after START, and one result of any other step.
func (g game) Judge(before *engine.Config, input string, after *engine.Config, o engine.Options) *engine.Breach {
	if reading, err := place.Number("a reading", input); err == nil &&
		pressed(reading).name == start && before.Values[phaseField].Word != play {
		return g.judgeStart(before, after)
	}
	s, _ := g.Start(before, o)
	outcome, _ := s.Step(input) // an illegal input must change nothing
	return ruling.Same(g.spec.Format, s.Config(), after, ruling.Last(outcome.Rules))
}

func (g game) judgeStart(before, after *engine.Config) *engine.Breach {
	f := g.spec.Format
	if b := ruling.Shaped(f, after, startResets); b != nil {
		return b
	}
	want := before.Clone()
	reset(want)
	want.Values[foodField], want.Values[enemiesField] = after.Values[foodField], after.Values[enemiesField]
	if b := ruling.Same(f, want, after, startResets); b != nil {
		return b
	}
	if n := len(after.Values[foodField].Points); n != newFood {
		return ruling.Breach(startScatters, "a new game has %d pieces of food, and this has %d", newFood, n)
	}
	if n := len(after.Values[enemiesField].Points); n != newEnemies {
		return ruling.Breach(startScatters, "a new game has %d enemies, and this has %d", newEnemies, n)
	}
	if err := f.Legal(after); err != nil {
		return ruling.Breach(startScatters, "%v", err)
	}
	return nil
}
