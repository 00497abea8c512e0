package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/trenta/trenta/conformance/internal/expr"
)

// call works out the calls that need no submission, and inlines a way without alternatives if constants may simplify it.
func (in *instance) call(n *expr.Node) (*expr.Node, error) {
	if name := HelperName(n); name != "" && (!in.reachesSubmission() || !in.isOwn(name)) {
		return in.helper(name, n)
	}
	way := in.Library.Families[n.Name]
	f, yields := in.yielding[n.Name]
	switch {
	case n.Op != expr.Function:
		return nil, nil
	case way == nil && !yields:
		f = in.functions[n.Name]
	case way == nil:
	case len(way.Ways) == 1 && !in.Protocol && way.Name != Load && way.Name != Move && slices.ContainsFunc(n.Args, (*expr.Node).Constant):
		return in.Library.apply(way, 0, n.Args, in.call)
	default:
		return nil, nil
	}
	unknown := slices.IndexFunc(n.Args, func(arg *expr.Node) bool { return !arg.Constant() })
	switch {
	case f.known == nil:
		return nil, nil
	case len(n.Args) < f.minArgs || f.maxArgs >= 0 && len(n.Args) > f.maxArgs:
		return nil, fmt.Errorf("usage: %s(%s)", n.Name, f.usage)
	case unknown >= 0 && yields && !in.partial:
		return in.onResult(n)
	case unknown >= 0:
		return in.later(fmt.Errorf("%s needs values that are known before the submission runs, and %s is not", n.Name, n.Args[unknown]))
	}
	a := in.arguments(n.Args)
	made := f.known(in, a)
	return made, a.err
}

// later leaves a call until the result is known, if it is in a condition. Anywhere else it gives the error.
func (in *instance) later(err error) (*expr.Node, error) {
	if in.partial {
		return nil, nil
	}
	return nil, err
}

// isOwn reports whether a helper's name begins with that of a module or a variable of the submission.
func (in *instance) isOwn(helper string) bool {
	place, _, _ := strings.Cut(helper, ".")
	own := in.Library.variables()
	for _, s := range in.script.Statements {
		own.add(s.Subject)
	}
	return place == inSupport && own[place]
}

// isQuery reports whether a name is that of one of the game's own requests.
func (m *Maker) isQuery(name string) bool { return m.Spec != nil && m.Spec.Query(name) != nil }

// excluded reports whether code hands the submission a board outside the edition's restrictions.
func (in *instance) excluded(code *expr.Node) (found bool) {
	if in.Library.restrict == nil {
		return false
	}
	code.Walk(func(n *expr.Node) {
		for line := range strings.Lines(n.Name) {
			found = found || n.Op == expr.String && in.Library.restrict.Excludes(in.format, strings.TrimSuffix(line, "\n"))
		}
	})
	return found
}
