package c

import (
	"encoding/binary"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A compiledRun is a run as the runner gets it. It depends on no submission.
type compiledRun struct {
	steps []step
	sent  []engine.Request
	types ops.Types
}

// isShared reports whether a run is worth keeping, and the same for each submission. A stand-in's call is neither.
func (r *compiledRun) isShared() bool {
	return !slices.ContainsFunc(r.steps, func(s step) bool { return s.name == invokeRequest || s.refusal != nil })
}

// A knownReply is a line of the runner, and the text of the reply that it stands for.
type knownReply struct{ line, text string }

// maxKnownLine bounds the line of a [knownReply].
const maxKnownLine = 1 << 10

// cachedReply is [executable.reply], but does not read a line again that the step got before.
func (p *executable) cachedReply(s step, line string) fuzz.Reply {
	if s.first == nil {
		return p.reply(s, line)
	}
	known := s.first.Load()
	if known != nil && known.line == line {
		return fuzz.Reply{Text: known.text}
	}
	reply := p.reply(s, line)
	if known == nil && reply.Fault == nil && len(line) <= maxKnownLine {
		s.first.Store(&knownReply{strings.Clone(line), strings.Clone(reply.Text)})
	}
	return reply
}

// maxCached bounds the bytes of keys and code in a cache. Runs that come later, as in fuzzing, are not kept.
const maxCached = 16 << 20

// A runCache keeps compiled runs, since the reference and a whole class get the same ones.
type runCache struct {
	lock sync.Mutex
	runs map[string]*compiledRun
	size int
}

// appendKey adds what a compiled run depends on.
func appendKey(key []byte, ways script.Selection, requests []engine.Request) []byte {
	for _, r := range requests {
		key = binary.AppendUvarint(append(key, r.Name+" "...), uint64(len(r.Args)))
		for _, arg := range r.Args { // lengths take a fraction of the time that escapes do
			key = append(binary.AppendUvarint(key, uint64(len(arg))), arg...)
		}
	}
	key = append(key, '\n')
	for _, family := range slices.Sorted(maps.Keys(ways)) {
		if ways[family] != 0 {
			key = wire.AppendLine(key, family, strconv.Itoa(ways[family]))
		}
	}
	return key
}

func (c *runCache) get(key []byte) *compiledRun {
	c.lock.Lock()
	defer c.lock.Unlock()
	return c.runs[string(key)]
}

func (c *runCache) put(key []byte, run *compiledRun) {
	c.lock.Lock()
	defer c.lock.Unlock()
	if c.size > maxCached {
		return
	}
	if c.runs == nil {
		c.runs = map[string]*compiledRun{}
	}
	c.runs[string(key)], c.size = run, c.size+len(key)
	for _, s := range run.steps {
		c.size += len(s.Code)
	}
}
