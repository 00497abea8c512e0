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

const (
	// Each statement that hangs or ends the process costs a call's time to find. After fewFatal of them, the file's later
	// statements that try out its functions are left out unseen, and after maxFatal it is given up.
	fewFatal, maxFatal = 2, 8
	// maxFailures bounds the warnings of statements that fail, since one failure often brings others.
	maxFailures = 5
)

// These stand before the keys of some skipped statements, as the adapter's loader describes.
const andLater, raised = "+", "?"

// announced matches the lines by which the adapter gives the key of each statement of an import before it runs.
var announced = regexp.MustCompile("\x02(.*:\\d+)\n")

// survey imports the modules for the first time, and notes what it finds. A
// statement at which the process ends is taken for the game, and left out.
func (m *modules) survey(ctx context.Context, s *target.Submission) error {
	m.Target = m.adapt(m.newProcess(ctx), "", m.control)
	m.Protect(m.job.Dir)
	r := &review{modules: m, submission: s}
	for s.NotBuilt == "" {
		// After a first reply the import has the time of a call, and not that of a start.
		transcripts, err := m.Run(ctx, nil, []fuzz.Run{{Requests: []engine.Request{{Name: "!ping"}, {Name: "!survey"}}}})
		if err != nil {
			return err
		}
		t := transcripts[0]
		fault, keys := t.Fatal(), announced.FindAllStringSubmatch(t.Output, -1)
		if fault == nil {
			r.read(t.Replies[1].Text)
			m.SetOpening(m.opening("")) // a later process leaves out what this one has
			// Whatever uses an allowed package would lose. Tk is often only for a window that no call opens.
			return m.checkInstalled(ctx, slices.DeleteFunc(slices.Clone(m.leftOut), needsTk))
		}
		if len(keys) == 0 || len(r.plays) == maxFatal {
			s.NotBuilt = "it cannot be imported: " + fault.Message
			break
		}
		key := keys[len(keys)-1][1]
		r.skip(key, "", nil)
		if len(r.plays) > fewFatal {
			m.skipped = append(m.skipped, andLater+key)
		}
		m.SetOpening(m.opening(""))
	}
	return nil
}

// A review turns the adapter's findings into what the target must know and the student must be told.
type review struct {
	*modules
	submission *target.Submission
	// plays are the places of the statements that play the game, and failures the warnings of those that fail.
	plays, failures []string
	// syntaxErrors has the message for each file that is not Python.
	syntaxErrors map[string]string
}

// read takes the findings that the adapter's function survey describes.
func (r *review) read(findings string) {
	r.syntaxErrors = map[string]string{}
	for line := range strings.Lines(findings) {
		switch f := append(strings.Split(strings.TrimSuffix(line, "\n"), "\t"), "", "", ""); f[0] {
		case "class":
			r.classes[f[1]] = r.layout.moduleOf(f[2])
		case "unreadable":
			r.syntaxErrors[target.LineOf(f[1]).File] = strings.TrimSpace(f[1] + ": " + f[2] + "\n    " + r.Source(target.LineOf(f[1])))
			r.failures = append(r.failures, fmt.Sprintf("%s is not Python, so none of %s was run: %s", f[1], target.LineOf(f[1]).File, f[2]))
		case "skipped":
			r.skip(f[1], f[2], strings.Fields(f[3]))
		case "import":
			r.noteImport(f[1], f[2])
		}
	}
	s := r.submission
	if s.NotBuilt = r.notBuilt(); s.NotBuilt != "" {
		return
	}
	s.Warnings = append(s.Warnings, r.failures[:min(len(r.failures), maxFailures)]...)
	if more := len(r.failures) - maxFailures; more > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf("of the statements that fail when the module is imported, %d more were left out", more))
	}
	if len(r.plays) > 0 {
		s.Warnings = append(s.Warnings, fmt.Sprintf(
			`%s runs the program when the module is imported, and was left out; put it under if __name__ == "__main__":`, r.plays[0]))
	}
}

// notBuilt returns the first syntax error if each of the student's modules has one.
func (r *review) notBuilt() (message string) {
	for _, module := range slices.Backward(r.launcher.Assignment.Manifest.Python.Modules) {
		if file := r.layout.files[module]; file != "" && !r.isSupport(file) {
			if message = r.syntaxErrors[file]; message == "" {
				break
			}
		}
	}
	return message
}

// skip leaves out a statement, which imports some packages. Without a message it plays the game.
func (r *review) skip(key, message string, packages []string) {
	r.skipped = append(r.skipped, key)
	if message != "" {
		r.skipped = append(r.skipped, raised+key)
	}
	r.leftOut = append(r.leftOut, slices.DeleteFunc(packages, func(name string) bool { return !r.isExpected(name) })...)
	_, place, _ := strings.Cut(key, " ")
	warning := place + " fails when the module is imported, and was left out: " + message
	if message == "" || len(r.plays) > 0 && strings.HasPrefix(message, "NameError") {
		r.plays = append(r.plays, place)
	} else if !slices.Contains(r.failures, warning) {
		r.failures = append(r.failures, warning)
	}
}

func (r *review) noteImport(place, name string) {
	s := r.submission
	switch {
	case r.isExpected(name):
		r.expected = append(r.expected, name)
	case !isStandard(name) && !r.layout.has(name):
		warning := fmt.Sprintf("%s imports %s, which is not in the standard library", place, name)
		s.Warnings = append(s.Warnings, warning)
		if r.launcher.Assignment.Manifest.Imports == "refuse" && s.Refused == "" {
			s.Refused = warning + ", and the assignment refuses that"
		}
	}
}
