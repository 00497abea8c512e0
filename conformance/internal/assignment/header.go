package assignment

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/cheader"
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
		if name := entry.Name(); slices.Contains([]string{".h", ".hpp"}, path.Ext(name)) && !strings.HasPrefix(name, ".") {
			data, err := fs.ReadFile(files, name)
			if err != nil {
				return nil, err
			}
			headers = append(headers, Header{name, engine.DecodeText(data)})
		}
	}
	return headers, err
}

// Declared returns the functions of some headers.
func Declared(headers []Header) []cheader.Function {
	var texts []string
	for _, h := range headers {
		texts = append(texts, h.Text)
	}
	return cheader.Declared(texts...)
}

// nativeFunctions returns the number of parameters of each function that code may call by its bare name.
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
	return arity, nil
}
