package suspect

import (
	"math"
	"regexp"
	"slices"
)

// These read a line of any language of the C family, or of Python, well enough to weigh it.
var (
	notCode    = regexp.MustCompile(`"(\\.|[^"])*"|//.*|#.*`)
	word       = regexp.MustCompile(`\w+`)
	operator   = regexp.MustCompile(`[-+*/%<>!]=?|==|&&|\|\||\b(\d+|(?i:true|false)|and|or|not)\b`)
	assignment = regexp.MustCompile(`(\w+)(?:\[.*?\])*\s*(?:[-+*/]?=[^=]|\+\+|--)`)
	throwing   = regexp.MustCompile(`^(throw|raise)\b`)
)

func code(text string) string { return notCode.ReplaceAllString(text, "") }

// intricacy grows with what a line has that could be wrong. It decides between lines that always run together.
func intricacy(text string) float64 {
	const perWord, power = 0.15, 0.4
	text = code(text)
	operators, words := len(operator.FindAllString(text, -1)), len(word.FindAllString(text, -1))
	return math.Pow(1+float64(operators)+perWord*float64(words), power)
}

// shownFor returns the line that stands for a point. A closing brace is no suspect,
// unless it is all that its function ran: then the function's head is.
func shownFor(p *Point, ran []*Point, source func(Line) string) (line Line, ok bool) {
	const maxGap = 20 // lines of comment in an empty function
	for line = p.Line; line.Number >= max(1, p.Number-maxGap); line.Number-- {
		if word.MatchString(code(source(line))) {
			return line, true
		}
		if slices.ContainsFunc(ran, func(q *Point) bool { return q.Function == p.Function && q.Line != p.Line }) {
			break
		}
	}
	return line, false
}

// The factors by which an exception raises the weight of lines.
const (
	atFault      = 10  // the line that it came from
	feedsFault   = 5   // a line of that function which sets a variable of that line
	sameFunction = 2.5 // any other line of that function
	callsFault   = 2.5 // the line that called that function
)

// nearness returns the factor of each line that is near an exception.
func nearness(stack []Line, ran []*Point, source func(Line) string) map[Line]float64 {
	i := slices.IndexFunc(ran, func(p *Point) bool { return len(stack) > 0 && p.Line == stack[0] })
	if i < 0 {
		return nil
	}
	function := slices.DeleteFunc(slices.Clone(ran), func(p *Point) bool { return p.Function != ran[i].Function })
	origin := stack[0]
	if throwing.MatchString(source(origin)) {
		origin = guard(origin, function)
	}
	factors, used := map[Line]float64{}, word.FindAllString(code(source(origin)), -1)
	for _, p := range function {
		factors[p.Line] = sameFunction
		for _, set := range assignment.FindAllStringSubmatch(code(source(p.Line)), -1) {
			if slices.Contains(used, set[1]) {
				factors[p.Line] = feedsFault
			}
		}
	}
	if len(stack) > 1 {
		factors[stack[1]] = callsFault
	}
	delete(factors, stack[0])
	factors[origin] = atFault
	return factors
}

// guard returns the last condition before a line that throws, since that is what decided to. It returns the line
// itself if there is none.
func guard(line Line, function []*Point) Line {
	found := line
	for _, p := range function {
		if p.Branch && p.Number < line.Number && (found == line || p.Number > found.Number) {
			found = p.Line
		}
	}
	return found
}
