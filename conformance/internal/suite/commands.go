package suite

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/engine"
)

// maxCases bounds the number that one line may ask for.
const maxCases = 100_000

// A command is a line of a suite.
type command struct {
	usage            string
	minArgs, maxArgs int // a maxArgs of -1 is no limit
	negatable        bool
	run              func(b *builder, args []string) error
}

func commands() map[string]command {
	statement := func(role Role, usage string) command {
		return command{usage, 1, 1, false, func(b *builder, args []string) error { return b.statement(role, args[0]) }}
	}
	return map[string]command{
		"method":    {"method NAME...", 1, -1, false, (*builder).method},
		"hidden":    {"hidden", 0, 0, false, func(b *builder, _ []string) error { b.suite.Hidden = true; return nil }},
		"check":     {"check NAME ['the rule in words'] [trivial]", 1, 3, false, (*builder).check},
		"case":      {"case [fresh|generated|ordinary|shared]", 0, 1, false, (*builder).begin},
		"when":      {"when CHOICE=VALUE|OPEN-POINT...", 1, -1, false, (*builder).when},
		"load":      {"load 'CONFIGURATION'", 1, 1, true, (*builder).load},
		"move":      {"move [INPUT]", 0, 1, true, func(b *builder, args []string) error { return b.step("move", args) }},
		"play":      {"play STEPS", 1, 1, false, (*builder).play},
		"ask":       {"ask REQUEST [ARGUMENT...] [== FIELD...]", 1, -1, true, (*builder).ask},
		"expect":    {"expect ['CONFIGURATION']", 0, 1, false, (*builder).expect},
		"watched":   {"watched [edition]", 0, 1, false, (*builder).watched},
		"touched":   {"touched RULE|OPEN-POINT...", 1, -1, false, (*builder).touched},
		"varies":    {"varies [FIELD...]", 0, -1, false, (*builder).varies},
		"steer":     {"steer RULE INPUT...", 2, -1, false, (*builder).steer},
		"repeat":    {"repeat TIMES [STEPS]", 1, 2, false, (*builder).repeat},
		"generate":  {"generate N games|boards|cases|sequences|REQUEST [mixed]", 2, 3, false, (*builder).generate},
		"on":        {"on 'CONFIGURATION'...", 1, -1, false, (*builder).on},
		"cells":     {"cells SYMBOLS", 1, 1, false, (*builder).cells},
		"mazes":     {mazesUsage, 3, 5, false, (*builder).mazes},
		"with":      {withUsage, 2, 5, false, (*builder).with},
		"wins":      {winsUsage, 5, 5, false, (*builder).wins},
		"stops":     {stopsUsage, 2, 2, false, (*builder).stops},
		"java":      {"java WAY", 1, 1, false, func(b *builder, args []string) error { return b.alone(&Match{Way: args[0]}) }},
		"stdio":     {"stdio play", 1, 1, false, (*builder).stdio},
		"seconds":   {"seconds N", 1, 1, false, (*builder).seconds},
		stepCommand: {stepUsage, 0, 2, false, (*builder).sequenceStep},
		"look":      {lookUsage, 0, 2, false, (*builder).look},
		"let":       statement(Let, "let NAME = CONSTANT"),
		"where":     statement(Where, "where CONDITION"),
		"given":     statement(Given, "given STATEMENT [RELATION VALUE]"),
		"do":        statement(Do, "do STATEMENT"),
		"want":      statement(Want, "want EXPRESSION [RELATION VALUE]"),
	}
}

// A builder makes a suite of its lines.
type builder struct {
	suite    *Suite
	commands map[string]command
	line     int
	negated  bool
	current  *Case  // nil between cases
	block    *Case  // the case in whose last step the next statement goes, if any
	owner    string // the method whose step that is, if any
	looking  bool   // whether that step is a look
}

func (b *builder) method(args []string) error {
	if b.suite.Methods != nil {
		return errors.New("a suite has one method line; put another method's checks in another file")
	}
	b.suite.Methods, b.suite.MethodLine = args, b.line
	return nil
}

func (b *builder) check(args []string) error {
	c := &Check{Line: b.line, Name: args[0]}
	if last := len(args) - 1; last > 0 && args[last] == "trivial" {
		c.Trivial, args = true, args[:last]
	}
	if len(args) > 2 || strings.ContainsAny(c.Name, " \t") {
		return errors.New("usage: check NAME ['the rule in words'] [trivial]")
	}
	if len(args) == 2 {
		c.Text = args[1]
	}
	b.suite.Checks, b.current = append(b.suite.Checks, c), nil
	return nil
}

// open returns the current case. It begins one if there is none, or if the current one is over.
func (b *builder) open(over func(c *Case) bool) *Case {
	if c := b.current; c == nil || c.Games > 0 || c.Match != nil || over != nil && over(c) {
		check := b.suite.Checks[len(b.suite.Checks)-1]
		b.current = &Case{Suite: b.suite, Line: b.line}
		check.Cases = append(check.Cases, b.current)
	}
	return b.current
}

func (c *Case) isScript() bool {
	return len(c.Body) > 0 || len(c.Boards) > 0 || c.Random+c.Drawn > 0 || c.Cells != ""
}

// begun reports whether the case has a request, or a statement that reaches the submission.
func (c *Case) begun() bool {
	return len(c.Steps) > 0 || slices.ContainsFunc(c.Body, func(s *Statement) bool { return s.Role != Let && s.Role != Where })
}

func (b *builder) begin(args []string) error {
	if len(args) == 1 && !slices.Contains([]string{"fresh", "generated", "ordinary", "shared"}, args[0]) {
		return errors.New("usage: case [fresh|generated|ordinary|shared]")
	}
	b.current = nil
	c := b.open(nil)
	c.Fresh, c.Ordinary = slices.Contains(args, "fresh"), slices.Contains(args, "ordinary")
	c.Generated = len(args) == 1 && !c.Fresh
	if slices.Contains(args, "shared") {
		c.Sharers = b.suite.Methods
	}
	return nil
}

func (b *builder) when(args []string) error {
	c := b.open((*Case).begun)
	c.When = append(c.When, args...)
	return nil
}

// load begins a case. A load that must be refused belongs to the game before it, which must stay as it was.
func (b *builder) load(args []string) error {
	if !b.negated {
		b.open((*Case).begun)
	}
	return b.step("load", []string{b.board(args[0])})
}

// board reads a configuration that is written on one line with \n between its own, or as @NAME for a section.
func (b *builder) board(arg string) string {
	if text, ok := b.suite.Files[strings.TrimPrefix(arg, "@")]; ok && strings.HasPrefix(arg, "@") {
		return strings.TrimRight(text, "\n")
	}
	return strings.ReplaceAll(arg, `\n`, "\n")
}

func (b *builder) step(name string, args []string) error {
	c := b.open(nil)
	if c.isScript() {
		return fmt.Errorf("%s cannot follow the statements of a script; begin another case with case or load", name)
	}
	c.Steps = append(c.Steps, &Step{Line: b.line, Request: engine.Request{Name: name, Args: args}, Refused: b.negated})
	return nil
}

func count(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > maxCases {
		return 0, fmt.Errorf("%q must be a number from 1 to %d", text, maxCases)
	}
	return n, nil
}

func (b *builder) play(args []string) error {
	n, err := count(args[0])
	for i := 0; i < n && err == nil; i++ {
		err = b.step("move", nil)
	}
	return err
}

// ask sends any request. An argument such as @maze.pac stands for that section of the archive.
func (b *builder) ask(args []string) error {
	var reply *string
	if at := slices.Index(args, "=="); at > 0 {
		args, reply = args[:at], new(strings.Join(args[at+1:], "\t"))
	}
	for i, arg := range args {
		if text, ok := b.suite.Files[strings.TrimPrefix(arg, "@")]; ok && strings.HasPrefix(arg, "@") {
			args[i] = text
		}
	}
	if err := b.step(args[0], args[1:]); err != nil {
		return err
	}
	b.current.Steps[len(b.current.Steps)-1].Reply = reply
	return nil
}

func (b *builder) expect(args []string) error {
	if b.current == nil || len(b.current.Steps) == 0 {
		return errors.New("expect follows load, move, play or ask; in a script, write want show() shows CONFIGURATION")
	}
	if last := b.current.Steps[len(b.current.Steps)-1]; len(args) == 0 {
		last.Blank = b.line
	} else {
		last.Shown, last.Line = new(b.board(args[0])), b.line
	}
	return nil
}

func (b *builder) touched(args []string) error {
	if b.current == nil || len(b.current.Steps) == 0 {
		return errors.New("touched follows a request of a game")
	}
	b.current.Steps[len(b.current.Steps)-1].Touched = strings.Join(args, " ")
	return nil
}

func (b *builder) varies(fields []string) error {
	if b.current == nil || len(b.current.Steps) < 2 {
		return errors.New("varies follows a game with several moves")
	}
	b.current.Varies, b.current.Scattered = true, fields
	return nil
}

// steer ends its case.
func (b *builder) steer(args []string) error {
	if b.current == nil || len(b.current.Steps) == 0 {
		return errors.New("steer follows the requests of a game")
	}
	b.current.Goal, b.current.Inputs, b.current = args[0], args[1:], nil
	return nil
}

// repeat makes the game so far, or some of its last steps, be played so many times in all.
func (b *builder) repeat(args []string) error {
	if b.current == nil || len(b.current.Steps) == 0 {
		return errors.New("repeat follows the requests of a game")
	}
	steps := b.current.Steps
	times, err := count(args[0])
	last := len(steps)
	if err == nil && len(args) == 2 {
		last, err = count(args[1])
	}
	if err != nil {
		return err
	}
	if last > len(steps) || times*last > maxCases {
		return fmt.Errorf("repeat takes up to the game's %d steps, and makes up to %d of them", len(steps), maxCases)
	}
	for _, step := range slices.Repeat(steps[len(steps)-last:], times-1) {
		b.current.Steps = append(b.current.Steps, new(*step))
	}
	return nil
}

func (b *builder) generate(args []string) error {
	n, err := count(args[0])
	all := args[0] == "all" && (args[1] == "games" || args[1] == "boards")
	if all {
		n = maxCases
	} else if err != nil {
		return err
	}
	mixed := len(args) == 3
	if mixed && (args[2] != "mixed" || all || slices.Contains([]string{"boards", "cases", "sequences"}, args[1])) {
		return errors.New("only a number of games, or of a request, takes another word, which is mixed")
	}
	switch args[1] {
	case "boards":
		c := b.open((*Case).begun)
		c.Random, c.All = c.Random+n, c.All || all
		return nil
	case "cases", "sequences":
		c := b.open((*Case).begun)
		c.Drawn, c.sequences = c.Drawn+n, args[1] == "sequences"
		return nil
	}
	c := b.open(func(c *Case) bool { return c.begun() || c.isScript() })
	c.Games, c.Request, c.All, c.Mixed = n, args[1], all, mixed
	if c.Request == "games" {
		c.Request = "move"
	}
	return nil
}

// finish refuses a suite, a check or a case that could never fail.
func (b *builder) finish() error {
	s := b.suite
	if s.Methods == nil {
		return s.Fault(1, "the suite does not say what it scores: start it with method NAME")
	}
	if len(s.Checks) == 0 {
		return s.Fault(s.MethodLine, "the suite asserts nothing: it has no check")
	}
	for _, check := range s.Checks {
		if len(check.Cases) == 0 {
			return s.Fault(check.Line, "the check %s asserts nothing: it has no case", check.Name)
		}
		for _, c := range check.Cases {
			if m := c.Match; m != nil && m.Mazes > 0 && m.Budget == 0 && m.StopsAfter == "" {
				return s.Fault(c.Line, "the mazes assert nothing: follow them with wins or stops")
			}
			if err := c.validateScript(); c.Kind() == Script && err != nil {
				return s.Fault(c.Line, "%w", err)
			}
			c.Limit = check.Limit
		}
	}
	return nil
}
