package blame

import (
	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
)

// Observations are what running a submission showed.
type Observations struct {
	// Checks are in the order of the rubric.
	Checks []*Check
	// Missed has the cases that have had a mistake, even if they then held, in the order in which they ran.
	Missed []*Case
	// Games has the ordinary games of each method that plays them.
	Games map[string][]*Case
	// MethodsOf has, for each way of each family, the methods that it calls.
	MethodsOf map[string][][]string
	// SeveralAnswers lists the methods that may rightly answer otherwise than the reference.
	SeveralAnswers []string
	// Swaps has what a program did with boards that it shows as others.
	Swaps []Swap
	// Partial says that some methods were not examined, and Late that time ran out.
	Partial, Late bool
}

// A Check is one check of a method.
type Check struct {
	Method string
	// Group names the methods whose games make the same requests, so that a step of one is evidence for all.
	Group string
	// Rule has the rule of the game that it stands for. It is empty if there is none, or no planned step touches it.
	Rule engine.Set
	// NeedsGenerated says that some generated step touches that rule, so that written steps alone do not prove it.
	NeedsGenerated bool
	Cases          []*Case
}

// A Case is one case of a check, with what its tries showed.
type Case struct {
	// Check is an index into the checks.
	Check             int
	Generated, Hidden bool
	// Optional says that its check can hold though it was not run: it is an ordinary game, or came after too many hangs.
	Optional bool
	// Shared says that it is a sequence which calls many other methods too.
	Shared bool
	// Caller is set for a case that no suite has: a call that this other method made.
	Caller string
	// Unreachable says why it could not be tried at all, such as that the only way to load hangs.
	Unreachable string
	// Retried says that it had the experiments of [Observations.Experiments].
	Retried bool
	// Ran is nil unless it has been traced.
	Ran *Ran

	// Best is the try that tells most, and Wrong is the one that does among those with a mistake. Each may be nil.
	Best, Wrong *Try
	// Mistake is the first of Wrong. Only the cases in [Observations.Missed] have one, and so its fields.
	*Mistake
	standInTries
	// Unsteady says that it went differently on a fresh program.
	Unsteady bool
	// misshown says that the right board is shown just as wrongly when it is simply loaded.
	misshown bool
	// first is its first try, and fatal counts the later ones that cost a process.
	first *Try
	fatal int
	// bestStatus is Best.Status(), which is asked for often.
	bestStatus verdict.CheckStatus
}

// Ran lists the methods that a case entered.
type Ran struct {
	// InCall are those of the calls of the method under test, and InSetUp those of the set-up.
	InCall, InSetUp []string
	// Unconfirmed says that nothing looked at what the set-up did, so that it may have gone wrong unseen.
	Unconfirmed bool
	// Stack has those that were running when it threw, innermost first.
	Stack []string
}

// A Swap is a step from each of two boards, of which a program shows the first as the second.
type Swap struct {
	// Differ says that the program's two steps gave different boards, and ShouldDiffer that the rules move different pieces.
	Differ, ShouldDiffer bool
}

// Record adds a try to a case.
func (c *Case) Record(t *Try) {
	switch {
	case c.first == nil:
		c.first = t
		c.keep(t)
		return
	case t.LoadExpected:
		c.misshown = t.Shown != nil && t.Shown.Text == c.Finding.Got && (t.Shown.Fault == nil) == (c.Fault == nil)
	case t.Fresh && !t.Repeats(c.Best):
		c.Unsteady = true
	case t.Fresh || t.tellsMore(c.Best):
		c.keep(t)
	}
	c.fatal += count(t.Fatal())
}

func (c *Case) keep(t *Try) {
	c.Best, c.bestStatus = t, t.Status()
	if m := t.First(); m != nil && (c.Wrong == nil || !t.Passed()) {
		c.Wrong, c.Mistake = t, m
	}
}

// Status says how a case went, by all its own tries; [Decide] then sees it beside the other cases. One that has had none is unproven.
func (c *Case) Status() verdict.CheckStatus {
	if c.Cure != nil {
		return verdict.Held
	}
	return c.unaided()
}

// unaided is the status that a case has without a cure.
func (c *Case) unaided() verdict.CheckStatus {
	switch {
	case c.selfBlocked:
		return verdict.Failed
	case c.Unreachable != "" || c.misshown:
		return verdict.Blocked
	case c.Best == nil:
		return verdict.Unproven
	}
	return c.bestStatus
}

// Flaky reports whether a case failed, but not again on a fresh program.
func (c *Case) Flaky() bool { return c.Unsteady && c.bestStatus == verdict.Failed }

// passed reports whether a case held without a cure, after a set-up that looked right.
func (c *Case) passed() bool { return c.Best != nil && c.Best.Passed() }

// RoundTrip reports whether a case failed by a board that came back as another, where load and show are equally suspect.
func (c *Case) RoundTrip() bool {
	return c.Status() == verdict.Failed && c.Best.Protocol && c.OtherBoard && (c.Best.Own[script.Load] || c.Best.Own[script.Show])
}

// Fatal reports whether a case cost a process, and did not pass by other ways.
func (c *Case) Fatal() bool { return c.Best != nil && c.Best.Fatal() }
