package exam_test

import (
	"fmt"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/trenta/trenta/conformance/internal/verdict"
	"github.com/trenta/trenta/fuzz"
)

// sum returns a function that adds to its argument what some others give for it.
func sum(helpers ...string) func(*fake, string) string {
	return func(p *fake, arg string) string {
		n := must(strconv.Atoi(arg))
		total := n
		for _, helper := range helpers {
			total += must(strconv.Atoi(p.call(helper, arg)))
		}
		return strconv.Itoa(total)
	}
}

// off returns a module in which a function gives too much, or has a fault, for some numbers.
func (m module) off(name string, fault *fuzz.Fault, numbers ...int) module {
	return m.with(name, func(p *fake, arg string) string {
		n, value := must(strconv.Atoi(arg)), m[name]
		if !slices.Contains(numbers, n) {
			return value(p, arg)
		} else if fault != nil {
			panic(fault)
		}
		return strconv.Itoa(1000 + must(strconv.Atoi(value(p, arg))))
	})
}

// sumCourse gives each function one check, of the numbers from 1 to as many as its name is followed by.
func sumCourse(t *testing.T, reference module, sizes ...any) course {
	t.Helper()
	var names, suites []string
	for pair := range slices.Chunk(sizes, 2) {
		names = append(names, fmt.Sprintf("'m.%s'", pair[0]))
		suite := fmt.Sprintf("method m.%s\ncheck any 'Any.'\n", pair[0])
		for n := 1; n <= pair[1].(int); n++ {
			suite += fmt.Sprintf("case\nwant m.%s(%d)\n", pair[0], n)
		}
		suites = append(suites, suite)
	}
	return newCourse(t, reference, "[rubrics]\nclass = ["+strings.Join(names, ", ")+"]\n", suites...)
}

// counts spells each method's one check by its right cases if it has counts, with its proved and its suspected causes.
func counts(v *verdict.Verdict) string {
	var methods []string
	for _, m := range v.Methods {
		c, text := m.Checks[0], strings.TrimPrefix(m.Name, "m.")+":"
		if c.Status == verdict.Held {
			text += "held"
		} else {
			text += fmt.Sprintf("%d/%d", c.Right, c.Cases)
		}
		for _, cause := range m.Causes {
			text += map[bool]string{true: "<", false: "?"}[slices.Contains(m.Proved, cause)] + strings.TrimPrefix(cause, "m.")
		}
		methods = append(methods, text)
	}
	return strings.Join(methods, " ") + ", next " + strings.TrimPrefix(v.Next, "m.")
}

var oneToNine = []int{1, 2, 3, 4, 5, 6, 7, 8, 9}

func TestOneBugCostsOnce(t *testing.T) {
	right := module{"top": sum("mid"), "mid": sum("low"), "low": sum()}
	c := sumCourse(t, right, "top", 9, "mid", 7, "low", 5)
	for _, k := range []struct {
		name    string
		program module
		want    string
	}{
		{"a wrong helper", right.off("low", nil, 2), "top:held<low mid:held<low low:4/5, next low"},
		{"one that throws", right.off("low", thrown, oneToNine...), "top:held<low mid:held<low low:0/5, next low"},
		{"one that hangs", right.off("low", hang, oneToNine...), "top:held<low mid:held<low low:0/5, next low"},
		{"a bug that only a caller's cases reach", right.off("low", nil, 7), "top:held<low mid:held<low low:5/6, next low"},
		{"one that only a caller's caller reaches", right.off("low", nil, 9), "top:held<low mid:held<low low:5/6, next low"},
		{"a caller's own bug", right.off("low", nil, 1).off("top", nil, 3), "top:8/9<low mid:held<low low:4/5, next low"},
		{"both in one case", right.off("mid", thrown, 3).off("top", nil, 3), "top:8/9 mid:6/7 low:held, next top"},
		{"a caller's own hang", right.off("low", nil, 1).off("top", hang, 3, 4), "top:2/9<low mid:held<low low:4/5, next low"},
		{"a helper that is defined through its caller", right.with("low", func(p *fake, arg string) string {
			if p.calls["low"] > 50 {
				panic(&fuzz.Fault{Kind: fuzz.Crash})
			}
			return strconv.Itoa(must(strconv.Atoi(p.call("mid", arg))) / 2)
		}), "top:held<low<mid mid:0/7 low:0/5, next mid"},
	} {
		if got := counts(c.examine(interceptor{c.start(k.program)})); got != k.want {
			t.Errorf("%s: got %s, want %s", k.name, got, k.want)
		}
	}
}

func TestACallersOwnBugIsShown(t *testing.T) {
	right := module{"top": sum("low"), "low": sum()}
	c := sumCourse(t, right, "top", 3, "low", 3)
	f := c.examine(interceptor{c.start(right.off("low", thrown, oneToNine...).off("top", nil, 2))}).Methods[0].Failures[0]
	if f.Fault != nil || f.Actual != "1004" || fmt.Sprint(f.StandIns) != "[m.low]" {
		t.Errorf("the failure that the helper's hid is shown as %+v", f)
	}
	f = c.examine(interceptor{c.start(right.off("low", nil, 1).off("top", nil, 1, 2))}).Methods[0].Failures[0]
	if f.Actual != "1004" || f.StandIns != nil {
		t.Errorf("the failure that is shown is not the one that needs no stand-in: %+v", f)
	}
}

func TestAHelperIsShownTheCallThatItGotWrong(t *testing.T) {
	right := module{"top": sum("low"), "low": sum()}
	c := sumCourse(t, right, "top", 9, "low", 3)
	f := c.examine(interceptor{c.start(right.off("low", nil, 8))}).Methods[1].Failures[0]
	if f.Calls[0] != "m.low(8)" || f.Caller != "m.top" || !strings.Contains(f.Rule, "m.top gives it") {
		t.Errorf("got %+v", f)
	}
}

func TestWithoutAStandInTheCallerKeepsTheLoss(t *testing.T) {
	right := module{"top": sum("own"), "own": sum()}
	c := sumCourse(t, right, "top", 5, "own", 5)
	if got, want := counts(c.examine(interceptor{c.start(right.off("own", nil, 2))})), "top:4/5?own own:4/5, next own"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAFailureThatDoesNotRepeatIsNotCured(t *testing.T) {
	right := module{"top": sum("low"), "low": sum()}
	c := sumCourse(t, right, "top", 5, "low", 9)
	tiring := right.off("low", nil, 9).with("top", func(p *fake, arg string) string {
		if p.calls["top"] == 4 {
			return "0"
		}
		return right["top"](p, arg)
	})
	if got, want := counts(c.examine(interceptor{c.start(tiring)})), "top:4/5 low:8/9, next top"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAMethodIsNotExcusedByItsOwnFault(t *testing.T) {
	right := module{"a": sum(), "b": sum()}
	c := newCourse(t, right, "[rubrics]\nclass = ['m.a', 'm.b']\n",
		"method m.a\ncheck once 'Once.'\nwant m.a(1)\ncheck again 'Again.'\ngiven m.a(2)\nwant m.a(3)\n", "method m.b\ncheck any 'Any.'\nwant m.b(1)\n")
	for want, program := range map[string]module{
		"a:hf b:h": right.off("a", thrown, 2), "a:ff b:h": right.off("a", thrown, 1, 2), "a:hf b:f": right.off("a", thrown, 2).off("b", nil, 1),
	} {
		if got := statuses(c.examine(interceptor{c.start(program)})); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAGameIsPlayedOnWithStandIns(t *testing.T) {
	c := ringCourse(t)
	counting := ring.with("step", func(p *fake, row string) string {
		if p.call("count", row) != ring["count"](p, row) {
			return row
		}
		return ring["step"](p, row)
	})
	v := c.examine(interceptor{c.start(counting.failing("count", wide, nil))})
	if step := v.Methods[3]; statuses(v) != "parse:hh write:h count:hf step:hhhhh" || step.Games.Right != step.Games.Played {
		t.Errorf("got %s, and the games %+v", statuses(v), step.Games)
	}
	five := func(row string) bool { return len(row) == 5 }
	v = c.examine(interceptor{c.start(counting.failing("count", func(row string) bool { return !five(row) }, thrown).failing("step", five, nil))})
	if f := v.Methods[3].Failures; len(f) != 1 || !five(f[0].Config) {
		t.Errorf("the step's own bug is shown as %+v", f)
	}
}

// Functions call each other at random, and some have bugs. Each is wrong on exactly the numbers where its own code is.
func TestACorrectCallerNeverLosesToAHelper(t *testing.T) {
	random, names := rand.New(rand.NewSource(1)), []string{"a", "b", "c", "d", "e"}
	for range 10 {
		right, sizes := module{}, []any{}
		for i, name := range names {
			right[name] = sum(slices.DeleteFunc(slices.Clone(names[i+1:]), func(string) bool { return random.Intn(2) == 0 })...)
			sizes = append(sizes, name, 1+random.Intn(9))
		}
		c := sumCourse(t, right, sizes...)
		for range 30 {
			program, buggy, seen := right, map[string][]int{}, map[string]bool{}
			for range 1 + random.Intn(3) {
				i, numbers := random.Intn(len(names)), random.Perm(9)[:1+random.Intn(4)]
				program, buggy[names[i]] = program.off(names[i], []*fuzz.Fault{nil, nil, thrown, hang}[random.Intn(4)], numbers...), numbers
				seen[names[i]] = seen[names[i]] || slices.ContainsFunc(numbers, func(n int) bool { return n > 0 && n <= sizes[2*i+1].(int) })
			}
			v := c.examine(interceptor{c.start(program)})
			for i, m := range v.Methods {
				if held := m.Checks[0].Status == verdict.Held; held && seen[names[i]] || !held && buggy[names[i]] == nil {
					t.Fatalf("with the sizes %v and bugs in %v, got %s", sizes, buggy, counts(v))
				}
			}
		}
	}
}
