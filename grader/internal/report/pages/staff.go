package pages

import (
	"fmt"
	"html/template"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/draw"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/work"
)

// A staffPage is a student's page with the work itself beside it.
type staffPage struct {
	*studentPage
	Self, Previous, Following *classRow
	// Bugs are those that the submission shares with others.
	Bugs []*pageBug
	// Kept says that the output folder has the submission's files.
	Kept     bool
	Files    []pageFile
	Others   []string
	Unlisted int
}

// A pageFile is a source or a document. It has a listing if it is text, and otherwise a link.
type pageFile struct {
	work.File
	ID, Link string
	Listing  template.HTML
}

func newStaffPage(r *result.Result, kept work.Copy) *staffPage {
	p := &staffPage{studentPage: newStudentPage(r)}
	contents := kept.Contents()
	if contents == nil || contents.Digest != r.Digest {
		return p
	}
	p.Kept, p.Unlisted, p.sourceLinks = true, contents.Unlisted, sourceLinks{}
	for i, f := range contents.Files {
		file := pageFile{File: f, ID: fmt.Sprint("file-", i+1), Link: (&url.URL{Path: kept.Link(f)}).String()}
		if f.Kind == work.Source || f.Kind == work.Text {
			text, err := kept.Read(f)
			if err != nil {
				file.Kind = work.Other
			}
			file.Listing, p.sourceLinks[f.Name] = listing(file, string(text), r.Suspects), file.ID
		}
		if file.Kind == work.Other {
			p.Others = append(p.Others, f.Name)
		} else {
			p.Files = append(p.Files, file)
		}
	}
	for i := range p.Sections {
		for j := range p.Sections[i].Failures {
			p.Sections[i].Failures[j].sourceLinks = p.sourceLinks
		}
	}
	return p
}

// listing writes a text with an anchor on each line. A template would take seconds over a large class's lines.
func listing(f pageFile, text string, suspects []conformance.Suspect) template.HTML {
	var b strings.Builder
	for i, line := range strings.Split(strings.TrimRight(text, "\n"), "\n") {
		fmt.Fprintf(&b, `<li id="%s-%d"`, f.ID, i+1)
		if slices.ContainsFunc(suspects, func(s conformance.Suspect) bool { return s.File == f.Name && s.Line == i+1 }) {
			b.WriteString(` class="suspect" title="a suspect line"`)
		}
		b.WriteString(">" + template.HTMLEscapeString(draw.Safe(strings.ReplaceAll(line, "\t", "    "))) + "</li>")
	}
	return template.HTML(b.String())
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
