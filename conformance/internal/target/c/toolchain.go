package c

import (
	"context"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
)

// A toolchain is the compiler on the path. Its flags make each take the same code, and give that the same meaning.
type toolchain struct {
	// version is for people, such as "GCC 12.2.0".
	version string
	clang   bool
	major   int
}

var compilerVersion = regexp.MustCompile(`trenta (\w+) (\d+) (\d+) (\d+)`)

const versionProgram = `#ifdef __clang__
trenta Clang __clang_major__ __clang_minor__ __clang_patchlevel__
#else
trenta GCC __GNUC__ __GNUC_MINOR__ __GNUC_PATCHLEVEL__
#endif
`

func findToolchain(ctx context.Context, compiler string) (toolchain, error) {
	command := exec.CommandContext(ctx, compiler, "-E", "-P", "-x", "c", "-")
	command.Stdin = strings.NewReader(versionProgram)
	output, err := command.CombinedOutput()
	match := compilerVersion.FindStringSubmatch(string(output))
	if err != nil || match == nil {
		return toolchain{}, fmt.Errorf("%s does not work as GCC or Clang does: %s", compiler, output)
	}
	major, _ := strconv.Atoi(match[2]) // it is digits
	return toolchain{match[1] + " " + strings.Join(match[2:], "."), match[1] == "Clang", major}, nil
}

// lenient returns the flags with which what older compilers only warned of is no error.
func (t toolchain) lenient(cpp bool) []string {
	switch {
	case t.clang:
		return []string{"-Wno-everything"}
	case !cpp && t.major >= 14:
		return []string{"-fpermissive"}
	}
	return nil
}

// meaning returns the flags that fix what code does where the language leaves that open.
func (t toolchain) meaning(cpp bool) []string {
	flags := []string{"-fsigned-char", "-ffp-contract=off", "-fno-inline"}
	if t.clang || t.major >= 12 {
		flags = append(flags, "-ftrivial-auto-var-init=pattern")
	}
	switch { // a method that lacks a return, whose value nobody uses, does no harm
	case t.clang && cpp:
		flags = append(flags, "-fno-strict-return")
	case !t.clang && t.major >= 13:
		flags = append(flags, "-fno-unreachable-traps")
	}
	if !t.clang { // even with -O2, a caller must assume nothing about a function that may get a stand-in
		flags = append(flags, "-fno-ipa-ra", "-fno-ipa-cp", "-fno-ipa-pure-const")
	}
	return flags
}

// lineTables returns the flags with which the debugging information has only lines and the names of functions.
func (t toolchain) lineTables() []string {
	if t.clang {
		return []string{"-g1", "-fdebug-info-for-profiling"}
	}
	return []string{"-g1"}
}

// tracing returns the flag with which each basic block begins with a call of the runner.
func (t toolchain) tracing() string {
	if t.clang {
		return "-fsanitize-coverage=bb,no-prune,trace-pc"
	}
	return "-fsanitize-coverage=trace-pc"
}

// fullTypes returns the flags with which the debugging information lays out every type, also the library's.
func (t toolchain) fullTypes() []string {
	if t.clang {
		return []string{"-g", "-fstandalone-debug"}
	}
	return []string{"-g"}
}

// warnings returns the flags that only warn of unset variables and missing returns.
func (t toolchain) warnings() []string {
	if t.clang {
		return []string{"-fsyntax-only", "-Wuninitialized", "-Wconditional-uninitialized", "-Wreturn-type"}
	}
	return []string{"-S", "-o", "/dev/null", "-Wuninitialized", "-Wmaybe-uninitialized", "-Wreturn-type",
		// GCC must optimise to follow a variable, but these passes would give an unset one a likely value.
		"-Og", "-fno-tree-ccp", "-fno-tree-copy-prop", "-fno-tree-fre", "-fno-tree-forwprop"}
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
	// The compilers differ on the last ones, and a missing return is dealt with in the source.
	off := "-fno-sanitize=return,float-cast-overflow,pointer-overflow,nonnull-attribute"
	if l.toolchain.clang {
		off += ",function"
	}
	return []string{"-fsanitize=" + strings.Join(l.Sanitizers, ","), "-fno-sanitize-recover=all", off}
}

// isCpp reports whether a source is compiled as C++.
func (l *launcher) isCpp(source string) bool { return l.Cpp && (!l.KeepC || path.Ext(source) != ".c") }

// frontCommand starts a command that reads a source in the assignment's dialect. Its main gets another name.
func (l *launcher) frontCommand(source string) []string {
	// Newer libraries no longer bring the integer types with every header.
	language, dialect := "c++", []string{"-std=gnu++17", "-include", "cstdint"}
	if !l.isCpp(source) {
		language, dialect = "c", []string{"-std=gnu17", "-fcommon"}
	}
	return slices.Concat([]string{l.compiler(), "-pipe", "-Dmain=trenta_main", "-idirafter", filepath.Join(l.dir, "support")},
		dialect, l.Flags, l.toolchain.lenient(l.isCpp(source)), []string{"-x", language})
}

// compileCommand compiles one source. Each function has a section, so that the linker can drop what nothing calls,
// and is hidden from the runner and the C library, which may have one of the same name.
func (l *launcher) compileCommand(source, object string, more ...string) []string {
	own := []string{"-c", "-w", "-ffunction-sections", "-fvisibility=hidden"}
	for _, method := range l.marked() {
		own = append(own, "-fno-builtin-"+method) // or the compiler would answer for one such as abs
	}
	return slices.Concat(l.frontCommand(source), own, l.toolchain.meaning(l.isCpp(source)), l.sanitizerFlags(), more,
		[]string{"-o", object, source})
}

// linkerFlags returns those of this system. It takes gold, which needs a quarter less time, if the compiler can run it.
func (l *launcher) linkerFlags(ctx context.Context) []string {
	if runtime.GOOS == "darwin" {
		flags := []string{"-Wl,-dead_strip"}
		for _, v := range assignment.Globals(l.Headers) {
			flags = append(flags, "-Wl,-U,_"+v.Name)
		}
		return flags
	}
	flags := []string{"-no-pie", "-Wl,--gc-sections,--allow-multiple-definition"}
	if !l.toolchain.clang && exec.CommandContext(ctx, l.compiler(), "-fuse-ld=gold", "-Wl,--version").Run() == nil {
		flags = append(flags, "-fuse-ld=gold")
	}
	return flags
}

// linkCommand links a program. Of two definitions, the first wins.
func (l *launcher) linkCommand(s *shared, objects []string, file string) []string {
	flags := filter(l.Flags, func(flag string) bool { return flag != "-static" }) // the runner is a shared library
	return slices.Concat([]string{l.compiler(), "-o", file}, s.linkerFlags, l.sanitizerFlags(), objects,
		[]string{l.dispatchObject(), l.runnerLibrary()}, flags, []string{"-lm"})
}

// environment returns that of a program. New memory of the heap holds a pattern, as unset variables do.
func environment() []string {
	return []string{
		"ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:allocator_may_return_null=1:print_legend=0:redzone=128:" +
			"max_malloc_fill_size=16777216:detect_stack_use_after_return=1:allow_addr2line=1",
		"UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1",
		"GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=65",
		"MallocPreScribble=1",
	}
}
