package fuzz

import "github.com/trenta/trenta/engine"

// A history is a short sequence of rules in one game. Many bugs need one: a fifth ghost, or a pill after a death.
type history struct {
	// id numbers it among the histories of its game.
	id int
	// frame is the one that completes it.
	frame int
}

// How the two rules of a history follow each other.
const (
	sameStep = iota
	nextStep
	laterStep
	orders
)

// maxRepeats is the last occurrence of a rule that is a history of its own: the tenth time.
const maxRepeats = 10

// historyCount returns the number of histories of a game with so many rules. The last is that of a long game.
func historyCount(rules int) int { return rules*(orders*rules+maxRepeats) + 1 }

// histories appends those that a trial checks, each once, in the order in which they are completed.
func (t *Trial) histories(found []history, rules int) []history {
	var last, earlier engine.Set
	var seen [64][orders]engine.Set
	var repeats [64]int
	for i := range t.Frames {
		if i >= t.Scored && t.watch == nil {
			break
		}
		now := t.Frames[i].Outcome.Rules
		for rule := range now.All() {
			base := rule * (orders*rules + maxRepeats)
			for order, firsts := range [orders]engine.Set{sameStep: now & (1<<rule - 1), nextStep: last, laterStep: earlier} {
				for first := range (firsts &^ seen[rule][order]).All() {
					found = append(found, history{base + order*rules + first, i})
				}
				seen[rule][order] |= firsts
			}
			if repeats[rule] < maxRepeats {
				found = append(found, history{base + orders*rules + repeats[rule], i})
				repeats[rule]++
			}
		}
		if i == longGame && i < t.Scored {
			found = append(found, history{historyCount(rules) - 1, i})
		}
		last, earlier = now, earlier|last
	}
	return found
}
