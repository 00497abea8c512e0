package jdk

import (
	"context"
	"os"
	"sync"
	"testing"

	"github.com/trenta/trenta/testdata/testenv"
)

// shared is one JDK and one warm compiler for all the tests.
var shared struct {
	once     sync.Once
	jdk      *JDK
	err      error
	compiler *Compiler
}

func TestMain(m *testing.M) {
	code := m.Run()
	if shared.compiler != nil {
		shared.compiler.Close()
	}
	os.Exit(code)
}

func needJDK(t testing.TB) *JDK {
	t.Helper()
	testenv.Need(t, "javac")
	shared.once.Do(func() {
		shared.jdk, shared.err = Find()
		if shared.err == nil {
			shared.compiler = shared.jdk.NewCompiler(context.Background(), Options{Servers: 2})
			<-shared.compiler.installed
		}
	})
	must(t, shared.err)
	return shared.jdk
}

// files maps slash-separated paths to contents.
type files map[string]string

func (f files) write(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	for name, text := range f {
		must(t, writeFile(dir, name, []byte(text)))
	}
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build compiles f on the shared compiler, and returns the outcome and the folder of classes.
func build(t testing.TB, f files, job Job) (*Build, string) {
	t.Helper()
	needJDK(t)
	return buildOn(t, shared.compiler, f, job)
}

func buildOn(t testing.TB, c *Compiler, f files, job Job) (*Build, string) {
	t.Helper()
	job.Dir, job.Out = f.write(t), t.TempDir()
	b, err := c.Compile(t.Context(), job)
	must(t, err)
	return b, job.Out
}
