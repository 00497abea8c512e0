package python

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// The adapter only writes down the arguments of a call in unchanged, since the submission can alter the adapter.
// They are asked for by a request of their own, and compared here.
const argumentsRequest = "!arguments"

// comparingArguments sends runs, and gives a fault for each request in which a call in unchanged has changed an argument.
func (m *modules) comparingArguments(ways script.Selection, runs []fuzz.Run, send sender) ([]fuzz.Transcript, error) {
	sent, codes := slices.Clone(runs), make([][]*expr.Node, len(runs))
	for i, run := range runs {
		sent[i].Requests = make([]engine.Request, 0, len(run.Requests))
		for _, r := range run.Requests {
			code := m.codeWithUnchanged(r, ways)
			codes[i], sent[i].Requests = append(codes[i], code), append(sent[i].Requests, r)
			if code != nil {
				sent[i].Requests = append(sent[i].Requests, engine.Request{Name: argumentsRequest})
			}
		}
	}
	transcripts, err := send(sent)
	for i, t := range transcripts {
		replies := t.Replies[:0]
		for j := 0; j < len(t.Replies); j++ {
			reply := t.Replies[j]
			if j+1 < len(t.Replies) && codes[i][len(replies)] != nil {
				j++
				reply = m.checkArguments(codes[i][len(replies)], reply, t.Replies[j])
			}
			replies = append(replies, reply)
		}
		transcripts[i].Replies = replies
	}
	return transcripts, err
}

func isUnchanged(n *expr.Node) bool { return n.Op == expr.Function && n.Name == "unchanged" }

func waysUseUnchanged(library *script.Library) bool {
	for _, family := range library.Families {
		if len(find(&expr.Node{Args: family.Ways}, isUnchanged)) > 0 {
			return true
		}
	}
	return false
}

// codeWithUnchanged returns the code that a request runs, or nil if that does not call unchanged.
func (m *modules) codeWithUnchanged(r engine.Request, ways script.Selection) (code *expr.Node) {
	switch family := m.launcher.Assignment.Library.Families[r.Name]; {
	case r.Name == "eval" && slices.Contains(r.Args, "unchanged"):
		code, _ = expr.FromTokens(r.Args)
	case family != nil && m.launcher.waysUseUnchanged:
		call := expr.Apply(r.Name)
		for _, arg := range append(slices.Clip(r.Args), make([]string, len(family.Params))...)[:len(family.Params)] {
			call.Args = append(call.Args, expr.Text(arg))
		}
		code = m.Expand(call, ways)
	}
	if code == nil || len(find(code, isUnchanged)) == 0 {
		return nil
	}
	return code
}

// find returns the parts of some code that match, those inside first.
func find(code *expr.Node, match func(*expr.Node) bool) (found []*expr.Node) {
	code.Walk(func(n *expr.Node) {
		if match(n) {
			found = append(found, n)
		}
	})
	return found
}

// checkArguments returns a request's reply, or the fault that takes its place. The report has a line for each call that
// was made in unchanged: its name, and then each argument before and after it.
func (m *modules) checkArguments(code *expr.Node, reply, report fuzz.Reply) fuzz.Reply {
	if report.Fault != nil {
		return report
	} else if reply.Fault != nil {
		return reply
	}
	lines := strings.FieldsFunc(report.Text, func(r rune) bool { return r == '\n' })
	var calls []*expr.Node // those that must have been made, which only pick and grid can make unknown
	if len(find(code, func(n *expr.Node) bool { return n.Op == expr.Function && (n.Name == "pick" || n.Name == "grid") })) == 0 {
		if calls = find(code, isUnchanged); len(calls) != len(lines) {
			return refusal("it interfered with the check that a call leaves its arguments as they were")
		}
	}
	for i, line := range lines {
		fields := strings.Split(line, "\t")
		var given []*expr.Node
		if calls != nil {
			given = givenTo(calls[i].Args[0])
		}
		fields = append(fields, make([]string, 2*len(given)+1)...)
		for j := 0; 2*j+2 < len(fields); j++ {
			if before, after := fields[2*j+1], fields[2*j+2]; before != after || j < len(given) && !m.mayBe(given[j], after) {
				const message = "%.80s must leave its argument %d as it was, and changed it to %.300s"
				return refusal(fmt.Sprintf(message, fields[0], j+1, pythonWords(after)))
			}
		}
	}
	return reply
}

func refusal(message string) fuzz.Reply {
	return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: message}}
}

// givenTo returns the arguments of a call.
func givenTo(call *expr.Node) []*expr.Node {
	if call.Op == expr.Call || call.Op == expr.Invoke {
		return call.Args[1:]
	}
	return call.Args
}

// mayBe reports whether an argument can have a value. Only a constant tells, and then not a
// set or a dict, whose equal elements Python merges.
func (m *modules) mayBe(argument *expr.Node, value string) bool {
	if argument.Op == expr.Keyword {
		argument = argument.Args[0]
	}
	merges := find(argument, func(n *expr.Node) bool { return n.Op == expr.SetOf || n.Op == expr.Dict })
	return !argument.Constant() || len(merges) > 0 || argument.String() == value || m.equal(argument, readData(value))
}
