package jdk

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/diagnostic"
	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// maxRounds bounds the compilations of one repair. The compiler tells of 20 errors at a time, and of one phase's only.
const maxRounds = 12

// javac compiles a plan. It leaves out the imports that cannot be resolved, since only using one needs it, and if the
// job says so the methods that do not compile. If that does not help, the reply has the student's own errors.
func (c *Compiler) javac(ctx context.Context, p *plan, job Job) (*reply, error) {
	if len(p.roots) == 0 {
		return &reply{ok: true}, nil
	}
	allowed := func(name string) bool { return within(name, job.Allowed) && !standard(name) && !p.provides(name) }
	unresolved := map[string]bool{}
	drop := func(name string) bool { return unresolved[name] || len(job.ClassPath) == 0 && allowed(name) }
	first, err := c.ask(ctx, p.request(job.ClassPath, drop))
	r := first
	for round := 0; err == nil && round < maxRounds && r.addUnresolved(unresolved); round++ {
		r, err = c.ask(ctx, p.request(job.ClassPath, drop))
	}
	if err != nil {
		return nil, err
	}
	failed := r
	var notes []string
	for _, i := range p.outside(r) {
		pkg, _ := splitClass(i.Name)
		switch needed := r.absent(pkg) || drop(i.Name) && r.wants(i.Name, job.Roots); {
		case needed && allowed(i.Name):
			failed.missing = append(failed.missing, pkg)
		case needed:
			failed.needed = append(failed.needed, i)
		}
	}
	for name := range unresolved {
		if r.wants(name, job.Roots) && !allowed(name) {
			failed.message = first.message // the import is the error to show
		}
	}
	slices.Sort(failed.missing)
	failed.missing = slices.Compact(failed.missing)
	if !r.ok && job.PerMethod && len(failed.missing) == 0 {
		r, notes, err = c.withoutBrokenMethods(ctx, r, func() *request { return p.request(job.ClassPath, drop) })
	}
	if err != nil {
		return nil, err
	}
	if !r.ok {
		return failed, c.control(ctx, job.ClassPath)
	}
	r.notes = append(notes, p.unusedImports(r, unresolved)...)
	return r, nil
}

// control shows that this machine can compile, before a submission is blamed for not compiling.
func (c *Compiler) control(ctx context.Context, classPath []string) error {
	r, err := c.ask(ctx, planOf(parseSource("Control.java", "class Control { String s; }")).request(classPath, keepImports))
	if err == nil && !r.ok {
		err = fmt.Errorf("the Java compiler does not work on this machine, even on a class of one line: %s", bound(r.message))
	}
	return err
}

// sourceOf returns the student's file that an error is in, or nil.
func (r *reply) sourceOf(e diagnostic.Error) *source {
	i := slices.IndexFunc(r.read, func(s *source) bool { return s.path == e.File && (!s.support || s.repairable) })
	if i < 0 {
		return nil
	}
	return r.read[i]
}

// addUnresolved adds the imports that the compiler could not resolve to a set, and reports whether that has grown.
func (r *reply) addUnresolved(names map[string]bool) bool {
	before := len(names)
	for _, e := range r.errors {
		s := r.sourceOf(e)
		if s == nil || !e.Unresolved() {
			continue
		}
		offset := e.Offset(s.text)
		for _, m := range s.imports {
			if m.start <= offset && offset < m.end {
				names[m.name] = true
			}
		}
	}
	return len(names) > before
}

// unusedImports tells of the unresolved imports that [plan.outside] does not list.
func (p *plan) unusedImports(r *reply, unresolved map[string]bool) (notes []string) {
	for _, s := range r.read {
		for _, m := range s.imports {
			if unresolved[m.name] && (standard(m.name) || p.provides(m.name)) {
				notes = append(notes, fmt.Sprintf("%s:%d imports %s, which does not exist; remove the line", s.path, s.line(m), m.name))
			}
		}
	}
	return notes
}

// withoutBrokenMethods compiles again and again, each time without the methods that had errors.
func (c *Compiler) withoutBrokenMethods(ctx context.Context, r *reply, next func() *request) (*reply, []string, error) {
	var notes []string
	for round := 0; !r.ok && round < maxRounds; round++ {
		before := len(notes)
		for _, s := range r.read {
			notes = append(notes, s.removeMethods(slices.DeleteFunc(slices.Clone(r.errors), func(e diagnostic.Error) bool {
				return r.sourceOf(e) != s
			}))...)
		}
		if len(notes) == before {
			break
		}
		var err error
		r, err = c.ask(ctx, next())
		if err != nil {
			return nil, nil, err
		}
	}
	return r, notes, nil
}

// removeMethods takes the methods that hold the errors out of the text that is compiled, and returns a note for each.
// A method whose head is sound stays, with a body that throws. Every line keeps its number.
func (s *source) removeMethods(errs []diagnostic.Error) (notes []string) {
	if len(errs) == 0 {
		return nil
	}
	offsets := make([]int, len(errs))
	for i, e := range errs {
		offsets[i] = e.Offset(s.sent)
	}
	lineEnds := func(from, to int) string { return strings.Repeat("\n", strings.Count(s.sent[from:to], "\n")) }
	var text strings.Builder
	done := 0
	for _, m := range javalex.Methods(javalex.Tokens(s.sent)) {
		from, to := m.Head[0].Start, m.Body[len(m.Body)-1].End
		i := slices.IndexFunc(offsets, func(offset int) bool { return from <= offset && offset < to })
		if i < 0 {
			continue
		}
		replacement := lineEnds(from, to)
		if offsets[i] >= m.Body[0].Start {
			from = keptPart(m, offsets[i])
			at := max(from, offsets[i])
			// The adapter knows the error by the start of its message.
			replacement = fmt.Sprintf("%sthrow new java.lang.Error(%s);%s}", lineEnds(from, at),
				quote("Unresolved compilation problem: "+errs[i].String()), lineEnds(at, to))
		}
		text.WriteString(s.sent[done:from] + replacement)
		done = to
		notes = append(notes, fmt.Sprintf("%s.%s does not compile, and was left out: %s", m.Class, m.Name, errs[i]))
	}
	s.sent = text.String() + s.sent[done:]
	return notes
}

// keptPart returns the end of the part of a body that stays: its brace, and a sound call of another constructor.
func keptPart(m javalex.Method, errorOffset int) int {
	if len(m.Body) > 3 && (m.Body[1].Text == "super" || m.Body[1].Text == "this") && m.Body[2].Text == "(" {
		if end := javalex.Closing(m.Body, 2) + 1; at(m.Body, end) == ";" && m.Body[end].End <= errorOffset {
			return m.Body[end].End
		}
	}
	return m.Body[0].End
}

// quote returns a line of text as a Java literal.
func quote(line string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(line) + `"`
}
