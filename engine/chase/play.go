package chase

import (
	"strconv"
	"strings"
	"time"

	"github.com/trenta/trenta/engine"
)

var _ engine.Playable = game{}

func (game) Pace() time.Duration { return 70 * time.Millisecond }

func (g game) Press(_ *engine.Config, b engine.Button) string {
	return g.Spell([...]string{
		engine.NoButton: none, engine.StartButton: start,
		engine.UpButton: "UP", engine.LeftButton: "LEFT", engine.DownButton: "DOWN", engine.RightButton: "RIGHT",
	}[b])
}

func (game) Display(c *engine.Config) engine.Display {
	answer, _ := screen(c, nil, engine.Options{}) // it has no way to fail
	parts := strings.Split(answer.Text, "\t")
	d := engine.Display{
		Status: []engine.Label{
			{Name: "score", Value: strconv.Itoa(c.Values[scoreField].N)},
			{Name: "food", Value: strconv.Itoa(len(c.Values[foodField].Points))},
		},
		Lamp:    parts[0],
		Message: parts[1],
		Player:  c.Values[playerField].Points[0],
		Resting: c.Values[phaseField].Word != play,
	}
	if tune := parts[2]; tune != "" {
		d.Status = append(d.Status, engine.Label{Name: "tune", Value: tune})
	}
	return d
}
