package arduino

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/trenta/trenta/conformance/internal/assignment"
	"github.com/trenta/trenta/conformance/internal/options"
	"github.com/trenta/trenta/conformance/internal/target"
	"github.com/trenta/trenta/engine"
	"github.com/trenta/trenta/testdata/testenv"
)

// checking is added to each sketch. Its setup uses CHECK, and chase's request button names the lines that failed.
var checking = txtar.Parse([]byte(`
-- check.h --
extern String failed;
#define CHECK(holds) ((holds) ? void() : void(failed += String(" ") + __LINE__))
-- zz.ino --
String failed;
String button(int) { return "failed:" + failed; }
void loop() {}
`)).Files

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eachSketch runs a test on the folder of each sketch in testdata, but for some.
func eachSketch(t *testing.T, except []string, test func(t *testing.T, dir string)) {
	t.Helper()
	for _, entry := range must(os.ReadDir("testdata")) {
		name := strings.TrimSuffix(entry.Name(), ".txtar")
		if slices.Contains(except, name) {
			continue
		}
		t.Run(name, func(t *testing.T) {
			archive, dir := must(txtar.ParseFile(filepath.Join("testdata", entry.Name()))), filepath.Join(t.TempDir(), "sketch")
			archive.Files = append(archive.Files, checking...)
			if err := txtar.Write(archive, dir); err != nil {
				t.Fatal(err)
			}
			test(t, dir)
		})
	}
}

func TestSketchesBuildAndRun(t *testing.T) {
	testenv.NeedLong(t)
	if runtime.GOOS == "windows" {
		t.Skip("sketches are not graded on Windows")
	}
	testenv.Need(t, "cc", "c++")
	chase := must(assignment.Load(os.DirFS("../../../assignments"), "../../../assignments/chase"))
	l := must(Beside(t.Context(), target.NewHost(chase, options.Options{}), noUsual))
	defer l.Close()
	eachSketch(t, nil, func(t *testing.T, dir string) {
		s := must(l.Launch(t.Context(), target.Job{Dir: dir}))
		defer s.Close()
		if s.NotBuilt != "" || len(s.Warnings) > 0 {
			t.Fatal(s.NotBuilt, s.Warnings)
		}
		reply := must(s.Ask(t.Context(), engine.Request{Name: "button", Args: []string{"0"}}, true)).Replies[0]
		if reply.Text != "failed:" {
			t.Errorf("got %q, %v", reply.Text, reply.Fault)
		}
	})
}

func noUsual(context.Context, target.Host) (target.Launcher, error) {
	return nil, errors.ErrUnsupported
}

// The sketches are worth testing only if they do build for the Uno. Debian's core has no TFT or SD library.
func TestArduinoBuilderTakesTheSketches(t *testing.T) {
	testenv.NeedLong(t)
	const hardware = "/usr/share/arduino/hardware"
	if _, err := exec.LookPath("arduino-builder"); err != nil {
		t.Skip("it needs Debian's arduino-builder and arduino-core-avr")
	}
	build := t.TempDir() // so that the core is compiled once
	eachSketch(t, []string{"screen", "hosted"}, func(t *testing.T, dir string) {
		// Debian's core needs DECIMAL_DIG, which its compiler defines only for C.
		command := exec.CommandContext(t.Context(), "arduino-builder", "-hardware", "/usr/share/arduino-builder", "-hardware", hardware,
			"-tools", "/usr/bin", "-fqbn", "arduino:avr:uno", "-prefs", "compiler.cpp.extra_flags=-DDECIMAL_DIG=9",
			"-build-path", t.TempDir(), "-build-cache", build, filepath.Join(dir, "sketch.ino"))
		if output, err := command.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
	})
}
