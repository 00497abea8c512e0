package suite

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const start = "method move\ncheck walks 'It walks.'\n"

func readOne(text string) ([]*Suite, error) { return Read([]Source{{Path: "a.txtar", Text: text}}) }

// outline writes what a case holds, in few words.
func outline(c *Case) string {
	words := slices.Clone(c.When)
	for _, s := range c.Steps {
		word := strings.Join(append([]string{s.Request.Name}, s.Request.Args...), ":")
		if s.Refused {
			word = "!" + word
		}
		if s.Reply != nil {
			word += "=" + *s.Reply
		}
		words = append(words, word)
	}
	if len(c.Boards)+c.Random > 0 {
		words = append(words, fmt.Sprintf("%d+%d boards", len(c.Boards), c.Random))
	}
	for _, s := range c.Body {
		words = append(words, string(s.Role))
	}
	if c.Games > 0 {
		words = append(words, fmt.Sprintf("%d %s", c.Games, c.Request))
	}
	if m := c.Match; m != nil {
		words = append(words, fmt.Sprint(m.Mazes, m.Rows.Max, m.Cycles.Max, m.Budget))
	}
	return strings.Join(words, " ")
}

func TestWhereCasesBegin(t *testing.T) {
	for text, want := range map[string]string{
		"load a\nplay 2\nload b\nmove U\n":                                         "load:a move move; load:b move:U",
		"load a\n! load b\nask load c\n":                                           "load:a !load:b load:c",
		"load a\nwhen turn=once\nload b\n":                                         "load:a; turn=once load:b",
		"ask pac @p == 1 2\n-- p --\n01\n":                                         "pac:01\n=1\t2",
		"on a b\ngenerate 3 boards\nwant f()\non c\nwant g()":                      "2+3 boards want; 1+0 boards want",
		"let n = 1\ngiven f()\nwant g()\ncase\nwant h()\n":                         "let given want; want",
		"generate\u00a02 cases\nlet\u00a0n\u00a0= 1\nwant f(n)":                    "let want",
		"generate 5 boards\nwhere cols > 1\ncells X\nwant f()":                     "0+5 boards where want",
		"generate 5 sequences\nstep f()\nstep s.x = 1\nstep given g()":             "want do given",
		"load a\ngenerate 5 games\ngenerate 2 path\n":                              "load:a; 5 move; 2 path",
		"mazes 4 of 5x5 to 9x9\nwith 1 to 3 cycles\nwins within 8 frames a cell\n": "4 9 3 8",
	} {
		suites, err := readOne(start + text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
			continue
		}
		var got []string
		for c := range Cases(suites) {
			got = append(got, outline(c))
		}
		if strings.Join(got, "; ") != want {
			t.Errorf("%q gives the cases %q, want %q", text, got, want)
		}
	}
}

func TestStatementsAreQuotedAsInTheirLanguage(t *testing.T) {
	for line, want := range map[string]string{
		`f("a#  $") # note`:       `f("a#  $")`,
		`f("it's") == "it's"`:     `f("it's") == "it's"`,
		`f("\"#")`:                `f("\"#")`,
		`f('ab#', '', 'c', '\n')`: `f("ab#", "", char("c"), char("\n"))`,
		`'f("it''s $")'`:          `f("it's $")`,
		`f() == '"#"'`:            `f() == "#"`,
		`f('3') == '[1, 2]'`:      `f(char("3")) == [1, 2]`,
		`f("'1A$'")`:              `f("1A$")`,
	} {
		suites, err := readOne(start + "want " + line)
		if err != nil {
			t.Errorf("%s: %v", line, err)
			continue
		}
		got := suites[0].Checks[0].Cases[0].Body[0].String()
		if again, _, _ := Code(QuoteCode(got)); got != want || again != want {
			t.Errorf("%s is read as %s, and once written as %s; want %s", line, got, again, want)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"check a\nload a\n":                        ":1: the suite does not say what it scores",
		"method move\nload a\n":                    ":2: a case belongs to a check",
		start:                                      ":2: the check walks asserts nothing",
		start + "given f()\n":                      ":3: the case asserts nothing",
		start + "exec rm\n":                        `:3: unknown command "exec"`,
		start + "# note\nstep s.pop()\n":           ":4: a step belongs to a generated case",
		start + "generate 2 sequences\nwant f()\n": ":3: the sequences have no steps",
		start + "generate 2 sequences\nstep f()\nlet n = 1\nstep g()\n": ":6: the steps of a sequence stand together",
		start + "generate 2 cases\ngenerate 2 boards\nwant f()\n":       ":3: the case generates both",
		start + "seconds soon\n":                                        `:3: "soon" must be a number of seconds`,
		start + "want f(“a”)\n":                                         ":3: the line has curly quotes",
		start + "load 'a\n":                                             ":3: a single quote is not closed",
		start + "load ‘a’\n":                                            ":3: the line has curly quotes",
		start + "! want f()\n":                                          ":3: ! goes only before",
		start + "steer won R\n":                                         `:3: steer follows the requests of a game`,
		start + "play 0\n":                                              `:3: "0" must be a number from 1`,
		start + "load a\nwant f()\n":                                    ":4: want cannot follow the requests",
		start + "want f(\n":                                             ":3: f(: expected a value",
		start + "expect\n":                                              ":3: expect follows load",
		start + "mazes 2 of 5x5\n":                                      ":3: the mazes assert nothing",
	} {
		if _, err := readOne(text); err == nil || !strings.HasPrefix(err.Error(), "a.txtar"+want) {
			t.Errorf("%q gives the error %v, want %q", text, err, want)
		}
	}
}
