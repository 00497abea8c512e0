// Package files names and writes output files, so that no reader finds half of one.
package files

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	plainName  = regexp.MustCompile(`^[a-z0-9][a-z0-9_.-]{0,79}$`)
	deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)`)
)

// Name names a submission's files, without an extension. A plain name in
// lower case stands for itself. Any other gets a hash, which keeps it apart
// from the rest even on a disk that ignores case.
func Name(submission string) string {
	if plainName.MatchString(submission) && !deviceName.MatchString(submission) {
		return submission
	}
	slug := strings.Map(func(c rune) rune {
		switch {
		case unicode.Is(unicode.Mn, c):
			return -1
		case c < unicode.MaxASCII && (unicode.IsLetter(c) || unicode.IsDigit(c)):
			return c
		}
		return '_'
	}, norm.NFD.String(submission))
	sum := sha256.Sum256([]byte(submission))
	return fmt.Sprintf("%.60s~%x", slug, sum[:8])
}

// PartSuffix ends the name of a file that is still being written.
const PartSuffix = ".trenta-part"

// WriteAtomic replaces a file, so that a reader finds all of the old content or
// all of the new. It makes the folder if need be.
func WriteAtomic(path string, write func(io.Writer) error) error {
	return replace(path, write, func(*os.File) error { return nil })
}

// WriteDurable is WriteAtomic for a file that cannot be made again from others.
// The new content is on the disk before it replaces the old, so a power cut leaves one of the two.
func WriteDurable(path string, write func(io.Writer) error) error {
	return replace(path, write, (*os.File).Sync)
}

// Save makes a file hold some data, durably. It leaves the file untouched if it already does.
func Save(path string, data []byte) error {
	if old, err := os.ReadFile(path); err == nil && bytes.Equal(old, data) {
		return nil
	}
	return WriteDurable(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// SyncFolder puts a folder's list of files on the disk, on the systems that can.
func SyncFolder(path string) {
	if f, err := os.Open(path); err == nil {
		_, _ = f.Sync(), f.Close()
	}
}

func replace(path string, write func(io.Writer) error, sync func(*os.File) error) (err error) {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// os.CreateTemp would ignore the umask, and keep the file from colleagues.
	part := filepath.Join(dir, fmt.Sprintf(".%x%s", rand.Uint64(), PartSuffix))
	f, err := os.OpenFile(part, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer func() {
		if err != nil {
			_ = os.Remove(part)
		}
	}()
	w := bufio.NewWriter(f)
	if err := errors.Join(write(w), w.Flush(), sync(f), f.Close()); err != nil {
		return err
	}
	if err := os.Rename(part, path); err != nil {
		return fmt.Errorf("cannot replace %s: %w; close any program that has it open", path, errors.Unwrap(err))
	}
	return nil
}

// Absolute returns paths that hold from any folder.
func Absolute(paths ...string) []string {
	var all []string
	for _, path := range paths {
		if abs, err := filepath.Abs(path); err == nil {
			path = abs
		}
		all = append(all, path)
	}
	return all
}

// Same reports whether two paths lead to one file or folder that exists.
func Same(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
