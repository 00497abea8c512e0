package jdk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// ErrNoSources means that a submission holds nothing to compile or to run.
var ErrNoSources = errors.New("no .java file was found")

// Job is one submission to compile.
type Job struct {
	Dir   string   // the submission; it is only read
	Roots []string // simple names of the graded classes; missing ones are no error
	// Program says that the root is the class with a main method, by preference one that reads standard input.
	Program bool
	// Implements, if set, is a type whose concrete subtypes are roots too. If no source is one, class files are taken.
	Implements string
	// Examples are simple names of subtypes that were handed out. They are roots only if there is no other.
	Examples []string
	// Support holds sources that the assignment supplies. They win over a student's copy. Those that are reached end up
	// in Out, or all of them when class files are taken.
	Support   fs.FS
	ClassPath []string
	Allowed   []string // package prefixes that may be imported beside the standard library
	Out       string   // an empty folder for the class files and the submission's resources
	// Data, if set, is an empty folder for the files that the submission may open by a relative path.
	Data         string
	MaxDataBytes int64
	Encoding     Encoding
	// PerMethod says that a method which does not compile is left out, if the rest then compiles.
	PerMethod bool
	// Helpers says that the code is the instructor's own, any of whose static methods may be called. So every file
	// is compiled that can be. Dir may then be empty.
	Helpers bool
	// Rewrite, if set, changes each class file on its way to Out.
	Rewrite func(classFile []byte) []byte
}

func (j Job) isOwn(s *source) bool { return !slices.Contains(j.Examples, s.primary()) }

// Build is the outcome of a Job.
type Build struct {
	OK           bool
	Message      string            // the compiler's errors, with the student's own paths
	Classes      []string          // binary names, the submission's own only
	Supplied     []string          // binary names of the assignment's
	Implementers []string          // the concrete ones, for Implements
	Files        map[string]string // by top-level binary name, the student's relative path
	Imports      []Import          // non-standard ones, in the files that were compiled
	Missing      []string          // allowed packages that it seems to fail for want of: no fault of the student
	Notes        []string          // such as which of two copies was used
	Main         string            // for Program, the binary name of the class to start, if there is one
	Remedy       string            // what the instructor can do about a failure that may not be the student's
}

// Compile compiles what the job's roots reach. Its error is ErrNoSources, or a fault of trenta or the machine.
func (c *Compiler) Compile(ctx context.Context, job Job) (*Build, error) {
	b, err := c.compile(ctx, job)
	if reason, ok := errors.AsType[tooLarge](err); ok {
		return &Build{Message: string(reason)}, nil
	}
	return b, err
}

func (c *Compiler) compile(ctx context.Context, job Job) (*Build, error) {
	f, err := scan(job.Dir)
	if err != nil {
		return nil, err
	}
	p, err := f.plan(job)
	if err != nil {
		return nil, err
	}
	var handedIn []prebuilt
	if job.Implements != "" && !slices.ContainsFunc(p.roots, job.isOwn) {
		handedIn, err = f.prebuilt(p)
		if err != nil {
			return nil, err
		}
		if len(p.roots) > 0 && !slices.ContainsFunc(handedIn, func(c prebuilt) bool {
			return slices.Contains(c.Supers, job.Implements) && !slices.Contains(job.Examples, simple(c.Name))
		}) {
			handedIn = nil
		}
	}
	if job.Helpers && len(f.java) == 0 && len(f.classes) == 0 && len(p.sources) > 0 {
		// The assignment's sources are alone, so those of their methods that need a student's classes are left out.
		job.PerMethod = true
		for _, s := range p.sources {
			s.repairable = true
		}
	} else if len(f.java) == 0 && len(handedIn) == 0 {
		return nil, f.noSources(job)
	}
	if len(handedIn) > 0 {
		p.roots = slices.DeleteFunc(slices.Clone(p.sources), func(s *source) bool { return !s.support })
	}
	javac := c.javac
	if job.Helpers && job.Implements == "" { // more files could bring more implementers
		javac = c.javacWithHelpers
	}
	r, err := javac(ctx, p, job)
	if err != nil {
		return nil, err
	}
	if !r.ok && len(handedIn) > 0 {
		return nil, fmt.Errorf("the sources that the assignment supplies do not compile:\n%s", bound(r.message))
	}
	b, places := p.describe(r, job)
	known, err := b.write(r, job)
	if err != nil {
		return nil, err
	}
	if len(handedIn) > 0 {
		places, err = b.take(handedIn, known, job, c.jdk.Major)
		if err != nil {
			return nil, err
		}
		if len(places) == 0 && len(f.java) == 0 {
			return nil, f.noSources(job)
		}
	}
	if b.OK {
		if err := f.copyResources(places, job); err != nil {
			return nil, err
		}
	} else if cause, remedy := f.cause(r, job, c.jdk.Major); cause != "" {
		b.Message, b.Remedy = cause+"\n"+b.Message, remedy
	}
	const maxNotes = 20
	b.Notes = slices.Compact(append(b.Notes, f.notes...))
	b.Notes = b.Notes[:min(len(b.Notes), maxNotes)]
	return b, nil
}

func (f *folder) plan(job Job) (*plan, error) {
	own, err := f.sources(job.Encoding)
	if err != nil {
		return nil, err
	}
	files, err := readAll(job.Support, ".java")
	if err != nil {
		return nil, fmt.Errorf("reading the sources that the assignment supplies: %w", err)
	}
	support := make([]*source, len(files))
	for i, from := range files {
		support[i] = parseSource(from.path, job.Encoding.Decode([]byte(from.text)))
		support[i].support = true
	}
	p := newPlan(support, own, job)
	// An interface that is to be implemented has one right package.
	if moved := p.followStudent(support); moved != nil && job.Implements == "" {
		p = newPlan(moved, own, job)
	}
	return p, nil
}

func (f *folder) noSources(job Job) error {
	switch {
	case len(f.classes) > 0 && job.Implements != "":
		return fmt.Errorf("%w, and no class file implements %s", ErrNoSources, job.Implements)
	case len(f.classes) > 0:
		return fmt.Errorf("%w, only compiled .class files: hand in the sources", ErrNoSources)
	case len(f.notes) > 0:
		return fmt.Errorf("%w (%s)", ErrNoSources, f.notes[0])
	}
	return ErrNoSources
}

func (p *plan) describe(r *reply, job Job) (*Build, []placed) {
	b := &Build{OK: r.ok, Files: map[string]string{}, Missing: r.missing, Notes: append(r.notes, p.notes(r.read)...)}
	if job.Program && len(p.roots) > 0 {
		b.Main = p.roots[0].qualify(p.main)
	}
	if !r.ok {
		b.Message = bound(r.message)
	}
	if len(b.Missing) > 0 {
		b.Message += fmt.Sprintf("\n%s is allowed but was not found: pass its jar with --classpath",
			strings.Join(b.Missing, ", "))
	}
	graded := p.reachable()
	b.Imports = slices.DeleteFunc(p.outside(r), func(i Import) bool {
		return within(i.Name, job.Allowed) || !slices.ContainsFunc(graded, func(s *source) bool { return s.path == i.File })
	})
	slices.SortFunc(b.Imports, func(x, y Import) int { return cmp.Or(cmp.Compare(x.File, y.File), x.Line-y.Line) })
	var places []placed
	for _, s := range r.read {
		if !s.support {
			places = append(places, placed{s.path, s.pkg})
			for _, name := range s.topLevel() {
				b.Files[s.qualify(name)] = s.path
			}
		}
	}
	return b, places
}

// write stores the compiled classes and lists them in the build.
func (b *Build) write(r *reply, job Job) (hierarchy, error) {
	known := hierarchy{}
	for _, out := range r.classes {
		if err := job.writeClass(out.name, out.data); err != nil {
			return nil, err
		}
		if out.from.support {
			b.Supplied = append(b.Supplied, out.name)
		} else {
			b.Classes = append(b.Classes, out.name)
		}
		if job.Implements != "" {
			c, err := classfile.Parse(out.data)
			if err != nil {
				return nil, fmt.Errorf("the compiler's %s: %w", out.name, err)
			}
			known[c.Name] = c
		}
	}
	slices.Sort(b.Classes)
	slices.Sort(b.Supplied)
	b.Implementers = known.implementers(job.Implements, b.Classes)
	return known, nil
}

// bound keeps a compiler's message to a few screens, without its closing advice about flags.
func bound(message string) string {
	const maxLines, maxWidth = 100, 300
	var lines []string
	for line := range strings.Lines(message) {
		line = strings.TrimRight(line, "\r\n")
		switch {
		case len(lines) == maxLines:
			return strings.Join(append(lines, "…"), "\n")
		case strings.HasPrefix(line, "Note: ") || strings.HasPrefix(line, "only showing the first "):
		case utf8.RuneCountInString(line) <= maxWidth:
			lines = append(lines, line)
		case strings.TrimSpace(line) == "^" && len(lines) > 0:
			lines = append(lines, fmt.Sprintf("  (at column %d)", len(line)))
		default:
			lines = append(lines, string([]rune(line)[:maxWidth])+"…")
		}
	}
	return strings.Join(lines, "\n")
}
