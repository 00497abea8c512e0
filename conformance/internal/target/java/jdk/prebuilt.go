package jdk

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/classfile"
)

// placed is a class or source file of the submission, by which its resources are found.
type placed struct{ path, pkg string }

// prebuilt is a class file that was handed in.
type prebuilt struct {
	*classfile.Class
	placed
	data []byte
}

// prebuilt reads one copy of each class file, going by the name inside it, but none that the assignment supplies.
func (f *folder) prebuilt(p *plan) ([]prebuilt, error) {
	files := slices.Clone(f.classes)
	slices.SortStableFunc(files, func(a, b file) int {
		return cmp.Or(spareness(a.path)-spareness(b.path),
			slices.Compare(highestFirst(numbers(a.path)), highestFirst(numbers(b.path))))
	})
	var found []prebuilt
	seen := map[string]bool{}
	for _, from := range files {
		data, err := f.read(from)
		if err != nil {
			return nil, err
		}
		c, err := classfile.Parse(data)
		if err != nil {
			f.notes = append(f.notes, from.path+" was left out: it is damaged, or not a class file")
			continue
		}
		top, _, _ := strings.Cut(c.Name, "$")
		if s := p.owner[top]; !seen[c.Name] && (s == nil || !s.support) {
			seen[c.Name] = true
			pkg := strings.TrimSuffix(strings.TrimSuffix(c.Name, simple(c.Name)), ".")
			found = append(found, prebuilt{c, placed{from.path, pkg}, data})
		}
	}
	return found, nil
}

// take adds handed-in class files to a build that holds the assignment's own, if one of them is an implementer.
func (b *Build) take(found []prebuilt, known hierarchy, job Job, release int) ([]placed, error) {
	var names []string
	for _, c := range found {
		known[c.Name] = c.Class
		names = append(names, c.Name)
	}
	slices.Sort(names)
	b.Implementers = known.implementers(job.Implements, names)
	if len(b.Implementers) == 0 {
		return nil, nil
	}
	b.Classes = names
	b.Notes = append(b.Notes, "no source of its own implements "+job.Implements+", so the class files were used")
	var places []placed
	for _, c := range found {
		if c.Release > release && slices.Contains(b.Implementers, c.Name) {
			b.OK, b.Message = false, fmt.Sprintf("%s was compiled for Java %d, and this JDK is version %d: "+
				"hand in the sources, or compile with javac --release %d", c.path, c.Release, release, release)
		}
		if !strings.Contains(c.Name, "$") {
			b.Files[c.Name] = c.path
		}
		if err := job.writeClass(c.Name, c.data); err != nil {
			return nil, err
		}
		places = append(places, c.placed)
	}
	return places, nil
}

func (j Job) writeClass(name string, data []byte) error {
	if j.Rewrite != nil {
		data = j.Rewrite(data)
	}
	return writeFile(j.Out, strings.ReplaceAll(name, ".", "/")+".class", data)
}
