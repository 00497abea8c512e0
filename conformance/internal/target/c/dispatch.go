package c

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// buildDispatcher asks the compiler for the headers' types, and then compiles the code that runner.h describes.
func (l *launcher) buildDispatcher(ctx context.Context, s *shared) error {
	probe := ctype.Probe{Functions: assignment.Declared(l.Headers), Cpp: l.Cpp}
	for _, h := range l.Headers {
		probe.Headers += h.Text + "\n"
	}
	if !l.Protocol {
		probe.Globals = assignment.Globals(l.Headers)
	}
	err := l.compileDispatcher(ctx, s, probe)
	for err != nil && len(probe.Globals) > 0 { // one may be disabled by #if
		others := slices.DeleteFunc(slices.Clone(probe.Globals), func(v cheader.Variable) bool {
			return regexp.MustCompile(`error: .*'(::)?` + v.Name + `'`).MatchString(err.Error())
		})
		if len(others) == len(probe.Globals) {
			others = nil
		}
		probe.Globals = others
		err = l.compileDispatcher(ctx, s, probe)
	}
	s.stateful = len(probe.Globals) > 0
	return err
}

func (l *launcher) compileDispatcher(ctx context.Context, s *shared, probe ctype.Probe) (err error) {
	includes := "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
	for _, h := range l.Headers {
		// A header that another includes may have no guard.
		if !strings.Contains(probe.Headers, `include "`+h.Name+`"`) {
			includes += `#include "support/` + h.Name + "\"\n"
		}
	}
	compile := func(name, code string, flags ...string) error {
		source := name + map[bool]string{false: ".c", true: ".cpp"}[l.Cpp]
		if err := os.WriteFile(filepath.Join(l.dir, source), []byte(code), 0o600); err != nil {
			return err
		}
		return l.buildOwn(ctx, l.Headers[0].Name, l.compileCommand(source, name+".o", flags...))
	}
	if err := compile("probe", includes+probe.Code(), l.toolchain.fullTypes()...); err != nil {
		return err
	}
	if s.types, err = probe.Read(filepath.Join(l.dir, "probe.o")); err != nil {
		return fmt.Errorf("cannot read the types of %s from the compiler's output: %w", l.Headers[0].Name, err)
	}
	return compile("dispatch", l.runnerInclude()+includes+dispatcher(probe, s.types, l.marked()))
}

// marked returns the functions that get a mark.
func (l *launcher) marked() []string {
	if l.Protocol {
		return nil
	}
	return l.Assignment.Manifest.Rubrics.Class
}

func (l *launcher) runnerInclude() string {
	header := map[bool]string{false: "runner.h", true: "dispatch.hpp"}[l.Cpp]
	return `#include "` + filepath.Join(l.dir, "runner", header) + "\"\n"
}

// helperCall is the function after the declared ones. Only the program for a helper has one of its own.
const helperCall = "trenta_call_helper"

// dispatcher returns the program's main, and its tables. Each function also gets a weak definition that says it is
// missing, and each variable a weak declaration, so a submission links whichever it has.
func dispatcher(probe ctype.Probe, types *ctype.Interface, marked []string) string {
	var b, functions, globals strings.Builder
	scope, cpp := "", "0"
	if probe.Cpp {
		scope, cpp = "::", "&trenta::cpp"
	}
	for _, v := range probe.Globals {
		if v.Extern {
			fmt.Fprintf(&b, "extern __typeof__(%s%s) %[2]s __attribute__((weak));\n", scope, v.Name)
		}
		fmt.Fprintf(&globals, "(void *)&%s%s, ", scope, v.Name)
	}
	for _, f := range probe.Functions {
		if !f.Defined {
			fmt.Fprintf(&b, "__attribute__((weak)) %s { trenta_fail(\"missing\", \"function\", %q); }\n", f.Head(), f.Name)
		}
		t, standIn := types.Functions[f.Name], "0"
		b.WriteString("static " + caller("trenta_call_"+f.Name+"_", f.Name, t, probe.Cpp))
		switch {
		case !slices.Contains(marked, f.Name):
		case probe.Cpp:
			standIn = fmt.Sprintf("trenta::stand_in_for<%d>(&::%s)", t.Index, f.Name)
		default:
			standIn = "trenta_stand_in_" + f.Name
			b.WriteString(standInInC(standIn, f.Name, t))
		}
		fmt.Fprintf(&functions, "{%q, trenta_call_%[1]s_, (void *)&%[2]s%[1]s, (void *)%[3]s},\n", f.Name, scope, standIn)
	}
	fmt.Fprintf(&b, `__attribute__((weak)) void %[1]s(void **trenta_at) {}
static const struct trenta_function trenta_functions[] = {%[2]s{"", %[1]s, 0, 0}};
static void *const trenta_globals[] = {%[3]s0};
static const struct trenta_program trenta_served = {trenta_functions, trenta_globals, %[4]s};
#undef main
int main(int trenta_count, char **trenta_args) { return trenta_serve(&trenta_served, trenta_args); }
`, helperCall, &functions, &globals, cpp)
	return b.String()
}

// caller returns the definition of a trenta_call for a function.
func caller(own, name string, f *ctype.Function, cpp bool) string {
	body := "trenta::call(&::" + name + ", trenta_at);"
	switch call := callInC(name, f); {
	case cpp:
	case f.Result.Kind == ctype.Void:
		body = call + ";"
	default:
		body = "__auto_type trenta_result = " + call + "; __builtin_memcpy(trenta_at[0], &trenta_result, sizeof trenta_result);"
	}
	return "void " + own + "(void **trenta_at) { " + body + " }\n"
}

func typeInC(t *ctype.Type) string {
	if t.Kind == ctype.Pointer {
		return "void *"
	}
	return t.Name
}

func callInC(name string, f *ctype.Function) string {
	var args []string
	for i, param := range f.Params {
		args = append(args, fmt.Sprintf("*(%s *)trenta_at[%d]", typeInC(param), i+1))
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

// standInInC returns the definition of a function's stand-in. Its result's type is that of a call.
func standInInC(own, name string, f *ctype.Function) string {
	var params []string
	places := "trenta_result"
	for i, param := range f.Params {
		params, places = append(params, fmt.Sprintf("%s trenta_%d", typeInC(param), i)), places+fmt.Sprintf(", &trenta_%d", i)
	}
	result, ending := "__typeof__("+strings.ReplaceAll(callInC(name, f), "trenta_at", "((void **)0)")+")", ""
	if f.Result.Kind != ctype.Void {
		ending = "return *(" + result + " *)trenta_at[0];"
	}
	return fmt.Sprintf("static %s %s(%s) { __attribute__((aligned)) char trenta_result[%d] = {0}; void *trenta_at[] = {%s}; "+
		"trenta_stand_in(%d, trenta_at, %d); %s }\n",
		result, own, strings.Join(params, ", "), max(f.Result.Size, 1), places, f.Index, len(params)+1, ending)
}
