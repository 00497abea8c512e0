package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/report/text"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

type junitReport struct {
	XMLName xml.Name `xml:"testsuites"`
	junitCounts
	Suite junitSuite `xml:"testsuite"`
}

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
}

type junitSuite struct {
	junitCounts
	Skipped    int             `xml:"skipped,attr"`
	Properties []junitProperty `xml:"properties>property"`
	Cases      []junitCase     `xml:"testcase"`
	Out        string          `xml:"system-out"`
}

type junitProperty struct {
	Name  string `xml:"name,attr"`
	Value string `xml:"value,attr"`
}

type junitCase struct {
	Class   string     `xml:"classname,attr"`
	Name    string     `xml:"name,attr"`
	Failure *junitNote `xml:"failure"`
	Error   *junitNote `xml:"error"`
	Skipped *junitNote `xml:"skipped"`
}

type junitNote struct {
	Message string `xml:"message,attr"`
	Body    string `xml:",chardata"`
}

// writeJUnit writes a test for each check, and states the marks as properties.
func writeJUnit(w io.Writer, r *result.Result) error {
	suite := junitSuite{Properties: junitProperties(r), Cases: junitCases(r), Out: view.Summary(r)}
	suite.Name, suite.Tests = draw.Safe(r.Assignment), len(suite.Cases)
	seen := map[string]int{}
	for i := range suite.Cases {
		c := &suite.Cases[i]
		seen[c.Name]++
		if seen[c.Name] > 1 {
			c.Name += fmt.Sprintf(" (%d)", seen[c.Name])
		}
		switch {
		case c.Failure != nil:
			suite.Failures++
		case c.Error != nil:
			suite.Errors++
		case c.Skipped != nil:
			suite.Skipped++
		}
	}
	text, err := xml.MarshalIndent(junitReport{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, text)
	return err
}

func junitProperties(r *result.Result) []junitProperty {
	properties := []junitProperty{
		{"submission", draw.Safe(r.Submission)},
		{"status", string(r.Status)},
		{"seed", strconv.FormatInt(r.Seed, 10)},
		{"passed", strconv.FormatBool(r.Passed)},
	}
	if r.Mark != nil {
		properties = append(properties, junitProperty{"mark", strconv.Itoa(*r.Mark)})
	}
	for _, m := range r.Methods {
		properties = append(properties, junitProperty{"mark " + draw.Safe(m.Name), strconv.Itoa(m.Mark)})
	}
	return properties
}

func junitCases(r *result.Result) []junitCase {
	if r.Status != result.Graded {
		note := &junitNote{draw.Safe(view.ReasonGist(r)), view.ReasonText(r)}
		return []junitCase{{Class: draw.Safe(r.Assignment), Name: entryCheck(r), Failure: note}}
	}
	var cases []junitCase
	for _, m := range r.Methods {
		for _, check := range m.Checks {
			c := junitCase{Class: draw.Safe(m.Name), Name: draw.Safe(m.Name + ": " + check.Name)}
			blocked := &junitNote{Message: draw.Safe("blocked: " + cmp.Or(m.Blocked, "another method fails"))}
			switch {
			case check.Status == conformance.Failed:
				c.Failure = junitFailure(r, m, check)
			case check.Status == conformance.Unproven:
				c.Error = &junitNote{Message: draw.Safe("unproven: " + cmp.Or(m.Unproven, "no case shows that it holds"))}
			case check.Status == conformance.Blocked && m.Mark < result.Top:
				c.Error = blocked
			case check.Status == conformance.Blocked:
				c.Skipped = blocked
			}
			cases = append(cases, c)
		}
	}
	return cases
}

// junitFailure tells a failure in full, since a viewer shows each one alone.
func junitFailure(r *result.Result, m result.Method, check conformance.Check) *junitNote {
	i := slices.IndexFunc(m.Failures, func(f conformance.Failure) bool { return f.Check == check.Name })
	if i < 0 {
		return &junitNote{Message: "failed"}
	}
	s := text.NewScreen(draw.Style{Width: text.MaxProseWidth}, r.Legend)
	s.Failure(0, m.Failures[i])
	return &junitNote{draw.Safe(cmp.Or(m.Failures[i].Rule, check.Name)), s.String()}
}
