package c

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

//go:embed runner
var runnerFiles embed.FS

// A kit is what every submission is linked with: the runner, the dispatcher and the support files.
type kit struct {
	functions *ctype.Interface
	// support has the instructor's objects, and own has the kit's.
	support, own []string
	// stateful says that the support files have variables that outlive a call.
	stateful bool
}

func (l *launcher) compiler() string {
	if l.Cpp {
		return "c++"
	}
	return "cc"
}

func (l *launcher) sanitizerFlags() []string {
	if len(l.Sanitizers) == 0 {
		return nil
	}
	return []string{"-fsanitize=" + strings.Join(l.Sanitizers, ","), "-fno-sanitize-recover=all"}
}

// compileCommand compiles one source. Its main gets another name, and its own section so that the linker can drop it.
func (l *launcher) compileCommand(source, object string, more ...string) []string {
	language := []string{"-std=gnu17", "-fcommon"}
	if l.Cpp {
		language = []string{"-std=gnu++17"}
	}
	return slices.Concat([]string{l.compiler(), "-c", "-pipe", "-w", "-fsigned-char", "-ffunction-sections", "-Dmain=trenta_main",
		"-idirafter", filepath.Join(l.dir, "support")}, language, l.sanitizerFlags(), l.Flags, more, []string{"-o", object, source})
}

// linkCommand links a program. Of two definitions the first wins, so the support files come before the submission.
func (l *launcher) linkCommand(k *kit, objects []string, file string) []string {
	system := []string{"-no-pie", "-Wl,--gc-sections,--allow-multiple-definition"}
	if runtime.GOOS == "darwin" {
		system = []string{"-Wl,-dead_strip"}
	} else if _, err := exec.LookPath("ld.gold"); err == nil {
		system = append(system, "-fuse-ld=gold") // it takes a quarter less time
	}
	return slices.Concat([]string{l.compiler(), "-o", file}, system, l.sanitizerFlags(), k.support, objects, k.own, l.Flags, []string{"-lm"})
}

// buildOwn runs a command on the kit's files, confined as a submission's is. So it also shows that the machine can build.
func (l *launcher) buildOwn(ctx context.Context, what string, args []string) error {
	log, err := program.Build(ctx, l.Host, args[0], l.Command(target.Job{}, args, l.dir))
	if err == nil && log != "" {
		return fmt.Errorf("%s does not build here, which is a fault of the assignment or of this machine:\n%s", what, log)
	}
	return err
}

func (l *launcher) buildKit(ctx context.Context) (*kit, error) {
	support := filepath.Join(l.dir, "support")
	if err := errors.Join(os.CopyFS(l.dir, runnerFiles), os.Mkdir(support, 0o700), l.overlay(support)); err != nil {
		return nil, err
	}
	k := &kit{own: []string{filepath.Join(l.dir, "runner.o"), filepath.Join(l.dir, "dispatch.o")}}
	runner := make(chan error, 1)
	go func() {
		runner <- l.buildOwn(ctx, "trenta's own C", []string{"cc", "-c", "-pipe", "-o", k.own[0], "runner/runner.c"})
	}()
	err := l.buildDispatcher(ctx, k)
	if err == nil {
		err = l.buildSupport(ctx, k)
	}
	return k, cmp.Or(<-runner, err)
}

// overlay writes the instructor's files into a folder.
func (l *launcher) overlay(dir string) error {
	for _, files := range l.Support {
		if err := target.Overlay(dir, files); err != nil {
			return err
		}
	}
	for _, h := range l.Headers {
		file := filepath.Join(dir, h.Name)
		if err := errors.Join(os.RemoveAll(file), os.WriteFile(file, []byte(h.Text), 0o600)); err != nil {
			return err
		}
	}
	return nil
}

func (l *launcher) buildSupport(ctx context.Context, k *kit) error {
	return fs.WalkDir(os.DirFS(l.dir), "support", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !l.isSource(name) {
			return err
		}
		object := filepath.Join(l.dir, fmt.Sprintf("support%d.o", len(k.support)))
		err = l.buildOwn(ctx, name, l.compileCommand(name, object))
		k.support, k.stateful = append(k.support, object), k.stateful || hasState(object)
		return err
	})
}

func (l *launcher) isSource(name string) bool {
	return !strings.HasPrefix(path.Base(name), ".") && (path.Ext(name) == ".c" || l.Cpp && manifest.IsCpp(name))
}

// buildDispatcher asks the compiler for the functions' types, and then compiles the code that calls them.
func (l *launcher) buildDispatcher(ctx context.Context, k *kit) (err error) {
	declared := assignment.Declared(l.Headers)
	var names []string
	var texts, lengths string
	for _, h := range l.Headers {
		texts += h.Text + "\n"
	}
	for _, f := range declared {
		names, lengths = append(names, f.Name), lengths+ctype.ProbeLengths(f.Name, f.Lengths(texts))
	}
	includes := "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
	for _, h := range l.Headers {
		// A header that another includes may have no guard.
		if !slices.ContainsFunc(l.Headers, func(other assignment.Header) bool { return strings.Contains(other.Text, `include "`+h.Name+`"`) }) {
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
	if err := compile("probe", includes+ctype.Probe(names, l.Cpp)+lengths, "-g"); err != nil {
		return err
	}
	if k.functions, err = ctype.Read(filepath.Join(l.dir, "probe.o"), names, l.Cpp); err != nil {
		return fmt.Errorf("cannot read the types of %s from the compiler's output: %w", l.Headers[0].Name, err)
	}
	return compile("dispatch", dispatcher(includes, declared, k.functions, l.Cpp))
}

// dispatcher returns the code that runner.h declares. Each function also gets a weak
// definition that says it is missing, so a submission links whichever it has.
func dispatcher(includes string, declared []cheader.Function, types *ctype.Interface, cpp bool) string {
	var b, table strings.Builder
	if cpp {
		b.WriteString("#include \"runner/dispatch.hpp\"\n" + includes + "void (*const trenta_make_string)(void *, const char *) = trenta::make_string;\n" +
			"const char *(*const trenta_string_text)(const void *) = trenta::string_text;\n")
	} else {
		b.WriteString("#include \"runner/runner.h\"\n" + includes + "void (*const trenta_make_string)(void *, const char *) = 0;\n" +
			"const char *(*const trenta_string_text)(const void *) = 0;\n")
	}
	for _, f := range declared {
		if !f.Defined && !strings.HasPrefix(f.Result, "static ") {
			fmt.Fprintf(&b, "__attribute__((weak)) %s { trenta_fail(\"missing\", \"\", %q); }\n", f.Head(), f.Name)
		}
		body := "trenta::call(&::" + f.Name + ", trenta_at);"
		if !cpp {
			body = callInC(f.Name, types.Functions[f.Name])
		}
		fmt.Fprintf(&b, "static void trenta_call_%s(void **trenta_at) { %s }\n", f.Name, body)
		fmt.Fprintf(&table, "trenta_call_%s, ", f.Name)
	}
	return b.String() + "void (*const trenta_calls[])(void **) = {" + table.String() + "0};\n"
}

func callInC(name string, f *ctype.Function) string {
	var args []string
	for i, param := range f.Params {
		written := param.Name
		if param.Kind == ctype.Pointer {
			written = "void *"
		}
		args = append(args, fmt.Sprintf("*(%s *)trenta_at[%d]", written, i+1))
	}
	call := name + "(" + strings.Join(args, ", ") + ")"
	if f.Result.Kind == ctype.Void {
		return call + ";"
	}
	return "__auto_type trenta_result = " + call + "; __builtin_memcpy(trenta_at[0], &trenta_result, sizeof trenta_result);"
}
