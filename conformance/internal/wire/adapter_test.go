//go:build unix

package wire

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
	"github.com/trenta/trenta/testdata/testenv"
)

// shellAdapter is an adapter that runs the field of each request as a command.
type shellAdapter struct{}

const shellLoop = `while read -r what field fresh; do
	case $what in
	reset) seed=$field ;;
	do) text=; eval "$field $fresh"; echo "ok $text" ;;
	esac
done`

func (shellAdapter) Parse(line string) (Message, bool) {
	switch what, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " "); what {
	case "ok":
		return Message{IsReply: true, Reply: fuzz.Reply{Text: rest}}, true
	case "call":
		return Message{Call: &Call{"f", rest}}, true
	case "stuck":
		return Message{Stuck: []string{}}, true
	case "loaded":
		return Message{Loaded: true}, true
	}
	return Message{}, false
}

func newShell(t *testing.T) *rig {
	t.Parallel()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "source"), []byte("text\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r := &rig{Driver: &Driver{Adapter: shellAdapter{}, Folder: NewFolder(dir), Limits: Limits{Call: call, Start: time.Minute, Output: 64 << 10}}}
	r.Start = func() (*sandbox.Process, error) {
		p, err := sandbox.Start(t.Context(), sandbox.Command{Args: []string{"sh", "-c", shellLoop}, Dir: dir})
		r.processes = append(r.processes, p)
		return p, err
	}
	t.Cleanup(r.Folder.Close)
	t.Cleanup(r.Close)
	return r
}

func commands(lines ...string) (run fuzz.Run) {
	for _, line := range lines {
		run.Requests = append(run.Requests, engine.Request{Name: "do", Args: []string{line}})
	}
	return run
}

func fresh(run fuzz.Run) fuzz.Run {
	run.Fresh = true
	return run
}

// lastReplies returns the text or the fault's message of each run's last reply.
func lastReplies(transcripts []fuzz.Transcript, err error) (texts []string) {
	if err != nil {
		return []string{"error: " + err.Error()}
	}
	for _, t := range transcripts {
		reply := t.Replies[len(t.Replies)-1]
		if reply.Fault != nil {
			reply.Text = reply.Fault.Message
		}
		texts = append(texts, reply.Text)
	}
	return texts
}

func (r *rig) want(t *testing.T, processes int, want []string, runs ...fuzz.Run) {
	t.Helper()
	if got := lastReplies(r.Run(t.Context(), runs)); !slices.Equal(got, want) || len(r.processes) != processes {
		t.Fatalf("got %q, with %d processes so far; want %q with %d", got, len(r.processes), want, processes)
	}
}

const look = `read -r text < source; for f in log $HOME/log $TMPDIR/log; do [ -e $f ] && text="$text log"; done`

func TestAFreshRunFindsNothingOfEarlierOnes(t *testing.T) {
	r := newShell(t)
	write := commands(`for f in log source $HOME/log $TMPDIR/log; do echo x > $f; done`)
	r.want(t, 1, []string{"", "x log log log", "text"}, write, commands(look), fresh(commands(look)))
	r.want(t, 2, []string{"", "text"}, commands(`sleep 60 & :`), fresh(commands(look)))
	r.want(t, 2, []string{""}, write)
	r.want(t, 2, []string{"text", ""}, commands(look), write)
	r.Close()
	r.want(t, 3, []string{"text"}, commands(look))
	r.want(t, 4, []string{"it was killed by the signal SIGKILL (killed)"}, commands(`rm source; chmod 0 .; kill -9 $$`))
	r.want(t, 5, []string{"text"}, commands(look))
}

func TestASeedDependsOnlyOnItsRun(t *testing.T) {
	run := commands(`text=$seed`)
	other, traced := run, run
	other.Seed, traced.Requests = 1, append(slices.Clip(run.Requests), engine.Request{Name: "!lines"})
	seeds := lastReplies(newShell(t).Run(t.Context(), []fuzz.Run{run, other, commands(`text=$seed;`), fresh(run)}))
	if len(seeds) != 4 || seeds[0] != seeds[3] || seeds[0] == seeds[1] || seeds[0] == seeds[2] ||
		seedOf(traced, appendRequests(nil, traced.Requests)) != seedOf(run, appendRequests(nil, run.Requests)) {
		t.Errorf("the seeds are %q", seeds)
	}
}

func TestACallHasItsWholeLimitAndAHangCostsOne(t *testing.T) {
	r := newShell(t)
	hang, late := commands(`echo stuck; while :; do :; done`), "it did not finish within 400ms"
	r.want(t, 1, []string{late}, hang)
	if spent := r.Spent(); spent < call || spent > 10*call {
		t.Errorf("a hang in the first call cost %v", spent)
	}
	r.want(t, 2, []string{"", "", late}, commands("sleep 0.2"), commands("sleep 0.2; echo loaded; sleep 0.25"), hang)

	patient := commands("sleep 0.5")
	patient.Limit = time.Minute
	hang.Limit = call / 2
	r.want(t, 3, []string{"", "it did not finish within 200ms"}, patient, hang)
	r.want(t, 4, []string{"", late}, commands(":"), commands("while :; do echo loaded; sleep 0.1; done"))
	// Without a word from the adapter, replies may have been held back, so the hang's place is looked for.
	r.want(t, 6, []string{"", late}, commands(":"), commands("while :; do :; done"))
}

func TestStandInsAnswerInAProcessOfTheirOwn(t *testing.T) {
	r := newShell(t)
	const ask = `echo printed; echo call 7; read -r what text`
	var asked []Call
	slowly := func(c Call) (string, error) {
		asked = append(asked, c)
		time.Sleep(call + call/2)
		return "seven", nil
	}
	r.want(t, 1, []string{"text"}, commands(look))
	transcripts, err := r.RunAsking(t.Context(), "", []fuzz.Run{commands(ask, ask+"; echo $text > log"), commands(ask)}, slowly)
	if got := lastReplies(transcripts, err); !slices.Equal(got, []string{"seven", "seven"}) || len(asked) != 2 || transcripts[0].Output != "" {
		t.Fatalf("got %q after the calls %v, in %+v", got, asked, transcripts)
	}
	r.want(t, 3, []string{"text"}, commands(look))

	broken := errors.New("the reference has gone")
	_, err = r.RunAsking(t.Context(), "", []fuzz.Run{commands(ask)}, func(Call) (string, error) { return "", broken })
	if !errors.Is(err, broken) {
		t.Errorf("got the error %v", err)
	}
}

func TestALoopOfStandInsEnds(t *testing.T) {
	testenv.NeedLong(t)
	r := newShell(t)
	run := commands(`yes call 7 & cat > /dev/null`)
	run.Limit = time.Hour
	got := lastReplies(r.RunAsking(t.Context(), "", []fuzz.Run{run}, func(Call) (string, error) { return "", nil }))
	if want := "it did not finish within 100000 calls of f"; !slices.Equal(got, []string{want}) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkRun(b *testing.B) {
	dir := b.TempDir()
	d := &Driver{Adapter: shellAdapter{}, Folder: NewFolder(dir), Limits: Limits{Call: time.Minute, Start: time.Minute, Output: 1 << 10}}
	d.Start = func() (*sandbox.Process, error) {
		return sandbox.Start(b.Context(), sandbox.Command{Args: []string{"sh", "-c", shellLoop}, Dir: dir})
	}
	defer d.Folder.Close()
	defer d.Close()
	for name, run := range map[string]fuzz.Run{"plain": commands(":"), "fresh": fresh(commands(":")), "stand-in": commands("echo call 7; read -r text")} {
		b.Run(name, func(b *testing.B) {
			d.Answer = func(Call) (string, error) { return "", nil }
			for b.Loop() {
				if _, err := d.Run(b.Context(), []fuzz.Run{run}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
