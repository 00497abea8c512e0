// Package report writes a result in each output format. JSON and the course sites' formats are here.
package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

// Formats lists the formats that [Write] knows.
func Formats() []string {
	return []string{"text", "full", "json", "junit", "gradescope", "classroom50", "autolab"}
}

// Write writes the result in one of [Formats]. Only "text" and "full", which
// draws every failure and cuts no call, use the style.
func Write(w io.Writer, r *result.Result, format string, style draw.Style) error {
	switch format {
	case "text", "full":
		return text.Write(w, r, style, format == "full")
	case "json":
		return writeIndentedJSON(w, withoutNulls(r))
	case "junit":
		return writeJUnit(w, r)
	case "gradescope":
		return writeGradescope(w, r)
	case "classroom50":
		return writeClassroom(w, r)
	case "autolab":
		return writeAutolab(w, r)
	}
	return fmt.Errorf("unknown format %q: the formats are %s", format, view.InWords(Formats()))
}

// withoutNulls returns a copy whose empty lists are written as such, so that a script can always loop over them.
func withoutNulls(r *result.Result) *result.Result {
	c := *r
	if c.Choices == nil {
		c.Choices = engine.Reading{}
	}
	c.Methods = append([]result.Method{}, r.Methods...)
	for i := range c.Methods {
		m := &c.Methods[i]
		m.Checks = append([]conformance.Check{}, m.Checks...)
		m.Failures = append([]conformance.Failure{}, m.Failures...)
		for j := range m.Failures {
			m.Failures[j].Calls = append([]string{}, m.Failures[j].Calls...)
		}
	}
	return &c
}

// writeIndentedJSON also escapes the control and invisible characters that JSON
// allows, since a terminal would obey them.
func writeIndentedJSON(w io.Writer, value any) error {
	var raw bytes.Buffer
	encoder := json.NewEncoder(&raw)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	var safe strings.Builder
	for _, r := range raw.String() {
		if r == '\n' || unicode.IsPrint(r) {
			safe.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&safe, `\u%04x`, unit)
		}
	}
	_, err := io.WriteString(w, safe.String())
	return err
}

// siteMark is the mark for a site that must have a number.
func siteMark(r *result.Result) int {
	if r.Mark == nil {
		return 0
	}
	return *r.Mark
}

// entryCheck names the one test that stands for a submission that was not graded.
func entryCheck(r *result.Result) string {
	if r.Status == result.Refused {
		return "The submission is accepted"
	}
	return "The submission compiles"
}
