package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/plan" //nolint:depguard // this is no part of the grader
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/java/snippet"
)

// A translator writes cases as the bodies of test methods.
type translator struct {
	assignment *assignment.Assignment
	types      *snippet.Types
}

func newTranslator(a *assignment.Assignment, classes string) (*translator, error) {
	types, err := snippet.ReadTypes(classes)
	return &translator{a, types}, err
}

// body returns a case as Java. An error says why it cannot be expressed.
func (t *translator) body(c plan.Case) ([]string, error) {
	claims, err := claimsOf(c)
	if err != nil {
		return nil, err
	}
	var code []*expr.Node
	for _, claim := range claims {
		subject, err := t.assignment.Library.Expand(claim.Subject, nil, nil)
		if err != nil {
			return nil, err
		}
		statements, err := assert(subject, claim)
		if err != nil {
			return nil, err
		}
		for _, statement := range statements {
			code = append(code, statement.Rewrite(useHelpers))
		}
	}
	// With every string mentioned, files keep their names.
	text := snippet.Write(t.types, code, snippet.Options{Mentioned: expr.Join(code, "\n")}).Lines
	if slices.ContainsFunc(text, func(line string) bool { return strings.HasPrefix(line, "//") }) {
		return nil, errors.New("it calls a function that only trenta has")
	}
	for i, line := range text {
		text[i] = blocks.Replace(line)
	}
	return text, nil
}

// claimsOf returns a script's statements, or a game's requests with the board that each must leave.
func claimsOf(c plan.Case) (claims []expr.Claim, err error) {
	if s, ok := c.(*plan.Script); ok {
		for _, statement := range s.Statements {
			claims = append(claims, statement.Claim)
		}
		return claims, nil
	}
	game := c.(*plan.Game)
	if game.Scored < len(game.Frames) || game.From.Varies {
		return nil, errors.New("it has no one right answer, and is judged by laws")
	}
	for _, f := range game.Frames {
		claim := expr.Claim{Subject: expr.Apply(f.Request.Name)}
		for _, arg := range f.Request.Args {
			claim.Subject.Args = append(claim.Subject.Args, expr.Text(arg))
		}
		if f.Refusal != "" {
			claim.Relation = "throws"
		}
		claims = append(claims, claim)
		if f.Shown != "" {
			claims = append(claims, expr.Claim{Subject: expr.Apply(script.Show), Relation: "shows", Operands: []*expr.Node{expr.Text(f.Shown)}})
		}
	}
	return claims, nil
}

// blocks turns the calls that stand for the parts of a try statement into those parts.
var blocks = strings.NewReplacer(
	"Check.TRY();", "try {",
	"Check.FAIL();", `org.junit.Assert.fail("no exception");`,
	"Check.CATCH();", "} catch (Exception thrown) {",
	"Check.THROWN()", "thrown",
	"Check.END();", "}",
)

// assert returns the statements that run a subject and hold it to a claim.
func assert(subject *expr.Node, c expr.Claim) ([]*expr.Node, error) {
	var words []*expr.Node
	for _, operand := range c.Operands {
		words = append(words, expr.Text(operand.Name))
	}
	with := func(method string, operands []*expr.Node) []*expr.Node {
		return []*expr.Node{check(method, append([]*expr.Node{subject}, operands...)...)}
	}
	switch c.Relation {
	case "", "returns":
		return []*expr.Node{subject}, nil
	case "ends":
		return []*expr.Node{check("TRY"), subject, check("CATCH"), check("END")}, nil
	case "throws":
		thrown := check("threw", append([]*expr.Node{check("THROWN")}, words...)...)
		return []*expr.Node{check("TRY"), subject, check("FAIL"), check("CATCH"), thrown, check("END")}, nil
	case "==":
		return with("equal", c.Operands), nil
	case "is":
		return with("is", words), nil
	case "encodes":
		return with("shows", c.Operands), nil
	case "in", "distinct", "shows", "pictures", "draws", "lists":
		return with(c.Relation, c.Operands), nil
	}
	return nil, fmt.Errorf("the relation %s is not in Check.java", c.Relation)
}

// check returns a call of a method of Check.java.
func check(method string, args ...*expr.Node) *expr.Node {
	return &expr.Node{Op: expr.Call, Name: method, Args: append([]*expr.Node{{Op: expr.Class, Name: "Check"}}, args...)}
}

// useHelpers calls Check.java where a person would. Written out each time, these would be slow to compile and to link.
func useHelpers(n *expr.Node) *expr.Node {
	switch {
	case n.Op == expr.List:
		return check("list", n.Args...)
	case n.Op == expr.Function && (n.Name == "body" || n.Name == "pick" && n.Args[1].Op != expr.Class):
		return check(n.Name, n.Args...)
	}
	return n
}
