package assignment

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
	"github.com/trenta/trenta/conformance/internal/manifest"
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/suite"
)

// Members returns the methods, constructors and attributes that ways and some suites name.
func (a *Assignment) Members(suites []*suite.Suite) (members []script.Member) {
	add := func(n *expr.Node) {
		if m, ok := a.Library.MemberOf(n); ok && !slices.Contains(members, m) {
			members = append(members, m)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(a.Library.Families)) {
		for _, way := range a.Library.Families[name].Ways {
			way.Walk(add)
		}
	}
	for c := range suite.Cases(suites) {
		for _, s := range c.Body {
			s.Subject.Walk(add)
		}
	}
	return members
}

// UsedRenames returns the lines of [methods] and [attributes] that ways and some suites have a use for.
func (a *Assignment) UsedRenames(suites []*suite.Suite) (methods, attributes map[string]string) {
	methods, attributes = map[string]string{}, map[string]string{}
	for _, m := range a.Members(suites) {
		if r, ok := a.Library.RenameOf(m); ok && r.Kind == manifest.Attribute {
			attributes[r.Key] = r.Value
		} else if ok {
			methods[r.Key] = r.Value
		}
	}
	return methods, attributes
}

// validateMemberRenames refuses a line of [methods] or [attributes] that renames nothing, or cannot be followed.
func (a *Assignment) validateMemberRenames(suites []*suite.Suite) error {
	if len(a.Library.Renames()) == 0 {
		return nil
	}
	members := a.Members(suites)
	for _, r := range a.Library.Renames() {
		problem := cmp.Or(a.unknownMember(r, members, suites), a.ambiguousRename(r), a.nameTaken(r, members), a.staleReference(r))
		if problem != "" {
			return a.Manifest.RenameFault(r, "%s", problem)
		}
	}
	return nil
}

func (a *Assignment) unknownMember(r manifest.Rename, members []script.Member, suites []*suite.Suite) string {
	classes := a.Classes(suites)
	inRubric := slices.Contains(Identifier.FindAllString(strings.Join(a.Manifest.Rubrics.Class, " "), -1), r.Class)
	if r.Class != "" && !inRubric && !slices.Contains(classes, cmp.Or(a.Manifest.Classes[r.Class], r.Class)) {
		return fmt.Sprintf("unknown class %s; the classes are %s", r.Class, strings.Join(classes, ", "))
	}
	var known []string
	for _, m := range members {
		switch {
		case a.Library.Applies(r, m):
			return ""
		case m.Kind != r.Kind || !a.Library.InScope(r, m.Class):
		case m.Arity >= 0:
			known = append(known, fmt.Sprintf("%s(%s)", m.Name, strings.TrimSuffix(strings.Repeat("_, ", m.Arity), ", ")))
		case m.Kind == manifest.Attribute:
			known = append(known, m.Name)
		}
	}
	slices.Sort(known)
	return fmt.Sprintf("no suite or way uses this %s; they use %s", r.Kind, cmp.Or(strings.Join(slices.Compact(known), ", "), "none"))
}

// ambiguousRename finds another line, or another graded method, that code cannot tell from a rename's member.
func (a *Assignment) ambiguousRename(r manifest.Rename) string {
	for _, other := range a.Library.Renames() {
		member := script.Member{Kind: other.Kind, Class: cmp.Or(a.Manifest.Classes[other.Class], other.Class), Name: other.From, Arity: -1}
		if other.Order != nil {
			member.Arity = len(other.Order)
		}
		if other.Key != r.Key && a.Library.Applies(r, member) && (other.To != r.To || !slices.Equal(other.Order, r.Order)) {
			return fmt.Sprintf("suites cannot tell it from %q; keep one line, for both", other.Key)
		}
	}
	for _, method := range a.Manifest.Rubrics.Class {
		class, name, _ := strings.Cut(method, ".")
		member := script.Member{Kind: manifest.Method, Class: cmp.Or(a.Manifest.Classes[class], class), Name: name, Arity: -1}
		if r.Class != "" && class != r.Class && a.Library.Applies(r, member) {
			return fmt.Sprintf("suites cannot tell it from %s; leave out the class to change both", method)
		}
	}
	return ""
}

func (a *Assignment) nameTaken(r manifest.Rename, members []script.Member) string {
	for _, m := range members {
		name := m.Name
		if other, ok := a.Library.RenameOf(m); ok {
			name = other.To
		}
		if r.Kind != manifest.Constructor && m.Kind == r.Kind && m.Name != r.From && name == r.To && a.Library.InScope(r, m.Class) {
			return fmt.Sprintf("a suite or way already uses a %s that is called %s. If it means this one, write %s there: suites keep the inherited names", r.Kind, r.To, r.From)
		}
	}
	return ""
}

// staleReference finds an inherited reference, which was written before the rename.
func (a *Assignment) staleReference(r manifest.Rename) string {
	p := a.Manifest.Reference
	if p == nil || p.Stdio+p.Exec != "" || a.Manifest.Recorded || a.Knows(a.ReferenceOwner(), r) {
		return ""
	}
	return fmt.Sprintf("the reference of %s has the old names; put one with the new names in this edition's %s folder", a.ReferenceOwner().Shown, ReferenceFolder)
}

// Knows reports whether a folder was written with a rename in force, since it or one that it extends has the line.
func (a *Assignment) Knows(l Layer, r manifest.Rename) bool {
	at := slices.IndexFunc(a.Layers, func(other Layer) bool { return other.Manifest == l.Manifest })
	return slices.ContainsFunc(a.Layers[at:], func(l Layer) bool { return l.Manifest.Has(r) })
}

// validateClassRenames refuses a line of [classes] that renames nothing, or makes one
// class of two. The suites are not yet in this edition's words.
func (a *Assignment) validateClassRenames(suites []*suite.Suite) (err error) {
	renames := a.Manifest.Classes
	if len(renames) == 0 {
		return nil
	}
	original, m := *a, *a.Manifest
	m.Classes = nil
	if original.Library, err = script.NewLibrary(&m, a.Spec.Format, script.Header{}, func(string) bool { return false }); err != nil {
		return err
	}
	classes := original.Classes(suites)
	// An instructor's code may use the new names already, so only a built-in's names can clash.
	original.Library = &script.Library{}
	taken := original.Classes(slices.DeleteFunc(slices.Clone(suites), func(s *suite.Suite) bool {
		return !slices.ContainsFunc(a.Layers, func(l Layer) bool { return l.Dir == "" && s.Path == filepath.Join(l.Shown, s.Name) })
	}))
	for _, from := range slices.Sorted(maps.Keys(renames)) {
		if !slices.Contains(classes, from) {
			return a.Manifest.Fault("classes/"+from, "unknown class %q in [classes]; the classes are %s", from, strings.Join(classes, ", "))
		}
		if slices.ContainsFunc(taken, func(other string) bool { return other != from && cmp.Or(renames[other], other) == renames[from] }) {
			return a.Manifest.Fault("classes/"+from, "two classes are both called %s", renames[from])
		}
	}
	return nil
}
