package site

import (
	"crypto/sha256"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/trenta/trenta/grader/internal/sheet"
)

func (b *Book) addMember(group string, student int) {
	k := squeezed(group)
	if b.byGroup == nil {
		b.byGroup = map[string]map[string][]int{}
	}
	if b.byGroup[k] == nil {
		b.byGroup[k] = map[string][]int{}
	}
	if members := b.byGroup[k][group]; len(members) == 0 || members[len(members)-1] != student {
		b.byGroup[k][group] = append(members, student)
	}
}

// Owners returns the students whose work is in a folder of Moodle's download, and whether the folder's number
// is a participant's. Only the name tells that from a team's, and the two kinds of number overlap.
func (b *Book) Owners(name, id string) (students []int, participant bool) {
	numbered := b.byID[id]
	if len(numbered) == 1 && key(b.Students[numbered[0]].Name) == key(name) {
		return numbered, true
	}
	groups := b.byGroup[squeezed(name)]
	for group, members := range groups {
		if len(groups) == 1 || group == name || FolderName(group) == name && groups[name] == nil {
			return members, false
		}
	}
	if len(numbered) == 1 && b.Students[numbered[0]].resembles(name) {
		return numbered, true
	}
	return nil, false
}

// resembles allows for a name that has changed, lost its accents or gained a group's name before it.
// Under blind marking it is the site's word for a participant, less what a file's name cannot hold.
func (s Student) resembles(name string) bool {
	own := sheet.Words(s.Name + " " + s.label)
	shared := func(word string) bool {
		return len(word) > 1 && strings.ContainsFunc(word, unicode.IsLetter) && slices.Contains(own, word)
	}
	return squeezed(name) == squeezed(s.Name) || squeezed(name)+s.ID == squeezed(s.label) ||
		slices.ContainsFunc(sheet.Words(name), shared)
}

var unsafeInFolder = regexp.MustCompile("[[:cntrl:]&<>\"`|':\\\\/]")

// FolderName returns a name as Moodle spells it in a download.
func FolderName(name string) string {
	return unsafeInFolder.ReplaceAllString(strings.ReplaceAll(name, "_", " "), "")
}

// Stale returns the students whose grade differs from that in an earlier filled copy, while the rest of
// their row is the same. If that copy was uploaded, Moodle takes these rows for out of date, and skips them.
func (b *Book) Stale(earlier *Book) (students []int) {
	for i, s := range b.Students {
		for _, j := range earlier.byID[s.ID] {
			if earlier.Grade(j) != "" && !SameGrade(earlier.Grade(j), b.Grade(i)) && slices.Equal(earlier.otherCells(j), b.otherCells(i)) {
				students = append(students, i)
			}
		}
	}
	return students
}

// otherCells returns the filled cells of a student's row, but for the grade and the comment.
func (b *Book) otherCells(student int) (cells []string) {
	r := b.sheet.Rows[b.Students[student].row]
	for c := range r.Cells {
		if c != b.grade && c != b.feedback && r.Cell(c) != "" {
			cells = append(cells, r.Cell(c))
		}
	}
	return cells
}

var tag = regexp.MustCompile(`<[^>]*>`)

// Fingerprint identifies a comment by its words and numbers, whatever Moodle or a spreadsheet did to its markup.
func Fingerprint(comment string) string {
	sum := sha256.Sum256([]byte(squeezed(html.UnescapeString(tag.ReplaceAllString(comment, "")))))
	return fmt.Sprintf("%x", sum[:8])
}
