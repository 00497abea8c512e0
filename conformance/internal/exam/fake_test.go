package exam_test

import (
	"context"
	"fmt"
	"maps"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/plan"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A module is the functions of a fake program's module m. Each takes and gives a text, and fails by panicking with a fault.
type module map[string]func(p *fake, arg string) string

var (
	thrown = &fuzz.Fault{Kind: fuzz.Exception, Message: "ValueError", Classes: []string{"ValueError"}}
	hang   = &fuzz.Fault{Kind: fuzz.Timeout, Message: "it did not finish"}
)

// with returns a module in which one function is replaced.
func (m module) with(name string, f func(p *fake, arg string) string) module {
	other := maps.Clone(m)
	other[name] = f
	return other
}

// failing returns one in which a function has a fault, or without one a wrong result, on some arguments.
func (m module) failing(name string, when func(arg string) bool, fault *fuzz.Fault) module {
	return m.with(name, func(p *fake, arg string) string {
		if !when(arg) {
			return m[name](p, arg)
		} else if fault != nil {
			panic(fault)
		}
		return strings.Map(func(r rune) rune { return r ^ 1 }, m[name](p, arg))
	})
}

func always(string) bool { return true }

// A fake is a library in this process.
type fake struct {
	target.Protocol
	module  module
	library *script.Library
	// calls counts each function's calls since the process started, and total all calls.
	calls, total map[string]int
	// budget, unless it is zero, bounds the runs.
	runs, budget int
	isolated     bool
}

// call is how a function calls another.
func (p *fake) call(name, arg string) string {
	if p.module[name] == nil {
		panic(&fuzz.Fault{Kind: fuzz.Missing, Message: "there is no " + name, Classes: []string{name}})
	}
	p.calls[name]++
	p.total[name]++
	return p.module[name](p, arg)
}

func (p *fake) eval(n *expr.Node, variables map[string]string) (value string) {
	switch n.Op {
	case expr.Variable:
		return variables[n.Name]
	case expr.Let:
		variables[n.Name] = p.eval(n.Args[0], variables)
		return variables[n.Name]
	case expr.Call:
		return p.call(n.Name, p.eval(n.Args[1], variables))
	}
	return n.Name
}

func (p *fake) reply(r engine.Request, ways script.Selection, variables map[string]string) (reply fuzz.Reply) {
	defer func() {
		switch cause := recover().(type) {
		case *fuzz.Fault:
			reply.Fault = new(*cause)
		case error:
			reply.Fault = &fuzz.Fault{Kind: fuzz.Exception, Message: cause.Error(), Classes: []string{"IndexError"}, Unintended: true}
		}
	}()
	if r.Name == "eval" {
		value := p.eval(must(expr.Parse(r.Input())), variables)
		if _, err := strconv.Atoi(value); err == nil {
			return fuzz.Reply{Text: "int:" + value}
		}
		return fuzz.Reply{Text: "string:" + value}
	}
	if p.library.Families[r.Name] == nil {
		panic(&fuzz.Fault{Kind: fuzz.Missing})
	}
	call := expr.Apply(r.Name)
	for _, arg := range r.Args {
		call.Args = append(call.Args, expr.Text(arg))
	}
	return fuzz.Reply{Text: p.eval(must(p.library.Expand(call, ways, nil)), variables)}
}

func (p *fake) Run(_ context.Context, ways script.Selection, runs []fuzz.Run) (transcripts []fuzz.Transcript, _ error) {
	for _, run := range runs {
		p.runs++
		if p.budget > 0 && p.runs > p.budget {
			return nil, target.ErrOutOfTime
		}
		if run.Fresh || p.isolated {
			p.Stop()
		}
		var t fuzz.Transcript
		variables := map[string]string{}
		for _, r := range run.Requests {
			t.Replies = append(t.Replies, p.reply(r, ways, variables))
			if t.Fatal() != nil {
				p.Stop()
				return append(transcripts, t), nil
			}
		}
		transcripts = append(transcripts, t)
	}
	return transcripts, nil
}

func (p *fake) Request(statement *expr.Node, ways script.Selection) (engine.Request, error) {
	return engine.Request{Name: "eval", Args: p.Calls(statement, ways)}, nil
}

func (p *fake) Calls(statement *expr.Node, ways script.Selection) []string {
	return []string{must(p.library.Expand(statement, ways, nil)).String()}
}

func (*fake) Value(reply fuzz.Reply) script.Value                              { return script.ValueOf(reply, false) }
func (*fake) FindFieldAttributes(context.Context, int, []*engine.Config) error { return nil }
func (*fake) Locate(frames []string) ([]string, string)                        { return frames, "" }
func (*fake) SetBudget(time.Duration)                                          {}
func (p *fake) Stop()                                                          { clear(p.calls) }
func (*fake) Close()                                                           {}
func (*fake) Ask(context.Context, engine.Request, bool) (fuzz.Transcript, error) {
	panic("only players are asked")
}

// An isolator is a fake whose runs can be kept apart.
type isolator struct{ *fake }

func (p isolator) Isolate() bool {
	was := p.isolated
	p.isolated = true
	return !was
}

// A launcher launches a fake reference.
type launcher struct{ reference target.Target }

func (l launcher) Launch(context.Context, target.Job) (*target.Submission, error) {
	return &target.Submission{Target: l.reference}, nil
}

func (launcher) Close() {}

// A course is an assignment whose reference is a fake.
type course struct {
	t       *testing.T
	planner *plan.Planner
}

// newCourse makes one of the rest of its assignment.toml, and its suites.
func newCourse(t *testing.T, reference module, manifest string, suites ...string) course {
	t.Helper()
	files := []string{"assignment.toml", "[python]\nmodules = ['m']\n" + manifest, "handout.md", "# m\n", "reference/m.py", ""}
	for i, text := range suites {
		files = append(files, fmt.Sprintf("suites/%d.txtar", i), text)
	}
	a, err := assignment.Load(builtIn, writeFolder(t, files...))
	check(t, err)
	p, err := plan.New(t.Context(), a, options.Options{Seed: 1}, launcher{interceptor{newFake(a, reference)}})
	check(t, err)
	t.Cleanup(p.Close)
	return course{t, p}
}

var builtIn = os.DirFS("../../assignments")

func newFake(a *assignment.Assignment, m module) *fake {
	return &fake{module: m, library: a.Library, calls: map[string]int{}, total: map[string]int{}}
}

func (c course) start(m module) *fake { return newFake(c.planner.Assignment, m) }

func (c course) examine(p target.Target) *verdict.Verdict {
	c.t.Helper()
	v, err := exam.Run(c.t.Context(), c.planner, &target.Submission{Target: p})
	check(c.t, err)
	return v
}

// statuses spells each method's checks by the first letters of their statuses, as in "parse:hf step:b".
func statuses(v *verdict.Verdict) string {
	var methods []string
	for _, m := range v.Methods {
		letters := strings.TrimPrefix(m.Name, "m.") + ":"
		for _, c := range m.Checks {
			letters += string(c.Status[0])
		}
		methods = append(methods, letters)
	}
	return strings.Join(methods, " ")
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
