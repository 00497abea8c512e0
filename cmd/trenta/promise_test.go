package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var addPromises = flag.Bool("add-promises", false, "add new commands, flags and exported names to testdata/promised.txt")

// Lines of the list are only ever added: each is something that a program may rely on.
func TestEveryPromiseIsKept(t *testing.T) {
	const list = "testdata/promised.txt"
	promised := strings.FieldsFunc(string(checked(os.ReadFile(list))(t)), func(c rune) bool { return c == '\n' || c == '\r' })
	offered := slices.Concat(commandLines(rootCommand()), exportedNames(t))
	for _, line := range promised {
		if !slices.Contains(offered, line) {
			t.Errorf("this was promised, and has gone or changed: %s", line)
		}
	}
	for _, line := range offered {
		if slices.Contains(promised, line) {
			continue
		}
		if promised = append(promised, line); !*addPromises {
			t.Errorf("this is new; hide it, or promise it with -add-promises: %s", line)
		}
	}
	if *addPromises {
		slices.Sort(promised)
		checked(0, os.WriteFile(list, []byte(strings.Join(promised, "\n")+"\n"), 0o666))(t)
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

func exportedNames(t *testing.T) (lines []string) {
	root := os.DirFS("../..")
	for _, top := range []string{"engine", "fuzz", "conformance", "grader"} {
		checked(0, fs.WalkDir(root, top, func(name string, entry fs.DirEntry, err error) error {
			if base := path.Base(name); err == nil && entry.IsDir() && (base == "internal" || base == "testdata" || base == "assignments") {
				return fs.SkipDir
			}
			if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
				file := checked(parser.ParseFile(token.NewFileSet(), name, checked(fs.ReadFile(root, name))(t), 0))(t)
				for _, line := range declared(file) {
					lines = append(lines, path.Dir(name)+": "+line)
				}
			}
			return err
		}))(t)
	}
	return lines
}

// declared describes what a file exports.
func declared(file *ast.File) (lines []string) {
	add := func(owner, name, rest string) {
		if token.IsExported(name) && (owner == "" || token.IsExported(owner)) {
			lines = append(lines, strings.TrimSpace(strings.TrimPrefix(owner+"."+name, ".")+" "+rest))
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.FuncDecl:
			owner := ""
			if n.Recv != nil {
				owner = strings.TrimPrefix(types.ExprString(n.Recv.List[0].Type), "*")
			}
			add(owner, n.Name.Name, typeText(n.Type))
		case *ast.ValueSpec:
			for _, name := range n.Names {
				add("", name.Name, typeText(n.Type))
			}
		case *ast.TypeSpec:
			kind, members := typeText(n.Type), &ast.FieldList{}
			if s, ok := n.Type.(*ast.StructType); ok {
				kind, members = "struct", s.Fields
			} else if i, ok := n.Type.(*ast.InterfaceType); ok {
				kind, members = fmt.Sprint("interface of ", i.Methods.NumFields()), i.Methods
			}
			add("", n.Name.Name, kind)
			for _, m := range members.List {
				rest := typeText(m.Type)
				if m.Names == nil {
					add(n.Name.Name, rest[strings.LastIndexAny(rest, ".*")+1:], "embeds "+rest)
				} else if m.Tag != nil {
					rest += " " + strings.Trim(m.Tag.Value, "`")
				}
				for _, name := range m.Names {
					add(n.Name.Name, name.Name, rest)
				}
			}
		default:
			return true
		}
		return false
	})
	return lines
}

// typeText leaves out the names of parameters, which may change.
func typeText(e ast.Expr) string {
	f, isFunc := e.(*ast.FuncType)
	if e == nil {
		return ""
	} else if !isFunc {
		return types.ExprString(e)
	}
	text := "func"
	for _, list := range []*ast.FieldList{f.Params, f.Results} {
		var each []string
		for i := 0; list != nil && i < len(list.List); i++ {
			each = append(each, slices.Repeat([]string{typeText(list.List[i].Type)}, max(len(list.List[i].Names), 1))...)
		}
		text += "(" + strings.Join(each, ", ") + ")"
	}
	return strings.TrimSuffix(text, "()")
}
