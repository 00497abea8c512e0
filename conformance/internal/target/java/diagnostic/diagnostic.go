// Package diagnostic parses javac's messages: where each error is, and which of them come from a JDK
// that is older than the code.
package diagnostic

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"
)

// An Error is one error of the compiler.
type Error struct {
	File string
	// Line counts from 1, and Column from 0, in UTF-16 units.
	Line, Column int
	// Summary is the first line of the message, and Source the line of code.
	Summary, Source string
	// Symbol and Location say what was not found, and where, such as "method getFirst()" and "interface List<T>".
	Symbol, Location string
}

var header = regexp.MustCompile(`^(.+?\.(?i:java)):(\d+): error: (.*)$`)

// Parse returns the errors in the compiler's output that have a place.
func Parse(output string) []Error {
	var all []Error
	previous := ""
	for line := range strings.Lines(output) {
		line = strings.TrimRight(line, "\r\n")
		label, value, _ := strings.Cut(strings.TrimSpace(line), ":")
		switch parts := header.FindStringSubmatch(line); {
		case parts != nil:
			number, _ := strconv.Atoi(parts[2])
			all = append(all, Error{File: parts[1], Line: number, Summary: parts[3]})
		case len(all) == 0:
		case strings.TrimSpace(line) == "^":
			all[len(all)-1].Column, all[len(all)-1].Source = len(line)-1, previous
		case label == "symbol":
			all[len(all)-1].Symbol = strings.TrimSpace(value)
		case label == "location":
			all[len(all)-1].Location = strings.TrimSpace(value)
		}
		previous = line
	}
	return all
}

// Offset returns the error's place in the text of its file, in bytes.
func (e Error) Offset(text string) int {
	line, column := 1, 0
	for i, r := range text {
		switch {
		case line == e.Line && (column >= e.Column || r == '\n'):
			return i
		case r == '\n':
			line++
		case line == e.Line:
			column += utf16.RuneLen(r)
		}
	}
	return len(text)
}

// Unresolved reports whether the error is about a name that the compiler cannot reach.
func (e Error) Unresolved() bool {
	return e.Summary == "cannot find symbol" || strings.HasPrefix(e.Summary, "static import only") ||
		strings.HasSuffix(e.Summary, " does not exist") || strings.HasSuffix(e.Summary, " is not visible")
}

// String returns the error on one line.
func (e Error) String() string {
	return e.File + ":" + strconv.Itoa(e.Line) + ": " + strings.TrimSuffix(e.Summary+": "+e.Symbol, ": ")
}
