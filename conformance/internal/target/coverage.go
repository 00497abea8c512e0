package target

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suspect"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// TraceShare is how many times less time tracing has than grading, so that a slow submission is not held up by it.
const TraceShare = 20

// A Tracer is a target that can say which of the submission's code a request runs. Tracing has a short budget of
// its own, and comes after every run that can change a mark.
type Tracer interface {
	// Trace is [Target.Run] with coverage. Like Run, it may return early after a fatal fault.
	// An error means that there is no coverage to be had, and grading goes on without.
	Trace(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]Trace, error)
	// Source returns the text of a line without its indentation, or "" if there is no such line.
	Source(Line) string
}

// A Trace is what one run did.
type Trace struct {
	fuzz.Transcript
	// Coverage has an entry for each reply, also for one that is a fault.
	Coverage []Coverage
}

// Coverage is what one request ran. Its slices are shared, and must not be changed.
type Coverage struct {
	// Points has each point that it passed, once. A target has one pointer for each point.
	Points []*Point
	// Methods has the methods of the rubric that it entered, sorted.
	Methods []string
	// Stack has the lines of the fault's stack frames, innermost first.
	Stack []Line
}

// Add adds a point that it does not have yet.
func (c *Coverage) Add(p *Point) {
	c.Points = append(c.Points, p)
	if i, has := slices.BinarySearch(c.Methods, p.Method); !has && p.Method != "" {
		c.Methods = slices.Insert(c.Methods, i, p.Method)
	}
}

type (
	// A Line is a line of the submission's source.
	Line = suspect.Line
	// A Point is a place on a line that a request passes or does not.
	Point = suspect.Point
)

// placeText matches FILE:LINE, also in a frame such as "winner (noughts.py:12)".
var placeText = regexp.MustCompile(`^(?:\S+ \((.*):(\d+)\)|(.*):(\d+))$`)

// LineOf returns the line of a place or a frame. Its number is 0 if it has none.
func LineOf(place string) Line {
	parts := placeText.FindStringSubmatch(place)
	if parts == nil {
		return Line{}
	}
	number, _ := strconv.Atoi(parts[2] + parts[4]) // the pattern has matched a number
	return Line{File: parts[1] + parts[3], Number: number}
}

// Sources reads lines of the files in a submission's folder, and keeps each file that it has read.
type Sources struct{ files map[string][]string }

// Line is [Tracer.Source] for that folder.
func (s *Sources) Line(dir string, line Line) string {
	if s.files == nil {
		s.files = map[string][]string{}
	}
	lines, known := s.files[line.File]
	if !known {
		lines = readLines(dir, line.File)
		s.files[line.File] = lines
	}
	if line.Number < 1 || line.Number > len(lines) {
		return ""
	}
	return fmt.Sprintf("%.200s", strings.TrimSpace(lines[line.Number-1]))
}

func readLines(dir, file string) []string {
	root, err := os.OpenRoot(dir) // the submission names the file, and can write in its folder
	if err != nil {
		return nil
	}
	defer func() { _ = root.Close() }() // nothing was written
	name := filepath.FromSlash(file)
	if info, err := root.Stat(name); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, _ := root.ReadFile(name) // what cannot be read has no lines
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(engine.DecodeText(data)), "\n")
}
