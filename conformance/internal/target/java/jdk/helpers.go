package jdk

import (
	"context"
	"slices"

	"github.com/trenta/trenta/conformance/internal/target/java/diagnostic"
)

// javacWithHelpers is [Compiler.javac], which also starts from each file that may have a static method.
// Such a file is left out again if it does not compile, as when it needs a library that is absent.
func (c *Compiler) javacWithHelpers(ctx context.Context, p *plan, job Job) (*reply, error) {
	required := p.roots
	defer func() { p.roots = required }()
	extra := slices.DeleteFunc(slices.Clone(p.sources), func(s *source) bool {
		return !s.words["static"] || s.isTest() || p.spare[s] != nil || slices.Contains(required, s)
	})
	for round := 0; len(extra) > 0 && round < maxRounds; round++ {
		p.roots = slices.Concat(required, extra)
		r, err := c.javac(ctx, p, job)
		if err != nil || r.ok {
			return r, err
		}
		before := len(extra)
		extra = slices.DeleteFunc(extra, func(s *source) bool { return r.failsIn(p.reachableFrom([]*source{s})) })
		if len(extra) == before {
			break
		}
	}
	p.roots = required
	return c.javac(ctx, p, job)
}

// failsIn reports whether one of the files has an error.
func (r *reply) failsIn(sources []*source) bool {
	return slices.ContainsFunc(r.errors, func(e diagnostic.Error) bool {
		return slices.ContainsFunc(sources, func(s *source) bool { return s.path == e.File })
	})
}
