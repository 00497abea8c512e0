// Package random provides the small random draws that the games share.
package random

import (
	"errors"

	"github.com/trenta/trenta/engine"
)

// ErrNoChance is the answer to a request that needs chance in a game started without any.
var ErrNoChance = errors.New("this request needs a source of chance; set Options.Rand")

// Between returns a number from low to high, both included.
func Between(r engine.Rand, low, high int) int { return low + r.Intn(high-low+1) }

// OneIn is true once in n times.
func OneIn(r engine.Rand, n int) bool { return r.Intn(n) == 0 }

// Pick returns one of the items, of which there must be some.
func Pick[T any](r engine.Rand, items ...T) T { return items[r.Intn(len(items))] }

// Limit returns a count just short of one at which a program may have run out of digits or bits, up to a million.
func Limit(r engine.Rand) int {
	return Pick(r, 100, 128, 256, 1000, 10000, 1<<15, 1<<16, 100000, 1000000) - Between(r, 1, 3)
}

// Sample moves n random items to the front, and returns them.
func Sample[T any](r engine.Rand, items []T, n int) []T {
	for i := range n {
		j := Between(r, i, len(items)-1)
		items[i], items[j] = items[j], items[i]
	}
	return items[:n]
}
