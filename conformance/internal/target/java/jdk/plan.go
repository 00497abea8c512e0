package jdk

import (
	"fmt"
	"math"
	"path"
	"slices"
	"strings"
)

// plan is one copy of each class of a submission, and the files that compiling starts from.
type plan struct {
	sources  []*source          // the assignment's first, then best first
	owner    map[string]*source // by top-level binary name
	roots    []*source
	main     string              // the simple name of a program's main class
	spare    map[*source]*source // a file that is not used, and the one used instead
	aside    []*source           // implementers in a folder of backups or examples
	examples []*source           // implementers that were handed out
}

func newPlan(support, own []*source, job Job) *plan {
	p := &plan{owner: map[string]*source{}, spare: map[*source]*source{}}
	if job.Program {
		p.main = mainClass(own)
		job.Roots = []string{p.main}
	}
	rank(own, job.Roots)
	for _, s := range slices.Concat(support, own) {
		name := s.qualify(s.primary())
		if better := p.owner[name]; better != nil {
			p.spare[s] = better
		} else if len(s.topLevel()) > 0 {
			p.sources = append(p.sources, s)
			p.owner[name] = s
		}
	}
	p.claimSecondaryTypes(job.Roots)
	for _, name := range job.Roots {
		p.addRoot(name, job.Implements == "")
	}
	if job.Implements != "" {
		p.addImplementers(job)
	}
	return p
}

// mainClass returns the first class with a main method, preferring one that reads standard input.
func mainClass(sources []*source) string {
	starter, name, best := starters(sources), "", -1
	for _, s := range sources {
		score := 2*flag(!starter[editionOf(s)]) + flag(s.readsInput)
		switch {
		case s.main != "" && score > best:
			name, best = s.main, score
		case name == "" && s.words["main"] && s.words["void"]:
			name = s.primary() // its braces may not match, and the compiler will say so
		}
	}
	return name
}

// claimSecondaryTypes finds an owner for the types that share a file with another. A graded class's file is compiled in any case,
// so what it declares wins over a namesake elsewhere, such as in a test or in the file that it was pasted from.
func (p *plan) claimSecondaryTypes(roots []string) {
	graded := func(s *source) bool { return slices.Contains(roots, s.primary()) }
	for _, s := range p.sources {
		for _, name := range s.topLevel() {
			switch other := p.owner[s.qualify(name)]; {
			case other == s || p.spare[s] != nil:
			case other == nil || p.spare[other] != nil:
				p.owner[s.qualify(name)] = s
			case !graded(s) || other.support:
			case other.primary() == name:
				p.owner[s.qualify(name)], p.spare[other] = s, s
			case !graded(other):
				p.owner[s.qualify(name)] = s
			}
		}
	}
}

// addRoot starts from the best file that declares a graded class. With orSupport that may be
// one of the assignment's, such as a helper that only a way names.
func (p *plan) addRoot(name string, orSupport bool) {
	var best *source
	for _, s := range p.sources {
		switch {
		case p.owner[s.qualify(name)] != s || s.support && !orSupport:
		case best == nil && (s.primary() == name || !s.isTest()):
			best = s
		case best != nil && !slices.Contains(p.roots, s):
			p.spare[s] = best
		}
	}
	if best != nil && !slices.Contains(p.roots, best) {
		p.roots = append(p.roots, best)
	}
}

// addImplementers starts from the files that declare a concrete class under the given type. Nested classes count only
// when there is no other, because they are mostly a front end's or a test's.
func (p *plan) addImplementers(job Job) {
	under := map[string]bool{job.Implements: true}
	var top, nested []*source
	for grew := true; grew; {
		grew = false
		for _, s := range p.sources {
			for _, d := range s.types {
				name := s.qualify(d.name)
				if under[name] || !slices.ContainsFunc(d.supers, func(w string) bool { return under[p.resolve(s, w, under)] }) {
					continue
				}
				under[name], grew = true, true
				switch {
				case !d.concrete || s.support || s.isTest():
				case d.nested:
					nested = append(nested, s)
				default:
					top = append(top, s)
				}
			}
		}
	}
	if len(top) == 0 {
		top = nested
	}
	if slices.ContainsFunc(top, job.isOwn) {
		top = slices.DeleteFunc(top, func(s *source) bool {
			if !job.isOwn(s) {
				p.examples = append(p.examples, s)
			}
			return !job.isOwn(s)
		})
	}
	least := math.MaxInt
	for _, s := range top {
		least = min(least, spareness(path.Dir(s.path)))
	}
	for _, s := range top {
		if spareness(path.Dir(s.path)) > least {
			p.aside = append(p.aside, s)
		} else if !slices.Contains(p.roots, s) {
			p.roots = append(p.roots, s)
		}
	}
}

// resolve returns the qualified name of a type as it is written in s. known holds types that no source may declare.
func (p *plan) resolve(s *source, written string, known map[string]bool) string {
	candidates := []string{written, s.qualify(simple(written))}
	if !strings.Contains(written, ".") {
		candidates = candidates[1:]
	}
	for _, m := range s.imports {
		if simple(m.name) == written {
			return m.name
		}
		if pkg, ok := strings.CutSuffix(m.name, "*"); ok {
			candidates = append(candidates, pkg+written)
		}
	}
	for _, name := range candidates {
		if known[name] || p.owner[name] != nil {
			return name
		}
	}
	return written
}

// reachable returns the roots and every file that they might need, going by words alone. The compiler reads only
// those that they do need.
func (p *plan) reachable() []*source { return p.reachableFrom(p.roots) }

func (p *plan) reachableFrom(roots []*source) []*source {
	named := map[string][]*source{}
	for name, s := range p.owner {
		named[simple(name)] = append(named[simple(name)], s)
	}
	reached, packages := map[*source]bool{}, map[string]bool{}
	var visit func(*source)
	visit = func(s *source) {
		if reached[s] {
			return
		}
		reached[s] = true
		for _, m := range s.imports {
			packages[strings.TrimSuffix(m.name, ".*")] = true
		}
		for word := range s.words {
			for _, next := range named[word] {
				visit(next)
			}
		}
	}
	for _, s := range roots {
		visit(s)
	}
	// A package that is imported whole must exist, even if nothing of it is used.
	return slices.DeleteFunc(slices.Clone(p.sources), func(s *source) bool { return !reached[s] && !packages[s.pkg] })
}

// provides reports whether an imported name lies in a package or class of the sources.
func (p *plan) provides(name string) bool {
	return slices.ContainsFunc(p.sources, func(s *source) bool {
		rest, ok := strings.CutPrefix(name, s.qualify(""))
		first, _, deeper := strings.Cut(rest, ".")
		return ok && (s.pkg != "" && !deeper || p.owner[s.qualify(first)] != nil)
	})
}

// notes tells which copies were passed over for a compiled file that differs from them.
func (p *plan) notes(compiled []*source) []string {
	type folders struct{ used, unused string }
	var notes []string
	counts, example := map[folders]int{}, map[folders]string{}
	for unused, used := range p.spare {
		if used.support || used.text == unused.text || !slices.Contains(compiled, used) || slices.Contains(compiled, unused) {
			continue
		}
		note := fmt.Sprintf("%s was used, not %s", used.path, unused.path)
		pair := folders{path.Dir(used.path), path.Dir(unused.path)}
		if pair.used == pair.unused {
			notes = append(notes, note)
			continue
		}
		counts[pair]++
		if example[pair] == "" || note < example[pair] {
			example[pair] = note
		}
	}
	for pair, note := range example {
		if counts[pair] > 1 {
			note += fmt.Sprintf(", and likewise for %d more in those folders", counts[pair]-1)
		}
		notes = append(notes, note)
	}
	for _, s := range p.aside {
		if !slices.Contains(compiled, s) {
			notes = append(notes, s.path+" was left out: its folder seems to hold spare copies")
		}
	}
	for _, s := range p.examples {
		if !slices.Contains(compiled, s) {
			notes = append(notes, s.path+" was left out: it was handed out as an example")
		}
	}
	slices.Sort(notes)
	return notes
}
