package derive

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/outline"
)

// maxConstant is the largest number in a reference that is taken for a bound on its input, and not for a modulus or an infinity.
const maxConstant = 100_000

// clues are what a function's code, with all that it uses, tells of the values that matter to it.
type clues struct {
	// own is the function's own code and all is that with the rest, both without comments and quoted text.
	own, all string
	numbers  []int
	// words are its quoted texts, but for messages and results.
	words      []string
	exceptions []string
}

var (
	wholeNumber = regexp.MustCompile(`(?:^|[^\w.])(\d+)\b`)
	// outgoing matches what comes before a text that leaves the function.
	outgoing = regexp.MustCompile(`\b(raise|throw|assert|print\w*|puts|cout)\b[^\n]*$|(\breturn|\+=|\bappend\()\s*$|\bf$`)
)

func cluesOf(o *outline.Outline, f *outline.Function) clues {
	text := f.Body
	for _, name := range o.Reach(f) {
		text += "\n" + o.Definitions[name]
	}
	c := clues{own: outline.NewCode(f.Body, o.Idioms.NotCode).Bare, all: outline.NewCode(text, o.Idioms.NotCode).Bare}
	for _, m := range wholeNumber.FindAllStringSubmatch(c.all, -1) {
		if n, err := strconv.Atoi(m[1]); err == nil && n <= maxConstant {
			c.numbers = append(c.numbers, n)
		}
	}
	for _, at := range o.Idioms.NotCode.FindAllStringIndex(text, -1) {
		word, before := unquote(text[at[0]:at[1]]), text[strings.LastIndex(text[:at[0]], "\n")+1:at[0]]
		if word != "" && !outgoing.MatchString(before) {
			c.words = append(c.words, word)
		}
	}
	if o.Idioms.Throws != nil {
		for _, m := range o.Idioms.Throws.FindAllStringSubmatch(c.all, -1) {
			c.exceptions = append(c.exceptions, m[1])
		}
	}
	c.numbers, c.words, c.exceptions = distinct(c.numbers), distinct(c.words), distinct(c.exceptions)
	return c
}

// unquote returns the text in single or double quotes, or nothing for a comment or an escape that Go does not know.
func unquote(quoted string) string {
	if quoted[0] == '\'' {
		quoted = `"` + strings.NewReplacer(`\'`, `'`, `\"`, `\"`, `"`, `\"`).Replace(quoted[1:len(quoted)-1]) + `"`
	}
	text, _ := strconv.Unquote(quoted) // then it is empty
	return text
}

// matches reports whether code has a pattern, in which NAME stands for a variable.
func matches(code, pattern, name string) bool {
	return regexp.MustCompile(strings.ReplaceAll(pattern, "NAME", `\b`+regexp.QuoteMeta(name)+`\b`)).MatchString(code)
}

// The patterns of what code does with a variable.
const (
	testsSign = `NAME\s*(<=?|>=)\s*0\b|\b0\s*(<=|>=?)\s*NAME|NAME\s*[<=!]=?\s*-|abs\(\s*NAME`
	chooses   = `NAME\s*([=!]=|\.equals|in\s*[(\[{A-Z])|(==|equals\w*\(|switch\s*\(|match|strcmp\(|\[|\.get\()\s*NAME`
	scans     = `NAME(\[|\.charAt|\.toCharArray)|(\bin |enumerate\()NAME|: NAME\)`
	rebinds   = `(?m)^\s*NAME\s*=[^=]`
	assigned  = `\s*([-+*/%|&^]?=[^=]|\+\+|--)`
	part      = `(\[[^=;\n]*\]|(\.|->)\w+)`
	changer   = `\.(add|append|clear|delete|discard|erase|extend|insert|offer|poll|pop|push|put|remove|set|update)\w*\(`
	// changesPart matches a change to what a variable holds, and changes any change to it.
	changesPart = `NAME` + part + `+` + assigned + `|NAME` + part + `*` + changer + `|(\+\+|--|\bdel )NAME` + part + `|\*NAME\)?` + assigned
	changes     = changesPart + `|NAME` + assigned + `|(\+\+|--)NAME|\b(heap\w+|insort)\(NAME`
)

// samplesOf returns the values that a parameter was seen to take.
func samplesOf(f *outline.Function, i int) (samples []*expr.Node) {
	texts := slices.Clone(f.Params[i].Samples)
	for _, example := range f.Examples {
		texts = append(texts, example[i])
	}
	for _, text := range distinct(texts) {
		if n, err := expr.Parse(text); err == nil && n.Op != expr.Null {
			samples = append(samples, n)
		}
	}
	return samples
}

// items returns those of some collections whose places are first, and every so many after it.
func items(collections []*expr.Node, first, every int) (all []*expr.Node) {
	for _, c := range collections {
		if c.Op == expr.String {
			for _, r := range c.Name {
				all = append(all, expr.Text(string(r)))
			}
		}
		for i := first; i < len(c.Args); i += every {
			all = append(all, c.Args[i])
		}
	}
	return all
}

// lengths returns how many items each of some collections has.
func lengths(collections []*expr.Node) (all []int) {
	for i := range collections {
		all = append(all, len(items(collections[i:i+1], 0, 1)))
	}
	return all
}

func numbersIn(nodes []*expr.Node) (numbers []int) {
	for _, n := range nodes {
		if value, err := strconv.ParseFloat(n.Name, 64); err == nil && (n.Op == expr.Int || n.Op == expr.Double) && max(value, -value) < 1<<31 {
			numbers = append(numbers, int(value))
		}
	}
	return numbers
}

func textsIn(nodes []*expr.Node) (texts []string) {
	for _, n := range nodes {
		if n.Op == expr.String || n.Op == expr.Char {
			texts = append(texts, n.Name)
		}
	}
	return texts
}

// distinct returns a list without its repeats, in the same order.
func distinct[T comparable](list []T) (kept []T) {
	for _, item := range list {
		if !slices.Contains(kept, item) {
			kept = append(kept, item)
		}
	}
	return kept
}
