package blame

import (
	"fmt"
	"testing"
)

// cured returns a check's failed case that passed with stand-ins for some methods, which had answered wrongly.
func cured(check int, replaced ...string) *Case {
	c := wrong(check, Mistake{})
	c.RecordStandIns(&Try{Route: Route{StandIns: replaced}, Answered: replaced, Replaced: replaced})
	return c
}

func TestWhichCuresCount(t *testing.T) {
	for _, k := range []struct {
		name         string
		cases        []*Case
		want, proved string
	}{
		{"a helper that fails", []*Case{cured(0, "b"), wrong(1, Mistake{})}, "hfh", "map[a:[b]]"},
		{"one that is wrong through another", []*Case{cured(0, "b"), cured(1, "c"), wrong(2, Mistake{})}, "hhf", "map[a:[c] b:[c]]"},
		{"one that loses nothing", []*Case{cured(0, "b")}, "fhh", "map[]"},
		{"two that are defined through each other", []*Case{cured(0, "b"), cured(1, "c"), cured(2, "b")}, "hff", "map[a:[b c]]"},
		{"two that call each other, of which one has a bug", []*Case{cured(0, "b"), cured(1, "a"), wrong(1, Mistake{})}, "hfh", "map[a:[b]]"},
	} {
		d := Decide((&Observations{Checks: methods("a", "b", "c")}).add(k.cases...))
		if got := statuses(d); got != k.want || fmt.Sprint(d.Proved) != k.proved {
			t.Errorf("%s: got %s, with the causes %v", k.name, got, d.Proved)
		}
	}
}

func TestStandInsWidenUntilAllHaveBeenTried(t *testing.T) {
	o := (&Observations{Checks: methods("a", "b", "c")}).add(wrong(0, Mistake{Stage: SettingUp}), wrong(1, Mistake{}))
	var tried [][]string
	for cases, methods := o.NextStandIns(0); len(cases) > 0; cases, methods = o.NextStandIns(0) {
		tried = append(tried, methods)
		cases[0].RecordStandIns(&Try{Route: Route{StandIns: methods}, Subject: Subject{Method: "a"}, Mistake: &Mistake{Stage: SettingUp}})
	}
	if got := fmt.Sprint(tried); got != "[[b] [b c] [a]]" {
		t.Errorf("got %s", got)
	}
}

func TestStandInsThatAreNeverCalledAreGivenUp(t *testing.T) {
	o := (&Observations{Checks: methods("a", "b")}).add(wrong(1, Mistake{}))
	for range 3 * StandInProbes {
		o.add(wrong(0, Mistake{}))
	}
	tries := 0
	for cases, methods := o.NextStandIns(0); len(cases) > 0; cases, methods = o.NextStandIns(0) {
		for _, c := range cases {
			tries++
			c.RecordStandIns(&Try{Route: Route{StandIns: methods}, Subject: Subject{Method: "a"}, Mistake: &Mistake{}})
		}
	}
	if tries != StandInProbes {
		t.Errorf("%d cases were tried", tries)
	}
}
