package main

import (
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader"
)

var addPromises = flag.Bool("add-promises", false, "add new commands, flags and JSON fields to testdata/promised.txt")

// The list holds what has been released, so lines are only ever added. ".ci/run api" checks the Go names.
func TestEveryPromiseIsKept(t *testing.T) {
	const list = "testdata/promised.txt"
	text := string(checked(os.ReadFile(list))(t))
	promised := strings.FieldsFunc(text, func(c rune) bool { return c == '\n' || c == '\r' })
	offered := slices.Concat(
		commandLines(rootCommand()),
		jsonFields("json: result", reflect.TypeFor[grader.Result]()),
		jsonFields("json: audit", reflect.TypeFor[grader.AuditReport]()),
		jsonFields("json: arena", reflect.TypeFor[grader.Ranking]()),
		jsonFields("json: fuzz", reflect.TypeFor[grader.SearchReport]()),
		jsonFields("json: doctor", reflect.TypeFor[conformance.Machine]()),
	)
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("this was released, and has gone or changed: %s", line)
		}
	}
	if *addPromises {
		all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(promised, offered))))
		checked(0, os.WriteFile(list, []byte(strings.Join(all, "\n")+"\n"), 0o666))(t)
	}
}

func commandLines(cmd *cobra.Command) []string {
	if cmd.Name() == "completion" { // cobra's own
		return nil
	}
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, cmd.CommandPath()+" --"+f.Name)
		if f.Shorthand != "" {
			lines = append(lines, cmd.CommandPath()+" -"+f.Shorthand)
		}
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}

// jsonFields lists the path and kind of each value in the JSON form of a type, and whether it may be left out.
func jsonFields(path string, t reflect.Type) []string {
	switch t.Kind() {
	case reflect.Pointer:
		return jsonFields(path, t.Elem())
	case reflect.Slice:
		return jsonFields(path+"[]", t.Elem())
	case reflect.Map:
		return jsonFields(path+"{}", t.Elem())
	case reflect.Struct:
		var lines []string
		for field := range t.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			switch {
			case field.Anonymous && name == "":
				lines = append(lines, jsonFields(path, field.Type)...)
			case name == "" || name == "-":
			case strings.Contains(options, "omit"):
				lines = append(lines, jsonFields(path+"."+name+"?", field.Type)...)
			default:
				lines = append(lines, jsonFields(path+"."+name, field.Type)...)
			}
		}
		return lines
	default:
		return []string{path + " " + t.Kind().String()}
	}
}
