// Package pytools has what an instructor's commands know of Python: its starters, its example and its syntax.
package pytools

import (
	"embed"
	"regexp"
	"runtime"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/python"
)

var (
	//go:embed example/reference/*.py
	example embed.FS
	//go:embed example.tmpl
	exampleParts string
	//go:embed main.py.tmpl
	protocolStarter string
)

// Language is Python.
type Language struct{}

// Name implements [target.Language].
func (Language) Name() string { return "python" }

// Examples implements [target.Exemplar].
func (Language) Examples() map[string]target.Example {
	return map[string]target.Example{"python": {Files: target.Folder(example, "example"), Parts: exampleParts}}
}

// ProtocolStarter implements [target.ProtocolSpeaker].
func (Language) ProtocolStarter() target.ProtocolStarter {
	return target.ProtocolStarter{File: "main.py", Template: protocolStarter, Stdio: "python3 main.py"}
}

// notCode matches // too, whose halves are no operators.
var notCode = regexp.MustCompile(`(?s:""".*?"""|'''.*?''')|"(\\.|[^"\n])*"|'(\\.|[^'\n])*'|#.*|//|(?m:^\s*(import|from)\s.*)`)

var mainCode = regexp.MustCompile(`(?m)^(if __name__ *==|def main\().*(\n([ \t].*|\r?$))*|^assert .*`)

// Syntax implements [target.Lexical].
func (Language) Syntax() target.Syntax {
	return target.Syntax{Extensions: []string{".py"}, NotCode: notCode, Main: mainCode,
		Logic: map[string]string{"and": "or", "or": "and", "not": ""}, True: "True", False: "False", Pass: "pass"}
}

// Install implements [target.Installer]. Ubuntu's Python lacks tkinter, which students' own has.
func (Language) Install(a *assignment.Assignment, program string) (target.Software, bool) {
	name := map[string]string{"python3": "python3", "python": "python-is-python3"}[program]
	if name == "" {
		return target.Software{}, false
	}
	support, _ := a.Support() // copying it has the error
	s := target.Software{Packages: []string{name, "python3-tk"}, Requirements: python.Requirements(a.Manifest.Python, support)}
	if len(s.Requirements) > 0 {
		s.Packages = append(s.Packages, "python3-pip")
	}
	return s, true
}

// Tools implements [target.Toolchain].
func (Language) Tools() []target.Tool {
	return []target.Tool{{Command: []string{interpreter(), "--version"}, Example: "python"}}
}

func interpreter() string {
	if runtime.GOOS == "windows" { // where python3 only opens the Store
		return "python"
	}
	return "python3"
}
