package adapted

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/target/boardtext"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// No adapter has the functions of package boardtext. A call is worked out here at one of three times:
//
//   - before it is sent, if its arguments are constants;
//   - in the reply, if its value is the request's. The adapter then gives the list [deferred+NAME, ARGUMENT...];
//   - otherwise when the adapter asks, by the line "call !NAME ARGUMENTS". That is slow, and seldom needed.
const deferred = "trenta:"

// lower returns code as an adapter gets it.
func lower(code *expr.Node) *expr.Node {
	return deferResult(code.Rewrite(func(n *expr.Node) *expr.Node {
		if !boardtext.IsCall(n) || slices.ContainsFunc(n.Args, func(arg *expr.Node) bool { return !arg.Constant() }) {
			return n
		}
		return valueOr(boardtext.Apply(n.Name, n.Args))
	}))
}

// valueOr gives a call that cannot be worked out its complaint for a value, which equals no right answer.
func valueOr(value *expr.Node, err error) *expr.Node {
	if err != nil {
		return expr.Text(err.Error())
	}
	return value
}

func deferResult(n *expr.Node) *expr.Node {
	if n.Op == expr.Sequence && len(n.Args) > 0 {
		last := len(n.Args) - 1
		return &expr.Node{Op: n.Op, Args: append(slices.Clip(n.Args[:last]), deferResult(n.Args[last]))}
	}
	if !boardtext.IsCall(n) {
		return n
	}
	list := &expr.Node{Op: expr.List, Args: []*expr.Node{expr.Text(deferred + n.Name)}}
	for i, arg := range n.Args {
		if i > 0 && n.Name == "encode" && !boardtext.IsCall(arg) { // as text, a field can be read whatever it holds
			arg = &expr.Node{Op: expr.Operator, Name: "+", Args: []*expr.Node{expr.Text(""), arg}}
		}
		list.Args = append(list.Args, deferResult(arg))
	}
	return list
}

// finishReply works out a reply that is a deferred call, and leaves any other as it is.
func finishReply(text string) fuzz.Reply {
	list, withKind := strings.CutPrefix(text, "list:")
	if !strings.HasPrefix(list, `["`+deferred) {
		return fuzz.Reply{Text: text}
	}
	value, err := parseList(list)
	if err == nil {
		value, err = finishCall(value)
	}
	if err != nil {
		return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: err.Error()}}
	}
	if text = value.Name; value.Op == expr.List {
		text = value.String()
	}
	if withKind {
		text = string(value.Op) + ":" + text
	}
	return fuzz.Reply{Text: text}
}

func parseList(text string) (*expr.Node, error) {
	list, err := expr.Parse(strings.ReplaceAll(text, "\x00", `\u0000`)) // a cell that was never set
	if err != nil || list.Op != expr.List {
		return nil, fmt.Errorf("it gave an object in the place of text: %.200s", text)
	}
	return list, nil
}

func finishCall(n *expr.Node) (_ *expr.Node, err error) {
	if n.Op != expr.List || len(n.Args) == 0 || !strings.HasPrefix(n.Args[0].Name, deferred) {
		return n, nil
	}
	args := make([]*expr.Node, len(n.Args)-1)
	for i := range args {
		if args[i], err = finishCall(n.Args[i+1]); err != nil {
			return nil, err
		}
	}
	return boardtext.Apply(strings.TrimPrefix(n.Args[0].Name, deferred), args)
}

// asks reports whether the adapter may ask for a function's value during a request.
func asks(r engine.Request) bool {
	for i := 0; i+1 < len(r.Args) && r.Name == evalRequest; i += 3 { // each node has three tokens
		if boardtext.IsCall(&expr.Node{Op: expr.Op(r.Args[i]), Name: r.Args[i+1]}) {
			return true
		}
	}
	return false
}

// answerFunction returns the line "eval TOKENS..." for the value of a function that an adapter asks for.
func answerFunction(c wire.Call) (string, error) {
	value, err := parseList(strings.TrimPrefix(c.Arguments, "list:"))
	if err == nil {
		value, err = boardtext.Apply(strings.TrimPrefix(c.Method, "!"), value.Args)
	}
	return strings.TrimSuffix(string(wire.AppendLine(nil, evalRequest, valueOr(value, err).Tokens(nil)...)), "\n"), nil
}
