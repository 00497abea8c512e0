package target

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func TestAProgramInProcessSpeaksTheProtocol(t *testing.T) {
	s := InProcess(fuzz.InProcess(func() func(engine.Request) (string, error) {
		return func(r engine.Request) (string, error) { return strings.Join(r.Args, "+"), nil }
	}))
	call := expr.Apply("add", expr.Number(1), expr.Text("b"))
	r, err := s.Request(call, nil)
	if err != nil {
		t.Fatal(err)
	}
	transcript, err := s.Ask(t.Context(), r, true)
	if err != nil || s.Value(transcript.Replies[0]).Text != "1+b" || IsLibrary(s.Target) {
		t.Errorf("got %+v, error %v", transcript, err)
	}
}

func TestATrustedJobIsNotConfined(t *testing.T) {
	a := &assignment.Assignment{Manifest: &manifest.Manifest{}, Layers: []assignment.Layer{{Dir: "suites"}}}
	host := NewHost(a, options.Options{Sandbox: "require"})
	if c := host.Command(Job{}, nil, ""); c.Mode != sandbox.Mode("require") || !slices.Contains(c.Hide, "suites") {
		t.Errorf("a submission gets %+v", c)
	}
	if c := host.Command(Job{Trusted: true}, nil, ""); c.Mode != sandbox.Off || c.Hide != nil {
		t.Errorf("a reference gets %+v", c)
	}
}

func TestADigestFollowsNamesAndContent(t *testing.T) {
	seen := map[string]bool{}
	for _, files := range []fstest.MapFS{{"a": {Data: []byte("1")}}, {"a": {Data: []byte("2")}}, {"b": {Data: []byte("1")}}, {}} {
		sum, err := Digest(files)
		if err != nil || seen[sum] {
			t.Errorf("%v gives %s again, error %v", files, sum, err)
		}
		seen[sum] = true
	}
}
