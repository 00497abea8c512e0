package script

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// Choice is the function that gives the value of a choice.
const Choice = "choice"

// historyFunctions ask the reference about a game so far. A history is a list of a configuration and then of requests,
// each of which is a name, or a list of a name and its arguments.
func historyFunctions() map[string]function {
	return map[string]function{
		"boardAfter": {"history", 1, 1, func(in *instance, a *arguments) *expr.Node {
			return expr.Text(in.replay(a, engine.Request{Name: Show}))
		}},
		"replyAfter": {"history, request, argument...", 2, -1, func(in *instance, a *arguments) *expr.Node {
			return expr.Guess(in.replay(a, in.request(a.nodes[1:])))
		}},
		Choice: {"name", 1, 1, func(in *instance, a *arguments) *expr.Node {
			value, known := in.Reading[a.nodes[0].Name]
			if !known {
				a.fail(fmt.Errorf("there is no choice %s", a.nodes[0]))
			}
			return expr.Text(value)
		}},
	}
}

// request makes one of its name and arguments. A symbol is spelt as the built-in game has it.
func (in *instance) request(words []*expr.Node) engine.Request {
	r := engine.Request{Name: words[0].Name, Args: names(words[1:])}
	for i, word := range words[1:] {
		if in.EngineAnswers && word.Op == expr.String && len(word.Name) == 1 {
			r.Args[i] = string(in.arguments(words[1:]).symbol(i))
		}
	}
	return r
}

// replay returns the reference's reply to a request, after the history that is the first argument.
func (in *instance) replay(a *arguments, last engine.Request) string {
	history := a.nodes[0]
	if history.Op != expr.List || len(history.Args) == 0 {
		a.fail(errors.New(`a history is a list that begins with a configuration, such as [config, "move"]`))
		return ""
	}
	first := in.arguments(history.Args)
	c := fuzz.Case{Config: first.config()}
	a.fail(first.err)
	for _, request := range history.Args[1:] {
		words := []*expr.Node{request}
		if len(request.Args) > 0 {
			words = request.Args
		}
		c.Steps = append(c.Steps, in.request(words))
	}
	c.Steps = append(c.Steps, last)
	onlyEngine := slices.ContainsFunc(c.Steps, func(r engine.Request) bool { return r.Name != Move && r.Name != Show })
	if onlyEngine && !in.EngineAnswers && in.source.Suite.Inherited {
		a.fail(Skipf("only the built-in game has these requests"))
	}
	return in.ask(a, c).Reply
}
