package c

import (
	"debug/dwarf"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/c/ctype"
)

// symbols finds the submission's lines in its program.
type symbols struct {
	file string
	data *dwarf.Data
	// known has the frame for each address that has been looked up, or "".
	known map[string]string
}

// frames turns addresses into frames such as "count (life.c:12)". It leaves out those that are not in the submission.
func (s *symbols) frames(addresses string) (frames []string) {
	const maxFrames = 5
	if s.known == nil {
		s.known = map[string]string{}
		s.data, _ = ctype.DebugInfo(s.file) // then no line is known
	}
	for text := range strings.FieldsSeq(addresses) {
		if _, ok := s.known[text]; !ok && s.data != nil {
			address, _ := strconv.ParseUint(text, 16, 64) // 0 is in no function
			s.known[text] = s.frame(address)
		}
		if s.known[text] != "" && len(frames) < maxFrames {
			frames = append(frames, s.known[text])
		}
	}
	return frames
}

func (s *symbols) frame(address uint64) string {
	entries := s.data.Reader()
	unit, err := entries.SeekPC(address)
	if err != nil {
		return ""
	}
	var line dwarf.LineEntry
	table, err := s.data.LineReader(unit)
	if err != nil || table == nil || !seekLine(table, address, &line) || line.File == nil || !filepath.IsLocal(line.File.Name) {
		return ""
	}
	name := "?"
	for e, err := entries.Next(); e != nil && err == nil && e.Tag != dwarf.TagCompileUnit; e, err = entries.Next() {
		ranges, _ := s.data.Ranges(e) // then it holds no code
		own, named := e.Val(dwarf.AttrName).(string)
		if named && e.Tag == dwarf.TagSubprogram && slices.ContainsFunc(ranges, func(r [2]uint64) bool { return r[0] <= address && address < r[1] }) {
			name = own
		}
	}
	return fmt.Sprintf("%.80s (%.200s:%d)", name, path.Clean(line.File.Name), line.Line)
}

// seekLine is [dwarf.LineReader.SeekPC] for a table whose functions are in any order.
func seekLine(table *dwarf.LineReader, address uint64, found *dwarf.LineEntry) bool {
	found.EndSequence = true
	for next := (dwarf.LineEntry{}); table.Next(&next) == nil; *found = next {
		if !found.EndSequence && found.Address <= address && address < next.Address {
			return true
		}
	}
	return false
}
