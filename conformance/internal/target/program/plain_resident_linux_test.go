package program

import (
	"testing"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestWhichRunsGetANewProcess(t *testing.T) {
	testenv.Need(t, "python3")
	// Only a new process has its arguments on its command line.
	const source = `import os, random, sys
if input() == "crash":
    open("left", "x")
    os.abort()
print(random.random(), file=sys.stderr)
print("new" if "word" in open("/proc/self/cmdline").read() else "copy")`
	const manifest = "[program]\nrun = 'python3 main.py word'\n[rubrics]\nboard = ['move']\n"
	s := launchPlain(t, manifest, "main.py", source)
	run := func(text string, fresh bool, want string) (drawn string) {
		t.Helper()
		requests := []engine.Request{{Name: assignment.RunRequest, Args: []string{text}}}
		transcripts, err := s.Run(t.Context(), nil, []fuzz.Run{{Requests: requests, Fresh: fresh}})
		if err != nil {
			t.Fatal(err)
		}
		got := transcripts[0].Replies[0].Text
		if f := transcripts[0].Replies[0].Fault; f != nil {
			got = f.Message
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
		return transcripts[0].Output
	}
	run("a", false, "copy")
	if inCopy, inNew := run("b", false, "copy"), run("b", true, "new"); inCopy != inNew || inNew == "" {
		t.Errorf("a copy drew %q, and a new process %q", inCopy, inNew)
	}
	run("crash", false, "it was killed by the signal SIGABRT (aborted)")
	run("c", false, "copy")
	if isolator := s.Target.(target.Isolator); !isolator.Isolate() || isolator.Isolate() {
		t.Error("it must be isolated just once")
	}
	run("c", false, "new")
}
