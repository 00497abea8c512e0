package gradebook

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// spellings find a folder's submissions by their names as one of its own tables has them.
type spellings struct {
	folder store
	// written has each as trenta writes it: with escapes for control characters, and no space around.
	written map[string]string
	byKey   map[string][]string
}

func (s store) spellings() (spellings, error) {
	names := spellings{s, map[string]string{}, map[string][]string{}}
	m, err := s.manifest()
	for _, name := range cmp.Or(m, &manifest{}).Submissions {
		names.written[asWritten(name)] = name
		names.byKey[sheet.NameKey(name)] = append(names.byKey[sheet.NameKey(name)], name)
	}
	return names, err
}

func asWritten(name string) string { return strings.TrimSpace(draw.Safe(name)) }

// has reports whether a submission is in the class, or was set aside from it.
func (s spellings) has(name string) bool {
	return s.written[asWritten(name)] != "" || s.folder.hasSetAside(name)
}

// exact undoes trenta's own spelling. A name that is nobody's stays as it is.
func (s spellings) exact(written string) string { return cmp.Or(s.written[written], written) }

// loose also undoes what a spreadsheet or a person does to a name, if only one submission can be meant.
func (s spellings) loose(written string) string {
	if key := sheet.NameKey(written); key != "" && len(s.byKey[key]) == 1 && !s.has(written) {
		return s.byKey[key][0]
	}
	return s.exact(written)
}

// resolve finds the submission that a person means: by its name in grades.csv,
// or by its author's name or number on the course site.
func (l *ledger) resolve(name string) (string, error) {
	switch found := l.candidates(name); len(found) {
	case 0:
		return "", fmt.Errorf("there is no submission %q; there are %s", name, someOf(nearest(name, l.manifest.Submissions)))
	case 1:
		return found[0], nil
	default:
		return "", fmt.Errorf("%q could be any of %s; give one of these", name, someOf(found))
	}
}

func (l *ledger) candidates(name string) []string {
	if _, found := slices.BinarySearch(l.manifest.Submissions, name); found {
		return []string{name}
	}
	return l.byKey[sheet.NameKey(name)]
}

// nearest puts first the names that share a word's start with one.
func nearest(name string, among []string) []string {
	var near, far []string
	for _, s := range among {
		shares := func(word string) bool { return strings.Contains(sheet.Key(s), fmt.Sprintf("%.4s", word)) }
		if slices.ContainsFunc(sheet.Words(name), shares) {
			near = append(near, s)
		} else {
			far = append(far, s)
		}
	}
	return append(near, far...)
}

// someOf lists names, short of filling a screen.
func someOf(names []string) string {
	const limit = 12
	if len(names) > limit {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:limit], ", "), len(names)-limit)
	}
	return strings.Join(names, ", ")
}
