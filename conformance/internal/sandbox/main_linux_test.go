package sandbox

import (
	"context"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/trenta/trenta/testdata/testenv"
)

// TestMain lets a copy of the test binary play a submission, or a caller.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "act" {
		os.Exit(m.Run())
	}
	if err := act(os.Args[2], os.Args[3:]); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

func act(what string, args []string) error {
	switch what {
	case "send":
		conn, err := net.Dial(args[0], args[1])
		if err == nil {
			_, err = conn.Write([]byte("x"))
		}
		return err
	case "pair":
		fds, err := syscall.Socketpair(syscall.AF_UNIX, syscall.SOCK_DGRAM, 0)
		if err != nil {
			return err
		}
		return syscall.Sendto(fds[0], []byte("x"), 0, &syscall.SockaddrUnix{Name: args[0]})
	case "hold": // 64 MiB, until the end of input
		block, err := syscall.Mmap(-1, 0, 64<<20, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
		fmt.Println(len(block))
		_, _ = io.Copy(io.Discard, os.Stdin)
		return err
	case "call":
		p, err := Start(context.Background(), Command{Args: sh(args[1]), Mode: Mode(args[0])})
		if err == nil {
			_, err = io.Copy(os.Stdout, p.Stdout)
		}
		return err
	}
	return fmt.Errorf("unknown act %q", what)
}

func sh(script string, args ...string) []string {
	return append([]string{"sh", "-c", script, "sh"}, args...)
}

// machine is a set of features, standing for a system that offers only those.
type machine struct{ features }

// onEachMachine runs test with all that this machine offers, and with each
// means of confinement alone. It skips those that lack the guard.
func onEachMachine(t *testing.T, guard string, test func(*testing.T, machine)) {
	all := offered()
	alone := features{Proc: all.Proc, Namespaces: all.Namespaces, UserNS: all.UserNS}
	container := all
	container.Namespaces, container.UserNS = false, false
	for name, f := range map[string]features{"all": all, "namespaces alone": alone, "no namespaces": container} {
		t.Run(name, func(t *testing.T) {
			for _, g := range f.guards() {
				if g.Name == guard && !g.Active {
					t.Skipf("no %s guard here: %s", guard, g.Detail)
				}
			}
			test(t, machine{f})
		})
	}
}

func (m machine) start(t *testing.T, c Command) *Process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	if c.Dir == "" {
		c.Dir = t.TempDir()
	}
	p, err := start(ctx, c, func() features { return m.features })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

// run returns how c ended, and both its streams.
func (m machine) run(t *testing.T, c Command) (Exit, string) {
	t.Helper()
	p := m.start(t, c)
	defer p.Close()
	_ = p.Stdin.Close()
	out, _ := io.ReadAll(io.MultiReader(p.Stdout, p.Stderr))
	return p.Wait(), string(out)
}

func (m machine) allows(t *testing.T, c Command) string {
	t.Helper()
	exit, out := m.run(t, c)
	if exit != (Exit{}) {
		t.Errorf("%q in mode %q: %+v\n%s", c.Args, c.Mode, exit, out)
	}
	return out
}

// refuses checks that c fails confined, and only then.
func (m machine) refuses(t *testing.T, c Command) {
	t.Helper()
	if exit, out := m.run(t, c); exit.Code == 0 {
		t.Errorf("%q succeeded confined\n%s", c.Args, out)
	}
	c.Mode = Off
	m.allows(t, c)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o755))
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// actor copies the test binary, which confinement would hide.
func actor(t *testing.T) string {
	t.Helper()
	data, err := os.ReadFile("/proc/self/exe")
	must(t, err)
	return write(t, filepath.Join(t.TempDir(), "actor"), string(data))
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never happened: " + what)
		}
	}
}

func TestAsOrdinaryUser(t *testing.T) {
	testenv.NeedLong(t)
	if os.Getuid() != 0 {
		t.Skip("the other tests already run as an ordinary user")
	}
	path := actor(t)
	must(t, os.Chmod(filepath.Dir(filepath.Dir(path)), 0o755))
	must(t, os.Chmod(filepath.Dir(path), 0o777))
	cmd := exec.Command(path, "-test.v", "-test.skip=TestInstalledToolchains")
	cmd.Dir = filepath.Dir(path)
	cmd.Env = []string{"PATH=/usr/bin:/bin", "HOME=" + cmd.Dir}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
	out, err := cmd.CombinedOutput()
	if err != nil && cmd.Process == nil {
		t.Skip("cannot become another user: ", err)
	}
	if err != nil || !strings.Contains(string(out), "--- PASS: TestFiles") {
		t.Fatalf("%v\n%s", err, out)
	}
	t.Log(strings.Count(string(out), "--- PASS"), "passed,", strings.Count(string(out), "--- SKIP"), "skipped")
}
