package jdk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// Limits on the files that are put beside the classes, and in the working folder, which each JVM copies anew.
const (
	maxResourceBytes = 256 << 20
	maxResources     = 20_000
	maxDataFiles     = 1000
)

// A move puts the files under one folder of the submission under a folder of the destination.
type move struct{ from, to string }

// A placement is a file of the submission, and its name in the destination.
type placement struct {
	file
	name string
}

var (
	resourceFolder = regexp.MustCompile(`(?i)(^|/)(resources?|res|assets)/`)
	sourceFolder   = regexp.MustCompile(`(?i)^(.*/)?src(/|$)`)
)

// projectOf returns the folder that an IDE would run a source tree's classes in: the one that holds src, or the tree.
func projectOf(tree string) string {
	if parts := sourceFolder.FindStringSubmatch(tree); parts != nil {
		return path.Clean("./" + parts[1])
	}
	return tree
}

// copyResources puts the submission's other files wherever its own set-up may have had its code find them. On the
// class path, that is beside the classes that they lie beside, and from the top of the source tree, of a resource
// folder or of the submission. In the working folder, it is from the top of the project, the tree or the submission.
func (f *folder) copyResources(places []placed, job Job) error {
	var beside, trees, projects, own, other []move
	for _, p := range places {
		tree := treeOf(p.path, p.pkg)
		beside = append(beside, move{path.Dir(p.path), strings.ReplaceAll(p.pkg, ".", "/")})
		trees, projects = append(trees, move{tree, ""}), append(projects, move{projectOf(tree), ""})
	}
	for _, r := range f.others {
		at := resourceFolder.FindStringIndex(r.path)
		switch {
		case at == nil:
		case slices.ContainsFunc(projects, func(m move) bool { return strings.HasPrefix(r.path, m.from+"/src/") }):
			own = append(own, move{r.path[:at[1]-1], ""})
		default:
			other = append(other, move{r.path[:at[1]-1], ""})
		}
	}
	slices.SortStableFunc(other, func(a, b move) int { return spareness(a.from) - spareness(b.from) })
	top := []move{{".", ""}}
	resources := f.fit(f.place(slices.Concat(beside, trees, own, other, top)), maxResources, maxResourceBytes, "the class path")
	if err := copyFiles(resources, job.Out, true); err != nil || job.Data == "" {
		return err
	}
	data := f.fit(f.place(slices.Concat(projects, trees, top)), maxDataFiles, job.MaxDataBytes, "the working folder")
	return copyFiles(data, job.Data, false)
}

// place applies moves. Of two files with one name, the earlier move's wins.
func (f *folder) place(moves []move) (all []placement) {
	done, taken := map[move]bool{}, map[string]bool{}
	for _, m := range moves {
		if done[m] {
			continue
		}
		done[m] = true
		for _, r := range f.others {
			rest, under := strings.CutPrefix(r.path, m.from+"/")
			if name := path.Join(m.to, rest); (under || m.from == ".") && !taken[name] {
				taken[name] = true
				all = append(all, placement{r, name})
			}
		}
	}
	return all
}

// fit keeps as many files as the limits allow, the shallow and small ones first, and notes the first that it drops.
func (f *folder) fit(all []placement, maxFiles int, maxBytes int64, where string) (kept []placement) {
	slices.SortStableFunc(all, func(a, b placement) int {
		return cmp.Or(strings.Count(a.name, "/")-strings.Count(b.name, "/"), cmp.Compare(a.size, b.size))
	})
	room, dropped := maxBytes, ""
	for _, p := range all {
		if p.size > room || len(kept) == maxFiles {
			dropped = cmp.Or(dropped, p.path)
			continue
		}
		room -= p.size
		kept = append(kept, p)
	}
	if dropped != "" {
		f.notes = append(f.notes, fmt.Sprintf("%s is not in %s, which holds at most %d files and %d MiB",
			dropped, where, maxFiles, maxBytes>>20))
	}
	return kept
}

// copyFiles skips a file whose name is taken, such as by a package. Files that stay as they are may be hard links.
func copyFiles(files []placement, dir string, readOnly bool) error {
	for _, p := range files {
		to := filepath.Join(dir, filepath.FromSlash(p.name))
		err := os.MkdirAll(filepath.Dir(to), 0o755)
		if err == nil && (!readOnly || os.Link(p.disk, to) != nil) {
			var data []byte
			data, err = os.ReadFile(p.disk)
			if err == nil {
				err = writeFile(dir, p.name, data)
			}
		}
		skipped := []error{syscall.ENOTDIR, syscall.EISDIR, syscall.ENAMETOOLONG, fs.ErrPermission}
		if err != nil && !slices.ContainsFunc(skipped, func(kind error) bool { return errors.Is(err, kind) }) {
			return err
		}
	}
	return nil
}
