package suspect

import (
	"cmp"
	"math"
	"regexp"
	"slices"
)

// These read a line of any language of the C family, or of Python, well enough to weigh it.
var (
	notCode    = regexp.MustCompile(`"(\\.|[^"])*"|'(\\.|[^'])*'|/\*.*?\*/|(^|[;{}])\s*//.*|#.*`)
	macro      = regexp.MustCompile(`^#\s*define\s+(\w+)`)
	word       = regexp.MustCompile(`\w+`)
	operator   = regexp.MustCompile(`[-+*/%<>!]=?|==|&&|\|\||\b(\d+|(?i:true|false)|and|or|not)\b`)
	condition  = regexp.MustCompile(`^(} )?(else )?(if|elif|while|for)\b|\?|&&|\|\|`)
	assignment = regexp.MustCompile(`(\w+)(?:\[.*?\])*\s*(?:[-+*/]?=[^=]|\+\+|--)`)
	throwing   = regexp.MustCompile(`^(throw|raise)\b`)
	constant   = regexp.MustCompile(`\b_?[A-Z][A-Z0-9_]+\b`)
	defining   = regexp.MustCompile(`(` + constant.String() + `)[^=(),]*=(?:[^=]|$)`)
)

// code returns a line without its comment and its quoted text. A macro reads as an assignment.
func code(text string) string {
	return notCode.ReplaceAllString(macro.ReplaceAllString(text, "$1 ="), "")
}

// intricacy grows with what a line has that could be wrong. It decides between lines that always run together.
func intricacy(text string) float64 {
	const perWord, power = 0.15, 1.3
	const most = 12          // or a table of numbers would always come first
	const throwFactor = 0.07 // a throw is seldom wrong itself, though only failures run it
	text = code(text)
	operators, words := len(operator.FindAllString(text, -1)), len(word.FindAllString(text, -1))
	factor := math.Pow(min(1+float64(operators)+perWord*float64(words), most), power)
	if throwing.MatchString(text) {
		return throwFactor * factor
	}
	return factor
}

// nextCode returns the first of the few lines after one that holds more than punctuation.
func nextCode(line Line, source func(Line) string) Line {
	const reach = 3
	for range reach {
		line.Number++
		if word.MatchString(code(source(line))) {
			break
		}
	}
	return line
}

// definitions returns, for each of some lines, those further up in its file that define the constants which it uses.
// No request runs them. A constant is known by its capitals.
func definitions(lines []Line, source func(Line) string) map[Line][]Line {
	slices.SortFunc(lines, func(a, b Line) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Number-b.Number) })
	found, defined, next := map[Line][]Line{}, map[string]Line{}, Line{}
	for _, line := range lines {
		if line.File != next.File {
			defined, next = map[string]Line{}, Line{line.File, 1}
		}
		for ; next.Number < line.Number; next.Number++ {
			if text := source(next); constant.MatchString(text) {
				for _, match := range defining.FindAllStringSubmatch(code(text), -1) {
					defined[match[1]] = cmp.Or(defined[match[1]], next)
				}
			}
		}
		for _, name := range constant.FindAllString(code(source(line)), -1) {
			if definition, ok := defined[name]; ok {
				found[line] = append(found[line], definition)
			}
		}
	}
	return found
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
	atFault    = 4 // the line that it came from
	feedsFault = 2 // a line of that function which sets a variable of that line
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
		origin = guard(origin, function, source)
	}
	factors, used := map[Line]float64{}, word.FindAllString(code(source(origin)), -1)
	for _, p := range function {
		for _, set := range assignment.FindAllStringSubmatch(code(source(p.Line)), -1) {
			if slices.Contains(used, set[1]) {
				factors[p.Line] = feedsFault
			}
		}
	}
	factors[origin] = atFault
	return factors
}

// guard returns the last condition before a line that throws, since that is what decided to. It returns the line
// itself if there is none.
func guard(line Line, function []*Point, source func(Line) string) Line {
	found := line
	for _, p := range function {
		if p.Number < line.Number && (found == line || p.Number > found.Number) && condition.MatchString(code(source(p.Line))) {
			found = p.Line
		}
	}
	return found
}
