package draws

import (
	"cmp"
	"fmt"
	"slices"
)

// A Test tries some cases in order. It returns the index of the first that fails, or -1, and what any hang cost, in tries.
type Test[Case any] func(candidates []Case) (failing, cost int, err error)

// Shrink puts ever smaller cases to a test, starting from the record of one that fails. The last that fails is the
// smallest. Build makes a case of a source's choices, or returns false if they make none. Shrinking stops after a
// number of tries and not after a time, so that every machine gives the same result.
func Shrink[Case any](start Record, tries int, build func(*Source) (Case, bool), test Test[Case]) error {
	s := &shrinker[Case]{best: start, tries: tries, build: build, test: test, seen: map[string]bool{}}
	for shrunk := true; shrunk; {
		shrunk = false
		for _, cut := range []cut{withoutItems, withSimplerDraw, withSimplerTwins, withSwappedItems, withoutItemAndLower} {
			for at := 0; at < len(s.best.draws) && s.tries > 0; {
				smaller, err := s.try(cut(s.best, at))
				if err != nil {
					return err
				}
				if shrunk = shrunk || smaller; !smaller {
					at++
				}
			}
		}
	}
	return nil
}

type shrinker[Case any] struct {
	best  Record
	tries int
	build func(*Source) (Case, bool)
	test  Test[Case]
	seen  map[string]bool
}

// try tests the candidates that are new and smaller, and keeps the first that fails.
func (s *shrinker[Case]) try(candidates [][]draw) (smaller bool, err error) {
	var cases []Case
	var records []Record
	for _, draws := range candidates {
		source := Replay(Record{draws: draws})
		c, ok := s.build(source)
		key := fmt.Sprint(source.made.draws)
		if ok && !s.seen[key] && compare(source.made, s.best) < 0 {
			cases, records = append(cases, c), append(records, source.made)
		}
		s.seen[key] = true
	}
	if len(cases) == 0 {
		return false, nil
	}
	failing, cost, err := s.test(cases)
	s.tries -= len(cases) + cost
	if err != nil || failing < 0 {
		return false, err
	}
	s.best = records[failing]
	for _, untried := range records[failing+1:] {
		delete(s.seen, fmt.Sprint(untried.draws))
	}
	return true, nil
}

// compare orders records: the shorter first, and then by their first draws that differ.
func compare(a, b Record) int {
	return cmp.Or(cmp.Compare(len(a.draws), len(b.draws)), slices.CompareFunc(a.draws, b.draws, compareDraws))
}

func compareDraws(a, b draw) int {
	return cmp.Or(cmp.Compare(a.distance(), b.distance()), cmp.Compare(b.value, a.value))
}

func (d draw) distance() uint64 { return uint64(max(d.value, d.simplest) - min(d.value, d.simplest)) }

// simpler lists values nearer the simplest, the nearest first. Some have the value's parity, and some do not.
func (d draw) simpler() []int {
	step := cmp.Compare(d.value, d.simplest)
	values := []int{d.simplest + step, d.simplest + 2*step, d.value - 2*step, -d.value}
	for gap := d.value - d.simplest; gap != 0; gap /= 2 {
		values = append(values, d.value-gap)
	}
	order := func(a, b int) int { return compareDraws(draw{a, d.simplest}, draw{b, d.simplest}) }
	values = slices.DeleteFunc(values, func(value int) bool { return order(value, d.value) >= 0 })
	slices.SortFunc(values, order)
	return slices.Compact(values)
}

// A cut lists the changes of a record at one draw, the biggest first.
type cut func(r Record, at int) [][]draw

// ends returns where the item that starts at a draw ends, and then each item that follows it in its list.
func (r Record) ends(at int) (ends []int) {
	for _, it := range r.items {
		if it.start == at {
			ends, at = append(ends, it.end), it.end
		}
	}
	return ends
}

func withoutItems(r Record, at int) (candidates [][]draw) {
	ends := r.ends(at)
	// Two items at once, as a push and its pop, often go where one alone does not.
	for _, n := range []int{len(ends), len(ends) / 2, len(ends) / 4, 2, 1} {
		if n > 0 && n <= len(ends) {
			candidates = append(candidates, slices.Concat(r.draws[:at], r.draws[ends[n-1]:]))
		}
	}
	return candidates
}

// withoutItemAndLower also lowers one number by one, as an index after the item or a length must be.
func withoutItemAndLower(r Record, at int) (candidates [][]draw) {
	ends := r.ends(at)
	if len(ends) == 0 {
		return nil
	}
	for i, d := range r.draws {
		if !r.inList(i) && d.value > d.simplest {
			lowered := changed(r.draws, func(j int) bool { return j == i }, d.value-1)
			candidates = append(candidates, slices.Delete(lowered, at, ends[0]))
		}
	}
	return candidates
}

// inList reports whether a draw belongs to an item.
func (r Record) inList(i int) bool {
	return slices.ContainsFunc(r.items, func(it item) bool { return it.start <= i && i < it.end })
}

func withSimplerDraw(r Record, at int) (candidates [][]draw) {
	for _, value := range r.draws[at].simpler() {
		candidates = append(candidates, changed(r.draws, func(i int) bool { return i == at }, value))
	}
	return candidates
}

// withSimplerTwins changes equal draws together, for a failure that needs them equal.
func withSimplerTwins(r Record, at int) (candidates [][]draw) {
	twin := func(i int) bool { return r.draws[i] == r.draws[at] && len(r.ends(i)) == 0 }
	if !twin(at) {
		return nil
	}
	// A length or an index may equal the elements by chance.
	sibling := func(i int) bool { return twin(i) && r.inList(i) == r.inList(at) }
	for _, value := range r.draws[at].simpler() {
		candidates = append(candidates, changed(r.draws, twin, value), changed(r.draws, sibling, value))
	}
	return candidates
}

func withSwappedItems(r Record, at int) [][]draw {
	ends := r.ends(at)
	if len(ends) < 2 {
		return nil
	}
	return [][]draw{slices.Concat(r.draws[:at], r.draws[ends[0]:ends[1]], r.draws[at:ends[0]], r.draws[ends[1]:])}
}

func changed(draws []draw, at func(i int) bool, value int) []draw {
	draws = slices.Clone(draws)
	for i := range draws {
		if at(i) {
			draws[i].value = value
		}
	}
	return draws
}
