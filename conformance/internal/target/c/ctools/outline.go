package ctools

import (
	"context"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/outline"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/engine"
)

var (
	idioms = outline.Idioms{
		NotCode: notCode,
		Varies:  regexp.MustCompile(`\b(s?rand|random|time|clock|fopen|f?scanf|f?gets|getchar)\s*\(|\b(cin|mt19937|random_device|[io]?fstream)\b`),
		Prints:  regexp.MustCompile(`\b(printf|puts|putchar|cout)\b`),
	}
	// constructorName and destructorName match the functions that begin and end an object's life.
	constructorName = regexp.MustCompile(`(?i)new|create|make|init|setup|alloc`)
	destructorName  = regexp.MustCompile(`(?i)free|destroy|dispose`)
)

// globals is the name of the state that global variables hold.
const globals = "the global variables"

// Outline implements [target.Outliner].
func (Language) Outline(_ context.Context, files map[string]string) (*outline.Outline, error) {
	o := &outline.Outline{Files: map[string]string{}, Classes: map[string]outline.Class{}, Idioms: idioms}
	d := newDeclarations()
	var sources, headers, texts []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if ext := path.Ext(name); ext == ".h" || ext == ".hpp" {
			headers = append(headers, name)
		} else if ext == ".c" || manifest.IsCpp(name) {
			sources = append(sources, name)
		}
	}
	for _, name := range slices.Concat(headers, sources) {
		texts = append(texts, engine.DecodeText([]byte(files[name])))
		d.read(texts[len(texts)-1])
	}
	var defined []cheader.Function
	sources = slices.DeleteFunc(sources, func(name string) bool { // a file with nothing but main is not the students' to write
		public := slices.DeleteFunc(cheader.Declared(engine.DecodeText([]byte(files[name]))), func(f cheader.Function) bool {
			return !f.Defined || slices.Contains(strings.Fields(f.Result), "static")
		})
		defined = append(defined, public...)
		return len(public) == 0
	})
	if len(sources) == 0 {
		return o, nil
	}
	header, public := chooseHeader(headers, texts, defined)
	for _, name := range headers {
		o.Files["support/"+path.Base(name)] = files[name]
	}
	if header != "" {
		delete(o.Files, "support/"+path.Base(header))
		o.Files[path.Base(header)] = files[header]
	} else {
		header, public = strings.TrimSuffix(sources[0], path.Ext(sources[0]))+".h", defined
		for slices.Contains(headers, header) {
			header = strings.TrimSuffix(header, ".h") + "_functions.h"
		}
		o.Files[path.Base(header)] = writeHeader(path.Base(header), texts[len(headers):], public, d.docs)
	}
	o.Table, o.Definitions = table(sources, path.Base(header), len(o.Files) > 1), d.definitions
	o.Reserved = slices.Collect(maps.Keys(d.definitions))
	for _, f := range public {
		o.Functions = append(o.Functions, d.function(f))
		o.Functions[len(o.Functions)-1].FindExamples(texts)
	}
	d.groupByState(o)
	return o, nil
}

// chooseHeader returns the header that declares most of some functions, and its declarations of them.
func chooseHeader(headers, texts []string, defined []cheader.Function) (header string, public []cheader.Function) {
	for i, name := range headers {
		declared := slices.DeleteFunc(cheader.Declared(texts[i]), func(f cheader.Function) bool {
			return !slices.ContainsFunc(defined, func(g cheader.Function) bool { return g.Name == f.Name })
		})
		if len(declared) > len(public) {
			header, public = name, declared
		}
	}
	return header, public
}

var keptDirective = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(include.*|define[ \t]+\w+[ \t]+[^\\\r\n]*)\r?$`)

// writeHeader returns a header for sources that have none: their includes, constants and types, and some functions.
func writeHeader(name string, sources []string, functions []cheader.Function, docs map[string]string) string {
	guard := strings.ToUpper(regexp.MustCompile(`\W`).ReplaceAllString(name, "_"))
	var lines []string
	for _, source := range sources {
		for _, line := range append(keptDirective.FindAllString(source, -1), typeStatements(source)...) {
			if line = strings.TrimSpace(line); !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	for _, f := range functions {
		lines = append(lines, "")
		if doc := docs[f.Name]; doc != "" {
			lines = append(lines, "/* "+strings.ReplaceAll(doc, "\n", "\n   ")+" */")
		}
		lines = append(lines, f.Head()+";")
	}
	return fmt.Sprintf("#ifndef TRENTA_%s\n#define TRENTA_%[1]s\n\n%s\n\n#endif\n", guard, strings.Join(lines, "\n"))
}

func table(sources []string, header string, hasSupport bool) string {
	var quoted []string
	for _, source := range sources {
		quoted = append(quoted, strconv.Quote(path.Base(source)))
	}
	text := fmt.Sprintf("[c]\nsources = [%s]\nheader = %q\nsanitizers = [\"address\", \"undefined\"]\n", strings.Join(quoted, ", "), header)
	if hasSupport {
		text += "support = \"support\"\n"
	}
	return text
}

func (d *declarations) function(f cheader.Function) *outline.Function {
	made := &outline.Function{Method: f.Name, Name: f.Name, Call: f.Name + "({args})", Signature: f.Head(),
		Doc: d.docs[f.Name], Body: d.definitions[f.Name], Result: d.variable(f.Result + " result").Shape}
	for i, param := range f.Params {
		made.Params = append(made.Params, d.variable(param))
		if made.Params[i].Name == "" {
			made.Params[i].Name = fmt.Sprint("arg", i+1)
		}
	}
	if made.Result.Kind == outline.List && made.Result.Counted {
		made.LeftOut = "it returns a pointer, and only you know to how many elements; see array() in the manual"
	}
	return made
}

// groupByState finds the functions that work on one object, or on the global variables. A struct is an
// object if some function makes it, since its fields may then have to agree. Any other is plain data.
func (d *declarations) groupByState(o *outline.Outline) {
	for _, f := range o.Functions {
		first := append(slices.Clone(f.Params), outline.Param{})[0].Shape
		switch {
		case !constructorName.MatchString(f.Name):
		case f.Result.Kind == outline.Object && (f.Result.Writable || d.records[f.Result.Class] == nil) && first.Class != f.Result.Class:
			f.Class, f.Constructor = f.Result.Class, true
			o.Classes[f.Class] = outline.Class{}
		case first.Kind == outline.Object && first.Writable:
			f.Class, f.Constructor, f.Params[0].Shape.Kind = first.Class, true, outline.Self
			o.Classes[f.Class] = outline.Class{Blank: "new " + f.Class + "()", Comparable: d.isPlain(f.Class)}
		}
	}
	for _, f := range o.Functions {
		self := slices.IndexFunc(f.Params, func(p outline.Param) bool { _, made := o.Classes[p.Shape.Class]; return made })
		switch {
		case f.Constructor:
		case self >= 0 && destructorName.MatchString(f.Name):
			f.LeftOut = "it gives nothing to compare"
		case self >= 0:
			f.Class, f.Params[self].Shape.Kind = f.Params[self].Shape.Class, outline.Self
			class := o.Classes[f.Class]
			class.State = append(class.State, f.Params[self].Name)
			o.Classes[f.Class] = class
		case slices.ContainsFunc(o.Reach(f), func(name string) bool { return slices.Contains(d.globals, name) }):
			f.Class, f.Constructor = globals, constructorName.MatchString(f.Name)
			o.Classes[globals] = outline.Class{State: d.globals}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(d.records)) {
		if _, made := o.Classes[name]; !made && d.isPlain(name) {
			o.Classes[name] = outline.Class{Comparable: true}
			o.Functions = append(o.Functions, &outline.Function{Class: name, Constructor: true, Call: "new " + name + "({args})",
				Params: d.fields(name), Result: outline.Shape{Kind: outline.Object, Class: name}})
		}
	}
}
