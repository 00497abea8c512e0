package conformance_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance"
)

// TestHandoutExamples replays each protocol block of each handout, in a session
// of its own. A line is a request, an arrow and the reply, with ⇥ for a tab.
func TestHandoutExamples(t *testing.T) {
	blocks := regexp.MustCompile("(?ms)^```protocol\n(.*?)^```")
	replayed := 0
	for _, name := range conformance.BuiltIn() {
		a, err := conformance.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		found := blocks.FindAllStringSubmatch(a.Handout(), -1)
		if n := strings.Count(a.Handout(), "```protocol"); n != len(found) {
			t.Errorf("%s: %d of %d protocol blocks are well formed", name, len(found), n)
		}
		for _, block := range found {
			replayed++
			t.Run(name, func(t *testing.T) { replayExample(t, a, block[1]) })
		}
	}
	if replayed == 0 {
		t.Error("no handout has a protocol block")
	}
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
