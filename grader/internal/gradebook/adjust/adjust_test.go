package adjust

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// give adds a file to a log, and returns the marks in force for the submission a, or the error.
func give(t *testing.T, log Log, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "f.csv")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	lines, err := Read(path)
	if err == nil {
		_, err = log.Add("f.csv", lines)
	}
	if err != nil {
		return err.Error()
	}
	var marks []string
	for _, l := range log.InForce("a") {
		marks = append(marks, cmp.Or(l.Mark, l.Reason))
	}
	return strings.Join(marks, " ")
}

func TestFilesAddUpAndNoneCountsTwice(t *testing.T) {
	log := Log{}
	for _, step := range []struct{ file, want string }{
		{"a,total,-4,late", "-4"},
		{"a,total,-4,late\na,total,90%,no document\na,comment,,Neat", "-4 90% Neat"},
		{"a,total,26,appeal\na,total,+1,oral", "-4 90% Neat 26 +1"},
		{"a,total,27,second appeal", "-4 90% Neat 26 +1 27"},
		{"a,total,,rejected", "-4 90% Neat +1"},
		{"a,total,,Late\na,total,-2,late", "90% Neat +1 -2"},
		{"a,comment,withdraw,Neat\na,total,,oral\na,total,,no document", "-2"},
		{"a,total,20,by hand\na,total,,a slip", "-2"},
	} {
		got := give(t, log, step.file)
		length := len(log["a"])
		if again := give(t, log, step.file); got != step.want || again != got || len(log["a"]) != length {
			t.Fatalf("%q gives %q and then %q, want %q", step.file, got, again, step.want)
		}
	}
}

func TestWhatAFileMaySay(t *testing.T) {
	const header = "submission,method,mark,reason\n"
	for text, want := range map[string]string{
		header + "a,Total,'+1,x\na,total,− 4,y\na,total,-10%,z":            "+1 -4 90%",
		"submission;method;mark;reason\na;total;90,00 %;x\na;total;-4,0;y": "90% -4",
		"submission,mark,reason\na,18,x":                                   "18",
		"submission,method,mark,reason,date\na,total,18,x,1":               "18",

		header + "a,show,10,Only this method\nb,,10,The same":     ":3: the method is empty, and other lines have one",
		"Submission,Method name,Mark,Reason\na,show,10,x":         `:1: the heading "Method name" is unknown`,
		"submission,,mark,reason\na,show,10,x":                    `the heading "column 2" is unknown`,
		"submission,method,part,mark,reason\na,,show,10,x":        `the heading "part" is unknown`,
		header + "a,total,0.9,x":                                  "a change is like",
		header + "a,total,-1,late\na,total,-1,late":               "line 2 adjusts the same mark",
		header + "a,total,-1,x\na,total,-2,y\na,total,,a mistake": `repeat its reason: "x" or "y"`,
		header + "a,no-submission,+3,x":                           "no mark to change",
	} {
		if got := give(t, Log{}, text); !strings.Contains(got, want) {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}
