package c

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
	"github.com/trenta/trenta/conformance/internal/target/c/ops"
	"github.com/trenta/trenta/conformance/internal/target/program"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A helper is any function of the reference or the support files, such as reference.f. No header need declare it, and
// it may be static, so it gets a program of its own, in which its source ends with the code that calls it.

// helperOf returns the name of the helper that a run calls, or "".
func helperOf(run fuzz.Run) string {
	for _, r := range run.Requests {
		if r.Name == evalRequest && len(r.Args) > 1 && r.Args[0] == string(expr.Helper) {
			return r.Args[1]
		}
	}
	return ""
}

// Run implements [target.Target].
func (f *functions) Run(ctx context.Context, ways script.Selection, runs []fuzz.Run) (done []fuzz.Transcript, err error) {
	for len(done) < len(runs) {
		rest, p := runs[len(done):], f.executable
		name := helperOf(rest[0])
		if other := slices.IndexFunc(rest, func(run fuzz.Run) bool { return helperOf(run) != name }); other >= 0 {
			rest = rest[:other]
		}
		if name != "" && f.build.job.Trusted {
			if p, err = f.helper(ctx, name); err != nil {
				return nil, err
			}
		}
		transcripts, err := p.Run(ctx, ways, rest)
		done = append(done, transcripts...)
		if err != nil || done[len(done)-1].Fatal() != nil {
			return done, err
		}
	}
	return done, nil
}

// helper returns the program that has a helper. If there is no such function, that is the usual program.
func (f *functions) helper(ctx context.Context, name string) (*executable, error) {
	if f.helpers[name] != nil {
		return f.helpers[name], nil
	}
	s, err := f.build.shared()
	if err != nil {
		return nil, err
	}
	b := *f.build
	b.texts = maps.Clone(b.texts)
	sources := filter(b.sources.All, func(source string) bool {
		return b.isSource(source) && !slices.Contains(s.supportSources, path.Base(source))
	})
	owner, function, _ := strings.Cut(name, ".")
	candidates := sources
	if owner == "support" {
		candidates = nil
		for _, source := range s.supportSources {
			source = path.Join(b.sources.Folder, source)
			data, err := os.ReadFile(filepath.Join(b.job.Dir, source))
			if err != nil {
				return nil, err
			}
			candidates, b.texts[source] = append(candidates, source), engine.DecodeText(data)
		}
	}
	for _, source := range candidates {
		for _, found := range cheader.Scan(b.texts[source]) {
			if found.Name == function && found.Defined {
				b.sources.Files = append([]string{source}, filter(sources, func(other string) bool { return other != source })...)
				f.helpers[name], err = b.buildHelper(ctx, s, name, found)
				return f.helpers[name], err
			}
		}
	}
	return f.executable, nil
}

// buildHelper builds the program for a function that the first source defines.
func (b *build) buildHelper(ctx context.Context, s *shared, name string, function cheader.Function) (_ *executable, err error) {
	source := b.sources.Files[0]
	text := b.texts[source] + "\n"
	if b.out, err = os.MkdirTemp(b.out, "helper"); err != nil {
		return nil, err
	}
	run := func(script string, err error) error {
		if err == nil {
			script, err = b.runScript(ctx, script)
		}
		if err == nil && script != "" {
			return fmt.Errorf("%s does not build, which is a fault of the assignment:\n%s", name, script)
		}
		return err
	}
	probe := ctype.Probe{Headers: strings.Join(b.supportCode, "\n") + text, Functions: []cheader.Function{function}, Cpp: b.Cpp}
	file, err := b.writeCopy(source, text+probe.Code())
	command := b.compileCommand(file, b.object(source), append(b.flags(source), b.toolchain.fullTypes()...)...)
	if err := run(program.ShellLine(command), err); err != nil {
		return nil, err
	}
	types, err := probe.Read(b.object(source))
	if err != nil {
		return nil, err
	}
	f := types.Functions[function.Name]
	f.Index, types.Functions = len(s.types.Functions), map[string]*ctype.Function{name: f}
	b.texts[source], b.asWritten = text+b.runnerInclude()+caller(helperCall, function.Name, f, b.Cpp), true
	script, err := b.compileScript(b.sources.Files, "\n")
	others := *s
	if i := slices.IndexFunc(s.supportSources, func(own string) bool { return path.Join(b.sources.Folder, own) == source }); i >= 0 {
		others.support = slices.Delete(slices.Clone(s.support), i, i+1)
	}
	if err := run(script+b.linkScript(&others), err); err != nil {
		return nil, err
	}
	p := b.newExecutable(b.ctx)
	p.compiler, p.isolated = ops.NewCompiler(types, b.Assignment.Spec.Format), true
	return p, nil
}

// Stop implements [target.Target].
func (f *functions) Stop() {
	f.executable.Stop()
	for _, p := range f.helpers {
		if p != nil {
			p.Stop()
		}
	}
}

// Close implements [target.Target].
func (f *functions) Close() {
	f.Stop()
	f.executable.Close()
}
