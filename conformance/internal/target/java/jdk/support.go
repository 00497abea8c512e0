package jdk

import (
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/target/java/javalex"
)

// The assignment's sources are written beside its reference. A student's classes may be in another package,
// from which neither side can name the other.

// followStudent returns the assignment's sources, moved into the package of the graded classes where they could not
// compile otherwise, and with imports of the student's classes in other packages. It returns nil if none needs a change.
func (p *plan) followStudent(support []*source) (moved []*source) {
	first := slices.IndexFunc(p.roots, func(s *source) bool { return !s.support })
	if first < 0 {
		return nil
	}
	home, moving := p.roots[first].pkg, map[string]bool{}
	for _, s := range support {
		moving[s.pkg] = moving[s.pkg] || s.pkg != home && (len(p.unseen(s, s.pkg)) > 0 || p.needsUnseen(s))
	}
	for _, s := range p.sources { // a package that the student's code is in, or imports, stays
		for pkg := range moving {
			if !s.support && (s.pkg == pkg && slices.Contains(p.roots, s) || pkg != "" && s.uses(pkg)) {
				moving[pkg] = false
			}
		}
	}
	changed := false
	for _, s := range support {
		pkg := s.pkg
		if moving[pkg] {
			pkg = home
		}
		imports := slices.DeleteFunc(p.unseen(s, pkg), func(name string) bool { return !strings.Contains(name, ".") })
		if pkg != s.pkg || len(imports) > 0 {
			s, changed = s.withHead(pkg, imports), true
		}
		moved = append(moved, s)
	}
	if !changed {
		return nil
	}
	return moved
}

// sees reports whether a file in a package has some class for a simple name.
func (p *plan) sees(s *source, pkg, name string) bool {
	return p.owner[(&source{pkg: pkg}).qualify(name)] != nil || p.owner[p.resolve(s, name, nil)] != nil ||
		slices.ContainsFunc(s.types, func(d declaration) bool { return d.name == name }) ||
		slices.ContainsFunc(s.imports, func(m mention) bool { return simple(m.name) == name })
}

// unseen returns the binary names of the student's classes that a file would name in vain from a package.
// A name that may be the library's, such as List, counts only if it is that of a graded class.
func (p *plan) unseen(s *source, pkg string) (names []string) {
	for _, own := range p.roots {
		for _, name := range own.topLevel() {
			if !own.support && s.words[name] && !p.sees(s, pkg, name) {
				names = append(names, own.qualify(name))
			}
		}
	}
	return names
}

// needsUnseen reports whether a file of the student's names a class that is supplied outside any package, in vain.
func (p *plan) needsUnseen(supplied *source) bool {
	return supplied.pkg == "" && slices.ContainsFunc(p.sources, func(s *source) bool {
		return !s.support && s.words[supplied.primary()] && !p.sees(s, s.pkg, supplied.primary())
	})
}

// withHead returns the file in another package and with more imports. Every line keeps its number.
func (s *source) withHead(pkg string, imports []string) *source {
	var head strings.Builder
	if pkg != "" {
		head.WriteString("package " + pkg + "; ")
	}
	for _, name := range imports {
		head.WriteString("import " + name + "; ")
	}
	from, to := 0, 0
	if tokens := javalex.Tokens(s.text); at(tokens, 0) == "package" {
		_, last := dotted(tokens, 1)
		from, to = tokens[0].Start, tokens[min(last+1, len(tokens)-1)].End
	}
	changed := parseSource(s.path, s.text[:from]+head.String()+s.text[to:])
	changed.support = true
	return changed
}
