package plan

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/reference"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/fuzz"
)

// helpers implements [script.Helpers]. It is safe for concurrent use.
type helpers struct {
	ctx        context.Context
	assignment *assignment.Assignment
	settings   reference.Settings
	reference  *reference.Reference // or nil

	lock sync.Mutex
	// support is the support folder alone, which is started if there is no reference to hold it.
	support *reference.Reference
	// known has the values so far, since most of a class give the same results to check.
	known map[[sha256.Size]byte]script.Value
}

// Typed implements [script.Helpers].
func (h *helpers) Typed() bool { return h.reference != nil && h.reference.IsLibrary() }

// Call implements [script.Helpers].
func (h *helpers) Call(s *script.Script, statements []*expr.Node) (v script.Value, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	key := sha256.Sum256(fmt.Append(nil, statements))
	if v, ok := h.known[key]; ok {
		return v, nil
	}
	program, err := h.program()
	if err != nil {
		return v, err
	}
	run := fuzz.Run{Limit: s.Source.Limit}
	for _, statement := range statements {
		request, err := program.Dialect().Request(statement, nil)
		if err != nil {
			return v, err
		}
		run.Requests = append(run.Requests, request)
	}
	transcripts, err := program.Run(h.ctx, []fuzz.Run{run})
	if err != nil {
		return v, err
	}
	for _, reply := range transcripts[0].Replies {
		if v = program.Dialect().Value(reply); v.Fault != nil {
			break
		}
	}
	if !v.Fault.Fatal() {
		h.known[key] = v
	}
	return v, nil
}

func (h *helpers) program() (_ *reference.Reference, err error) {
	if h.Typed() {
		return h.reference, nil
	}
	if h.support == nil {
		h.support, err = reference.StartSupport(h.ctx, h.assignment, h.settings)
	}
	return h.support, err
}

func (h *helpers) close() {
	h.lock.Lock()
	defer h.lock.Unlock()
	if h.support != nil {
		h.support.Close()
	}
}
