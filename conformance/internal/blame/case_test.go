package blame

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/conformance/internal/script"
	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

var (
	thrown = &fuzz.Fault{Kind: fuzz.Exception}
	hang   = &fuzz.Fault{Kind: fuzz.Timeout}
	exit   = &fuzz.Fault{Kind: fuzz.Exit}
)

func underTest(method string) Subject { return Subject{Own: map[string]bool{method: true}} }

// caseOf returns a check's case after some tries.
func caseOf(check int, tries ...Try) *Case {
	c := &Case{Check: check}
	for _, t := range tries {
		c.Record(&t)
	}
	return c
}

// stepOf returns the mistake of a game's nth step.
func stepOf(n int, rules engine.Set) *Mistake {
	frames := make([]fuzz.Frame, n+1)
	frames[0].Request.Name = script.Load
	return &Mistake{Stage: Moving, Rules: rules, Finding: &fuzz.Finding{Frames: frames, Expected: &engine.Config{}, Got: "wrong"}}
}

func TestWhoseMistake(t *testing.T) {
	for _, k := range []struct {
		mistake Mistake
		// want has the status when load, show and move are under test.
		want string
	}{
		{Mistake{}, "fff"},
		{Mistake{Stage: SettingUp}, "bbb"},
		{Mistake{NoWay: true}, "bbb"},
		{Mistake{Unchecked: true}, "bbb"},
		{Mistake{Stage: Loading}, "ffb"},
		{Mistake{Stage: Loading, Fault: thrown}, "fbb"},
		{Mistake{Stage: Loading, InShow: true}, "bfb"},
		{Mistake{Stage: Moving}, "bbf"},
		{Mistake{Stage: Moving, Reloaded: true}, "fbf"},
		{Mistake{Stage: Moving, InShow: true}, "bff"},
	} {
		got := ""
		for _, method := range []string{script.Load, script.Show, script.Move} {
			got += string((&Try{Subject: underTest(method), Mistake: &k.mistake}).Status()[0])
		}
		if got != k.want {
			t.Errorf("%+v: got %s, want %s", k.mistake, got, k.want)
		}
	}
}

func TestACaseHasTheStatusOfTheTryThatTellsMost(t *testing.T) {
	failed, blocked, wrongField := Try{Mistake: &Mistake{}}, Try{Mistake: &Mistake{Stage: SettingUp}}, Try{Mistake: &Mistake{Fields: 1}}
	badSetUp := &Mistake{Stage: SettingUp, Fields: 1}
	for _, k := range []struct {
		name  string
		tries []Try
		want  verdict.CheckStatus
	}{
		{"no try", nil, verdict.Unproven},
		{"a pass by other ways", []Try{failed, {}}, verdict.Held},
		{"a failure says more than a block", []Try{blocked, failed, blocked}, verdict.Failed},
		{"and more than a pass after a wrong set-up", []Try{{Slip: badSetUp}, failed}, verdict.Failed},
		{"a wrong result after a wrong set-up", []Try{{Slip: badSetUp, Mistake: &Mistake{}}}, verdict.Blocked},
		{"a way that cannot see the wrong field", []Try{wrongField, {Unseen: 1}}, verdict.Failed},
		{"a way that cannot see the wrong set-up", []Try{{Mistake: badSetUp}, {Mistake: &Mistake{}, Unseen: 1}}, verdict.Blocked},
		{"a failure that does not repeat", []Try{failed, {Route: Route{Fresh: true}}}, verdict.Failed},
		{"the right board is shown as wrongly", []Try{{Mistake: stepOf(1, 0)}, {Route: Route{LoadExpected: true}, Shown: &fuzz.Reply{Text: "wrong"}}}, verdict.Blocked},
		{"the right board is shown rightly", []Try{{Mistake: stepOf(1, 0)}, {Route: Route{LoadExpected: true}, Shown: &fuzz.Reply{Text: "right"}}}, verdict.Failed},
	} {
		if got := caseOf(0, k.tries...).Status(); got != k.want {
			t.Errorf("%s: got %s, want %s", k.name, got, k.want)
		}
	}
	if c := caseOf(0, Try{Mistake: stepOf(1, 0)}, Try{Mistake: stepOf(3, 0)}, Try{Mistake: stepOf(2, 0)}); c.Finding.Steps() != 3 {
		t.Errorf("the game that is kept has %d steps, and not the most", c.Finding.Steps())
	}
}

func TestTheExperimentsThatACaseNeeds(t *testing.T) {
	o := &Observations{Checks: methods("move")}
	for _, k := range []struct {
		name string
		try  Try
		want []Experiment
	}{
		{"a pass after a wrong set-up", Try{Slip: &Mistake{Stage: SettingUp}}, nil},
		{"a wrong value", Try{Mistake: &Mistake{}}, []Experiment{FreshProgram, OtherSetUps}},
		{"a wrong step", Try{Mistake: stepOf(1, 0)}, []Experiment{FreshProgram, OtherWays}},
		{"a program's wrong step", Try{Subject: Subject{Protocol: true}, Mistake: stepOf(1, 0)}, []Experiment{LoadExpected, FreshProgram, OtherWays}},
		{"a block", Try{Mistake: &Mistake{Stage: SettingUp}}, []Experiment{OtherWays}},
		{"a missing method", Try{Mistake: &Mistake{Fault: &fuzz.Fault{Kind: fuzz.Missing}}}, []Experiment{OtherSetUps}},
		{"an exit", Try{Mistake: &Mistake{Fault: exit}}, []Experiment{FreshProgram}},
		{"a hang", Try{Mistake: &Mistake{Fault: hang}}, nil},
		{"a hang in a way", Try{Mistake: &Mistake{Fault: hang, InWay: true}}, []Experiment{OtherWays}},
	} {
		if got := o.Experiments(caseOf(0, k.try), false); fmt.Sprint(got) != fmt.Sprint(k.want) {
			t.Errorf("%s: got %v, want %v", k.name, got, k.want)
		}
	}
}

func TestRetriesThinOut(t *testing.T) {
	o := &Observations{Checks: methods("move")}
	var retried []int
	for n := 1; n <= 100; n++ {
		rules := turns
		if n == 50 {
			rules = shoots // it is unlike those before
		}
		c := caseOf(0, Try{Mistake: stepOf(1, rules)})
		if c.Retried = len(o.Experiments(c, false)) > 0; c.Retried {
			retried = append(retried, n)
		}
		o.Missed = append(o.Missed, c)
	}
	if got := fmt.Sprint(retried); got != "[1 2 5 17 50 66]" {
		t.Errorf("the cases that are retried are %s", got)
	}
}

func TestWaysThatHelpedAreTriedAgain(t *testing.T) {
	other := Route{Ways: script.Selection{script.Load: 1}}
	helped := caseOf(0, Try{Mistake: &Mistake{Fault: hang, InWay: true}}, Try{Route: other})
	helped.Retried = true
	o := &Observations{Checks: methods("a", "b"), Missed: []*Case{helped, helped}}
	if got := o.Helped(caseOf(0, Try{Mistake: &Mistake{}})); fmt.Sprint(got) != fmt.Sprint([]Route{other}) {
		t.Errorf("for the same check: %v", got)
	}
	if got := o.Helped(caseOf(1, Try{Mistake: &Mistake{}})); got != nil {
		t.Errorf("for another method: %v", got)
	}
	if got := helped.BetterWays(); fmt.Sprint(got) != fmt.Sprint(other.Ways) {
		t.Errorf("after a hang, the better ways are %v", got)
	}
	if got := caseOf(0, Try{Mistake: &Mistake{}}, Try{Route: other}).BetterWays(); len(got) > 0 {
		t.Errorf("after a wrong value, the better ways are %v", got)
	}
}

func TestAMethodThatAlwaysHangs(t *testing.T) {
	o := &Observations{Checks: methods("a", "a", "a", "a")}
	for _, check := range o.Checks {
		check.Cases = nil
	}
	for i := range MaxFatalChecks {
		if o.AlwaysFatal("a") {
			t.Errorf("it is given up after %d checks", i)
		}
		o.add(caseOf(i, Try{Mistake: &Mistake{Fault: hang}}))
	}
	if !o.AlwaysFatal("a") || !o.Costly("a") || !o.NothingRight(0) {
		t.Error("it is not given up")
	}
	if o.add(caseOf(3, Try{})); o.AlwaysFatal("a") {
		t.Error("it is given up, though it has passed a case")
	}
}
