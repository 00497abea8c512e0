// Package draws records the random choices that make a case, and shrinks the record. A smaller record is replayed
// through the code that made the case, so the result meets the same conditions, whatever its types.
package draws

import (
	"math/rand/v2"
	"slices"
)

// A Record is the choices that made one case.
type Record struct {
	draws []draw
	// items are the repeated parts, in the order in which they end.
	items []item
}

// A draw is one whole number, and the simplest that it could have been.
type draw struct{ value, simplest int }

// An item is the draws from start up to end. The first of them says that it is there.
type item struct{ start, end int }

// A Source makes choices, at random or from a record.
type Source struct {
	rng    *rand.Rand // nil for a replay
	even   bool
	replay []draw
	made   Record
}

// New returns a source that favours the ends of a range, small numbers and repeats, since bugs gather there.
func New(rng *rand.Rand) *Source { return &Source{rng: rng} }

// NewEven returns a source that favours no number in a range.
func NewEven(rng *rand.Rand) *Source { return &Source{rng: rng, even: true} }

// Replay returns a source that makes a record's choices as nearly as their ranges allow, and then the simplest ones.
func Replay(r Record) *Source { return &Source{replay: r.draws} }

// Replays reports whether the source follows a record.
func (s *Source) Replays() bool { return s.rng == nil }

// Record returns the choices so far.
func (s *Source) Record() Record { return s.made }

// choose records a number in a range. It calls random unless the number is replayed.
func (s *Source) choose(low, high int, random func() int) int {
	d := draw{simplest: min(max(0, low), high)}
	switch at := len(s.made.draws); {
	case s.rng != nil:
		d.value = random()
	case at < len(s.replay):
		d.value = s.replay[at].value
	}
	d.value = min(max(d.value, low), high)
	s.made.draws = append(s.made.draws, d)
	return d.value
}

// between picks evenly, also from a range with more numbers than an int can count.
func (s *Source) between(low, high int) int {
	if count := uint64(high-low) + 1; count > 0 {
		return low + int(s.rng.Uint64N(count))
	}
	return int(s.rng.Uint64())
}

// Int draws a number from low to high, which shrinks towards 0. Favourites in that range come more often.
func (s *Source) Int(low, high int, favourites ...int) int {
	return s.choose(low, high, func() int {
		const few, small = 4, 10
		if s.even || uint64(high-low) < few {
			return s.between(low, high)
		}
		n, simplest := s.between(low, high), min(max(0, low), high)
		switch s.rng.IntN(10) {
		case 0:
			n = []int{low, high, simplest}[s.rng.IntN(3)]
		case 1:
			n = simplest + s.between(-small, small)
		case 2:
			n = s.earlier(simplest, n)
		case 3, 4:
			if len(favourites) > 0 {
				n = favourites[s.rng.IntN(len(favourites))] + []int{0, 0, -1, 1}[s.rng.IntN(4)]
			}
		}
		if n < low || n > high {
			return s.between(low, high)
		}
		return n
	})
}

// earlier returns one of the numbers that were drawn before and are not the simplest, or else another.
func (s *Source) earlier(simplest, otherwise int) int {
	const tries = 4
	for i := 0; i < tries && len(s.made.draws) > 0; i++ {
		// Most ones only say that a list goes on.
		if n := s.made.draws[s.rng.IntN(len(s.made.draws))].value; n != simplest && n != 1 {
			return n
		}
	}
	return otherwise
}

// Index draws evenly one of n alternatives, of which the first is the simplest.
func (s *Source) Index(n int) int { return s.choose(0, n-1, func() int { return s.rng.IntN(n) }) }

// Repeat calls a function from low to high times. Shrinking may leave out any of those calls.
func (s *Source) Repeat(low, high int, each func()) {
	planned := 0
	if s.rng != nil {
		planned = s.between(low, high)
	}
	for n := 0; ; n++ {
		start := len(s.made.draws)
		if s.choose(oneIf(n < low), oneIf(n < high), func() int { return oneIf(n < planned) }) == 0 {
			return
		}
		each()
		s.made.items = append(s.made.items, item{start, len(s.made.draws)})
	}
}

// Steps calls a function up to most times, each with one of some kinds of step. The kinds are weighted anew
// for each sequence, since with even odds a stack, say, would never fill up.
func (s *Source) Steps(most, kinds int, step func(kind int)) {
	var pool []int
	for kind := 0; kind < kinds && s.rng != nil; kind++ {
		pool = append(pool, slices.Repeat([]int{kind}, []int{1, 1, 2, 6}[s.rng.IntN(4)])...)
	}
	s.Repeat(1, most, func() { step(s.choose(0, kinds-1, func() int { return pool[s.rng.IntN(len(pool))] })) })
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
