package sandbox

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestExit(t *testing.T) {
	m := machine{offered()}
	for _, mode := range []Mode{Auto, Off} {
		for script, want := range map[string]Exit{
			"exit 3":        {Code: 3},
			"kill -SEGV $$": {Code: -1, Signal: "SIGSEGV (segmentation fault)"},
			"kill 0":        {Code: -1, Signal: "SIGTERM (terminated)"},
		} {
			if got, _ := m.run(t, Command{Args: sh(script), Mode: mode}); got != want {
				t.Errorf("%s in mode %s: %+v, want %+v", script, mode, got, want)
			}
		}
	}
}

func TestStartErrors(t *testing.T) {
	dir := t.TempDir()
	must(t, os.WriteFile(dir+"/text", nil, 0o644))
	write(t, dir+"/crlf", "#!/bin/sh\r\n")
	write(t, dir+"/foreign", "MZ\x00\x00")
	for name, want := range map[string]string{
		"no-such-tool": "not found on PATH", "crlf": "write ./crlf", "./absent": "does not exist",
		"./text": "not executable", "./crlf": "#! line", "./foreign": "not executable on this machine",
	} {
		_, err := Start(t.Context(), Command{Args: []string{name}, Dir: dir})
		if missing, ok := errors.AsType[*NotFoundError](err); !ok || missing.Name != name || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want a NotFoundError with %q", name, err, want)
		}
	}
	if _, err := Start(t.Context(), Command{Args: []string{"/proc/self/exe"}}); !errors.Is(err, ErrSelf) {
		t.Errorf("own binary: error %v", err)
	}
	for _, c := range []Command{{}, {Args: sh(":"), Mode: "on"}, {Args: sh(":"), Dir: dir + "/absent"}, {Args: sh(":"), Write: []string{dir + "/absent"}}} {
		if _, err := Start(t.Context(), c); err == nil {
			t.Errorf("%+v started", c)
		}
	}
	t.Setenv("TMPDIR", dir+"/absent")
	_, err := start(t.Context(), Command{Args: sh(":")}, func() features { return features{} })
	if err == nil || !strings.Contains(err.Error(), "cannot set up the sandbox") {
		t.Errorf("no temporary folder: error %v", err)
	}
}

// family leaves an orphan in a session of its own, says so, and waits.
const family = `(setsid sh -c 'echo up; exec sleep 600' &); read line`

// waitUp returns the processes under root once family has started.
func waitUp(t *testing.T, out io.Reader, root int) []int {
	t.Helper()
	if line, err := bufio.NewReader(out).ReadString('\n'); line != "up\n" {
		t.Fatalf("read %q, %v", line, err)
	}
	pids := descendants(root, math.MaxInt)
	if len(pids) < 2 {
		t.Fatalf("the tree is %v", pids)
	}
	return pids
}

func allEnded(pids []int) bool {
	for _, pid := range pids {
		if st, ok := readStat(pid); ok && st.state != 'Z' {
			return false
		}
	}
	return true
}

func TestNothingIsLeft(t *testing.T) {
	onEachMachine(t, "processes", func(t *testing.T, m machine) {
		dir, tmp := t.TempDir(), t.TempDir()
		t.Setenv("TMPDIR", tmp)
		for _, mode := range []Mode{Auto, Off} {
			for _, how := range []string{"exit", "kill", "cancel"} {
				ctx, cancel := context.WithCancel(t.Context())
				defer cancel()
				script := family
				if mode == Auto {
					script = `mkdir -p "$HOME/a/b"; chmod 0 "$HOME/a"; ` + family
				}
				p, err := start(ctx, Command{Args: sh(script), Dir: dir, Mode: mode}, func() features { return m.features })
				must(t, err)
				pids := waitUp(t, p.Stdout, p.tree.cmd.Process.Pid)
				map[string]func(){"exit": func() { _ = p.Stdin.Close() }, "kill": p.Kill, "cancel": cancel}[how]()
				_, err = io.ReadAll(p.Stdout)
				must(t, err)
				p.Wait()
				if left, _ := os.ReadDir(tmp); !allEnded(pids) || len(left) > 0 {
					t.Errorf("after %s in mode %s, one of %v or %v is left", how, mode, pids, left)
				}
				p.Close()
				p.Close()
			}
		}
	})
}

func TestTreeDiesWithCaller(t *testing.T) {
	for _, mode := range []Mode{Auto, Off} {
		tmp := t.TempDir()
		caller := exec.Command("/proc/self/exe", "act", "call", string(mode), family+"; sleep 600")
		caller.Env = append(os.Environ(), "TMPDIR="+tmp)
		caller.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		out, err := caller.StdoutPipe()
		must(t, err)
		must(t, caller.Start())
		pids := waitUp(t, out, caller.Process.Pid)
		must(t, syscall.Kill(-caller.Process.Pid, syscall.SIGKILL))
		_ = caller.Wait()
		eventually(t, "the tree ends", func() bool { return allEnded(pids) })
		if left, _ := os.ReadDir(tmp); len(left) > 0 {
			t.Errorf("mode %s left %v", mode, left)
		}
	}
}

func TestUsage(t *testing.T) {
	for _, mode := range []Mode{Auto, Off} {
		p := machine{offered()}.start(t, Command{Args: sh(`read line; (while :; do :; done) & wait`), Mode: mode})
		eventually(t, "a reader is idle", func() bool { u := p.Usage(); return u.Known && u.Idle })
		_, err := io.WriteString(p.Stdin, "\n")
		must(t, err)
		eventually(t, "a child's time counts", func() bool { return p.Usage().CPU >= 100*time.Millisecond })
		if u := p.Usage(); u.Idle {
			t.Errorf("a loop is idle: %+v", u)
		}
		p.Close()
		if u := p.Usage(); !u.Known || u.CPU < 100*time.Millisecond {
			t.Errorf("after the end: %+v", u)
		}
	}
}

// BenchmarkStart compares a short command's whole life with plain os/exec.
func BenchmarkStart(b *testing.B) {
	b.Run("plain", func(b *testing.B) {
		for b.Loop() {
			if err := exec.Command("true").Run(); err != nil {
				b.Fatal(err)
			}
		}
	})
	for _, mode := range []Mode{Off, Auto} {
		b.Run(string(mode), func(b *testing.B) {
			c := Command{Args: []string{"true"}, Dir: b.TempDir(), Mode: mode}
			for b.Loop() {
				p, err := Start(b.Context(), c)
				if err != nil {
					b.Fatal(err)
				}
				p.Wait()
				p.Close()
			}
		})
	}
}
