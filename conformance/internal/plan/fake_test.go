package plan

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// functions are those of a fake library. Each fails by panicking, with a fault if it is to be a certain one.
type functions map[string]func(r *fakeRun, args []*expr.Node) *expr.Node

// A fakeRun is the state of a fake library during one run.
type fakeRun struct {
	functions functions
	variables map[string]*expr.Node
	stack     []*expr.Node
	rng       *rand.Rand
}

func thrownAs(class string) *fuzz.Fault {
	return &fuzz.Fault{Kind: fuzz.Exception, Message: class, Classes: []string{class}}
}

func valueOr[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (r *fakeRun) eval(n *expr.Node) *expr.Node {
	if n.Constant() || n.Op == expr.Variable && r.variables[n.Name] == nil {
		return n
	}
	var args []*expr.Node
	for _, arg := range n.Args {
		args = append(args, r.eval(arg))
	}
	switch name := n.Name[strings.LastIndex(n.Name, ".")+1:]; {
	case n.Op == expr.Variable:
		return r.variables[name]
	case n.Op == expr.Let:
		r.variables[name] = args[0]
		return args[0]
	case r.functions[name] == nil:
		panic(&fuzz.Fault{Kind: fuzz.Missing, Message: "there is no " + name, Classes: []string{name}})
	case n.Op == expr.Call:
		return r.functions[name](r, args[1:])
	default:
		return r.functions[name](r, args)
	}
}

// A fakeLibrary is a target in this process. Its requests are the texts of statements.
type fakeLibrary struct {
	target.Target
	target.Library
	library   *script.Library
	format    *engine.Format
	functions functions
}

func (f *fakeLibrary) reply(r *fakeRun, request engine.Request) (reply fuzz.Reply) {
	defer func() {
		switch cause := recover().(type) {
		case *fuzz.Fault:
			reply.Fault = new(*cause)
		case error:
			reply.Fault = &fuzz.Fault{Kind: fuzz.Exception, Message: cause.Error(), Classes: []string{"IndexError"}, Unintended: true}
		}
	}()
	if request.Name != "eval" {
		call := expr.Apply(request.Name)
		for _, arg := range request.Args {
			call.Args = append(call.Args, expr.Text(arg))
		}
		return script.AsBoard(f.format, f.Value(withKind(r.eval(valueOr(f.library.Expand(call, nil, nil)))))).Reply
	}
	return withKind(r.eval(valueOr(expr.Parse(request.Input()))))
}

func withKind(v *expr.Node) fuzz.Reply {
	if v.IsCollection() {
		return fuzz.Reply{Text: string(v.Op) + ":" + v.String()}
	}
	return fuzz.Reply{Text: string(v.Op) + ":" + v.Name}
}

func (f *fakeLibrary) Run(_ context.Context, _ script.Selection, runs []fuzz.Run) (transcripts []fuzz.Transcript, _ error) {
	for _, run := range runs {
		r := &fakeRun{functions: f.functions, variables: map[string]*expr.Node{}, rng: rand.New(rand.NewPCG(run.Seed, 0))}
		var t fuzz.Transcript
		for _, request := range run.Requests {
			if t.Replies = append(t.Replies, f.reply(r, request)); t.Fatal() != nil {
				return append(transcripts, t), nil
			}
		}
		transcripts = append(transcripts, t)
	}
	return transcripts, nil
}

func (f *fakeLibrary) Request(statement *expr.Node, ways script.Selection) (engine.Request, error) {
	code, err := f.library.Expand(statement, ways, nil)
	return engine.Request{Name: "eval", Args: []string{fmt.Sprint(code)}}, err
}

func (*fakeLibrary) Value(reply fuzz.Reply) script.Value { return script.ValueOf(reply, false) }

func newFakeLibrary(a *assignment.Assignment, f functions) *fakeLibrary {
	return &fakeLibrary{target.InProcess(nil).Target, nil, a.Library, a.Spec.Format, f}
}

// A fixedLauncher launches one target, whatever the job.
type fixedLauncher struct{ target target.Target }

func (l fixedLauncher) Launch(context.Context, target.Job) (*target.Submission, error) {
	return &target.Submission{Target: l.target}, nil
}

func (fixedLauncher) Close() {}

// folder loads an assignment of some files.
func folder(t *testing.T, files map[string]string) (*assignment.Assignment, error) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return assignment.Load(os.DirFS("../../assignments"), dir)
}

// planWith makes the plan of an assignment whose reference, if it has one, is a given target.
func planWith(t *testing.T, a *assignment.Assignment, o options.Options, reference target.Target) (*Planner, *Plan, error) {
	t.Helper()
	p, err := New(t.Context(), a, o, fixedLauncher{reference})
	if err != nil {
		return nil, nil, err
	}
	t.Cleanup(p.Close)
	if err := p.Prepare(); err != nil {
		return nil, nil, err
	}
	made, err := p.Plan(p.FirstReading())
	return p, made, err
}

func whole(n *expr.Node) int { return valueOr(n.Int()) }

func freeCells(_ *fakeRun, args []*expr.Node) *expr.Node {
	free := &expr.Node{Op: expr.List}
	for i, cell := range args[0].Args[0].Args {
		if cell.Op == expr.Null {
			free.Args = append(free.Args, expr.Number(i))
		}
	}
	return free
}

// right is the reference of the tests' module m.
func right() functions {
	return functions{
		"top": func(_ *fakeRun, args []*expr.Node) *expr.Node {
			sorted := slices.SortedFunc(slices.Values(args[0].Args), func(a, b *expr.Node) int { return expr.Compare(b, a) })
			return expr.Collect(expr.List, slices.Clip(sorted)[:whole(args[1])])
		},
		"half": func(_ *fakeRun, args []*expr.Node) *expr.Node {
			if whole(args[0])%2 != 0 {
				panic(thrownAs("ValueError"))
			}
			return expr.Number(whole(args[0]) / 2)
		},
		"factor": func(_ *fakeRun, args []*expr.Node) *expr.Node { return args[0] },
		"divides": func(_ *fakeRun, args []*expr.Node) *expr.Node {
			return expr.Truth(whole(args[1])%whole(args[0]) == 0)
		},
		"push": func(r *fakeRun, args []*expr.Node) *expr.Node {
			r.stack = append(r.stack, args[0])
			return &expr.Node{Op: expr.Null}
		},
		"pop": func(r *fakeRun, _ []*expr.Node) *expr.Node {
			last := r.stack[len(r.stack)-1]
			r.stack = r.stack[:len(r.stack)-1]
			return last
		},
		"coin":  func(r *fakeRun, _ []*expr.Node) *expr.Node { return expr.Number(r.rng.IntN(2)) },
		"spin":  func(*fakeRun, []*expr.Node) *expr.Node { panic(&fuzz.Fault{Kind: fuzz.Timeout, Message: "it hangs"}) },
		"free":  freeCells,
		"first": func(r *fakeRun, args []*expr.Node) *expr.Node { return freeCells(r, args).Args[0] },
	}
}

const (
	moduleManifest = "rubrics.class = ['m.f']\n[python]\nmodules = ['m']\n"
	rowManifest    = moduleManifest + `[python.ways]
"load(config)" = 'board = boardOf(config)'
"show()" = 'board'
"good()" = 'm.free(board)'
[board]
notation = "lines"
rows = [1, 1]
cols = [2, 5]
symbols = [{ symbol = ".", null = true }, { symbol = "X" }]
`
)

// A fixture is the plan of one check, whose lines begin at line 3 of a.txtar.
type fixture struct {
	*Planner
	made *Plan
}

func newFixture(t *testing.T, manifest, lines string) (fixture, error) {
	t.Helper()
	a, err := folder(t, map[string]string{assignment.ManifestFile: manifest, "reference/m.py": "", "a.txtar": "method m.f\ncheck c 'C.'\n" + lines})
	if err != nil {
		return fixture{}, err
	}
	p, made, err := planWith(t, a, options.Options{Seed: 1}, newFakeLibrary(a, right()))
	return fixture{p, made}, err
}

func (f fixture) scripts() []Case { return f.made.Checks[0].Scripts }

// written returns a script as the lines of a suite, joined by semicolons.
func (f fixture) written(c Case) string {
	var b strings.Builder
	f.WriteScript(&b, c.(*Script))
	return strings.ReplaceAll(strings.TrimSpace(b.String()), "\n", "; ")
}

// smallestFailure tries the reference with some functions replaced. It returns "" if that passes.
func (f fixture) smallestFailure(t *testing.T, changed functions) string {
	t.Helper()
	all := right()
	maps.Copy(all, changed)
	submission := newFakeLibrary(f.Assignment, all)
	fails := func(c Case) bool {
		s := c.(*Script)
		for i, reply := range valueOr(submission.Run(t.Context(), nil, []fuzz.Run{valueOr(s.whole(submission, nil))}))[0].Replies {
			if valueOr(s.Match(f.Assignment.Spec.Format, i, submission.Value(reply))) != nil {
				return true
			}
		}
		return false
	}
	first := slices.IndexFunc(f.scripts(), fails)
	if first < 0 {
		return ""
	}
	smallest := f.scripts()[first]
	err := f.ShrinkScript(f.made, smallest.(*Script), func(candidates []Case) (int, int, error) {
		i := slices.IndexFunc(candidates, fails)
		if i >= 0 {
			smallest = candidates[i]
		}
		return i, 0, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return f.written(smallest)
}
