package blame

import (
	"fmt"
	"testing"

	"github.com/trenta/trenta/conformance/internal/script"
)

func ranCase(c *Case, ran Ran) *Case {
	c.Ran = &ran
	return c
}

func TestCausesNeedEvidence(t *testing.T) {
	for _, k := range []struct {
		name         string
		a, b, c      Ran
		causes, next string
	}{
		{name: "unrelated bugs", causes: "map[]", next: "a"},
		{name: "the deepest", a: Ran{InCall: []string{"a", "b"}}, b: Ran{InCall: []string{"b", "c"}}, causes: "map[a:[c] b:[c]]", next: "c"},
		{name: "two that run each other", a: Ran{InCall: []string{"b"}}, b: Ran{InCall: []string{"a"}}, causes: "map[]", next: "a"},
		{name: "getters after a step that calls one of them", a: Ran{InSetUp: []string{"c"}, Unconfirmed: true},
			b: Ran{InSetUp: []string{"c"}, Unconfirmed: true}, c: Ran{InCall: []string{"a"}}, causes: "map[b:[c]]", next: "c"},
		{name: "a set-up that looked right", a: Ran{InSetUp: []string{"b"}}, b: Ran{InCall: []string{"c"}}, c: Ran{InSetUp: []string{"b"}},
			causes: "map[b:[c]]", next: "c"},
	} {
		o := (&Observations{Checks: methods("a", "b", "c")}).add(wrong(0, Mistake{}), wrong(1, Mistake{}), wrong(2, Mistake{}))
		if d := Decide(o); len(d.Trace) != 3 || len(d.Suspected) > 0 {
			t.Fatalf("before tracing: %d cases to trace, causes %v", len(d.Trace), d.Suspected)
		}
		o.Missed[0].Ran, o.Missed[1].Ran, o.Missed[2].Ran = &k.a, &k.b, &k.c
		if d := Decide(o); fmt.Sprint(d.Suspected) != k.causes || d.Next != k.next {
			t.Errorf("%s: causes %v, next %s", k.name, d.Suspected, d.Next)
		}
	}
}

// onlyTheFirstRuns returns the observations of three methods, of which the first fails and blocks the others.
func onlyTheFirstRuns(ran Ran, names ...string) *Observations {
	o := &Observations{Checks: methods(names...), MethodsOf: map[string][][]string{script.Load: {names[:1], names[1:2]}}}
	o.Checks[1].Cases, o.Checks[2].Cases = nil, nil
	return o.add(ranCase(wrong(0, Mistake{}), ran)).add(blocked(1, 1)...).add(blocked(2, 1)...)
}

func TestALoaderThatOnlyAFailingMethodReachesComesFirst(t *testing.T) {
	d := Decide(onlyTheFirstRuns(Ran{InCall: []string{"open", "parse", "get"}}, "open", "parse", "get"))
	if statuses(d) != "fbb" || d.Next != "parse" || d.ShownBy != "open" {
		t.Errorf("got %s, next %s, shown by %s", statuses(d), d.Next, d.ShownBy)
	}
}

func TestTheInnermostTroubledMethodThatThrewComesFirst(t *testing.T) {
	d := Decide(onlyTheFirstRuns(Ran{Stack: []string{"check", "", "place", "new"}}, "new", "parse", "place"))
	if d.Next != "place" || d.ShownBy != "new" {
		t.Errorf("next %s, shown by %s", d.Next, d.ShownBy)
	}
}

func TestAMethodThatThrewOnLookingAtAResultIsNotSaidToBeCalled(t *testing.T) {
	d := Decide(onlyTheFirstRuns(Ran{InCall: []string{"new", "parse"}, Stack: []string{"print"}}, "new", "parse", "print"))
	if d.Next != "parse" {
		t.Errorf("next is %s: %s", d.Next, d.NextReason)
	}
}
