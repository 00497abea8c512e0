package program

import (
	"sync"
	"time"

	"github.com/trenta/trenta/conformance/internal/target"
)

// maxKnown bounds the results that are kept, and maxKept the bytes of each.
const maxKnown, maxKept = 4096, 8 << 10

// A history is what a plain program's runs have shown so far. Its workers share it.
type history struct {
	lock sync.Mutex
	// known has the results of earlier runs, which generated games and shrinking often repeat.
	known         map[string]result
	spent, budget time.Duration
}

// lookup returns the result of an earlier run, or an error if there is none and no time for another.
func (h *history) lookup(key string) (r result, ok bool, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	r, ok = h.known[key]
	if !ok && h.budget > 0 && h.spent > h.budget {
		return r, false, target.ErrOutOfTime
	}
	return r, ok, nil
}

func (h *history) keep(key string, r result) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if len(h.known) == maxKnown {
		clear(h.known)
	}
	if r.fault == nil && len(r.text)+len(key) <= maxKept {
		h.known[key] = r
	}
}

// charge notes the time that a run has taken.
func (h *history) charge(spent time.Duration) {
	h.lock.Lock()
	defer h.lock.Unlock()
	h.spent += spent
}
