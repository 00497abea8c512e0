package jdk

import (
	"cmp"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// spareWords mark a folder or file as something other than the work itself, in the languages of the courses.
var spareWords = regexp.MustCompile(`^(out|bin|build|target|dist|classes|backups?|bak|bkp|old|older|orig|original|` +
	`copy|copia|copie|kopie|vecchi[aeio]|vechi|alt|tmp|temp|trash|archive|previous|draft|bozza|` +
	`skeleton|scheletro|template|starter|stubs?|tests?|examples?|esempi[o]?)$`)

var (
	camelCase = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	digits    = regexp.MustCompile(`\d+`)
)

// spareness counts the words of a path that mark it as a spare copy.
func spareness(name string) int {
	n := 0
	name = strings.ToLower(camelCase.ReplaceAllString(name, "$1 $2"))
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if spareWords.MatchString(word) {
			n++
		}
	}
	return n
}

// numbers returns the numbers in a name, by which course sites and browsers tell a later upload from an earlier one.
func numbers(name string) []int {
	var ns []int
	for _, s := range digits.FindAllString(name, -1) {
		n, _ := strconv.Atoi(s)
		ns = append(ns, n)
	}
	return ns
}

// treeOf returns the folder that a file's package starts in, or the file's own folder if that does not match.
func treeOf(file, pkg string) string {
	dir := path.Dir(file)
	if tree, ok := strings.CutSuffix("/"+dir, "/"+strings.ReplaceAll(pkg, ".", "/")); ok && pkg != "" {
		return path.Clean("./" + tree)
	}
	return dir
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

// rank orders sources so that, of two that declare the same class, the one to use comes first. It looks only at names
// and contents: times of modification do not survive archives and course sites.
func rank(sources []*source, roots []string) {
	type place struct{ tree, pkg string }
	inTree, inPackage := map[string]map[string]bool{}, map[place]map[string]bool{}
	bySpareness := map[int]map[string]bool{} // the work itself may be spread over several trees
	treeSize, imported := map[string]int{}, map[string]bool{}
	for _, s := range sources {
		p := place{treeOf(s.path, s.pkg), s.pkg}
		treeSize[p.tree] += s.size
		for _, name := range s.topLevel() {
			if slices.Contains(roots, name) {
				addTo(bySpareness, spareness(p.tree), name)
				addTo(inTree, p.tree, name)
				addTo(inPackage, p, name)
				for _, m := range s.imports {
					imported[m.name] = true
				}
			}
		}
	}
	// Each key is compared from the left, and the lower one wins.
	keys, starter := map[*source][]int{}, starters(sources)
	for _, s := range sources {
		tree, base := treeOf(s.path, s.pkg), path.Base(s.path)
		suffix := strings.TrimPrefix(base, s.primary())
		keys[s] = slices.Concat(
			[]int{
				flag(starter[editionOf(s)]),
				-len(bySpareness[spareness(tree)]),
				spareness(tree),
				-len(inTree[tree]),
				-flag(slices.Contains(strings.Split(strings.ToLower(tree), "/"), "src")),
				strings.Count(path.Join("/x", tree), "/"),
			},
			highestFirst(numbers(tree)),
			[]int{
				-treeSize[tree],
				spareness(strings.TrimPrefix(path.Dir(s.path), tree)),
				flag(s.isTest()),
				-flag(imported[s.qualify(s.primary())] || imported[s.qualify("*")]),
				-len(inPackage[place{tree, s.pkg}]),
				spareness(suffix),
				flag(suffix == base),
			},
			highestFirst(numbers(suffix)),
			[]int{flag(s.uses("javafx", "javax.swing")), len(suffix)})
	}
	slices.SortFunc(sources, func(a, b *source) int {
		return cmp.Or(slices.Compare(keys[a], keys[b]), cmp.Compare(a.path, b.path))
	})
}

// highestFirst makes a key of fixed length in which higher numbers come first, and no number comes last.
func highestFirst(ns []int) []int {
	key := []int{1, 1, 1, 1}
	for i, n := range ns[max(0, len(ns)-len(key)):] {
		key[i] = -n
	}
	return key
}

func addTo[K comparable](sets map[K]map[string]bool, key K, member string) {
	if sets[key] == nil {
		sets[key] = map[string]bool{}
	}
	sets[key][member] = true
}

// An edition is one set of copies of the classes: those in one source tree, with one ending such as " (1).java".
type edition struct{ tree, suffix string }

func editionOf(s *source) edition {
	return edition{treeOf(s.path, s.pkg), strings.TrimPrefix(path.Base(s.path), s.primary())}
}

// starters returns the editions that are the unfinished start of another.
func starters(sources []*source) map[edition]bool {
	const maxEditions = 50 // they are compared in pairs
	bodies := map[edition]map[string]string{}
	for _, s := range sources {
		e := editionOf(s)
		if bodies[e] == nil && len(bodies) < maxEditions {
			bodies[e] = map[string]string{}
		}
		if bodies[e] != nil {
			maps.Copy(bodies[e], s.bodies)
		}
	}
	found := map[edition]bool{}
	for e, unfinished := range bodies {
		for _, finished := range bodies {
			found[e] = found[e] || starts(unfinished, finished)
		}
	}
	return found
}

// These match a body's tokens. A stub may be a finished method, and a placeholder is not.
var (
	stub        = regexp.MustCompile(`^\{ (return (- )?\w* ?; |throw new [\w .]+\( \) ; )?\}$`)
	placeholder = regexp.MustCompile(`^\{ throw new (UnsupportedOperationException|RuntimeException|Error) \( \) ; \}$`)
)

// starts reports whether the second set of methods is the first with its gaps filled: a third of the methods or more,
// or else placeholders and nothing besides.
func starts(unfinished, finished map[string]string) bool {
	var shared, filled, placeholders, emptied, changed int
	for name, before := range unfinished {
		after, both := finished[name]
		shared += flag(both)
		switch {
		case !both || before == after:
		case placeholder.MatchString(before):
			filled, placeholders = filled+1, placeholders+1
		case stub.MatchString(before) && !stub.MatchString(after):
			filled++
		case !stub.MatchString(before) && stub.MatchString(after), placeholder.MatchString(after):
			emptied++
		default:
			changed++
		}
	}
	return filled > 4*emptied && (filled > 1 && 3*filled >= shared || placeholders > 0 && changed == 0)
}
