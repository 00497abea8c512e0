package jdk

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/diagnostic"
)

// The compile server's wire format is described in server/Server.java.
const (
	statusOK = iota
	statusErrors
	statusStack
	statusHeap
	statusCrash
)

// request is one compilation: sources go down the pipe and classes come back, so the server needs no submission's files.
type request struct {
	classPath []string
	sources   []*source
	roots     []*source
	wire      []byte
}

type reply struct {
	ok      bool
	gaveUp  bool // the compiler itself failed, and must not be used again
	message string
	read    []*source // the files that the compiler needed
	classes []output
	errors  []diagnostic.Error
	// missing are allowed packages, and needed other imports, that it fails for want of.
	missing []string
	needed  []Import
	notes   []string // what was left out to make it compile
}

type output struct {
	name string
	from *source
	data []byte
}

// request encodes the plan's reachable files, less the imports that drop names.
func (p *plan) request(classPath []string, drop func(name string) bool) *request {
	q := &request{classPath: classPath, sources: p.reachable(), roots: p.roots}
	number := func(n int) { q.wire = binary.BigEndian.AppendUint32(q.wire, uint32(n)) }
	text := func(s string) {
		number(len(s))
		q.wire = append(q.wire, s...)
	}
	number(flag(len(classPath) > 0 || slices.ContainsFunc(q.sources, beyondBase)))
	number(len(q.sources))
	for _, s := range q.sources {
		names := slices.DeleteFunc(s.topLevel(), func(name string) bool { return p.owner[s.qualify(name)] != s })
		text(s.path)
		text(s.pkg)
		text(strings.Join(names, " "))
		number(flag(slices.Contains(p.roots, s)))
		text(s.withoutImports(drop))
	}
	return q
}

const outOfMemory = "ran out of memory: look for a huge table, constant or generic type"

var errGarbled = errors.New("the compiler's reply is garbled")

// decoder reads numbers and counted bytes, and keeps its first error.
type decoder struct {
	in  *bufio.Reader
	err error
}

// number reads a number that must be below limit.
func (d *decoder) number(limit int) int {
	var n uint32
	if d.err == nil {
		d.err = binary.Read(d.in, binary.BigEndian, &n)
	}
	if d.err == nil && int64(n) >= int64(limit) {
		d.err = errGarbled
	}
	if d.err != nil {
		return 0
	}
	return int(n)
}

func (d *decoder) bytes() []byte {
	data := make([]byte, d.number(1<<28))
	if d.err == nil {
		_, d.err = io.ReadFull(d.in, data)
	}
	return data
}

func (q *request) readReply(in *bufio.Reader) (*reply, error) {
	d := &decoder{in: in}
	status := d.number(statusCrash + 1)
	r := &reply{ok: status == statusOK, message: string(d.bytes())}
	r.errors = diagnostic.Parse(r.message)
	for n := d.number(len(q.sources) + 1); n > 0 && d.err == nil; n-- {
		r.read = append(r.read, q.sources[d.number(len(q.sources))])
	}
	for n := d.number(1 << 24); n > 0 && d.err == nil; n-- {
		r.classes = append(r.classes, output{string(d.bytes()), q.sources[d.number(len(q.sources))], d.bytes()})
	}
	switch {
	case d.err != nil:
		return nil, d.err
	case status == statusStack:
		return q.gaveUp("overflowed its stack: look for an expression or a type that is nested thousands deep"), nil
	case status == statusHeap:
		return q.gaveUp(outOfMemory), nil
	case status == statusCrash:
		return q.gaveUp("crashed on these sources, and another version of the JDK may not:\n" + r.message), nil
	}
	return r, nil
}

func (q *request) gaveUp(why string) *reply {
	return &reply{gaveUp: true, message: "the Java compiler " + why, read: q.roots}
}
