package hunt

import (
	"strconv"
	"time"

	"github.com/trenta/trenta/engine"
)

var _ interface {
	engine.Playable
	engine.Plotter
} = game{}

func (game) Pace() time.Duration { return 160 * time.Millisecond }

func (game) Press(_ *engine.Config, b engine.Button) string {
	return [...]string{
		engine.NoButton: noInput, engine.StartButton: restart,
		engine.UpButton: "U", engine.LeftButton: "L", engine.DownButton: "D", engine.RightButton: "R",
	}[b]
}

func (game) Display(c *engine.Config) engine.Display {
	v, food := c.Values, countFood(c)
	d := engine.Display{
		Status: []engine.Label{
			{Name: "score", Value: strconv.Itoa(v[scoreField].N)},
			{Name: "lives", Value: strconv.Itoa(max(0, v[livesField].N))},
			{Name: "dots", Value: strconv.Itoa(food)},
			{Name: "fright", Value: strconv.Itoa(v[frightField].N)},
		},
		Player: v[playerField].Points[0],
	}
	if v[livesField].N < 0 {
		d.Message, d.Resting = "Game over", true
	} else if food == 0 {
		d.Message, d.Resting = "You win!", true
	}
	return d
}

// Plans gives each ghost's target as things stand. A ghost that still waits has no path.
func (g game) Plans(c *engine.Config) []engine.Plan {
	l := survey(c)
	var f finder
	plans := make([]engine.Plan, ghostCount)
	for ghost, here := range c.Values[ghostsField].Points {
		plan := &plans[ghost]
		plan.Who = g.spec.Format.Fields[ghostsField].Marks[ghost]
		plan.Target, _ = l.target(c, ghost)
		if c.Values[aliveField].N >= releaseTicks*ghost {
			plan.Path = f.path(c, here, plan.Target)
		}
	}
	return plans
}
