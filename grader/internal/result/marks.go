package result

import "github.com/trenta/trenta/conformance"

// MethodMark is the share of checks that hold. Trivial ones hold only beside a
// real one. Blocked ones are another method's fault, and are left out, unless
// they are so many that the rest say little.
func MethodMark(checks []conformance.Check) int {
	var held, trivial, failed, blocked int
	for _, c := range checks {
		switch {
		case c.Status == conformance.Blocked:
			blocked++
		case c.Status != conformance.Held:
			failed++
		case c.Trivial:
			trivial++
		default:
			held++
		}
	}
	if held == 0 {
		return 0
	}
	tried := held + trivial + failed
	if blocked > tried {
		tried += blocked
	}
	return Top * (held + trivial) / tried
}
