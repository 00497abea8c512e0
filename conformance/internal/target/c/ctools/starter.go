package ctools

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
)

// WriteStarter implements [target.StarterWriter]. It returns the header, the support files,
// and a source with an empty body for each function that is left to write.
func (Language) WriteStarter(a *assignment.Assignment, _ target.Usage) (map[string]string, error) {
	headers, err := a.Headers()
	if err != nil {
		return nil, err
	}
	support, _ := a.Support() // Headers had its error
	files, err := target.ReadFolder(support, ".")
	if err != nil {
		return nil, err
	}
	var supplied []string
	for _, text := range files {
		for _, f := range cheader.Scan(text) {
			if f.Defined {
				supplied = append(supplied, f.Name)
			}
		}
	}
	header := headers[0]
	include := fmt.Sprintf("#include %q\n", header.Name)
	code := include
	for _, f := range cheader.Declared(header.Text) {
		if !f.Defined && !slices.Contains(supplied, f.Name) {
			code += "\n" + f.Head() + " {\n    /* TODO */\n" + emptyReturn(strings.TrimSpace(f.Result), a.Manifest.C.Cpp()) + "}\n"
		}
	}
	files[header.Name] = header.Text
	for _, source := range a.Manifest.C.Sources {
		if strings.ContainsAny(source, "*?[") {
			source = strings.TrimSuffix(header.Name, path.Ext(header.Name)) + path.Ext(source)
		}
		if files[source] == "" {
			files[source], code = code, include
		}
	}
	return files, nil
}

func emptyReturn(result string, cpp bool) string {
	switch {
	case result == "void":
		return ""
	case strings.HasSuffix(result, "&"):
		return "    throw \"not written yet\";\n"
	case cpp:
		return "    return {};\n"
	case slices.Contains([]string{"int", "long", "double", "float", "char", "bool", "size_t"}, result) || strings.HasSuffix(result, "*"):
		return "    return 0;\n"
	}
	return "    return (" + result + "){0};\n"
}
