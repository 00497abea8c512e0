package doctor

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/exam"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/scaffold"
	"github.com/trenta/trenta/conformance/internal/target"
)

// gradeExample grades the reference of one of trenta init's assignments as a student's work. It is an error if that loses marks.
func gradeExample(ctx context.Context, name string) error {
	files, err := scaffold.NewGame(name)
	if err != nil {
		return err
	}
	root, err := os.MkdirTemp("", "trenta-doctor-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(root) }() // nothing to be done about a failure
	// The assignment's own folder is hidden from submissions, so the work comes from a copy.
	own, copied := filepath.Join(root, "assignment"), filepath.Join(root, "copy")
	if err := cmp.Or(target.WriteFolder(own, files), target.WriteFolder(copied, files)); err != nil {
		return err
	}
	a, err := assignment.Load(os.DirFS(copied), own) // it extends no built-in
	if err != nil {
		return err
	}
	e, err := exam.New(ctx, a, options.Options{})
	if err != nil {
		return err
	}
	defer e.Close()
	v, err := e.Examine(ctx, filepath.Join(copied, assignment.ReferenceFolder))
	if err != nil {
		return err
	}
	if problem := cmp.Or(v.NotCompiled, v.Refused); problem != "" {
		return fmt.Errorf("it does not build: %s", problem)
	}
	for _, m := range v.Methods {
		if len(m.Failures) > 0 {
			f := m.Failures[0]
			return fmt.Errorf("%s gives %s", strings.Join(f.Calls, "; "), f.Actual)
		}
		if problem := cmp.Or(m.Blocked, m.Unproven); problem != "" {
			return fmt.Errorf("%s: %s", m.Name, problem)
		}
	}
	return nil
}
