package desk

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/gradebook"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/result/resulttest"
	"github.com/trenta/trenta/grader/internal/submission"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t testing.TB, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

var criteria = []conformance.Criterion{{Name: "design", Text: "Each function does one thing.", Weight: 1}, {Name: "style", Weight: 1}}

// A rightMarker finds every submission right, without running it.
type rightMarker struct{ scheme conformance.Scheme }

func (rightMarker) Close()            {}
func (rightMarker) Toolchain() string { return "" }
func (rightMarker) Checksum() string  { return "" }

func (rightMarker) Refused(name, reason string) *result.Result {
	return resulttest.Ungraded(name, result.Refused, reason)
}

func (m rightMarker) GradeFolder(_ context.Context, name, _ string) (*result.Result, error) {
	r := resulttest.With(name, resulttest.MethodWith("move", 3))
	r.Seed, r.Checksum = 1, ""
	r.ApplyScheme(m.scheme)
	return r, nil
}

// markedFolder returns the output folder of a class, s0, s1 and so on, who each hand in the same files.
func markedFolder(t testing.TB, size int, handedIn map[string]string) string {
	class, out := t.TempDir(), t.TempDir()
	for i := range size {
		for name, text := range handedIn {
			put(t, filepath.Join(class, fmt.Sprint("s", i), name), text)
		}
	}
	a := &conformance.Assignment{Name: "invaders", Scheme: conformance.Scheme{
		Pass: 15, Scoring: result.Partial, Methods: map[string]conformance.Weighting{"move": {Weight: 1}}, ManualShare: 50, Criteria: criteria,
	}}
	_, err := gradebook.Batch{Class: class, Out: out, Seed: new(int64(1))}.Run(t.Context(), a, conformance.Options{},
		func(conformance.Options) (submission.Marker, error) { return rightMarker{a.Scheme}, nil })
	must(t, err)
	return out
}

// serve opens a desk until stop is called, or the test ends.
func serve(t testing.TB, folder string) (address string, stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ready, ended := make(chan string, 1), make(chan error, 1)
	go func() {
		ended <- Desk{Folder: folder, Ready: func(address string) { ready <- address }}.Serve(ctx)
		close(ended)
	}()
	stop = func() {
		cancel()
		must(t, <-ended)
	}
	select {
	case address = <-ready:
	case err := <-ended:
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return address, stop
}

type answer struct {
	status int
	header http.Header
	text   string
}

// send posts a form as the desk's own page would, or gets a page if there is none. Change may spoil the request.
func send(address string, form url.Values, change func(*http.Request)) (answer, error) {
	r, err := http.NewRequest(http.MethodGet, address, strings.NewReader(form.Encode()))
	if err != nil {
		return answer{}, err
	}
	if form != nil {
		r.Method = http.MethodPost
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		r.Header.Set("Origin", "http://"+r.Host)
	}
	if change != nil {
		change(r)
	}
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(text)}, err
}

// want sends a request that must have some status.
func want(t testing.TB, status int, address string, form url.Values) answer {
	t.Helper()
	a, err := send(address, form, nil)
	if err != nil || a.status != status {
		t.Fatalf("%s %v: got %d, %v, want %d\n%.2000s", address, form, a.status, err, status, a.text)
	}
	return a
}

func markForm(name, criterion, was, now string) url.Values {
	return url.Values{"submission": {name}, "heading": {criterion}, "was": {was}, "now": {now}}
}

func commentForm(name, text string) url.Values {
	return url.Values{"submission": {name}, "method": {"comment"}, "reason": {text}}
}
