package sandbox

import (
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for command, want := range map[string][]string{
		"  python3\tmain.py ":                 {"python3", "main.py"},
		`sh -c 'make && ./a "b c" | cat'`:     {"sh", "-c", `make && ./a "b c" | cat`},
		`a "" b'c d'e $HOME *.c`:              {"a", "", "bc de", "$HOME", "*.c"},
		`./my\ prog it\'s`:                    {"./my prog", "it's"},
		`python3 -c "print(\"a\" )"`:          {"python3", "-c", `print("a" )`},
		`echo "say \"hi\""`:                   {"echo", `say "hi"`},
		`C:\Python\python.exe .\main.py`:      {`C:\Python\python.exe`, `.\main.py`},
		`"C:\Program Files\x\" \\host\a\ end`: {`C:\Program Files\x\`, `\\host\a\`, "end"},
		`java -cp lib\a.jar;. Main`:           {"java", "-cp", `lib\a.jar;.`, "Main"},
	} {
		if got, err := Split(command); err != nil || !slices.Equal(got, want) {
			t.Errorf("Split(%s) = %q, %v; want %q", command, got, err, want)
		}
	}
	for command, want := range map[string]string{
		"": "empty", `""`: "empty", `a "b`: "does not close",
		"make && ./a": "sh -c 'make && ./a'", "a|b": "sh -c", "a 2>log": "sh -c", "a; b": "sh -c",
	} {
		if _, err := Split(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Split(%s): error %v, want one with %q", command, err, want)
		}
	}
}
