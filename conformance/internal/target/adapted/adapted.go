// Package adapted owns what the targets of all languages share when a submission
// is a library. An adapter, which is the kit's own code in that language, loads
// the submission and evaluates small expressions on it.
//
// These lines to an adapter get no reply:
//
//	open ...                    the language's own first line
//	define NAME PARAM TOKENS... makes NAME a request that evaluates an expression; several PARAMs are space-separated
//	reset SEED [fresh]          begins a run, and seeds its random numbers; with fresh, on code that has not run yet
//	standins NAME...            gives these functions of the rubric stand-ins, and no others
//
// "eval TOKENS..." gets a value with its kind, and a defined request plain text. "invoke METHOD ARGUMENTS" is
// [target.Interceptor.CallRequest]. A stand-in writes "call METHOD ARGUMENTS", and reads "answer TEXT". That is
// the reference's reply to invoke, or empty if the submission's own function is to run.
package adapted

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// evalRequest evaluates one statement.
const evalRequest = "eval"

// A Language is what differs between adapters.
type Language struct {
	Name string
	// Opening is the line that tells the adapter where the submission is.
	Opening string
	// Token, if set, follows the marker on the adapter's lines, so that a submission cannot write one by knowing the format.
	Token string
	// Seeded says that the adapter reads the seed in a reset.
	Seeded bool
	// Statement writes one statement, with its ways expanded, as a student would.
	Statement func(*expr.Node) string
	// Accidents are the exception classes that a program seldom throws on purpose.
	Accidents []string
	// Control tells the submission's fatal faults from the kit's and the machine's. Without it, the adapter is believed.
	Control Control
}

// A Target is a submission behind an adapter. It implements [target.Library], and a language adds Locate.
type Target struct {
	*target.Process
	assignment *assignment.Assignment
	language   Language
	// trackers names the attribute that holds each header field.
	trackers map[string]string
	// defined is the selection that the adapter was last told, or nil.
	defined script.Selection
	// controlled says that the control has passed once.
	controlled bool
}

// New returns the target for a process that runs an adapter.
func New(a *assignment.Assignment, p *target.Process, l Language) *Target {
	p.Adapter = lines{start: marker + l.Token, accidents: l.Accidents}
	if !l.Seeded {
		p.Adapter = unseeded{p.Adapter.(lines)}
	}
	return &Target{Process: p, assignment: a, language: l, trackers: map[string]string{}}
}

// Run implements [target.Target].
func (t *Target) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return t.run(ctx, ways, runs, t.Driver.Run)
}

func (t *Target) run(ctx context.Context, ways script.Selection, runs []fuzz.Run, send sender) ([]fuzz.Transcript, error) {
	// A script has its ways written out, so only a game needs them defined again.
	if t.defined == nil || !maps.Equal(ways, t.defined) && slices.ContainsFunc(runs, isGame) {
		if err := t.define(ways); err != nil {
			return nil, err
		}
	}
	sent, err := t.writeGrids(runs, ways)
	if err != nil {
		return nil, err
	}
	transcripts, err := send.restarting(ctx, sent)
	if err != nil || len(transcripts) == 0 {
		return nil, err
	}
	t.readGrids(runs, sent, transcripts)
	t.inheritNames(transcripts)
	last := len(transcripts) - 1
	return transcripts, t.attribute(ctx, ways, sent[last], transcripts[last].Fatal())
}

// inheritNames makes each fault of a missing member name it as the suites do.
func (t *Target) inheritNames(transcripts []fuzz.Transcript) {
	for i := 0; i < len(transcripts) && len(t.assignment.Library.Renames()) > 0; i++ {
		for _, reply := range transcripts[i].Replies {
			if f := reply.Fault; f != nil && f.Kind == fuzz.Missing && len(f.Classes) > 0 {
				f.Classes[0] = t.assignment.Library.InheritedName(f.Classes[0])
			}
		}
	}
}

func isGame(run fuzz.Run) bool {
	return len(run.Requests) > 0 && run.Requests[0].Name != evalRequest && run.Requests[0].Name != invokeRequest
}

// Ask implements [target.Target].
func (t *Target) Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error) {
	if t.defined == nil {
		if err := t.define(nil); err != nil {
			return fuzz.Transcript{}, err
		}
	}
	transcript, err := t.Driver.Ask(ctx, r, first)
	if err != nil {
		return transcript, err
	}
	return transcript, t.attribute(ctx, nil, fuzz.Run{Requests: []engine.Request{r}}, transcript.Fatal())
}

// SetOpening replaces the language's first lines. A process that is running is sent them again.
func (t *Target) SetOpening(lines string) { t.language.Opening, t.defined = lines, nil }

// define makes the adapter answer the protocol's requests by the selected ways.
func (t *Target) define(ways script.Selection) error {
	library, prelude := t.assignment.Library, []byte(t.language.Opening)
	for _, name := range slices.Sorted(maps.Keys(library.Families)) {
		params := library.Families[name].Params
		if len(params) > 1 && !t.assignment.Manifest.Kind().ManyArguments || t.isEvaluated(name) {
			continue
		}
		call, names := expr.Apply(name), []string{"<argument>"} // no expression can name it
		for i := range params {
			if i > 0 {
				names = append(names, names[0]+strconv.Itoa(i))
			}
			call.Args = append(call.Args, &expr.Node{Op: expr.Variable, Name: names[i]})
		}
		code, err := library.Expand(call, ways, t.trackers)
		if err != nil {
			return t.assignment.Manifest.Fault("ways", "%v", err)
		}
		prelude = wire.AppendLine(prelude, "define", code.Tokens([]string{name, strings.Join(names, " ")})...)
	}
	t.Prelude, t.defined = string(prelude), script.Selection{}
	maps.Copy(t.defined, ways)
	return nil
}

// Eval returns the request that evaluates code in which no way is left.
func Eval(code *expr.Node) engine.Request {
	return engine.Request{Name: evalRequest, Args: code.Tokens(nil)}
}

// Request implements [target.Dialect].
func (t *Target) Request(statement *expr.Node, ways script.Selection) (engine.Request, error) {
	code, err := t.assignment.Library.Expand(statement, ways, t.trackers)
	if err != nil {
		return engine.Request{}, err
	}
	return Eval(code), nil
}

// Value implements [target.Dialect].
func (*Target) Value(reply fuzz.Reply) script.Value { return script.ValueOf(reply, false) }

// Expand returns the code of a statement that has been sent, with its ways written out.
func (t *Target) Expand(statement *expr.Node, ways script.Selection) *expr.Node {
	code, err := t.assignment.Library.Expand(statement, ways, t.trackers)
	if err != nil {
		return statement // sending it would have failed first
	}
	return code
}

// Calls implements [target.Dialect].
func (t *Target) Calls(statement *expr.Node, ways script.Selection) (calls []string) {
	var add func(n *expr.Node)
	add = func(n *expr.Node) {
		if n.Op != expr.Sequence {
			calls = append(calls, t.language.Statement(n))
			return
		}
		for _, inner := range n.Args {
			add(inner)
		}
	}
	add(t.Expand(statement, ways))
	return calls
}
