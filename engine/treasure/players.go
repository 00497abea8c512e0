package treasure

import (
	"slices"

	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/engine/internal/place"
	"github.com/trenta/trenta/engine/internal/random"
)

func (game) Players() []string { return []string{"random", "right-hand", "mapper"} }

func (game) Player(name string, r engine.Rand) engine.Player {
	switch name {
	case "random":
		return player(func(string) way { return way(r.Intn(len(directions))) })
	case "right-hand":
		return rightHand()
	case "mapper":
		m := &mapper{rand: r, known: map[engine.Point]*room{{}: {}}}
		return player(m.choose)
	}
	return nil
}

// A way is an index into directions, which go clockwise.
type way int

const ways = way(len(directions))

func (w way) turned(quarters way) way { return (w + quarters) % ways }

func (w way) from(p engine.Point) engine.Point { return place.Toward(p, directions[w], 1) }

// A player chooses a way for as long as the game lasts.
type player func(seen string) way

func (choose player) Move(seen string) string {
	if seen == win || seen == gameOver {
		return ""
	}
	w := choose(seen)
	return directions[w : w+1]
}

// rightHand keeps a hand on the wall to its right, which in a maze with cycles may lead round and round.
func rightHand() player {
	var heading way
	return func(seen string) way {
		switch seen {
		case going:
			heading = heading.turned(1)
		case collision:
			heading = heading.turned(3)
		}
		return heading
	}
}

// patience is how many frames a mapper waits for a player to leave a way that it knows to be open.
const patience = 4

// A mapper goes to the nearest cell that it has not seen. It cannot tell a wall
// from a player, so when no way is left it tries the blocked ones again, those
// that it has tried least first. Its map counts cells from where it started.
type mapper struct {
	rand  engine.Rand
	known map[engine.Point]*room
	here  engine.Point
	last  way
	route []way // the rest of the way to the next try, backwards
	round int   // ways that were blocked at most this often are worth a try
	// waited counts the frames lost to a player, and jams the times that it was too many.
	waited, jams int
	dodge        int // random steps left to take
}

// A room is what a mapper knows of a cell that it has been in.
type room struct {
	open    [ways]bool
	blocked [ways]int
}

func (m *mapper) choose(seen string) way {
	switch {
	case seen == going:
		m.arrive()
	case seen == collision && m.known[m.here].open[m.last]:
		m.waited++
		if m.waited <= patience && m.dodge == 0 {
			return m.last
		}
		m.giveWay()
	case seen == collision:
		m.known[m.here].blocked[m.last]++
	}
	if m.dodge > 0 {
		m.dodge--
		m.last = m.wander(seen == collision)
		return m.last
	}
	for len(m.route) == 0 {
		m.route = m.search()
		if m.route == nil {
			m.round++
		}
	}
	m.last, m.route = m.route[len(m.route)-1], m.route[:len(m.route)-1]
	return m.last
}

func (m *mapper) arrive() {
	m.known[m.here].open[m.last] = true
	m.here, m.waited = m.last.from(m.here), 0
	if m.known[m.here] == nil {
		m.known[m.here], m.round, m.jams = &room{}, 0, 0
	}
	m.known[m.here].open[m.last.turned(2)] = true
}

// giveWay backs off, further each time, since two that meet in a corridor can pass only at a fork.
func (m *mapper) giveWay() {
	if m.dodge == 0 {
		m.jams++
		m.dodge = 1 + m.rand.Intn(3*m.jams)
	}
	m.route, m.waited = nil, 0
}

// wander picks an open way at random, but neither that by which it came nor one that was just blocked.
func (m *mapper) wander(blocked bool) way {
	avoid := m.last.turned(2)
	if blocked {
		avoid = m.last
	}
	var open []way
	for w := range ways {
		if m.known[m.here].open[w] && w != avoid {
			open = append(open, w)
		}
	}
	if open == nil {
		return way(m.rand.Intn(len(directions)))
	}
	return random.Pick(m.rand, open...)
}

// search returns, backwards, the shortest route that ends with a way worth trying, or nil.
func (m *mapper) search() []way {
	cameBy := map[engine.Point]way{m.here: 0}
	for queue := []engine.Point{m.here}; len(queue) > 0; queue = queue[1:] {
		p, r := queue[0], m.known[queue[0]]
		var worth []way
		for w := range ways {
			next := w.from(p)
			if _, queued := cameBy[next]; r.open[w] && !queued {
				cameBy[next], queue = w, append(queue, next)
			} else if m.known[next] == nil && r.blocked[w] <= m.round {
				worth = append(worth, w)
			}
		}
		if worth == nil {
			continue
		}
		route := []way{slices.MinFunc(worth, func(a, b way) int { return r.blocked[a] - r.blocked[b] })}
		for ; p != m.here; p = cameBy[p].turned(2).from(p) {
			route = append(route, cameBy[p])
		}
		return route
	}
	return nil
}
