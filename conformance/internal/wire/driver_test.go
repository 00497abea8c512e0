package wire

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/fuzz"
)

const call = 400 * time.Millisecond

// A rig is a driver of the obedient program, with the processes that it has started.
type rig struct {
	*Driver
	processes []*sandbox.Process
}

func newRig(t *testing.T, exec, flush bool) *rig {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Driver: &Driver{Exec: exec, Limits: Limits{Call: call, Start: 5 * time.Second, Output: 64 << 10}}}
	r.Start = func() (*sandbox.Process, error) {
		args := []string{self, "obey", map[bool]string{true: "flush", false: "hold"}[flush]}
		p, err := sandbox.Start(t.Context(), sandbox.Command{Args: args, Mode: sandbox.Off, Env: []string{"GORACE=atexit_sleep_ms=0"}})
		r.processes = append(r.processes, p)
		return p, err
	}
	t.Cleanup(r.Close)
	return r
}

// bothTransports runs a test with --stdio, and with --exec on a program that never flushes.
func bothTransports(t *testing.T, name string, test func(t *testing.T, r *rig)) {
	for transport, exec := range map[string]bool{"stdio": false, "exec": true} {
		t.Run(name+"/"+transport, func(t *testing.T) {
			t.Parallel()
			test(t, newRig(t, exec, !exec))
		})
	}
}

// runs makes a run of each list of names. Every request has a field of its own.
func runs(lists ...string) (all []fuzz.Run) {
	for i, list := range lists {
		var run fuzz.Run
		for j, name := range strings.Fields(list) {
			run.Requests = append(run.Requests, engine.Request{Name: name, Args: []string{strconv.Itoa(100*i + j)}})
		}
		all = append(all, run)
	}
	return all
}

// play sends every run, checks that each reply belongs to its request, and returns the transcripts.
func (r *rig) play(t *testing.T, all []fuzz.Run) (transcripts []fuzz.Transcript) {
	t.Helper()
	for len(transcripts) < len(all) {
		more, err := r.Run(t.Context(), all[len(transcripts):])
		if err != nil {
			t.Fatal(err)
		}
		transcripts = append(transcripts, more...)
	}
	for i, transcript := range transcripts {
		if transcript.Fatal() == nil && len(transcript.Replies) != len(all[i].Requests) {
			t.Errorf("run %d has %d replies", i, len(transcript.Replies))
		}
		for j, reply := range transcript.Replies {
			if want := all[i].Requests[j].Input(); reply.Fault == nil && reply.Text != want {
				t.Errorf("request %s has the reply %q", want, reply.Text)
			}
		}
	}
	return transcripts
}

func TestAFaultCostsOnlyItsOwnRequest(t *testing.T) {
	for name, want := range map[string]string{
		"spin":   "did not finish within 400ms",
		"sleep":  "within 400ms|slept or waited for 400ms",
		"die":    "ended with status 3",
		"quit":   "until its input ends",
		"flood":  "more than 64 KiB",
		"shout":  "more than 64 KiB",
		"ramble": "a line of more than 8 MiB",
		"skip":   "without replying to this request|reply to each",
		"space":  "never a space",
		"twice":  "more than one reply",
	} {
		bothTransports(t, name, func(t *testing.T, r *rig) {
			for i, transcript := range r.play(t, runs("load show", "load "+name+" show", "load show", "load show")) {
				fault := transcript.Fatal()
				if (fault != nil) != (i == 1) {
					t.Fatalf("run %d has the fault %+v", i, fault)
				}
				said := func(text string) bool { return strings.Contains(fault.Message, text) }
				if i == 1 && (len(transcript.Replies) != 2 || !slices.ContainsFunc(strings.Split(want, "|"), said)) {
					t.Errorf("request %d has the fault %+v; want %q at request 2", len(transcript.Replies), fault, want)
				}
				if i == 1 && name == "die" && !strings.Contains(transcript.Output, "last words") {
					t.Errorf("the output is %q", transcript.Output)
				}
			}
		})
	}
}

func TestHarmlessHabitsCostNothing(t *testing.T) {
	for name, lists := range map[string][]string{
		"debugging": {"chat chat show"},
		"many":      slices.Repeat([]string{"load move show"}, 10000),
		// Each request is within the limit, and the run is not.
		"slow": {"work work work work work work", "work work work work work work"},
	} {
		bothTransports(t, name, func(t *testing.T, r *rig) {
			transcripts := r.play(t, runs(lists...))
			for _, transcript := range transcripts {
				if fault := transcript.Fatal(); fault != nil {
					t.Fatalf("%+v", fault)
				}
			}
			if name == "debugging" && !strings.Contains(transcripts[0].Output, "my parser") {
				t.Errorf("the debugging is lost: %q", transcripts[0].Output)
			}
		})
	}
}

func TestUnflushedOutputIsFoundOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, false, false)
	for _, transcript := range r.play(t, runs(slices.Repeat([]string{"load show"}, 20)...)) {
		if fault := transcript.Fatal(); fault == nil || fault.Kind != fuzz.Unflushed {
			t.Fatalf("got %+v", fault)
		}
	}
	if len(r.processes) > 3 {
		t.Errorf("it took %d processes", len(r.processes))
	}
}

func TestALateReplyDoesNotCondemnTheRest(t *testing.T) {
	t.Parallel()
	transcripts := newRig(t, false, true).play(t, runs("load nap", "load show"))
	if fault := transcripts[1].Fatal(); fault != nil {
		t.Errorf("the run after a late reply has the fault %+v", fault)
	}
}

func TestOneProcessAnswersUntilAFreshRun(t *testing.T) {
	r, all := newRig(t, false, true), runs("load", "show", "show", "show")
	all[2].Fresh = true
	r.play(t, all[:1])
	r.play(t, all[1:])
	if len(r.processes) != 2 {
		t.Errorf("it took %d processes, want 2", len(r.processes))
	}
}

func TestOnlyTheProgramsOwnTimeIsSpent(t *testing.T) {
	t.Parallel()
	r := newRig(t, false, true)
	for asked := 0; r.Spent() < 4*tick; asked++ {
		if _, err := r.Ask(t.Context(), engine.Request{Name: "doze"}, asked == 0); err != nil || asked == 1000 {
			t.Fatalf("after %d sleeps, each shorter than a tick, it has spent %v; error: %v", asked, r.Spent(), err)
		}
	}
	if r.slept == 0 {
		t.Error("no sleep was counted")
	}
	before := r.Spent()
	time.Sleep(call)
	r.Close()
	if r.Spent() < before || r.Spent() > before+call/2 {
		t.Errorf("it had spent %v, and %v after a pause in which it owed nothing", before, r.Spent())
	}
}

func TestCancellingEndsTheProcess(t *testing.T) {
	r := newRig(t, false, true)
	r.Limits.Call = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if _, err := r.Run(ctx, runs("sleep")); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
	if exit := r.processes[0].Wait(); exit.Code == 0 {
		t.Errorf("the process ended by itself: %+v", exit)
	}
}

func TestALateFirstReplyIsNoUnflushedOne(t *testing.T) {
	t.Parallel()
	transcripts := newRig(t, false, true).play(t, runs("nap", "load show"))
	if first, second := transcripts[0].Fatal(), transcripts[1].Fatal(); first == nil || first.Kind != fuzz.Timeout || second != nil {
		t.Errorf("the faults are %+v and %+v", first, second)
	}
}

func TestAProgramsStartEndsWhenItReads(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not tell when that is")
	}
	t.Parallel()
	r := newRig(t, false, true)
	r.Limits.Start = time.Minute
	if fault := r.play(t, runs("spin"))[0].Fatal(); fault == nil || len(r.processes) != 1 || r.Spent() > 10*call {
		t.Errorf("the fault %+v took %v and %d processes", fault, r.Spent(), len(r.processes))
	}
	for script, want := range map[string]string{"sleep 0.6; read x; echo ok": "", "sleep 60": "it did not start to read its input within 1s"} {
		d := &Driver{Limits: Limits{Call: call, Start: time.Second, Output: 100}, Start: func() (*sandbox.Process, error) {
			return sandbox.Start(t.Context(), sandbox.Command{Args: []string{"sh", "-c", script}})
		}}
		transcripts, err := d.Run(t.Context(), runs("load"))
		d.Close()
		if err != nil || cmp.Or(transcripts[0].Fatal(), &fuzz.Fault{}).Message != want {
			t.Errorf("%q gives %+v, %v", script, transcripts, err)
		}
	}
}
