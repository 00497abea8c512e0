package mutate

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// swaps lists, for each kind, tokens and what may take their place.
var swaps = map[Kind]map[string][]string{
	Operator: {"+": {"-"}, "-": {"+"}, "*": {"+"}, "/": {"*"}, "%": {"/"}, "++": {"--"}, "--": {"++"}, "+=": {"-=", "="}, "-=": {"+="},
		"*=": {"+="}, "min": {"max"}, "max": {"min"}, "break": {"continue"}, "continue": {"break"}},
	Condition: {"==": {"!="}, "!=": {"=="}, "<": {">"}, ">": {"<"}, "<=": {">="}, ">=": {"<="}},
	OffByOne:  {"<": {"<="}, "<=": {"<"}, ">": {">="}, ">=": {">"}},
}

func (s *source) changes() (changes []Change) {
	types := s.types()
	for i := range s.tokens {
		changes = slices.Concat(changes, s.swapped(i), s.numbers(i), s.renamed(i, types), s.deleted(i))
	}
	return changes
}

var typeName = regexp.MustCompile(`^[A-Z]($|.*[a-z])`)

func (s *source) swapped(i int) (changes []Change) {
	joinsText := s.is(i, "+ +=") && s.besideText(i)
	bracketsType := s.is(i, "< >") && (typeName.MatchString(s.at(i-1).Text) || s.is(i-1, "< > ?") || s.is(i+1, "> ?"))
	if joinsText || bracketsType {
		return nil
	}
	for _, kind := range kinds {
		for _, text := range swaps[kind][s.at(i).Text] {
			changes = append(changes, s.replace(kind, i, i, text))
		}
	}
	if opposite, ok := s.Logic[s.at(i).Text]; ok {
		changes = append(changes, s.replace(Condition, i, i, opposite))
	}
	if opposite, ok := map[string]string{s.True: s.False, s.False: s.True}[s.at(i).Text]; ok {
		changes = append(changes, s.replace(Constant, i, i, opposite))
	}
	return changes
}

// numbers makes a whole number one more and one less, or leaves out the adding or subtracting of 1.
func (s *source) numbers(i int) []Change {
	n, err := strconv.Atoi(s.at(i).Text)
	switch {
	case err != nil:
		return nil
	case n == 1 && s.is(i-1, "+ -") && (s.at(i-2).Word && !s.is(i-2, "return case") || s.is(i-2, ") ]")) && s.at(i-1).line == s.at(i).line:
		return []Change{s.replace(OffByOne, i-1, i, "")}
	}
	return []Change{s.replace(Constant, i, i, strconv.Itoa(n+1)), s.replace(Constant, i, i, strconv.Itoa(n-1))}
}

// statementWords come before a name without being its type.
const statementWords = "return new else case throw throws instanceof assert yield extends implements"

// declares reports whether a token is a variable's name where it gets its type.
func (s *source) declares(i int) bool {
	if s.indented() {
		return s.at(i).Word && !typeName.MatchString(s.at(i).Text) && (s.is(i+1, "= in") || s.is(i-1, "( ,") && s.is(i+1, ":"))
	}
	return s.at(i).Word && s.at(i-1).Word && !s.is(i-1, statementWords) && s.is(i+1, "= ; , ) :")
}

// types returns the type of each variable. Two of one type can take each other's place.
func (s *source) types() map[string]string {
	types := map[string]string{}
	for i, t := range s.tokens {
		if s.declares(i) && s.indented() {
			types[t.Text] = "any"
		} else if s.declares(i) {
			types[t.Text] = s.at(i - 1).Text
		}
	}
	return types
}

// renamed puts the nearest other variable of the same type in the place of one that is used.
func (s *source) renamed(i int, types map[string]string) []Change {
	const reach = 40 // tokens
	name := s.at(i).Text
	if types[name] == "" || s.declares(i) || s.is(i+1, "(") {
		return nil
	}
	for distance := 1; distance <= reach; distance++ {
		for _, j := range []int{i - distance, i + distance} {
			if other := s.at(j).Text; other != name && types[other] == types[name] && (j < i || !s.declares(j)) {
				return []Change{s.replace(Name, i, i, other)}
			}
		}
	}
	return nil
}

// deleted takes out a statement that starts at a token and has its line to itself, unless it declares something.
func (s *source) deleted(first int) []Change {
	line, last, depth := s.at(first).line, first-1, 0
	if s.at(first-1).line == line {
		return nil
	}
	for s.at(last+1).line == line {
		last++
		depth += strings.Count("([{", s.at(last).Text) - strings.Count(")]}", s.at(last).Text)
	}
	simple := s.is(first, "break continue throw raise ++ --") || s.is(first, "return") && s.is(first+1, ";") ||
		s.at(first).Word && !s.is(first, "return for while if case default") && s.is(first+1, "= += -= *= ++ -- . ( [ ->") && !s.is(first+2, "]")
	switch {
	case !simple || depth != 0:
	case s.indented() && typeName.MatchString(s.at(first).Text) && s.is(first+1, "="): // a type's alias
	case s.indented() && !s.is(last, ": , \\") && !s.is(first-1, "( [ { , \\"):
		c := s.replace(Deletion, first, first, "")
		c.New = c.Old[:s.at(first).Start-s.starts[line]] + s.Pass
		return []Change{c}
	case !s.indented() && s.is(last, ";") && s.is(first-1, "{ } ; :"):
		return []Change{s.replace(Deletion, first, last, "")}
	}
	return nil
}
