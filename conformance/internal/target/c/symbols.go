package c

import (
	"cmp"
	"debug/dwarf"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// symbols finds the submission's lines in its program.
type symbols struct {
	file string
	read bool
	// spans are in the order of their addresses. There are none if the program has no debugging information.
	spans []span
}

// A span is the instructions from one address up to another, all of which come from one line of the submission.
type span struct {
	low, high uint64
	target.Line
	function function
}

// A function is one in a program, where several may have one name.
type function struct {
	name string
	low  uint64
}

// frames turns addresses into frames such as "count (life.c:12)". It leaves out those that are not in the submission.
func (s *symbols) frames(addresses string) (frames []string) {
	const maxFrames = 5
	for text := range strings.FieldsSeq(addresses) {
		address, _ := strconv.ParseUint(text, 16, 64) // 0 is in no function
		if found := s.from(address); len(found) > 0 && len(frames) < maxFrames {
			frames = append(frames, fmt.Sprintf("%.80s (%.200s:%d)", found[0].function.name, found[0].File, found[0].Number))
		}
	}
	return frames
}

// from returns the span that holds an address and all after it, or nothing if none holds it.
func (s *symbols) from(address uint64) []span {
	if !s.read {
		s.spans, s.read = readSpans(s.file), true
	}
	i := sort.Search(len(s.spans), func(i int) bool { return s.spans[i].high > address })
	if i == len(s.spans) || s.spans[i].low > address {
		return nil
	}
	return s.spans[i:]
}

// readSpans leaves out what it cannot read.
func readSpans(file string) (spans []span) {
	data, err := ctype.DebugInfo(file)
	if err != nil {
		return nil
	}
	var functions []function
	entries := data.Reader()
	for e, err := entries.Next(); e != nil && err == nil; e, err = entries.Next() {
		if table, _ := data.LineReader(e); table != nil {
			spans = append(spans, spansOf(table)...)
		} else if e.Tag == dwarf.TagSubprogram {
			name, _ := e.Val(dwarf.AttrName).(string)
			ranges, _ := data.Ranges(e)
			for _, r := range ranges {
				functions = append(functions, function{cmp.Or(name, "?"), r[0]})
			}
		}
	}
	slices.SortFunc(spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
	slices.SortFunc(functions, func(a, b function) int { return cmp.Compare(a.low, b.low) })
	current := function{name: "?"}
	for i := range spans {
		for len(functions) > 0 && functions[0].low <= spans[i].low {
			current, functions = functions[0], functions[1:]
		}
		spans[i].function = current
	}
	return spans
}

func spansOf(table *dwarf.LineReader) (spans []span) {
	var row, next dwarf.LineEntry
	var dropped bool // the linker gives the address 0 to a function that it drops
	for row.EndSequence = true; table.Next(&next) == nil; row = next {
		if row.EndSequence {
			dropped = next.Address == 0
		} else if !dropped && row.Address < next.Address && row.File != nil && filepath.IsLocal(row.File.Name) {
			spans = append(spans, span{low: row.Address, high: next.Address, Line: target.Line{File: path.Clean(row.File.Name), Number: row.Line}})
		}
	}
	return spans
}
