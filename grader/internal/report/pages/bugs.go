package pages

import (
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"fmt"
	"hash/crc32"
	"html/template"
	"slices"

	"github.com/trenta/trenta/conformance"
	"github.com/trenta/trenta/grader/internal/report/bugs"
	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
	"github.com/trenta/trenta/grader/internal/sheet"
)

// The most groups and pairs that bugs.html lists, and the groups that the class's page names.
const (
	maxBugs   = 40
	maxPairs  = 40
	namedBugs = 5
)

// A group's answer may be a fair one if this many submissions that are otherwise right give it,
// and they are at least one in so many of all those that are right apart from it.
const minDisputing, disputingShare = 3, 3

// A BugsPage is what bugs.html shows.
type BugsPage struct {
	Assignment string
	Bugs       []*Bug
	Pairs      []pagePair
	// MoreBugs and MorePairs count those that are not listed.
	MoreBugs, MorePairs int
}

// A Bug is a group of submissions, with a failure of its most basic rule.
type Bug struct {
	Number  int
	Method  string
	Also    []string
	Members []*Row
	// Example is the smallest failure that two members have. If they all differ, it has nobody's answer.
	Example pageFailure
	// Checks are those that every member fails, and OtherwiseRight counts the members with no other bug.
	Checks         []string
	OtherwiseRight int

	// flawless counts the class's submissions that fail nothing.
	flawless int
	size     int
	shared   bool
	seen     map[uint32]bool
}

type pagePair struct {
	*bugs.Pair
	A, B *Row
}

// newBugsPage takes the rows in the order in which the groups were given their results.
func newBugsPage(class *Class, byBugs *bugs.Class) *BugsPage {
	groups, pairs, rows := byBugs.Groups(), byBugs.Pairs(), class.Rows
	p := &BugsPage{Assignment: class.Assignment, MoreBugs: max(len(groups)-maxBugs, 0), MorePairs: max(len(pairs)-maxPairs, 0)}
	for i, g := range groups[:len(groups)-p.MoreBugs] {
		bug := &Bug{Number: i + 1, Method: g.Method, Also: g.Also, flawless: class.flawless, seen: map[uint32]bool{}}
		for _, member := range g.Members {
			bug.Members, rows[member].bugs = append(bug.Members, rows[member]), append(rows[member].bugs, bug)
		}
		slices.SortFunc(bug.Members, inOrderOfNames)
		p.Bugs = append(p.Bugs, bug)
	}
	for _, pair := range pairs[:len(pairs)-p.MorePairs] {
		p.Pairs = append(p.Pairs, pagePair{pair, rows[pair.First], rows[pair.Second]})
	}
	return p
}

// consider takes in a member's result.
func (b *Bug) consider(r *result.Result) {
	i := slices.IndexFunc(r.Methods, func(m result.Method) bool { return m.Name == b.Method && len(m.Failures) > 0 })
	if i < 0 {
		return
	}
	var failed []string
	for _, f := range r.Methods[i].Failures {
		if !slices.Contains(failed, f.Check) && (len(b.seen) == 0 || slices.Contains(b.Checks, f.Check)) {
			failed = append(failed, f.Check)
		}
	}
	b.Checks = failed
	otherBug := func(m result.Method) bool {
		return len(m.Failures) > 0 && len(m.Causes) == 0 && m.Name != b.Method && !slices.Contains(b.Also, m.Name)
	}
	if !slices.ContainsFunc(r.Methods, otherBug) {
		b.OtherwiseRight++
	}
	b.considerExample(r.Methods[i].Failures[0], r)
}

// considerExample keeps nothing that is one student's own, since the page is shown to the class.
func (b *Bug) considerExample(f conformance.Failure, r *result.Result) {
	f.Output = ""
	answer := fmt.Sprint(f.Check, f.Config, f.Steps, f.Expected, f.Actual)
	if f.Fault != nil {
		f.Fault = &conformance.Fault{Kind: f.Fault.Kind, Message: f.Fault.Message}
		answer += f.Fault.Message
	}
	hash := crc32.ChecksumIEEE([]byte(answer))
	shared := b.seen[hash]
	b.seen[hash] = true
	size := 1 + len(f.Config) + len(f.Expected) + 10*(f.Steps+len(f.Calls))
	if better := b.size == 0 || shared && !b.shared || shared == b.shared && size < b.size; !better {
		return
	}
	if !shared {
		f.Actual, f.Boards.Actual, f.Differences, f.Fault = "", nil, nil, nil
	}
	b.Example, b.size, b.shared = newPageFailure(view.Failure{Failure: f}, r.Legend), size, shared
	if !shared {
		b.Example.Difference, b.Example.Values = nil, []string{"expected  " + sheet.SafeLines(view.Abridge(f.Expected, view.MaxCallWidth))}
	}
}

// Anchor is where a member's staff page shows the bug.
func (b *Bug) Anchor() string { return bugAnchor(b.Method) }

// Disputed reports whether so much good work gives the group's answer that the reference may be the odd one out.
func (b *Bug) Disputed() bool {
	return b.OtherwiseRight >= minDisputing && disputingShare*b.OtherwiseRight >= b.OtherwiseRight+b.flawless
}

// Comments is an adjustments file that gives each member the same comment, for the instructor to reword.
func (b *Bug) Comments() (template.URL, error) {
	rows := [][]string{{"submission", "method", "mark", "reason"}}
	for _, m := range b.Members {
		rows = append(rows, []string{sheet.Guard(m.Name), "comment", "", sheet.Guard(b.Method + ": " + b.Example.Rule)})
	}
	file := bytes.NewBufferString(sheet.BOM)
	err := csv.NewWriter(file).WriteAll(rows)
	return template.URL("data:text/csv;base64," + base64.StdEncoding.EncodeToString(file.Bytes())), err
}

// Commonest are the bugs that the class's page names.
func (p *BugsPage) Commonest() []*Bug { return p.Bugs[:min(len(p.Bugs), namedBugs)] }
