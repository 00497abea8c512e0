package conformance

import "github.com/trenta/trenta/conformance/internal/launch"

// FindForbidden returns the first name that a rule forbids and a source uses outside comments and strings,
// with its line. It returns "" if there is none.
func FindForbidden(rule HandInRule, file, text string) (name string, line int) {
	return launch.FindName(file, text, rule.Forbid)
}
