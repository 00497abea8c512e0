package session

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
)

// Serve answers the protocol's lines until the end of the input.
func (s *Session) Serve(in io.Reader, out io.Writer) error {
	w := bufio.NewWriterSize(out, 64<<10)
	lines := bufio.NewScanner(flushBefore{in, w})
	lines.Buffer(make([]byte, 64<<10), wire.MaxLine)
	var line []byte
	for lines.Scan() {
		r := wire.ParseRequest(lines.Text())
		q := s.spec.Query(r.Name)
		switch text, err := s.answer(r); {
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
