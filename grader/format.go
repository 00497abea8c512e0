package grader

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/grader/draw"
)

// Formats lists the formats that [Result.Write] knows.
func Formats() []string {
	return []string{"text", "full", "json", "junit", "gradescope", "classroom50", "autolab"}
}

// Write writes the result in one of [Formats]. Only "text" and "full", which
// draws every failure and cuts no call, use the style.
func (r *Result) Write(w io.Writer, format string, style draw.Style) error {
	switch format {
	case "text", "full":
		s := newScreen(style, r.Legend)
		s.everything = format == "full"
		s.report(r)
		return s.writeTo(w)
	case "json":
		return writeIndentedJSON(w, r.withoutNulls())
	case "junit":
		return r.writeJUnit(w)
	case "gradescope":
		return r.writeGradescope(w)
	case "classroom50":
		return r.writeClassroom(w)
	case "autolab":
		return r.writeAutolab(w)
	}
	return fmt.Errorf("unknown format %q: the formats are %s", format, inWords(Formats()))
}

// withoutNulls returns a copy whose empty lists are written as such, so that a script can always loop over them.
func (r *Result) withoutNulls() *Result {
	c := *r
	if c.Choices == nil {
		c.Choices = engine.Reading{}
	}
	c.Methods = append([]Method{}, r.Methods...)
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

// isHidden reports whether a failure comes from a case that students are not to see yet.
func (m Method) isHidden(f conformance.Failure) bool {
	return f.Hidden || slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Hidden && c.Name == f.Check })
}

func (m Method) hiddenFailures() []conformance.Failure {
	return slices.DeleteFunc(slices.Clone(m.Failures), func(f conformance.Failure) bool { return !m.isHidden(f) })
}

// forStudents returns a copy with the same marks, but without hidden cases, the
// instructor's flags, or the command, which holds the seed.
func (r *Result) forStudents() *Result {
	c := *r
	c.Flags, c.Unconfined, c.Command = nil, nil, ""
	c.Methods = slices.Clone(r.Methods)
	for i, m := range r.Methods {
		c.Methods[i].Failures = slices.DeleteFunc(slices.Clone(m.Failures), m.isHidden)
		// The reason may quote a hidden case.
		if m.Blocked != "" && slices.ContainsFunc(m.Checks, func(c conformance.Check) bool { return c.Hidden && c.Status == conformance.Blocked }) {
			c.Methods[i].Blocked = "another method's fault kept some checks from being tried"
		}
	}
	return &c
}

// siteMark is the mark for a site that must have a number.
func (r *Result) siteMark() int {
	if r.Mark == nil {
		return 0
	}
	return *r.Mark
}

// entryCheck names the one test that stands for a submission that was not graded.
func (r *Result) entryCheck() string {
	if r.Status == Refused {
		return "The submission is accepted"
	}
	return "The submission compiles"
}
