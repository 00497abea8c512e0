package suite

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

// Read runs the scripts, and returns what they declare. Its error lists the
// first mistake of each, by file and line.
func Read(sources []Source) ([]*Suite, error) {
	dir, err := os.MkdirTemp("", "trenta-suites-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	var suites []*Suite
	var faults []error
	for i, source := range sources {
		s, err := read(source, filepath.Join(dir, strconv.Itoa(i)+".txtar"))
		suites, faults = append(suites, s), append(faults, err)
	}
	return suites, errors.Join(faults...)
}

func read(source Source, path string) (*Suite, error) {
	archive := txtar.Parse([]byte(source.Text))
	b := &builder{suite: &Suite{Source: source, Files: map[string]string{}}}
	for _, f := range archive.Files {
		b.suite.Files[f.Name] = string(f.Data)
	}
	if err := b.validate(string(archive.Comment)); err != nil {
		return nil, err
	}
	// Only the script goes to disk: testscript would unpack the sections wherever their names point.
	if err := os.WriteFile(path, archive.Comment, 0o600); err != nil {
		return nil, err
	}
	params := testscript.Params{Files: []string{path}, WorkdirRoot: filepath.Dir(path), Cmds: map[string]func(*testscript.TestScript, bool, []string){}}
	for name, c := range commands() {
		params.Cmds[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			b.err = b.run(name, c, negated, args)
			if b.err != nil {
				ts.Fatalf("%v", b.err)
			}
		}
	}
	var t runner
	t.Run("", func(t testscript.T) { testscript.RunT(t, params) })
	switch {
	case b.err != nil:
		return nil, b.err
	case t.failed:
		return nil, fmt.Errorf("%s: %s", source.Path, strings.TrimSpace(t.log.String()))
	}
	return b.suite, b.finish()
}

// validate notes the line of each command, and refuses what testscript would
// misread or act on by itself: its own commands, conditions and variables.
func (b *builder) validate(script string) error {
	known := commands()
	for i, line := range strings.Split(script, "\n") {
		bare, problem := unquoted(line)
		words := strings.Fields(bare)
		if problem != "" {
			return b.suite.Fault(i+1, "%s", problem)
		}
		if len(words) == 0 {
			continue
		}
		if words[0] == "!" && len(words) > 1 {
			words = words[1:]
		}
		if _, ok := known[words[0]]; !ok {
			return b.suite.Fault(i+1, "unknown command %q; the commands are %s", words[0], strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
		b.lines = append(b.lines, i+1)
	}
	return nil
}

// unquoted returns a line without its comment and with _ for each quoted part, or a problem with its quoting.
func unquoted(line string) (bare, problem string) {
	const advice = ": put the whole configuration or statement in single quotes"
	var out []byte
	single, double := false, false
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\'':
			single = !single
			out = append(out, '_')
		case single:
		case c == '$':
			return "", "a $ outside single quotes would be read as a variable" + advice
		case double && (c == '#' || c == '\t' || c == ' ' && line[i-1] == ' '):
			return "", "a # or several spaces in a string would be lost" + advice
		case c == '#':
			return string(out), ""
		case strings.HasPrefix(line[i:], "‘") || strings.HasPrefix(line[i:], "“"):
			return "", "the line has curly quotes; use straight ones"
		default:
			double = double != (c == '"' && (i == 0 || line[i-1] != '\\'))
			out = append(out, c)
		}
	}
	if single {
		return "", "a single quote is not closed; inside quotes, write '' for an apostrophe"
	}
	return string(out), ""
}

// A runner stands in for *testing.T.
type runner struct {
	log    strings.Builder
	failed bool
}

// stop is the panic with which a runner leaves a script.
type stop struct{}

func (r *runner) Skip(...any)       { panic(stop{}) }
func (r *runner) Fatal(args ...any) { r.Log(args...); r.FailNow() }
func (r *runner) Parallel()         {}
func (r *runner) Log(args ...any)   { fmt.Fprintln(&r.log, args...) }
func (r *runner) FailNow()          { r.failed = true; panic(stop{}) }
func (r *runner) Verbose() bool     { return false }

func (r *runner) Run(_ string, f func(testscript.T)) {
	defer func() {
		if cause := recover(); cause != nil && cause != (stop{}) {
			panic(cause)
		}
	}()
	f(r)
}
