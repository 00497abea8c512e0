package conformance

import "github.com/trenta/trenta/conformance/internal/verdict"

type (
	// A Verdict is what the suites found out about one submission.
	Verdict = verdict.Verdict
	// A Finding is what the suites found out about one method.
	Finding = verdict.Finding
	// Games counts the ordinary generated games that a method played right to their end.
	Games = verdict.Games
	// A Suspect is a line of the submission that may be at fault.
	Suspect = verdict.Suspect
	// A Check is one rule, whether tried on one board or on a thousand.
	Check = verdict.Check
	// A CheckStatus tells how a check ended.
	CheckStatus = verdict.CheckStatus
	// A Failure shows why one check failed. Any of its strings may hold text that the submission made.
	Failure = verdict.Failure
	// Boards are the pictures of a failure.
	Boards = verdict.Boards
	// A Fault is a call that gave no result.
	Fault = verdict.Fault

	// A Search is what looking for wrong cases found.
	Search = verdict.Search
	// Tried says how far a search tried a method.
	Tried = verdict.Tried
	// A Reach says how many games checked a rule.
	Reach = verdict.Reach
	// A Counterexample is a case on which a submission departs from the rules.
	Counterexample = verdict.Counterexample
)

// The statuses of a check.
const (
	Held   = verdict.Held
	Failed = verdict.Failed
	// Blocked means that another method's fault kept too many of its cases from being tried.
	Blocked = verdict.Blocked
	// Unproven means that nothing shows the check to hold.
	Unproven = verdict.Unproven
)
