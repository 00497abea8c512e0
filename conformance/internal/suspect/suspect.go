// Package suspect ranks a submission's lines by how likely each is to be at fault in one failure.
// It runs nothing and knows no language: it is given the coverage of failing and passing cases, and the lines' text.
//
// A line's weight is the product of four things: how well passing through it predicts failure, how much there is on
// it to get wrong, how near it is to an exception, and whether a condition on it always holds. The factors were fitted
// to one-line changes, as the odds that a line is the changed one. BenchmarkSuspects in package explain measures the result.
package suspect

import (
	"cmp"
	"maps"
	"slices"
)

const (
	maxLines = 5
	// minShare is the part of all weight that the best lines must have between them, or the evidence is too weak.
	minShare = 0.25
	// minRatio is how much of the best line's weight another needs to be worth showing.
	minRatio = 0.005
	// definitionFactor is the part of a line's suspicion that falls on the definition of a constant which it uses.
	definitionFactor = 0.3
)

// A Line is a line of the submission's source.
type Line struct {
	// File is the student's own path, with slashes.
	File   string
	Number int
}

// A Point is a place in the code that a request passes or does not. A line may have several.
type Point struct {
	Line
	// Function names the function or method that holds it, in any way that tells it from the others.
	Function string
	// Method is the rubric's name for that function, if it has one.
	Method string
	// Branch says that it is one way out of the line or of a condition on it, rather than the line being reached.
	Branch bool
}

// A Case has the points of each of its steps. A step is the requests up to one whose result was checked.
// In a failing case the last step went wrong, and the others were right.
type Case [][]*Point

// Evidence is what is known about one failure.
type Evidence struct {
	// Failure is the failure to explain. Only lines that it ran, and the constants that they use, are suspects.
	Failure Case
	// Stack has the lines of its exception's frames, innermost first, if it threw one.
	Stack []Line
	// Alike are other failures of the same check. Others are those of other checks, which may have another cause.
	Alike, Others []Case
	Passing       []Case
	// Cleared has the functions that were shown right. They are left out, unless the failure ran nothing else.
	Cleared map[string]bool
	// Source returns the text of a line.
	Source func(Line) string
}

// Rank returns the few lines that are most likely at fault, the likeliest first, or none if the evidence is weak.
func Rank(e Evidence) []Line {
	weights := e.weigh()
	lines := slices.SortedFunc(maps.Keys(weights), func(a, b Line) int {
		return cmp.Or(cmp.Compare(weights[b], weights[a]), cmp.Compare(a.File, b.File), cmp.Compare(a.Number, b.Number))
	})
	var best []Line
	var bestWeight, total float64
	for _, line := range lines {
		total += weights[line]
		if len(best) < maxLines && weights[line] >= minRatio*weights[lines[0]] {
			best, bestWeight = append(best, line), bestWeight+weights[line]
		}
	}
	if bestWeight < minShare*total {
		return nil
	}
	return best
}

// weigh returns the weight of each line that may be at fault.
func (e Evidence) weigh() map[Line]float64 {
	ran := distinct(e.Failure...)
	open := slices.DeleteFunc(slices.Clone(ran), func(p *Point) bool { return e.Cleared[p.Function] })
	if len(open) == 0 {
		open = ran
	}
	points := map[Line][]*Point{}
	for _, p := range open {
		if line, ok := shownFor(p, ran, e.Source); ok {
			points[line] = append(points[line], p)
		}
	}
	s, near, constants := e.spectra(), nearness(e.Stack, ran, e.Source), definitions(slices.Collect(maps.Keys(points)), e.Source)
	stuck, weights := s.stuck(e.Source), map[Line]float64{}
	for line := range points {
		suspicion := s.suspicion(points[line]) * cmp.Or(near[line], 1)
		weights[line] = max(weights[line], suspicion*intricacy(e.Source(line))*cmp.Or(stuck[line], 1))
		for _, definition := range constants[line] {
			weights[definition] = max(weights[definition], suspicion*intricacy(e.Source(definition))*definitionFactor)
		}
	}
	return weights
}

// distinct returns the points of some steps, each once.
func distinct(steps ...[]*Point) (points []*Point) {
	seen := map[*Point]bool{}
	for _, step := range steps {
		for _, p := range step {
			if !seen[p] {
				seen[p], points = true, append(points, p)
			}
		}
	}
	return points
}
