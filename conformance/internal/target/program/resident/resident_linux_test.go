package resident

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/trenta/trenta/conformance/internal/sandbox"
	"github.com/trenta/trenta/testdata/testenv"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

// A sample is a program, and whether a resident must answer for it or must not.
type sample struct {
	name, source string
	answered     bool
}

func folderOf(t *testing.T, files map[string]string) string {
	dir, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range files {
		tree[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o777}
	}
	if err := os.CopyFS(dir, tree); err != nil {
		t.Fatal(err)
	}
	return dir
}

func newMaker(t *testing.T) *Maker {
	m, err := NewMaker(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Close)
	return m
}

// An outcome is all that a run shows, with the file "out" that it may have left.
type outcome struct {
	stdout, stderr, file string
	status               int
}

func outcomeOf(dir string, r Result) outcome {
	file, _ := os.ReadFile(filepath.Join(dir, "out"))
	_ = os.Remove(filepath.Join(dir, "out"))
	return outcome{string(r.Output[0]), string(r.Output[1]), string(file), r.Status}
}

// compare makes a run in a new process, and in a resident that has made another, both quickly and not.
// It reports whether the quick run left its status unknown.
func compare(t *testing.T, c sandbox.Command, answered bool) (quick bool) {
	t.Helper()
	r := newMaker(t).For(c)
	if r == nil {
		t.Fatalf("%q has no resident", c.Args)
	}
	defer r.Stop()
	var got []outcome
	words := c.Args
	for i, word := range []string{"first", "è b", "è b"} {
		c.Args = append(words[:len(words):len(words)], word, "")
		result, ok := r.Run(t.Context(), Run{Args: c.Args, Stdin: word + "\nmore\n", Limit: time.Minute, MaxOutput: 1 << 17, Quick: i == 1})
		if ok != answered {
			t.Fatalf("answered: %v, with %q", ok, result.Output)
		} else if !ok {
			return false
		}
		got = append(got, outcomeOf(c.Dir, result))
	}
	if quick = got[1].status == UnknownStatus; quick {
		got[1].status = got[2].status
	}
	p, err := sandbox.Start(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	_, _ = io.WriteString(p.Stdin, "è b\nmore\n")
	_ = p.Stdin.Close()
	stdout, _ := io.ReadAll(p.Stdout)
	stderr, _ := io.ReadAll(p.Stderr)
	want := outcomeOf(c.Dir, Result{Output: [2][]byte{stdout, stderr}, Status: p.Wait().Code})
	if got[1] != want || got[2] != want || want == (outcome{}) {
		t.Errorf("the resident gave\n%+v\n%+v\nand a new process\n%+v", got[1], got[2], want)
	}
	return quick
}

func TestCommandsWithoutAResident(t *testing.T) {
	m := newMaker(t)
	for _, command := range []string{"./life", "sh run.sh", "python3", "python3 -I a.py", "python3 -uS a.py", "python3 -c pass",
		"python3 - a", "java", "java @options Main", "java -javaagent:a.jar Main", "java -cp lib", "java -m a/b.C"} {
		if m.For(sandbox.Command{Args: strings.Fields(command)}) != nil {
			t.Errorf("%s has a resident", command)
		}
	}
}

func TestAResidentThatGivesNoResultsIsGivenUp(t *testing.T) {
	dir := folderOf(t, map[string]string{"main.py": "#!" + pythonPath(t) + "\nimport os\nos.abort()"})
	for program, want := range map[string]int{"./missing.py": 1, "./main.py": freeMisses + 1} {
		args := []string{program}
		r, tries := newMaker(t).For(sandbox.Command{Args: args, Dir: dir}), 0
		if r.Takes([]string{"./judge.py"}) {
			t.Error("it takes another program")
		}
		for ; r.Takes(args) && tries < 10; tries++ {
			r.Run(t.Context(), Run{Args: args, Limit: time.Minute})
		}
		if tries != want || r.Used() {
			t.Errorf("%s was tried %d times, want %d", program, tries, want)
		}
	}
}

const pythonState = `import atexit, gc, sys
print(sorted(sys.modules), sys.path, sys.argv, getattr(sys, "orig_argv", 0), sys.flags, __name__, __file__, sorted(globals()))
import os, signal, traceback
print([v if k.startswith("PYTHON") else k for k, v in sorted(os.environ.items())])
print(os.listdir("/proc/self/fd"), os.getcwd(), os.getpgrp() == os.getpid(), len(traceback.extract_stack()))
print([(s.encoding, s.seekable(), s.line_buffering, os.get_inheritable(s.fileno())) for s in (sys.stdin, sys.stdout, sys.stderr)])
print(signal.getsignal(signal.SIGINT), ascii(sys.stdin.read()))`

func pythonPath(t *testing.T) string {
	testenv.Need(t, "python3")
	path, err := exec.Command("python3", "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		t.Fatal(err)
	}
	return string(path)
}

func TestPythonRunsAsIfItWereNew(t *testing.T) {
	python := pythonPath(t)
	for _, s := range []sample{
		{"state", pythonState, true},
		{"ending", "import atexit, sys, threading\natexit.register(print, 'bye')\nthreading.Timer(0.01, print, 'a').start()\n" +
			"f = open('out', 'w')\nf.write(input())\nsys.exit('no')", true},
		{"traceback", "import helper\nhelper.seen.append(1)\nraise ValueError(helper.seen)", true},
		{"descriptors", "import os\nopen('/dev/stdout', 'w').write(open('/dev/stdin').read() * 9000)\n" +
			"os.set_blocking(2, os.write(2, b'%d' % os.get_blocking(2)) < 0)\nos.close(1)\nprint('lost')\nos._exit(300)", true},
		{"home", "import os\nprint(os.listdir(os.environ['HOME']))\nos.mkdir(os.environ['HOME'] + '/a')", true},
		{"signal", "import os\nos.abort()", false},
		{"sleep", "import time\ntime.sleep(60)", false},
		{"flood", "while True: print('a' * 999)", false},
		{"daemon", "import subprocess\nsubprocess.Popen(['sleep', '60'], start_new_session=True)", false},
		{"full disk", "raise OSError('No space left on device')", false},
	} {
		t.Run(s.name, func(t *testing.T) {
			dir := folderOf(t, map[string]string{"main.py": s.source, "helper.py": "seen = []"})
			compare(t, sandbox.Command{Args: []string{python, "main.py"}, Dir: dir}, s.answered)
		})
	}
}

func TestPythonEndsQuicklyOnlyIfNothingIsLost(t *testing.T) {
	python := pythonPath(t)
	for source, want := range map[string]bool{
		"f = open('main.py')\nprint(input(), end='')\nexit(3)":                         true,
		"import atexit, os\natexit._run_exitfuncs()\nprint('on')":                      false,
		"import os, sys\nif os.fork() == 0: sys.exit(2)\nprint(os.wait()[1])":          true,
		"def f(): pass\nout = open('out', 'w')\nout.write('a')":                        false,
		"import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer)\nprint('a')": false,
		"class A:\n def __del__(self): print('freed')\na = A()":                        false,
		"def g():\n try: yield\n finally: print('closed')\nit = g()\nnext(it)":         false,
	} {
		dir := folderOf(t, map[string]string{"main.py": source})
		if got := compare(t, sandbox.Command{Args: []string{python, "main.py"}, Dir: dir}, true); got != want {
			t.Errorf("%q: quick is %v", source, got)
		}
	}
}

func TestPythonCommands(t *testing.T) {
	testenv.NeedLong(t)
	python := pythonPath(t)
	dir := folderOf(t, map[string]string{"main.py": "#!" + python + "\n" + pythonState, "own/sitecustomize.py": "import sys\nsys.path.append('own')"})
	for _, c := range []sandbox.Command{
		{Args: []string{python, "-u", "-X", "utf8", "-m", "main"}},
		{Args: []string{"./main.py"}},
		{Args: []string{python, "main.py"}, Mode: sandbox.Off, Env: []string{"PYTHONPATH=own"}},
	} {
		c.Dir = dir
		compare(t, c, true)
	}
}

const javaMain = `import java.io.*; import java.util.*;
class NAME {
    enum Way { UP, DOWN }
    static int runs;
    public static void main(String[] args) throws Exception { BODY }
}`

func TestJavaRunsAsIfItWereNew(t *testing.T) {
	testenv.NeedLong(t)
	testenv.Need(t, "javac", "java", "jar")
	samples := []sample{
		{"State", `Scanner in = new Scanner(System.in);
			System.out.printf("%d %s %s %.1f%n", ++runs, List.of(args), in.nextLine(), 1.5);
			in.close(); System.err.print(System.getProperty("java.class.path")); System.out.close(); System.out.print("lost");`, true},
		{"Exit", `Writer w = new FileWriter("out"); w.write("kept"); w.flush(); w.write("lost");
			try { List.of(300).forEach(System::exit); } finally { System.out.print("never"); }`, true},
		{"Trace", `try { Way.valueOf(args[0]); } catch (Exception e) { e.printStackTrace(); throw new IOException(e); }`, true},
		{"Lookup", `Map<Way, Integer> m = new HashMap<>(); m.put(Way.UP, 1); System.out.print(m.get(Way.UP));`, true},
		{"Order", `for (Way w : new HashSet<>(List.of(Way.values()))) System.out.print(w);`, false},
		{"Salt", `System.out.print(Set.of("a", "b"));`, false},
		{"Threads", `new Thread() {}.start();`, false},
		{"Property", `System.setProperty("a", "b");`, false},
		{"Language", `Locale.setDefault(Locale.ITALY);`, false},
		{"Unflushed", `System.out.write('a');`, false},
		{"Overflow", `main(args);`, false},
		{"Device", `new FileReader("/dev/stdin").read();`, false},
	}
	files, javac := map[string]string{}, []string{"javac"}
	for _, s := range samples {
		files[s.name+".java"] = strings.NewReplacer("NAME", s.name, "BODY", s.source).Replace(javaMain)
		javac = append(javac, s.name+".java")
	}
	dir := folderOf(t, files)
	for _, args := range [][]string{javac, {"jar", "cfe", "a.jar", "State", "State.class"}} {
		build := exec.Command(args[0], args[1:]...)
		build.Dir = dir
		if out, err := build.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	samples = append(samples, sample{"-jar a.jar", "", true}, sample{"-ea -Duser.language=it -cp a.jar State", "", true})
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			compare(t, sandbox.Command{Args: strings.Fields("java " + s.name), Dir: dir}, s.answered)
		})
	}
	t.Run("source", func(t *testing.T) {
		dir := folderOf(t, map[string]string{"Other.java": files["Exit.java"]})
		compare(t, sandbox.Command{Args: []string{"java", "Other.java"}, Dir: dir}, true)
	})
}
