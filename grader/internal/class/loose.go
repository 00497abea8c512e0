package class

import (
	"context"
	"fmt"
	"io"
	"path"
	"regexp"
	"slices"
)

var (
	// looseName splits a file's name into whatever a site put first, and its last word with the extension.
	looseName = regexp.MustCompile(`^(.*?)([\pL\pN]*\.[^.]*)$`)
	firstWord = regexp.MustCompile(`^[\pL\pN]*`)
	classUse  = regexp.MustCompile(`\b(?:new|extends|implements)\s+(\p{Lu}[\pL\pN]*)`)
)

// maxRead bounds how much of a source is searched for the classes that it uses.
const maxRead = 64 << 10

// A looseFile is a source that lies at the top of a class, and so would be a submission by itself.
type looseFile struct {
	item
	prefix, last string
}

// checkLooseFiles refuses a class whose loose sources are parts of programs, and not a program each.
func (c *Class) checkLooseFiles(ctx context.Context, path string) error {
	var loose []looseFile
	for _, s := range c.Submissions {
		if s.Author.Site == "" && !s.parts[0].isDir && isProgram(s.parts[0].name) {
			m := looseName.FindStringSubmatch(s.parts[0].name) // a program has an extension
			loose = append(loose, looseFile{s.parts[0].item, m[1], m[2]})
		}
	}
	if len(loose) < 2 || !sameFilesFromEach(loose) && !useEachOther(ctx, loose) {
		return nil
	}
	return fmt.Errorf("%s is in a layout that trenta does not know: each of its %d loose sources, such as %q and %q, "+
		"would be marked as a student. Put each student's files in a folder of their own, under their original names; "+
		"for one submission, use trenta grade", path, len(loose), loose[0].name, loose[1].name)
}

// sameFilesFromEach reports whether most names form a grid, as a_main.c, a_board.c, b_main.c and b_board.c do.
func sameFilesFromEach(loose []looseFile) bool {
	copies, kinds := map[string]int{}, map[string]map[string]bool{}
	for _, f := range loose {
		owner := firstWord.FindString(f.prefix)
		if kinds[owner] == nil {
			kinds[owner] = map[string]bool{}
		}
		copies[f.last]++
		kinds[owner][f.last] = true
	}
	inGrid := 0
	for _, f := range loose {
		if copies[f.last] > 1 && len(kinds[firstWord.FindString(f.prefix)]) > 1 {
			inGrid++
		}
	}
	return 4*inGrid >= 3*len(loose)
}

// useEachOther reports whether many sources use a class whose file lies beside them, with the same prefix and extension.
func useEachOther(ctx context.Context, loose []looseFile) bool {
	present := map[string]bool{}
	for _, f := range loose {
		present[f.name] = true
	}
	users := 0
	for _, f := range loose {
		ext := path.Ext(f.name)
		beside := func(use []string) bool { return use[1]+ext != f.last && present[f.prefix+use[1]+ext] }
		if slices.ContainsFunc(classUse.FindAllStringSubmatch(f.start(ctx), -1), beside) {
			users++
		}
	}
	return 3*users >= len(loose)
}

// start returns the beginning of the file. If it cannot be read, its own row will say so.
func (f looseFile) start(ctx context.Context) string {
	entries, err := f.list(ctx)
	if err != nil || len(entries) == 0 || entries[0].Open == nil {
		return ""
	}
	r, err := entries[0].Open()
	if err != nil {
		return ""
	}
	defer func() { _ = r.Close() }()
	data, _ := io.ReadAll(io.LimitReader(r, maxRead))
	return string(data)
}
