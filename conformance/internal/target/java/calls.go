package java

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/java/snippet"
	"github.com/trenta/trenta/conformance/internal/verdict"
)

// debugClass is the class that runs a failure in a student's project.
const debugClass = "TrentaDebug"

// Transcribe implements [target.Transcriber].
func (c *classes) Transcribe(f *verdict.Failure, statements []*expr.Node, ways script.Selection) {
	var code []*expr.Node
	for _, statement := range statements {
		code = append(code, c.Expand(statement, ways))
	}
	var after *expr.Node
	if f.Steps > 0 && f.Fault == nil && statements[len(statements)-1].Name == script.Move {
		after = c.Expand(expr.Apply(script.Show), ways)
	}
	c.transcribe(f, code, after)
}

// transcribe sets a failure's calls and its program, which goes on with the code after, if there is any.
func (c *classes) transcribe(f *verdict.Failure, code []*expr.Node, after *expr.Node) {
	types := snippet.NewTypes(c.compiled, c.build.Classes)
	options := snippet.Options{Mentioned: f.Expected + "\n" + f.Actual}
	f.Calls = loops(snippet.Write(types, code, options).Lines)
	if after != nil {
		code = append(code, after)
	}
	options.Print = true
	program := snippet.Write(types, code, options)
	f.Program = &verdict.Program{
		Path: path.Join(path.Dir(filepath.ToSlash(c.build.Files[program.Beside])), debugClass+".java"),
		Text: debugSource(f, program),
	}
}

func loops(lines []string) []string {
	return target.FoldRuns(lines, func(call string, n int) string { return fmt.Sprintf("for (int i = 0; i < %d; i++) %s", n, call) })
}

func debugSource(f *verdict.Failure, s snippet.Snippet) string {
	lines := []string{"// " + verdict.ProgramSignature + " Step through it in a debugger, and delete it afterwards."}
	if s.Package != "" {
		lines = append(lines, "package "+s.Package+";")
	}
	lines = append(lines, "", "public class "+debugClass+" {", "    public static void main(String[] args) throws Exception {")
	expected := fmt.Sprintf("Expected: %.2000s\nActual:", f.Expected)
	for _, line := range slices.Insert(loops(s.Lines), 0, "System.out.println("+snippet.Quote(expected)+");") {
		lines = append(lines, "        "+line)
	}
	return strings.Join(append(lines, "    }", "}", ""), "\n")
}
