package python

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// maxFatal bounds the statements that are left out because they hang or end the process.
const maxFatal = 4

// announced matches the lines by which the adapter names each statement of an import before it runs.
var announced = regexp.MustCompile("\x02(.*:\\d+)\n")

// survey imports the modules for the first time, and notes what it finds. A
// statement at which the process ends is taken for the game, and left out.
func (m *modules) survey(ctx context.Context, s *target.Submission) error {
	m.Target = m.adapt(m.newProcess(ctx), "", m.control)
	for {
		// After a first reply the import has the time of a call, and not that of a start.
		transcripts, err := m.Run(ctx, nil, []fuzz.Run{{Requests: []engine.Request{{Name: "!ping"}, {Name: "!survey"}}}})
		if err != nil {
			return err
		}
		t := transcripts[0]
		fault, places := t.Fatal(), announced.FindAllStringSubmatch(t.Output, -1)
		switch {
		case fault == nil:
			m.review(s, t.Replies[1].Text)
			m.SetOpening(m.opening("")) // a later process leaves out what this one has
			return nil
		case len(places) == 0 || len(m.skipped) == maxFatal:
			s.NotBuilt = "it cannot be imported: " + fault.Message
			return nil
		}
		m.skipped = append(m.skipped, places[len(places)-1][1])
		m.SetOpening(m.opening(""))
	}
}

// review reads the adapter's findings, which its function survey describes.
func (m *modules) review(s *target.Submission, findings string) {
	manifest, plays := m.launcher.Assignment.Manifest, slices.Clone(m.skipped)
	for line := range strings.Lines(findings) {
		f := append(strings.Split(strings.TrimSuffix(line, "\n"), "\t"), "", "", "")
		switch what, place, text := f[0], f[1], f[2]; {
		case what == "class":
			m.classes[f[1]] = f[2]
		case what == "broken":
			s.NotBuilt = strings.TrimSpace(strings.TrimPrefix(place+": "+text, ": ") + "\n    " + m.Source(lineOf(place)))
			if missing, _, _ := strings.Cut(f[3], "."); slices.Contains(manifest.Python.Allowed, missing) {
				s.Flags = append(s.Flags, fmt.Sprintf("it uses %s, which the assignment allows; install that for %s, and grade it again", f[3], m.launcher.python.path))
			}
		case what == "skipped" && (text == "" || len(plays) > 0):
			m.skipped, plays = append(m.skipped, place), append(plays, place)
		case what == "skipped":
			m.skipped = append(m.skipped, place)
			s.Warnings = append(s.Warnings, fmt.Sprintf("%s fails when the module is imported, and was left out: %s", place, text))
		case what == "import" && !m.layout.has(text) && !slices.Contains(manifest.Python.Allowed, text):
			warning := fmt.Sprintf("%s imports %s, which is not in the standard library", place, text)
			s.Warnings = append(s.Warnings, warning)
			if manifest.Imports == "refuse" && s.Refused == "" {
				s.Refused = warning + ", and the assignment refuses that"
			}
		}
	}
	if len(plays) > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf(`%s runs the program when the module is imported, and was left out; put it under if __name__ == "__main__":`, plays[0]))
	}
}
