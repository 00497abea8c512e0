package conformance_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
)

func TestHandoutExamples(t *testing.T) {
	replayed := 0
	for _, name := range conformance.BuiltIn() {
		replayed += replayExamples(t, name, (*conformance.Assignment).Handout)
	}
	if replayed == 0 {
		t.Error("no handout has a protocol block")
	}
}

func TestProtocolPageExamples(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "docs", "protocol.md"))
	if err != nil {
		t.Fatal(err)
	}
	if replayExamples(t, "invaders", func(*conformance.Assignment) string { return string(page) }) == 0 {
		t.Error("the page has no protocol block")
	}
}

// replayExamples replays each protocol block of a text in a session of its own,
// and counts them. A line is a request, an arrow and the reply, with ⇥ for a tab.
func replayExamples(t *testing.T, assignment string, text func(*conformance.Assignment) string) int {
	a, err := conformance.Load(assignment)
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?ms)^```protocol\n(.*?)^```").FindAllStringSubmatch(text(a), -1)
	if n := strings.Count(text(a), "```protocol"); n != len(blocks) {
		t.Errorf("%s: %d of %d protocol blocks are well formed", assignment, len(blocks), n)
	}
	for _, block := range blocks {
		t.Run(assignment, func(t *testing.T) { replayExample(t, a, block[1]) })
	}
	return len(blocks)
}

func replayExample(t *testing.T, a *conformance.Assignment, block string) {
	session, err := a.Open(t.Context(), nil, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	for line := range strings.Lines(strings.ReplaceAll(block, "⇥", "\t")) {
		request, want, ok := strings.Cut(strings.TrimSuffix(line, "\n"), " → ")
		if !ok {
			t.Fatalf("the line %q has no reply", line)
		}
		var out strings.Builder
		if err := session.Serve(strings.NewReader(request+"\n"), &out); err != nil {
			t.Fatal(err)
		}
		got := strings.TrimSuffix(out.String(), "\n")
		if got != want && (want != "error" || !strings.HasPrefix(got, "error\t")) {
			t.Errorf("%q gives %q, and the handout says %q", request, got, want)
		}
	}
}
