// Package skeleton owns the code that students start from: programs that read
// the protocol's requests, and Java classes with empty methods.
package skeleton

import (
	"embed"
	"regexp"
	"strings"
	"text/template"
)

//go:embed templates
var templates embed.FS

// A Request is one that a program must answer.
type Request struct {
	Name   string
	Params []string
}

var notInName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// Snake returns the name of the function that answers it.
func (r Request) Snake() string { return "on_" + notInName.ReplaceAllString(r.Name, "_") }

// Camel is Snake in Java's style.
func (r Request) Camel() string {
	name := notInName.ReplaceAllString(r.Name, "_") + " "
	return "on" + strings.TrimSpace(strings.ToUpper(name[:1])+name[1:])
}

// Usage says in a sentence what its arguments are.
func (r Request) Usage() string {
	if len(r.Params) == 0 {
		return "It has no arguments."
	}
	return "Its arguments: " + strings.Join(r.Params, ", ") + "."
}

// Program returns the text of a file, main.py, main.c or Main.java, that answers missing to each request.
func Program(file string, requests []Request) (string, error) {
	t, err := template.ParseFS(templates, "templates/"+file+".tmpl")
	if err != nil {
		return "", err
	}
	var b strings.Builder
	err = t.Execute(&b, requests)
	return b.String(), err
}
