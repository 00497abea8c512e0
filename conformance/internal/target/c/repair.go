package c

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
)

// missingInclude matches the error of GCC and of Clang.
var missingInclude = regexp.MustCompile(`fatal error: (?:(.+): No such file or directory|'(.+)' file not found)`)

const (
	// includeDepth is where the files go that stand for missing ones. It leaves room for a name that starts with "../".
	includeDepth = "1/2/3"
	// maxIncludes bounds how many there are, since each takes a compilation to find.
	maxIncludes = 12
)

// repair changes the build after an error, where the code may well compile for the student. It reports whether it has.
func (b *build) repair(message string) bool {
	if match := missingInclude.FindStringSubmatch(message); match != nil {
		return len(b.includes) < maxIncludes && b.supply(match[1]+match[2])
	}
	if b.asWritten {
		return false
	}
	b.asWritten = true
	return true
}

// supply writes a file in the place of an included one that is not there. It leads to the file that Windows or macOS
// would take, or else is empty. Then the functions that no marked one needs are left out, since they may use it.
func (b *build) supply(name string) bool {
	local, small := path.Join(includeDepth, name), strings.ToLower(name)
	file := filepath.Join(b.out, "include", local)
	if !filepath.IsLocal(local) || exists(file) {
		return false
	}
	files, _ := ListFiles(b.job.Dir) // it has been listed before
	base := path.Base(strings.ReplaceAll(small, `\`, "/"))
	var text string
	switch i := slices.IndexFunc(files, func(f string) bool { return strings.ToLower(path.Base(f)) == base }); {
	case i >= 0:
		text = `#include "` + filepath.Join(b.job.Dir, files[i]) + `"`
		b.includes[small] = fmt.Sprintf("there is no %s, so %s is included in its place", name, files[i])
	case small != name:
		text = "#include <" + small + ">"
		b.includes[small] = fmt.Sprintf("there is no %s, so %s is included in its place", name, small)
	default:
		b.includes[small] = fmt.Sprintf("there is no %s here, so it is left out, as is any function that no marked one needs", name)
		b.kept = b.needed()
	}
	return errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text+"\n"), 0o600)) == nil
}

// needed returns the names that calls of the headers' functions can reach. For a protocol, that may be any: it is nil.
func (b *build) needed() map[string]bool {
	if b.Protocol {
		return nil
	}
	roots := []string{cheader.Elsewhere}
	for _, f := range assignment.Declared(b.Headers) {
		roots = append(roots, f.Name)
	}
	return b.graph().Reach(roots...)
}

// graph returns that of the submission's code and the instructor's.
func (b *build) graph() cheader.Graph {
	return cheader.NewGraph(slices.AppendSeq(slices.Clone(b.supportCode), maps.Values(b.texts))...)
}

func (b *build) warnings() []string {
	return slices.Concat(b.sources.Warnings, slices.Sorted(maps.Values(b.includes)))
}

// explain adds to a compiler's message what trenta has done that may be its cause.
// It tries whether the code compiles with the submission's own copies of the headers.
func (b *build) explain(ctx context.Context, message string) (_ string, err error) {
	for _, warning := range slices.Sorted(maps.Values(b.includes)) {
		message = "note: " + warning + "\n" + message
	}
	if len(b.replaced) == 0 {
		return message, nil
	}
	for name, text := range b.replaced {
		for _, file := range []string{name, path.Join(b.sources.Folder, path.Base(name))} {
			err = errors.Join(err, os.WriteFile(filepath.Join(b.job.Dir, file), []byte(text), 0o600))
		}
	}
	if err == nil {
		_, err = b.try(ctx)
	}
	if b.compiled() {
		names := strings.Join(slices.Sorted(maps.Keys(b.replaced)), " and ")
		message = fmt.Sprintf("Your %s was replaced by the assignment's header, and the code compiles only with yours. "+
			"Move what you added there to another file.\n%s", names, message)
	}
	return message, err
}

// addSources builds those of the submission's other sources that define something which the program lacks.
// It gets the linker's message, and returns the one that stands.
func (b *build) addSources(ctx context.Context, message string) (string, error) {
	const maxOthers = 30
	s, err := b.shared()
	others := filter(b.sources.All, func(name string) bool {
		return b.isSource(name) && !slices.Contains(b.sources.Files, name) && !slices.Contains(s.supportSources, path.Base(name))
	})
	if err != nil || b.Protocol || len(others) == 0 || message == "" && !b.lacksWhatIsIn(others) {
		return message, err
	}
	others = others[:min(len(others), maxOthers)]
	log, err := b.compileOthers(ctx, others)
	if err != nil {
		return "", err
	}
	before := len(b.sources.Files)
	for {
		wanted := lacking(slices.Concat(s.support, b.objects(b.sources.Files)), b.dispatchObject())
		i := slices.IndexFunc(others, func(source string) bool { return defines(b.object(source), wanted) })
		if i < 0 {
			break
		}
		b.sources.Warnings = append(b.sources.Warnings, fmt.Sprintf("%s is not one of the assignment's files, "+
			"but it is built too, since the code needs it", others[i]))
		b.sources.Files, others = append(b.sources.Files, others[i]), slices.Delete(others, i, i+1)
	}
	if len(b.sources.Files) > before {
		message, err = b.runScript(ctx, b.linkScript(s))
	}
	if message != "" {
		message = log + message
	}
	return message, err
}

// compileOthers compiles as many of some sources as it can, and returns the errors of the rest.
func (b *build) compileOthers(ctx context.Context, sources []string) (log string, err error) {
	for len(sources) > 0 {
		script, err := b.compileScript(sources, " || failed=1\n")
		if err == nil {
			log, err = b.runScript(ctx, script+"exit ${failed:-0}")
		}
		if err != nil || log == "" || !b.repair(log) {
			return strings.TrimSuffix(log+"\n", "\n\n"), err
		}
		sources = filter(sources, func(source string) bool { return !exists(b.object(source)) })
	}
	return log, nil
}

// lacksWhatIsIn reports whether one of some sources seems to define a name of the headers that the compiled ones do not.
func (b *build) lacksWhatIsIn(others []string) bool {
	own, theirs := map[string]bool{}, map[string]bool{}
	for _, source := range b.sources.Files {
		maps.Copy(own, definedIn(b.texts[source]))
	}
	for _, source := range others {
		maps.Copy(theirs, definedIn(b.texts[source]))
	}
	return slices.ContainsFunc(slices.Collect(maps.Keys(b.exported)), func(name string) bool { return theirs[name] && !own[name] })
}

// definedIn returns the names of the functions and variables that some texts define.
func definedIn(texts ...string) map[string]bool {
	names := map[string]bool{}
	for _, text := range texts {
		for _, f := range cheader.Scan(text) {
			names[f.Name] = names[f.Name] || f.Defined
		}
		for _, v := range cheader.Variables(text) {
			names[v.Name] = names[v.Name] || !v.Extern
		}
	}
	maps.DeleteFunc(names, func(_ string, defined bool) bool { return !defined })
	return names
}
