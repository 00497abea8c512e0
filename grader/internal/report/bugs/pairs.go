package bugs

import (
	"cmp"
	"slices"
)

const (
	// An answer is rare if two submissions give it, or three in a class of largeClass or more.
	largeClass = 150
	// minShared is the number of rare answers from which a pair is worth a look.
	minShared = 3
)

// A Pair is two submissions that give some of the same rare wrong answers.
type Pair struct {
	First, Second int
	// Answers counts those answers, and Methods the methods that give them.
	Answers, Methods int

	methods []int32
}

// Pairs returns the pairs worth a look. Those that agree in most methods come first, since one bug may be chance.
func (c *Class) Pairs() []*Pair {
	rare := 2
	if c.size >= largeClass {
		rare = 3
	}
	slices.SortFunc(c.given, func(a, b answer) int {
		return cmp.Or(cmp.Compare(a.hash, b.hash), cmp.Compare(a.submission, b.submission))
	})
	found := map[[2]int32]*Pair{}
	for rest := c.given; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].hash == rest[0].hash {
			n++
		}
		if n <= rare {
			share(found, rest[:n])
		}
		rest = rest[n:]
	}
	var pairs []*Pair
	for _, p := range found {
		if p.Answers >= minShared {
			pairs = append(pairs, p)
		}
	}
	slices.SortFunc(pairs, func(a, b *Pair) int {
		return cmp.Or(b.Methods-a.Methods, b.Answers-a.Answers, a.First-b.First, a.Second-b.Second)
	})
	return pairs
}

// share counts one answer for each pair of the submissions that gave it.
func share(pairs map[[2]int32]*Pair, givers []answer) {
	for i, a := range givers {
		for _, b := range givers[i+1:] {
			key := [2]int32{a.submission, b.submission}
			if pairs[key] == nil {
				pairs[key] = &Pair{First: int(a.submission), Second: int(b.submission)}
			}
			p := pairs[key]
			if !slices.Contains(p.methods, a.method) {
				p.methods = append(p.methods, a.method)
			}
			p.Answers, p.Methods = p.Answers+1, len(p.methods)
		}
	}
}
