package script

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
)

// These bound the forms that a library keeps, and the bytes of each one's key. Longer statements seldom come twice.
const maxForms, maxFormKey = 1 << 13, 256

// A Form is what statements with equal subjects share, such as the thousands of show() in a plan.
// It is safe for concurrent use.
type Form struct {
	// Families lists those that the subject calls. The caller must not change it.
	Families []string
	requests atomic.Pointer[request]
}

// A request is one of a list of a form's requests, each by other ways.
type request struct {
	engine.Request
	// ways has the selected way of each of the form's families.
	ways []int
	next *request
}

type forms struct {
	mu    sync.Mutex
	byKey map[string]*Form
}

// FormOf returns the form of a statement's subject.
func (l *Library) FormOf(subject *expr.Node) *Form {
	key, short := appendKey(make([]byte, 0, maxFormKey), subject)
	if !short {
		return &Form{Families: l.FamiliesOf(subject, nil)}
	}
	l.forms.mu.Lock()
	defer l.forms.mu.Unlock()
	f := l.forms.byKey[string(key)]
	if f == nil {
		if l.forms.byKey == nil || len(l.forms.byKey) == maxForms {
			l.forms.byKey = map[string]*Form{}
		}
		f = &Form{Families: l.FamiliesOf(subject, nil)}
		l.forms.byKey[string(key)] = f
	}
	return f
}

// appendKey adds bytes that no other node has, unless they would pass maxFormKey.
func appendKey(key []byte, n *expr.Node) (_ []byte, short bool) {
	if len(key)+len(n.Op)+len(n.Name)+len(n.Args)+3 > maxFormKey {
		return key, false
	}
	key = append(append(append(key, byte(len(n.Op)), byte(len(n.Name)), byte(len(n.Args))), n.Op...), n.Name...)
	short = true
	for i := 0; i < len(n.Args) && short; i++ {
		key, short = appendKey(key, n.Args[i])
	}
	return key, short
}

// Request returns the request that has been kept for some ways, if there is one.
func (f *Form) Request(ways Selection) (engine.Request, bool) {
	for r := f.requests.Load(); r != nil; r = r.next {
		if slices.EqualFunc(f.Families, r.ways, func(family string, way int) bool { return ways[family] == way }) {
			return r.Request, true
		}
	}
	return engine.Request{}, false
}

// Keep keeps the request for some ways. One that is lost to a race is only made again.
func (f *Form) Keep(ways Selection, r engine.Request) {
	kept := &request{Request: r, next: f.requests.Load()}
	for _, family := range f.Families {
		kept.ways = append(kept.ways, ways[family])
	}
	f.requests.Store(kept)
}
