package mutant

import (
	"bytes"
	"slices"
)

// land clears the board and puts the elements where their trips end.
func (g *invadersGame) land(trips []invadersTrip) {
	ends := map[[2]int][2]int{}
	for _, t := range trips {
		ends[t.from] = t.to
	}
	crosses := func(t invadersTrip) bool {
		back, taken := ends[t.to]
		return taken && back == t.from && t.from != t.to
	}
	arrivals := map[[2]int][]byte{}
	for _, t := range trips {
		switch {
		case g.bug.has("crossing-stops-spacecraft") && t.symbol == 'R' && slices.ContainsFunc(trips, crosses):
			t.to = t.from
		case !crosses(t):
		case g.bug.has("crossing-destroys"):
			continue
		case g.bug.has("crossing-blocks"):
			t.to = t.from
		case g.bug.has("crossing-turns-shot") && t.symbol == 's':
			t.symbol = 'S'
		}
		arrivals[t.to] = append(arrivals[t.to], t.symbol)
	}
	for y, row := range g.grid {
		g.grid[y] = bytes.Repeat([]byte{' '}, len(row))
	}
	for to, symbols := range arrivals {
		g.grid[to[1]][to[0]] = g.survivor(symbols)
	}
	for to, symbols := range arrivals {
		if g.bug.has("pile-up-clears-row") && len(symbols) > 2 {
			g.grid[to[1]] = bytes.Repeat([]byte{' '}, len(g.grid[0]))
		}
	}
}

func (g *invadersGame) survivor(symbols []byte) byte {
	switch {
	case len(symbols) == 1, g.bug.has("first-arrival-survives"), g.bug.has("pile-up-keeps-first") && len(symbols) > 2:
		return symbols[0]
	case g.bug.has("last-arrival-survives"),
		g.bug.has("pile-up-in-pairs") && len(symbols)%2 == 1,
		g.bug.has("only-shots-destroy") && !bytes.ContainsAny(symbols, "sS"):
		return symbols[len(symbols)-1]
	case g.bug.has("casemate-survives") && slices.Contains(symbols, 'C'):
		return 'C'
	case g.bug.has("gun-survives") && slices.Contains(symbols, 'G'):
		return 'G'
	}
	return ' '
}
