package assignment

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// The rubrics.
const (
	ClassRubric = "class"
	BoardRubric = "board"
)

// Rubric returns the rubric that applies under some options, and those of its methods that are graded.
func (a *Assignment) Rubric(o options.Options) (name string, methods []string, err error) {
	rubrics, program := a.Manifest.Rubrics, o.Stdio != "" || o.Exec != ""
	switch {
	case o.Stdio != "" && o.Exec != "":
		return "", nil, errors.New("give --stdio or --exec, not both")
	case o.Build != "" && !program:
		return "", nil, errors.New("--build needs --stdio or --exec, the command that runs what it builds")
	case program && len(rubrics.Board) == 0:
		return "", nil, fmt.Errorf("%s grades only %s: it has no board rubric for --stdio and --exec", a.Name, a.Manifest.Kind().Work)
	case program || len(rubrics.Class) == 0:
		name = BoardRubric
	default:
		name = ClassRubric
	}
	methods, err = a.Graded(name, o.Only)
	return name, methods, err
}

// Graded returns the methods of a rubric or, if some are named, only those.
func (a *Assignment) Graded(rubric string, only []string) ([]string, error) {
	if len(only) == 0 {
		return a.MethodsOf(rubric), nil
	}
	return chooseMethods(a.MethodsOf(rubric), only)
}

func chooseMethods(methods, names []string) ([]string, error) {
	var chosen []string
	for _, name := range names {
		matches := slices.DeleteFunc(slices.Clone(methods), func(method string) bool {
			// A method may go without its class, and a constructor without its parameters.
			return method != name && (slices.Contains(methods, name) || !strings.HasSuffix(method, "."+name) && !strings.HasPrefix(method, name+"("))
		})
		if len(matches) == 0 {
			return nil, fmt.Errorf("unknown method %q; the methods are %s", name, strings.Join(methods, ", "))
		}
		chosen = append(chosen, matches...)
	}
	return slices.DeleteFunc(slices.Clone(methods), func(method string) bool { return !slices.Contains(chosen, method) }), nil
}

// MethodsOf returns the methods of a rubric.
func (a *Assignment) MethodsOf(rubric string) []string {
	if rubric == ClassRubric {
		return a.Manifest.Rubrics.Class
	}
	return a.Manifest.Rubrics.Board
}

// ScoresBoard reports whether a suite scores a method of the board rubric.
func (a *Assignment) ScoresBoard(s *suite.Suite) bool {
	return slices.ContainsFunc(s.Methods, func(method string) bool { return slices.Contains(a.Manifest.Rubrics.Board, method) })
}

// InClassRubric reports whether a method is one of the class rubric.
func (a *Assignment) InClassRubric(method string) bool {
	return slices.Contains(a.Manifest.Rubrics.Class, method)
}
