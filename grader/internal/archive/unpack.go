package archive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// maxWarnings keeps a folder full of links from filling a report.
	maxWarnings = 5
	// maxFaults is the number of bad archives after which no other is opened.
	maxFaults = 8
)

// Unpack copies a submission's entries into the empty folder scratch, opens the
// archives among them, and returns the folder that holds the work. That folder
// has nothing but plain files and folders.
func Unpack(ctx context.Context, entries []Entry, scratch string) (dir string, warnings []string, err error) {
	entries = withoutEnvironments(entries)
	if len(entries) == 0 {
		return "", nil, Unreadable("there are no files in it; hand in the folder or archive that holds the sources")
	}
	if err := admit(entries); err != nil {
		return "", nil, err
	}
	u := &unpacker{scratch: scratch, budget: budget{limits: packedLimits()}}
	t, err := u.unpack(ctx, entries, filepath.Join(scratch, "submission"), 0)
	if more := len(u.warnings) - maxWarnings; more > 0 {
		u.warnings = append(u.warnings[:maxWarnings], fmt.Sprintf("%d more files were left out", more))
	}
	return t.root, u.warnings, err
}

type unpacker struct {
	scratch  string
	budget   budget
	faults   int
	warnings []string
}

// A worth ranks what a folder holds.
type worth int

const (
	noSources worth = iota
	otherSources
	javaSources
)

// A tree is an unpacked folder.
type tree struct {
	root  string
	worth worth
}

// unpack writes entries that lie within the given number of archives.
func (u *unpacker) unpack(ctx context.Context, entries []Entry, dir string, nesting int) (tree, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return tree{}, err
	}
	t := tree{root: dir}
	var names []string
	for _, e := range restoreNames(distinct(entries)) {
		if e.Skip != "" {
			u.warnings = append(u.warnings, fmt.Sprintf("%q was left out: %s", e.Name, e.Skip))
			continue
		}
		e.Name = localName(e.Name)
		if err := write(ctx, e, dir); err != nil {
			return tree{}, err
		}
		names = append(names, e.Name)
		if isJava(e.Name) {
			t.worth = javaSources
		} else if IsSource(e.Name) {
			t.worth = max(t.worth, otherSources)
		}
	}
	if nesting > 0 {
		t.root = filepath.Join(dir, wrapper(names))
	}
	if len(names) == 1 {
		// A lone file may be an archive under any name.
		if format, err := formatOf(filepath.Join(dir, names[0])); err != nil {
			return tree{}, err
		} else if format != "" {
			t.worth = noSources
		}
	}
	if t.worth == javaSources {
		return t, nil
	}
	return u.openInner(ctx, t, dir, names, nesting)
}

// openInner opens the archives of a tree that has no Java sources. One is used
// only if it holds better sources than lie beside it, and its faults count only
// if there is nothing else to grade.
func (u *unpacker) openInner(ctx context.Context, outer tree, dir string, names []string, nesting int) (tree, error) {
	best := outer
	var faults []error
	// Jars come last: beside any other source they are libraries.
	for _, jars := range []bool{false, true} {
		if jars && best.worth > noSources {
			break
		}
		for _, name := range names {
			if strings.EqualFold(path.Ext(name), ".jar") != jars || isDocument(name) {
				continue
			}
			// Each bad archive may have cost as much as the limits allow.
			if u.faults >= maxFaults {
				break
			}
			t, err := u.open(ctx, filepath.Join(dir, name), nesting+1)
			switch {
			case IsFault(err):
				faults = append(faults, err)
				u.faults++
			case err != nil:
				return tree{}, err
			case t.worth > best.worth, t.root != "" && len(names) == 1 && !jars:
				best = t
			case t.worth == best.worth && t.worth > outer.worth:
				// Several archives hold sources, so the grader is shown them all.
				best.root = dir
			}
		}
	}
	if len(faults) > 0 && best.worth == noSources {
		return tree{}, faults[0]
	}
	for _, fault := range faults {
		u.warnings = append(u.warnings, "an archive was left out: "+fault.Error())
	}
	return best, nil
}

// open unpacks an archive beside itself. For any other file the tree is empty.
func (u *unpacker) open(ctx context.Context, file string, nesting int) (tree, error) {
	format, err := formatOf(file)
	if err != nil || format == "" && Stem(file) == file {
		return tree{}, err
	}
	if nesting > maxNesting {
		return tree{}, unsafe("archives are nested more than %d deep; hand in one archive of the sources", maxNesting)
	}
	a, err := Open(ctx, file, u.scratch, u.budget.limits)
	if err != nil {
		return tree{}, err
	}
	defer a.Close()
	entries, err := a.entries(ctx)
	if err != nil {
		return tree{}, err
	}
	// An archive that is left out takes nothing from the others.
	trial := u.budget
	if err := trial.admit(entries); err != nil {
		return tree{}, err
	}
	u.budget = trial
	dir := freeName(file)
	t, err := u.unpack(ctx, entries, dir, nesting)
	if err != nil {
		_ = os.RemoveAll(dir)
	}
	return t, err
}

// freeName names the folder for an archive's content.
func freeName(file string) string {
	stem := fmt.Sprintf("%.50s", Stem(filepath.Base(file)))
	for n, name := 2, stem; ; n++ {
		dir := filepath.Join(filepath.Dir(file), name)
		if _, err := os.Lstat(dir); err != nil {
			return dir
		}
		name = fmt.Sprintf("%s-%d", stem, n)
	}
}

// isDocument recognises the office files that are ZIPs within.
func isDocument(name string) bool {
	return slices.Contains(strings.Fields(".docx .xlsx .pptx .odt .ods .odp .odg .pages .key .epub"), strings.ToLower(path.Ext(name)))
}

// wrapper returns the folders that enclose all of an archive's files, short of
// those that a command to build or run it would name.
func wrapper(names []string) string {
	prefix := ""
	for len(names) > 0 {
		top, _, ok := strings.Cut(names[0][len(prefix):], "/")
		outside := func(name string) bool { return !strings.HasPrefix(name, prefix+top+"/") }
		if !ok || top == "src" || top == "bin" || slices.ContainsFunc(names, outside) {
			break
		}
		prefix += top + "/"
	}
	return prefix
}

// restoreNames gives "Maze-1.java" its name back, if there is no "Maze.java".
// Of several such copies, the last upload has the highest number.
func restoreNames(entries []Entry) []Entry {
	present := map[string]bool{}
	latest := map[string]*Entry{}
	for i := range entries {
		e := &entries[i]
		base := path.Base(e.Name)
		present[base] = true
		if original := Original(base); isJava(base) && original != base {
			if l := latest[original]; l == nil || cmp.Or(len(e.Name)-len(l.Name), strings.Compare(e.Name, l.Name)) > 0 {
				latest[original] = e
			}
		}
	}
	for original, e := range latest {
		if !present[original] {
			e.Name = path.Join(path.Dir(e.Name), original)
		}
	}
	return entries
}

func write(ctx context.Context, e Entry, dir string) error {
	if !filepath.IsLocal(e.Name) {
		return unsafe("%q cannot be the name of a file here", e.Name)
	}
	file := filepath.Join(dir, e.Name)
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	mode := os.FileMode(0o644)
	if e.Exec {
		mode = 0o755
	}
	f, err := os.OpenFile(file, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if err := errors.Join(e.copyTo(ctx, f), f.Close()); err != nil {
		return err
	}
	_ = os.Chtimes(file, e.Modified, e.Modified) // an archive may hold a time that this disk cannot
	return nil
}
