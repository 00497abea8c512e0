package python

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/boardtext"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// debugFile runs a failure in a student's project.
const debugFile = "trenta_debug.py"

// suppress begins a statement that raises an exception on purpose.
const suppress = "with suppress(Exception): "

// statement writes code as Python. What only converts a result for comparison is left out.
func (m *modules) statement(n *expr.Node) string {
	text := m.expression(n)
	var typed []string
	for _, call := range find(n, func(n *expr.Node) bool { return n.Op == expr.Function && n.Name == "typed" }) {
		typed = append(typed, m.expression(call.Args[0]))
	}
	if len(typed) > 0 {
		text += "  # and type " + strings.Join(typed, ", then ")
	}
	return text
}

func (m *modules) expressions(nodes []*expr.Node) (texts []string) {
	for _, n := range nodes {
		texts = append(texts, m.expression(n))
	}
	return texts
}

func (m *modules) expression(n *expr.Node) string {
	parts := m.expressions(n.Args)
	for i, arg := range n.Args {
		switch inner := strings.TrimPrefix(parts[i], arg.Name+" = "); {
		case n.Op == expr.Sequence:
		case arg.Op == expr.Let:
			parts[i] = "(" + arg.Name + " := " + inner + ")"
		case arg.Op == expr.Operator && takesOperand(n, i):
			parts[i] = "(" + parts[i] + ")"
		}
	}
	switch n.Op {
	case expr.Null, expr.Bool:
		return pythonWords(n.String())
	case expr.Char:
		return expr.Text(n.Name).String()
	case expr.List, expr.Tuple, expr.SetOf, expr.Dict:
		return expr.Bracket(n.Op, parts)
	case expr.Class:
		return m.class(n.Name)
	case expr.New:
		return m.class(n.Name) + "(" + strings.Join(parts, ", ") + ")"
	case expr.Call:
		return parts[0] + "." + n.Name + "(" + strings.Join(parts[1:], ", ") + ")"
	case expr.Get:
		return parts[0] + "." + n.Name
	case expr.Set:
		return parts[0] + "." + n.Name + " = " + parts[1]
	case expr.Let:
		return n.Name + " = " + parts[0]
	case expr.Index:
		return parts[0] + "[" + parts[1] + "]"
	case expr.Store:
		return parts[0] + "[" + parts[1] + "] = " + parts[2]
	case expr.Keyword:
		return n.Name + "=" + parts[0]
	case expr.Invoke:
		return parts[0] + "(" + strings.Join(parts[1:], ", ") + ")"
	case expr.Variable:
		if n.Name == "inf" || n.Name == "nan" {
			return `float("` + n.Name + `")`
		}
	case expr.Operator:
		if len(parts) == 1 {
			return strings.Replace(n.Name, "!", "not ", 1) + parts[0]
		}
		return strings.Join(parts, " "+n.Name+" ")
	case expr.Sequence:
		return strings.Join(parts, "; ")
	case expr.Function:
		return m.function(n, parts)
	}
	return n.String()
}

// takesOperand reports whether a node's ith part needs brackets if it has an operator.
func takesOperand(n *expr.Node, i int) bool {
	withReceiver := []expr.Op{expr.Call, expr.Get, expr.Set, expr.Index, expr.Store, expr.Invoke}
	return n.Op == expr.Operator || i == 0 && slices.Contains(withReceiver, n.Op)
}

func (m *modules) class(name string) string {
	if module := m.classes[name]; module != "" {
		return module + "." + name
	}
	return name
}

// function writes a call of one of the adapter's functions, whose arguments have been written.
func (m *modules) function(n *expr.Node, args []string) string {
	switch n.Name {
	case "unchanged", "printed", "pick", "encode", "unframe", "points":
		return args[0]
	case target.Attempt:
		return suppress + args[0]
	case "typed":
		return args[1]
	case "length":
		return "len(" + args[0] + ")"
	case "number":
		return "int(" + args[0] + ")"
	case "point":
		return "(" + strings.ReplaceAll(n.Args[0].Name, ",", ", ") + ")"
	case "part":
		return args[0] + `.split("|")[` + args[1] + "]"
	case "cells":
		if grid, err := boardtext.Apply(n.Name, n.Args); err == nil && n.Args[0].Constant() {
			return grid.String()
		}
	case "grid":
		return fmt.Sprintf("[[%s for x in range(%s)] for y in range(%s)]", args[2], args[1], args[0])
	case "file":
		return fmt.Sprintf("(Path(%s).write_text(%s), %[1]s)[1]", args[0], args[1])
	case "absent":
		return fmt.Sprintf("(Path(%s).unlink(missing_ok=True) or %[1]s)", args[0])
	case "read":
		return "Path(" + args[0] + ").read_text()"
	}
	return n.Name + "(" + strings.Join(args, ", ") + ")"
}

// wordOrString matches the words of a value that Python spells otherwise, and the strings that may hold them.
var wordOrString = regexp.MustCompile(`"(?:\\.|[^"\\])*"|\b(?:null|true|false)\b`)

func pythonWords(value string) string {
	return wordOrString.ReplaceAllStringFunc(value, func(word string) string {
		return cmp.Or(map[string]string{"null": "None", "true": "True", "false": "False"}[word], word)
	})
}

// Transcribe implements [target.Transcriber].
func (m *modules) Transcribe(f *verdict.Failure, statements []*expr.Node, ways script.Selection) {
	if f.Steps == 0 && !strings.ContainsAny(f.Expected, "\n|") {
		f.Expected, f.Actual = strings.Replace(pythonWords(f.Expected), "throws ", "raises ", 1), pythonWords(f.Actual)
	}
	var calls []string
	for _, statement := range statements {
		calls = append(calls, m.Calls(statement, ways)...)
	}
	f.Calls = loops(calls)
	if f.Steps > 0 && f.Fault == nil && statements[len(statements)-1].Name == script.Move {
		calls = append(calls, m.Calls(expr.Apply(script.Show), ways)...)
	}
	if len(calls) > 0 {
		f.Program = m.debugProgram(f, loops(calls))
	}
}

func loops(calls []string) []string {
	return target.FoldRuns(calls, func(call string, n int) string {
		if strings.HasPrefix(call, suppress) { // one line cannot open two blocks
			return fmt.Sprintf("for _ in range(%d):\n    %s", n, call)
		}
		return fmt.Sprintf("for _ in range(%d): %s", n, call)
	})
}

var assignmentStatement = regexp.MustCompile(`^[\pL\pN_.]+(\[[^=]*\])? = `)

// debugProgram returns a program that makes a failure's calls, or nil for a notebook, which no program can import.
func (m *modules) debugProgram(f *verdict.Failure, calls []string) *verdict.Program {
	if slices.ContainsFunc(slices.Collect(maps.Values(m.layout.files)), isNotebook) {
		return nil
	}
	home, importer := m.layout.home, "import "
	if folder := m.layout.folders[0]; folder != home {
		importer = "from " + dotted(folder, home) + " import "
	}
	lines := []string{"# " + verdict.ProgramSignature + " Step through it in a debugger, and delete it afterwards."}
	code := strings.Join(calls, "\n")
	if strings.Contains(code, suppress) {
		lines = append(lines, "from contextlib import suppress")
	}
	if strings.Contains(code, "Path(") {
		lines = append(lines, "from pathlib import Path")
	}
	modules := slices.AppendSeq(slices.Collect(maps.Keys(m.layout.files)), maps.Values(m.classes))
	for _, module := range slices.Compact(slices.Sorted(slices.Values(modules))) {
		if strings.Contains(code, module+".") {
			lines = append(lines, importer+module)
		}
	}
	lines = append(lines, "", "print("+expr.Text(fmt.Sprintf("Expected: %.2000s\nActual:", f.Expected)).String()+")")
	lines = append(lines, calls...)
	if last := &lines[len(lines)-1]; !assignmentStatement.MatchString(*last) {
		*last = "result = " + *last + "\nprint(repr(result))"
	}
	return &verdict.Program{Path: path.Join(home, debugFile), Text: strings.Join(lines, "\n") + "\n"}
}
