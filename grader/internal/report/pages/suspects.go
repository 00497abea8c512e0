package pages

import (
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/result"
)

// A suspectLine is where some methods' bugs may lie.
type suspectLine struct {
	methods []string
	// anchors are those of the methods whose likeliest line it is.
	anchors []string
}

// bugAnchor is the place on a staff page at which a method's bug is best seen.
func bugAnchor(method string) string { return "bug-in-" + files.Name(method) }

// suspectsOf returns where to look for a method's bug. If it was not traced,
// these are the lines at which its calls broke off.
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
	return lines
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
