package audit

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/internal/progress"
)

const solutionName = "solution.toml"

// A solution is a program in an assignment's folder.
type solution struct {
	Witness
	program manifest.Program
	layer   assignment.Layer
}

func (s *solution) path() string { return filepath.Join(s.layer.Shown, s.program.Folder) }

// listSolutions lists the reference, and the programs in the assignment's own accepted/
// and rejected/. Those of an assignment that it extends were written for other rules.
func listSolutions(a *assignment.Assignment) (all []solution, err error) {
	if p := a.Manifest.Reference; p != nil && !a.Manifest.Recorded {
		s := solution{Witness{Kind: ReferenceWitness}, *p, a.ReferenceOwner()}
		s.program.Folder = assignment.ReferencePath(p)
		s.Name = s.program.Folder
		all = append(all, s)
	}
	for _, kind := range []WitnessKind{assignment.AcceptedFolder, assignment.RejectedFolder} {
		entries, err := fs.ReadDir(a.Layers[0].Files, string(kind))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); name[0] == '.' || !entry.IsDir() && (path.Ext(name) == ".md" || path.Ext(name) == ".txt") {
				continue
			}
			s, err := readSolution(a, kind, entry.Name())
			if err != nil {
				return nil, err
			}
			all = append(all, s)
		}
	}
	return all, nil
}

func readSolution(a *assignment.Assignment, kind WitnessKind, name string) (solution, error) {
	s := solution{Witness{Kind: kind, Name: name}, manifest.Program{Folder: path.Join(string(kind), name)}, a.Layers[0]}
	if info, err := fs.Stat(s.layer.Files, s.program.Folder); err != nil || !info.IsDir() {
		return s, fmt.Errorf("%s: each solution needs a folder of its own, as in %s/NAME/", s.path(), kind)
	}
	data, err := fs.ReadFile(s.layer.Files, path.Join(s.program.Folder, solutionName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	file, err := manifest.DecodeSolution(filepath.Join(s.path(), solutionName), data)
	if err != nil {
		return s, err
	}
	s.program.Stdio, s.program.Exec, s.program.Build = file.Stdio, file.Exec, file.Build
	if p := a.Manifest.Reference; p != nil && file.Stdio+file.Exec == "" && !s.holds(a.Manifest.Kind()) {
		s.program.Stdio, s.program.Exec, s.program.Build = p.Stdio, p.Exec, p.Build
	}
	methods := a.Manifest.Rubrics.Class
	if s.program.Stdio+s.program.Exec != "" || len(methods) == 0 {
		methods = a.Manifest.Rubrics.Board
	}
	s.Method = cmp.Or(file.Method, methodInName(name, methods))
	switch {
	case len(methods) == 0:
		return s, file.Fault("stdio", "the assignment has no board rubric, so its solutions are %s and take no command", a.Manifest.Kind().Work)
	case kind == AcceptedWitness && file.Method != "":
		return s, file.Fault("method", "an accepted solution loses marks on no method; remove the line, or move the solution to %s/", assignment.RejectedFolder)
	case kind == AcceptedWitness:
		s.Method = ""
	case s.Method == "":
		return s, fmt.Errorf("%s: say on which method it must lose marks: start the folder's name with it, as in %s-too-slow, or write method = %q in its %s; the methods are %s",
			s.path(), methods[0], methods[0], solutionName, strings.Join(methods, ", "))
	case !slices.Contains(methods, s.Method):
		return s, file.Fault("method", "unknown method %q; the methods of this solution's rubric are %s", s.Method, strings.Join(methods, ", "))
	}
	return s, nil
}

func (s *solution) holds(kind manifest.Kind) (found bool) {
	_ = fs.WalkDir(s.layer.Files, s.program.Folder, func(name string, _ fs.DirEntry, _ error) error { // copying it reports any error
		found = found || kind.Owns(name)
		return nil
	})
	return found
}

// methodInName returns the longest method that is a folder's name, or its part before a hyphen.
func methodInName(name string, methods []string) (found string) {
	for _, method := range methods {
		if strings.HasPrefix(name+"-", method+"-") && len(method) > len(found) {
			found = method
		}
	}
	return found
}

// examineSolutions gives each solution its verdict.
func examineSolutions(ctx context.Context, a *assignment.Assignment, o options.Options, solutions []solution) (witnesses []Witness, err error) {
	b := &bench{assignment: a, options: o, examiners: map[string]*exam.Examiner{}}
	defer b.close()
	task := progress.Start(ctx, "grading solutions", len(solutions))
	defer task.End()
	for i, s := range solutions {
		task.Set(i)
		if s.Kind == ReferenceWitness && s.program.Stdio+s.program.Exec != "" && len(a.Manifest.Rubrics.Board) == 0 {
			continue // it supplies values, and no rubric could mark it
		}
		err := b.examine(ctx, &s, o.Seed)
		if err == nil && s.Kind == AcceptedWitness {
			err = b.stress(ctx, &s)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.path(), err)
		}
		witnesses = append(witnesses, s.Witness)
	}
	return witnesses, nil
}

// A bench examines solutions. Those that are run alike, on one seed, share an examiner.
type bench struct {
	assignment *assignment.Assignment
	options    options.Options
	examiners  map[string]*exam.Examiner
}

func (b *bench) close() {
	for _, e := range b.examiners {
		e.Close()
	}
}

// examine gives a solution its verdict on a seed.
func (b *bench) examine(ctx context.Context, s *solution, seed int64) error {
	return b.with(ctx, s, seed, func(e *exam.Examiner, dir string) (err error) {
		s.Seed = seed
		s.Verdict, err = e.Examine(ctx, dir)
		return err
	})
}

// with hands a function a private copy of a solution, and its examiner for a seed.
func (b *bench) with(ctx context.Context, s *solution, seed int64, use func(e *exam.Examiner, dir string) error) error {
	o := b.options
	o.Seed, o.Stdio, o.Exec, o.Build = seed, s.program.Stdio, s.program.Exec, s.program.Build
	if s.Kind == ReferenceWitness {
		o.Sandbox = string(sandbox.Off) // as when it gives the expected values
	}
	key := fmt.Sprintf("%d %q %q %q %q", seed, o.Stdio, o.Exec, o.Build, o.Sandbox)
	if b.examiners[key] == nil {
		e, err := exam.New(ctx, b.assignment, o)
		if err != nil {
			return err
		}
		b.examiners[key] = e
	}
	files, err := fs.Sub(s.layer.Files, s.program.Folder)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "trenta-solution-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	if err := os.CopyFS(dir, files); err != nil {
		return err
	}
	return use(b.examiners[key], dir)
}
