package suite

import (
	"fmt"
	"strings"
	"testing"
)

const stack = `method push pop size
check any 'Any.'
generate 5 sequences
let n = 0
step
given s.tick()
step of push
let n = n + 1
do s.push(1)
step of push
let n = n + 2
do s.pushTwo()
step of pop
let n = n - 1
want s.pop() == 1
look of size
let twice = 2 * n
want s.size() == n
`

func TestEachMethodGetsItsOwnSteps(t *testing.T) {
	suites, err := readOne(stack)
	if err != nil {
		t.Fatal(err)
	}
	for without, want := range map[string]string{
		"": "push: given s.tick(), given s.pop(), do s.push(1), do s.pushTwo(), given s.size(); " +
			"pop: given s.tick(), given s.push(1), given s.pushTwo(), want s.pop(), given s.size(); " +
			"size: given s.tick(), given s.push(1), given s.pushTwo(), given s.pop(), want s.size()",
		"push": "pop: given s.tick(), want s.pop(), given s.size(); size: given s.tick(), given s.pop(), want s.size()",
	} {
		var got []string
		for _, s := range suites[0].Separate(func(method string) bool { return method != without }) {
			var calls []string
			for _, statement := range s.Checks[0].Cases[0].Body {
				if statement.Role != Let {
					calls = append(calls, fmt.Sprint(statement.Role, " ", statement.Subject))
				}
			}
			got = append(got, s.Methods[0]+": "+strings.Join(calls, ", "))
		}
		if got := strings.Join(got, "; "); got != want {
			t.Errorf("without %q the steps are\n%s, want\n%s", without, got, want)
		}
	}
}

func TestMistakesInSharedSteps(t *testing.T) {
	for want, text := range map[string]string{
		"a.txtar:13: top is not in this suite's method line": strings.Replace(stack, "of pop", "of top", 1),
		"a.txtar:16: usage: look [of METHOD]":                strings.Replace(stack, "look of size", "look size", 1),
		"no step here says of METHOD":                        "method size\ncheck any 'Any.'\ngenerate 5 sequences\nlook\nwant s.size() == 0\n",
	} {
		if _, err := readOne(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want %q", err, want)
		}
	}
}

func TestARecordedSequenceKeepsItsOwners(t *testing.T) {
	suites, err := readOne("method pop\ncheck any 'Any.'\ncase shared\ngiven s.clear()\nstep of push\ngiven s.push(1)\n" +
		"look of size\ngiven s.size() == 1\nstep\ngiven s.tick()\nstep of pop\nwant s.pop() == 1\n")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	c := suites[0].Separate(func(string) bool { return true })[0].Checks[0].Cases[0]
	for _, s := range c.Body {
		got = append(got, StepLine(s))
	}
	if got, want := strings.Join(got, ", "), "step, step of push, look of size, step, step of pop"; got != want || c.StepKinds != 0 {
		t.Errorf("the steps are %s, of %d kinds to draw; want %s, and none", got, c.StepKinds, want)
	}
}
