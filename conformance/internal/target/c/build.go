package c

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/rewrite"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

// A build makes the program of one submission. It compiles rewritten copies of the sources, in a folder of its own.
type build struct {
	*launcher
	job     target.Job
	sources Sources
	out     string
	// texts has each of the submission's sources and headers, and replaced its own copies of the instructor's headers.
	texts, replaced map[string]string

	// plain says that it does not build with the preferred flags.
	plain bool
	// asWritten says that the code does not compile once it is made unlucky, and kept, if set, names all that is compiled.
	asWritten bool
	kept      map[string]bool
	// includes has the warning about each included file that is not there, by its name in small letters.
	includes map[string]string
	// traceLog is set for a build whose program logs what it runs, in this file.
	traceLog string
}

// file returns the path of one that the build makes.
func (b *build) file(name string) string {
	if b.traceLog != "" {
		name = "traced-" + name
	}
	return filepath.Join(b.out, name)
}

func (b *build) program() string { return b.file("program") }

// object returns the object file of a source.
func (b *build) object(source string) string {
	return b.file(fmt.Sprintf("%d-%s.o", slices.Index(b.sources.All, source)+1, path.Base(source)))
}

func (b *build) objects(sources []string) (objects []string) {
	for _, source := range sources {
		objects = append(objects, b.object(source))
	}
	return objects
}

func exists(file string) bool {
	_, err := os.Stat(file)
	return err == nil
}

func (b *build) compiled() bool {
	return !slices.ContainsFunc(b.objects(b.sources.Files), func(object string) bool { return !exists(object) })
}

// run returns the compiler's message if the submission does not build.
func (b *build) run(ctx context.Context) (message string, err error) {
	message, err = b.tryRepairs(ctx)
	if err == nil && message != "" && b.Preferred != nil {
		plain := *b
		plain.plain, plain.asWritten, plain.includes = true, false, map[string]string{}
		if err := os.RemoveAll(filepath.Join(b.out, "include")); err != nil { // these flags may find the real files
			return "", err
		}
		if again, err := plain.tryRepairs(ctx); err != nil || again == "" {
			*b = plain
			return "", err
		}
	}
	if err != nil || b.compiled() {
		return message, err
	}
	return b.explain(ctx, message)
}

// tryRepairs tries until the submission builds, or nothing is left to repair.
func (b *build) tryRepairs(ctx context.Context) (message string, err error) {
	message, err = b.try(ctx)
	for err == nil && !b.compiled() && b.repair(message) {
		message, err = b.try(ctx)
	}
	if err != nil || !b.compiled() {
		return message, err
	}
	return b.addSources(ctx, message)
}

// try compiles and links the sources.
func (b *build) try(ctx context.Context) (message string, err error) {
	script, err := b.compileScript(b.sources.Files, "\n")
	if err != nil {
		return "", err
	}
	select {
	case <-b.sharedBuilt:
	default: // only linking has to wait for it
		if message, err := b.runScript(ctx, script); message != "" || err != nil {
			return message, err
		}
		script = ""
	}
	s, err := b.shared()
	if err != nil {
		return "", err
	}
	return b.runScript(ctx, script+b.linkScript(s))
}

// linkScript links the program. The support files come first, and so win.
func (b *build) linkScript(s *shared) string {
	return program.ShellLine(b.linkCommand(s, slices.Concat(s.support, b.objects(b.sources.Files)), b.program()))
}

// compileScript returns a command for each source, with an ending after it.
func (b *build) compileScript(sources []string, ending string) (script string, err error) {
	for _, source := range sources {
		text := b.texts[source]
		if b.kept != nil {
			text = rewrite.Prune(text, b.kept)
		}
		if !b.asWritten {
			text = rewrite.Unlucky(text, b.isCpp(source))
		}
		file, err := b.writeCopy(source, text)
		if err := cmp.Or(err, os.RemoveAll(b.object(source))); err != nil {
			return "", err
		}
		script += program.ShellLine(b.compileCommand(file, b.object(source), b.flags(source)...)) + ending
	}
	return script, nil
}

// writeCopy writes the file that is compiled for a source, and that names the source in every message.
func (b *build) writeCopy(source, text string) (file string, err error) {
	file = strings.TrimSuffix(b.object(source), ".o")
	text = rewrite.Declaration(b.isCpp(source)) + "#line 1 " + strconv.Quote(source) + "\n" + rewrite.Export(text, b.exported) + "\n"
	return file, os.WriteFile(file, []byte(text), 0o600)
}

// flags returns those with which a source's copy finds what it includes.
func (b *build) flags(source string) []string {
	flags := append(b.toolchain.lineTables(), "-fdebug-prefix-map="+b.job.Dir+"=.",
		"-idirafter", filepath.Join(b.out, "include", includeDepth))
	for _, folder := range slices.Concat([]string{path.Dir(source), b.sources.Folder}, b.sources.headerFolders()) {
		flags = append(flags, "-iquote", "./"+folder)
	}
	if b.traceLog != "" {
		flags = append(flags, b.toolchain.tracing())
	}
	if b.Preferred != nil && !b.plain {
		flags = append(flags, b.Preferred(source)...)
	}
	return flags
}

// runScript runs commands up to the first that fails, and then returns the output.
// They share one sandbox, which takes about as long to set up as a small file does to compile.
func (b *build) runScript(ctx context.Context, commands string) (log string, err error) {
	script := filepath.Join(b.out, "build.sh")
	if err := os.WriteFile(script, []byte("set -e\n"+commands+"\n"), 0o600); err != nil {
		return "", err
	}
	c := b.Command(b.job, []string{"sh", script}, b.job.Dir)
	c.Read, c.Write, c.Env = append([]string{b.dir}, b.Read...), []string{b.out}, []string{"LC_ALL=C"}
	log, err = program.Build(ctx, b.Host, b.compiler(), c)
	log = strings.NewReplacer(b.out+"/", "", b.dir+"/support/", "", b.dir+"/", "", b.job.Dir+"/", "").Replace(log)
	return strings.ReplaceAll(log, "trenta_main", "main"), err
}
