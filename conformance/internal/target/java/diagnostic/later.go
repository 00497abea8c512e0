package diagnostic

import (
	"regexp"
	"slices"
	"strings"
)

// An addition is some names that a version of Java brought to some types or packages, both space-separated.
type addition struct {
	version       int
	owners, names string
}

// additions lists what students are likely to use of the library since Java 11. Without owners, the names are classes.
func additions() []addition {
	const sequenced = "List ArrayList Vector Stack Deque ArrayDeque LinkedList LinkedHashSet SortedSet TreeSet"
	return []addition{
		{12, "String", "indent transform"},
		{12, "Collectors", "teeing"},
		{12, "Files", "mismatch"},
		{15, "String", "formatted stripIndent translateEscapes"},
		{15, "CharSequence StringBuilder", "isEmpty"},
		{16, "Stream", "toList mapMulti"},
		{17, "", "HexFormat RandomGenerator"},
		{18, "Math", "ceilDiv ceilMod"},
		{21, sequenced, "getFirst getLast addFirst addLast removeFirst removeLast reversed"},
		{21, "LinkedHashMap", "firstEntry lastEntry pollFirstEntry pollLastEntry putFirst putLast reversed"},
		{21, "Math", "clamp"},
		{21, "StringBuilder StringBuffer", "repeat"},
		{21, "String", "splitWithDelimiters"},
		{21, "Thread Executors", "ofVirtual startVirtualThread newVirtualThreadPerTaskExecutor"},
		{21, "", "SequencedCollection SequencedSet SequencedMap"},
		{24, "", "Gatherer Gatherers"},
		{25, "", "IO ScopedValue"},
	}
}

// syntax lists what the language has gained since Java 11, by the look of a line that has it.
var syntax = []struct {
	version int
	name    string
	line    *regexp.Regexp
}{
	{25, "a module import", regexp.MustCompile(`^\s*import\s+module\s+\w`)},
	{22, "an unnamed variable", regexp.MustCompile(`[\s(,]_\s*(?:[,):=]|->)`)},
	{21, "a pattern in a switch", regexp.MustCompile(`\bcase\s+(?:null\b|[A-Z]\w*(?:\s+[a-z]|\s*\())`)},
	{21, "a record pattern", regexp.MustCompile(`\binstanceof\s+[A-Z]\w*\s*\(`)},
	{17, "a sealed class", regexp.MustCompile(`\bsealed\s+(?:abstract|class|interface)\b`)},
	{16, "a record", regexp.MustCompile(`\brecord\s+[A-Z]\w*\s*[(<]`)},
	{16, "a pattern after instanceof", regexp.MustCompile(`\binstanceof\s+[A-Z]\w*\s+[a-z]`)},
	{15, "a text block", regexp.MustCompile(`"""`)},
	{14, "a switch with arrows", regexp.MustCompile(`\bcase\s[^:]*->|(?:=|\breturn)\s*switch\b`)},
}

var (
	symbolName   = regexp.MustCompile(`^\w+ (\w+)`)
	locationType = regexp.MustCompile(`^(?:variable \S+ of type|class|interface) (?:\w+\.)*(\w+)`)
)

// Later returns what the error's line uses that a JDK of the given version lacks, and the version that brought it.
// It returns 0 if there is no sign of that.
func (e Error) Later(jdk int) (feature string, version int) {
	if name := symbolName.FindStringSubmatch(e.Symbol); name != nil {
		owner := append(locationType.FindStringSubmatch(e.Location), "", "")[1]
		for _, a := range additions() {
			switch {
			case a.version <= jdk || !slices.Contains(strings.Fields(a.names), name[1]):
			case a.owners == "":
				return name[1], a.version
			case slices.Contains(strings.Fields(a.owners), owner):
				return owner + "." + name[1], a.version
			}
		}
		return "", 0
	}
	for _, s := range syntax {
		if s.version > jdk && s.line.MatchString(e.Source) {
			return s.name, s.version
		}
	}
	return "", 0
}
