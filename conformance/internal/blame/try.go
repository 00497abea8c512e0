package blame

import (
	"cmp"
	"iter"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

// A Route is how a case is put to a submission.
type Route struct {
	Ways script.Selection
	// Fresh asks for a program that has run nothing yet.
	Fresh bool
	// LoadExpected plays no game. It loads the board that a wrong step should have given, and shows it.
	LoadExpected bool
	// StandIns names the methods whose calls get the reference's answers.
	StandIns []string
	// Patience, unless it is zero, multiplies the time limit.
	Patience float64
}

// Again returns the route by which cases like this one's are tried in the program that is running.
func (r Route) Again() Route {
	r.Fresh = false
	return r
}

// A Subject is how the method under test is reached.
type Subject struct {
	Method string
	// Own holds the requests whose ways all call that method.
	Own map[string]bool
	// Protocol says that the program has one way for each request, and must forget a game when it loads the next.
	Protocol bool
}

// A Try is what one run of a case showed.
type Try struct {
	Route
	Subject
	// Mistake is where the run ended, or nil if it went right to its end.
	Mistake *Mistake
	// Slip is a mistake after which it went on: a set-up that did not look right, or a clear board in bad grammar.
	Slip *Mistake
	// Unseen holds the header fields that could not be observed.
	Unseen engine.Set
	// Steps yields the rules of each step that went right. It is nil unless the case is a game.
	Steps iter.Seq[engine.Set]
	// Shown is the reply to show, by the route [Route.LoadExpected].
	Shown *fuzz.Reply
	// Answered has the methods whose stand-ins answered a call, and Unanswered those that had a call with no answer.
	// In a try that passed, Replaced has those of the first whose own answer to one of the calls is wrong.
	Answered, Unanswered, Replaced []string
}

// A Stage is what a case was doing at some request.
type Stage int

// The stages.
const (
	// Testing is any request that is not named below.
	Testing Stage = iota
	// SettingUp is a script's given statement, or a look at what that did.
	SettingUp
	// Loading and Moving are a game's legal loads and moves.
	Loading
	Moving
)

// A Mistake is a reply that was not the wanted one.
type Mistake struct {
	Stage Stage
	// Fault is nil for a wrong result.
	Fault *fuzz.Fault
	// InShow says that a game's request was answered, and the show after it gave no proper configuration.
	InShow bool
	// InWay says that it arose inside a way, which another way might avoid.
	InWay bool
	// NoWay says that the submission lacks something that a way names, and not the case itself.
	NoWay bool
	// OtherBoard says that one board was loaded or wanted, and another shown.
	OtherBoard bool
	// Fields holds the header fields that were wrong. Unchecked says that nothing else was,
	// and that they could not be seen after the set-up.
	Fields    engine.Set
	Unchecked bool

	// Finding is set for a game, as are the fields below it.
	Finding *fuzz.Finding
	// Rules are those that the wrong step touched, and Earlier those of the steps before it.
	Rules, Earlier engine.Set
	// Reloaded says that the game had loaded a second board.
	Reloaded bool
	// Open says that the step was at or past an open point, where its rules are only the laws at stake.
	Open bool
	// Size orders games that are otherwise as good to show.
	Size int

	// Requests counts those up to this one, and Answer is what it gave, whatever its spelling.
	Requests int
	Answer   string
	// Describe returns its record.
	Describe func() verdict.Failure
}

// Status says how a try went: it held, the method under test failed, or it was blocked by a mistake elsewhere.
func (t *Try) Status() verdict.CheckStatus {
	switch {
	case t.Mistake == nil:
		return verdict.Held
	case t.Slip == nil && t.owns(t.Mistake):
		return verdict.Failed
	}
	return verdict.Blocked
}

// owns reports whether a mistake is that of the method under test.
func (s Subject) owns(m *Mistake) bool {
	loads, shows := s.Own[script.Load], s.Own[script.Show]
	switch {
	case m.Stage == SettingUp || m.NoWay || m.Unchecked:
		return false
	case m.Stage == Loading && m.InShow:
		return shows
	case m.Stage == Loading && m.Fault != nil:
		return loads
	case m.Stage == Loading:
		return loads || shows
	case m.InShow && s.Protocol:
		return !loads // a step may have spoilt the game, which loading the expected board tells
	case m.Stage == Moving && (loads || shows) && !s.Own[script.Move]:
		return m.InShow && shows || m.Reloaded && loads // the moves only prepared for the next load
	}
	return true
}

// With returns the route of a try with stand-ins. Unless the try hung, that allows for the time that they take.
func (t *Try) With(standIns []string) Route {
	route := Route{Ways: t.Ways, StandIns: standIns}
	if !t.Hung() {
		route.Patience = StandInSlowdown
	}
	return route
}

// First returns the try's first mistake, or nil.
func (t *Try) First() *Mistake { return cmp.Or(t.Slip, t.Mistake) }

// Fatal reports whether the try cost a process.
func (t *Try) Fatal() bool { return t.Mistake != nil && t.Mistake.Fault.Fatal() }

// Hung reports whether it cost one that had to be stopped.
func (t *Try) Hung() bool { return t.Mistake != nil && Hung(t.Mistake.Fault) }

// Hung reports whether a fault, which may be nil, is that of a process which had to be stopped. That takes long.
func Hung(f *fuzz.Fault) bool { return f.Fatal() && f.Kind != fuzz.Exit && f.Kind != fuzz.Crash }

// Passed reports whether the try held, after a set-up that looked right.
func (t *Try) Passed() bool { return t.Mistake == nil && (t.Slip == nil || t.Slip.Stage != SettingUp) }

// rank is lower for a try that tells more about the method under test.
func (t *Try) rank() int {
	switch status := t.Status(); {
	case t.Passed():
		return 0
	case status == verdict.Failed:
		return 1
	case status == verdict.Held:
		return 2
	}
	return 3
}

// Repeats reports whether a try went as another did.
func (t *Try) Repeats(other *Try) bool { return t.rank() == other.rank() }

// tellsMore reports whether a try by other ways is better evidence than one that did not pass. It is not if it came out
// as it did only because it cannot see the fields that were wrong: it passes a failure, or fails a wrong set-up.
func (t *Try) tellsMore(than *Try) bool {
	blind := t.Unseen&than.First().Fields != 0 && (t.Status() == verdict.Failed || than.Status() == verdict.Failed)
	further := t.Repeats(than) && t.Mistake != nil && t.Mistake.Finding != nil && t.Mistake.Finding.Steps() > than.Mistake.Finding.Steps()
	return !blind && (t.rank() < than.rank() || further)
}
