package pages

import (
	"cmp"
	"fmt"
	"html/template"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/grader/internal/files"
	"github.com/trenta/trenta/grader/internal/work"
)

// A StaffPage is a student's page with the work itself beside it.
type StaffPage struct {
	*StudentPage
	Self, Previous, Following *Row
	// Bugs are those that the submission shares with others.
	Bugs  []*Bug
	Late  bool
	Fault string
	// Kept says that the output folder has the submission's files.
	Kept     bool
	Files    []pageFile
	Others   []string
	Unlisted int
}

// Staff returns the page of one of the class's submissions, whose work is kept in an output folder. Colour may be nil.
func (c *Class) Staff(dir string, s Submission, colour Colourer) *StaffPage {
	row := c.Row(files.Name(s.Submission))
	all, unlisted, kept := readWork(dir, s)
	p := &StaffPage{
		StudentPage: newStudentPage(s, all), Self: row, Previous: c.rowAt(row.Place - 1), Following: c.rowAt(row.Place + 1),
		Bugs: row.bugs, Late: s.Late, Fault: s.Fault, Kept: kept, Unlisted: unlisted,
	}
	p.Again, p.sourceLinks = s.Command, sourceLinks{}
	for _, f := range all {
		if f.lines != nil {
			p.sourceLinks[f.Name] = f.ID
		}
	}
	suspects := p.linkSections(all)
	for _, f := range all {
		if f.Kind == work.Other {
			p.Others = append(p.Others, f.Name)
			continue
		}
		f.list(colour, suspects, p.OnLines)
		p.Files = append(p.Files, f)
	}
	return p
}

// linkSections leads from each failing method to the listings, and returns the suspect lines by their anchors.
func (p *StaffPage) linkSections(all []pageFile) map[string]*suspectLine {
	lines := map[string]*suspectLine{}
	for i := range p.Sections {
		section := &p.Sections[i]
		for j := range section.Failures {
			section.Failures[j].sourceLinks = p.sourceLinks
		}
		section.Anchor = bugAnchor(section.Name)
		for _, s := range suspectsOf(p.Result, section.Method, all, p.sourceLinks) {
			file := p.sourceLinks[s.File]
			if file == "" {
				continue
			}
			id := fmt.Sprint(file, "-", s.Line)
			lines[id] = cmp.Or(lines[id], &suspectLine{})
			if !slices.Contains(lines[id].methods, section.Name) {
				lines[id].methods = append(lines[id].methods, section.Name)
			}
			if section.Anchor != "" {
				lines[id].anchors, section.Anchor = append(lines[id].anchors, section.Anchor), ""
			}
			section.Lines = append(section.Lines, s)
		}
	}
	return lines
}

// sourceLinks holds the id of each file's listing. It is nil on a student's page, which has none.
type sourceLinks map[string]string

var lineNumber = regexp.MustCompile(`:(\d+)`)

// Linked escapes safe text, and links each FILE:LINE in it to that line of a listing.
func (links sourceLinks) Linked(text string) template.HTML {
	var b strings.Builder
	done := 0
	for _, at := range lineNumber.FindAllStringIndex(text, -1) {
		name, id := links.fileEnding(text[done:at[0]])
		if id == "" {
			continue
		}
		start := at[0] - len(name)
		fmt.Fprintf(&b, `%s<a href="#%s-%s">%s</a>`, template.HTMLEscapeString(text[done:start]), id, text[at[0]+1:at[1]],
			template.HTMLEscapeString(text[start:at[1]]))
		done = at[1]
	}
	return template.HTML(b.String() + template.HTMLEscapeString(text[done:]))
}

// fileEnding returns the longest path or base name of a file that a text ends with.
func (links sourceLinks) fileEnding(text string) (name, id string) {
	for file, fileID := range links {
		for _, candidate := range []string{file, path.Base(file)} {
			longer := len(candidate) > len(name) || len(candidate) == len(name) && (candidate == file || links[name] == "" && fileID < id)
			if longer && strings.HasSuffix(text, candidate) {
				name, id = candidate, fileID
			}
		}
	}
	return name, id
}
