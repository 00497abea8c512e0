package sandbox

import (
	"bufio"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestFiles(t *testing.T) {
	onEachMachine(t, "files", func(t *testing.T, m machine) {
		class := t.TempDir()
		own := filepath.Dir(write(t, class+"/a \xff/main", "mine"))
		other := write(t, class+"/b/main", "theirs")
		library := write(t, class+"/lib/io.jar", "library")
		must(t, os.Symlink(class+"/lib", class+"/link"))
		must(t, os.Symlink(other, own+"/borrowed"))
		extra := t.TempDir()
		c := func(script string, args ...string) Command {
			return Command{Args: sh(script, args...), Dir: own, Write: []string{extra},
				Read: []string{class + "/link", class + "/absent"}, Hide: []string{class}}
		}
		m.allows(t, c(`cat main "$1" >copy && mkdir d && mv copy d && : >"$2/x" >"$HOME/x" >"$TMPDIR/x" >/dev/null`,
			class+"/link/io.jar", extra))
		if got, _ := os.ReadFile(own + "/d/copy"); string(got) != "minelibrary" {
			t.Errorf("the command wrote %q", got)
		}
		m.refuses(t, c(`cat "$1"`, other))
		m.refuses(t, c(`cat borrowed`))
		m.refuses(t, c(`ls .. | grep -x b`))
		m.refuses(t, c(`ln "$1" hard`, other))
		m.refuses(t, c(`echo x >>"$1"`, library))
		m.refuses(t, c(`echo x >"$1"`, class+"/b/new"))
		m.refuses(t, c(`rm "$1"`, other))
		self, err := os.Executable()
		must(t, err)
		m.refuses(t, c(`head -c4 "$1" | grep ELF`, self))
	})
}

func TestAThrowawayFolderServesLikeAnyOther(t *testing.T) {
	onEachMachine(t, "files", func(t *testing.T, m machine) {
		root := t.TempDir()
		classes, other := filepath.Dir(write(t, root+"/classes/A", "mine")), write(t, root+"/B", "theirs")
		must(t, os.Mkdir(root+"/work", 0o700))
		c := Command{Args: sh(`! test -e A && cp "$1" . && grep mine "$PWD/A"`, classes+"/A"), Dir: root + "/work", Throwaway: true, Read: []string{classes}}
		m.allows(t, c)
		m.allows(t, c)
		if left, err := os.ReadDir(c.Dir); err != nil || len(left) > 0 {
			t.Errorf("it has left %v, %v", left, err)
		}
		c.Args = sh(`cat "$1"`, other)
		m.refuses(t, c)
	})
}

func TestHideWinsOverToolchain(t *testing.T) {
	root := t.TempDir()
	write(t, root+"/bin/tool", "#!/bin/sh\ncat "+write(t, root+"/lib/data", "data"))
	suite := write(t, root+"/lib/course/suite", "expected")
	single := write(t, root+"/lib/key", "expected")
	own := filepath.Dir(write(t, root+"/lib/course/a/main", "mine"))
	t.Setenv("PATH", root+"/bin:"+os.Getenv("PATH"))
	onEachMachine(t, "files", func(t *testing.T, m machine) {
		c := Command{Args: sh(`tool && cat main >copy`), Dir: own, Hide: []string{root + "/lib/course", single}}
		m.allows(t, c)
		for _, secret := range []string{suite, single} {
			c.Args = sh(`grep expected "$1"`, secret)
			m.refuses(t, c)
		}
	})
}

func TestEnvironment(t *testing.T) {
	t.Setenv("COURSE_TOKEN", "secret")
	bystander := exec.Command("sleep", "600")
	must(t, bystander.Start())
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()
	pid := strconv.Itoa(bystander.Process.Pid)

	onEachMachine(t, "environment", func(t *testing.T, m machine) {
		m.refuses(t, Command{Args: sh(`env | grep COURSE_TOKEN`)})
		m.refuses(t, Command{Args: sh(`grep -q COURSE_TOKEN /proc/$1/environ`, pid)})
		m.refuses(t, Command{Args: sh(`head -c4 /proc/$1/exe | grep ELF`, strconv.Itoa(os.Getpid()))})
		m.allows(t, Command{Args: sh(`! head -c4 /proc/$PPID/exe && grep -q 'CapEff:.0*$' /proc/self/status`)})
		m.allows(t, Command{Args: sh(`test "$A$LANG" = 1C && ! test -e /proc/$$/fd/3`), Env: []string{"A=1", "LANG=C"}})
	})
	onEachMachine(t, "signals", func(t *testing.T, m machine) {
		m.refuses(t, Command{Args: sh(`kill -CONT $1`, pid)})
		m.allows(t, Command{Args: sh(`sleep 600 & kill $!`)})
	})
}

func TestNetwork(t *testing.T) {
	program, dir := actor(t), t.TempDir()
	var actions [][]string
	for _, a := range [][2]string{{"tcp", "127.0.0.1:0"}, {"unix", dir + "/s"}, {"unix", fmt.Sprint("@trenta-test-", os.Getpid())}} {
		l, err := net.Listen(a[0], a[1])
		must(t, err)
		defer func() { _ = l.Close() }()
		actions = append(actions, []string{"send", a[0], l.Addr().String()})
	}
	for _, a := range [][2]string{{"udp", "127.0.0.1:0"}, {"unixgram", dir + "/d"}} {
		l, err := net.ListenPacket(a[0], a[1])
		must(t, err)
		defer func() { _ = l.Close() }()
		actions = append(actions, []string{"send", a[0], l.LocalAddr().String()})
	}
	actions = append(actions, []string{"pair", dir + "/d"})
	onEachMachine(t, "network", func(t *testing.T, m machine) {
		m.allows(t, Command{Args: []string{program, "act", "hold"}})
		for _, action := range actions {
			m.refuses(t, Command{Args: append([]string{program, "act"}, action...)})
		}
	})
}

func TestLimits(t *testing.T) {
	program := actor(t)
	for _, c := range []struct {
		limit, guard, script string
		lines                int // printed once the script has taken all it wants
		tight                Limits
	}{
		{"memory", "memory", `exec 3<&0; for i in 1 2 3; do "$1" act hold <&3 & done; wait`, 3, Limits{Memory: 150 << 20}},
		{"processes", "processes", `for i in $(seq 20); do sleep 600 & done; echo; cat`, 1, Limits{Processes: 10}},
		{"file size", "file-size", `exec dd if=/dev/zero of=big bs=64k count=2 status=none`, 0, Limits{FileSize: 64 << 10}},
		{"disk", "file-size", `for i in $(seq 12); do head -c 60000 /dev/zero >$i; done; echo; cat`, 1, Limits{FileSize: 64 << 10}},
	} {
		t.Run(c.limit, func(t *testing.T) {
			onEachMachine(t, c.guard, func(t *testing.T, m machine) {
				roomy := m.start(t, Command{Args: sh(c.script, program), Read: []string{program}})
				lines := bufio.NewScanner(roomy.Stdout)
				for range c.lines {
					lines.Scan()
				}
				must(t, lines.Err())
				if exit := m.start(t, Command{Args: sh(c.script, program), Read: []string{program}, Limits: c.tight}).Wait(); exit.Limit != c.limit {
					t.Errorf("under %+v: %+v", c.tight, exit)
				}
				must(t, roomy.Stdin.Close())
				if exit := roomy.Wait(); exit != (Exit{}) {
					t.Errorf("under the default limits: %+v", exit)
				}
			})
		})
	}
}

func TestKernelCapsTasks(t *testing.T) {
	m, limits := machine{offered()}, Limits{Processes: 10}
	if !m.capsPIDs() {
		t.Skip("pid_max is not the namespace's own here")
	}
	out := m.allows(t, Command{Args: []string{"cat", "/proc/sys/kernel/pid_max"}, Limits: limits})
	if want := strconv.Itoa(limits.hardTasks() + 300); strings.TrimSpace(out) != want {
		t.Errorf("pid_max is %s, want %s", out, want)
	}
}

func TestRequireNamesWhatIsMissing(t *testing.T) {
	bare := func() features { return features{Proc: true, Landlock: 4, Why: "not permitted"} }
	_, err := start(t.Context(), Command{Args: sh(":"), Mode: Require}, bare)
	if err == nil || !strings.Contains(err.Error(), "network") || !strings.Contains(err.Error(), "signals") || strings.Contains(err.Error(), "files") {
		t.Errorf("error %v, want one that names network and signals", err)
	}
	machine{features{Proc: true}}.allows(t, Command{Args: sh(":")})
	t.Logf("this machine: %+v", Guards())
}
