package conformance

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The rubrics.
const (
	classRubric = "class"
	boardRubric = "board"
)

// Methods returns the methods that are graded under some options, in the order of their rubric.
func (a *Assignment) Methods(o Options) ([]string, error) {
	_, methods, err := a.rubric(o)
	return slices.Clone(methods), err
}

func (a *Assignment) rubric(o Options) (name string, methods []string, err error) {
	rubrics, program := a.manifest.Rubrics, o.Stdio != "" || o.Exec != ""
	switch {
	case o.Stdio != "" && o.Exec != "":
		return "", nil, errors.New("give --stdio or --exec, not both")
	case o.Build != "" && !program:
		return "", nil, errors.New("--build needs --stdio or --exec, the command that runs what it builds")
	case program && len(rubrics.Board) == 0:
		return "", nil, fmt.Errorf("%s grades only Java classes: it has no board rubric for --stdio and --exec", a.Name)
	case program || len(rubrics.Class) == 0:
		name, methods = boardRubric, rubrics.Board
	default:
		name, methods = classRubric, rubrics.Class
	}
	if len(o.Only) > 0 {
		methods, err = chooseMethods(methods, o.Only)
	}
	return name, methods, err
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
