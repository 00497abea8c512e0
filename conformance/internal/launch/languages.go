package launch

import (
	"context"
	"path"
	"slices"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/arduino/sketchtools"
	"github.com/trenta/trenta/conformance/internal/target/c"
	"github.com/trenta/trenta/conformance/internal/target/c/ctools"
	"github.com/trenta/trenta/conformance/internal/target/java"
	"github.com/trenta/trenta/conformance/internal/target/java/javatools"
	"github.com/trenta/trenta/conformance/internal/target/program"
	"github.com/trenta/trenta/conformance/internal/target/program/programtools"
	"github.com/trenta/trenta/conformance/internal/target/python"
	"github.com/trenta/trenta/conformance/internal/target/python/pytools"
)

// A row is one language, and what makes its launcher. A guest has none of its own.
type row struct {
	language    target.Language
	newLauncher func(context.Context, target.Host) (target.Launcher, error)
}

// table lists the languages. The first is that of an assignment that names none.
func table() []row {
	return []row{
		{javatools.Language{}, java.NewLauncher},
		{pytools.Language{}, python.NewLauncher},
		{ctools.Language{}, c.NewLauncher},
		{programtools.Language{}, program.NewPlainLauncher},
		{sketchtools.Language{}, nil},
	}
}

func rowOf(name string) row {
	for _, r := range table() {
		if r.language.Name() == name {
			return r
		}
	}
	return row{}
}

// Default returns the name of the language of an assignment that names none.
func Default() string { return table()[0].language.Name() }

// Language returns the language of a name, if it implements T, which is one of the interfaces beside [target.Language].
func Language[T any](name string) (T, bool) {
	language, ok := rowOf(name).language.(T)
	return language, ok
}

// Languages returns those that implement T.
func Languages[T any]() (languages []T) {
	for _, r := range table() {
		if language, ok := r.language.(T); ok {
			languages = append(languages, language)
		}
	}
	return languages
}

// SyntaxOf returns the syntax of a file, if it is a source.
func SyntaxOf(file string) (target.Syntax, bool) {
	for _, language := range Languages[target.Lexical]() {
		if syntax := language.Syntax(); slices.Contains(syntax.Extensions, path.Ext(file)) {
			return syntax, true
		}
	}
	return target.Syntax{}, false
}

// JDK returns the one platform whose version a bundle fixes.
func JDK() target.Platform { return javatools.Language{} }
