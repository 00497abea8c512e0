package outline

import (
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

var (
	// argumentPiece matches a quoted literal, what may precede an array's braces, an enum's constant, or any one character.
	argumentPiece = regexp.MustCompile(`^(?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+'|new \w+\s*(?:\[\]\s*)+|\([\w ]+(?:\[\w*\])+\)|` +
		`(?:List\.of|Arrays\.asList)\(|[A-Z]\w*\.[A-Z_]+\b|.)`)
	enumConstant = regexp.MustCompile(`^[A-Z]\w*\.(\w+)$`)
)

// FindExamples gives a function in a language with braces the calls of it with
// literal arguments that some sources make, in their code or in their comments.
func (f *Function) FindExamples(sources []string) {
	calls := regexp.MustCompile(`\b` + regexp.QuoteMeta(f.Name) + `\s*\(`)
	for _, source := range sources {
		for _, at := range calls.FindAllStringIndex(source, -1) {
			args, ok := literalArguments(source[at[1]:])
			if ok && len(args) == len(f.Params) && len(args) > 0 {
				f.Examples = append(f.Examples, args)
			}
		}
	}
}

// literalArguments reads the arguments after an opening parenthesis, and writes them as a suite does.
func literalArguments(text string) (args []string, ok bool) {
	list, closers := "[", []string{"]"}
	for len(closers) > 0 {
		text = strings.TrimLeft(text, "\n")
		piece := argumentPiece.FindString(text)
		text = text[len(piece):]
		switch {
		case piece == "" || piece == ";":
			return nil, false
		case piece == "(":
			list, closers = list+"(", append(closers, ")")
		case piece == "{" || strings.HasSuffix(piece, "("):
			list, closers = list+"[", append(closers, "]")
		case piece == ")" || piece == "}":
			list, closers = list+closers[len(closers)-1], closers[:len(closers)-1]
		case enumConstant.MatchString(piece):
			list += enumConstant.ReplaceAllString(piece, `"$1"`)
		case !strings.HasPrefix(piece, "new ") && piece[0] != '(':
			list += piece
		}
	}
	n, err := expr.Parse(list)
	if err != nil || slices.ContainsFunc(n.Args, func(arg *expr.Node) bool { return !arg.Constant() }) {
		return nil, false
	}
	for _, arg := range n.Args {
		args = append(args, arg.String())
	}
	return args, true
}
