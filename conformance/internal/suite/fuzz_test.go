package suite

import (
	"strings"
	"testing"
)

// FuzzRead checks that any text gives a suite whose lines are in the file, or an error that names the file.
func FuzzRead(f *testing.F) {
	f.Add("method move\ncheck walks 'It walks.' trivial\nload '1|2|1G1 $'\nmove\nexpect '1|2|1 1G$'\n! ask show\n")
	f.Add("method show\nhidden\ncheck any 'Any board.'\nwhen turn=once\ngenerate 5 boards\ncells AG\nlet n = 1\nwhere n > 0\ngiven load(config)\nwant show() encodes config\n")
	f.Add("method load # a comment\r\ncheck a 'It''s so.'\r\ncase fresh\r\nplay 2\r\n-- ../file --\r\ntext\r\n")
	f.Add("[short] exec $HOME 'open\n")
	f.Fuzz(func(t *testing.T, text string) {
		suites, err := Read([]Source{{Name: "a.txtar", Path: "suites/a.txtar", Text: text}})
		if err != nil {
			if !strings.HasPrefix(err.Error(), "suites/a.txtar:") {
				t.Errorf("the error does not start with the file: %v", err)
			}
			return
		}
		if len(suites[0].Methods) == 0 {
			t.Error("a suite that scores no method is accepted")
		}
		lines := strings.Split(text, "\n")
		for _, check := range suites[0].Checks {
			if !strings.Contains(lines[check.Line-1], "check") {
				t.Errorf("the check %s is placed on line %d: %q", check.Name, check.Line, lines[check.Line-1])
			}
		}
	})
}
