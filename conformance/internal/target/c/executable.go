package c

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/target/program"
	"github.com/trenta/trenta/conformance/internal/wire"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// requestPrefix starts the name of a support function that answers a request of the protocol.
const requestPrefix = "request_"

// An executable is a submission that is linked with the runner. By itself it speaks the protocol.
type executable struct {
	*target.Process
	build    *build
	compiler *ops.Compiler
	// isolated says that each run gets a new process.
	isolated bool
	// conversation is the run that Ask goes on with.
	conversation *ops.Run
	// unanswered says, for each function that has been invoked, whether it depends on state.
	unanswered map[string]bool
	symbols    *symbols
	sources    target.Sources
	tracer     *tracer // nil until it is needed
}

// stackKB is the size of a program's stack on any machine. It is twice Linux's usual one, since sanitizers need more.
const stackKB = "16384"

// newExecutable returns the target for the build's program, which starts when it is first asked.
func (b *build) newExecutable(ctx context.Context) *executable {
	adapter := lines{marker: "\x01" + rand.Text(), functions: assignment.Declared(b.Headers), symbols: &symbols{file: b.program()}}
	// The shell waits for the prelude, so the sandbox can be set up before the program has been built.
	const shell = "ulimit -S -s " + stackKB + ` 2>/dev/null; read -r line && exec "$@"`
	args := []string{"sh", "-c", shell, "sh", b.program(), adapter.marker}
	if b.job.Trusted {
		args = append(args, "trusted")
	}
	c := b.Command(b.job, args, filepath.Join(b.job.Dir, b.sources.Folder))
	c.Read, c.Write, c.Env = []string{b.out, filepath.Dir(b.runnerLibrary())}, []string{b.job.Dir}, environment()
	if b.traceLog != "" {
		c.Write, c.Env = append(c.Write, filepath.Dir(b.traceLog)), append(c.Env, "TRENTA_TRACE_LOG="+b.traceLog)
	}
	p := &executable{build: b, unanswered: map[string]bool{}, symbols: adapter.symbols}
	p.Process = &target.Process{Driver: b.Driver(func() (*sandbox.Process, error) { return sandbox.Start(ctx, c) })}
	p.Adapter, p.Prelude, p.Helpers = adapter, "start\n", 1 // the runner has a worker
	return p
}

// A step is a request on its way to the runner.
type step struct {
	name string
	ops.Request
	// refusal, if set, is its reply. The runner then gets nothing to do.
	refusal *fuzz.Fault
	// first, in a step that is shared, keeps the first reply that it got. Most submissions give the same.
	first *atomic.Pointer[knownReply]
}

func (p *executable) compile(run *ops.Run, ways script.Selection, r engine.Request) (step, error) {
	if r.Name == invokeRequest && len(r.Args) == 2 && !p.build.Protocol {
		return p.compileInvoke(r.Args[0], r.Args[1]), nil
	}
	a, key := p.build.Assignment, ""
	if r.Name != evalRequest {
		key = r.Name + "\t" + strings.Join(r.Args, "\t")
	}
	if request, ok := run.Again(key); ok {
		return step{name: r.Name, Request: request}, nil
	}
	statement, err := p.statement(ways, r)
	if statement == nil && err == nil {
		return step{refusal: &fuzz.Fault{Kind: fuzz.Missing, Message: "there is no request " + r.Name}}, nil
	}
	if err == nil && statement.Op == expr.Helper {
		if p.compiler.Functions[statement.Name] == nil {
			return step{refusal: &fuzz.Fault{Kind: fuzz.Missing, Message: "there is no function " + statement.Name}}, nil
		}
		statement = &expr.Node{Op: expr.Native, Name: statement.Name, Args: statement.Args}
	}
	s := step{name: r.Name}
	if err == nil {
		s.Request, err = run.Compile(statement, key)
	}
	switch {
	case errors.Is(err, ops.ErrUnset):
		return step{refusal: &fuzz.Fault{Kind: fuzz.Error, Message: err.Error()}}, nil
	case err != nil:
		return s, a.Manifest.Fault("c", "a suite or a way does not fit %s: %v", p.build.Headers[0].Name, err)
	}
	return s, nil
}

func (p *executable) compileInvoke(function, arguments string) step {
	if _, known := p.unanswered[function]; !known && p.build.job.Trusted {
		p.unanswered[function] = p.build.dependsOnState(function, p.compiler.PassedGlobals())
	}
	request, err := p.compiler.Invoke(function, arguments)
	if err != nil || p.unanswered[function] {
		return step{refusal: &fuzz.Fault{Kind: fuzz.Error, Message: ops.ErrNotPlain.Error()}}
	}
	return step{name: invokeRequest, Request: request}
}

// statement returns the code that answers a request, or nil if there is none.
func (p *executable) statement(ways script.Selection, r engine.Request) (*expr.Node, error) {
	if r.Name == evalRequest && !p.build.Protocol {
		statement, _ := expr.FromTokens(r.Args)
		return statement, nil
	}
	call := expr.Apply(r.Name)
	for _, arg := range r.Args {
		call.Args = append(call.Args, expr.Text(arg))
	}
	library, arity := p.build.Assignment.Library, 0
	switch way, f := library.Families[r.Name], p.compiler.Functions[requestPrefix+r.Name]; {
	case p.build.Protocol && f != nil:
		call.Op, call.Name, arity = expr.Native, requestPrefix+r.Name, len(f.Params)
	case !p.build.Protocol && way != nil:
		arity = len(way.Params)
	default:
		return nil, nil
	}
	call.Args = append(call.Args, slices.Repeat([]*expr.Node{expr.Text("")}, arity)...)[:arity]
	if p.build.Protocol {
		return call, nil
	}
	return library.Expand(call, ways, nil)
}

// finish turns the runner's replies into those to the steps.
func (p *executable) finish(steps []step, t fuzz.Transcript) error {
	for i, reply := range t.Replies {
		if reply.Fault == nil {
			t.Replies[i] = p.cachedReply(steps[i], reply.Text)
		}
	}
	if f := t.Fatal(); f != nil && len(f.Where) == 0 {
		return p.build.control()
	}
	return nil
}

func (p *executable) reply(s step, text string) fuzz.Reply {
	if s.refusal != nil {
		return fuzz.Reply{Fault: new(*s.refusal)}
	}
	value, err := p.compiler.Result(s.Request, text)
	switch {
	case err != nil && s.name == invokeRequest:
		return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: ops.ErrNotPlain.Error()}}
	case err != nil:
		return fuzz.Reply{Fault: &fuzz.Fault{Kind: fuzz.Error, Message: err.Error()}}
	case s.name == invokeRequest:
		return fuzz.Reply{Text: ops.AnswerText(value)}
	case p.build.Protocol:
		if reply, ok := wire.ParseReply(value.Name); ok {
			return reply
		}
		return fuzz.Reply{Text: value.Name}
	case s.name == evalRequest:
		return fuzz.Reply{Text: withKind(value)}
	case s.name == script.Load || s.name == script.Move:
		return fuzz.Reply{}
	}
	plain := script.ValueOf(fuzz.Reply{Text: withKind(value)}, false)
	if s.name == script.Show {
		plain = script.AsBoard(p.build.Assignment.Spec.Format, plain)
	}
	return fuzz.Reply{Text: plain.Fields()}
}

func (p *executable) compileRun(ways script.Selection, requests []engine.Request) (*compiledRun, error) {
	run := p.compiler.NewRun()
	compiled := &compiledRun{types: run.Types}
	for _, r := range requests {
		s, err := p.compile(run, ways, r)
		if err != nil {
			return nil, err
		}
		s.first = new(atomic.Pointer[knownReply])
		compiled.steps, compiled.sent = append(compiled.steps, s), append(compiled.sent, operations(s.Code))
	}
	return compiled, nil
}

// Run implements [target.Target].
func (p *executable) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) ([]fuzz.Transcript, error) {
	return target.InPieces(runs, func(runs []fuzz.Run) ([]fuzz.Transcript, error) {
		return p.run(ways, runs, func(sent []fuzz.Run) ([]fuzz.Transcript, error) { return p.Driver.Run(ctx, sent) })
	})
}

// run compiles runs, has them sent, and reads the replies.
func (p *executable) run(ways script.Selection, runs []fuzz.Run,
	send func([]fuzz.Run) ([]fuzz.Transcript, error)) (_ []fuzz.Transcript, err error) {
	sent, steps := make([]fuzz.Run, len(runs)), make([][]step, len(runs))
	var key []byte
	for i, run := range runs {
		key = appendKey(key[:0], ways, run.Requests)
		compiled := p.build.cache.get(key)
		if compiled == nil {
			if compiled, err = p.compileRun(ways, run.Requests); err != nil {
				return nil, err
			}
			if compiled.isShared() {
				p.build.cache.put(key, compiled)
			}
		}
		p.compiler.Note(compiled.types)
		run.Requests, run.Fresh = compiled.sent, run.Fresh || p.isolated
		steps[i], sent[i] = compiled.steps, run
	}
	transcripts, err := send(sent)
	for i := 0; i < len(transcripts) && err == nil; i++ {
		err = p.finish(steps[i], transcripts[i])
	}
	return transcripts, err
}

// Ask implements [target.Target].
func (p *executable) Ask(ctx context.Context, r engine.Request, first bool) (fuzz.Transcript, error) {
	if first || p.conversation == nil {
		p.conversation = p.compiler.NewRun()
	}
	s, err := p.compile(p.conversation, nil, r)
	if err != nil {
		return fuzz.Transcript{}, err
	}
	t, err := p.Driver.Ask(ctx, operations(s.Code), first)
	if err != nil {
		return t, err
	}
	return t, p.finish([]step{s}, t)
}

// Isolate implements [target.Isolator]. Even code without variables can leave something behind, in the heap or the library.
func (p *executable) Isolate() bool {
	was := p.isolated
	p.isolated = true
	return !was
}

// Locate implements [target.Target].
func (p *executable) Locate(frames []string) (where []string, source string) {
	frames = slices.Clone(frames)
	for i, frame := range frames {
		frames[i] = strings.Replace(frame, "(./", "(", 1) // as Clang's sanitizers write a file
	}
	return program.Locate(p.build.job.Dir, frames)
}
