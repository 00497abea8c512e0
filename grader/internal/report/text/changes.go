package text

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
)

// WriteChanges tells which marks rose or fell, and which checks were fixed or
// broken, since a previous result. It writes nothing if previous is nil.
// If the style has a height, it keeps the first changes that fit, and the total's.
func WriteChanges(w io.Writer, style draw.Style, previous, r *result.Result) error {
	if previous == nil {
		return nil
	}
	s := NewScreen(style, nil)
	s.statusChange(previous, r)
	if previous.Status == result.Graded && r.Status == result.Graded {
		s.choiceChanges(previous, r)
		s.methodChanges(previous, r, true)
		s.methodChanges(previous, r, false)
	}
	s.totalChange(previous, r)
	if len(s.lines) == 0 {
		s.Line(0, "No mark or check changed since the last save.")
	} else {
		s.lines = slices.Insert(s.lines, 0, s.Paint("Since the last save:", draw.Bold))
	}
	for style.Height > 0 && len(s.lines) > 2 && s.height(s.lines...) > style.Height {
		s.lines = slices.Delete(s.lines, len(s.lines)-2, len(s.lines)-1)
		s.lines[0] = s.Paint("Since the last save, among other changes:", draw.Bold)
	}
	return s.Flush(w)
}

func (s *Screen) statusChange(was, is *result.Result) {
	switch {
	case was.Status == is.Status:
	case is.Status == result.NotCompiled:
		s.Prose(2, "", "It does not compile now.", draw.Red)
	case is.Status == result.Refused:
		s.Prose(2, "", "It is refused now.", draw.Red)
	case was.Status == result.NotCompiled:
		s.Prose(2, "", "It compiles now.", draw.Green)
	default:
		s.Prose(2, "", "It is accepted now.", draw.Green)
	}
}

func (s *Screen) choiceChanges(was, is *result.Result) {
	for _, name := range slices.Sorted(maps.Keys(is.Choices)) {
		if old, known := was.Choices[name]; known && old != is.Choices[name] {
			s.Prose(2, "", fmt.Sprintf("The choice %s is now %s; it was %s.", name, is.Choices[name], old))
		}
	}
}

// methodChanges tells of the methods whose marks moved, or of the others.
func (s *Screen) methodChanges(was, is *result.Result, moved bool) {
	for _, m := range is.Methods {
		i := slices.IndexFunc(was.Methods, func(old result.Method) bool { return old.Name == m.Name })
		if i >= 0 && (was.Methods[i].Mark != m.Mark) == moved {
			s.methodChange(was.Methods[i], m)
		}
	}
}

func (s *Screen) methodChange(was, is result.Method) {
	before := map[string]conformance.CheckStatus{}
	for _, c := range was.Checks {
		before[c.Name] = c.Status
	}
	changed := map[string][]string{}
	for _, c := range is.Checks {
		if old, known := before[c.Name]; known && old != c.Status {
			word := checkChange(old, c.Status)
			changed[word] = append(changed[word], c.Name)
		}
	}
	if len(changed) == 0 && was.Mark == is.Mark {
		return
	}
	s.markChange(is.Name, was.Mark, is.Mark, "")
	for _, word := range slices.Sorted(maps.Keys(changed)) {
		s.Prose(4, word+": ", strings.Join(changed[word], ", "))
	}
}

func checkChange(was, is conformance.CheckStatus) string {
	switch {
	case is == conformance.Blocked:
		return "blocked"
	case is == conformance.Unproven:
		return "unproven"
	case is == conformance.Held && was == conformance.Unproven:
		return "now proven"
	case was == conformance.Unproven:
		return "now tried, and fails"
	case is == conformance.Held && was == conformance.Blocked:
		return "unblocked, and holds"
	case is == conformance.Held:
		return "fixed"
	case was == conformance.Blocked:
		return "unblocked, but fails"
	}
	return "broken"
}

func (s *Screen) totalChange(was, is *result.Result) {
	if was.Mark == nil || is.Mark == nil || len(s.lines) == 0 && *was.Mark == *is.Mark && was.Passed == is.Passed {
		return
	}
	turn := ""
	if is.Passed && !was.Passed {
		turn = ", which passes"
	} else if was.Passed && !is.Passed {
		turn = ", which no longer passes"
	}
	s.markChange("The total", *was.Mark, *is.Mark, turn)
}

func (s *Screen) markChange(name string, was, is int, tail string) {
	switch {
	case is > was:
		s.Line(2, s.Paint(fmt.Sprintf("%s rose from %d to %d%s", name, was, is, tail), draw.Green))
	case is < was:
		s.Line(2, s.Paint(fmt.Sprintf("%s fell from %d to %d%s", name, was, is, tail), draw.Red))
	default:
		s.Line(2, s.Paint(fmt.Sprintf("%s stays at %d%s", name, is, tail)))
	}
}
