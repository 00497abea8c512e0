package derive

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/outline"
)

var changesCase = regexp.MustCompile(`(?i)upper|lower|capital|title|swapcase|IgnoreCase`)

// sorts lists what code does to a kind of character, and some characters of that kind.
var sorts = []struct {
	use        *regexp.Regexp
	characters string
}{
	{changesCase, "azAZ"},
	{regexp.MustCompile(`(?i)digit|alnum|numeric|\bint\(|parseInt|atoi|stoi`), "019"},
	{regexp.MustCompile(`(?i)space|split|strip|trim|stringstream`), " "},
	{regexp.MustCompile(`(?i)alpha|letter|alnum|punct`), " ."},
}

// comparesCharacters matches a test of whether a character is in a range, once its quoted bounds are gone.
var comparesCharacters = regexp.MustCompile(`[<>]=?    |    [<>]`)

// alphabet returns the characters that a text may have: those of its examples, and those that the code names.
func (c *call) alphabet(v value) string {
	seen, named := strings.Join(textsIn(v.samples), ""), namedCharacters(c.words)
	switch isCell := v.depth > 1 || v.depth > 0 && len(v.sizes) > 0 || v.Kind == outline.Char && c.member; {
	case seen != "" && (c.known || v.depth > 0 && len(seen) >= enoughSamples):
		named = ""
	case seen != "" && (isCell || v.depth > 0) || named != "" && c.known:
	case isCell: // all functions share one kind of board
		for _, f := range c.Functions {
			if slices.ContainsFunc(f.Params, hasRows) {
				named += namedCharacters(slices.DeleteFunc(cluesOf(c.Outline, f).words, func(word string) bool { return len(word) > 1 }))
			}
		}
		if strings.Trim(named, " .-_") == "" { // it names only the empty cell
			named = cmp.Or(named, ".") + "XO"
		} else if len(distinct([]rune(named))) == 1 {
			named += "."
		}
	default:
		if comparesCharacters.MatchString(c.all) {
			for _, r := range named {
				named += strings.Map(printable, string([]rune{r - 1, r + 1}))
			}
		}
		if seen == "" {
			named += "ab"
		}
		for _, sort := range sorts {
			if sort.use.MatchString(c.all) {
				named += sort.characters
			}
		}
	}
	letters := distinct([]rune(seen + named))
	if v.few && v.Kind == outline.Text && len(letters) > 2*fewTop {
		letters = letters[:2*fewTop] // such as two pairs of brackets
	} else if v.few {
		letters = letters[:min(len(letters), fewTop)]
	}
	return string(letters)
}

func hasRows(p outline.Param) bool { return len(p.Shape.Parts) > 0 && len(p.Shape.Parts[0].Parts) > 0 }

// namedCharacters joins the words that are one character, or a set of them such as "aeiou".
func namedCharacters(words []string) (named string) {
	for _, word := range words {
		if letters := []rune(word); len(letters) == 1 || !strings.ContainsAny(word, `%\`) && len(distinct(letters)) == len(letters) {
			named += word
		}
	}
	return strings.Map(printable, named)
}

func printable(r rune) rune {
	if unicode.IsPrint(r) || r == '\n' {
		return r
	}
	return -1
}

func (c *call) text(v value) string {
	seen := distinct(textsIn(v.samples))
	unnamed := slices.DeleteFunc(slices.Clone(seen), func(word string) bool { return slices.Contains(c.words, word) })
	isCell := len(seen) > 0 && slices.Max(lengths(v.samples)) == 1 || len(seen) == 0 && v.depth > 1
	switch {
	case isCell:
		v.Kind = outline.Char
		return c.drawKind(v)
	case len(v.sizes) > 0:
		return fmt.Sprintf("textOf(%s, %s, %[2]s)", expr.Text(c.alphabet(v)), v.sizes[0])
	case len(c.words) > 0 && !matches(c.own, scans, v.name) && (len(seen) > 0 && len(unnamed) == 0 || v.depth == 0 && matches(c.own, chooses, v.name) && !c.member):
		if c.exceptions != nil {
			seen = append(seen, "other")
		}
		return oneOf(written(distinct(slices.Concat(c.words, seen)))...)
	case len(seen) > 0 && (c.samplesOnly || (c.exceptions != nil || v.depth > 0 || c.member) && slices.ContainsFunc(seen, hasFormat.MatchString)):
		return likeSamples(seen)
	case v.depth > 0 || c.member: // a name or a key, which matters when it comes again
		names := slices.Concat(seen[:min(len(seen), maxSide)], c.words, []string{"a", "b", "ab"})
		if changesCase.MatchString(c.all) {
			names = append(names, "A", "aB")
		}
		return oneOf(written(distinct(names))...)
	}
	shortest, longest := c.bounds(v, maxLetters)
	few := v
	few.few = true
	return oneOf(fmt.Sprintf("textOf(%s, %d, %d)", expr.Text(c.alphabet(few)), shortest, max(shortest, longest/2)),
		fmt.Sprintf("textOf(%s, %d, %d)", expr.Text(c.alphabet(v)), shortest, longest))
}

var (
	// hasFormat matches a text in which a number has its place, such as 12:30 or b4.
	hasFormat = regexp.MustCompile(`\d\D|\D\d`)
	textRun   = regexp.MustCompile(`(\d+)|\D+`)
)

// likeSamples draws one of some texts, with other digits in it.
func likeSamples(samples []string) string {
	var options []string
	for _, sample := range samples[:min(len(samples), maxSide)] {
		var runs []string
		for _, run := range textRun.FindAllStringSubmatch(sample, -1) {
			if run[1] == "" {
				runs = append(runs, expr.Text(run[0]).String())
			} else {
				runs = append(runs, fmt.Sprintf(`textOf("0123456789", %d, %[1]d)`, len(run[1])))
			}
		}
		options = append(options, cmp.Or(strings.Join(runs, " + "), `""`))
	}
	return oneOf(options...)
}
