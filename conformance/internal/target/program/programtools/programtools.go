// Package programtools has what an instructor's commands know of programs in any language.
package programtools

import (
	"embed"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
)

//go:embed example
var example embed.FS

// Language stands for every language that has no package of its own.
type Language struct{}

// Name implements [target.Language].
func (Language) Name() string { return "program" }

// Examples implements [target.Exemplar].
func (Language) Examples() map[string]target.Example {
	return map[string]target.Example{"program": {Files: target.Folder(example, "example")}}
}

// Install implements [target.Installer].
func (Language) Install(_ *assignment.Assignment, program string) (target.Software, bool) {
	name := map[string]string{
		"kotlinc": "kotlin", "go": "golang-go", "node": "nodejs", "ruby": "ruby", "rustc": "rustc", "cargo": "cargo",
		"ghc": "ghc", "runghc": "ghc", "ocaml": "ocaml-nox", "php": "php-cli", "perl": "perl",
	}[program]
	return target.Software{Packages: strings.Fields(name)}, name != ""
}

// Tools implements [target.Toolchain].
func (Language) Tools() []target.Tool { return []target.Tool{{Command: []string{"go", "version"}}} }
