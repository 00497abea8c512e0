package conformance

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand"
	"strings"

	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Session answers the protocol's requests as an assignment's reference does.
type Session struct {
	answer   func(engine.Request) (string, error)
	spec     *engine.Spec
	examiner *Examiner
}

// Open starts the reference under a reading, which the assignment's pins
// complete. The seed is that of a game's own chance. The session must be closed.
func (a *Assignment) Open(ctx context.Context, reading engine.Reading, seed int64) (*Session, error) {
	if g := a.Engine(); g != nil {
		return &Session{spec: a.Spec, answer: a.engineAnswers(reading, seed)}, nil
	}
	p := a.manifest.Reference
	if p == nil || a.manifest.Recorded {
		return nil, fmt.Errorf("%s has no reference that could play it", a.Name)
	}
	e := &Examiner{launcher: &launcher{assignment: a}}
	e.life, e.end = context.WithCancel(ctx)
	suites, err := a.suites()
	if err == nil {
		e.roots = a.classes(suites)
		e.reference, err = e.startReference()
	}
	if err != nil {
		e.Close()
		return nil, err
	}
	return &Session{spec: a.Spec, answer: replay(ctx, e.reference), examiner: e}, nil
}

func (a *Assignment) engineAnswers(reading engine.Reading, seed int64) func(engine.Request) (string, error) {
	whole := engine.Reading{}
	maps.Copy(whole, a.Pins)
	maps.Copy(whole, reading)
	s := engine.NewSession(a.game, a.Spec.Format, engine.Options{Reading: whole, Rand: rand.New(rand.NewSource(seed))})
	return func(r engine.Request) (string, error) {
		answer, err := s.Do(r)
		return answer.Text, err
	}
}

// replay answers one request at a time through a program, whose runs stand
// alone, by sending again all that has changed the game since its last load.
func replay(ctx context.Context, p fuzz.Program) func(engine.Request) (string, error) {
	var history []engine.Request
	return func(r engine.Request) (string, error) {
		requests := append(history[:len(history):len(history)], r)
		transcripts, err := p.Run(ctx, []fuzz.Run{{Requests: requests}})
		if err != nil {
			return "", err
		}
		switch reply := transcripts[0].Replies[len(transcripts[0].Replies)-1]; {
		case reply.Fault != nil && reply.Fault.Kind == fuzz.Missing:
			return "", engine.ErrMissing
		case reply.Fault != nil:
			return "", errors.New(reply.Fault.Message)
		case r.Name == "load":
			history = []engine.Request{r}
			return "", nil
		case r.Name == "move":
			history = requests
			return "", nil
		default:
			return reply.Text, nil
		}
	}
}

// Do answers a request with the reply's fields, apart by tabs. It returns
// [engine.ErrMissing] for a request that the game does not have.
func (s *Session) Do(r engine.Request) (string, error) { return s.answer(r) }

// Close ends the reference.
func (s *Session) Close() {
	if s.examiner != nil {
		s.examiner.Close()
	}
}

// Serve answers the protocol's lines until the end of the input.
func (s *Session) Serve(in io.Reader, out io.Writer) error {
	w := bufio.NewWriterSize(out, 64<<10)
	lines := bufio.NewScanner(flushBefore{in, w})
	lines.Buffer(make([]byte, 64<<10), wire.MaxLine)
	var line []byte
	for lines.Scan() {
		r := wire.ParseRequest(lines.Text())
		q := s.spec.Query(r.Name)
		switch text, err := s.Do(r); {
		case errors.Is(err, engine.ErrMissing):
			line = wire.AppendLine(line[:0], "missing")
		case err != nil:
			line = wire.AppendLine(line[:0], "error", err.Error())
		case text == "" && (q == nil || q.Changes):
			line = wire.AppendLine(line[:0], "ok")
		default:
			line = wire.AppendLine(line[:0], "ok", strings.Split(text, "\t")...)
		}
		if _, err := w.Write(line); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.Join(w.Flush(), fmt.Errorf("a request is longer than %d MiB", wire.MaxLine>>20))
	}
	return errors.Join(lines.Err(), w.Flush())
}

// flushBefore sends the replies so far whenever more requests must be waited for.
type flushBefore struct {
	io.Reader
	replies *bufio.Writer
}

func (f flushBefore) Read(p []byte) (int, error) {
	if err := f.replies.Flush(); err != nil {
		return 0, err
	}
	return f.Reader.Read(p)
}
