// Package mutate makes mechanical one-line changes to source text: the slips that people make,
// made on purpose. It reads tokens and not syntax, so some changes do not compile and some change nothing.
package mutate

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"

	"github.com/trenta/trenta/conformance/internal/launch"
)

// A Kind is a sort of slip.
type Kind string

// The kinds of change.
const (
	Operator  Kind = "operator"
	Condition Kind = "condition"
	OffByOne  Kind = "off-by-one"
	Constant  Kind = "constant"
	Name      Kind = "name"
	Deletion  Kind = "deletion"
)

var kinds = []Kind{Operator, Condition, OffByOne, Constant, Name, Deletion}

// A Change replaces the text of one line. Every other line keeps its number.
type Change struct {
	Kind Kind
	// File is a path with slashes, and Line counts from 1.
	File string
	Line int
	// Old and New have no line end.
	Old, New string
}

// Apply returns the text of the change's file with the change made.
func (c Change) Apply(text string) string {
	lines := strings.SplitAfter(text, "\n")
	lines[c.Line-1] = c.New + strings.TrimPrefix(lines[c.Line-1], c.Old)
	return strings.Join(lines, "")
}

// Diff writes the change as a unified diff.
func (c Change) Diff() string {
	return fmt.Sprintf("--- a/%s\n+++ b/%[1]s\n@@ -%d +%[2]d @@\n-%s\n+%s\n", c.File, c.Line, c.Old, c.New)
}

// Changes returns every change to the sources in a folder, in an order that the seed decides.
// The kinds take turns for as long as they last, so that the first few are a fair sample.
// Those to a main program are left out unless it is run.
func Changes(folder fs.FS, seed uint64, runsMain bool) ([]Change, error) {
	byKind, count := map[Kind][]Change{}, 0
	err := fs.WalkDir(folder, ".", func(file string, entry fs.DirEntry, err error) error {
		syntax, isSource := launch.SyntaxOf(file)
		if err != nil || entry.IsDir() || !isSource {
			return err
		}
		data, err := fs.ReadFile(folder, file)
		for _, c := range newSource(file, string(data), syntax, runsMain).changes() {
			byKind[c.Kind] = append(byKind[c.Kind], c)
			count++
		}
		return err
	})
	random := rand.New(rand.NewPCG(seed, 0))
	for _, kind := range kinds {
		list := byKind[kind]
		random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	var changes []Change
	for turn := 0; len(changes) < count; turn++ {
		for _, kind := range kinds {
			if turn < len(byKind[kind]) {
				changes = append(changes, byKind[kind][turn])
			}
		}
	}
	return changes, err
}
