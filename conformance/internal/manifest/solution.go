package manifest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/trenta/trenta/engine"
)

// A Solution is the content of solution.toml: how to run a program in accepted/
// or rejected/, and the method on which a rejected one must lose marks.
type Solution struct {
	Build  string `toml:"build"`
	Stdio  string `toml:"stdio"`
	Exec   string `toml:"exec"`
	Method string `toml:"method"`

	source source
}

// DecodeSolution reads one solution.toml, which may be empty. Errors start with its name and a line.
func DecodeSolution(name string, data []byte) (*Solution, error) {
	text := engine.DecodeText(data)
	s := &Solution{source: source{name, text}}
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(s)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return nil, fmt.Errorf("%s:%d: unknown key %q; the keys are build, exec, method, stdio", name, line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := fault.Position()
		return nil, fmt.Errorf("%s:%d:%d: %s", name, line, column, explain(fault, strings.Split(text+"\n", "\n")[max(line-1, 0)]))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s: %s", name, strings.TrimPrefix(err.Error(), "toml: "))
	case s.Stdio != "" && s.Exec != "":
		return nil, s.Fault("exec", "the solution has both stdio and exec; keep one")
	case s.Build != "" && s.Stdio+s.Exec == "":
		return nil, s.Fault("build", "build needs stdio or exec, the command that runs what it builds")
	}
	return s, nil
}

// Fault returns an error that starts with the file and line where a word stands.
func (s *Solution) Fault(word, format string, args ...any) error {
	return (&Manifest{sources: []source{s.source}}).Fault(word, format, args...)
}
