package jdk

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

func hello(t *testing.T) Tool {
	return Tool{Name: "hello", Main: "Hello", Sources: os.DirFS(files{"Hello.java": `public class Hello {
		public static void main(String[] a) { System.out.print("è" + java.util.Locale.getDefault()); } }`}.write(t))}
}

func installAndRun(t *testing.T, tool Tool) *Installed {
	i, err := needJDK(t).Install(t.Context(), tool)
	if err != nil {
		t.Error(err)
		return &Installed{}
	}
	args := i.Command()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), i.Env()...)
	if out, err := cmd.Output(); err != nil || string(out) != "èen_US" {
		t.Errorf("it printed %q: %v", out, err)
	}
	return i
}

func TestCacheBuildsOnceAndRepairsItself(t *testing.T) {
	testenv.NeedLong(t)
	needJDK(t)
	t.Setenv("TRENTA_CACHE", filepath.Join(t.TempDir(), "una città"))
	t.Setenv("LC_ALL", "C")
	tool, dirs := hello(t), make([]string, 3)
	var wg sync.WaitGroup
	for n := range dirs {
		wg.Go(func() { dirs[n] = installAndRun(t, tool).dir })
	}
	wg.Wait()
	same(t, "number of builds", len(slices.Compact(dirs)), 1)

	jar, err := os.ReadFile(filepath.Join(dirs[0], jarName))
	must(t, err)
	jar[len(jar)/2]++
	must(t, writeFile(dirs[0], jarName, jar))
	second := installAndRun(t, tool)

	// A run that is killed leaves a build with no stamp.
	entry := filepath.Dir(second.dir)
	must(t, os.Remove(filepath.Join(entry, stampName)))
	third := installAndRun(t, tool)
	builds, _ := filepath.Glob(filepath.Join(entry, buildPrefix+"*"))
	same(t, "builds left", builds, []string{third.dir})
}

func TestUnwritableCache(t *testing.T) {
	testenv.NeedLong(t)
	needJDK(t)
	t.Setenv("TRENTA_CACHE", filepath.Join(files{"file": ""}.write(t), "file", "cache"))
	i := installAndRun(t, hello(t))
	i.Close()
	if _, err := os.Stat(i.dir); !os.IsNotExist(err) {
		t.Errorf("%s is left: %v", i.dir, err)
	}
}

func TestTheServerStartsFromItsArchive(t *testing.T) {
	testenv.NeedLong(t)
	needJDK(t)
	must(t, shared.compiler.toolErr)
	args := shared.compiler.tool.Command(append(shared.compiler.flags(), "-Xlog:class+load:stdout")...)
	out, err := exec.Command(args[0], args[1:]...).Output()
	must(t, err)
	same(t, "loaded from the archive", bytes.Contains(out, []byte("trenta.compiler.Server source: shared objects file")), true)
}
