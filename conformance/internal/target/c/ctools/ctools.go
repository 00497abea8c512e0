// Package ctools has what an instructor's commands know of C and C++: their starters, examples and syntax.
package ctools

import (
	"embed"
	"regexp"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
)

var (
	//go:embed examples
	examples embed.FS
	//go:embed main.c.tmpl
	protocolStarter string
)

// Language is C and C++.
type Language struct{}

// Name implements [target.Language].
func (Language) Name() string { return "c" }

// Examples implements [target.Exemplar].
func (Language) Examples() map[string]target.Example {
	cpp := target.Example{Files: target.Folder(examples, "examples/cpp")}
	return map[string]target.Example{"c": {Files: target.Folder(examples, "examples/c")}, "cpp": cpp, "c++": cpp}
}

// ProtocolStarter implements [target.ProtocolSpeaker].
func (Language) ProtocolStarter() target.ProtocolStarter {
	return target.ProtocolStarter{File: "main.c", Template: protocolStarter, Stdio: "./main", Build: "cc -o main main.c"}
}

var notCode = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|(?m:^\s*#.*)`)

var mainCode = regexp.MustCompile(`(?ms)^int\s+main\s*\(.*?(^\}|\z)`)

// Syntax implements [target.Lexical].
func (Language) Syntax() target.Syntax {
	return target.Syntax{Extensions: []string{".c", ".h", ".cc", ".cpp", ".cxx", ".hpp", ".ino"}, NotCode: notCode, Main: mainCode,
		Logic: map[string]string{"&&": "||", "||": "&&", "!": "", "and": "or", "or": "and", "not": ""}, True: "true", False: "false"}
}

// Pack implements [target.Packer].
func (Language) Pack(a *assignment.Assignment) (target.Packing, error) {
	header, err := a.File(a.Manifest.C.Header)
	return target.Packing{Files: map[string][]byte{a.Manifest.C.Header: header}}, err
}

// Install implements [target.Installer].
func (Language) Install(_ *assignment.Assignment, program string) (target.Software, bool) {
	switch program {
	case "cc", "gcc", "g++", "c++", "make":
		return target.Software{Packages: []string{"build-essential"}}, true
	case "clang", "clang++":
		return target.Software{Packages: []string{"clang"}}, true
	}
	return target.Software{}, false
}

// Tools implements [target.Toolchain].
func (Language) Tools() []target.Tool {
	return []target.Tool{{Command: []string{"cc", "--version"}, Example: "c"}, {Command: []string{"c++", "--version"}, Example: "cpp"}}
}
