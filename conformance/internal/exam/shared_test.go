package exam_test

import (
	"strings"
	"testing"
)

// register keeps a text in a variable of the script. Its methods share sequences.
var register = module{
	"start": same, "peek": same,
	"grow":  func(_ *fake, text string) string { return text + "g" },
	"touch": same,
	"echo":  same,
}

func registerCourse(t *testing.T) course {
	t.Helper()
	own := func(method string) string {
		return "method m." + method + "\ncheck once 'Once.'\nwant m." + method + "(\"a\")\n"
	}
	return newCourse(t, register, "[rubrics]\nclass = ['m.start', 'm.peek', 'm.grow', 'm.touch', 'm.echo']\n",
		own("start"), own("peek"), own("grow"), own("touch"), own("echo"), `
method m.peek m.grow m.touch
check any-order 'In any order.'
generate 12 sequences
let now = "s"
given r = m.start("s")
step
given m.echo(r) == now
step of m.grow
let now = now + "g"
do r = m.grow(r)
want m.start("s") == "s"
step of m.touch
do r = m.touch(r)
want m.start("s") == "s"
look of m.peek
want m.peek(r) == now
`)
}

func TestWhoLosesASharedSequence(t *testing.T) {
	c, grown := registerCourse(t), func(text string) bool { return strings.HasSuffix(text, "gg") }
	for _, k := range []struct {
		name    string
		program module
		lost    string
	}{
		{"right", register, ""},
		{"a wrong result after other calls", register.failing("peek", grown, nil), "m.peek"},
		{"a look is always wrong, so that it spoils nearly every sequence", register.failing("peek", always, nil), "m.peek"},
		{"a side effect that only a later step sees", register.failing("touch", grown, nil), "m.touch"},
		{"a method that sets the others up is always wrong", register.failing("grow", always, nil), "m.grow"},
		{"it always hangs", register.failing("grow", always, hang), "m.grow"},
		{"it throws late, which the first method's sequences meet first", register.failing("grow", grown, thrown), "m.grow"},
		{"it is missing", register.with("grow", nil), "m.grow"},
		{"a method without steps is wrong", register.failing("echo", always, nil), "m.echo"},
		{"two bugs", register.failing("grow", always, nil).failing("peek", always, nil), "m.peek m.grow"},
	} {
		var lost []string
		v := c.examine(c.start(k.program))
		for _, m := range v.Methods {
			if len(m.Failures) > 0 || m.Unproven != "" {
				lost = append(lost, m.Name)
			}
		}
		if got := strings.Join(lost, " "); got != k.lost {
			t.Errorf("%s: %q lose marks, want %q; the checks are %s", k.name, got, k.lost, statuses(v))
		}
	}
}
