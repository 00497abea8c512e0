//go:build unix

package program

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

func TestPlainSteps(t *testing.T) {
	const rest = `
support = 'given'
[rubrics]
board = ['move']
[limits]
call_seconds = 0.3
output_kb = 16
[board]
notation = 'lines'
inputs = ['a']
cells = ['.', '#']
`
	const files, streams = "run = 'sh main.sh {in} {out} {move}'", "run = 'sh main.sh'"
	for _, test := range []struct{ name, keys, script, want string }{
		{"files", files, `echo debugging; [ $3 = a ] && tr . '#' <$1 >$2`, "##\n##"},
		{"streams", streams, `read a; read b; read move; [ $move = a ] && printf '%s\r\n' $b $a; exit 1`, "..\n.#"},
		{"support wins", streams, `. ./lib.sh`, "#"},
		{"prompts", "run = 'sh main.sh {in}'\nprompts = true\nquit = 'q'",
			`cat $1; while printf 'Move... '; read m; [ $m != q ]; do printf '#.\n##\n'; done; echo Bye.`, "#.\n##"},
		{"refuses", files, `echo bad board >&2; exit 3`, "error: it ended with status 3: bad board"},
		{"writes nothing", files, `exit 0`, "exit: it ended without writing a board"},
		{"writes a link", files, `ln -s $1 $2`, "exit: it ended without writing a board"},
		{"crashes", files, `kill -SEGV $$`, "crash: it was killed by the signal SIGSEGV"},
		{"hangs", files, `sleep 60`, "timeout: it did not finish within 300ms"},
		{"floods", streams, `yes`, "output: it wrote more than 16 KiB"},
	} {
		t.Run(test.name, func(t *testing.T) {
			a, err := assignment.Load(fstest.MapFS{
				"a/assignment.toml": {Data: []byte("[program]\n" + test.keys + rest)},
				"a/given/lib.sh":    {Data: []byte("echo '#'")},
			}, "a")
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			for name, text := range map[string]string{"main.sh": test.script, "lib.sh": "echo ."} {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			l, err := NewPlainLauncher(t.Context(), target.NewHost(a, options.Options{}))
			if err != nil {
				t.Fatal(err)
			}
			s, err := l.Launch(t.Context(), target.Job{Dir: dir})
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			requests := []engine.Request{{Name: "load", Args: []string{".#\n.."}}, {Name: "move", Args: []string{"a"}}, {Name: "show"}}
			transcripts, err := s.Run(t.Context(), nil, []fuzz.Run{{Requests: requests}})
			if err != nil {
				t.Fatal(err)
			}
			replies := transcripts[0].Replies
			if f := replies[1].Fault; f != nil && !strings.HasPrefix(string(f.Kind)+": "+f.Message, test.want) {
				t.Errorf("got %s: %s, want %q", f.Kind, f.Message, test.want)
			} else if f == nil && replies[2].Text != test.want {
				t.Errorf("got %q, want %q", replies[2].Text, test.want)
			}
		})
	}
}
