package engine

import (
	"errors"
	"fmt"
	"io"
	"strings"
)

// ErrEmpty says that a file has only blank lines.
var ErrEmpty = errors.New("there is no configuration in it")

// An Entry is what stands in a file in the place of one configuration.
type Entry struct {
	// Line is where it starts, from 1.
	Line int
	// Text is the configuration on one line, without what was pasted along with it.
	Text string
	// Config is nil if the text cannot be decoded.
	Config *Config
	// Departures are the forgiven ones from the grammar, one of each kind.
	Departures []*Error
	// Fault says why Config is nil or is not legal. It is nil for a legal one.
	Fault *Error
}

// A Reader reads a person's file, and forgives whatever has only one possible
// meaning: the encodings of [DecodeText], blank lines, padding, wrapped lines,
// labels and quotes, and the departures that [Format.Scan] lists. Its memory
// does not grow with the number of lines.
type Reader struct {
	// Importer, if set, takes a file whose first line it recognises.
	Importer Importer
	// Others are games whose configurations a fault should name as such.
	Others []Game

	spec    *Spec
	lines   *lineReader
	ahead   *piece // read, but part of the next entry
	started bool
}

// NewReader returns a reader of the configurations of a game.
func NewReader(r io.Reader, spec *Spec) *Reader {
	return &Reader{spec: spec, lines: newLineReader(r)}
}

// Next returns the next entry, legal or not, and [io.EOF] after the last. Any
// other error ends the reading: one from the source, or an [*Error] for a line
// longer than 8 MiB.
func (r *Reader) Next() (*Entry, error) {
	if r.spec.Format.Lines != nil {
		return r.nextBlock()
	}
	if e, err := r.imported(); e != nil || err != nil {
		return e, err
	}
	pieces, err := r.gather()
	if err != nil {
		return nil, err
	}
	return r.decode(pieces), nil
}

// Last returns the last entry, legal or not, which is a file's current
// configuration. Its errors are those of [Reader.Next], and [ErrEmpty].
func (r *Reader) Last() (*Entry, error) {
	if r.spec.Format.Lines != nil {
		return r.lastBlock()
	}
	if e, err := r.imported(); e != nil || err != nil {
		return e, err
	}
	var last []piece
	for {
		pieces, err := r.gather()
		switch {
		case err == nil:
			last = pieces
		case !errors.Is(err, io.EOF):
			return nil, err
		case last == nil:
			return nil, ErrEmpty
		default:
			return r.decode(last), nil
		}
	}
}

// imported reads the whole file if it is in the importer's format.
func (r *Reader) imported() (*Entry, error) {
	if r.started || r.Importer == nil {
		return nil, nil
	}
	r.started = true
	first, err := r.piece()
	if errors.Is(err, io.EOF) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !r.Importer.Recognises(first.whole) {
		r.ahead = &first
		return nil, nil
	}
	text, err := r.lines.rest(first.whole)
	if err != nil {
		return nil, err
	}
	e := &Entry{Line: first.line, Text: first.text}
	c, err := r.Importer.Import(text)
	if err == nil {
		e.Config, e.Text, err = c, r.spec.Format.Print(c), r.spec.Format.Legal(c)
	}
	if errors.As(err, &e.Fault) && e.Fault.Line > 0 {
		e.Fault.Line += first.line - 1
	} else if err != nil {
		e.Fault = first.errorAt(0, err.Error())
	}
	return e, nil
}

// decode turns the pieces of one configuration into an entry.
func (r *Reader) decode(pieces []piece) *Entry {
	f := r.spec.Format
	j := join(pieces, f.spacesAreCells())
	c, departures, err := f.Scan(j.text)
	if err != nil && len(pieces) > 1 {
		// The break may have fallen inside a count of two digits.
		plain := join(pieces, false)
		if d, more, fault := f.Scan(plain.text); fault == nil {
			j, c, departures, err = plain, d, more, nil
		}
	}
	e := &Entry{Line: pieces[0].line, Text: j.text, Config: c}
	if errors.As(err, &e.Fault) {
		if other := r.foreign(j.text); other != "" {
			e.Fault = pieces[0].errorAt(0, other)
		} else {
			e.Fault = j.place(e.Fault)
		}
		return e
	}
	if pieces[0].departure != "" {
		e.Departures = append(e.Departures, pieces[0].errorAt(0, pieces[0].departure))
	}
	if len(pieces) > 1 {
		e.Departures = append(e.Departures, pieces[1].errorAt(0,
			fmt.Sprintf("a configuration is wrapped over lines %d to %d; it belongs on one", e.Line, pieces[len(pieces)-1].line)))
	}
	for _, d := range departures {
		e.Departures = append(e.Departures, j.place(d))
	}
	if fault := f.legalAt(j.text, c); fault != nil {
		e.Fault = j.place(fault)
	}
	return e
}

// foreign says which other game the text belongs to, if any.
func (r *Reader) foreign(text string) string {
	for _, g := range r.Others {
		other := g.Spec()
		if other.Name == r.spec.Name {
			continue
		}
		if importer, ok := g.(Importer); ok && importer.Recognises(text) {
			return fmt.Sprintf("this looks like a line of a file for %s, not a configuration of %s", other.Name, r.spec.Name)
		}
		if strings.Count(text, "|") != other.Format.bars() {
			continue
		}
		if _, _, err := other.Format.Scan(text); err == nil {
			return fmt.Sprintf("this is a configuration of %s (%s), not of %s", other.Name, other.Format.Layout(), r.spec.Name)
		}
	}
	return ""
}
