package suite

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/trenta/trenta/conformance/internal/expr"
)

const (
	stepCommand = "step"
	stepUsage   = "step [given|do] [STATEMENT], or step of METHOD"
	// maxSeconds bounds a check's own time limit.
	maxSeconds = 600
)

func isRole(word string) bool {
	return slices.Contains([]Role{Given, Do, Want, Let, Where}, Role(word))
}

func (b *builder) on(args []string) error {
	c := b.open((*Case).begun)
	for _, text := range args {
		c.Boards = append(c.Boards, Board{b.line, b.board(text)})
	}
	return nil
}

func (b *builder) cells(args []string) error {
	b.open((*Case).begun).Cells = args[0]
	return nil
}

func (b *builder) seconds(args []string) error {
	n, err := strconv.ParseFloat(args[0], 64)
	if inRange := n >= 0.001 && n <= maxSeconds; err != nil || !inRange {
		return fmt.Errorf("%q must be a number of seconds, above 0 and up to %d", args[0], maxSeconds)
	}
	b.suite.Checks[len(b.suite.Checks)-1].Limit = time.Duration(n * float64(time.Second))
	return nil
}

// sequenceStep adds a step of one statement or, without any, begins one that takes the lines up to the next.
func (b *builder) sequenceStep(args []string) error {
	c := b.open(nil)
	switch last := len(c.Body) - 1; {
	case c.isRecordedSequence():
	case c.Drawn+c.Random == 0:
		return errors.New("a step belongs to a generated case: begin it with generate N sequences")
	case c.StepKinds > 0 && (last < 0 || c.Body[last].Step != c.StepKinds):
		return errors.New("the steps of a sequence stand together, and none is empty; move other lines above the first")
	}
	if !c.isRecordedSequence() {
		c.StepKinds++
	}
	b.block, b.owner, b.looking = c, "", false
	if len(args) == 0 {
		return nil
	}
	if word, method := firstWord(args[0]); word == "of" && len(args) == 1 {
		return b.own(c, method)
	}
	role, code := Want, args[len(args)-1]
	if len(args) == 2 {
		role = Role(args[0])
	} else if n, err := expr.Parse(code); err == nil && n.IsAssignment() {
		role = Do
	}
	err := b.statement(role, code)
	b.block = nil
	return err
}

func (b *builder) statement(role Role, code string) (err error) {
	c := b.open(nil)
	if len(c.Steps) > 0 {
		return fmt.Errorf("%s cannot follow the requests of a game; begin another case with case or on", role)
	}
	s := &Statement{Line: b.line, Role: role}
	if b.block == c {
		s.Step, s.Of, s.Look = c.StepKinds, b.owner, b.looking
	}
	if role == Given || role == Want {
		s.Claim, err = expr.ParseClaim(code)
	} else {
		s.Subject, err = expr.Parse(code)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", code, err)
	}
	if role == Let && s.Subject.Op != expr.Let {
		return errors.New("usage: let NAME = CONSTANT")
	}
	c.Body = append(c.Body, s)
	return nil
}

// validateScript refuses a script that could never fail, or that does not say what to generate.
func (c *Case) validateScript() error {
	switch {
	case c.Drawn > 0 && c.Random > 0:
		return errors.New("the case generates both boards and cases; keep the boards, since each of them draws its own values")
	case c.sequences && c.StepKinds == 0:
		return errors.New("the sequences have no steps; follow the set-up with lines such as step s.pop()")
	case c.Sharers == nil && slices.ContainsFunc(c.Body, func(s *Statement) bool { return s.Look }):
		return errors.New("a look belongs to sequences that methods share, and no step here says of METHOD; write step instead")
	case !slices.ContainsFunc(c.Body, func(s *Statement) bool { return s.Role == Want }):
		return errors.New("the case asserts nothing: it has no want, and no request")
	}
	return nil
}
