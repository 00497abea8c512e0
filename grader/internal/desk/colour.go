package desk

import (
	"html/template"
	"path"
	"strings"
	"time"

	// Version 2 has all its lexers in one package, which reads them whenever the program starts. trenta
	// starts itself again for every process that it confines, so that would slow all grading.
	"github.com/alecthomas/chroma"
	"github.com/alecthomas/chroma/lexers/c"
	"github.com/alecthomas/chroma/lexers/j"
	"github.com/alecthomas/chroma/lexers/p"

	"github.com/trenta/trenta/grader/internal/report/pages"
)

// colouringTime bounds the colouring of one page, so that a huge or odd source cannot hold the marker up.
const colouringTime = 2 * time.Second

// lexerFor knows the languages that trenta calls, and those in the same packages. Each further package
// would take room in the program, which must fit Classroom 50's limit on a bundle.
func lexerFor(file string) chroma.Lexer {
	switch strings.ToLower(path.Ext(file)) {
	case ".c":
		return c.C
	case ".h", ".cc", ".cpp", ".cxx", ".hpp", ".ino":
		return c.CPP
	}
	for _, lexer := range []chroma.Lexer{j.Java, p.Python, c.CSharp, j.Javascript, j.Julia} {
		for _, pattern := range lexer.Config().Filenames {
			if matches, _ := path.Match(pattern, strings.ToLower(path.Base(file))); matches {
				return lexer
			}
		}
	}
	return nil
}

// newColourer colours the sources of one page.
func newColourer() pages.Colourer {
	deadline := time.Now().Add(colouringTime)
	return func(file string, lines []string) (coloured []template.HTML) {
		lexer := lexerFor(file)
		if lexer == nil {
			return nil
		}
		next, err := lexer.Tokenise(nil, strings.Join(lines, "\n")+"\n")
		if err != nil {
			return nil
		}
		var tokens []chroma.Token
		for token := next(); token != chroma.EOF && time.Now().Before(deadline); token = next() {
			tokens = append(tokens, token)
		}
		for i, line := range chroma.SplitTokensIntoLines(tokens) {
			html, text := paint(line)
			// What is marked must be what was handed in, whatever a lexer makes of it.
			if i == len(lines) || text != lines[i] {
				break
			}
			coloured = append(coloured, html)
		}
		return coloured
	}
}

func paint(line []chroma.Token) (template.HTML, string) {
	var html, text strings.Builder
	for _, token := range line {
		value := strings.TrimSuffix(token.Value, "\n")
		text.WriteString(value)
		if class := classOf(token.Type); class != "" && value != "" {
			html.WriteString(`<span class="` + class + `">` + pages.Code(value) + "</span>")
		} else {
			html.WriteString(pages.Code(value))
		}
	}
	return template.HTML(html.String()), text.String()
}

// classOf picks one of the pages' own colours, which suit both a light and a dark screen.
func classOf(t chroma.TokenType) string {
	switch {
	case t == chroma.KeywordType, t == chroma.NameClass, t == chroma.NameBuiltin:
		return "cyan"
	case t.InCategory(chroma.Keyword), t == chroma.OperatorWord, t.InSubCategory(chroma.CommentPreproc):
		return "magenta"
	case t.InCategory(chroma.Comment):
		return "faint"
	case t.InSubCategory(chroma.LiteralString):
		return "green"
	case t.InSubCategory(chroma.LiteralNumber):
		return "yellow"
	case t == chroma.NameFunction, t == chroma.NameDecorator:
		return "blue"
	}
	return ""
}
