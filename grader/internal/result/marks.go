package result

import "github.com/trenta/trenta/conformance"

// Marking is the version of the formula by which new results are marked. A stored result keeps its own.
const Marking = 2

// MethodMark returns a method's mark by a version of the formula. It is the share of its checks
// that hold or, if it plays games, the mean of that and the share of games that it plays right.
func MethodMark(f conformance.Finding, marking int) int {
	held, tried := checkShare(f.Checks, marking)
	if g := f.Games; g != nil && g.Played > 0 {
		return Top * (held*g.Played + g.Right*tried) / (2 * tried * g.Played)
	}
	return Top * held / tried
}

// checkShare returns the share of checks that hold, as a fraction. Trivial ones
// hold only beside a real one. Blocked ones are another method's fault and are left
// out, but at least half of all checks count, since fewer say little.
func checkShare(checks []conformance.Check, marking int) (held, tried int) {
	var trivial, blocked int
	for _, c := range checks {
		switch {
		case c.Status == conformance.Blocked:
			blocked++
		case c.Status != conformance.Held:
		case c.Trivial:
			trivial++
		default:
			held++
		}
	}
	tried = len(checks) - blocked
	switch {
	case held == 0:
		return 0, 1
	case marking < 2 && blocked > tried:
		return held + trivial, len(checks)
	}
	return held + trivial, max(tried, (len(checks)+1)/2)
}
