package arduino

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/cheader"
	"github.com/trenta/trenta/conformance/internal/target/program"
)

// conditional matches, as its group, a directive after which the compiler may start or stop skipping lines.
// It also matches comments and strings, in which there is none.
var conditional = regexp.MustCompile(`(?m)//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|` +
	`(^[ \t]*#[ \t]*(?:if|el|endif)(?:\\\r?\n|//.*|/\*(?s:.*?)\*/|.)*\n)`)

// branchMark returns the name of a file that is not there, and that is included only if a branch is compiled.
func branchMark(n int) string { return fmt.Sprintf("trenta-branch-%d.h", n) }

// activeCode is [cheader.Code], with spaces also in place of what #if leaves out. To find that, it marks each branch
// with an #include, and has listIncludes name the files that the text then includes. If that names none, all is kept.
func activeCode(text string, listIncludes func(marked string) (string, error)) (string, error) {
	code := []byte(cheader.Code(text))
	var starts []int
	var marked strings.Builder
	from := 0
	for _, at := range conditional.FindAllStringSubmatchIndex(text, -1) {
		if at[2] >= 0 {
			fmt.Fprintf(&marked, "%s#include %q\n", text[from:at[1]], branchMark(len(starts)))
			starts, from = append(starts, at[1]), at[1]
		}
	}
	if len(starts) == 0 {
		return string(code), nil
	}
	included, err := listIncludes(marked.String() + text[from:])
	for i := 0; i+1 < len(starts) && included != ""; i++ {
		if !strings.Contains(included, branchMark(i)) {
			copy(code[starts[i]:], strings.Repeat(" ", starts[i+1]-starts[i]))
		}
	}
	return string(code), err
}

// listIncludes runs the preprocessor on a text, as if that were in the sketch's folder.
// It returns the names of the included files, also of missing ones, or nothing if the text has an error.
func (u *uno) listIncludes(ctx context.Context, job target.Job, folder, text string) (_ string, err error) {
	dir, err := os.MkdirTemp("", "trenta-arduino-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(dir) }() // nothing to be done about a failure
	source, list, own := filepath.Join(dir, joinedName), filepath.Join(dir, "list"), filepath.Join(dir, "assignment")
	if err := errors.Join(os.WriteFile(source, []byte(text), 0o600), os.CopyFS(own, u.host.Assignment.SketchFiles())); err != nil {
		return "", err
	}
	args := slices.Concat([]string{"c++", "-M", "-MG", "-MF", list, "-w", "-iquote", own, "-iquote", ".", "-idirafter", own},
		u.coreFlags(), u.boardFlags(joinedName), []string{source})
	c := u.host.Command(job, args, folder)
	c.Read, c.Write = []string{u.dir, job.Dir}, []string{dir}
	if log, err := program.Build(ctx, u.host, "c++", c); log != "" || err != nil {
		return "", err
	}
	names, err := os.ReadFile(list)
	return string(names), err
}
