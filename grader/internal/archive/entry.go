// Package archive lists the files of a submission in a folder or
// an archive, and copies them safely into a folder of their own.
package archive

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// An Entry is a file of a folder or of an archive.
type Entry struct {
	// Name is a clean relative path with forward slashes, unless Err is set.
	Name string
	Size int64
	Exec bool
	// Modified is the time of the last change, or zero. A build tool needs it to know what is stale.
	Modified time.Time
	Open     func() (io.ReadCloser, error)
	// Err refuses the submission that holds the entry.
	Err error
	// Skip says why the entry is left out, if it is.
	Skip string
	// packed says that it lies in an archive.
	packed bool
}

// A Fault is the submission's own. Any other error is the machine's.
type Fault struct {
	Reason string
	// Unsafe tells a submission that breaks a rule from one that cannot be read.
	Unsafe bool
}

func (f *Fault) Error() string { return f.Reason }

func unsafe(format string, args ...any) error {
	return &Fault{Reason: fmt.Sprintf(format, args...), Unsafe: true}
}

// Unreadable returns the fault of a submission that cannot be read.
func Unreadable(format string, args ...any) error {
	return &Fault{Reason: fmt.Sprintf(format, args...)}
}

// IsFault reports whether an error is the submission's own.
func IsFault(err error) bool {
	_, ok := errors.AsType[*Fault](err)
	return ok
}

// Limits bound a number of files and their size in all.
type Limits struct {
	Files int
	Bytes int64
}

const (
	// maxNesting counts archives, the outermost included.
	maxNesting = 4
	maxDepth   = 64
	maxPath    = 800
	maxName    = 255
)

// packedLimits bound all that comes out of one submission's archives.
func packedLimits() Limits { return Limits{Files: 10_000, Bytes: 256 << 20} }

// looseLimits bound a submission's own folder, which may hold a build's output.
func looseLimits() Limits { return Limits{Files: 50_000, Bytes: 1 << 30} }

// litterLimits bound the litter of a tar file, which has to be read to be skipped.
func litterLimits() Limits { return Limits{Files: 200_000, Bytes: 2 << 30} }

// A budget is what has been spent of some limits.
type budget struct{ limits, spent Limits }

func (b *budget) spend(size int64) error {
	b.spent.Files++
	if b.spent.Files > b.limits.Files {
		return tooManyFiles(b.limits)
	}
	if size < 0 || size > b.limits.Bytes-b.spent.Bytes {
		return unsafe("more than %d MB when unpacked; hand in the sources alone", b.limits.Bytes>>20)
	}
	b.spent.Bytes += size
	return nil
}

func tooManyFiles(l Limits) error {
	return unsafe("more than %d files; hand in the sources alone", l.Files)
}

// admit checks entries before any of them is read.
func (b *budget) admit(entries []Entry) error {
	for _, e := range entries {
		if e.Err != nil {
			return e.Err
		}
		if err := b.spend(e.Size); err != nil {
			return err
		}
	}
	return nil
}

// admit checks a submission's outermost entries, which are packed if its class is.
func admit(entries []Entry) error {
	b := budget{limits: looseLimits()}
	if len(entries) > 0 && entries[0].packed {
		b.limits = packedLimits()
	}
	return b.admit(entries)
}

// IsSource reports whether a file is named as a program's source.
func IsSource(name string) bool {
	return slices.Contains(strings.Fields(
		".java .py .c .h .cc .cpp .cxx .hpp .cs .go .rs .js .mjs .ts .kt .scala .hs .ml .rb .pl .php .lua .swift .rkt .jl .sh"),
		strings.ToLower(path.Ext(name)))
}

func isJava(name string) bool { return strings.EqualFold(path.Ext(name), ".java") }

// Digest identifies the names and content of entries, whatever their order.
func Digest(ctx context.Context, entries []Entry) (string, error) {
	entries = withoutEnvironments(entries)
	if err := admit(entries); err != nil {
		return "", err
	}
	sum := sha256.New()
	for _, e := range distinct(entries) {
		fmt.Fprintf(sum, "%q %d %t %q\n", e.Name, e.Size, e.Exec, e.Skip)
		if e.Skip != "" {
			continue
		}
		if err := e.copyTo(ctx, sum); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", sum.Sum(nil)), nil
}

// distinct sorts entries by name. Of several with one name it keeps the last,
// as archivers do, and it drops a file that bears the name of a folder.
func distinct(entries []Entry) []Entry {
	taken := map[string]bool{}
	for _, e := range entries {
		for dir := path.Dir(e.Name); dir != "." && !taken[dir]; dir = path.Dir(dir) {
			taken[dir] = true
		}
	}
	var kept []Entry
	for _, e := range slices.Backward(entries) {
		if !taken[e.Name] {
			taken[e.Name] = true
			kept = append(kept, e)
		}
	}
	slices.SortFunc(kept, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return kept
}

// copyTo writes no more than the size that the entry declares.
func (e Entry) copyTo(ctx context.Context, w io.Writer) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	r, err := e.Open()
	if err != nil {
		return readError(e.Name, err)
	}
	defer func() { _ = r.Close() }()
	source := &watched{r: r}
	_, err = io.CopyBuffer(struct{ io.Writer }{w}, io.LimitReader(source, e.Size), make([]byte, min(e.Size+1, 64<<10)))
	if err == nil {
		// A ZIP's checksum is only compared at the end of the entry.
		if n, _ := source.Read(make([]byte, 1)); n > 0 {
			return Unreadable("%q grew while it was read; try again", e.Name)
		}
	}
	if source.err != nil {
		return readError(e.Name, source.err)
	}
	return err
}

// watched keeps a reader's error, to tell it from the writer's in a copy.
type watched struct {
	r   io.Reader
	err error
}

func (w *watched) Read(p []byte) (int, error) {
	n, err := w.r.Read(p)
	if err != nil && err != io.EOF {
		w.err = err
	}
	return n, err
}

// readError blames the submission, unless the system failed to read a file.
func readError(name string, err error) error {
	if _, system := errors.AsType[*fs.PathError](err); system || IsFault(err) {
		return err
	}
	return Unreadable("%q is damaged or cut short (%v); download or make the archive again", name, err)
}
