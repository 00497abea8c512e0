// Package bugs compares a class's wrong answers. It finds the groups of submissions that have
// one bug, and the pairs that share rare ones. It keeps a few numbers for each failing method.
package bugs

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/trenta/trenta/grader/internal/report/view"
	"github.com/trenta/trenta/grader/internal/result"
)

const (
	// minOverlap is the percentage of their wrong answers that two methods must share to have one bug.
	minOverlap = 70
	// indexed is how many of its first answers lead to a group. Answers come in an order
	// that depends on their cases alone, so methods that share most share some of the first.
	indexed = 4
	// maxCandidates bounds the groups that one answer leads to, which keeps the time linear.
	maxCandidates = 16
)

// A Class gathers results. Submissions are known by their place in the order of adding.
type Class struct {
	size   int
	groups []*Group
	// byAnswer leads from an answer to groups whose first member gave it.
	byAnswer map[uint32][]*Group
	// given has each wrong answer of each submission.
	given []answer
}

// A Group is the submissions that have one bug in one method.
type Group struct {
	Method  string
	Members []int
	// Also has the other methods in which exactly these submissions agree, as when a bug is in code that they share.
	Also []string
	// answers are those of the first member.
	answers []uint32
}

type answer struct {
	hash uint32
	// method is the place of the method in the submission's result.
	submission, method int32
}

// Add takes the next submission. A method counts only if the bug is its own, and it has been written.
func (c *Class) Add(r *result.Result) {
	for i, m := range r.Methods {
		if len(m.Failures) == 0 || len(view.Suspected(m)) > 0 || view.Unwritten(m) {
			continue
		}
		answers := answersOf(m)
		g := c.groupFor(m.Name, answers)
		g.Members = append(g.Members, c.size)
		for _, hash := range answers {
			c.given = append(c.given, answer{hash, int32(c.size), int32(i)})
		}
	}
	c.size++
}

// answersOf returns a method's distinct wrong answers. In a record without any, its failures stand for them.
func answersOf(m result.Method) (hashes []uint32) {
	texts := m.Answers
	if len(texts) == 0 {
		for _, f := range m.Failures {
			texts = append(texts, fmt.Sprint(f.Check, f.Config, f.Steps, f.Expected, f.Actual, f.Fault != nil))
		}
	}
	for _, text := range texts {
		if hash := crc32.ChecksumIEEE([]byte(m.Name + text)); !slices.Contains(hashes, hash) {
			hashes = append(hashes, hash)
		}
	}
	return hashes
}

// groupFor returns the group whose answers are most like these, or a new one.
func (c *Class) groupFor(method string, answers []uint32) *Group {
	var best *Group
	bestOverlap := minOverlap - 1
	for _, hash := range answers {
		for _, g := range c.byAnswer[hash] {
			if share := overlap(answers, g.answers); g.Method == method && share > bestOverlap {
				best, bestOverlap = g, share
			}
		}
	}
	if best != nil {
		return best
	}
	if c.byAnswer == nil {
		c.byAnswer = map[uint32][]*Group{}
	}
	g := &Group{Method: method, answers: answers}
	c.groups = append(c.groups, g)
	leads := 0
	for _, hash := range answers {
		if leads < indexed && len(c.byAnswer[hash]) < maxCandidates {
			c.byAnswer[hash] = append(c.byAnswer[hash], g)
			leads++
		}
	}
	return g
}

// overlap returns the percentage of all the answers in two lists that are in both.
func overlap(a, b []uint32) int {
	shared := 0
	for _, hash := range a {
		if slices.Contains(b, hash) {
			shared++
		}
	}
	return 100 * shared / (len(a) + len(b) - shared)
}

// Groups returns the bugs that several submissions have, the commonest first.
func (c *Class) Groups() (groups []*Group) {
	byMembers := map[string]*Group{}
	for _, g := range c.groups {
		if len(g.Members) < 2 {
			continue
		}
		key := fmt.Sprint(g.Members)
		if first := byMembers[key]; first != nil {
			first.Also = append(first.Also, g.Method)
			continue
		}
		byMembers[key] = &Group{Method: g.Method, Members: g.Members}
		groups = append(groups, byMembers[key])
	}
	slices.SortStableFunc(groups, func(a, b *Group) int { return cmp.Compare(len(b.Members), len(a.Members)) })
	return groups
}
