package pages

import (
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// A suspectLine is where some methods' bugs may lie.
type suspectLine struct {
	methods []string
	// anchors are those of the methods whose likeliest line it is.
	anchors []string
}

// bugAnchor is the place on a staff page at which a method's bug is best seen.
func bugAnchor(method string) string { return "bug-in-" + files.Name(method) }

// suspectsOf returns where to look for a method's bug. If it was not traced, as in C,
// these are the lines at which its calls broke off, or else the line at which it starts.
func suspectsOf(r *result.Result, m result.Method, all []pageFile, links sourceLinks) (lines []conformance.Suspect) {
	switch {
	case len(m.Suspects) > 0:
		return m.Suspects
	case m.Name == r.Next && len(r.Suspects) > 0: // all that the first two releases traced
		return r.Suspects
	}
	for _, f := range m.Failures {
		if f.Fault == nil || len(f.Fault.Where) == 0 {
			continue
		}
		if s, ok := frameLine(f.Fault.Where[0], all, links); ok && !slices.Contains(lines, s) {
			lines = append(lines, s)
		}
	}
	if len(lines) > 0 || len(m.Failures) == 0 {
		return lines
	}
	return definition(m.Name, all)
}

func frameLine(frame string, all []pageFile, links sourceLinks) (conformance.Suspect, bool) {
	for _, at := range lineNumber.FindAllStringIndex(frame, -1) {
		_, id := links.fileEnding(frame[:at[0]])
		if i := slices.IndexFunc(all, func(f pageFile) bool { return f.ID == id }); i >= 0 {
			line, _ := strconv.Atoi(frame[at[0]+1 : at[1]]) // they are digits
			return conformance.Suspect{File: all[i].Name, Line: line}, line >= 1 && line <= len(all[i].lines)
		}
	}
	return conformance.Suspect{}, false
}

var (
	// declaring is what stands before a name where it is defined: a keyword or a type, and no operator.
	declaring = regexp.MustCompile(`^\s*\w[\w\s<>\[\],:*&]*[\s*&:]$`)
	using     = regexp.MustCompile(`\b(return|new|if|elif|else|while|for|assert|yield)\b`)
)

// definition finds the first line of a method such as Maze.move(int), by the look that most languages
// give one. It prefers the file that is named after the method's class or module.
func definition(method string, all []pageFile) (found []conformance.Suspect) {
	qualified, _, _ := strings.Cut(method, "(")
	parts := strings.Split(qualified, ".")
	for _, f := range all {
		i := slices.IndexFunc(f.lines, func(line string) bool {
			before, after, has := strings.Cut(line, parts[len(parts)-1])
			return has && strings.HasPrefix(strings.TrimSpace(after), "(") && !strings.HasSuffix(strings.TrimSpace(after), ";") &&
				declaring.MatchString(before) && !using.MatchString(before)
		})
		if f.Kind != work.Source || i < 0 {
			continue
		}
		if found == nil || strings.TrimSuffix(path.Base(f.Name), path.Ext(f.Name)) == parts[0] {
			found = []conformance.Suspect{{File: f.Name, Line: i + 1}}
		}
	}
	return found
}
