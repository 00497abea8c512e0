package assignment

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/engine"
)

// SketchFolder holds what an Arduino sketch is built with. An assignment that has it also takes sketches.
const SketchFolder = "arduino"

// File returns a file from the nearest of the assignment's folders that has it.
func (a *Assignment) File(name string) (data []byte, err error) {
	for _, l := range a.Layers {
		if data, err := fs.ReadFile(l.Files, name); err == nil {
			return data, nil
		}
	}
	return nil, fs.ErrNotExist
}

// SketchFiles returns the nearest [SketchFolder], or nil if the assignment takes no sketches.
func (a *Assignment) SketchFiles() fs.FS {
	for _, l := range a.Layers {
		if _, err := fs.Stat(l.Files, SketchFolder+"/requests.h"); err == nil && len(a.Manifest.Rubrics.Board) > 0 {
			files, _ := fs.Sub(l.Files, SketchFolder) // the name is valid
			return files
		}
	}
	return nil
}

// A Header is a file that declares functions in C or C++.
type Header struct{ Name, Text string }

// Headers returns the kind's header, if it has one, and then those at the top of the support folder.
func (a *Assignment) Headers() ([]Header, error) {
	name := a.Manifest.Kind().Header
	if name == "" {
		return nil, nil
	}
	data, err := a.File(name)
	if err != nil {
		return nil, a.Manifest.Fault("c/header", "there is no file %s in the assignment", name)
	}
	support, err := a.Support()
	if err != nil {
		return nil, err
	}
	own := Header{path.Base(name), engine.DecodeText(data)}
	others, err := HeadersIn(support)
	return append([]Header{own}, slices.DeleteFunc(others, func(h Header) bool { return h.Name == own.Name })...), err
}

// HeadersIn returns the headers at the top of a folder, which may be nil.
func HeadersIn(files fs.FS) (headers []Header, err error) {
	if files == nil {
		return nil, nil
	}
	entries, err := fs.ReadDir(files, ".")
	for _, entry := range entries {
		if name := entry.Name(); manifest.IsHeader(name) && !strings.HasPrefix(name, ".") {
			data, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			headers = append(headers, Header{name, engine.DecodeText(data)})
		}
	}
	return headers, err
}

func texts(headers []Header) (all []string) {
	for _, h := range headers {
		all = append(all, h.Text)
	}
	return all
}

// Declared returns the functions of some headers.
func Declared(headers []Header) []cheader.Function { return cheader.Declared(texts(headers)...) }

// Globals returns each variable of some headers once.
func Globals(headers []Header) (globals []cheader.Variable) {
	for _, v := range cheader.Variables(strings.Join(texts(headers), "\n")) {
		if i := slices.IndexFunc(globals, func(w cheader.Variable) bool { return w.Name == v.Name }); i >= 0 {
			globals[i].Extern = globals[i].Extern && v.Extern
		} else {
			globals = append(globals, v)
		}
	}
	return globals
}

// CodeIn returns the texts of the sources and headers in a folder, which may be nil, and in those below it.
func CodeIn(files fs.FS) (code []string, err error) {
	if files == nil {
		return nil, nil
	}
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !manifest.IsCode(name) {
			return err
		}
		data, err := fs.ReadFile(files, name)
		code = append(code, engine.DecodeText(data))
		return err
	})
	return code, err
}

// nativeUses returns, for each function of the headers, those of the class rubric that a call of it runs.
// They are itself, or else the ones that the instructor's code calls for it.
func (a *Assignment) nativeUses() (map[string][]string, error) {
	headers, err := a.Headers()
	if err != nil || headers == nil {
		return nil, err
	}
	support, _ := a.Support() // Headers had its error
	code, err := CodeIn(support)
	graph, uses := cheader.NewGraph(append(code, headers[0].Text)...), map[string][]string{}
	for _, f := range Declared(headers) {
		reached := graph.Reach(f.Name)
		uses[f.Name] = slices.DeleteFunc(slices.Clone(a.Manifest.Rubrics.Class), func(method string) bool { return !reached[method] })
	}
	return uses, err
}

// nativeFunctions returns the number of parameters of each function that code may call by its bare name,
// and [script.Global] for each variable.
func (a *Assignment) nativeFunctions() (map[string]int, error) {
	headers, err := a.Headers()
	if err != nil || headers == nil {
		return nil, err
	}
	arity := map[string]int{}
	for _, f := range Declared(headers) {
		arity[f.Name] = len(f.Params)
	}
	for _, method := range a.Manifest.Rubrics.Class {
		if _, declared := arity[method]; !declared {
			return nil, a.Manifest.Fault("class/"+method, "%s declares no function %s; it declares %s",
				headers[0].Name, method, strings.Join(slices.Sorted(maps.Keys(arity)), ", "))
		}
	}
	for _, v := range Globals(headers) {
		arity[v.Name] = script.Global
	}
	return arity, nil
}
