package class

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/archive"
)

// A Submission is one student's or group's work.
type Submission struct {
	Name string
	// Author is zero unless the submission came from a course site.
	Author Author
	parts  []part
}

// A part is an item that belongs to a submission.
type part struct {
	item
	// as is the name that the student gave it, if the site changed it.
	as string
	// upload orders Canvas's attachments.
	upload string
	// attempt is the time of a Blackboard attempt, and receipt says that the item is the site's own note of it.
	attempt string
	receipt bool
}

// Path is what to give to "trenta grade". For work that lies in the class's
// archive, it holds once that is unpacked; for loose files, once they are put
// in a folder of that name.
func (s Submission) Path() string {
	if len(s.parts) == 1 && (s.parts[0].as == "" || archive.Stem(s.parts[0].as) != s.parts[0].as) {
		return s.parts[0].path
	}
	return s.Name
}

// Entries lists the submission's files under the names that the student gave them.
func (s Submission) Entries(ctx context.Context) ([]archive.Entry, error) {
	var all []archive.Entry
	for i, p := range s.parts {
		entries, err := p.list(ctx)
		if err != nil {
			return nil, err
		}
		replaced := p.upload != "" && slices.ContainsFunc(s.parts[i+1:], func(later part) bool { return later.as == p.as })
		for _, e := range entries {
			switch {
			case replaced:
				e.Skip = "a later upload has the same name"
			case p.isDir && p.as != "":
				e.Name = p.as + "/" + e.Name
			case !p.isDir:
				e.Name = cmp.Or(p.as, p.name)
			}
			all = append(all, e)
		}
	}
	return all, nil
}

// group makes submissions of the items at the top of a class.
func (c *Class) group(ctx context.Context, items []item) {
	place, names := map[[3]string]int{}, newNameReader(items)
	var stray []string
	for _, it := range items {
		if _, within := it.holds(c.options.Out); within {
			c.note("%q holds the output folder, and was ignored", it.name)
			continue
		}
		if !isWork(ctx, it) {
			stray = append(stray, fmt.Sprintf("%q", it.name))
			continue
		}
		author, p := names.read(it)
		if author.Site == "" {
			c.Submissions = append(c.Submissions, Submission{Name: plainName(it), parts: []part{p}})
			continue
		}
		key := [3]string{author.Site, author.ID, author.Name}
		if _, ok := place[key]; !ok {
			place[key] = len(c.Submissions)
			c.Submissions = append(c.Submissions, Submission{Name: author.submissionName(), Author: author})
		}
		s := &c.Submissions[place[key]]
		s.parts = append(s.parts, p)
		s.Author.Late = s.Author.Late || author.Late
	}
	if len(stray) > 0 {
		c.note("ignored, being neither folders, archives nor sources: %s", strings.Join(stray, ", "))
	}
	for i := range c.Submissions {
		c.Submissions[i].orderParts()
	}
	c.separateNamesakes()
	slices.SortFunc(c.Submissions, func(a, b Submission) int { return strings.Compare(a.Name, b.Name) })
}

// orderParts puts the uploads in the order of their making, and keeps only the files of the last attempt.
func (s *Submission) orderParts() {
	slices.SortStableFunc(s.parts, func(a, b part) int {
		return cmp.Or(strings.Compare(a.attempt, b.attempt), len(a.upload)-len(b.upload), strings.Compare(a.upload, b.upload))
	})
	last := s.parts[len(s.parts)-1]
	s.Author.Upload = last.upload
	s.parts = slices.DeleteFunc(s.parts, func(p part) bool { return p.attempt != last.attempt || p.receipt })
}

func plainName(it item) string {
	switch {
	case it.isDir:
		return it.name
	case archive.IsSource(it.name):
		return strings.TrimSuffix(it.name, path.Ext(it.name))
	}
	return archive.Stem(it.name)
}

// separateNamesakes grades both "rossi" and "rossi.zip", each under its full name.
func (c *Class) separateNamesakes() {
	uses := map[string]int{}
	for _, s := range c.Submissions {
		uses[s.Name]++
	}
	taken := map[string]bool{}
	for i := range c.Submissions {
		s := &c.Submissions[i]
		if uses[s.Name] > 1 && len(s.parts) > 0 {
			c.note("%q is one of %d submissions named %q; each has its own row", s.parts[0].name, uses[s.Name], s.Name)
			s.Name = s.parts[0].name
		}
		for n, name := 2, s.Name; taken[s.Name]; n++ {
			s.Name = fmt.Sprintf("%s (%d)", name, n)
		}
		taken[s.Name] = true
	}
}
