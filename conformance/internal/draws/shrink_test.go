package draws

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func list(s *Source) (xs []int) {
	s.Repeat(0, 12, func() { xs = append(xs, s.Int(-50, 50)) })
	return xs
}

func TestShrinkingReachesTheSmallestCase(t *testing.T) {
	for _, test := range []struct {
		name  string
		build func(*Source) []int
		fails func([]int) bool
		want  string
	}{
		{"a large element", list, func(xs []int) bool { return len(xs) > 0 && slices.Max(xs) >= 17 }, "[17]"},
		{"a negative element", list, func(xs []int) bool { return len(xs) > 0 && slices.Min(xs) < -3 }, "[-4]"},
		{"a repeat", list, func(xs []int) bool {
			return len(slices.Compact(slices.Sorted(slices.Values(xs)))) < len(xs)
		}, "[0 0]"},
		{"an index that depends on the list", func(s *Source) []int {
			xs := list(s)
			return append(xs, s.Int(0, len(xs)))
		}, func(xs []int) bool {
			i := xs[len(xs)-1]
			return i < len(xs)-1 && xs[i] > 20
		}, "[21 0]"},
		{"the widest range", func(s *Source) []int { return []int{s.Int(math.MinInt, math.MaxInt)} },
			func(xs []int) bool { return xs[0] > 1000 }, "[1001]"},
		{"steps", func(s *Source) (kinds []int) {
			s.Steps(30, 3, func(kind int) { kinds = append(kinds, kind) })
			return kinds
		}, func(kinds []int) bool {
			i := slices.Index(kinds, 2)
			return i >= 0 && slices.Contains(kinds[i:], 1)
		}, "[2 1]"},
	} {
		for seed := range uint64(20) {
			rng := rand.New(rand.NewPCG(seed, 0))
			source := New(rng)
			smallest := test.build(source)
			for !test.fails(smallest) {
				source = New(rng)
				smallest = test.build(source)
			}
			build := func(s *Source) ([]int, bool) { return test.build(s), true }
			err := Shrink(source.Record(), 3000, build, func(candidates [][]int) (int, int, error) {
				i := slices.IndexFunc(candidates, test.fails)
				if i >= 0 {
					smallest = candidates[i]
				}
				return i, 0, nil
			})
			if got := fmt.Sprint(smallest); err != nil || got != test.want {
				t.Errorf("%s, seed %d: shrunk to %s, %v; want %s", test.name, seed, got, err, test.want)
			}
		}
	}
}

func TestAHangUsesUpTheTries(t *testing.T) {
	source, calls := New(rand.New(rand.NewPCG(1, 0))), 0
	build := func(s *Source) ([]int, bool) { return append(list(s), s.Int(100, 1000)), true }
	build(source)
	err := Shrink(source.Record(), 100, build, func([][]int) (int, int, error) { calls++; return -1, 100, nil })
	if err != nil || calls != 1 {
		t.Errorf("the test was called %d times, with the error %v; want once", calls, err)
	}
}
