package chase

import (
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/random"
)

// A button is one of the five that share the analogue pin.
type button struct {
	name     string
	readings engine.Range
}

const (
	start = "START"
	none  = "NONE"
)

func buttons() [5]button {
	return [...]button{
		{"UP", engine.Range{Min: 120, Max: 170}},
		{"LEFT", engine.Range{Min: 190, Max: 230}},
		{start, engine.Range{Min: 260, Max: 330}},
		{"RIGHT", engine.Range{Min: 420, Max: 500}},
		{"DOWN", engine.Range{Min: 900, Max: 1024}},
	}
}

func pressed(reading int) button {
	for _, b := range buttons() {
		if b.readings.Has(reading) {
			return b
		}
	}
	return button{name: none}
}

// plain is the reading in the middle of the button's range, and 0 for no button.
func (b button) plain() string { return strconv.Itoa((b.readings.Min + b.readings.Max) / 2) }

// press returns a reading of the button, as often as not at an end of its range.
func (b button) press(r engine.Rand) string {
	inside := random.Between(r, b.readings.Min, b.readings.Max)
	return strconv.Itoa(random.Pick(r, b.readings.Min, b.readings.Max, inside, inside))
}

// anyReading favours the readings just outside a range, and those that a lost sign, digit or bit would bring into one.
func anyReading(r engine.Rand) string {
	all := buttons()
	b := random.Pick(r, all[:]...)
	inside := random.Between(r, b.readings.Min, b.readings.Max)
	far := random.Pick(r, -inside, 10*inside, inside+random.Pick(r, -1<<16, -1024, 1000, 1024, 1<<16))
	return strconv.Itoa(random.Pick(r, b.readings.Min-1, b.readings.Max+1, r.Intn(1025), far))
}

func startButton() button { return buttons()[2] }

func (game) Spell(word string) string {
	if strings.EqualFold(word, none) {
		return button{}.plain()
	}
	for _, b := range buttons() {
		if strings.EqualFold(word, b.name) {
			return b.plain()
		}
	}
	return word
}

func (game) Simpler(input string) []string {
	reading, err := strconv.Atoi(input)
	if err != nil || input == "0" {
		return nil
	}
	if b := pressed(reading); b.name != none && input != b.plain() {
		return []string{"0", b.plain()}
	}
	return []string{"0"}
}
