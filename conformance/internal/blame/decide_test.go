package blame

import (
	"slices"
	"testing"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
)

// The rules of the tables: a general one, two that come with it, and one that stands alone.
const (
	moves engine.Set = 1 << iota
	turns
	collides
	shoots
)

// add logs cases whose turn has come.
func (o *Observations) add(cases ...*Case) *Observations {
	for _, c := range cases {
		o.Checks[c.Check].Cases = append(o.Checks[c.Check].Cases, c)
		if c.Wrong != nil {
			o.Missed = append(o.Missed, c)
		}
	}
	return o
}

type counts = map[engine.Set]int

// moveChecks returns a check for each rule, and last one of long games, which went right on so many steps.
func moveChecks(right counts, generated bool) *Observations {
	o := &Observations{}
	for _, rule := range []engine.Set{moves, turns, collides, shoots, 0} {
		o.Checks = append(o.Checks, &Check{Method: "move", Group: "move", Rule: rule, NeedsGenerated: rule != 0, Cases: []*Case{caseOf(0, Try{})}})
	}
	for rules, n := range right {
		c := caseOf(4, Try{Steps: slices.Values(slices.Repeat([]engine.Set{rules}, n))})
		c.Generated = generated
		o.add(c)
	}
	return o
}

func wrong(check int, m Mistake) *Case { return caseOf(check, Try{Mistake: &m}) }

func wrongSteps(n int, rules engine.Set) (cases []*Case) {
	for i := range n {
		cases = append(cases, wrong(4, Mistake{Rules: rules}))
		cases[i].Generated = true
	}
	return cases
}

func blocked(check, n int) []*Case {
	return slices.Repeat([]*Case{wrong(check, Mistake{Stage: SettingUp})}, n)
}

// statuses spells each ruling by its first letter.
func statuses(d *Decision) (letters string) {
	for _, r := range d.Checks {
		letters += string(r.Status[0])
	}
	return letters
}

func TestTheFewestRulesFail(t *testing.T) {
	all := counts{moves: 500, moves | turns: 100, moves | collides: 100, shoots: 100}
	for _, k := range []struct {
		name  string
		right counts
		wrong []*Case
		want  string
	}{
		{"nothing is wrong", all, nil, "hhhhh"},
		{"a special rule, not the general one", counts{moves: 500, moves | collides: 100, shoots: 100}, wrongSteps(80, moves|turns), "hfhhh"},
		{"two rules, though one general rule touches every wrong step", counts{moves: 100, shoots: 100},
			slices.Concat(wrongSteps(80, moves|turns), wrongSteps(80, moves|collides)), "hffhh"},
		{"rules that cannot be shown apart from a broken one", counts{shoots: 100, moves: 5},
			slices.Concat(wrongSteps(300, moves), wrongSteps(60, moves|turns), wrongSteps(60, moves|collides|shoots)), "fuuhh"},
		{"a rare bug does not spoil the evidence for other rules", all, wrongSteps(3, moves), "fhhhh"},
		{"a rare bug has the most special rule that its steps share", all,
			slices.Concat(wrongSteps(2, moves|turns), wrongSteps(1, moves|turns|shoots)), "hfhhh"},
		{"a bug of long games is in no rule", counts{moves | turns: 300, moves | shoots: 300, shoots | collides: 300},
			slices.Concat(wrongSteps(3, moves|turns), wrongSteps(3, moves|shoots), wrongSteps(3, shoots|collides)), "hhhhf"},
		{"a written board that meets a rare bug of another rule", all,
			append(wrongSteps(9, moves|turns), wrong(3, Mistake{Rules: moves | turns | shoots})), "hfhhh"},
		{"a written corner of a rule", all, []*Case{wrong(2, Mistake{Rules: moves | turns | collides})}, "hhfhh"},
		{"a written board that needs a broken rule", counts{moves: 500, moves | collides: 100, shoots: 100},
			append(wrongSteps(80, moves|turns), wrong(2, Mistake{Rules: moves | turns | collides})), "hfhhh"},
		{"a late effect of a broken rule", counts{moves: 500, moves | turns: 100, shoots: 100},
			append(wrongSteps(80, moves|collides), wrong(0, Mistake{Rules: moves, Earlier: collides})), "hhfhh"},
		{"a hang that comes again past an open point", all,
			[]*Case{wrong(1, Mistake{Rules: turns, Fault: hang}), wrong(3, Mistake{Rules: shoots, Fault: hang, Open: true})}, "hfhhh"},
		{"another fault past an open point", all,
			[]*Case{wrong(1, Mistake{Rules: turns, Fault: hang}), wrong(3, Mistake{Rules: shoots, Fault: exit, Open: true})}, "hfhfh"},
		{"a wrong board past an open point", all, []*Case{wrong(1, Mistake{Rules: turns}), wrong(3, Mistake{Rules: shoots, Open: true})}, "hfhfh"},
		{"too few wrong steps to tell their rule", all, wrongSteps(minRareSteps-1, moves|turns), "hhhhf"},
		{"a rule that is seldom wrong still proves others", counts{moves: 60, moves | turns: 40, collides | shoots: 9}, wrongSteps(24, moves), "fhhhh"},
		{"one that is often wrong does not", counts{moves: 60, moves | turns: 40, collides | shoots: 9}, wrongSteps(26, moves), "fuhhh"},
		{"a wrong step that touches no rule", all, wrongSteps(5, 0), "hhhhf"},
	} {
		d := Decide(moveChecks(k.right, true).add(k.wrong...))
		if got := statuses(d); got != k.want {
			t.Errorf("%s: got %s, want %s", k.name, got, k.want)
		}
	}
}

func TestWrittenStepsAloneDoNotProveARule(t *testing.T) {
	o := moveChecks(counts{moves | turns | collides | shoots: 9}, false).add(blocked(4, 9)...)
	o.Partial, o.Checks[3].NeedsGenerated = true, false
	if got := statuses(Decide(o)); got != "bbbhb" {
		t.Errorf("a table of the written cases' replies gets %s", got)
	}
}

func TestAFailureIsShownByItsPlainestCase(t *testing.T) {
	hidden, large, plain := wrong(1, Mistake{Rules: turns}), wrongSteps(1, turns)[0], wrongSteps(1, turns)[0]
	hidden.Hidden, large.Size, plain.Size = true, 90, 9
	o := moveChecks(counts{moves: 9}, true).add(hidden, wrong(1, Mistake{Rules: turns | shoots}), large, plain).add(wrongSteps(9, shoots)...)
	if got := Decide(o).Checks[1].Case; got != plain {
		t.Errorf("got %+v", got)
	}
}

// methods returns a check for each name, with a case that passed.
func methods(names ...string) (checks []*Check) {
	for i, name := range names {
		checks = append(checks, &Check{Method: name, Group: name, Cases: []*Case{caseOf(i, Try{})}})
	}
	return checks
}

func TestWhoseFault(t *testing.T) {
	program := func(method string) Subject { return Subject{Own: map[string]bool{method: true}, Protocol: true} }
	swapped := &Mistake{Stage: Loading, OtherBoard: true}
	roundTrips := slices.Repeat([]*Case{caseOf(0, Try{Subject: program("load"), Mistake: swapped}), caseOf(1, Try{Subject: program("show"), Mistake: swapped})}, 4)
	byOther := func(ways script.Selection) *Case {
		return caseOf(2, Try{Mistake: &Mistake{}}, Try{Route: Route{Ways: ways}})
	}
	leftover := caseOf(2, Try{Subject: program("move"), Mistake: &Mistake{}}, Try{Route: Route{Fresh: true}})
	badLoad, keepsGame := wrong(0, Mistake{}), caseOf(0, Try{Subject: program("load"), Mistake: &Mistake{Stage: Moving, Reloaded: true}})
	keepsGame.Retried = true
	for _, k := range []struct {
		name  string
		o     Observations
		cases []*Case
		want  string
	}{
		{name: "a fault in the set-up blocks", cases: append(blocked(2, blockedPerPass+1), badLoad), want: "fhb"},
		{name: "passes speak for a few blocked cases", cases: append(blocked(2, blockedPerPass), badLoad), want: "fhh"},
		{name: "a blocked case fails if nothing else does", cases: blocked(2, 4), want: "hhf"},
		{name: "unless other methods were not examined", o: Observations{Partial: true}, cases: blocked(2, 4), want: "hhb"},
		{name: "a pass by another way costs the way that failed", cases: []*Case{byOther(script.Selection{"show": 1})}, want: "hfh"},
		{name: "but not if a method of that way fails", cases: []*Case{badLoad, byOther(script.Selection{"load": 1, "show": 1})}, want: "fhh"},
		{name: "so does one by another way to set up", cases: []*Case{byOther(script.Selection{"open": 1})}, want: "fhh"},
		{name: "unless that calls the same methods", cases: []*Case{byOther(script.Selection{"cell": 1})}, want: "hhh"},
		{name: "bad grammar costs show", cases: []*Case{caseOf(2, Try{Slip: &Mistake{InShow: true}})}, want: "hfh"},
		{name: "a failure that does not repeat is the method's", cases: []*Case{leftover}, want: "hhf"},
		{name: "though load fails too", cases: []*Case{badLoad, leftover}, want: "fhf"},
		{name: "unless load fails by keeping a game", cases: []*Case{keepsGame, leftover}, want: "fhh"},
		{name: "a method's own failure is no excuse", cases: append(blocked(3, 4), wrong(2, Mistake{})), o: Observations{Checks: methods("load", "show", "move", "move")}, want: "hhff"},
		{name: "boards that are told apart are shown wrongly", o: Observations{Swaps: []Swap{{ShouldDiffer: true}, {Differ: true}}}, cases: roundTrips, want: "bfh"},
		{name: "boards that are not are loaded wrongly", o: Observations{Swaps: []Swap{{ShouldDiffer: true}}}, cases: roundTrips, want: "fbh"},
		{name: "a round trip with no such evidence", cases: roundTrips, want: "ffh"},
	} {
		if k.o.Checks == nil {
			k.o.Checks = methods("load", "show", "move")
		}
		k.o.MethodsOf = map[string][][]string{"load": {{"load"}, {"load"}}, "show": {{"show"}, {"show"}}, "open": {{"load"}, nil}, "cell": {{"show"}, {"show"}}}
		if got := statuses(Decide(k.o.add(k.cases...))); got != k.want {
			t.Errorf("%s: got %s, want %s", k.name, got, k.want)
		}
	}
}

func TestCasesThatWereNotRunAreNoEvidence(t *testing.T) {
	o := &Observations{Checks: methods("load", "move"), Late: true, Games: map[string][]*Case{"move": {caseOf(1, Try{}), caseOf(1)}}}
	o.add(caseOf(1))
	if d := Decide(o); statuses(d) != "hu" || d.Next != "move" || *d.Games["move"] != (verdict.Games{Right: 1, Played: 2, Unplayed: 1}) {
		t.Errorf("got %s, next %s, games %+v", statuses(d), d.Next, d.Games["move"])
	}
}

func TestGamesThatAnotherMethodSpoiltAreLeftOut(t *testing.T) {
	own, others, right := wrongSteps(9, turns), wrongSteps(9, shoots), caseOf(4, Try{})
	o := moveChecks(counts{moves: 9}, true).add(own...).add(others...)
	o.Checks[3].Method = "start"
	o.Games = map[string][]*Case{"move": append(blocked(4, 1), right, right, own[0], others[0])}
	if got := *Decide(o).Games["move"]; got != (verdict.Games{Right: 2, Played: 3, Blocked: 2}) {
		t.Errorf("got %+v", got)
	}
	o.Games["move"] = append(blocked(4, 29), right)
	if got := *Decide(o).Games["move"]; got != (verdict.Games{Right: 1, Played: 3, Blocked: 27}) {
		t.Errorf("with a lone right game, got %+v", got)
	}
}

func TestGamesAvoidARuleThatHangs(t *testing.T) {
	o := moveChecks(counts{moves: 20}, true).add(wrong(1, Mistake{Rules: moves | turns, Fault: hang}))
	if got := Decide(o).Avoid["move"]; got != turns {
		t.Errorf("got %b", got)
	}
}
